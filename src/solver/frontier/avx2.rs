//! The kernel for x86-64 processors with AVX2: one step at a time, and its eight neighbours at once.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::graph::{Graph, NODES, Node};
use super::kernel::{Kernel, PATH_ROOM, Round, STEP_ROOM, Tally, filled, sides};
use crate::dictionary::table::Table;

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

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Probe {
    bytes: __m128i,
    bits: __m128i,
    next: __m128i,
    bit: u64,
    letter: u32,
    end: u32,
}

struct Level {
    paths: Box<[u128; PATH_ROOM]>,
    parents: Box<[u16; STEP_ROOM]>,
    nodes: Box<[Node; STEP_ROOM]>,
}

/// Exists only where the processor has the instructions.
pub(super) struct Avx2 {
    probes: [Probe; NODES],
    levels: [Level; 2],
    arcs: Box<[u128; PATH_ROOM]>,
}

impl Avx2 {
    pub(super) fn new() -> Option<Avx2> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let level = |_| Level { paths: filled(0), parents: filled(0), nodes: filled(0) };
        // SAFETY: all zeros is a valid vector.
        supported.then(|| Avx2 {
            probes: unsafe { std::mem::zeroed() },
            levels: std::array::from_fn(level),
            arcs: filled(0),
        })
    }
}

impl Kernel for Avx2 {
    fn start(&mut self, table: &Table, graph: &Graph, nodes: &[Node]) {
        let level = &mut self.levels[0];
        level.paths[0] = u128::from(table.root().row) << 64;
        level.parents[..NODES].fill(0);
        level.nodes[..nodes.len()].copy_from_slice(nodes);
        // SAFETY: `new` found the instructions.
        unsafe { self.aim(graph) }
    }

    fn advance(&mut self, round: Round<'_>) -> Tally {
        // SAFETY: `new` found the instructions.
        unsafe { self.step_all(round) }
    }
}

impl Avx2 {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn aim(&mut self, graph: &Graph) {
        let powers = _mm_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
        let second_half = _mm_set_epi64x(0x0808_0808_0808_0808, 0);
        for (node, (probe, next)) in
            self.probes.iter_mut().zip(&graph.next[..graph.nodes]).enumerate()
        {
            let letters = next.map(|node| graph.letters[usize::from(node) % NODES]);
            let places = _mm_set_epi64x(i64::from_le_bytes(*next), i64::from_le_bytes(letters));
            let low = |bytes| _mm_and_si128(bytes, _mm_set1_epi8(7));
            probe.bytes = _mm_or_si128(low(_mm_srli_epi16::<3>(places)), second_half);
            probe.bits = _mm_shuffle_epi8(powers, low(places));
            probe.next = _mm_cvtsi64_si128(i64::from_le_bytes(*next));
            probe.bit = graph.use_up << node;
            probe.letter = graph.letters[node].into();
            probe.end = (graph.ends >> node & 1) as u32;
        }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn step_all(&mut self, round: Round<'_>) -> Tally {
        let Round { table, graph, steps, letters, hits } = round;
        let (from, to) = sides(&mut self.levels, letters);
        let (mut written, mut hit) = (0, 0);
        // SAFETY: todo
        unsafe {
            let (paths, parents, nodes) =
                (from.paths.as_ptr(), from.parents.as_ptr(), from.nodes.as_ptr());
            let (to_paths, to_parents, to_nodes) =
                (to.paths.as_mut_ptr(), to.parents.as_mut_ptr(), to.nodes.as_mut_ptr());
            let (arcs, loaded, list) =
                (table.arcs().as_ptr(), self.arcs.as_mut_ptr(), hits.as_mut_ptr());
            for step in 0..steps {
                let path = paths.add(usize::from(*parents.add(step)));
                let letter = *graph.letters.as_ptr().add(usize::from(*nodes.add(step)));
                let arc = arcs.add(*path.cast::<u32>().add(2) as usize + usize::from(letter));
                _mm_store_si128(loaded.add(step).cast(), _mm_load_si128(arc.cast()));
                _mm_store_si128(to_paths.add(step).cast(), _mm_load_si128(path.cast()));
            }
            let keep = _mm256_setr_epi32(-1, -1, 0, -1, -1, -1, 0, -1);
            let letters = _mm256_set1_epi32(letters as i32);
            let mut owner = _mm_setzero_si128();
            *loaded.add(steps) = 0;
            let mut step = 0;
            while step < steps {
                let [a, b] = [0, 1]
                    .map(|lane| self.probes.get_unchecked(usize::from(*nodes.add(step + lane))));
                let arc = _mm256_loadu_si256(loaded.add(step).cast());
                let parent = _mm256_and_si256(keep, _mm256_loadu_si256(to_paths.add(step).cast()));
                let own = _mm256_loadu2_m128i((&raw const b.bit).cast(), (&raw const a.bit).cast());
                let path = _mm256_add_epi32(parent, _mm256_blend_epi32::<0b1100_1100>(own, arc));
                _mm256_storeu_si256(to_paths.add(step).cast(), path);

                let bits = _mm256_set_m128i(b.bits, a.bits);
                let bytes = _mm256_shuffle_epi8(
                    _mm256_unpacklo_epi64(arc, path),
                    _mm256_set_m128i(b.bytes, a.bytes),
                );
                let set =
                    _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(bytes, bits), bits))
                        as u32;
                let open = set & !(set >> 8);
                let finals = _mm256_movemask_pd(_mm256_castsi256_pd(arc)) as u32;
                let found = _mm256_shuffle_epi32::<0b1110>(_mm256_blend_epi32::<0b1000_1000>(
                    letters, path,
                ));
                for (probe, open, last, found) in [
                    (a, open as u8, finals, _mm256_castsi256_si128(found)),
                    (b, (open >> 16) as u8, finals >> 2, _mm256_extracti128_si256::<1>(found)),
                ] {
                    let packed = _mm_shuffle_epi8(
                        probe.next,
                        _mm_cvtsi64_si128(PACK[usize::from(open)] as i64),
                    );
                    _mm_storel_epi64(to_nodes.add(written).cast(), packed);
                    _mm_storeu_si128(to_parents.add(written).cast(), owner);
                    owner = _mm_add_epi16(owner, _mm_set1_epi16(1));
                    written += open.count_ones() as usize;
                    _mm_storel_epi64(list.add(hit).cast(), found);
                    hit += (last & probe.end) as usize;
                }
                step += 2;
            }
        }
        Tally { steps: written, hits: hit }
    }
}
