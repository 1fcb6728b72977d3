//! A board compiled under a game's rules and a dictionary's normal form.
//!
//! What each tile spells and which tiles touch is decided here, once. Every engine reads this, or
//! packs it into a form of its own, and none looks at a [`Board`].
//!
//! The cells are numbered row by row as *spots*, inside a border of holes, so that a move is one
//! addition and never leaves the list. One column of border serves both sides. For `ca/ts`:
//!
//! ```text
//!  .  .  .      0  1  2
//!  .  c  a      3  4  5
//!  .  t  s      6  7  8
//!  .  .  .  .   9 10 11 12
//! ```

mod kinds;
mod worth;

use std::ops::Range;

pub(super) use kinds::{Kind, Kinds, SplitWord};
use worth::TileValues;
pub(super) use worth::{Subtotal, Weight, Worth, points_of};

use crate::board::{Board, Cell, Size};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::NormalForm;
use crate::rules::Rules;

/// The number of a cell, or of a place in the border.
pub(super) type Spot = u32;

/// A move, as rows down and columns right.
pub(super) type Move = (isize, isize);

#[derive(Debug)]
pub(super) struct Playfield {
    kinds: Kinds,
    /// The kind at each spot.
    tiles: Vec<Kind>,
    /// How many tiles of each kind the board has.
    counts: Vec<u32>,
    size: Size,
    moves: &'static [Move],
    /// For each move, what to add to a spot, wrapping.
    offsets: Vec<u32>,
    reuse: bool,
    /// `None` under rules without values, and then `worths` is empty.
    values: Option<TileValues>,
    worths: Vec<Worth>,
}

impl Playfield {
    /// A playfield that awaits its first [`load`](Playfield::load).
    pub(super) fn new(rules: &Rules, form: NormalForm) -> Playfield {
        Playfield::with_letters(rules, form, &[])
    }

    /// As [`new`](Playfield::new), for many boards of the letters that start `dictionary`'s words.
    pub(super) fn for_words_of(dictionary: &Dictionary, rules: &Rules) -> Playfield {
        const MOST_LETTERS: usize = 64;
        let mut letters = Vec::new();
        dictionary.root().for_each_char(&mut |c, _| {
            letters.extend((!c.is_ascii() && letters.len() < MOST_LETTERS).then_some(c));
        });
        Playfield::with_letters(rules, dictionary.normal_form(), &letters)
    }

    fn with_letters(rules: &Rules, form: NormalForm, other_letters: &[char]) -> Playfield {
        let mut playfield = Playfield {
            kinds: Kinds::new(rules, form, other_letters),
            tiles: Vec::new(),
            counts: Vec::new(),
            size: Size::square(1),
            moves: rules.moves(),
            offsets: Vec::new(),
            reuse: rules.reuse,
            values: TileValues::new(rules, form),
            worths: Vec::new(),
        };
        playfield.resize(playfield.size);
        playfield
    }

    /// Compiles `board` in place of the last one, unless the rules cannot score it.
    #[inline]
    pub(super) fn load(&mut self, board: &Board) -> Result<()> {
        if self.size != board.size() {
            self.resize(board.size());
        }
        self.kinds.forget_board();
        self.counts.clear();
        self.counts.resize(self.kinds.lasting(), 0);
        let (cols, stride) = (self.size.cols(), self.stride());
        let mut first = stride + 1;
        let mut rest = board.codes();
        while let Some((codes, later)) = rest.split_at_checked(cols) {
            for (tile, &code) in self.tiles[first..first + cols].iter_mut().zip(codes) {
                *tile = match code.ascii_letter() {
                    Some(letter) => self.kinds.of_ascii(letter),
                    None => {
                        let kind = self.kinds.intern(board.decode(code));
                        self.counts.resize(self.kinds.all().len(), 0);
                        kind
                    }
                };
                self.counts[tile.index()] += 1;
            }
            first += stride;
            rest = later;
        }
        match &self.values {
            Some(values) => values.write_worths(board, &mut self.worths[stride + 1..], stride),
            None => worth::refuse_marks(board),
        }
    }

