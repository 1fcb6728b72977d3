//! The words that a search found: the set of them, their points and their text.
//!
//! A search gives a *hit* for each path that spells a word, so on `ta/xt` the word `at` has two.
//! [`Found`] keeps the first of each word's.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};
use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::solution::Score;
use crate::dictionary::{Dictionary, WordId};
use crate::rules::Rules;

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

    /// Adds the hits that are new and long enough. Whether one is new is a coin toss, so nothing
    /// branches on it: each is written, and the cursor moves or not.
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

/// The points of one word.
#[inline]
pub(super) fn points(hit: Hit, rules: &Rules) -> u32 {
    rules.points_for(hit.letters())
}

/// The totals of distinct words.
pub(super) fn total(hits: &[Hit], rules: &Rules) -> Score {
    let points = hits.iter().map(|&hit| u64::from(points(hit, rules))).sum();
    Score { points, count: hits.len() }
}

/// Adds to `score` each of `hits` that is new to `found`, which marks it and does not list it.
/// Whether a hit is new is a coin toss, so nothing here branches on it.
#[inline]
pub(super) fn add_new(mut score: Score, hits: &[Hit], found: &mut Found, rules: &Rules) -> Score {
    let mut is_new = found.marker();
    for &hit in hits {
        let new = is_new(hit);
        score.points += u64::from(select_unpredictable(new, points(hit, rules), 0));
        score.count += usize::from(new);
    }
    score
}

/// The bytes that [`Spellings`] keeps, overhead included. Past them, it starts afresh.
const MOST_TEXT_BYTES: usize = 6 << 20;
/// About what a word costs beside its text: its entry, in a table with room to spare.
const OVERHEAD_BYTES: usize = 56;

/// The text of the words of one dictionary that a solver has listed lately.
///
/// Spelling an ID takes a descent of the index, and boards keep having the same words: 30,000 rolls
/// of the dice list three million words, nearly all of them repeats. The cache grows only with use,
/// so the first board pays for no set-up.
#[derive(Debug, Default)]
pub(super) struct Spellings {
    texts: FxHashMap<WordId, CompactString>,
    bytes: usize,
}

impl Spellings {
    /// The text of the word `id`. Up to 24 bytes are held inline, so a copy allocates nothing.
    #[inline]
    pub(super) fn of(&mut self, id: WordId, dictionary: &Dictionary) -> CompactString {
        match self.texts.get(&id) {
            Some(text) => text.clone(),
            None => self.spell(id, dictionary),
        }
    }

    #[cold]
    fn spell(&mut self, id: WordId, dictionary: &Dictionary) -> CompactString {
        if self.bytes > MOST_TEXT_BYTES {
            self.texts.clear();
            self.bytes = 0;
        }
        let text: CompactString = dictionary.word(id).unwrap_or_default().into();
        self.bytes += text.len() + OVERHEAD_BYTES;
        self.texts.insert(id, text.clone());
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_starts_afresh_and_still_spells() {
        let dictionary = Dictionary::from_words(["cat", "dog"]).unwrap();
        let mut spellings = Spellings::default();
        assert_eq!(&*spellings.of(WordId::new(0), &dictionary), "cat");
        spellings.bytes += MOST_TEXT_BYTES;
        assert_eq!(&*spellings.of(WordId::new(1), &dictionary), "dog");
        assert_eq!(spellings.texts.len(), 1);
        assert_eq!(&*spellings.of(WordId::new(0), &dictionary), "cat");
    }
}
