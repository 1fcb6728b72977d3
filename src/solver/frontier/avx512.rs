//! The kernel for x86-64 processors with AVX-512: eight steps at a time, with their 64 neighbours.
//! It is twice as fast as the AVX2 kernel.
//!
//! Only paths that have a step are kept, and steps are in the order of their paths. So eight steps
//! in a row come from at most eight paths in a row, which one load and one permute fetch.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::graph::{Graph, NODES, Node};
use super::kernel::{Kernel, MAX_STEPS, PATH_ROOM, Round, STEP_ROOM, Tally, filled, sides};
use crate::dictionary::table::Table;

const LANES: usize = 8;
/// Masks for the low and the high half of each lane.
const LOW: u16 = 0x5555;
const HIGH: u16 = 0xaaaa;

/// Every row is 0 or comes from the table, even past the last path, so spare lanes are harmless.
struct Paths {
    /// A bit for each node that the path may not enter again.
    used: Box<[u64; PATH_ROOM]>,
    /// The state's row in the low half, and the ID so far in the high half.
    links: Box<[u64; PATH_ROOM]>,
}

struct Level {
    paths: Paths,
    /// For each step, the low byte of its path's number.
    parents: Box<[u8; STEP_ROOM]>,
    /// For each step, the node that it enters.
    nodes: Box<[Node; STEP_ROOM]>,
}

/// Exists only where the processor has the instructions.
pub(super) struct Avx512 {
    levels: [Level; 2],
    /// For each step, its own copy of its path, and where its arc is in the table, in bytes.
    copies: Paths,
    offsets: Box<[u64; PATH_ROOM]>,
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
        let paths = || Paths { used: filled(0), links: filled(0) };
        let level = || Level { paths: paths(), parents: filled(0), nodes: filled(0) };
        supported.then(|| Avx512 {
            levels: [level(), level()],
            copies: paths(),
            offsets: filled(0),
        })
    }

    /// Gives each step a copy of its path, and works out where its arc is.
    #[target_feature(enable = "avx512bw,avx512vbmi")]
    #[inline]
    fn locate(&mut self, &Round { graph, steps, letters, .. }: &Round<'_>) {
        assert!(steps <= MAX_STEPS);
        let (from, _) = sides(&mut self.levels, letters);
        let (node_letters, use_up) = (cast(graph.letters), _mm512_set1_epi64(graph.use_up as i64));
        let (parents, nodes) = (from.parents.as_ptr(), from.nodes.as_ptr());
        let (used, links) = (from.paths.used.as_ptr(), from.paths.links.as_ptr());
        let (to_used, to_links) = (self.copies.used.as_mut_ptr(), self.copies.links.as_mut_ptr());
        let offsets = self.offsets.as_mut_ptr();
        let (mut step, mut first) = (0, 0usize);
        while step < steps {
            // SAFETY: `step` and the path number `first` are below `MAX_STEPS`, and every list has
            // a vector's room past that.
            unsafe {
                let low = *parents.add(step);
                first += usize::from(low.wrapping_sub(first as u8));
                let lanes = _mm512_sub_epi64(widen(parents.add(step)), _mm512_set1_epi8(low as i8));
                let fetch =
                    |list: *const u64| _mm512_permutexvar_epi64(lanes, load(list.add(first)));
                let (node, link) = (widen(nodes.add(step)), fetch(links));
                let letter = _mm512_maskz_permutexvar_epi8(u64::MAX / 0xff, node, node_letters);
                store(
                    offsets.add(step),
                    _mm512_slli_epi64::<4>(_mm512_maskz_add_epi32(LOW, link, letter)),
                );
                store(
                    to_used.add(step),
                    _mm512_or_si512(fetch(used), _mm512_rolv_epi64(use_up, node)),
                );
                store(to_links.add(step), link);
            }
            step += LANES;
        }
    }

    /// `BANKS` is the number of groups of 16 nodes that the board needs.
    #[target_feature(enable = "avx512bw,avx512dq,avx512vbmi,avx512vbmi2,avx512bitalg,bmi2,popcnt")]
    fn step_all<const BANKS: usize>(&mut self, round: Round<'_>) -> Tally {
        self.locate(&round);
        let Round { table, graph, steps, letters, hits } = round;
        let (from, to) = sides(&mut self.levels, letters);
        let (node_letters, next): (_, [__m512i; 8]) = (cast(graph.letters), cast(graph.next));
        let (ends, letters) =
            (_mm512_set1_epi64(graph.ends as i64), _mm512_set1_epi32(letters as i32));
        let lane_numbers: __m512i = cast([0u8, 1, 2, 3, 4, 5, 6, 7].map(|lane| [lane; 8]));
        let (arcs, offsets, nodes) =
            (table.arcs().as_ptr(), self.offsets.as_ptr(), from.nodes.as_ptr());
        let (copies_used, copies_links) = (self.copies.used.as_ptr(), self.copies.links.as_ptr());
        let (to_used, to_links) = (to.paths.used.as_mut_ptr(), to.paths.links.as_mut_ptr());
        let (to_parents, to_nodes) = (to.parents.as_mut_ptr(), to.nodes.as_mut_ptr());
        let (mut step, mut kept, mut tally) = (0, 0, Tally { steps: 0, hits: 0 });
        while step < steps {
            // SAFETY: `step` is below `MAX_STEPS`, as `locate` checked. It made each offset from a
            // row of this table and a letter, which `Table` promises is inside it.
            let (even, odd, node, used, parent) = unsafe {
                // Eight plain loads take fewer micro-operations than a gather.
                let arc =
                    |lane| _mm_load_si128(arcs.byte_add(*offsets.add(step + lane) as usize).cast());
                let four = |lane| {
                    let low = _mm512_castsi256_si512(_mm256_set_m128i(arc(lane + 2), arc(lane)));
                    _mm512_inserti64x4::<1>(low, _mm256_set_m128i(arc(lane + 6), arc(lane + 4)))
                };
                let (used, link) = (load(copies_used.add(step)), load(copies_links.add(step)));
                (four(0), four(1), widen(nodes.add(step)), used, link)
            };
            let real = _bzhi_u32(0xff, (steps - step).min(LANES) as u32) as u8;
            let allowed = _mm512_maskz_unpacklo_epi64(real, even, odd);
            let link = _mm512_unpackhi_epi64(even, odd);
            let link = _mm512_mask_add_epi32(link, HIGH, link, parent);

            // A byte for each neighbour, and a bit for each that is unused and has an arc.
            let around = successors::<BANKS>(&next, node);
            let free =
                _mm512_bitshuffle_epi64_mask(_mm512_xor_si512(used, _mm512_set1_epi8(-1)), around);
            let their_letters = _mm512_permutexvar_epi8(around, node_letters);
            let open = _mm512_mask_bitshuffle_epi64_mask(free, allowed, their_letters);
            let live = _mm512_test_epi64_mask(_mm512_movm_epi8(open), _mm512_movm_epi8(open));
            let numbers = _mm512_add_epi8(lane_numbers, _mm512_set1_epi8(kept as i8));
            let owners = _mm512_maskz_expand_epi64(live, numbers);
            let words = _mm512_test_epi64_mask(
                _mm512_srli_epi64::<63>(allowed),
                _mm512_rorv_epi64(ends, node),
            );
            let hit = _mm512_mask_blend_epi32(HIGH, letters, link);

            // SAFETY: each step so far added at most one path, one hit and eight steps, and every
            // list has a vector's room past that. A `Hit` is its letters and then its ID.
            unsafe {
                store(to_used.add(kept), _mm512_maskz_compress_epi64(live, used));
                store(to_links.add(kept), _mm512_maskz_compress_epi64(live, link));
                store(to_nodes.add(tally.steps), _mm512_maskz_compress_epi8(open, around));
                store(to_parents.add(tally.steps), _mm512_maskz_compress_epi8(open, owners));
                store(hits.as_mut_ptr().add(tally.hits), _mm512_maskz_compress_epi64(words, hit));
            }
            kept += live.count_ones() as usize;
            tally.steps += open.count_ones() as usize;
            tally.hits += words.count_ones() as usize;
            step += LANES;
        }
        tally
    }
}

