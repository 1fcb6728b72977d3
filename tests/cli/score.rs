//! `score`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::Shell;

#[test]
fn threads_and_engines_give_the_same_lines_in_order() {
    let shell = Shell::new();
    shell.ok("gridlex generate -n 12000 --dice new --seed 1 > boards");
    let wanted = shell.ok("gridlex score -d common -j 1 --engine walk boards");
    assert!(
        wanted
            .lines()
            .map(|line| line.split('\t').next().unwrap())
            .eq(shell.ok("cat boards").lines())
    );
    for flags in ["-j 3 boards", "-j 2 --engine portable < boards", "--engine simd <(cat boards)"] {
        assert_eq!(shell.ok(&format!("gridlex score -d common {flags}")), wanted, "{flags}");
    }
}

#[test]
fn lines_are_echoed_as_given_however_they_end() {
    let shell = Shell::new();
    for text in ["CA/TS\nc a t x", "\u{feff}CA/TS\r\n\r\nc a t x\r\n", "CA/TS\rc a t x\r"] {
        shell.write("boards", text);
        assert_eq!(shell.ok("gridlex score -d words.txt boards"), "CA/TS\t3\t3\nc a t x\t2\t2\n");
    }
    assert_eq!(
        shell.ok("echo catx | iconv -t UTF-16 | gridlex score -d words.txt"),
        "catx\t2\t2\n"
    );
}

#[test]
fn a_bad_line_is_numbered_and_the_rest_are_scored() {
    let shell = Shell::new();
    // The first line's padding puts a CRLF across the end of the first read.
    shell.write(
        "boards",
        [b"     ", &b"catx\r\n".repeat(30_000)[..], b"cat\r\n\xff\r\ncats"].concat(),
    );
    let run = shell.run("gridlex score -d words.txt -j 2 boards");
    assert_eq!((run.status, run.stdout.lines().count()), (Some(2), 30_001));
    assert!(
        run.stderr.contains("boards: line 30001: 3 tiles")
            && run.stderr.contains("line 30002: this is not UTF-8"),
        "{}",
        run.stderr
    );
}

#[test]
fn it_answers_while_the_pipe_stays_open() {
    for threads in [1, 2] {
        let shell = Shell::new();
        let mut command = shell.command(&format!("exec gridlex score -d words.txt -j {threads}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (board, answer) in [("a\n", "a\t0\t0"), ("cats\n", "cats\t3\t3")] {
            child.stdin.as_mut().unwrap().write_all(board.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn an_endless_line_is_refused() {
    for command in ["score", "solve"] {
        Shell::new().refuses(&format!("gridlex {command} < /dev/zero"), "4096 by 4096");
    }
}

#[test]
fn the_environment_caps_the_instruction_set_of_every_engine() {
    let shell = Shell::new();
    for cpu in ["avx512", "avx2", "portable", ""] {
        for engine in ["simd", "sweep"] {
            let script = format!(
                "echo cats | GRIDLEX_CPU={cpu} gridlex score -d words.txt --engine {engine}"
            );
            assert_eq!(shell.ok(&script), "cats\t3\t3\n");
        }
    }
    let run = shell.run("echo cats | GRIDLEX_CPU=abacus gridlex score");
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert!(run.stderr.contains("GRIDLEX_CPU: \"abacus\" is not an instruction set"), "{run:?}");
}

#[test]
fn a_board_with_tabs_stays_in_one_column_and_reads_back() {
    let (shell, score) = (Shell::new(), "gridlex score -d words.txt");
    let lines = shell.ok(&format!(r"printf 'c\ta/t\ts\nC A/T S\r\n' | {score}"));
    assert_eq!(lines, "ca/ts\t3\t3\nC A/T S\t3\t3\n");
}

#[test]
fn a_tally_is_the_same_on_any_number_of_threads() {
    let shell = Shell::new();
    shell.write("boards.txt", "catx\ncats\n".repeat(20_000));
    for threads in [1, 3] {
        let tally =
            shell.ok(&format!("gridlex score --tally -d words.txt -j {threads} boards.txt"));
        assert_eq!(tally, "act\t40000\ncat\t40000\ncats\t20000\n");
    }
}
