//! BOJ 9202 "Boggle": a word list, then 4x4 boards.

use super::input::Lines;
use super::sieve::{CELLS, MAX_BOARDS, Sieve};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::rules::Rules;
use crate::solver::{Selection, Solver};

pub(super) fn answer(lines: &mut Lines<'_>) -> Result<String> {
    let count = lines.count("words")?;
    let text = lines.words(count)?;
    let count = lines.count("boards")?;
    let first = (0..count.min(MAX_BOARDS)).map(|_| lines.board(4)).collect::<Result<Vec<_>>>()?;

    let mut words = Vec::new();
    let mut keep =
        |word: &[u8]| words.extend(word.iter().map(u8::to_ascii_lowercase).chain([b' ']));
    if count <= MAX_BOARDS {
        Sieve::new(&first).sift(text, keep);
    } else {
        text.split(u8::is_ascii_whitespace).filter(|word| word.len() <= CELLS).for_each(&mut keep);
    }
    let words = words.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
    let mut solver = Solver::new(&Dictionary::from_normal(words.collect()), Rules::plain());

    let mut output = String::new();
    let mut first = first.into_iter();
    for _ in 0..count {
        let board = first.next().map_or_else(|| lines.board(4), Ok)?;
        let solution = solver.select(&board, Selection::new().top(1))?;
        let longest = solution.words().first().map_or("-", |word| word.text()).to_ascii_uppercase();
        output +=
            &format!("{} {longest} {}\n", solution.score().points(), solution.score().count());
    }
    Ok(output)
}
