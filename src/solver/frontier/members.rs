//! Tables that list the set bits of a byte, so that no loop need branch on them.
//!
//! The byte `0b0010_0110` has three members: 1, 2 and 5. The rest of its entry is padding.

const SETS: usize = 256;

/// For each byte, the numbers of its set bits in order.
pub(in crate::solver) static MEMBERS: [[u8; 8]; SETS] = members();
/// The same, in 16 bits each.
pub(super) static WIDE_MEMBERS: [[u16; 8]; SETS] = widened(members());
/// For each byte, how many bits are set. Baseline x86-64 has no instruction for that.
pub(super) static MEMBER_COUNTS: [u8; SETS] = counts();

const fn members() -> [[u8; 8]; SETS] {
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
