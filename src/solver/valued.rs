//! Scoring and listing under rules with values, where each word counts by its best path.
//!
//! There are three ways to a word's best weight. The first that suits the board is taken.
//!
//! - `weighing::SetScorer` gives a small board's totals, from its hits' sets of cells.
//! - `weighing::Heaviest` weighs every path of the walk.
//! - Where the paths are too many, any engine finds the words, and `best` takes them one by one.

use std::cmp::Reverse;

use super::best::PathFilter;
use super::budget::Budget;
use super::engines::Engines;
use super::listing;
use super::playfield::{Spot, points_of};
use super::route::Need;
use super::solution::{Score, Selection, Solution, Word};
use crate::board::Board;
use crate::error::Result;

/// A word with its points, and where its best path starts.
struct ScoredHit {
    /// Its place among the hits.
    place: usize,
    points: u32,
    start: Spot,
}

/// The totals of `board`.
#[inline]
pub(super) fn score(engines: &mut Engines, board: &Board) -> Result<Score> {
    let mut budget = engines.load(board)?;
    if let Some(score) = engines.score_by_sets(&budget) {
        return Ok(score);
    }
    Ok(total(&entries(engines, None, &mut budget)?))
}

/// The `selection` of the words on `board`: the most points first, then the longest, then by ID.
pub(super) fn list(engines: &mut Engines, board: &Board, selection: Selection) -> Result<Solution> {
    let mut budget = engines.load(board)?;
    let through = selection.through.map(|cell| engines.playfield.spot(cell));
    let mut entries = entries(engines, through, &mut budget)?;
    let score = total(&entries);
    entries.sort_unstable_by_key(|entry| {
        let hit = engines.found.hits()[entry.place];
        let points = (!selection.longest_first).then_some(entry.points);
        (Reverse(points), Reverse(hit.letters), hit.rank)
    });
    entries.truncate(selection.top.unwrap_or(usize::MAX));

    engines.tracer.reset(&engines.playfield);
    let mut words = Vec::with_capacity(entries.len());
    for ScoredHit { place, points, start } in entries {
        let mut word = Word { points, ..listing::spell(engines, place) };
        if !selection.without_paths {
            let Engines { best, playfield, rules, tracer, .. } = engines;
            let filter = PathFilter { start: Some(start), through };
            let weight = best.find(playfield, rules, &word.text, filter, tracer, &mut budget)?;
            weight.ok_or_else(|| listing::no_path(&word.text))?;
            word.path = best.path(playfield).into();
        }
        words.push(word);
    }
    Ok(Solution { score, words })
}

/// The words of the loaded board, or those with a path `through` a spot, in no order.
fn entries(
    engines: &mut Engines,
    through: Option<Spot>,
    budget: &mut Budget,
) -> Result<Vec<ScoredHit>> {
    let is_weighed = engines.weigh_paths(through, budget);
    if !is_weighed {
        engines.find(Need::Anchors, budget)?;
        engines.tracer.reset(&engines.playfield);
    }
    let mut entries = Vec::with_capacity(engines.found.hits().len());
    for place in 0..engines.found.hits().len() {
        let (weight, start) = if is_weighed {
            engines.heaviest.of(place)
        } else {
            let word = listing::spell(engines, place).text;
            let Engines { best, playfield, rules, tracer, .. } = engines;
            match best.find(
                playfield,
                rules,
                &word,
                PathFilter { start: None, through },
                tracer,
                budget,
            )? {
                Some(weight) => (weight, best.start()),
                None if through.is_some() => continue,
                None => return Err(listing::no_path(&word)),
            }
        };
        let points = points_of(weight)?;
        entries.push(ScoredHit { place, points, start });
    }
    Ok(entries)
}

/// There are at most 2^32 words, of under 2^32 points each, so the total fits.
fn total(entries: &[ScoredHit]) -> Score {
    let points = entries.iter().map(|entry| u64::from(entry.points)).sum();
    Score { points, count: entries.len() }
}
