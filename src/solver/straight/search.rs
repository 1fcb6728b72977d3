//! Reading every straight line of a board through the dictionary.
//!
//! A path that cannot turn is fixed by its first tile and its direction. So the search reads on from
//! each tile in each direction, until no word starts with what it has read. With the words `cat`
//! and `cats`, rightwards along the row `x c a t x`:
//!
//! ```text
//! x            no word starts so
//!   c a t x    `cat` is a word, and none starts with `catx`
//!     a        no word starts so, and likewise from `t` and `x`
//! ```
//!
//! No reading is longer than the longest word, so the time is linear in the cells.

use rustc_hash::FxHashMap;

use crate::board::Cell;
use crate::dictionary::{Dictionary, Prefix, WordId};
use crate::error::Result;
use crate::rules::{Rules, too_many_points};
use crate::solver::budget::{Budget, Search};
use crate::solver::playfield::{Playfield, Spot};

/// The tiles of a straight path.
#[derive(Clone, Copy, Debug)]
struct Line {
    start: Spot,
    /// What each move adds to a spot, wrapping.
    offset: u32,
    tiles: u32,
}

impl Line {
    #[inline]
    fn spot(self, place: u32) -> Spot {
        self.start.wrapping_add(self.offset.wrapping_mul(place))
    }

    #[inline]
    fn last(self) -> Spot {
        self.spot(self.tiles - 1)
    }

    fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.tiles).map(move |place| self.spot(place))
    }
}

/// A word on its best line. Of equal lines, that is the first by start and then by direction, both
/// in reading order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    line: Line,
    pub(super) letters: usize,
    /// `None` if they are too many to hold.
    points: Option<u32>,
}

impl Placed {
    pub(super) fn points(&self) -> Result<u32> {
        self.points.ok_or_else(too_many_points)
    }

    pub(super) fn path(&self, playfield: &Playfield) -> Vec<Cell> {
        self.line.spots().map(|spot| playfield.cell(spot)).collect()
    }

    fn beats(&self, other: &Placed) -> bool {
        let rank = |placed: &Placed| placed.points.map_or(u64::MAX, u64::from);
        rank(self) > rank(other)
    }
}

/// The words that a search found.
pub(super) type Placements = FxHashMap<WordId, Placed>;

/// The search of one board.
pub(super) struct Reader<'a> {
    pub(super) playfield: &'a Playfield,
    pub(super) rules: &'a Rules,
    pub(super) min_len: usize,
    /// Only the lines through this spot count.
    pub(super) through: Option<Spot>,
    /// Each path that spells a prefix costs a step.
    pub(super) budget: Budget,
    pub(super) placements: &'a mut Placements,
}

impl Reader<'_> {
    /// Replaces the placements with those of the words of `dictionary`.
    pub(super) fn run(mut self, dictionary: &Dictionary) -> Search<()> {
        self.placements.clear();
        let root = dictionary.root();
        let mut starts = self.playfield.spots();
        starts.try_for_each(|start| self.enter(Line { start, offset: 0, tiles: 1 }, &root, 0))
    }

    /// Reads the last tile of `line`, whose others spell a `prefix` of `len` letters.
    #[inline]
    fn enter(&mut self, line: Line, prefix: &Prefix<'_>, len: usize) -> Search<()> {
        let playfield = self.playfield;
        playfield.kinds().read(playfield.kind(line.last()), prefix, len, |next, len, may_go_on| {
            self.arrive(line, next, len)?;
            if may_go_on { self.go_on(line, next, len) } else { Ok(()) }
        })
    }

    /// Makes `line` a tile longer. A line of one tile may still take any direction.
    fn go_on(&mut self, line: Line, prefix: &Prefix<'_>, len: usize) -> Search<()> {
        if !prefix.continues() {
            return Ok(());
        }
        let longer = Line { tiles: line.tiles + 1, ..line };
        if line.tiles > 1 {
            return self.enter(longer, prefix, len);
        }
        for second in self.playfield.around(line.start) {
            let offset = second.wrapping_sub(line.start);
            self.enter(Line { offset, ..longer }, prefix, len)?;
        }
        Ok(())
    }

    /// Counts a line that spells `prefix`, and keeps it if it is the best yet for a word.
    #[inline]
    fn arrive(&mut self, line: Line, prefix: &Prefix<'_>, letters: usize) -> Search<()> {
        self.budget.spend(1)?;
        let passes = |through| line.spots().any(|spot| spot == through);
        if prefix.is_word() && letters >= self.min_len && self.through.is_none_or(passes) {
            let points = self.playfield.points(self.rules, line.spots(), letters).ok();
            let placed = Placed { line, letters, points };
            let best = self.placements.entry(prefix.first()).or_insert(placed);
            if placed.beats(best) {
                *best = placed;
            }
        }
        Ok(())
    }
}
