//! The kernel for x86-64 processors with AVX-512: eight steps at a time, with their 64 neighbours.
//!
//! Only paths that have a step are kept, and steps are in the order of their paths. So eight steps
//! in a row come from at most eight paths in a row, which one load and one permute fetch.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::graph::{Graph, NODES, Node};
use super::kernel::{Kernel, PATH_ROOM, Round, STEP_ROOM, Tally, filled, sides};
use crate::dictionary::table::Table;

/// Every row in `links` is 0 or comes from the table, even past the last path.
struct Level {
    /// For each path, a bit for each node that it may not enter again.
    used: Box<[u64; PATH_ROOM]>,
    /// For each path, its state's row in the low half and its ID so far in the high half.
    links: Box<[u64; PATH_ROOM]>,
    /// For each step, the low byte of its path's number.
    parents: Box<[u8; STEP_ROOM]>,
    nodes: Box<[Node; STEP_ROOM]>,
}

/// Exists only where the processor has the instructions.
pub(super) struct Avx512 {
    levels: [Level; 2],
    offsets: Box<[u64; PATH_ROOM]>,
    used: Box<[u64; PATH_ROOM]>,
    links: Box<[u64; PATH_ROOM]>,
}

impl Avx512 {
    pub(super) fn new() -> Option<Avx512> {
        let supported = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let level =
            |_| Level { used: filled(0), links: filled(0), parents: filled(0), nodes: filled(0) };
        supported.then(|| Avx512 {
            levels: std::array::from_fn(level),
            offsets: filled(0),
            used: filled(0),
            links: filled(0),
        })
    }
}

impl Kernel for Avx512 {
    fn start(&mut self, table: &Table, _: &Graph, nodes: &[Node]) {
        let level = &mut self.levels[0];
        (level.used[0], level.links[0]) = (0, table.root().row.into());
        level.parents[..NODES].fill(0);
        level.nodes[..nodes.len()].copy_from_slice(nodes);
    }

    fn advance(&mut self, round: Round<'_>) -> Tally {
        // SAFETY: `new` found the instructions.
        unsafe {
            match round.graph.nodes {
                0..=16 => self.step_all::<1>(round),
                17..=32 => self.step_all::<2>(round),
                _ => self.step_all::<4>(round),
            }
        }
    }
}

