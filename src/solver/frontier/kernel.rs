//! What the frontier's kernels are asked to do, and which of them does it.

use super::graph::Graph;
use super::level::{Level, ROUND, SLACK};
use super::portable;
#[cfg(target_arch = "x86_64")]
use super::{avx512, x86};
use crate::dictionary::table::Arc;
use crate::solver::cpu::Vectors;
use crate::solver::found::Hit;

/// One call's work: to take some of a level's steps. Each makes a path of the next level.
///
/// A kernel trusts none of this for its memory's safety. Wrong values give a panic or wrong words.
pub(super) struct Round<'a> {
    pub(super) arcs: &'a [Arc],
    pub(super) graph: &'a Graph,
    pub(super) from: &'a Level,
    /// The steps to take, at most [`ROUND`] of them.
    pub(super) steps: std::ops::Range<usize>,
    /// Its paths and steps are replaced, and its detours are added to.
    pub(super) to: &'a mut Level,
    /// Where to list the new paths that spell a word.
    pub(super) hits: &'a mut [Hit; ROUND + SLACK],
}

/// Each kernel's working memory.
#[derive(bytemuck::Zeroable)]
pub(super) struct Notes {
    portable: portable::Notes,
    #[cfg(target_arch = "x86_64")]
    avx512: avx512::Notes,
}

/// Whether the kernel for `vectors` needs the rings of this graph worked out.
#[inline]
pub(super) fn reads_rings(vectors: Vectors, graph: &Graph) -> bool {
    match (vectors, graph.in_registers()) {
        #[cfg(target_arch = "x86_64")]
        (Vectors::Avx512(..), Some(_)) => false,
        _ => true,
    }
}

/// Takes the steps, and returns the number of hits.
#[inline]
pub(super) fn advance(vectors: Vectors, round: Round<'_>, notes: &mut Notes) -> usize {
    match vectors {
        Vectors::Baseline => portable::advance(round, &mut notes.portable, wide::u8x16::shuffle),
        #[cfg(target_arch = "x86_64")]
        Vectors::Ssse3(proof) => x86::advance_with_ssse3(proof, round, &mut notes.portable),
        #[cfg(target_arch = "x86_64")]
        Vectors::Avx2(proof) => x86::advance_with_avx2(proof, round, &mut notes.portable),
        #[cfg(target_arch = "x86_64")]
        Vectors::Avx512(_, proof) => avx512::advance(proof, round, &mut notes.avx512),
    }
}
