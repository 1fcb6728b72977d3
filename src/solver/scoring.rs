//! From the words that a search found to their points.

use std::hint::select_unpredictable;

use super::found::{Found, Hit};
use super::solution::Score;
use crate::rules::Rules;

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

/// `score` with those of `hits` that are new to `found`, which does not list them. Whether a hit is
/// new is a coin toss, so nothing here branches on it.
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
