//! Either, start and end tiles, in every engine and in the tracer.

use gridlex::{Cell, Dictionary, Rules, Selection, Solver, Tracer};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::engines::{check, games, places, rules_of, solved, words};
use crate::naive::{Game, Lines};
use crate::seeded;

const LETTERS: &[&str] = &["a", "b", "c", "a", "b", "q", "u", "é"];
/// Some choices start or end alike, so that one tile can fit a word in several ways.
const TILES: &[&str] = &[
    "a", "b", "c", "a", "b", "ab", "", "a/b", "a/ab/aba", "b/ab", "q/u/é", "z/c", "a-", "ab-",
    "-a", "-bc", "q-",
];
const WITH_BLANKS: &[&str] = &["a", "b", "c", "?", "", "a/b", "a/aa", "c/bé", "b-", "-a", "-ab"];
const MARKED: &[&str] = &["a", "x", "x\u{301}"];
const MARKED_TILES: &[&str] = &["a", "x", "?", "x/x\u{301}", "a/ax", "x-", "-x\u{301}", "-x"];
const MOSTLY_A: &[&str] = &["a", "a", "a", "b", "", "?", "a/aa", "a/b", "a-", "-a"];

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn small_boards(words in words(LETTERS, 7), games in vec(games(TILES, 1..=6), 1..4), min_len in 0..4usize) {
        check(&words, &games, min_len, &[1, 2, 3, 4, 5]);
    }

    #[test]
    fn among_blanks(words in words(LETTERS, 7), games in vec(games(WITH_BLANKS, 1..=4), 1..3)) {
        check(&words, &games, 2, &[1, 2, 3, 4, 5]);
    }

    #[test]
    fn combining_marks(words in words(MARKED, 5), game in games(MARKED_TILES, 1..=4)) {
        check(&words, &[game], 1, &[1, 2, 3]);
    }

    #[test]
    fn words_through_a_cell(words in words(LETTERS, 6), game in games(TILES, 1..=4), at in any::<Index>()) {
        let place = *at.get(&game.places().collect::<Vec<_>>());
        let mut solver = Solver::new(&Dictionary::from_words(&words).unwrap(), rules_of(&game));
        let selection = Selection::new().through(Cell::new(place.0, place.1));
        let solution = solver.select(&game.text().parse().unwrap(), selection).unwrap();
        let found: Vec<_> = solution.words().iter().map(|word| word.text()).collect();
        assert_eq!(found, game.solve(&words, 1, Some(place)));
        for word in solution.words() {
            let path = places(word.path());
            assert!(path.contains(&place) && game.spells(&path, word.text()), "{word:?}");
        }
    }

    /// Two letters and long words make the tracer run long enough to use all of its pruning.
    #[test]
    fn the_tracer(words in words(&["a", "a", "a", "b"], 12), game in games(MOSTLY_A, 2..=3)) {
        let mut tracer = Tracer::new(&game.text().parse().unwrap(), &rules_of(&game));
        for word in words.iter().filter(|word| !game.reuse || word.len() < 8).take(20) {
            let path = tracer.trace(word).unwrap();
            assert_eq!(path.is_some(), game.has(word, None), "{word}");
            assert!(path.is_none_or(|path| game.spells(&places(&path), word)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn large_boards(words in words(LETTERS, 9), game in games(TILES, 28..=40)) {
        check(&words, &[game], 2, &[1, 2, 3, 4, 5]);
    }

    /// These paths outrun the frontier's window.
    #[test]
    fn long_paths_on_long_boards(
        words in words(&["a", "b"], 16),
        rows in vec(vec(select(&["a", "b", "a", "b", "a/b", "a/b", "b/ab", "-a", "b-"][..]).prop_map(String::from), 2), 9..16),
    ) {
        check(&words, &[Game { rows, diagonals: true, reuse: false, lines: Lines::Bent }], 1, &[1, 2, 3]);
    }
}

#[test]
fn each_tile_does_what_its_name_says() {
    for (words, board, wanted) in [
        ("bat bet beat", "b[a/e]/tx", "bat bet"),
        ("red ore re", "[re-]d/ox", "red re"),
        ("sing ings ing", "s[-ing]/xx", "sing ing"),
        ("star sar tar", "[s/st]a/rx", "star sar"),
    ] {
        assert_eq!(solved(words, board, &Rules::plain()).1.join(" "), wanted, "{board}");
    }
}
