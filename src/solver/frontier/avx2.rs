//! The kernel for x86-64 processors with AVX2: one step at a time, and its eight neighbours at once.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::Round;
use super::graph::{Graph, NODES};
use super::level::Path;
use crate::dictionary::WordId;
use crate::dictionary::table::FINAL_BIT;
use crate::solver::found::Hit;

/// For each set of eight directions, the shuffle that packs their bytes to the front.
static PACK: [u64; 256] = {
    let mut table = [0; 256];
    let mut set = 1usize;
    while set < 256 {
        // The lowest direction first, then the rest of the set.
        table[set] = set.trailing_zeros() as u64 | table[set & (set - 1)] << 8;
        set += 1;
    }
    table
};

/// Where one node's successors are in the 16 bytes of a state's letters and a path's used nodes:
/// first the bits of their letters, then the bits of the nodes themselves.
#[derive(Clone, Copy)]
struct Probe {
    bytes: __m128i,
    bits: __m128i,
}

/// Exists only where the processor has the instructions.
pub(in crate::solver) struct Avx2 {
    probes: [Probe; NODES],
}

impl Avx2 {
    pub(super) fn new() -> Option<Avx2> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        // SAFETY: all zeros is a valid vector.
        supported.then(|| Avx2 { probes: unsafe { std::mem::zeroed() } })
    }

    pub(super) fn prepare(&mut self, graph: &Graph) {
        // SAFETY: `new` found the instructions.
        unsafe { self.aim(graph) }
    }

    pub(super) fn advance(&self, round: Round<'_>) {
        // SAFETY: `new` found the instructions.
        unsafe { self.step_all(round) }
    }

    #[target_feature(enable = "avx2,bmi2,popcnt")]
    fn aim(&mut self, graph: &Graph) {
        let powers = _mm_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
        let second_half = _mm_set_epi64x(0x0808_0808_0808_0808, 0);
        for (probe, next) in self.probes.iter_mut().zip(&graph.next[..graph.nodes]) {
            let letters = next.map(|node| graph.letters[usize::from(node) % NODES]);
            let places = _mm_set_epi64x(i64::from_le_bytes(*next), i64::from_le_bytes(letters));
            let low = |bytes| _mm_and_si128(bytes, _mm_set1_epi8(7));
            probe.bytes = _mm_or_si128(low(_mm_srli_epi16::<3>(places)), second_half);
            probe.bits = _mm_shuffle_epi8(powers, low(places));
        }
    }

    #[target_feature(enable = "avx2,bmi2,popcnt")]
    fn step_all(&self, round: Round<'_>) {
        let Round { table, graph, from, to, hits, letters, ends } = round;
        let (mut written, mut hit) = (0, hits.len);
        for step in 0..from.steps {
            // SAFETY: by the bounds on `Round`, and since a step adds at most one hit and eight
            // steps, every write is inside its list's room. By the invariants of `Level`, `Graph`
            // and `Table`, every parent, node and `row + letter` is in bounds.
            unsafe {
                let parent =
                    *from.paths.get_unchecked(usize::from(*from.parents.get_unchecked(step)));
                let node = usize::from(*from.nodes.get_unchecked(step));
                let letter = usize::from(*graph.letters.get_unchecked(node));
                let arc = *table.arcs().get_unchecked(parent.row as usize + letter);
                let (used, id) = (parent.used | graph.use_up << node, parent.id + arc.output);
                *to.paths.get_unchecked_mut(step) = Path { used, row: arc.row, id };

                *hits.list.get_unchecked_mut(hit) = Hit { letters, id: WordId::new(id) };
                hit += (arc.letters >> FINAL_BIT & ends >> node) as usize;

                let probe = self.probes.get_unchecked(node);
                let bytes =
                    _mm_shuffle_epi8(_mm_set_epi64x(used as i64, arc.letters as i64), probe.bytes);
                let set =
                    _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(bytes, probe.bits), probe.bits));
                let open = (set & !(set >> 8)) as u8;

                let next = _mm_loadl_epi64(graph.next.as_ptr().add(node).cast());
                let packed =
                    _mm_shuffle_epi8(next, _mm_cvtsi64_si128(PACK[usize::from(open)] as i64));
                _mm_storel_epi64(to.nodes.as_mut_ptr().add(written).cast(), packed);
                _mm_storeu_si128(
                    to.parents.as_mut_ptr().add(written).cast(),
                    _mm_set1_epi16(step as i16),
                );
                written += open.count_ones() as usize;
            }
        }
        (to.steps, hits.len) = (written, hit);
    }
}
