//! Algospot BOGGLE: cases of a 5x5 board and its words. Tiles may be reused.

use super::input::Lines;
use crate::error::Result;
use crate::rules::Rules;
use crate::solver::Tracer;

pub(super) fn answer(lines: &mut Lines<'_>) -> Result<String> {
    let rules = Rules::plain().reuse(true);
    let mut output = String::new();
    for _ in 0..lines.count("cases")? {
        let mut tracer = Tracer::new(&lines.board(5)?, &rules);
        let count = lines.count("words")?;
        for number in 1..=count {
            let word = lines.word(number, count)?;
            let path = tracer.trace(word).map_err(|error| lines.blame(error))?;
            output.extend([word, if path.is_some() { " YES\n" } else { " NO\n" }]);
        }
    }
    Ok(output)
}
