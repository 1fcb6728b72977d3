//! `prove`. Its manual page has the ordinary cases.

use crate::Shell;

const PROVE: &str = "gridlex prove -d words.txt --size 2x2";

/// Runs four shards, each of which must exit 0, into the checkpoints `1` to `4`.
fn sharded(options: &str) -> Shell {
    let shell = Shell::new();
    for shard in 1..=4 {
        shell.ok(&format!("{PROVE} {options} --shard {shard}/4 --checkpoint {shard}"));
    }
    shell
}

#[test]
fn merged_shards_print_and_exit_as_one_run_does() {
    for (options, status) in [("--at-least 2 --rules word-hunt", 0), ("--at-least 99", 1)] {
        let shell = sharded(options);
        let whole = shell.exits(status, &format!("{PROVE} {options}"));
        assert_eq!(shell.exits(status, "rm words.txt; gridlex prove --merge 4 2 3 1"), whole);
    }
}

#[test]
fn a_shard_that_never_ran_is_no_empty_shard() {
    let shell = sharded("--at-least 99");
    shell.refuses("gridlex prove --merge 1 2 4", "shard 3 of 4 is missing");
    shell.refuses("gridlex prove --merge 1 2 3 4 5", "the checkpoint 5");
    shell.refuses("gridlex prove --merge 1 2 3 4 words.txt", "not a proof's checkpoint");
    shell.refuses("mkfifo pipe; gridlex prove --merge pipe", "not a regular file");
    shell.refuses("gridlex prove --merge 1 2 3 4 --at-least 5", "cannot be used with");
}

#[test]
fn format_1_merges_with_its_dictionary() {
    let shell = Shell::new();
    let files = concat!("'", env!("CARGO_MANIFEST_DIR"), "'/tests/fixtures/proof-1-shard-[12].*");
    shell.refuses(&format!("gridlex prove --merge {files}"), "own dictionary");
    assert_eq!(
        shell.ok(&format!("gridlex prove -d common --merge {files}")),
        shell.ok("gridlex prove -d common --size 2x2 --at-least 12")
    );
}

#[test]
fn progress_is_kept_with_no_option() {
    let script = "HOME=$PWD gridlex prove -d common --size 3x4 --at-least 500 & \
                  until [ -s .cache/gridlex/proofs/* ]; do sleep 0.05; done; kill $!; wait $!";
    Shell::new().refuses(script, "goes on from its checkpoint");
}

#[test]
fn a_cache_that_is_full_or_unusable_does_not_stop_a_proof() {
    let shell = Shell::new();
    let prove = "gridlex prove -d words.txt --size 2x3 --at-least 3";
    for setting in ["ulimit -f 1; HOME=$PWD", "HOME=$PWD/words.txt"] {
        assert_eq!(shell.ok(&format!("{setting} {prove}")), shell.ok(prove));
    }
}

#[test]
fn a_mark_that_no_board_reaches_is_a_no() {
    assert_eq!(Shell::new().exits(1, "gridlex prove -d words.txt --size 2x2 --at-least 99"), "");
}

#[test]
fn a_signal_leaves_no_boards_and_a_checkpoint() {
    let script = "gridlex prove -d common --size 3x4 --at-least 500 --checkpoint progress & \
                  until [ -s progress ]; do sleep 0.05; done; kill -TERM $!; wait $!";
    Shell::new().refuses(script, "goes on from its checkpoint");
}

#[test]
fn a_full_disk_is_an_error_and_the_proof_goes_on_later() {
    let shell = Shell::new();
    let prove = "gridlex prove -d words.txt --size 2x3 --at-least 3";
    shell.refuses(&format!("ulimit -f 1; {prove} --checkpoint progress"), "checkpoint progress");
    assert_eq!(shell.ok(&format!("{prove} --checkpoint progress")), shell.ok(prove));
}
