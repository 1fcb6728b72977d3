//! The medium kernel for AVX-512: eight steps at a time, with their 64 neighbours.
//!
//! Only paths that have a step are kept, and steps are in the order of their paths. So eight steps
//! in a row come from at most eight paths in a row, which one load and one permute fetch.
//!
//! The buffers and their counts are private to this file, and the numbers of arcs are clamped to
//! the table, so nothing outside it can cause an access out of bounds.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{Zeroable, cast};

use super::graph::{MediumGraph, NODES, Node};
use super::{LevelTask, MAX_STEPS, MediumKernel, sides};
use crate::dictionary::table::{Arc, FINAL_BIT};
use crate::solver::frontier::avx512::{HIGH, LANES, LOW, load_arcs, pack_bytes, pack_lanes};

/// Room for a path for each step, and for eight steps for each path, with a vector to spare.
const PATH_ROOM: usize = MAX_STEPS + 64;
const STEP_ROOM: usize = 8 * MAX_STEPS + 64;

#[derive(Zeroable)]
#[repr(C, align(64))]
struct PathFields {
    /// A bit for each node that the path may not enter again.
    used: [u64; PATH_ROOM],
    /// The state's row in the low half, and the ID so far in the high half.
    links: [u64; PATH_ROOM],
}

#[derive(Zeroable)]
struct Avx512Level {
    paths: PathFields,
    /// For each step, the low byte of its path's number.
    parents: [u8; STEP_ROOM],
    /// For each step, the node that it enters.
    nodes: [Node; STEP_ROOM],
}

#[derive(Zeroable)]
struct Avx512Buffers {
    levels: [Avx512Level; 2],
    /// For each step, its own copy of its path, and where its arc is in the table, in bytes.
    copies: PathFields,
    offsets: [u32; PATH_ROOM],
}

/// Exists only where the processor has the instructions.
pub(super) struct Avx512Kernel {
    buffers: Box<Avx512Buffers>,
    steps: usize,
    flipped: bool,
}

impl Avx512Kernel {
    pub(super) fn new(_: crate::solver::cpu::Avx512) -> Avx512Kernel {
        Avx512Kernel { buffers: bytemuck::zeroed_box(), steps: 0, flipped: false }
    }

    /// Gives each step a copy of its path, and works out where its arc is.
    #[target_feature(enable = "avx512bw,avx512vbmi")]
    #[inline]
    fn locate(&mut self, graph: &MediumGraph, arcs: &[Arc]) {
        assert!(self.steps <= MAX_STEPS && !arcs.is_empty());
        let Avx512Buffers { levels, copies, offsets } = &mut *self.buffers;
        let (from, _) = sides(levels, self.flipped);
        let node_letters = cast(graph.letters);
        let use_up = _mm512_set1_epi64(graph.use_up as i64);
        let last_arc = _mm512_set1_epi32((arcs.len() - 1) as i32);
        let first_bytes = u64::MAX / 0xff;
        let mut first = 0usize;
        for step in (0..self.steps.div_ceil(LANES)).map(|eight| eight * LANES) {
            // SAFETY: `step` and the path number `first` are below `MAX_STEPS`, and every list has
            // a vector's room past that.
            unsafe {
                let parents = from.parents.as_ptr().add(step);
                first += usize::from((*parents).wrapping_sub(first as u8));
                let lanes = _mm512_sub_epi64(widen(parents), _mm512_set1_epi8(*parents as i8));
                let link = _mm512_permutexvar_epi64(lanes, load(&from.paths.links, first));
                let used = _mm512_permutexvar_epi64(lanes, load(&from.paths.used, first));
                let node = widen(from.nodes.as_ptr().add(step));
                let letter = _mm512_maskz_permutexvar_epi8(first_bytes, node, node_letters);
                let arc = _mm512_maskz_min_epu32(LOW, _mm512_add_epi32(link, letter), last_arc);
                let offset = _mm512_slli_epi64::<{ size_of::<Arc>().ilog2() }>(arc);
                _mm256_storeu_si256(
                    offsets.as_mut_ptr().add(step).cast(),
                    _mm512_cvtepi64_epi32(offset),
                );
                store(
                    &mut copies.used,
                    step,
                    _mm512_or_si512(used, _mm512_rolv_epi64(use_up, node)),
                );
                store(&mut copies.links, step, link);
            }
        }
    }

