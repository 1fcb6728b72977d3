//! Searching for the best board.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::anneal::{FRESH, REHEAT, anneal, merit};
use super::draft::Draft;
use super::random::Random;
use super::supply::Supply;
use crate::board::{Board, Size};
use crate::error::{Error, Result};
use crate::solver::{Score, Solver};

/// The longest wait between two calls of the watcher.
const TICK: Duration = Duration::from_millis(50);

/// A board within this merit of the best, about 5%, is reheated until it fails so many times.
const NEAR: f64 = 0.05;
const REHEATS: usize = 12;

/// What an [`Optimizer`] makes as large as it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The board's points.
    #[default]
    Score,
    /// The number of words.
    Words,
}

impl Goal {
    /// The figure in `score` that this goal looks at.
    pub fn value(self, score: Score) -> u64 {
        match self {
            Goal::Score => score.points(),
            Goal::Words => score.count() as u64,
        }
    }
}

/// Searches for the best board by simulated annealing. All it knows of a language is the
/// dictionary's own letter frequencies.
///
/// ```
/// use gridlex::{Dictionary, Optimizer, Rules, Solver};
///
/// let solver = Solver::new(&Dictionary::common(), Rules::boggle());
/// let (_board, score) = Optimizer::new(&solver, 1).size("3x3".parse()?).target(100).run()?;
/// assert!(score.points() >= 100);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Optimizer {
    solver: Solver,
    seed: u64,
    size: Size,
    goal: Goal,
    time: Duration,
    target: Option<u64>,
    threads: Option<NonZeroUsize>,
}

type Candidate = (Board, Score);

impl Optimizer {
    /// A ten-second search, on all cores, for the highest-scoring 4x4 board under the dictionary
    /// and rules of `solver`.
    pub fn new(solver: &Solver, seed: u64) -> Optimizer {
        let (solver, size, time) = (solver.clone(), Size::square(4), Duration::from_secs(10));
        Optimizer { solver, seed, size, goal: Goal::Score, time, target: None, threads: None }
    }

    /// Sets the size.
    pub fn size(self, size: Size) -> Optimizer {
        Optimizer { size, ..self }
    }

    /// Sets what to maximize.
    pub fn maximize(self, goal: Goal) -> Optimizer {
        Optimizer { goal, ..self }
    }

    /// Stops after this long.
    pub fn time(self, time: Duration) -> Optimizer {
        Optimizer { time, ..self }
    }

    /// Stops as soon as a board's score, or word count, is this high.
    pub fn target(self, target: u64) -> Optimizer {
        Optimizer { target: Some(target), ..self }
    }

    /// Sets the number of threads. With one thread, a seed always tries the same boards in order.
    pub fn threads(self, threads: NonZeroUsize) -> Optimizer {
        Optimizer { threads: Some(threads), ..self }
    }

    /// Searches until the target or the time, and returns the best board found.
    ///
    /// # Errors
    ///
    /// If a board reaches the solver's step limit, or a thread cannot be started.
    pub fn run(&self) -> Result<(Board, Score)> {
        self.run_watched(|_, _| ControlFlow::Continue(()))
    }

    /// As [`run`](Optimizer::run), and shows `watch` the best board so far, at each improvement and
    /// several times a second. It can end the search early.
    ///
    /// # Errors
    ///
    /// As for [`run`](Optimizer::run).
    pub fn run_watched(
        &self,
        watch: impl FnMut(&Board, Score) -> ControlFlow<()>,
    ) -> Result<(Board, Score)> {
        let started = Instant::now();
        let supply = &Supply::of_letters(self.solver.dictionary(), self.solver.rules(), &[]);
        let threads =
            self.threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let stop = &AtomicBool::new(false);
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            // However this closure ends, even by a panic in `watch`, the threads must be let go.
            let _stop_on_exit = StopOnDrop(stop);
            for thread in 0..threads as u64 {
                let sender = sender.clone();
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.search(supply, thread, stop, &sender))?;
            }
            drop(sender);
            self.gather(&receiver, started, watch)
        })
    }

    fn gather(
        &self,
        candidates: &mpsc::Receiver<Result<Candidate>>,
        started: Instant,
        mut watch: impl FnMut(&Board, Score) -> ControlFlow<()>,
    ) -> Result<Candidate> {
        let value = |(_, score): &Candidate| self.goal.value(*score);
        let mut best =
            candidates.recv().map_err(|_| Error::invalid("the search ended with no board"))??;
        loop {
            let left = self.time.saturating_sub(started.elapsed());
            let reached = self.target.is_some_and(|target| value(&best) >= target);
            if watch(&best.0, best.1).is_break() || reached || left.is_zero() {
                return Ok(best);
            }
            match candidates.recv_timeout(left.min(TICK)) {
                Ok(candidate) => best = std::cmp::max_by_key(candidate?, best, value),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(best),
            }
        }
    }

    /// One thread's work: it sends each board that is its best yet.
    fn search(
        &self,
        supply: &Supply,
        thread: u64,
        stop: &AtomicBool,
        sender: &Sender<Result<Candidate>>,
    ) {
        let (mut solver, mut random) = (self.solver.clone(), Random::new(self.seed, thread));
        let (mut board, mut best) = (Board::default(), None);
        let mut weigh = |draft: &Draft<'_>| {
            draft.write_to(&mut board);
            let outcome = solver.score(&board);
            let value = outcome.as_ref().ok().map(|&score| self.goal.value(score));
            if value.is_none() || value > best {
                best = value;
                // The receiver is gone only once `stop` is set.
                let _ = sender.send(outcome.map(|score| (board.clone(), score)));
            }
            match value {
                Some(value) if !stop.load(Ordering::Relaxed) => ControlFlow::Continue(merit(value)),
                _ => ControlFlow::Break(()),
            }
        };
        let _ = explore(supply, self.size, &mut random, &mut weigh);
    }
}

/// Anneals one fresh board after another, until `weigh` says stop.
///
/// A run that comes near the best has often found a good core in the wrong place, so it is shifted
/// and reheated for as long as that helps. That finds the best known 5x5 three times as often.
fn explore(
    supply: &Supply,
    size: Size,
    random: &mut Random,
    mut weigh: impl FnMut(&Draft<'_>) -> ControlFlow<(), f64>,
) -> ControlFlow<()> {
    let mut record = f64::MIN;
    loop {
        let mut draft = Draft::roll(supply, size, &[], random);
        let mut reached = anneal(&mut draft, FRESH, random, &mut weigh)?;
        let mut failures = 0;
        while failures < REHEATS && reached >= record - NEAR {
            let mut trial = draft.clone();
            if random.below(10) < 7 {
                trial.shift(random);
            }
            let merit = anneal(&mut trial, REHEAT, random, &mut weigh)?;
            failures += 1;
            if merit > reached {
                (draft, reached, failures) = (trial, merit, 0);
            }
        }
        record = record.max(reached);
    }
}

struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