impl Avx512 {
    /// `BANKS` is the number of groups of 16 nodes that the board needs.
    #[target_feature(enable = "avx512bw,avx512dq,avx512vbmi,avx512vbmi2,avx512bitalg,bmi2,popcnt")]
    fn step_all<const BANKS: usize>(&mut self, round: Round<'_>) -> Tally {
        let Round { table, graph, steps, letters, hits } = round;
        let (from, to) = sides(&mut self.levels, letters);
        let (mut written, mut hit, mut kept) = (0, 0, 0usize);
        // SAFETY: todo
        unsafe {
            let node_letters = _mm512_loadu_si512(graph.letters.as_ptr().cast());
            let next: [__m512i; 8] = std::mem::transmute(graph.next);
            let (use_up, ends) =
                (_mm512_set1_epi64(graph.use_up as i64), _mm512_set1_epi64(graph.ends as i64));
            let letters = _mm512_set1_epi32(letters as i32);
            let spread = |lane: i64| lane * 0x0101_0101_0101_0101;
            let ranks = _mm512_setr_epi64(
                spread(0),
                spread(1),
                spread(2),
                spread(3),
                spread(4),
                spread(5),
                spread(6),
                spread(7),
            );
            let arcs = table.arcs().as_ptr().cast::<u8>();
            let (parents, nodes) = (from.parents.as_ptr(), from.nodes.as_ptr());
            let (from_used, from_links) = (from.used.as_ptr(), from.links.as_ptr());
            let (offsets, t_used, t_links) =
                (self.offsets.as_mut_ptr(), self.used.as_mut_ptr(), self.links.as_mut_ptr());
            let (to_used, to_links, to_parents, to_nodes) = (
                to.used.as_mut_ptr(),
                to.links.as_mut_ptr(),
                to.parents.as_mut_ptr(),
                to.nodes.as_mut_ptr(),
            );
            let list = hits.as_mut_ptr();
            let mut first = 0usize;
            let mut step = 0;
            while step < steps {
                let low = *parents.add(step);
                first += usize::from(low.wrapping_sub(first as u8));
                let lanes = _mm512_sub_epi64(
                    _mm512_cvtepu8_epi64(_mm_loadl_epi64(parents.add(step).cast())),
                    _mm512_set1_epi8(low as i8),
                );
                let node = _mm512_cvtepu8_epi64(_mm_loadl_epi64(nodes.add(step).cast()));
                let used = _mm512_permutexvar_epi64(
                    lanes,
                    _mm512_loadu_si512(from_used.add(first).cast()),
                );
                let link = _mm512_permutexvar_epi64(
                    lanes,
                    _mm512_loadu_si512(from_links.add(first).cast()),
                );
                let letter =
                    _mm512_maskz_permutexvar_epi8(0x0101_0101_0101_0101, node, node_letters);
                let offset = _mm512_slli_epi64::<4>(_mm512_maskz_add_epi32(0x5555, link, letter));
                _mm512_storeu_si512(offsets.add(step).cast(), offset);
                _mm512_storeu_si512(
                    t_used.add(step).cast(),
                    _mm512_or_si512(used, _mm512_rolv_epi64(use_up, node)),
                );
                _mm512_storeu_si512(t_links.add(step).cast(), link);
                step += 8;
            }
            let mut step = 0;
            while step < steps {
                let left = (steps - step).min(8) as u32;
                let load = |lane: usize| {
                    _mm_load_si128(arcs.add(*offsets.add(step + lane) as usize).cast())
                };
                let four = |first: usize| {
                    _mm512_inserti64x4::<1>(
                        _mm512_castsi256_si512(_mm256_set_m128i(load(first + 2), load(first))),
                        _mm256_set_m128i(load(first + 6), load(first + 4)),
                    )
                };
                let (even, odd) = (four(0), four(1));
                let node = _mm512_cvtepu8_epi64(_mm_loadl_epi64(nodes.add(step).cast()));
                let used = _mm512_loadu_si512(t_used.add(step).cast());
                let allowed = _mm512_maskz_unpacklo_epi64(_bzhi_u32(0xff, left) as u8, even, odd);
                let link = _mm512_unpackhi_epi64(even, odd);
                let link = _mm512_mask_add_epi32(
                    link,
                    0xaaaa,
                    link,
                    _mm512_loadu_si512(t_links.add(step).cast()),
                );

                let bank =
                    |at: usize| _mm512_permutex2var_epi64(next[2 * at], node, next[2 * at + 1]);
                let choose = |bit, low, high| {
                    _mm512_mask_blend_epi64(
                        _mm512_test_epi64_mask(node, _mm512_set1_epi64(bit)),
                        low,
                        high,
                    )
                };
                let around = match BANKS {
                    1 => bank(0),
                    2 => choose(16, bank(0), bank(1)),
                    _ => choose(32, choose(16, bank(0), bank(1)), choose(16, bank(2), bank(3))),
                };
                let free = _mm512_bitshuffle_epi64_mask(
                    _mm512_xor_si512(used, _mm512_set1_epi64(-1)),
                    around,
                );
                let open = _mm512_mask_bitshuffle_epi64_mask(
                    free,
                    allowed,
                    _mm512_permutexvar_epi8(around, node_letters),
                );
                let bytes = _mm512_movm_epi8(open);
                let live = _mm512_test_epi64_mask(bytes, bytes);
                _mm512_storeu_si512(
                    to_used.add(kept).cast(),
                    _mm512_maskz_compress_epi64(live, used),
                );
                _mm512_storeu_si512(
                    to_links.add(kept).cast(),
                    _mm512_maskz_compress_epi64(live, link),
                );
                let owners = _mm512_maskz_expand_epi64(
                    live,
                    _mm512_add_epi8(ranks, _mm512_set1_epi8(kept as i8)),
                );
                _mm512_storeu_si512(
                    to_nodes.add(written).cast(),
                    _mm512_maskz_compress_epi8(open, around),
                );
                _mm512_storeu_si512(
                    to_parents.add(written).cast(),
                    _mm512_maskz_compress_epi8(open, owners),
                );
                written += open.count_ones() as usize;
                kept += live.count_ones() as usize;

                let words = _mm512_test_epi64_mask(
                    _mm512_srli_epi64::<63>(allowed),
                    _mm512_rorv_epi64(ends, node),
                );
                _mm512_storeu_si512(
                    list.add(hit).cast(),
                    _mm512_maskz_compress_epi64(
                        words,
                        _mm512_mask_blend_epi32(0xaaaa, letters, link),
                    ),
                );
                hit += words.count_ones() as usize;
                step += 8;
            }
        }
        Tally { steps: written, hits: hit }
    }
}
