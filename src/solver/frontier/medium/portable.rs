//! The medium kernel for any processor, in safe code and 128-bit vectors.
//!
//! A path is one vector, and so is the test of its eight neighbours. A level takes two passes:
//!
//! 1. `look_around` makes each step's path, and notes which successors are open to it.
//! 2. `fan_out` writes a step for each of those, and a hit for each word. It skips the paths that
//!    can go nowhere, which are about half.
//!
//! It is written for WebAssembly compiled for size, as the general portable kernel is. There, two
//! steps to a turn of the loop, and a pass of its own for the arcs, each measured 6% slower.

use std::hint::black_box;

use bytemuck::{Zeroable, cast, cast_ref};
use wide::{i16x8, u8x16};

use super::graph::{ID, MediumGraph, NODES, Node, PathVector, ROW, SUCCESSORS, StepTarget, splat};
use super::{LevelTask, MAX_STEPS, MediumKernel, STEP_ROOM, sides};
use crate::dictionary::table::{Arc, FINAL_BIT};
use crate::solver::found::Hit;
use crate::solver::simd::{BLOCK, MEMBERS, Shuffle, in_every_lane, members, top_bits};

#[derive(Zeroable)]
#[repr(C)]
struct PortableLevel {
    paths: [PathVector; MAX_STEPS],
    /// For each step, the number of its path.
    parents: [u16; STEP_ROOM],
    /// For each step, the node that it enters.
    nodes: [Node; STEP_ROOM],
}

/// What the first pass hands on to the second.
#[derive(Zeroable)]
#[repr(C)]
struct PassNotes {
    /// One for every byte, so that a node needs no check.
    targets: [StepTarget; 1 << Node::BITS],
    /// For each new path, a bit for each successor that it can step to.
    open: [u8; MAX_STEPS],
    /// For each new path, the top bit says whether its state ends a word.
    finals: [u8; MAX_STEPS],
}

#[derive(Zeroable)]
struct PortableBuffers {
    notes: PassNotes,
    levels: [PortableLevel; 2],
}

pub(super) struct PortableKernel {
    buffers: Box<PortableBuffers>,
    steps: usize,
    flipped: bool,
}

impl PortableKernel {
    pub(super) fn new() -> PortableKernel {
        PortableKernel { buffers: bytemuck::zeroed_box(), steps: 0, flipped: false }
    }

    /// [`MediumKernel::start`], with this `shuffle`.
    #[inline(always)]
    fn start_with(
        &mut self,
        root: Arc,
        graph: &MediumGraph,
        nodes: &[Node],
        shuffle: impl Shuffle,
    ) {
        let PortableBuffers { notes, levels: [level, _] } = &mut *self.buffers;
        for node in 0..graph.nodes.min(NODES) {
            notes.targets[node] = StepTarget::new(graph, node, shuffle);
        }
        level.paths[0] = cast([u32::MAX, u32::MAX, root.row, 0]);
        level.parents[..NODES].fill(0);
        level.nodes[..nodes.len()].copy_from_slice(nodes);
        self.steps = nodes.len();
        self.flipped = false;
    }

    /// [`MediumKernel::advance`], with this `shuffle`.
    #[inline(always)]
    fn advance_with(&mut self, task: LevelTask<'_>, shuffle: impl Shuffle) -> usize {
        let count = self.steps;
        assert!(count <= MAX_STEPS);
        let PortableBuffers { notes, levels } = &mut *self.buffers;
        let (from, to) = sides(levels, self.flipped);
        look_around(task.arcs, from, to, notes, count, shuffle);
        let (steps, words) = fan_out(task, from, to, notes, count, shuffle);
        self.steps = steps;
        self.flipped = !self.flipped;
        words
    }
}

