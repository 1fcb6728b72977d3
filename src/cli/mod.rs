//! The command line: one file for each command, and the options and drawing that they share.

mod build;
mod completions;
mod find;
mod generate;
mod info;
mod judge;
mod optimize;
mod score;
mod solve;
mod words;

mod chunks;
mod draw;
mod input;
mod json;
mod options;
mod ordered;
mod page;
mod signals;
mod terminal;

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

pub use terminal::complain;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    /// A question was answered no, or a goal was not reached.
    No,
    /// Something failed, and stderr already says what.
    Failed,
}

impl Outcome {
    fn yes_if(yes: bool) -> Outcome {
        if yes { Outcome::Done } else { Outcome::No }
    }
}

/// Solve word grids such as Boggle and Word Hunt, and search word lists.
#[derive(Parser)]
#[command(
    name = "gridlex",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  gridlex solve cats/doge/bird/fish       Solve a board with the built-in dictionary
  gridlex build words.txt -o words.fst    Index your own word list
  gridlex < judge.in                      Answer BOJ 9202; short for `gridlex judge`

Exit status: 0 done, 1 the answer is no or the goal was not reached, 2 an error."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Score(score::Args),
    Find(find::Args),
    Judge(judge::Args),
    Build(build::Args),
    Words(words::Args),
    Info(info::Args),
    Generate(generate::Args),
    Optimize(optimize::Args),
    Completions(completions::Args),
}

pub fn run() -> Result<Outcome> {
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(error) => return terminal::show_usage(&error),
    };
    match command {
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Score(args)) => score::run(&args),
        Some(Command::Find(args)) => find::run(&args),
        Some(Command::Judge(args)) => judge::run(&args),
        Some(Command::Build(args)) => build::run(&args),
        Some(Command::Words(args)) => words::run(&args),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Optimize(args)) => optimize::run(&args),
        Some(Command::Completions(args)) => completions::run(&args, Cli::command()),
        None if io::stdin().is_terminal() => {
            Ok(Cli::command().print_help().map(|()| Outcome::Done)?)
        }
        None => judge::run(&judge::Args::default()),
    }
}