impl Kernel for Avx512 {
    fn start(&mut self, table: &Table, _: &Graph, nodes: &[Node]) {
        let level = &mut self.levels[0];
        (level.paths.used[0], level.paths.links[0]) = (0, table.root().row.into());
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

/// In each lane, the eight nodes that can follow that lane's `node`.
#[target_feature(enable = "avx512f")]
#[inline]
fn successors<const BANKS: usize>(next: &[__m512i; 8], node: __m512i) -> __m512i {
    let bank = |at: usize| _mm512_permutex2var_epi64(next[2 * at], node, next[2 * at + 1]);
    let choose = |bit, low, high| {
        _mm512_mask_blend_epi64(_mm512_test_epi64_mask(node, _mm512_set1_epi64(bit)), low, high)
    };
    match BANKS {
        1 => bank(0),
        2 => choose(16, bank(0), bank(1)),
        _ => choose(32, choose(16, bank(0), bank(1)), choose(16, bank(2), bank(3))),
    }
}

/// Eight bytes, one to a lane.
///
/// # Safety
///
/// `from` must be readable for 8 bytes.
#[target_feature(enable = "avx512f")]
#[inline]
unsafe fn widen(from: *const u8) -> __m512i {
    // SAFETY: the caller's promise.
    _mm512_cvtepu8_epi64(unsafe { _mm_loadl_epi64(from.cast()) })
}

/// # Safety
///
/// `from` must be readable for 64 bytes.
#[target_feature(enable = "avx512f")]
#[inline]
unsafe fn load(from: *const u64) -> __m512i {
    // SAFETY: the caller's promise.
    unsafe { _mm512_loadu_si512(from.cast()) }
}

/// # Safety
///
/// `to` must be writable for 64 bytes, and any bits must be a valid `T`.
#[target_feature(enable = "avx512f")]
#[inline]
unsafe fn store<T>(to: *mut T, vector: __m512i) {
    // SAFETY: the caller's promise.
    unsafe { _mm512_storeu_si512(to.cast(), vector) }
}
