//! `referee`. Its manual page has the ordinary case.

use crate::Shell;

#[test]
fn an_encoding_is_named_or_marked_and_ties_share_a_place() {
    let shell = Shell::new();
    shell.write("ann.txt", b"FU\xdf\r\nat\r\n");
    shell.ok("echo '1) Cat.' | iconv -t UTF-16 > bob.txt; : > cy.txt");
    let round = "gridlex referee -d words.txt fuß/cat cy.txt ann.txt bob.txt";
    shell.refuses(round, "--encoding");
    let table = shell.ok(&format!("{round} --encoding latin1 | tail -3"));
    let wanted = "1. ann  1 point from 1 word\n1. bob  1 point from 1 word\n";
    assert_eq!(table, format!("{wanted}3. cy   0 points from 0 words\n"));
}

#[test]
fn a_list_cannot_steer_the_terminal() {
    let shell = Shell::new();
    shell.write("a\u{1b}[2J.txt", "ca\u{1b}[2Jt cat");
    let table = shell.ok("CLICOLOR_FORCE=1 gridlex referee ca/ts a*.txt");
    assert!(!table.to_lowercase().contains("\u{1b}[2j"), "{table}");
    assert!(table.contains("ca\\u{1b}[2jt"), "{table}");
}

#[test]
fn a_round_that_cannot_be_scored_prints_nothing() {
    let shell = Shell::new();
    shell.refuses("gridlex referee ca/ts words.txt bob.txt", "cannot open bob.txt");
    shell.refuses("gridlex referee 'c:tl a/t s' /dev/null", "ruzzle");
    shell.refuses("gridlex referee ca/ts /dev/zero", "binary");
}

#[test]
fn no_two_players_share_a_name() {
    let shell = Shell::new();
    shell.ok("mkdir red blue; touch {red,blue}/list.txt ann.txt bob.txt");
    let lists = "red/list.txt blue/list.txt ann.txt bob.txt bob.txt";
    let names =
        shell.ok(&format!("gridlex referee --format json ca/ts {lists} | cut -d '\"' -f 4"));
    assert_eq!(names, "red/list.txt\nblue/list.txt\nann\nbob.txt\nbob.txt (2)\n");
}
