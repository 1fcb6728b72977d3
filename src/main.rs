//! The `gridlex` command. This file settles the exit status, and nothing else.

mod cli;

use std::io;
use std::process::ExitCode;

use cli::Outcome;

fn main() -> ExitCode {
    let outcome = cli::run().unwrap_or_else(|error| {
        // Every other failure comes with context, so a bare one is a failed write of results.
        let bare = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
        match bare.map(io::Error::kind) {
            Some(io::ErrorKind::BrokenPipe) => return Outcome::Done,
            Some(_) => cli::complain(&error.context("cannot write to stdout")),
            None => cli::complain(&error),
        }
        Outcome::Failed
    });
    ExitCode::from(match outcome {
        Outcome::Done => 0,
        Outcome::No => 1,
        Outcome::Failed => 2,
    })
}
