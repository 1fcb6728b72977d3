//! The set of words found on a board.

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
