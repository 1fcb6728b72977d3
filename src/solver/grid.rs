//! A board laid out for the general searches: the walk, the sweep and the tracer.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell, Tile};
use crate::letters::{self, Accents};
use crate::rules::Rules;

/// A place in the grid. A border of holes surrounds the board, so every move stays inside.
pub(super) type Spot = u32;

/// Names one distinct tile of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Kind(u32);

impl Kind {
    pub(super) const HOLE: Kind = Kind(0);
    pub(super) const BLANK: Kind = Kind(1);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What the tiles of one kind spell. Holes and blanks have no text.
#[derive(Clone, Debug, Default)]
pub(super) struct Face {
    text: Range<usize>,
    pub(super) letters: usize,
    /// How many the board has.
    pub(super) count: usize,
    /// The next kind whose text starts with the same character.
    sibling: Option<Kind>,
}

#[derive(Debug, Default)]
pub(super) struct Grid {
    pub(super) kinds: Vec<Kind>,
    faces: Vec<Face>,
    texts: String,
    /// The newest kind that starts with each character.
    by_initial: FxHashMap<char, Kind>,
    /// The kinds that `by_initial` no longer names.
    by_text: FxHashMap<Box<str>, Kind>,
    /// What to add, wrapping, to reach each neighbour.
    moves: Vec<u32>,
    /// The distance between rows.
    pub(super) stride: usize,
    pub(super) cells: usize,
    pub(super) reuse: bool,
}

impl Grid {
    pub(super) fn load(&mut self, board: &Board, rules: &Rules, accents: Accents) {
        let size = board.size();
        (self.stride, self.cells, self.reuse) = (size.cols() + 1, size.area(), rules.reuse);
        self.moves.clear();
        let offset = |&(down, right): &(isize, isize)| (down * self.stride as isize + right) as u32;
        self.moves.extend(rules.neighbors.moves().iter().map(offset));
        self.texts.clear();
        self.by_initial.clear();
        self.by_text.clear();
        self.faces.clear();
        self.faces.extend([Face::default(), Face { letters: 1, ..Face::default() }]);
        self.kinds.clear();
        self.kinds.resize((size.rows() + 2) * self.stride + 1, Kind::HOLE);

        let mut ascii = [None; 128];
        for (row, codes) in board.codes().chunks(size.cols()).enumerate() {
            for (&code, spot) in codes.iter().zip(self.spot(Cell::new(row, 0))..) {
                let mut intern = || self.intern(board.decode(code), rules, accents);
                let kind = match code.ascii_letter() {
                    Some(letter) => *ascii[usize::from(letter)].get_or_insert_with(intern),
                    None => intern(),
                };
                self.kinds[spot as usize] = kind;
                self.faces[kind.index()].count += 1;
            }
        }
    }

    fn intern(&mut self, tile: Tile<'_>, rules: &Rules, accents: Accents) -> Kind {
        let Some(spelling) = tile.spelling(rules) else {
            return if tile == Tile::Blank { Kind::BLANK } else { Kind::HOLE };
        };
        let start = self.texts.len();
        letters::push_normal(spelling, accents, &mut self.texts);
        let text = &self.texts[start..];
        let initial = text.chars().next().unwrap_or_default();
        if let Some(kind) = self.kind_of(text) {
            self.texts.truncate(start);
            return kind;
        }
        let kind = Kind(self.faces.len() as u32);
        let sibling = self.by_initial.insert(initial, kind);
        if let Some(older) = sibling {
            self.by_text.insert(self.text(older).into(), older);
        }
        let text = start..self.texts.len();
        self.faces.push(Face {
            letters: letters::count(&self.texts[start..]),
            text,
            count: 0,
            sibling,
        });
        kind
    }

    /// The kind of tile that spells exactly `text`.
    pub(super) fn kind_of(&self, text: &str) -> Option<Kind> {
        let newest = *self.by_initial.get(&text.chars().next()?)?;
        if self.text(newest) == text { Some(newest) } else { self.by_text.get(text).copied() }
    }

    /// The kinds whose text starts with `c`.
    #[inline]
    pub(super) fn starting_with(&self, c: char) -> impl Iterator<Item = Kind> {
        std::iter::successors(self.by_initial.get(&c).copied(), |&kind| self.face(kind).sibling)
    }

    /// Every kind, holes and blanks included.
    pub(super) fn all_kinds(&self) -> impl ExactSizeIterator<Item = Kind> + use<> {
        (0..self.faces.len() as u32).map(Kind)
    }

    #[inline]
    pub(super) fn kind(&self, spot: Spot) -> Kind {
        self.kinds[spot as usize]
    }

    #[inline]
    pub(super) fn face(&self, kind: Kind) -> &Face {
        &self.faces[kind.index()]
    }

    #[inline]
    pub(super) fn text(&self, kind: Kind) -> &str {
        &self.texts[self.face(kind).text.clone()]
    }

    pub(super) fn blanks(&self) -> usize {
        self.face(Kind::BLANK).count
    }

    #[inline]
    pub(super) fn moves(&self) -> &[u32] {
        &self.moves
    }

    #[inline]
    pub(super) fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.moves.iter().map(move |&offset| spot.wrapping_add(offset))
    }

    /// The spots from the first cell to the last, with the border between rows.
    pub(super) fn spots(&self) -> Range<Spot> {
        self.stride as Spot + 1..(self.kinds.len() - self.stride - 1) as Spot
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        ((cell.row() + 1) * self.stride + cell.col() + 1) as Spot
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot as usize / self.stride - 1, spot as usize % self.stride - 1)
    }
}
