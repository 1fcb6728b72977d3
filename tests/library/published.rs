//! Figures that others have published, so that the engines and the naive solver cannot all be wrong
//! in the same way.

use gridlex::{Dictionary, Rules};

use crate::engines::every_solver;

/// Every string of distinct letters from `letters`, after `prefix`, up to the `longest`.
fn arrangements(prefix: &str, letters: &str, longest: usize, words: &mut Vec<String>) {
    for letter in letters.chars().filter(|_| prefix.len() < longest) {
        let word = format!("{prefix}{letter}");
        arrangements(&word, &letters.replace(letter, ""), longest, words);
        words.push(word);
    }
}

/// OEIS A236690 counts the strings that a Boggle board of distinct letters can spell.
#[test]
fn a_board_of_distinct_letters_spells_the_published_number_of_strings() {
    let mut words = Vec::new();
    arrangements("", "abcdefghi", 9, &mut words);
    for mut solver in every_solver(&Dictionary::from_words(words).unwrap(), &Rules::plain()) {
        for (board, strings) in [("a", 1), ("ab/cd", 64), ("abc/def/ghi", 10_305)] {
            let score = solver.score(&board.parse().unwrap()).unwrap();
            assert_eq!(score.count(), strings, "{solver:?}");
        }
    }
}

/// A 4x4 board is known to have 408 paths of three tiles and 1,764 of four, which gives a score that
/// needs no outside word list.
#[test]
fn the_short_paths_of_a_full_board_score_as_published() {
    let mut words = Vec::new();
    arrangements("", "abcdefghijklmnop", 4, &mut words);
    for mut solver in every_solver(&Dictionary::from_words(words).unwrap(), &Rules::word_hunt()) {
        let score = solver.score(&"abcd/efgh/ijkl/mnop".parse().unwrap()).unwrap();
        assert_eq!(
            (score.count(), score.points()),
            (408 + 1764, 408 * 100 + 1764 * 400),
            "{solver:?}"
        );
    }
}
