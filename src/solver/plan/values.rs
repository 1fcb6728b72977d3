//! The searches that only rules with values use.
//!
//! Both have the same allowance, and the frontier takes at least the walk's steps. So whatever it
//! finishes, the walk would have, and the step limit does not depend on the boards before.

use super::{Engine, Need, Planner};
use crate::solver::budget::{Budget, Search};
use crate::solver::playfield::Spot;
use crate::solver::{frontier::Frontier, solution::Score, valued::SetScorer};

impl Planner {
    /// The loaded board's totals, if it suits the frontier for small boards.
    #[inline]
    pub(in crate::solver) fn score_by_sets(&mut self, budget: &Budget) -> Option<Score> {
        let is_walks_turn = self.walk_credit > 0 && !self.dictionary.has_table();
        if is_walks_turn || self.rules.reuse || matches!(self.engine, Engine::Walk | Engine::Sweep)
        {
            return None;
        }
        let allowance = self.allowance(budget);
        let Planner { dictionary, rules, kernels, frontier, playfield, set_scorer, .. } = self;
        let frontier =
            frontier.get_or_insert_with(|| Frontier::new(kernels.frontier, rules.min_len));
        let (hits, sets) = frontier.hits_with_sets(playfield, dictionary, allowance)?;
        let scorer = set_scorer.get_or_insert_with(|| SetScorer::new(dictionary.len(), rules));
        scorer.score(playfield, hits, sets)
    }

    /// Lists the loaded board's words in `found` and their weights in `heaviest`, and says whether
    /// its paths were few enough for that. Only paths `through` a spot count, if one is given.
    pub(in crate::solver) fn weigh_paths(
        &mut self,
        through: Option<Spot>,
        budget: &Budget,
    ) -> bool {
        if self.engine == Engine::Sweep {
            return false;
        }
        let allowance = self.allowance(budget);
        let mut budget = self.limits.exactly(allowance);
        let Planner { dictionary, rules, walk, playfield, found, heaviest, .. } = self;
        let mut observer = heaviest.observer(dictionary.len(), playfield, rules, through, found);
        let outcome = walk.run(dictionary, playfield, rules.min_len, &mut observer, &mut budget);
        self.walk_credit = self.walk_credit.saturating_sub(allowance - budget.left());
        outcome.is_ok()
    }

    /// Lists the loaded board's words in `found`.
    pub(in crate::solver) fn find_loaded(&mut self, budget: &mut Budget) -> Search<()> {
        self.search(Need::Paths, budget).map(|_| ())
    }

    #[inline]
    fn allowance(&self, budget: &Budget) -> u64 {
        self.job().paths_for_walk().min(budget.left())
    }
}
