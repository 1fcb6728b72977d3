//! The table again, in 8 bytes an arc, for the search of small boards.
//!
//! Twice as much of it stays in the cache, and eight arcs are two vectors. To fit, it gives up a
//! little: rare letters share a bit of a state's set of letters, and the first letter's output,
//! which is the largest, is kept apart.

use super::minimal::Minimal;
use super::packer::Packer;
use super::{ALL_LETTERS, Alphabet, FINAL_BIT, Letter, ROW_SPAN};

/// The bits in a state's set of letters.
pub(crate) const LETTER_BITS: usize = 24;
/// The letters that have no bit of their own take turns to share so many of the last.
pub(crate) const SHARED_BITS: usize = 8;
pub(crate) const ROW_BITS: u32 = 20;
pub(crate) const OUTPUT_BITS: u32 = 19;

/// The bit that stands for `letter`.
#[inline]
pub(crate) const fn bit_of(letter: Letter) -> usize {
    match (letter as usize).checked_sub(LETTER_BITS) {
        None => letter as usize,
        Some(past) => LETTER_BITS - 1 - past % SHARED_BITS,
    }
}

/// One arc, with the state that it leads to. One that is all zeros leads nowhere.
///
/// ```text
///     63     62           52 51      32   31          24 23         0
/// [ final ] [ output, high ] [  row  ]   [ output, low ] [ letters ]
/// ```
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct CompactArc(pub(crate) u64);

impl CompactArc {
    const LOW_OUTPUT_BITS: u32 = u32::BITS - LETTER_BITS as u32;

    fn with_output(self, output: u32) -> CompactArc {
        let (low, high) = (output << LETTER_BITS, output >> CompactArc::LOW_OUTPUT_BITS);
        CompactArc(self.0 | u64::from(high << ROW_BITS) << u32::BITS | u64::from(low))
    }

    #[inline]
    pub(crate) fn letters(self) -> u32 {
        self.0 as u32 % (1 << LETTER_BITS)
    }

    #[inline]
    pub(crate) fn row(self) -> u32 {
        (self.0 >> u32::BITS) as u32 % (1 << ROW_BITS)
    }

    #[inline]
    pub(crate) fn output(self) -> u32 {
        let high = (self.0 >> (u32::BITS + ROW_BITS)) as u32;
        (high << CompactArc::LOW_OUTPUT_BITS | self.0 as u32 >> LETTER_BITS) % (1 << OUTPUT_BITS)
    }
}

/// The root's row is 0. If a state has a letter's bit, its slot for that letter is its own, and
/// holds the arc or zeros.
pub(crate) struct CompactTable {
    pub(crate) arcs: Vec<CompactArc>,
    /// The outputs of the root's arcs, which lack them.
    pub(crate) first_outputs: [u32; ROW_SPAN],
    /// For each bit, the letters that it stands for.
    pub(crate) letters_of: [u64; LETTER_BITS],
    /// The bits that stand for more than one.
    pub(crate) shared: u32,
    pub(crate) alphabet: Alphabet,
}

impl CompactTable {
    /// `bytes` are a sound index. Gives `None` if a row or an output does not fit its field.
    pub(in crate::dictionary) fn decode(bytes: &[u8]) -> Option<CompactTable> {
        let minimal = Minimal::of(bytes)?;
        let alphabet = Alphabet::of(&minimal.arcs);
        let mut letters_of = [0u64; LETTER_BITS];
        for letter in 0..alphabet.len() {
            letters_of[bit_of(letter)] |= 1 << letter;
        }
        let bits = (0..LETTER_BITS).filter(|&bit| letters_of[bit].count_ones() > 1);
        let shared = bits.clone().fold(0, |shared, bit| shared | 1 << bit);
        let sharing: Vec<(usize, u64)> = bits.map(|bit| (bit, letters_of[bit])).collect();

        let (letter_sets, hottest_first) = alphabet.survey(&minimal);
        let mut entries = vec![CompactArc::default(); minimal.len()];
        let mut packer = Packer::default();
        packer.place(u64::MAX);
        for state in hottest_first.filter(|&state| state != minimal.root) {
            let mut slots = letter_sets[state] & ALL_LETTERS;
            for &(_, letters) in &sharing {
                slots |= if slots & letters == 0 { 0 } else { letters };
            }
            let row = Some(packer.place(slots) as u64).filter(|row| row >> ROW_BITS == 0)?;
            let is_final = letter_sets[state] & 1 << FINAL_BIT;
            entries[state] = CompactArc(is_final | row << u32::BITS | (slots % (1 << LETTER_BITS)));
        }

        let mut arcs = vec![CompactArc::default(); packer.last_row() + ROW_SPAN];
        let mut first_outputs = [0; ROW_SPAN];
        for (state, entry) in entries.iter().enumerate() {
            for (letter, arc) in alphabet.coded(minimal.arcs_of(state)) {
                let mut output = arc.output;
                if state == minimal.root {
                    first_outputs[letter] = std::mem::take(&mut output);
                } else if output >> OUTPUT_BITS != 0 {
                    return None;
                }
                arcs[entry.row() as usize + letter] =
                    entries[arc.target as usize].with_output(output);
            }
        }
        Some(CompactTable { arcs, first_outputs, letters_of, shared, alphabet })
    }
}
