//! BOJ 9202 "Boggle": a word list, then 4x4 boards.

use super::input::Lines;
use super::sieve::{MAX_BOARDS, Sieve, pack};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::rules::Rules;
use crate::solver::{Selection, Solver};

pub(super) fn answer(lines: &mut Lines<'_>) -> Result<String> {
    let count = lines.count("words")?;
    let text = lines.words(count)?;
    let count = lines.count("boards")?;
    let first = (0..count.min(MAX_BOARDS)).map(|_| lines.board(4)).collect::<Result<Vec<_>>>()?;

    let mut words = if count <= MAX_BOARDS {
        Sieve::new(&first).sift(text)
    } else {
        text.split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty())
            .filter_map(pack)
            .collect()
    };
    words.sort_unstable_by_key(|&word| u128::from_be_bytes(word));
    words.dedup();
    let words = words.iter().flat_map(|word| word.split(|&byte| byte == 0).next());
    let mut solver = Solver::new(&Dictionary::from_sorted(words), Rules::plain());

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
