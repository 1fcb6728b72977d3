//! The options that choose a game's rules.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridlex::{Cpu, Dictionary, Neighbors, Rules, Solver};

use crate::cli::input;

const MOST_FILE_BYTES: u64 = 1 << 20;

/// Takes a preset's name, or a file that exists or ends in `.toml`.
#[derive(Clone)]
struct PresetOrFile;

impl TypedValueParser for PresetOrFile {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        let path = Path::new(value);
        if path.exists() || path.extension().is_some_and(|extension| extension == "toml") {
            return Ok(path.into());
        }
        PossibleValuesParser::new(presets()).parse_ref(command, arg, value).map(PathBuf::from)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(presets()))
    }
}

/// The presets, each with its description.
pub fn presets() -> impl Iterator<Item = PossibleValue> {
    Rules::presets().map(|(name, file)| {
        let comment = file.lines().next().unwrap_or_default();
        PossibleValue::new(name).help(comment.trim_matches(['#', ' ', '.']))
    })
}

#[derive(Clone, Copy, ValueEnum)]
enum NeighborCount {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// A preset or a .toml file of rules, which the options below override
    #[arg(long, value_parser = PresetOrFile, default_value = "boggle")]
    rules: PathBuf,
    /// The fewest letters in a word
    #[arg(long, value_name = "N")]
    min_len: Option<usize>,
    /// Points for words of 1, 2, 3... letters, such as 0,0,1,1,2; the last repeats
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    points: Vec<u32>,
    /// Move to 4 neighbours, or to 8 with the diagonals, as the presets do
    #[arg(long, value_enum, value_name = "N", alias = "neighbours")]
    neighbors: Option<NeighborCount>,
    /// Keep each word to one direction, as in a word search
    #[arg(long)]
    straight: bool,
    /// As --straight, but only rightwards, downwards and the two rightward diagonals
    #[arg(long)]
    forwards: bool,
    /// Let a word use a tile again, though never twice in a row
    #[arg(long)]
    reuse: bool,
    /// Read a lone `q` tile as `q`, not `qu`
    #[arg(long)]
    plain_q: bool,
    /// Give up on a board after this much work [default: grows with the board]
    #[arg(long, value_name = "N")]
    pub max_steps: Option<u64>,
}

impl RulesArgs {
    pub fn rules(&self) -> Result<Rules> {
        let mut rules = match self.rules.to_str().map(str::parse) {
            Some(Ok(preset)) => preset,
            _ => read(&self.rules)?,
        };
        if let Some(letters) = self.min_len {
            rules = rules.min_len(letters);
        }
        if !self.points.is_empty() {
            rules = rules.points(&self.points)?;
        }
        if self.plain_q {
            rules = rules.plain_q(true);
        }
        if let Some(count) = self.neighbors {
            rules = rules.neighbors(match count {
                NeighborCount::Four => Neighbors::Four,
                NeighborCount::Eight => Neighbors::Eight,
            });
        }
        if self.reuse {
            rules = rules.reuse(true);
        }
        if self.straight {
            rules = rules.straight(true);
        }
        if self.forwards {
            rules = rules.forwards(true);
        }
        Ok(rules)
    }

    pub fn solver(&self, dictionary: &Dictionary) -> Result<Solver> {
        let cpu = Cpu::from_env()?;
        let mut solver = Solver::new(dictionary, self.rules()?).cpu(cpu);
        if let Some(steps) = self.max_steps {
            solver = solver.max_steps(steps);
        }
        Ok(solver)
    }
}

fn read(path: &Path) -> Result<Rules> {
    let name = || input::name(path);
    let mut file = input::open_text(path, "rules")?.take(MOST_FILE_BYTES);
    let mut text = String::new();
    file.read_to_string(&mut text).with_context(name)?;
    ensure!(file.limit() > 0, "{}: a rule file is past the limit of 1 MiB", name());
    Rules::from_toml(&text).with_context(name)
}
