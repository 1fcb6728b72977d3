//! The sweep's kernel: picking, from the neighbours of many ends, those that have one tag.
//!
//! The rings of eight ends are 64 bytes. Comparing them with the tag gives a bit for each match,
//! and bit `n` stands for the spot of end `n / 8` plus move `n % 8`.

use wide::u8x16;

use crate::solver::cpu::Vectors;
use crate::solver::playfield::Spot;

/// Ends are searched this many at a time: 64 neighbours, for one `u64` of matches.
pub(super) const GROUP: usize = 8;
/// The low bits of a [`PathEnd`], which hold any spot of the largest board.
pub(super) const SPOT_BITS: u32 = 28;

/// The spot where a path ends, and the way by which it came there.
///
/// ```text
///  31   28 27                           0
/// +-------+------------------------------+
/// |  way  |             spot             |
/// +-------+------------------------------+
/// ```
///
/// The way is 1 more than the place in `RING` of the path's last move, or 0 if that is not known.
/// Knowing that much, a path need not go straight back. On a random board that is nearly all the
/// reuse there is, and it would be a third of the work.
#[derive(Clone, Copy, Debug)]
pub(super) struct PathEnd(pub(super) u32);

impl PathEnd {
    /// How many values the bits of a way can take.
    pub(super) const WAYS: usize = 1 << (u32::BITS - SPOT_BITS);

    #[inline]
    pub(super) fn spot(self) -> Spot {
        self.0 % (1 << SPOT_BITS)
    }

    #[inline]
    pub(super) fn way(self) -> usize {
        (self.0 >> SPOT_BITS) as usize
    }
}

/// Eight ends, ready to be searched. Byte `n` of the 64 in `rings` is neighbour `n % 8` of end
/// `n / 8`. A group with fewer ends is padded with zeros, which match nothing.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Group {
    /// The tags of the eight spots around each end.
    pub(super) rings: [u64; GROUP],
    pub(super) spots: [Spot; GROUP],
}

/// Appends an end for each byte of a ring that is `tag`: its spot plus that byte's move.
#[inline]
pub(super) fn pick(
    vectors: Vectors,
    groups: &[Group],
    tag: u8,
    moves: &[u32; 8],
    ends: &mut Vec<PathEnd>,
) {
    match vectors {
        #[cfg(target_arch = "x86_64")]
        Vectors::Avx512(_, proof) => avx512::pick(proof, groups, tag, moves, ends),
        _ => pick_portable(groups, tag, moves, ends),
    }
}

/// Groups are searched this many at a time, so that their matches have a fixed place.
const BATCH: usize = 4;
/// The most matches in a batch: every neighbour of every end.
const MOST_MATCHES: usize = 8 * GROUP * BATCH;
/// Ends are written this many at a time, whether or not there are so many, to spare a branch on a
/// coin toss.
const AT_ONCE: usize = 4;

/// [`pick`], on any processor.
fn pick_portable(groups: &[Group], tag: u8, moves: &[u32; 8], ends: &mut Vec<PathEnd>) {
    let mut picked = [PathEnd(0); MOST_MATCHES + AT_ONCE];
    for groups in groups.chunks(BATCH) {
        let mut len = 0;
        for group in groups {
            let mut matches = matches(&group.rings, tag);
            loop {
                // The remainder changes nothing, but spares the check of bounds.
                for end in &mut picked[len % MOST_MATCHES..][..AT_ONCE] {
                    len += usize::from(matches != 0);
                    // The top bit keeps `at` in range once the matches have run out.
                    let at = (matches | 1 << 63).trailing_zeros() as usize;
                    *end = PathEnd(group.spots[at / 8].wrapping_add(moves[at % 8]));
                    matches &= matches.wrapping_sub(1);
                }
                if matches == 0 {
                    break;
                }
            }
        }
        ends.extend_from_slice(&picked[..len]);
    }
}

/// A bit for each byte of `rings` that is `tag`.
#[inline]
fn matches(rings: &[u64; GROUP], tag: u8) -> u64 {
    let quarters: [u8x16; 4] = bytemuck::cast(rings.map(u64::to_le));
    let bits = |quarter: &u8x16| u64::from(quarter.simd_eq(u8x16::splat(tag)).to_bitmask());
    quarters.iter().rev().fold(0, |all, quarter| all << 16 | bits(quarter))
}

/// Picking neighbours by their tag with AVX-512, in an eighth of the portable version's
/// instructions.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{Group, PathEnd};
    use crate::solver::cpu::Avx512;

    /// As [`super::pick`].
    pub(super) fn pick(
        _: Avx512,
        groups: &[Group],
        tag: u8,
        moves: &[u32; 8],
        ends: &mut Vec<PathEnd>,
    ) {
        // SAFETY: the first argument proves that the processor has the instructions.
        unsafe { compress(groups, tag, moves, ends) }
    }

    /// The ends that one vector holds.
    const LANES: usize = 16;

    #[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
    fn compress(groups: &[Group], tag: u8, moves: &[u32; 8], ends: &mut Vec<PathEnd>) {
        let places: __m512i = cast(std::array::from_fn::<u8, 64, _>(|at| at as u8));
        let tag = _mm512_set1_epi8(tag as i8);
        // A permute reads four bits of a place, and only the low three name the move.
        let moves: __m512i = cast([*moves; 2]);
        for group in groups {
            let matches = _mm512_cmpeq_epi8_mask(cast(group.rings), tag);
            let spots = _mm512_zextsi256_si512(cast(group.spots));
            // The places of the matching bytes, side by side.
            let mut packed = _mm512_maskz_compress_epi8(matches, places);
            let mut left = matches.count_ones() as usize;
            loop {
                let at = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed));
                // `spots[at / 8] + moves[at % 8]`, in each lane.
                let spot = _mm512_permutexvar_epi32(_mm512_srli_epi32::<3>(at), spots);
                let picked: [u32; LANES] =
                    cast(_mm512_add_epi32(spot, _mm512_permutexvar_epi32(at, moves)));
                // Writing every lane and cutting back spares a copy of varying length.
                let len = ends.len();
                ends.extend_from_slice(&picked.map(PathEnd));
                ends.truncate(len + left);
                if left <= LANES {
                    break;
                }
                // Rotates the next sixteen places to the front.
                packed = _mm512_alignr_epi32::<4>(packed, packed);
                left -= LANES;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kernel_picks_what_a_plain_loop_does() {
        // From no matches in a group up to all 64.
        let byte = |group: usize, at: usize| if (at * 37 + group) % 64 < group { 7 } else { 9 };
        let group = |group: usize| Group {
            rings: bytemuck::cast(std::array::from_fn::<u8, 64, _>(|at| byte(group, at))),
            spots: std::array::from_fn(|at| (group * 1000 + at * 100) as Spot),
        };
        let groups: Vec<Group> = (0..70).map(group).collect();
        let moves = [1, 2, 3, 4, 5, 6, 7, 8];
        let places = (0..70).flat_map(|group| (0..64).map(move |at| (group, at)));
        let wanted: Vec<u32> = places
            .filter(|&(group, at)| byte(group, at) == 7)
            .map(|(group, at)| groups[group].spots[at / 8] + moves[at % 8])
            .collect();
        for vectors in [crate::Cpu::Portable, crate::Cpu::Avx512].map(Vectors::choose) {
            let mut ends = Vec::new();
            pick(vectors, &groups, 7, &moves, &mut ends);
            assert_eq!(ends.iter().map(|end| end.0).collect::<Vec<_>>(), wanted);
        }
    }
}
