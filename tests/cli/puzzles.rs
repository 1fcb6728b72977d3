//! `generate` and `optimize`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::Shell;

#[test]
fn a_reported_seed_repeats_the_boards_on_any_number_of_threads() {
    let (shell, generate) =
        (Shell::new(), "gridlex generate -d common -n 12 --min-words 150 --containing quiz");
    let first = shell.run(&format!("{generate} -j 1"));
    assert_eq!(first.stdout.lines().count(), 12);
    assert_eq!(shell.ok(&format!("{generate} -j 3 --{}", first.stderr.trim())), first.stdout);
}

#[test]
fn generated_boards_pipe_into_solve_one_by_one() {
    let summaries = Shell::new()
        .ok("gridlex generate -n 3 --seed 1 --size 2x5 | gridlex solve --format summary");
    assert_eq!(summaries.lines().count(), 3);
}

#[test]
fn a_goal_not_reached_exits_1() {
    let shell = Shell::new();
    let run = shell.run("gridlex generate -d words.txt --size 2x2 --min-words 5 --seed 1");
    assert!(run.status == Some(1) && run.stderr.contains("the nearest had 3"), "{run:?}");
    let line = shell.exits(1, "gridlex optimize -d words.txt --size 2x2 --target 1000 --time 0.1");
    assert_eq!(
        shell.ok(&format!("cut -f 1 <<< '{}' | gridlex score -d words.txt", line.trim())),
        line
    );
}

#[test]
fn optimize_prints_its_best_on_ctrl_c() {
    let shell = Shell::new();
    let mut command = shell.command("exec gridlex optimize -d common --time 1000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The seed is reported once the signal would be caught.
    assert!(
        BufReader::new(child.stderr.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap()
            .starts_with("seed")
    );
    shell.ok(&format!("kill -INT {}", child.id()));
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stdout.split(|&byte| byte == b'\t').count() == 3,
        "{output:?}"
    );
}
