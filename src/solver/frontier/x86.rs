//! The portable kernel, compiled for x86-64 processors that have more than the baseline.
//!
//! The baseline has no byte shuffle and no population count.

#![allow(unsafe_code)]

use super::kernel::Round;
use super::portable::{self, Notes};
use crate::solver::cpu::{Avx2, Ssse3};
use crate::solver::simd::shuffle;

pub(super) fn advance_with_ssse3(_: Ssse3, round: Round<'_>, notes: &mut Notes) -> usize {
    #[target_feature(enable = "ssse3,popcnt")]
    fn advance(round: Round<'_>, notes: &mut Notes) -> usize {
        portable::advance(round, notes, |bytes, picks| shuffle(bytes, picks))
    }
    // SAFETY: the first argument proves that the processor has the instructions.
    unsafe { advance(round, notes) }
}

pub(super) fn advance_with_avx2(_: Avx2, round: Round<'_>, notes: &mut Notes) -> usize {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn advance(round: Round<'_>, notes: &mut Notes) -> usize {
        portable::advance(round, notes, |bytes, picks| shuffle(bytes, picks))
    }
    // SAFETY: the first argument proves that the processor has the instructions.
    unsafe { advance(round, notes) }
}
