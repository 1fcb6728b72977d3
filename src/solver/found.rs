//! The set of words found on a board.

use bytemuck::{Pod, Zeroable};

use crate::dictionary::WordId;

/// A word that a path spells. The frontier's kernels write these as whole 64-bit lanes.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(8))]
pub(super) struct Hit {
    pub(super) letters: u16,
    /// The frontier's last step of the path, or 0 from another engine.
    pub(super) step: u16,
    pub(super) rank: u32,
}

impl Hit {
    #[inline]
    pub(super) fn id(self) -> WordId {
        WordId::new(self.rank)
    }

    #[inline]
    pub(super) fn letters(self) -> usize {
        self.letters.into()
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
    /// An empty set, for a dictionary of this many words.
    pub(super) fn new(words: usize) -> Found {
        Found { stamps: vec![0; words], stamp: 1, hits: Vec::new() }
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

    #[inline]
    pub(super) fn hits(&self) -> &[Hit] {
        &self.hits
    }

    #[inline]
    pub(super) fn insert(&mut self, id: WordId, letters: usize) {
        let hit = Hit { letters: letters as u16, step: 0, rank: id.index() as u32 };
        if self.marker()(hit) {
            self.hits.push(hit);
        }
    }

    /// Adds the hits that are new and long enough. Whether one is new is a coin toss, so nothing branches on it:
    /// each is written, and the cursor moves or not.
    #[inline]
    pub(super) fn extend(&mut self, hits: impl ExactSizeIterator<Item = Hit>, min_len: usize) {
        let mut list = std::mem::take(&mut self.hits);
        let mut count = list.len();
        list.resize(count + hits.len(), Hit::zeroed());
        let mut is_new = self.marker();
        for hit in hits {
            list[count] = hit;
            count += usize::from(is_new(hit) & (hit.letters() >= min_len));
        }
        drop(is_new);
        list.truncate(count);
        self.hits = list;
    }

    /// A function that marks a hit's word as found, without listing it, and says whether it is new.
    #[inline]
    pub(super) fn marker(&mut self) -> impl FnMut(Hit) -> bool {
        let (stamps, stamp) = (&mut self.stamps[..], self.stamp);
        move |hit| std::mem::replace(&mut stamps[hit.id().index()], stamp) != stamp
    }
}
