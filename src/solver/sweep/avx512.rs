//! Picking neighbours by their tag with AVX-512, in an eighth of the portable version's instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::group::{Group, PathEnd};
use crate::solver::cpu::Avx512;

/// As `portable::pick`.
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