    /// `BANKS` is the number of groups of 16 nodes that the board needs. With `SETS`, the task
    /// must have a list for them.
    #[target_feature(enable = "avx512bw,avx512dq,avx512vbmi,avx512vbmi2,avx512bitalg,bmi2,popcnt")]
    fn step_all<const BANKS: usize, const SETS: bool>(&mut self, task: LevelTask<'_>) -> usize {
        let LevelTask { arcs, graph, letters, hits, sets } = task;
        let sets: &mut [u64] = if SETS { sets.expect("a list for the sets") } else { &mut [] };
        const { assert!(super::PATH_ROOM >= PATH_ROOM) };
        self.locate(graph, arcs);
        let Avx512Buffers { levels, copies, offsets } = &mut *self.buffers;
        let (from, to) = sides(levels, self.flipped);
        let node_letters = cast(graph.letters);
        let next: [__m512i; 8] = cast(graph.next);
        let ends = _mm512_set1_epi64(graph.ends as i64);
        let letters = _mm512_set1_epi32(letters.into());
        let lane_numbers: __m512i = cast([0u8, 1, 2, 3, 4, 5, 6, 7].map(|lane| [lane; 8]));
        let count = self.steps;
        let (mut paths, mut steps, mut words) = (0, 0, 0);
        for step in (0..count.div_ceil(LANES)).map(|eight| eight * LANES) {
            // SAFETY: `step` is below `MAX_STEPS`, as `locate` checked, and it clamped the offsets.
            let ((even, odd), node, used, parent) = unsafe {
                (
                    load_arcs(arcs, &*offsets.as_ptr().add(step).cast()),
                    widen(from.nodes.as_ptr().add(step)),
                    load(&copies.used, step),
                    load(&copies.links, step),
                )
            };
            let real = _bzhi_u32(0xff, (count - step).min(LANES) as u32) as u8;
            let allowed = _mm512_maskz_unpacklo_epi64(real, even, odd);
            let link = _mm512_unpackhi_epi64(even, odd);
            let link = _mm512_mask_add_epi32(link, HIGH, link, parent);

            // A byte for each neighbour, and a bit for each that is unused and has an arc.
            let around = successors::<BANKS>(&next, node);
            let unused = _mm512_xor_si512(used, _mm512_set1_epi8(-1));
            let free = _mm512_bitshuffle_epi64_mask(unused, around);
            let their_letters = _mm512_permutexvar_epi8(around, node_letters);
            let open = _mm512_mask_bitshuffle_epi64_mask(free, allowed, their_letters);
            let open_bytes = _mm512_movm_epi8(open);
            let live = _mm512_test_epi64_mask(open_bytes, open_bytes);
            let numbers = _mm512_add_epi8(lane_numbers, _mm512_set1_epi8(paths as i8));
            let owners = _mm512_mask_expand_epi64(numbers, live, numbers);
            let is_final = _mm512_srli_epi64::<FINAL_BIT>(allowed);
            let finals = _mm512_test_epi64_mask(is_final, _mm512_rorv_epi64(ends, node));
            let hit = _mm512_mask_blend_epi32(HIGH, letters, link);

            // SAFETY: each step so far added at most one path, one hit and eight steps, and every
            // list has a vector's room past that.
            unsafe {
                store(&mut to.paths.used, paths, pack_lanes(live, used));
                store(&mut to.paths.links, paths, pack_lanes(live, link));
                store(&mut to.nodes, steps, pack_bytes(open, around));
                store(&mut to.parents, steps, pack_bytes(open, owners));
                store(hits, words, pack_lanes(finals, hit));
                if SETS {
                    store(sets, words, pack_lanes(finals, used));
                }
            }
            paths += live.count_ones() as usize;
            steps += open.count_ones() as usize;
            words += finals.count_ones() as usize;
        }
        self.steps = steps;
        self.flipped = !self.flipped;
        words
    }
}

impl MediumKernel for Avx512Kernel {
    fn start(&mut self, root: Arc, _: &MediumGraph, nodes: &[Node]) {
        let level = &mut self.buffers.levels[0];
        level.paths.used[0] = 0;
        level.paths.links[0] = root.row.into();
        level.parents[..NODES].fill(0);
        level.nodes[..NODES][..nodes.len()].copy_from_slice(nodes);
        self.steps = nodes.len();
        self.flipped = false;
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn advance(&mut self, task: LevelTask<'_>) -> usize {
        // SAFETY: `new` took proof that the processor has the instructions.
        unsafe {
            match (task.graph.nodes, task.sets.is_some()) {
                (0..=16, false) => self.step_all::<1, false>(task),
                (0..=16, true) => self.step_all::<1, true>(task),
                (17..=32, false) => self.step_all::<2, false>(task),
                (17..=32, true) => self.step_all::<2, true>(task),
                (_, false) => self.step_all::<4, false>(task),
                (_, true) => self.step_all::<4, true>(task),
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
/// `list` must have 64 bytes from item `at` on.
#[target_feature(enable = "avx512f")]
#[inline]
unsafe fn load(list: &[u64], at: usize) -> __m512i {
    // SAFETY: the caller's promise.
    unsafe { _mm512_loadu_si512(list.as_ptr().add(at).cast()) }
}

/// # Safety
///
/// `list` must have 64 bytes from item `at` on.
#[target_feature(enable = "avx512f")]
#[inline]
unsafe fn store<T: bytemuck::Pod>(list: &mut [T], at: usize, vector: __m512i) {
    // SAFETY: the caller's promise.
    unsafe { _mm512_storeu_si512(list.as_mut_ptr().add(at).cast(), vector) }
}
