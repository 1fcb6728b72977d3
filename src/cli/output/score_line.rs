//! The line that `score` and `optimize` print for a board.

use gridlex::Score;

/// Appends `BOARD<TAB>SCORE<TAB>COUNT`.
pub fn push(text: &mut Vec<u8>, board: &[u8], score: Score) {
    push_totals(text, board, score.points(), score.count());
}

/// As [`push`], for totals that were read from a file.
pub fn push_totals(text: &mut Vec<u8>, board: &[u8], points: u64, count: usize) {
    text.extend_from_slice(board);
    for number in [points, count as u64] {
        text.push(b'\t');
        text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
    text.push(b'\n');
}