impl MediumKernel for PortableKernel {
    fn start(&mut self, root: Arc, graph: &MediumGraph, nodes: &[Node]) {
        self.start_with(root, graph, nodes, u8x16::shuffle);
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn advance(&mut self, task: LevelTask<'_>) -> usize {
        self.advance_with(task, u8x16::shuffle)
    }
}

#[inline(always)]
fn look_around(
    arcs: &[Arc],
    from: &PortableLevel,
    to: &mut PortableLevel,
    notes: &mut PassNotes,
    count: usize,
    shuffle: impl Shuffle,
) {
    // V8 builds a vector that it knows to be constant anew on each turn of a loop.
    let row_and_output: PathVector = black_box(cast([0, 0, u32::MAX, u32::MAX]));
    for at in 0..count {
        let target = &notes.targets[usize::from(from.nodes[at])];
        let parent = &from.paths[usize::from(from.parents[at]) % MAX_STEPS];
        let arc = &arcs[(parent.as_array()[ROW] + target.letter) as usize];
        notes.finals[at] = (arc.letters >> (FINAL_BIT + 1 - u8::BITS)) as u8;
        let arc: PathVector = *cast_ref(arc);
        let kept = *parent & target.keeps;
        to.paths[at] = kept + (arc & row_and_output);

        // One comparison of 16 bits asks whether a successor both has an arc and is free.
        let letters_and_free = u8x16::unpack_low(cast(arc), cast(kept));
        let picked: i16x8 = cast(shuffle(letters_and_free, target.bytes) & target.bits);
        notes.open[at] = picked.simd_eq(cast::<_, i16x8>(target.bits)).to_bitmask() as u8;
    }
}

/// Returns the number of steps, and of hits.
#[inline(always)]
fn fan_out(
    task: LevelTask<'_>,
    from: &PortableLevel,
    to: &mut PortableLevel,
    notes: &PassNotes,
    count: usize,
    shuffle: impl Shuffle,
) -> (usize, usize) {
    let LevelTask { letters, hits, mut sets, .. } = task;
    let target_of = |at: usize| &notes.targets[usize::from(from.nodes[at])];
    let (mut steps, mut words) = (0, 0);
    for block in 0..count.div_ceil(BLOCK).min(MAX_STEPS / BLOCK) {
        let first = block * BLOCK;
        let real = u64::MAX >> (first + BLOCK).saturating_sub(count);
        let is_zero = |bytes: u8x16| bytes.simd_eq(splat::<0>());
        let live = !top_bits(&notes.open.as_chunks().0[block], is_zero);
        for at in members(live & real).map(|bit| first + bit as usize) {
            // Eight steps are written, and the cursor moves past those that are real.
            let open = usize::from(notes.open[at]);
            let packed = shuffle(cast([target_of(at).next, [0; 8]]), cast([MEMBERS[open], [0; 8]]));
            let [nodes, _]: [[Node; SUCCESSORS]; 2] = cast(packed);
            let parents: [u16; SUCCESSORS] = cast(in_every_lane(at as u16, shuffle));
            to.nodes[steps % MAX_STEPS..][..SUCCESSORS].copy_from_slice(&nodes);
            to.parents[steps % MAX_STEPS..][..SUCCESSORS].copy_from_slice(&parents);
            steps += open.count_ones() as usize;
        }
        let finals = top_bits(&notes.finals.as_chunks().0[block], |bytes| bytes);
        for at in members(finals & real).map(|bit| first + bit as usize) {
            let path = &to.paths[at];
            hits[words] = Hit { letters, step: 0, rank: path.as_array()[ID] };
            if let Some(sets) = &mut sets {
                sets[words] = !cast_ref::<_, [u64; 2]>(path)[0];
            }
            words += target_of(at).ends as usize;
        }
    }
    (steps, words)
}

/// The same kernel, with the byte shuffle and population count that baseline
/// x86-64 lacks.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
pub(super) mod ssse3 {
    use super::{LevelTask, MediumGraph, MediumKernel, Node, PortableKernel};
    use crate::dictionary::table::Arc;
    use crate::solver::cpu;
    use crate::solver::simd::shuffle;

    /// Exists only where the processor has the instructions.
    pub(in crate::solver::frontier::medium) struct Ssse3Kernel(PortableKernel);

    impl Ssse3Kernel {
        pub(in crate::solver::frontier::medium) fn new(_: cpu::Ssse3) -> Ssse3Kernel {
            Ssse3Kernel(PortableKernel::new())
        }
    }

    impl MediumKernel for Ssse3Kernel {
        fn start(&mut self, root: Arc, graph: &MediumGraph, nodes: &[Node]) {
            #[target_feature(enable = "ssse3")]
            fn start(kernel: &mut PortableKernel, root: Arc, graph: &MediumGraph, nodes: &[Node]) {
                kernel.start_with(root, graph, nodes, |bytes, picks| shuffle(bytes, picks));
            }
            // SAFETY: `new` took proof that the processor has the instructions.
            unsafe { start(&mut self.0, root, graph, nodes) }
        }

        fn steps(&self) -> usize {
            self.0.steps()
        }

        fn advance(&mut self, task: LevelTask<'_>) -> usize {
            #[target_feature(enable = "ssse3,popcnt")]
            fn advance(kernel: &mut PortableKernel, task: LevelTask<'_>) -> usize {
                kernel.advance_with(task, |bytes, picks| shuffle(bytes, picks))
            }
            // SAFETY: as above.
            unsafe { advance(&mut self.0, task) }
        }
    }
}
