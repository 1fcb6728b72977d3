//! The best path of one word, under rules with values: a branch and bound.
//!
//! `lattice` works out the most that a path can still gain from each tile, as if tiles could be
//! reused. [`BranchAndBound`] follows the real paths, and leaves each one that cannot beat the best
//! so far. If tiles may be reused, the bound is exact and nothing is tried twice. If they may not,
//! it is held under a *ceiling*: the best tiles that the word could use, each once. For `aaaaa`:
//!
//! ```text
//! a  a:tw  a     with reuse   5 x27   on and off the bonus
//! a  a     a     the ceiling  5 x3    so the first path over the bonus ends the search
//! ```
//!
//! Without reuse the problem is NP-hard, and the budget stops what the bound cannot.

mod lattice;

use std::ops::Range;

use super::budget::{Budget, Budgeted, Exhausted};
use super::playfield::{Playfield, SplitWord, Spot, Subtotal, Weight};
use super::trace::{Scratch, Trace};
use crate::board::Cell;
use crate::letters;
use crate::rules::Rules;
use lattice::{Lattice, STEPS_FOR_A_PLACEMENT, Target};

/// The steps after which a word counts as hard, and what each spot of the board adds to them.
const STEPS_FOR_AN_EASY_WORD: u64 = 200_000;
const EASY_STEPS_FOR_A_SPOT: u64 = 50;

/// Which of a word's paths are considered.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PathFilter {
    /// Where a best path is known to start, which saves looking elsewhere.
    pub(super) start: Option<Spot>,
    pub(super) through: Option<Spot>,
}

/// The search's memory, and the last path that it found.
#[derive(Debug, Default)]
pub(super) struct BestPath {
    bounds: Vec<usize>,
    searcher: Searcher,
}

impl BestPath {
    /// The weight of the best path of `word`, which is in the normal form, if it has any. `tracer`
    /// must have been reset for the playfield.
    pub(super) fn find(
        &mut self,
        playfield: &Playfield,
        rules: &Rules,
        word: &str,
        filter: PathFilter,
        tracer: &mut Scratch,
        budget: &mut Budget,
    ) -> Budgeted<Option<Weight>> {
        self.bounds.clear();
        self.bounds.push(0);
        for letter in letters::split(word) {
            self.bounds.push(self.bounds[self.bounds.len() - 1] + letter.len());
        }
        let all = playfield.spots();
        let PathFilter { start, through } = filter;
        let starts = match (start, through) {
            (Some(spot), _) => spot..spot + 1,
            (None, None) => all,
            (None, Some(spot)) => {
                let reach = (self.bounds.len() * (playfield.stride() + 1)) as Spot;
                let first = spot.saturating_sub(reach).max(all.start);
                first..spot.saturating_add(reach).min(all.end)
            }
        };
        let word = SplitWord { text: word, bounds: &self.bounds };
        let target = Target { playfield, word, scale: rules.scale(word.len()), through };
        let searcher = &mut self.searcher;
        searcher.record.weight = None;
        budget.lend(budget.per_word, |budget| {
            let easy = STEPS_FOR_AN_EASY_WORD + EASY_STEPS_FOR_A_SPOT * starts.len() as u64;
            budget
                .lend(easy, |budget| searcher.search(target, starts.clone(), budget))
                .or_else(|Exhausted| searcher.search_hard(target, starts, tracer, budget))
        })?;
        Ok(searcher.record.weight)
    }

    /// The first spot of the [`path`](BestPath::path).
    pub(super) fn start(&self) -> Spot {
        self.searcher.record.path[0]
    }

    /// The path that [`find`](BestPath::find) has just weighed.
    pub(super) fn path(&self, playfield: &Playfield) -> Vec<Cell> {
        self.searcher.record.path.iter().map(|&spot| playfield.cell(spot)).collect()
    }
}

#[derive(Debug, Default)]
struct Searcher {
    lattice: Lattice,
    /// The spots that a ceiling is taken over.
    spots: Vec<Spot>,
    path: Vec<Spot>,
    record: Record,
}

impl Searcher {
    /// Raises the record to the best path that begins in `starts`.
    fn search(
        &mut self,
        target: Target<'_>,
        starts: Range<Spot>,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        if !self.lattice.build(target, starts.clone(), budget)? {
            if starts.len() == 1 {
                return Err(Exhausted);
            }
            let middle = starts.start.midpoint(starts.end);
            self.search(target, starts.start..middle, budget)?;
            return self.search(target, middle..starts.end, budget);
        }
        let Searcher { lattice, spots, path, record } = self;
        spots.clear();
        spots.extend((0..target.len()).flat_map(|at| lattice.spots(at)));
        spots.sort_unstable();
        spots.dedup();
        path.clear();
        let ceiling = target.ceiling(spots);
        BranchAndBound { target, lattice, ceiling, least: 0, path, record }.run(budget)
    }

