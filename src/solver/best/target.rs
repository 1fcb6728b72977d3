//! A word to be traced, and where on a board its letters can lie.

use std::cmp::Reverse;

use crate::rules::Scale;
use crate::solver::playfield::{Kind, Playfield, SplitWord, Spot, Tally};

#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub(super) playfield: &'a Playfield,
    pub(super) word: SplitWord<'a>,
    pub(super) scale: Scale,
    /// A spot that the path must cross.
    pub(super) through: Option<Spot>,
}

impl Target<'_> {
    /// The length of the word in letters.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.word.len()
    }

    /// For each way that a tile of this `kind` can spell from letter `at`, the letter after it.
    #[inline]
    pub(super) fn ends(&self, kind: Kind, at: usize) -> impl Iterator<Item = usize> {
        self.playfield.kinds().ends(kind, self.word, at)
    }

    #[inline]
    pub(super) fn fits(&self, kind: Kind, at: usize) -> bool {
        self.ends(kind, at).next().is_some()
    }

    /// A tally that no path over `spots` exceeds in any figure, wherever they lie.
    pub(super) fn ceiling(&self, spots: &mut [Spot]) -> Tally {
        if self.playfield.reuse() {
            return Tally::UNLIMITED;
        }
        let worth = |spot| self.playfield.worth(spot);
        let by_value = self.greatest(spots, |spot| worth(spot).value);
        let by_bonus = self.greatest(spots, |spot| worth(spot).word_bonus.into());
        let has_a_place = |spot| (0..self.len()).any(|at| self.fits(self.playfield.kind(spot), at));
        let two_letters = spots.iter().any(|&spot| worth(spot).two_letters && has_a_place(spot));
        Tally { two_letters, sum: by_value.sum, bonuses: by_bonus.bonuses }
    }

    /// The tally of the `spots` with the most `merit`: one for each letter at most, and no more of
    /// a kind than the word has places for.
    fn greatest(&self, spots: &mut [Spot], merit: impl Fn(Spot) -> u32) -> Tally {
        let kind = |spot| self.playfield.kind(spot);
        spots.sort_unstable_by_key(|&spot| (kind(spot).index(), Reverse(merit(spot))));
        let mut chosen = Vec::new();
        for alike in spots.chunk_by(|&a, &b| kind(a) == kind(b)) {
            let places = (0..self.len()).filter(|&at| self.fits(kind(alike[0]), at)).count();
            chosen.extend(alike.iter().copied().take(places));
        }
        chosen.sort_unstable_by_key(|&spot| Reverse(merit(spot)));
        chosen.truncate(self.len());
        self.playfield.tally(chosen)
    }
}
