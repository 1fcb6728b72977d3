//! Tracing, under the real rules, the words that survive the sweep.
//!
//! The sweep lets a path come back to a tile, so a word that it reaches may still have no path.
//! [`Confirmer`] decides each, by a [`Retrace`] where it can and otherwise by the tracer.
//! [`Settled`] remembers the outcome for the later bands.

use std::ops::Range;

use wide::u8x16;

use super::kernel::PathEnd;
use super::spread::{Rings, tag};
use crate::dictionary::WordId;
use crate::letters;
use crate::solver::budget::{Budget, Budgeted};
use crate::solver::found::Found;
use crate::solver::playfield::{Playfield, Spot};
use crate::solver::route::MOST_CELLS_TO_SCAN;
use crate::solver::trace::{self, Anchor, Trace};

/// What setting up a word's trace costs, for each byte of the word.
const STEPS_FOR_A_BYTE: usize = 8;
/// Steps for tracing a word back from one end, before it is traced from its rarest letter.
const QUICK_TRACE_STEPS: u64 = 5_000;

/// What tracing a word showed.
enum Traced {
    From(Anchor),
    /// No path ends where it was tried. Another band may have one.
    NotHere,
    Nowhere,
}

/// Decides words, and records the outcomes.
pub(super) struct Confirmer<'a> {
    pub(super) playfield: &'a Playfield,
    pub(super) min_len: usize,
    pub(super) tracer: &'a mut trace::Scratch,
    pub(super) settled: &'a mut Settled,
    pub(super) found: &'a mut Found,
    pub(super) anchors: &'a mut Vec<Anchor>,
}

impl Confirmer<'_> {
    /// Traces `word` to one of `ends`, or anywhere if there are none.
    pub(super) fn decide(
        &mut self,
        id: WordId,
        word: &str,
        ends: &[PathEnd],
        rings: &Rings,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        if self.settled.contains(id) {
            return Ok(());
        }
        budget.spend(word.len() * STEPS_FOR_A_BYTE)?;
        let letters = letters::count(word);
        if letters >= self.min_len {
            match self.trace(word, ends, rings, budget)? {
                Traced::NotHere => return Ok(()),
                Traced::Nowhere => {}
                Traced::From(anchor) => {
                    self.found.insert(id, letters);
                    self.anchors.push(anchor);
                }
            }
        }
        self.settled.insert(id);
        Ok(())
    }

    /// Tries a retrace, then the tracer from each end, then the tracer from anywhere. The first two
    /// have only a few steps for each end, and leave the word to the next if they run out.
    fn trace(
        &mut self,
        word: &str,
        ends: &[PathEnd],
        rings: &Rings,
        budget: &mut Budget,
    ) -> Budgeted<Traced> {
        let playfield = self.playfield;
        let spots = ends.iter().map(|end| end.spot());
        if !ends.is_empty()
            && let Some(mut retrace) = Retrace::new(playfield, rings, word)
            && let Ok(anchor) = retrace.ending(spots.clone(), budget)
        {
            return Ok(anchor.map_or(Traced::NotHere, Traced::From));
        }

        let mut trace = Trace::new(playfield, word, self.tracer);
        // Blanks make ends of most tiles, so on a small board the rarest letter is a better start.
        let ends_help = playfield.blanks() == 0 || playfield.size().area() > MOST_CELLS_TO_SCAN;
        if !ends.is_empty()
            && ends_help
            && trace.has_the_letters()
            && let Ok(anchor) = trace.ending(spots, QUICK_TRACE_STEPS, budget)
        {
            return Ok(anchor.map_or(Traced::NotHere, Traced::From));
        }

        Ok(trace.anywhere(budget)?.map_or(Traced::Nowhere, Traced::From))
    }
}

/// Steps from one end, before the word is left to the tracer and its pruning.
const STEPS_FOR_AN_END: u64 = 500;
/// One for each neighbour.
const STEPS_FOR_A_RING: usize = 8;
/// The most characters in a word to be retraced.
pub(super) const LONGEST_WORD: usize = 24;

/// Confirms a word from where the sweep says that it ends, if only one run of kinds spells it.
///
/// If no kind is in the word twice, no path can have come back to a spot, so any end will do:
/// `cats` needs no search. Otherwise this looks for the kinds from last to first, on spots not yet
/// used: `tact` on `ca/ts` goes back through `t`, `c` and `a`, and finds no other `t`.
///
/// The tracer can do this for any word, but it takes five times as long. This reads only the rings
/// that the sweep has just had in cache.
struct Retrace<'a> {
    rings: &'a Rings,
    /// The tag of each tile of the word.
    tags: [u8; LONGEST_WORD],
    /// The spot under each tile from the current one on.
    path: [Spot; LONGEST_WORD],
    /// The length of the word in tiles.
    len: usize,
    /// The letter at which the last tile starts.
    last_tile_at: usize,
    /// Whether the word repeats a kind and tiles may not be reused, so that its ends need checking.
    needs_search: bool,
}

