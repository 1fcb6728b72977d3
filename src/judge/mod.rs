//! Online-judge formats. Letters are literal in all of them: `Q` is `Q`.

mod algospot;
mod boj_9202;
mod input;
mod sieve;
mod word_check;

use std::io::Read;

use crate::error::Result;
use input::Lines;

/// An online-judge problem, whose input and output gridlex speaks.
///
/// ```
/// let input = "1\nCAT\n\n1\nCAXX\nTXXX\nXXXX\nXXXX\n";
/// assert_eq!(gridlex::Problem::Boj9202.answer(input.as_bytes())?, "1 CAT 1\n");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// BOJ 9202, from GCPC 2013: the score, longest word and word count of each 4x4 board.
    Boj9202,
    /// Algospot's BOGGLE: whether each word is on a 5x5 board, with tiles reused.
    Algospot,
    /// The words that are on a 5x5 board with no tile reused, each spelt out with spaces.
    WordCheck,
}

impl Problem {
    /// The judge's expected output for `input`.
    ///
    /// # Errors
    ///
    /// If the input is malformed, in which case the error has its line, or is over 1 GiB.
    pub fn answer(self, input: impl Read) -> Result<String> {
        let text = input::read(input)?;
        let mut lines = Lines::new(&text);
        let output = match self {
            Problem::Boj9202 => boj_9202::answer(&mut lines),
            Problem::Algospot => algospot::answer(&mut lines),
            Problem::WordCheck => word_check::answer(&mut lines),
        }?;
        lines.finish().map(|()| output)
    }
}
