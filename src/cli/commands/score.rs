use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use gridlex::{Batch, Batches, Board, NormalForm, Size, Solver, Tally};

use crate::cli::options::{DictionaryArgs, EngineName, RulesArgs, ThreadArgs};
use crate::cli::output::{score_line, terminal};
use crate::cli::{Outcome, complain, input, ordered};

/// A batch this large means that many boards are coming.
const MANY_BYTES: usize = 8 << 10;

/// Score boards by the million: one a line in, BOARD<TAB>SCORE<TAB>COUNT out
///
/// The output keeps the input's order, and comes as soon as the input pauses. A bad line is reported
/// with its number, the rest are still scored, and the exit status is 2.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo perslatgsineters | gridlex score
  gridlex generate -n 1000000 --dice new | gridlex score | sort -k2,2nr | head
  gridlex generate -n 1000000 --dice new | gridlex score --tally | head")]
pub struct Args {
    /// The boards, one a line [default: stdin]
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    #[command(flatten)]
    dictionary: DictionaryArgs,
    /// Fold each run of tiles to this many rows and columns
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// Print WORD<TAB>BOARDS instead: on how many of the boards each word is, the most first
    #[arg(long)]
    tally: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    /// The search to use; results never differ
    #[arg(long, value_enum, default_value = "auto")]
    engine: EngineName,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let solver = args.rules.solver(&args.dictionary.open()?)?.engine(args.engine.into());
    let batches = Batches::new(input::open_text(&args.file, "boards, one a line")?);
    let form = solver.dictionary().normal_form();
    let tallies = args.tally.then(Arc::<Tallies>::default);
    let mut scorer =
        Scorer { solver, size: args.size, form, board: Board::default(), tallies: tallies.clone() };
    let name = input::name(&args.file);
    let mut out = std::io::stdout().lock();
    let mut outcome = Outcome::Done;
    let work = move |batch: gridlex::Result<Batch>| batch.map(|batch| scorer.batch(&batch));
    ordered::run(args.threads.count(), batches, work, |scored| {
        let scored = scored.with_context(|| name.clone())?;
        out.write_all(&scored.text)?;
        for error in scored.errors {
            complain(&error.context(name.clone()));
            outcome = Outcome::Failed;
        }
        Ok(out.flush()?)
    })?;
    if let Some(tallies) = tallies
        && let Some(mut total) = tallies.take()
    {
        std::iter::from_fn(|| tallies.take()).try_for_each(|tally| total.merge(&tally))?;
        let mut out = terminal::stdout();
        for (word, boards) in total.words() {
            writeln!(out, "{word}\t{boards}")?;
        }
        out.flush()?;
    }
    Ok(outcome)
}

/// What one batch gives.
struct Scored {
    text: Vec<u8>,
    errors: Vec<anyhow::Error>,
}

#[derive(Clone)]
struct Scorer {
    solver: Solver,
    size: Option<Size>,
    form: NormalForm,
    board: Board,
    /// With these, boards are tallied and not scored.
    tallies: Option<Arc<Tallies>>,
}

/// The tallies that no thread is adding to. There comes to be one for each thread.
#[derive(Default)]
struct Tallies(Mutex<Vec<Tally>>);

impl Tallies {
    fn take(&self) -> Option<Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).pop()
    }

    fn put_back(&self, tally: Tally) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(tally);
    }
}

impl Scorer {
    fn batch(&mut self, batch: &Batch) -> Scored {
        let bytes = batch.as_bytes().len();
        if bytes >= MANY_BYTES {
            self.solver.expect_many();
        }
        // A 4x4 board's line grows by under three quarters when it gains its score and count.
        let mut text = Vec::with_capacity(bytes + bytes * 3 / 4);
        let mut errors = Vec::new();
        // One look at the whole batch spares nearly all input a look at each line.
        let is_plain = terminal::is_plain_ascii(batch.as_bytes(), b'\n');
        let new_tally = || Tally::new(self.solver.dictionary());
        let mut tally =
            self.tallies.as_ref().map(|tallies| tallies.take().unwrap_or_else(new_tally));
        for (line, number) in batch.lines() {
            if line.trim_ascii_start().is_empty() {
                continue;
            }
            let done = self.read(line).and_then(|()| match &mut tally {
                Some(tally) => Ok(self.solver.tally(&self.board, tally)?),
                None => {
                    let score = self.solver.score(&self.board)?;
                    // A space in a tab's place could make it another board.
                    if !is_plain && str::from_utf8(line).is_ok_and(terminal::has_control) {
                        score_line::push(&mut text, self.board.to_string().as_bytes(), score);
                    } else {
                        score_line::push(&mut text, line, score);
                    }
                    Ok(())
                }
            });
            if let Err(error) = done {
                errors.push(error.context(format!("line {number}")));
            }
        }
        if let Some((tallies, tally)) = self.tallies.as_ref().zip(tally) {
            tallies.put_back(tally);
        }
        Scored { text, errors }
    }

    fn read(&mut self, line: &[u8]) -> Result<()> {
        let line = input::boards::text(line)?;
        Ok(self.board.parse_into_with(line, self.size, self.form)?)
    }
}