impl<'a> Retrace<'a> {
    /// `None` if there is a choice of kinds. The sweep has reached the end of `word`.
    pub(super) fn new(
        playfield: &Playfield,
        rings: &'a Rings,
        mut word: &str,
    ) -> Option<Retrace<'a>> {
        if playfield.blanks() > 0 || playfield.has_special_tiles() || !rings.exact {
            return None;
        }
        let kinds = playfield.kinds();
        let mut tags = [0; LONGEST_WORD];
        let mut len = 0;
        let mut letters = 0;
        let mut last_tile_at = 0;
        // Tags that share a bit pass for a repeat, which costs only a search.
        let mut tags_seen = 0u64;
        let mut repeats = false;
        while let Some(c) = word.chars().next() {
            let mut fitting = playfield.starting_with(c).filter(|&kind| {
                let text = kinds.text(kind);
                text.len() == c.len_utf8() || word.starts_with(text)
            });
            let kind = fitting.next()?;
            if fitting.next().is_some() {
                return None;
            }
            word = &word[kinds.text(kind).len()..];
            tags[len] = tag(kind);
            len += 1;
            last_tile_at = letters;
            letters += kinds.width(kind);

            let bit = 1 << (tag(kind) % 64);
            repeats |= tags_seen & bit != 0;
            tags_seen |= bit;
        }
        let needs_search = repeats && !playfield.reuse();
        Some(Retrace { rings, tags, path: [0; LONGEST_WORD], len, last_tile_at, needs_search })
    }

    /// The first of `ends` on which a path ends.
    fn ending(
        &mut self,
        ends: impl Iterator<Item = Spot>,
        budget: &mut Budget,
    ) -> Budgeted<Option<Anchor>> {
        for end in ends {
            if !self.needs_search
                || budget.lend(STEPS_FOR_AN_END, |budget| self.back(end, self.len - 1, budget))?
            {
                return Ok(Some(Anchor { spot: end, at: self.last_tile_at }));
            }
        }
        Ok(None)
    }

    /// Whether the tiles before `at` can lead to `spot`.
    fn back(&mut self, spot: Spot, at: usize, budget: &mut Budget) -> Budgeted<bool> {
        let Some(before) = at.checked_sub(1) else { return Ok(true) };
        budget.spend(STEPS_FOR_A_RING)?;
        self.path[at] = spot;
        let ring = self.rings.around(spot) & self.rings.neighbors;
        let mut matches = equal_bytes(ring, self.tags[before]);
        while matches != 0 {
            let from = spot.wrapping_add(self.rings.offsets[matches.trailing_zeros() as usize]);
            if !self.path[at..self.len].contains(&from) && self.back(from, before, budget)? {
                return Ok(true);
            }
            matches &= matches - 1;
        }
        Ok(false)
    }
}

/// A bit for each byte of `ring` that is `tag`, which is not a hole's.
#[inline]
fn equal_bytes(ring: u64, tag: u8) -> u32 {
    u8x16::from(u128::from(ring).to_le_bytes()).simd_eq(u8x16::splat(tag)).to_bitmask()
}

/// The words that a sweep need not look for again: found, too short, or proved impossible.
#[derive(Default)]
pub(super) struct Settled {
    /// One bit for each word of the dictionary.
    bits: Vec<u64>,
    /// The words whose bit is set. Clearing by this list is cheaper than clearing every bit.
    ids: Vec<WordId>,
}

impl Settled {
    /// Empties the set, for a dictionary of this many words.
    pub(super) fn reset(&mut self, words: usize) {
        for id in self.ids.drain(..) {
            self.bits[id.index() / 64] = 0;
        }
        self.bits.resize(words.div_ceil(64), 0);
    }

    #[inline]
    pub(super) fn contains(&self, id: WordId) -> bool {
        self.bits[id.index() / 64] >> (id.index() % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn insert(&mut self, id: WordId) {
        self.bits[id.index() / 64] |= 1 << (id.index() % 64);
        self.ids.push(id);
    }

    /// Whether all of `ids`, which is not empty, is in the set.
    #[inline]
    pub(super) fn covers(&self, ids: Range<usize>) -> bool {
        let last_id = ids.end - 1;
        let first = ids.start / 64;
        let last = last_id / 64;
        (first..=last).all(|at| {
            // The bits outside the range count as set.
            let below = if at == first { !(u64::MAX << (ids.start % 64)) } else { 0 };
            let above = if at == last { !1 << (last_id % 64) } else { 0 };
            self.bits[at] | below | above == u64::MAX
        })
    }
}
