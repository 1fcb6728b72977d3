//! Word searches: scoring, listing and tracing under rules that keep words to straight lines.
//!
//! One [`search`] serves all three, whatever the engine. It finds each word's path along with the
//! word, so nothing is traced afterwards.

mod search;

use std::cmp::Reverse;

use super::budget::Limits;
use super::playfield::Playfield;
use super::solution::{Score, Selection, Solution, Word};
use crate::board::{Board, Cell};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::rules::Rules;
use crate::sorting;
use search::{Placements, Reader};

/// Finds a dictionary's words in straight lines.
pub(super) struct StraightSolver {
    dictionary: Dictionary,
    rules: Rules,
    limits: Limits,
    /// The last board, and its words.
    playfield: Playfield,
    placements: Placements,
}

impl StraightSolver {
    pub(super) fn new(dictionary: &Dictionary, rules: &Rules, limits: Limits) -> Self {
        StraightSolver {
            dictionary: dictionary.clone(),
            rules: rules.clone(),
            limits,
            playfield: Playfield::new(rules, dictionary.normal_form()),
            placements: Placements::default(),
        }
    }

    /// Finds the words of `board` that have a line `through` a cell, or all, and totals them.
    pub(super) fn search(&mut self, board: &Board, through: Option<Cell>) -> Result<Score> {
        self.playfield.load(board)?;
        let reader = Reader {
            playfield: &self.playfield,
            rules: &self.rules,
            min_len: self.rules.min_len,
            through: through.map(|cell| self.playfield.spot(cell)),
            budget: self.limits.budget(board.size().area()),
            placements: &mut self.placements,
        };
        reader.run(&self.dictionary)?;
        let mut score = Score { points: 0, count: self.placements.len() };
        for placed in self.placements.values() {
            score.points += u64::from(placed.points()?);
        }
        Ok(score)
    }

    pub(super) fn select(&mut self, board: &Board, selection: Selection) -> Result<Solution> {
        let score = self.search(board, selection.through)?;
        let mut order: Vec<_> = self.placements.iter().collect();
        let by_points = self.rules.has_values() && !selection.longest_first;
        sorting::sort_by_key(&mut order, |&(&id, placed)| {
            let points = if by_points { placed.points().ok() } else { None };
            (Reverse(points), Reverse(placed.letters), id)
        });
        order.truncate(selection.top.unwrap_or(usize::MAX));

        let mut words = Vec::with_capacity(order.len());
        for (&id, placed) in order {
            let text = self.dictionary.word(id).unwrap_or_default().into();
            let path =
                if selection.without_paths { Vec::new() } else { placed.path(&self.playfield) };
            words.push(Word {
                id,
                text,
                letters: placed.letters,
                points: placed.points()?,
                path: path.into(),
            });
        }
        Ok(Solution { score, words })
    }
}

/// Given words, all looked for in one pass over a board.
pub(super) struct Sought {
    words: Dictionary,
    placements: Placements,
}

impl Sought {
    /// Looks for `words`, which are in the playfield's normal form. Each has the steps of one.
    pub(super) fn on(
        playfield: &Playfield,
        rules: &Rules,
        mut words: Vec<&str>,
        limits: &Limits,
    ) -> Result<Sought> {
        words.sort_unstable();
        words.dedup();
        let max_steps = limits.max_steps.map(|steps| steps.saturating_mul(words.len() as u64));
        let words = Dictionary::from_sorted(words.into_iter().map(str::as_bytes));
        let mut placements = Placements::default();
        let budget = Limits { max_steps, ..limits.clone() }.budget(playfield.size().area());
        Reader { playfield, rules, min_len: 1, through: None, budget, placements: &mut placements }
            .run(&words)?;
        Ok(Sought { words, placements })
    }

    /// The best line of one of the words, and its points, if it has any.
    pub(super) fn get(
        &self,
        playfield: &Playfield,
        word: &str,
    ) -> Result<Option<(Vec<Cell>, u32)>> {
        let id = self.words.root().step(word).map(|prefix| prefix.first());
        let Some(placed) = id.and_then(|id| self.placements.get(&id)) else { return Ok(None) };
        Ok(Some((placed.path(playfield), placed.points()?)))
    }
}
