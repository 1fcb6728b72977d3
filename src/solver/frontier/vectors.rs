//! What the two kernels for AVX-512 share.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use crate::dictionary::table::Arc;

/// The 64-bit lanes of a vector, and masks for the low and the high half of each.
pub(super) const LANES: usize = 8;
pub(super) const LOW: u16 = 0x5555;
pub(super) const HIGH: u16 = 0xaaaa;

/// Moves the lanes in `keep` to the front. The form that zeroes the rest waits for its target
/// register's last value on Zen 5, which chains these one after another.
#[target_feature(enable = "avx512f")]
#[inline]
pub(super) fn pack_lanes(keep: u8, lanes: __m512i) -> __m512i {
    _mm512_mask_compress_epi64(lanes, keep, lanes)
}

/// As `pack_lanes`, for bytes.
#[target_feature(enable = "avx512vbmi2")]
#[inline]
pub(super) fn pack_bytes(keep: u64, bytes: __m512i) -> __m512i {
    _mm512_mask_compress_epi8(bytes, keep, bytes)
}

/// The arcs of the even lanes, and of the odd. Plain loads take fewer micro-operations than a gather.
///
/// # Safety
///
/// Each offset must be that of one of `arcs`, in bytes.
#[target_feature(enable = "avx512f")]
#[inline]
pub(super) unsafe fn load_arcs(arcs: &[Arc], offsets: &[u32; LANES]) -> (__m512i, __m512i) {
    const { assert!(size_of::<Arc>() == 16) };
    // SAFETY: the caller's promise.
    let arc = |lane: usize| cast(unsafe { *arcs.as_ptr().byte_add(offsets[lane] as usize) });
    let four = |lane| {
        let low = _mm512_castsi256_si512(_mm256_set_m128i(arc(lane + 2), arc(lane)));
        _mm512_inserti64x4::<1>(low, _mm256_set_m128i(arc(lane + 6), arc(lane + 4)))
    };
    (four(0), four(1))
}
