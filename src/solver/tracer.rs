//! Tracing given words, with no dictionary.

use super::budget::Budget;
use super::grid::Grid;
use super::trace::{Scratch, Trace};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::letters::{self, Accents};
use crate::rules::Rules;

/// Finds the path of a given word on one board. It needs no dictionary, and ignores the rules'
/// shortest length.
///
/// ```
/// use gridlex::{Rules, Tracer};
///
/// let mut tracer = Tracer::new(&"ca/ts".parse()?, &Rules::boggle());
/// assert_eq!(tracer.trace("Cast")?.unwrap()[2].to_string(), "B2");
/// assert_eq!(tracer.trace("tact")?, None);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Tracer {
    grid: Grid,
    scratch: Scratch,
    max_steps: Option<u64>,
}

impl Tracer {
    /// A tracer for `board` under `rules`.
    pub fn new(board: &Board, rules: &Rules) -> Tracer {
        let (mut grid, mut scratch) = (Grid::default(), Scratch::default());
        grid.load(board, rules, Accents::Keep);
        scratch.reset(&grid);
        Tracer { grid, scratch, max_steps: None }
    }

    /// Limits the work on each word, as [`Solver::max_steps`](crate::Solver::max_steps) does.
    #[must_use]
    pub fn max_steps(self, steps: u64) -> Tracer {
        Tracer { max_steps: Some(steps), ..self }
    }

    /// The cells that spell `word`, in any case, or `None` if it cannot be traced.
    ///
    /// # Errors
    ///
    /// If `word` is not 1 to 256 letters, or the search reaches its step limit.
    pub fn trace(&mut self, word: &str) -> Result<Option<Vec<Cell>>> {
        let word = letters::word(word, Accents::Keep)?;
        let mut budget = Budget::new(self.max_steps, self.grid.cells);
        let anchor = Trace::new(&self.grid, &word, &mut self.scratch).anywhere(&mut budget)?;
        Ok(anchor.map(|_| self.scratch.path(&self.grid)))
    }
}

impl std::fmt::Debug for Tracer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tracer").finish_non_exhaustive()
    }
}
