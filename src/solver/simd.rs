//! What the kernels share: the byte shuffle, and ways to list the members of a set of bits.
//!
//! The tables list the set bits of a byte, so that no loop need branch on them. The byte
//! `0b0010_0110` has three members: 1, 2 and 5. The rest of its entry is padding.

use bytemuck::cast;
use wide::{u8x16, u16x8};

/// The bytes that [`top_bits`] takes at a time: one for each bit of its answer.
pub(super) const BLOCK: usize = u64::BITS as usize;
const SETS: usize = 256;

/// For each byte, the numbers of its set bits in order.
pub(super) static MEMBERS: [[u8; 8]; SETS] = member_lists();
/// The same, in 16 bits each.
pub(super) static WIDE_MEMBERS: [[u16; 8]; SETS] = widened(member_lists());
/// For each byte, how many bits are set. Baseline x86-64 has no instruction for that.
pub(super) static MEMBER_COUNTS: [u8; SETS] = counts();

const fn member_lists() -> [[u8; 8]; SETS] {
    let mut table = [[0; 8]; SETS];
    let mut set = 1usize;
    while set < SETS {
        // The lowest member first, then the rest of the set.
        let rest = u64::from_le_bytes(table[set & (set - 1)]);
        table[set] = (rest << 8 | set.trailing_zeros() as u64).to_le_bytes();
        set += 1;
    }
    table
}

const fn widened(bytes: [[u8; 8]; SETS]) -> [[u16; 8]; SETS] {
    let mut table = [[0; 8]; SETS];
    let mut at = 0;
    while at < SETS * 8 {
        table[at / 8][at % 8] = bytes[at / 8][at % 8] as u16;
        at += 1;
    }
    table
}

const fn counts() -> [u8; SETS] {
    let mut table = [0; SETS];
    let mut set = 0;
    while set < SETS {
        table[set] = set.count_ones() as u8;
        set += 1;
    }
    table
}

/// The numbers of the bits that are set.
#[inline(always)]
pub(super) fn members(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Picks a byte of the first vector for each byte of the second, which is below 16.
pub(super) trait Shuffle: Fn(u8x16, u8x16) -> u8x16 + Copy {}
impl<F: Fn(u8x16, u8x16) -> u8x16 + Copy> Shuffle for F {}

/// The [`Shuffle`] of SSSE3, which baseline x86-64 lacks.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "ssse3")]
#[inline]
pub(super) fn shuffle(bytes: u8x16, picks: u8x16) -> u8x16 {
    cast(std::arch::x86_64::_mm_shuffle_epi8(cast(bytes), cast(picks)))
}

/// As `u16x8::splat`, with no array to fill.
#[inline(always)]
pub(super) fn in_every_lane(value: u16, shuffle: impl Shuffle) -> u16x8 {
    let first_lane: u8x16 = cast(const { [[0u8, 1]; 8] });
    cast(shuffle(cast([value, 0, 0, 0, 0, 0, 0, 0]), first_lane))
}

/// The top bit of each of `bytes`, after `change`.
#[inline(always)]
pub(super) fn top_bits(bytes: &[u8; BLOCK], change: impl Fn(u8x16) -> u8x16) -> u64 {
    let quarters = bytes.as_chunks::<16>().0;
    let bits = |at: usize| u64::from(change(u8x16::new(quarters[at])).to_bitmask());
    bits(0) | bits(1) << 16 | bits(2) << 32 | bits(3) << 48
}
