//! What some tiles add up to.

use crate::rules::Scale;
use crate::solver::playfield::Worth;

/// A path's points, which may be too many for a word. It saturates, far above any that fit.
pub(in crate::solver) type Weight = u64;

/// The sum of some tiles' values, the product of their word bonuses, and whether any earns the
/// points for a two-letter tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solver) struct Tally {
    pub(super) two_letters: bool,
    pub(super) bonuses: u64,
    pub(super) sum: u64,
}

impl Tally {
    pub(in crate::solver) const EMPTY: Tally = Tally { two_letters: false, bonuses: 1, sum: 0 };
    pub(super) const UNLIMITED: Tally =
        Tally { two_letters: true, bonuses: u64::MAX, sum: u64::MAX };

    /// With one more tile.
    #[inline]
    pub(in crate::solver) fn with(self, worth: Worth) -> Tally {
        self.and(Tally {
            two_letters: worth.two_letters,
            bonuses: worth.word_bonus.into(),
            sum: worth.value.into(),
        })
    }

    /// With the tiles of `other`.
    #[inline]
    pub(super) fn and(self, other: Tally) -> Tally {
        Tally {
            two_letters: self.two_letters | other.two_letters,
            bonuses: self.bonuses.saturating_mul(other.bonuses),
            sum: self.sum + other.sum,
        }
    }

    /// With no figure above the `ceiling`'s.
    #[inline]
    pub(super) fn under(self, ceiling: Tally) -> Tally {
        Tally {
            two_letters: self.two_letters & ceiling.two_letters,
            bonuses: self.bonuses.min(ceiling.bonuses),
            sum: self.sum.min(ceiling.sum),
        }
    }

    #[inline]
    pub(in crate::solver) fn weight(self, scale: Scale) -> Weight {
        scale.points(self.sum.saturating_mul(self.bonuses), self.two_letters)
    }
}
