//! The depth-first search of a lattice, for a path that is heavy enough.

use super::lattice::{Lattice, STEPS_FOR_A_PLACEMENT};
use super::target::Target;
use crate::solver::budget::{Budget, Search};
use crate::solver::playfield::{Spot, Tally, Weight};

/// The heaviest path so far.
#[derive(Debug, Default)]
pub(super) struct Record {
    pub(super) weight: Option<Weight>,
    pub(super) path: Vec<Spot>,
}

pub(super) struct Descent<'a> {
    pub(super) target: Target<'a>,
    pub(super) lattice: &'a Lattice,
    pub(super) ceiling: Tally,
    /// Lighter paths are not looked for.
    pub(super) least: Weight,
    pub(super) path: &'a mut Vec<Spot>,
    pub(super) record: &'a mut Record,
}

impl Descent<'_> {
    /// Raises the record to the first of the lattice's heaviest paths, if that beats it.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Search<()> {
        let bounds = self.lattice.spots(0).map(|spot| self.bound(spot, 0, Tally::EMPTY));
        let Some(bound) = bounds.max().flatten() else { return Ok(()) };
        // A path that meets the bound is sought first. Most words have one, and it is found
        // without climbing through all the lighter ones.
        for least in [bound, 0] {
            self.least = least;
            for spot in self.lattice.spots(0) {
                self.enter(spot, 0, Tally::EMPTY, budget)?;
            }
            if self.record.weight >= Some(bound) {
                break;
            }
        }
        Ok(())
    }

    /// The most that the path, with its `tally`, can weigh if `spot` is under letter `at`.
    fn bound(&self, spot: Spot, at: usize, tally: Tally) -> Option<Weight> {
        let has_crossed = self.has_crossed();
        let prospects = self.lattice.prospects(spot, at).iter();
        prospects
            .filter(|prospect| has_crossed || prospect.crosses)
            .map(|prospect| tally.and(prospect.tally).under(self.ceiling).weight(self.target.scale))
            .max()
    }

    fn has_crossed(&self) -> bool {
        self.target.through.is_none_or(|spot| self.path.contains(&spot))
    }

    fn is_wanted(&self, weight: Option<Weight>) -> bool {
        weight >= Some(self.least) && weight > self.record.weight
    }

    /// Goes on with the tile at `spot` under letter `at`.
    fn enter(&mut self, spot: Spot, at: usize, tally: Tally, budget: &mut Budget) -> Search<()> {
        let (target, playfield) = (self.target, self.target.playfield);
        let is_free = || playfield.reuse() || !self.path.contains(&spot);
        if !self.is_wanted(self.bound(spot, at, tally)) || !is_free() {
            return Ok(());
        }
        budget.spend(STEPS_FOR_A_PLACEMENT + self.path.len())?;
        let tally = tally.with(playfield.worth(spot));
        self.path.push(spot);
        for end in target.ends(playfield.kind(spot), at) {
            if end < target.len() {
                playfield.around(spot).try_for_each(|next| self.enter(next, end, tally, budget))?;
            } else if self.has_crossed() && self.is_wanted(Some(tally.weight(target.scale))) {
                self.record.weight = Some(tally.weight(target.scale));
                self.record.path.clone_from(self.path);
            }
        }
        self.path.pop();
        Ok(())
    }
}
