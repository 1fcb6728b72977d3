//! The set of words found on a board.

use std::ops::Range;

use crate::dictionary::WordId;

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
    pub(super) fn new(words: usize) -> WordSet {
        WordSet(vec![0; words.div_ceil(64)])
    }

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
    set: WordSet,
    hits: Vec<Hit>,
}

impl Found {
    pub(super) fn new(words: usize) -> Found {
        Found { set: WordSet::new(words), hits: Vec::new() }
    }

    pub(super) fn hits(&self) -> &[Hit] {
        &self.hits
    }

    #[inline]
    pub(super) fn insert(&mut self, id: WordId, letters: usize) {
        if self.set.insert(id) {
            self.hits.push(Hit { letters: letters as u32, id });
        }
    }

    /// Inserts many words with no branch on whether each is new, which would be a coin toss.
    #[inline]
    pub(super) fn extend(&mut self, hits: &[Hit]) {
        let mut kept = self.hits.len();
        self.hits.extend_from_slice(hits);
        for &hit in hits {
            self.hits[kept] = hit;
            kept += usize::from(self.set.insert(hit.id));
        }
        self.hits.truncate(kept);
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.set.clear(self.hits.drain(..).map(|hit| hit.id));
    }
}
