//! The limit on the work that one board may cost, and the flag that cuts it short.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, ErrorKind, Result};

/// The default steps for tracing one word, which take a few seconds.
const STEPS_FOR_A_WORD: u64 = 1_000_000_000;
/// What each cell adds to the default.
const STEPS_FOR_A_CELL: u64 = 20_000;

/// What each word of the dictionary adds if there are blanks, with which any word may need tracing.
const STEPS_WITH_BLANKS: u64 = 4_000;

/// A larger dictionary adds no more, or a small index of countless words could run for hours.
const MOST_WORDS_ALLOWED_FOR: usize = 5_000_000;

/// A search has used up its steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exhausted;

/// The outcome of work that may use up its steps.
pub(super) type Budgeted<T> = std::result::Result<T, Exhausted>;

/// The steps between two looks at the flag: a few milliseconds.
const STEPS_BETWEEN_LOOKS: u64 = 1 << 18;

/// The user's bounds on a search.
#[derive(Clone, Debug, Default)]
pub(super) struct Limits {
    pub(super) max_steps: Option<u64>,
    /// Once it is set, every budget runs out.
    pub(super) stop: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// The user's steps, or the default for a board of this many cells.
    #[inline]
    pub(super) fn budget(&self, cells: usize) -> Budget {
        let steps = self.max_steps.unwrap_or(STEPS_FOR_A_WORD + STEPS_FOR_A_CELL * cells as u64);
        Budget { per_word: self.max_steps.unwrap_or(STEPS_FOR_A_WORD), ..self.exactly(steps) }
    }

    #[inline]
    pub(super) fn exactly(&self, steps: u64) -> Budget {
        Budget { ready: 0, reserve: steps, per_word: steps, stop: self.stop.clone() }
    }

    /// Gives an error if the flag is set.
    #[inline]
    pub(super) fn check_stop(&self) -> Result<()> {
        if is_set(&self.stop) {
            return Err(Error::new(ErrorKind::Cancelled, "the search was cancelled"));
        }
        Ok(())
    }

    /// A stopped search runs out of steps. This reports it as cancelled, if the flag is set.
    #[cold]
    pub(super) fn blame(&self, error: Error) -> Error {
        self.check_stop().err().unwrap_or(error)
    }
}

#[inline]
fn is_set(flag: &Option<Arc<AtomicBool>>) -> bool {
    flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
}

/// The steps left to a search. A step is about one look at one tile.
#[derive(Debug)]
pub(super) struct Budget {
    /// The steps that can be spent before the next look at the flag, and then the rest.
    ready: u64,
    reserve: u64,
    /// The most that tracing a single word may take.
    pub(super) per_word: u64,
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// Raises the default for a board with blanks and a dictionary of this many words.
    pub(super) fn allow_for_blanks(&mut self, words: usize) {
        self.reserve += STEPS_WITH_BLANKS * words.min(MOST_WORDS_ALLOWED_FOR) as u64;
    }

    #[inline]
    pub(super) fn left(&self) -> u64 {
        self.ready + self.reserve
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Budgeted<()> {
        match self.ready.checked_sub(steps as u64) {
            Some(ready) => self.ready = ready,
            None => self.spend_reserve(steps as u64)?,
        }
        Ok(())
    }

    #[cold]
    fn spend_reserve(&mut self, steps: u64) -> Budgeted<()> {
        let left = self.left().checked_sub(steps).filter(|_| !is_set(&self.stop));
        let left = left.ok_or(Exhausted)?;
        self.ready = left.min(STEPS_BETWEEN_LOOKS);
        self.reserve = left - self.ready;
        Ok(())
    }

    /// Runs `search` on at most `steps` of this budget, and charges what it spends.
    pub(super) fn lend<T>(&mut self, steps: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let withheld = self.left().saturating_sub(steps);
        self.ready = self.ready.min(steps);
        self.reserve = self.reserve.min(steps - self.ready);
        let outcome = search(self);
        self.reserve += withheld;
        outcome
    }
}

impl From<Exhausted> for Error {
    fn from(_: Exhausted) -> Error {
        Error::new(
            ErrorKind::StepLimit,
            "the search reached its step limit before it had an answer",
        )
    }
}
