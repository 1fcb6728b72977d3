//! Parsing the arguments, where `gridlex BOARD` is short for `gridlex solve BOARD`.
//!
//! A short word such as `play` is a 2x2 board too, but is far likelier meant as a command.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use gridlex::Board;

use super::Cli;
use super::commands::Command;

/// A longer run of letters is meant as a board, even if it makes no square.
const LONGEST_LIKELY_COMMAND: usize = 13;
/// The letters of a 3x3 board.
const FEWEST_LETTERS: usize = 9;
/// The edits that still leave a word like a command's name.
const MOST_SLIPS: usize = 2;

pub fn parse() -> Result<Cli, clap::Error> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let error = match Cli::try_parse_from(&arguments) {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    if !matches!(error.kind(), ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument) {
        return Err(error);
    }
    let Some(first) = arguments.get(1) else { return Err(error) };
    let first = first.to_string_lossy().into_owned();

    arguments.insert(1, "solve".into());
    let as_solve = Cli::try_parse_from(&arguments);
    let has_board = match &as_solve {
        Ok(Cli { command: Some(Command::Solve(args)) }) => {
            args.boards.first().is_some_and(|text| is_board(text, args.size.is_some()))
        }
        _ => !first.starts_with('-') && is_board(&first, false),
    };
    if has_board { as_solve } else { Err(error) }
}

/// Whether `text` was meant as a board, though it may be a faulty one.
fn is_board(text: &str, has_size: bool) -> bool {
    if !text.contains('/') && text.chars().count() < FEWEST_LETTERS {
        return text.contains('.') && Path::new(text).is_file();
    }
    let is_one_word = text.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    if !is_one_word || text.len() > LONGEST_LIKELY_COMMAND {
        return true;
    }
    !resembles_a_command(text) && (has_size || Board::parse(text, None).is_ok())
}

fn resembles_a_command(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let cli = Cli::command();
    let mut names = cli.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    names.any(|name| name.starts_with(&word) || strsim::osa_distance(name, &word) <= MOST_SLIPS)
}
