//! The small search on x86-64: eight lanes with AVX2, and four with the shuffle of SSSE3.
//!
//! An [`Eight`] can only be made from proof that the processor has AVX2, so holding one is proof too.
//! Nothing here reads or writes memory but through a reference.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use bytemuck::cast;

use super::kernel::{Task, search};
use super::lanes::{CellBits, Four, Lanes, MOST_LANES, Slots};
use crate::dictionary::table::compact::CompactArc;
use crate::solver::cpu::{Avx2, Ssse3};
use crate::solver::simd::{MEMBERS, shuffle};

pub(super) fn search_with_ssse3(_: Ssse3, task: Task<'_>) -> Option<usize> {
    #[target_feature(enable = "ssse3,popcnt")]
    fn run(task: Task<'_>) -> Option<usize> {
        search::<Four<_>>(|bytes, picks| shuffle(bytes, picks), task)
    }
    // SAFETY: the first argument proves that the processor has the instructions.
    unsafe { run(task) }
}

pub(super) fn search_with_avx2(proof: Avx2, task: Task<'_>) -> Option<usize> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn run(proof: Avx2, task: Task<'_>) -> Option<usize> {
        search::<Eight>(proof, task)
    }
    // SAFETY: as above.
    unsafe { run(proof, task) }
}

#[derive(Clone, Copy)]
struct Eight(__m256i);

/// Calls intrinsics of AVX2, where an `Eight` or an `Avx2` is at hand.
macro_rules! avx2 {
    ($calls:expr) => {
        // SAFETY: either value proves that the processor has the instructions.
        unsafe { $calls }
    };
}

macro_rules! operators {
    ($($trait:ident::$method:ident = $intrinsic:ident),*) => {$(
        impl $trait for Eight {
            type Output = Eight;

            #[inline(always)]
            fn $method(self, other: Eight) -> Eight {
                Eight(avx2!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

operators!(
    Add::add = _mm256_add_epi32,
    Sub::sub = _mm256_sub_epi32,
    BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256
);

#[repr(align(32))]
struct Picks([Slots; 256]);

/// For each set of lanes, their numbers in order. As bytes to widen, they were 3% slower.
static PICKS: Picks = {
    let (mut picks, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        picks[at / 8][at % 8] = MEMBERS[at / 8][at % 8] as u32;
        at += 1;
    }
    Picks(picks)
};

impl Lanes for Eight {
    const COUNT: usize = 8;
    type Maker = Avx2;

    #[inline(always)]
    fn splat(_: Avx2, value: u32) -> Eight {
        Eight(avx2!(_mm256_set1_epi32(value as i32)))
    }

    #[inline(always)]
    fn load(_: Avx2, from: &Slots) -> Eight {
        Eight(cast(*from))
    }

    #[inline(always)]
    fn store(self, to: &mut Slots) {
        *to = cast(self.0);
    }

    #[inline(always)]
    fn halves(_: Avx2, arcs: &[CompactArc; MOST_LANES]) -> (Eight, Eight) {
        let [a, b, c, d]: [[u64; 2]; 4] = cast(*arcs);
        let (first, second) = (cast([a, c]), cast([b, d]));
        let low = avx2!(_mm256_shuffle_ps::<0b10_00_10_00>(first, second));
        let high = avx2!(_mm256_shuffle_ps::<0b11_01_11_01>(first, second));
        (Eight(cast(low)), Eight(cast(high)))
    }

    #[inline(always)]
    fn left(self, bits: u32) -> Eight {
        Eight(avx2!(_mm256_sllv_epi32(self.0, _mm256_set1_epi32(bits as i32))))
    }

    #[inline(always)]
    fn right(self, bits: u32) -> Eight {
        Eight(avx2!(_mm256_srlv_epi32(self.0, _mm256_set1_epi32(bits as i32))))
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        avx2!(_mm256_movemask_ps(cast(self.0))) as u32
    }

    #[inline(always)]
    fn is_zero(self) -> Eight {
        Eight(avx2!(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn as_float(self) -> Eight {
        Eight(cast(avx2!(_mm256_cvtepi32_ps(self.0))))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Eight {
        Eight(avx2!(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(cast(*table)), self.0)))
    }

    #[inline(always)]
    fn picks(_: Avx2, keep: u32) -> Eight {
        Eight(cast(PICKS.0[keep as usize % 256]))
    }

    #[inline(always)]
    fn pack(self, picks: Eight) -> Eight {
        Eight(avx2!(_mm256_permutevar8x32_epi32(self.0, picks.0)))
    }

    #[inline(always)]
    fn cells<const WIDE: bool>(proof: Avx2, letters: u32, bits: &CellBits) -> u32 {
        let spread = avx2!(_mm256_shuffle_epi8(Eight::splat(proof, letters).0, cast(bits.bytes)));
        let own = Eight(spread) & Eight(cast(bits.bits));
        avx2!(_mm256_movemask_epi8(_mm256_cmpeq_epi8(own.0, cast(bits.bits)))) as u32
    }
}
