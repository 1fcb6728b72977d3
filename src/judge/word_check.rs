//! The word-check problem: words, then a 5x5 board. No tile is reused.

use super::input::Lines;
use crate::error::Result;
use crate::rules::Rules;
use crate::solver::Tracer;

const SIDE: u16 = 5;

pub(super) fn answer(lines: &mut Lines<'_>) -> Result<String> {
    let count = lines.count("words")?;
    let words = String::from_utf8_lossy(lines.words(count)?);
    let board = lines.board(SIDE)?;
    let mut tracer = Tracer::new(&board, &Rules::plain());
    let mut output = String::new();
    for word in words.split_ascii_whitespace().filter(|word| word.len() <= board.size().area()) {
        if tracer.trace(word)?.is_some() {
            output.extend(word.chars().flat_map(|letter| [letter, ' ']));
            output.pop();
            output.push('\n');
        }
    }
    Ok(output)
}