    /// As [`search`](Searcher::search), after asking the tracer for any path at all. It is much
    /// better at dead ends, and where tiles are alike, its path is as good as any.
    fn search_hard(
        &mut self,
        target: Target<'_>,
        starts: Range<Spot>,
        tracer: &mut Scratch,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let playfield = target.playfield;
        if self.record.weight.is_none() {
            let mut trace = Trace::new(playfield, target.word.text, tracer);
            let traced = match target.through {
                Some(spot) => trace.through(spot, budget)?,
                None => trace.anywhere(budget)?,
            };
            if traced.is_none() {
                return Ok(());
            }
            let cells = tracer.path(playfield);
            self.record.path = cells.into_iter().map(|cell| playfield.spot(cell)).collect();
            let subtotal = playfield.subtotal(self.record.path.iter().copied());
            self.record.weight = Some(subtotal.weight(target.scale));
        }
        self.spots.clear();
        self.spots.extend(playfield.spots());
        budget.spend(self.spots.len())?;
        if self.record.weight >= Some(target.ceiling(&mut self.spots).weight(target.scale)) {
            return Ok(());
        }
        self.search(target, starts, budget)
    }
}

/// The heaviest path so far.
#[derive(Debug, Default)]
struct Record {
    weight: Option<Weight>,
    path: Vec<Spot>,
}

/// The depth-first search of a lattice, for a path that is heavy enough.
struct BranchAndBound<'a> {
    target: Target<'a>,
    lattice: &'a Lattice,
    ceiling: Subtotal,
    /// Lighter paths are not looked for.
    least: Weight,
    path: &'a mut Vec<Spot>,
    record: &'a mut Record,
}

impl BranchAndBound<'_> {
    /// Raises the record to the first of the lattice's heaviest paths, if that beats it.
    fn run(&mut self, budget: &mut Budget) -> Budgeted<()> {
        let bounds = self.lattice.spots(0).map(|spot| self.bound(spot, 0, Subtotal::EMPTY));
        let Some(bound) = bounds.max().flatten() else { return Ok(()) };
        // A path that meets the bound is sought first. Most words have one, and it is found
        // without climbing through all the lighter ones.
        for least in [bound, 0] {
            self.least = least;
            for spot in self.lattice.spots(0) {
                self.enter(spot, 0, Subtotal::EMPTY, budget)?;
            }
            if self.record.weight >= Some(bound) {
                break;
            }
        }
        Ok(())
    }

    /// The most that the path, with its `subtotal`, can weigh if `spot` is under letter `at`.
    fn bound(&self, spot: Spot, at: usize, subtotal: Subtotal) -> Option<Weight> {
        let has_crossed = self.has_crossed();
        let completions = self.lattice.completions(spot, at).iter();
        completions
            .filter(|completion| has_crossed || completion.crosses)
            .map(|completion| {
                subtotal.and(completion.subtotal).under(self.ceiling).weight(self.target.scale)
            })
            .max()
    }

    fn has_crossed(&self) -> bool {
        self.target.through.is_none_or(|spot| self.path.contains(&spot))
    }

    fn is_wanted(&self, weight: Option<Weight>) -> bool {
        weight >= Some(self.least) && weight > self.record.weight
    }

    /// Goes on with the tile at `spot` under letter `at`.
    fn enter(
        &mut self,
        spot: Spot,
        at: usize,
        subtotal: Subtotal,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let (target, playfield) = (self.target, self.target.playfield);
        let is_free = || playfield.reuse() || !self.path.contains(&spot);
        if !self.is_wanted(self.bound(spot, at, subtotal)) || !is_free() {
            return Ok(());
        }
        budget.spend(STEPS_FOR_A_PLACEMENT + self.path.len())?;
        let subtotal = subtotal.with(playfield.worth(spot));
        self.path.push(spot);
        for end in target.ends(playfield.kind(spot), at) {
            if end < target.len() {
                playfield
                    .around(spot)
                    .try_for_each(|next| self.enter(next, end, subtotal, budget))?;
            } else if self.has_crossed() && self.is_wanted(Some(subtotal.weight(target.scale))) {
                self.record.weight = Some(subtotal.weight(target.scale));
                self.record.path.clone_from(self.path);
            }
        }
        self.path.pop();
        Ok(())
    }
}
