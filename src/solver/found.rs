//! The set of words found on a board.

use std::ops::Range;

use super::solution::Score;
use crate::dictionary::WordId;
use crate::rules::Rules;

/// A word that a search reached.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Hit {
    pub(super) letters: u32,
    pub(super) id: WordId,
}

/// One bit for each word of a dictionary.
#[derive(Debug, Default)]
pub(super) struct WordSet(Vec<u64>);

impl WordSet {
    /// Makes a default set ready for a dictionary of this many words.
    pub(super) fn make_room(&mut self, words: usize) {
        self.0.resize(words.div_ceil(64), 0);
    }

    #[inline]
    pub(super) fn contains(&self, id: WordId) -> bool {
        self.0[id.index() / 64] >> (id.index() % 64) & 1 == 1
    }

    /// Returns whether `id` is new.
    #[inline]
    pub(super) fn insert(&mut self, id: WordId) -> bool {
        let new = !self.contains(id);
        self.0[id.index() / 64] |= 1 << (id.index() % 64);
        new
    }

    /// Whether every ID in `ranks`, which is not empty, is in the set.
    #[inline]
    pub(super) fn covers(&self, ranks: Range<usize>) -> bool {
        let (first, last) = (ranks.start / 64, (ranks.end - 1) / 64);
        (first..=last).all(|at| {
            let below = if at == first { !(u64::MAX << (ranks.start % 64)) } else { 0 };
            let above = if at == last { !1 << ((ranks.end - 1) % 64) } else { 0 };
            self.0[at] | below | above == u64::MAX
        })
    }

    /// Empties the set, given all that is in it. That is cheaper than clearing every bit.
    #[inline]
    pub(super) fn clear(&mut self, members: impl Iterator<Item = WordId>) {
        members.for_each(|id| self.0[id.index() / 64] = 0);
    }
}

/// Distinct words, in the order found.
#[derive(Debug)]
pub(super) struct Found {
    /// For each word, the last board that had it. A byte apiece measured faster than a bit, since
    /// neighbouring IDs do not wait on each other and nothing needs clearing.
    stamps: Vec<u8>,
    stamp: u8,
    hits: Vec<Hit>,
}

impl Found {
    pub(super) fn new(words: usize) -> Found {
        Found { stamps: vec![0; words], stamp: 0, hits: Vec::new() }
    }

    /// Begins a board.
    #[inline]
    pub(super) fn clear(&mut self) {
        self.hits.clear();
        self.stamp = self.stamp.checked_add(1).unwrap_or_else(|| {
            self.stamps.fill(0);
            1
        });
    }

    pub(super) fn hits(&self) -> &[Hit] {
        &self.hits
    }

    #[inline]
    pub(super) fn insert(&mut self, id: WordId, letters: usize) {
        if std::mem::replace(&mut self.stamps[id.index()], self.stamp) != self.stamp {
            self.hits.push(Hit { letters: letters as u32, id });
        }
    }

    /// The totals of the distinct words among `hits`, without listing them. Whether a hit is new is
    /// a coin toss, so nothing here branches on it.
    #[inline]
    pub(super) fn total(&mut self, hits: &[Hit], rules: &Rules) -> Score {
        self.clear();
        let (stamps, stamp, mut score) = (&mut self.stamps[..], self.stamp, Score::default());
        for hit in hits {
            let new = std::mem::replace(&mut stamps[hit.id.index()], stamp) != stamp;
            score.points += u64::from(rules.points_for(hit.letters as usize)) * u64::from(new);
            score.count += usize::from(new);
        }
        score
    }
}
