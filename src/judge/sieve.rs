//! Dropping the words that no board can hold, before they are indexed.
//!
//! BOJ 9202 gives 300,000 words for under 30 boards, so indexing them all would take far longer
//! than the search. About one word in a hundred gets through here.

use crate::board::{Board, Tile};
use crate::rules::{Neighbors, Rules};

/// The most boards that one sieve takes: a bit each.
pub(super) const MAX_BOARDS: usize = 64;
/// The cells of a board, and so the longest word on it.
pub(super) const CELLS: usize = 16;

/// A letter in either case is 1 to 26, and white space is 0.
const CODES: [u8; 256] = {
    let mut codes = [0; 256];
    let mut code = 1;
    while code <= 26 {
        codes[b'@' as usize + code] = code as u8;
        codes[b'`' as usize + code] = code as u8;
        code += 1;
    }
    codes
};

pub(super) struct Sieve {
    /// For two codes, the boards where they touch. A letter "touches" a space where it is present.
    touching: [[u64; 32]; 32],
    /// For each board and letter, its cells.
    cells: Vec<[u16; 32]>,
}

impl Sieve {
    /// `boards` are 4x4, of letters a to z.
    pub(super) fn new(boards: &[Board]) -> Sieve {
        let mut sieve = Sieve { touching: [[0; 32]; 32], cells: vec![[0; 32]; boards.len()] };
        let rules = Rules::plain();
        let code = |tile: Tile<'_>| {
            tile.spelling(&rules).map_or(0, |text| text.as_bytes()[0] as usize % 32)
        };
        for (number, board) in boards.iter().enumerate() {
            let codes: Vec<usize> = board.tiles().map(code).collect();
            for (cell, &code) in codes.iter().enumerate() {
                sieve.cells[number][code] |= 1 << cell;
                sieve.touching[0][code] |= 1 << number;
                sieve.touching[code][0] |= 1 << number;
                for other in board.size().around(cell, Neighbors::Eight) {
                    sieve.touching[code][codes[other]] |= 1 << number;
                }
            }
        }
        sieve
    }

    /// Calls `keep` with each word of `text` that some board might hold. The words are letters a to
    /// z in either case, split by white space.
    pub(super) fn sift<'a>(&self, text: &'a [u8], mut keep: impl FnMut(&'a [u8])) {
        const BLOCK: usize = 1024;
        // The boards where each pair of letters so far touches. No branch waits on a word's end.
        let (mut boards, mut before) = (u64::MAX, 0);
        let mut passed = [(0, 0); BLOCK];
        for (block, bytes) in text.chunks(BLOCK).chain([&b"\n"[..]]).enumerate() {
            let (start, mut count) = ((block * BLOCK).min(text.len()), 0);
            for (at, &byte) in bytes.iter().enumerate() {
                let code = usize::from(CODES[usize::from(byte)]) % 32;
                let space = u64::from(code == 0).wrapping_neg();
                boards &= self.touching[before][code];
                passed[count % BLOCK] = (at, boards);
                count += usize::from(boards & space != 0);
                (boards, before) = (boards | space, code);
            }
            for &(end, boards) in &passed[..count] {
                let head = &text[..start + end];
                let len = head.iter().rev().take_while(|byte| byte.is_ascii_alphabetic()).count();
                let word = &head[head.len() - len..];
                if len <= CELLS && self.is_on_any(word, boards) {
                    keep(word);
                }
            }
        }
    }

    /// Whether one of `boards` can spell `word` if tiles may be reused.
    fn is_on_any(&self, word: &[u8], mut boards: u64) -> bool {
        while boards != 0 {
            let cells = &self.cells[boards.trailing_zeros() as usize];
            let with = |byte: &u8| cells[usize::from(byte % 32)];
            if word[1..].iter().fold(with(&word[0]), |ends, byte| around(ends) & with(byte)) != 0 {
                return true;
            }
            boards &= boards - 1;
        }
        false
    }
}

/// The cells of a 4x4 board that touch any of `cells`.
fn around(cells: u16) -> u16 {
    let beside = (cells << 1 & 0xeeee) | (cells >> 1 & 0x7777);
    let row = cells | beside;
    beside | row << 4 | row >> 4
}