    fn resize(&mut self, size: Size) {
        self.size = size;
        self.tiles.clear();
        self.tiles.resize((size.rows() + 2) * self.stride() + 1, Kind::HOLE);
        if self.values.is_some() {
            self.worths = vec![Worth::NOTHING; self.tiles.len()];
        }
        self.offsets = self.moves.iter().map(|&to| self.offset(to)).collect();
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// Whether a word may use a tile again.
    #[inline]
    pub(super) fn reuse(&self) -> bool {
        self.reuse
    }

    pub(super) fn normal_form(&self) -> NormalForm {
        self.kinds.normal_form()
    }

    /// What each kind spells. Some kinds may not be on the board.
    #[inline]
    pub(super) fn kinds(&self) -> &Kinds {
        &self.kinds
    }

    /// The kind at each spot, the border's included.
    #[inline]
    pub(super) fn tiles(&self) -> &[Kind] {
        &self.tiles
    }

    #[inline]
    pub(super) fn kind(&self, spot: Spot) -> Kind {
        self.tiles[spot as usize]
    }

    /// What the tile at `spot` adds to a score. The rules must have values.
    #[inline]
    pub(super) fn worth(&self, spot: Spot) -> Worth {
        self.worths[spot as usize]
    }

    /// What the tiles at `spots` add up to. The rules must have values.
    #[inline]
    pub(super) fn subtotal(&self, spots: impl IntoIterator<Item = Spot>) -> Subtotal {
        spots.into_iter().fold(Subtotal::EMPTY, |subtotal, spot| subtotal.with(self.worth(spot)))
    }

    /// The points of a word of so many `letters` on the path `spots`, under any rules.
    #[inline]
    pub(super) fn points(
        &self,
        rules: &Rules,
        spots: impl Iterator<Item = Spot>,
        letters: usize,
    ) -> Result<u32> {
        if !rules.has_values() {
            return Ok(rules.points_for(letters));
        }
        points_of(self.subtotal(spots).weight(rules.scale(letters)))
    }

    /// The worths of the cells. The rules must have values.
    #[inline]
    pub(super) fn worths_by_row(&self) -> impl Iterator<Item = &[Worth]> {
        let rows = self.worths[self.stride()..].chunks(self.stride());
        rows.take(self.size.rows()).map(|row| &row[1..])
    }

    /// Whether the board has an either, start or end tile.
    #[inline]
    pub(super) fn has_special_tiles(&self) -> bool {
        self.kinds.any_is_special()
    }

    /// How many tiles of this kind the board has.
    #[inline]
    pub(super) fn count(&self, kind: Kind) -> usize {
        self.counts[kind.index()] as usize
    }

    #[inline]
    pub(super) fn blanks(&self) -> usize {
        self.count(Kind::BLANK)
    }

    /// The kind on the board that spells exactly `text`.
    #[inline]
    pub(super) fn kind_of(&self, text: &str) -> Option<Kind> {
        self.kinds.with_text(text).filter(|&kind| self.count(kind) > 0)
    }

    /// The kinds on the board whose text starts with `initial`.
    #[inline]
    pub(super) fn starting_with(&self, initial: char) -> impl Iterator<Item = Kind> {
        self.kinds.with_initial(initial).filter(|&kind| self.count(kind) > 0)
    }

    /// The moves that the rules allow, in reading order.
    #[inline]
    pub(super) fn moves(&self) -> &'static [Move] {
        self.moves
    }

    /// What to add to a spot, wrapping, to make this move.
    pub(super) fn offset(&self, (down, right): Move) -> u32 {
        (down * self.stride() as isize + right) as u32
    }

    /// The spots that a path can move to from `spot`, holes included.
    #[inline]
    pub(super) fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.offsets.iter().map(move |&offset| spot.wrapping_add(offset))
    }

    /// The distance between rows.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.size.cols() + 1
    }

    /// The spots from the first cell to the last, with the border between rows.
    pub(super) fn spots(&self) -> Range<Spot> {
        let margin = self.stride() + 1;
        margin as Spot..(self.tiles.len() - margin) as Spot
    }

    #[inline]
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        ((cell.row() + 1) * self.stride() + cell.col() + 1) as Spot
    }

    #[inline]
    pub(super) fn cell(&self, spot: Spot) -> Cell {
        let stride = self.stride() as Spot;
        Cell::new((spot / stride - 1) as usize, (spot % stride - 1) as usize)
    }
}
