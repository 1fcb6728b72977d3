//! The path that is shown for a word: the first in reading order, as the small search gives it.
//!
//! Trying the cells in order finds that path, but prunes nothing. So it is done only where it is
//! quick, and gives way to the tracer after more steps than the small search ever takes.

use super::{Scratch, Trace};
use crate::letters;
use crate::solver::budget::{Budget, Exhausted, Search};
use crate::solver::playfield::{Kind, Playfield, Role, Spot};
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
        let mut search = InOrder { playfield, path: Vec::new(), steps_left: MOST_PATHS };
        if let Ok(true) = search.extend(playfield.spots(), &[word]) {
            scratch.path.clear();
            scratch.path.extend(search.path);
        }
        budget.spend(MOST_PATHS - search.steps_left)?;
    }
    Ok(true)
}

struct InOrder<'a> {
    playfield: &'a Playfield,
    path: Vec<Spot>,
    steps_left: usize,
}

impl InOrder<'_> {
    /// Goes on to the first of `spots` from which the path can be finished. The path so far leaves
    /// each of `rests` of the word, and there are several only after an either tile.
    fn extend(&mut self, spots: impl Iterator<Item = Spot>, rests: &[&str]) -> Search<bool> {
        for spot in spots {
            let shorter = self.rests_after(spot, rests);
            if shorter.is_empty() || !self.playfield.reuse() && self.path.contains(&spot) {
                continue;
            }
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Exhausted)?;
            self.path.push(spot);
            if shorter.contains(&"") || self.extend(self.playfield.around(spot), &shorter)? {
                return Ok(true);
            }
            self.path.pop();
        }
        Ok(false)
    }

    /// What is left of each of `rests`, for each way that the tile at `spot` can start it.
    fn rests_after<'w>(&self, spot: Spot, rests: &[&'w str]) -> smallvec::SmallVec<[&'w str; 2]> {
        let (kinds, kind) = (self.playfield.kinds(), self.playfield.kind(spot));
        let mut shorter = smallvec::SmallVec::new();
        for (rest, choice) in
            rests.iter().flat_map(|rest| kinds.choices(kind).map(move |choice| (rest, choice)))
        {
            let tile = if kind == Kind::BLANK {
                letters::split(rest).next().unwrap_or("")
            } else {
                kinds.text(choice)
            };
            let Some(after) = rest
                .strip_prefix(tile)
                .filter(|after| !tile.is_empty() && !after.starts_with(letters::is_mark))
            else {
                continue;
            };
            let has_its_place = match kinds.role(kind) {
                Role::Anywhere => true,
                Role::Start => self.path.is_empty(),
                Role::End => after.is_empty(),
            };
            if has_its_place && !shorter.contains(&after) {
                shorter.push(after);
            }
        }
        shorter
    }
}
