//! A small playfield as sets of cells: a bit for each, in reading order.

use std::ops::Range;

use super::lanes::CellBits;
use crate::board::{Cell, Size};
use crate::dictionary::table::compact::{CompactTable, bit_of};
use crate::dictionary::table::{Letter, NO_LETTER};
use crate::solver::playfield::{Kind, Playfield, Spot};
use crate::solver::simd::members;

pub(in crate::solver) const MOST_CELLS: usize = u32::BITS as usize;
/// A word's length has six bits.
pub(super) const MOST_LETTERS: usize = 63;

/// One thing that a tile of several letters, an either tile, or a start or end tile can spell.
pub(super) struct Choice {
    pub(super) cell: u32,
    /// Its place in [`Grid::codes`].
    pub(super) codes: Range<usize>,
    /// Its length in letters, which is less than its codes if it has marks.
    pub(super) width: u32,
    pub(super) ends_the_word: bool,
}

/// A letter, and where its bit is in a set of them.
#[derive(Clone, Copy)]
struct Plain {
    letter: Letter,
    byte: u8,
    bit: u8,
}

impl Plain {
    /// Gives `None` for a letter that no word has.
    fn of(letter: Letter) -> Option<Plain> {
        let (byte, bit) = ((bit_of(letter) / 8) as u8, 1 << (bit_of(letter) % 8));
        (letter != NO_LETTER).then_some(Plain { letter, byte, bit })
    }
}

#[derive(Default)]
pub(super) struct Grid {
    size: Option<Size>,
    pub(super) cols: u32,
    pub(super) all: u32,
    /// The cells that have a neighbour on the left, and on the right.
    pub(super) has_left: u32,
    pub(super) has_right: u32,
    /// All ones if paths may move diagonally.
    pub(super) diagonals: u32,
    pub(super) spots: Vec<Spot>,
    /// Each kind that is on every board, if it is one letter of the table.
    plain_kinds: Vec<Option<Plain>>,

    /// The letter of each cell that is plain.
    pub(super) letters: [Letter; MOST_CELLS],
    pub(super) bits: CellBits,
    /// The cells that a path can go on to: not holes, start tiles, or those that no word has.
    pub(super) enterable: u32,
    /// The most letters that a path can have beyond one for each tile.
    pub(super) extra_letters: usize,
    /// The cells that are not one plain letter, and the blanks among them.
    pub(super) wild: u32,
    pub(super) blanks: u32,
    pub(super) choices: Vec<Choice>,
    pub(super) codes: Vec<Letter>,
}

impl Grid {
    /// Lays out `playfield`, which has no more than [`MOST_CELLS`], unless `table` cannot spell it.
    /// The table and the rules must be the same on every call.
    #[inline]
    pub(super) fn load(&mut self, playfield: &Playfield, table: &CompactTable) -> Option<()> {
        if self.size != Some(playfield.size()) {
            self.resize(playfield, table);
        }
        (self.enterable, self.wild, self.blanks, self.extra_letters) = (self.all, 0, 0, 0);
        self.choices.clear();
        self.codes.clear();
        let mut others = 0u32;
        for (cell, &spot) in self.spots.iter().enumerate().take(MOST_CELLS) {
            match self.plain_kinds.get(playfield.kind(spot).index()) {
                Some(&Some(Plain { letter, byte, bit })) => {
                    (self.letters[cell], self.bits.bytes[cell], self.bits.bits[cell]) =
                        (letter, byte, bit);
                }
                _ => others |= 1 << cell,
            }
        }
        for cell in members(others.into()).map(|cell| cell as usize) {
            self.spell(cell, playfield.kind(self.spots[cell]), playfield, table)?;
        }
        (self.spots.len() + self.extra_letters <= MOST_LETTERS).then_some(())
    }

    fn resize(&mut self, playfield: &Playfield, table: &CompactTable) {
        let (size, kinds) = (playfield.size(), playfield.kinds());
        let (area, cols) = (size.area(), size.cols());
        let cells = |test: fn(usize, usize) -> bool| {
            (0..area).map(|at| u32::from(test(at % cols, cols)) << at).sum()
        };
        let plain = |kind| Plain::of(table.alphabet.letter(kinds.text(kind).parse().ok()?)?);
        *self = Grid {
            size: Some(size),
            cols: cols as u32,
            all: cells(|_, _| true),
            has_left: cells(|col, _| col > 0),
            has_right: cells(|col, cols| col + 1 < cols),
            diagonals: if playfield.moves().contains(&(1, 1)) { u32::MAX } else { 0 },
            spots: (0..area).map(|at| playfield.spot(Cell::new(at / cols, at % cols))).collect(),
            plain_kinds: kinds.all().take(kinds.lasting()).map(plain).collect(),
            ..Grid::default()
        };
    }

    fn spell(
        &mut self,
        cell: usize,
        kind: Kind,
        playfield: &Playfield,
        table: &CompactTable,
    ) -> Option<()> {
        let kinds = playfield.kinds();
        // A blank or a special tile has no first letter of its own, and so no bit.
        let initial = kinds.text(kind).chars().next().map(|c| table.alphabet.letter(c));
        let plain = initial.unwrap_or(Some(NO_LETTER)).map(Plain::of)?;
        (self.bits.bytes[cell], self.bits.bits[cell]) =
            plain.map_or((0, 0), |it| (it.byte, it.bit));
        self.letters[cell] = NO_LETTER;
        if kind == Kind::HOLE || initial.is_some() && plain.is_none() {
            self.enterable &= !(1 << cell);
            return Some(());
        }
        if let Some(plain) = plain.filter(|_| kinds.text(kind).parse::<char>().is_ok()) {
            self.letters[cell] = plain.letter;
            return Some(());
        }
        self.wild |= 1 << cell;
        self.enterable &= !(u32::from(kinds.must_be_first(kind)) << cell);
        self.extra_letters += kinds.width(kind).saturating_sub(1);
        if kind == Kind::BLANK {
            self.blanks |= 1 << cell;
            return table.alphabet.has_whole_letters().then_some(());
        }
        for choice in kinds.choices(kind) {
            let first = self.codes.len();
            for c in kinds.text(choice).chars() {
                self.codes.push(table.alphabet.letter(c)?);
            }
            if self.codes[first..].contains(&NO_LETTER) {
                continue;
            }
            self.choices.push(Choice {
                cell: 1 << cell,
                codes: first..self.codes.len(),
                width: kinds.width(choice) as u32,
                ends_the_word: kinds.must_be_last(kind),
            });
        }
        Some(())
    }
}
