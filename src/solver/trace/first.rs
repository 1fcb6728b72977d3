//! The path that is shown for a word: the first in reading order, as the small search gives it.
//!
//! Trying the cells in order finds that path, but prunes nothing. So it is done only where it is
//! quick, and gives way to the tracer after more steps than the small search ever takes.

use smallvec::SmallVec;

use super::{Scratch, Trace};
use crate::solver::budget::{Budget, Exhausted, Search};
use crate::solver::playfield::{Playfield, SplitWord, Spot};
use crate::solver::route::{MOST_CELLS_TO_SCAN, MOST_SMALL_BLANKS};
use crate::solver::small::MOST_PATHS;

/// Whether `word` has a path, which is then in `scratch`.
#[inline]
pub(in crate::solver) fn usual_path(
    playfield: &Playfield,
    word: &str,
    scratch: &mut Scratch,
    budget: &mut Budget,
) -> Search<bool> {
    if scratch.find_only_path(playfield, word) {
        return Ok(true);
    }
    // The tracer comes first, since it rules a word out far sooner.
    if Trace::new(playfield, word, scratch).anywhere(budget)?.is_none() {
        return Ok(false);
    }
    if playfield.size().area() <= MOST_CELLS_TO_SCAN && playfield.blanks() <= MOST_SMALL_BLANKS {
        let word = SplitWord { text: word, bounds: &scratch.bounds };
        let mut search = InOrder { playfield, word, path: Vec::new(), steps_left: MOST_PATHS };
        if let Ok(true) = search.extend(playfield.spots(), &[0]) {
            scratch.path.clear();
            scratch.path.extend(search.path);
        }
        budget.spend(MOST_PATHS - search.steps_left)?;
    }
    Ok(true)
}

struct InOrder<'a> {
    playfield: &'a Playfield,
    word: SplitWord<'a>,
    path: Vec<Spot>,
    steps_left: usize,
}

impl InOrder<'_> {
    /// Goes on to the first of `spots` from which the path can be finished. The path so far stops at
    /// each of `edges`, and there are several only after an either tile.
    fn extend(&mut self, spots: impl Iterator<Item = Spot>, edges: &[usize]) -> Search<bool> {
        let InOrder { playfield, word, .. } = *self;
        for spot in spots {
            let mut beyond = SmallVec::<[usize; 2]>::new();
            for &edge in edges {
                for end in playfield.kinds().ends(playfield.kind(spot), word, edge) {
                    if !beyond.contains(&end) {
                        beyond.push(end);
                    }
                }
            }
            if beyond.is_empty() || !playfield.reuse() && self.path.contains(&spot) {
                continue;
            }
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Exhausted)?;
            self.path.push(spot);
            if beyond.contains(&word.len()) || self.extend(playfield.around(spot), &beyond)? {
                return Ok(true);
            }
            self.path.pop();
        }
        Ok(false)
    }
}
