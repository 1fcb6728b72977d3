//! The rules of a game, as data that every engine takes.

use crate::error::{Error, Result};
use crate::letters::MAX_LETTERS;

/// The cells that a path may move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Neighbors {
    /// Up, down, left and right.
    Four,
    /// The diagonals too.
    Eight,
}

/// Which words count, what they score, and how a path may move.
///
/// Start from a preset and change what differs:
///
/// ```
/// use gridlex::{Neighbors, Rules};
///
/// let rules = Rules::boggle().min_len(4).neighbors(Neighbors::Four);
/// assert_eq!(rules.points_for(7), 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) min_len: usize,
    /// Indexed by length.
    points: Box<[u32; MAX_LETTERS + 1]>,
    pub(crate) neighbors: Neighbors,
    pub(crate) reuse: bool,
    pub(crate) plain_q: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::boggle()
    }
}

impl Rules {
    /// Words of 3, 4, 5, 6, 7 and 8 or more letters score 1, 1, 2, 3, 5 and 11. A lone `q` is `qu`.
    pub fn boggle() -> Rules {
        let points = table(|len| [0, 0, 0, 1, 1, 2, 3, 5, 11][len.min(8)]);
        Rules { min_len: 3, points, neighbors: Neighbors::Eight, reuse: false, plain_q: false }
    }

    /// As [`boggle`](Rules::boggle), from 4 letters.
    pub fn big_boggle() -> Rules {
        Rules::boggle().min_len(4)
    }

    /// As [`big_boggle`](Rules::big_boggle), but words of 9 letters or more score 2 a letter.
    pub fn super_big_boggle() -> Rules {
        let big = Rules::big_boggle();
        let points = table(|len| if len < 9 { big.points_for(len) } else { 2 * len as u32 });
        Rules { points, ..big }
    }

    /// Words of 3, 4, 5 and 6 letters score 100, 400, 800 and 1400, then 400 more a letter. A lone
    /// `q` is `q`.
    pub fn word_hunt() -> Rules {
        let points = table(|len| match len {
            0..6 => [0, 0, 0, 100, 400, 800][len],
            _ => 1400 + 400 * (len as u32 - 6),
        });
        Rules { points, ..Rules::boggle() }.plain_q(true)
    }

    /// As [`boggle`](Rules::boggle), but words of 1 or 2 letters count, for no points, and a lone
    /// `q` is `q`.
    pub fn plain() -> Rules {
        Rules::boggle().min_len(1).plain_q(true)
    }

    /// Sets the fewest letters in a word that counts.
    #[must_use]
    pub fn min_len(self, letters: usize) -> Rules {
        Rules { min_len: letters, ..self }
    }

    /// Sets the points for words of 1, 2, 3 letters and so on. The last entry repeats.
    ///
    /// # Errors
    ///
    /// If `points` is empty.
    pub fn points(self, points: &[u32]) -> Result<Rules> {
        if points.is_empty() {
            return Err(Error::invalid("a points table needs at least one entry"));
        }
        let points = table(|len| if len == 0 { 0 } else { points[len.min(points.len()) - 1] });
        Ok(Rules { points, ..self })
    }

    /// Sets the cells that a path may move to.
    #[must_use]
    pub fn neighbors(self, neighbors: Neighbors) -> Rules {
        Rules { neighbors, ..self }
    }

    /// Lets a word use a tile again, though never twice in a row.
    #[must_use]
    pub fn reuse(self, reuse: bool) -> Rules {
        Rules { reuse, ..self }
    }

    /// Makes a lone `q` tile spell `q` rather than `qu`.
    #[must_use]
    pub fn plain_q(self, plain_q: bool) -> Rules {
        Rules { plain_q, ..self }
    }

    /// The points for a word of this many letters, whether or not it is long enough to count.
    #[inline]
    pub fn points_for(&self, letters: usize) -> u32 {
        self.points[letters.min(MAX_LETTERS)]
    }
}

fn table(points: impl Fn(usize) -> u32) -> Box<[u32; MAX_LETTERS + 1]> {
    Box::new(std::array::from_fn(points))
}

impl Neighbors {
    /// Each move as rows down and columns right, in reading order.
    pub(crate) fn moves(self) -> &'static [(isize, isize)] {
        match self {
            Neighbors::Four => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Neighbors::Eight => {
                &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
            }
        }
    }
}
