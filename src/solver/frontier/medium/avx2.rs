//! The medium kernel for AVX2. A level takes four short loops, none with a branch on the data:
//!
//! 1. `look_around` makes two steps' paths at a time, and notes which successors are open to them.
//! 2. `sift` lists the paths that can go on, which are about half, and those that spell a word.
//! 3. `fan_out` writes the steps of the first list.
//! 4. `list_hits` writes a hit for each of the second.
//!
//! On Zen 3, one loop for all four took 1.4 times as long. Prefetching the arcs, a loop of their
//! own for them, and unchecked indexing each gained nothing.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, cast, cast_ref};

use super::graph::{ID, MediumGraph, NODES, Node, PathVector, ROW, SUCCESSORS, StepTarget};
use super::{LevelTask, MAX_STEPS, MediumKernel, STEP_ROOM, sides};
use crate::dictionary::table::{Arc, FINAL_BIT};
use crate::solver::cpu;
use crate::solver::simd::{MEMBERS, WIDE_MEMBERS, shuffle};

/// The paths that `sift` takes at a time.
const GROUP: usize = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct NodeStep {
    /// The node that it enters, in the low byte.
    node: u16,
    /// The number of its path.
    parent: u16,
}

#[derive(Zeroable)]
#[repr(C, align(64))]
struct Avx2Level {
    paths: [PathVector; MAX_STEPS],
    steps: [NodeStep; STEP_ROOM],
}

/// What `look_around` saw from a new path.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct View {
    /// A bit for each successor that it can step to.
    open: u8,
    /// The top bit of each 16 bits of its arc. One of those says whether it spells a word.
    signs: u8,
}

impl View {
    /// Shifting a view this far left makes its top bit the arc's final bit.
    const TO_FINAL: i32 = (u8::BITS - 1 - FINAL_BIT / u16::BITS) as i32;
}

/// The numbers of some paths.
#[derive(Zeroable)]
struct PathNumbers {
    numbers: [u16; MAX_STEPS + GROUP],
    len: usize,
}

#[derive(Zeroable)]
struct Avx2Buffers {
    /// One for every byte, so that a node needs no check.
    targets: [StepTarget; 1 << Node::BITS],
    levels: [Avx2Level; 2],
    views: [View; MAX_STEPS + GROUP],
    live: PathNumbers,
    finals: PathNumbers,
}

/// Exists only where the processor has the instructions.
pub(super) struct Avx2Kernel {
    buffers: Box<Avx2Buffers>,
    steps: usize,
    flipped: bool,
}

impl Avx2Kernel {
    pub(super) fn new(_: cpu::Avx2) -> Avx2Kernel {
        Avx2Kernel { buffers: bytemuck::zeroed_box(), steps: 0, flipped: false }
    }

    #[target_feature(enable = "avx2")]
    fn aim(&mut self, graph: &MediumGraph) {
        for node in 0..graph.nodes.min(NODES) {
            self.buffers.targets[node] =
                StepTarget::new(graph, node, |bytes, picks| shuffle(bytes, picks));
        }
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn step_all(&mut self, task: LevelTask<'_>) -> usize {
        let count = self.steps;
        assert!(count <= MAX_STEPS);
        let Avx2Buffers { targets, levels, views, live, finals } = &mut *self.buffers;
        let (from, to) = sides(levels, self.flipped);
        look_around(task.arcs, targets, from, to, views, count);
        views[count..][..GROUP].fill(View::zeroed());
        sift(&views.as_chunks().0[..count.div_ceil(GROUP)], live, finals);
        self.steps = fan_out(targets, from, to, views, live);
        self.flipped = !self.flipped;
        list_hits(task, from, to, finals)
    }
}

impl MediumKernel for Avx2Kernel {
    fn start(&mut self, root: Arc, graph: &MediumGraph, nodes: &[Node]) {
        let level = &mut self.buffers.levels[0];
        level.paths[0] = cast([u32::MAX, u32::MAX, root.row, 0]);
        for (step, &node) in level.steps.iter_mut().zip(nodes) {
            *step = NodeStep { node: node.into(), parent: 0 };
        }
        self.steps = nodes.len();
        self.flipped = false;
        // SAFETY: `new` took proof that the processor has the instructions.
        unsafe { self.aim(graph) }
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn advance(&mut self, task: LevelTask<'_>) -> usize {
        // SAFETY: as above.
        unsafe { self.step_all(task) }
    }
}

/// An odd number of steps is padded with a stale one, whose view the caller wipes.
#[target_feature(enable = "avx2")]
#[inline(never)]
fn look_around(
    arcs: &[Arc],
    targets: &[StepTarget; 1 << Node::BITS],
    from: &Avx2Level,
    to: &mut Avx2Level,
    views: &mut [View; MAX_STEPS + GROUP],
    count: usize,
) {
    let row_and_output = cast([[0, 0, u32::MAX, u32::MAX]; 2]);
    let parts_of = |step: &NodeStep| {
        let target = &targets[usize::from(step.node as Node)];
        let parent = &from.paths[usize::from(step.parent) % MAX_STEPS];
        (target, parent, &arcs[(parent.as_array()[ROW] + target.letter) as usize])
    };
    for pair in 0..count.div_ceil(2).min(MAX_STEPS / 2) {
        let (a, parent_a, arc_a) = parts_of(&from.steps[2 * pair]);
        let (b, parent_b, arc_b) = parts_of(&from.steps[2 * pair + 1]);
        let arc = both(arc_a, arc_b);
        let kept = _mm256_and_si256(both(parent_a, parent_b), both(&a.keeps, &b.keeps));
        let paths = _mm256_add_epi32(kept, _mm256_and_si256(arc, row_and_output));
        to.paths.as_chunks_mut::<2>().0[pair] = cast(paths);

        // One comparison of 16 bits asks whether a successor both has an arc and is free.
        let letters_and_free = _mm256_unpacklo_epi8(arc, kept);
        let picked = _mm256_shuffle_epi8(letters_and_free, both(&a.bytes, &b.bytes));
        let bits = both(&a.bits, &b.bits);
        let open = _mm256_cmpeq_epi16(_mm256_and_si256(picked, bits), bits);
        views.as_chunks_mut::<2>().0[pair] =
            cast(_mm256_movemask_epi8(_mm256_packs_epi16(open, arc)));
    }
}

/// Two values of 128 bits, side by side.
#[target_feature(enable = "avx2")]
#[inline]
fn both<T: Pod>(low: &T, high: &T) -> __m256i {
    _mm256_set_m128i(*cast_ref(high), *cast_ref(low))
}

#[target_feature(enable = "avx2,popcnt")]
#[inline(never)]
fn sift(groups: &[[View; GROUP]], live: &mut PathNumbers, finals: &mut PathNumbers) {
    let (mut live_len, mut finals_len) = (0, 0);
    let mut first = _mm_setzero_si128();
    for &group in groups {
        // Eight numbers are written, and the cursor moves past those that are real.
        let append = |list: &mut PathNumbers, len: &mut usize, set: u8| {
            let numbers: [u16; GROUP] =
                cast(_mm_add_epi16(first, cast(WIDE_MEMBERS[usize::from(set)])));
            list.numbers[*len % MAX_STEPS..][..GROUP].copy_from_slice(&numbers);
            *len += set.count_ones() as usize;
        };
        let views = cast(group);
        let open = _mm_and_si128(views, _mm_set1_epi16(u8::MAX.into()));
        let is_live = _mm_cmpgt_epi16(open, _mm_setzero_si128());
        let is_final = _mm_slli_epi16::<{ View::TO_FINAL }>(views);
        let sets = _mm_movemask_epi8(_mm_packs_epi16(is_live, is_final));
        append(live, &mut live_len, sets as u8);
        append(finals, &mut finals_len, (sets >> GROUP) as u8);
        first = _mm_add_epi16(first, _mm_set1_epi16(GROUP as i16));
    }
    (live.len, finals.len) = (live_len, finals_len);
}

impl PathNumbers {
    #[inline]
    fn iter(&self) -> impl Iterator<Item = usize> {
        self.numbers[..self.len].iter().map(|&number| usize::from(number) % MAX_STEPS)
    }
}

/// Returns the number of steps.
#[target_feature(enable = "avx2,popcnt")]
#[inline(never)]
fn fan_out(
    targets: &[StepTarget; 1 << Node::BITS],
    from: &Avx2Level,
    to: &mut Avx2Level,
    views: &[View; MAX_STEPS + GROUP],
    live: &PathNumbers,
) -> usize {
    let mut count = 0;
    for at in live.iter() {
        let open = usize::from(views[at].open);
        let next = targets[usize::from(from.steps[at].node as Node)].next;
        let nodes = _mm_shuffle_epi8(cast([next, [0; 8]]), cast([MEMBERS[open], [0; 8]]));
        let parent = _mm256_set1_epi32(cast(NodeStep { node: 0, parent: at as u16 }));
        let steps: [NodeStep; SUCCESSORS] =
            cast(_mm256_or_si256(_mm256_cvtepu8_epi32(nodes), parent));
        to.steps[count % MAX_STEPS..][..SUCCESSORS].copy_from_slice(&steps);
        count += open.count_ones() as usize;
    }
    count
}

/// Returns the number of hits.
#[inline(never)]
fn list_hits(task: LevelTask<'_>, from: &Avx2Level, to: &Avx2Level, finals: &PathNumbers) -> usize {
    let LevelTask { graph, letters, hits, mut sets, .. } = task;
    let mut count = 0;
    for at in finals.iter() {
        let path = &to.paths[at];
        // As a struct, a hit would take three stores.
        hits[count % MAX_STEPS] = cast([letters.into(), path.as_array()[ID]]);
        if let Some(sets) = &mut sets {
            sets[count % MAX_STEPS] = !cast_ref::<_, [u64; 2]>(path)[0];
        }
        count += (graph.ends.wrapping_shr(from.steps[at].node.into()) & 1) as usize;
    }
    count
}
