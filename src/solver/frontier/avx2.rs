//! The kernel for x86-64 processors with AVX2: two steps at a time, with their 16 neighbours.
//! It is 1.5 times as fast as the portable kernel.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::graph::{Graph, NODES, Node};
use super::kernel::{Kernel, MAX_STEPS, PATH_ROOM, Round, STEP_ROOM, Tally, filled, sides};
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

/// Laid out as an `Arc` is: the used nodes in 64 bits, then the row and the ID in 32 each.
type Path = __m128i;

const ZERO: __m128i = bytemuck::must_cast(0u128);

/// What a step needs to know of the node that it enters.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Target {
    /// With a state's letters and a path's used nodes side by side, the byte and then the bit in
    /// that byte of each successor's letter, and of each successor.
    bytes: __m128i,
    bits: __m128i,
    /// The successors, a byte each.
    next: __m128i,
    /// The node's own bit, unless tiles may be reused.
    uses: u64,
    /// 1 if a word may end here.
    ends: u64,
}

struct Level {
    paths: Box<[Path; PATH_ROOM]>,
    /// For each step, the number of its path.
    parents: Box<[u16; STEP_ROOM]>,
    /// For each step, the node that it enters. Even past the last step, each is a node.
    nodes: Box<[Node; STEP_ROOM]>,
}

/// Exists only where the processor has the instructions.
pub(super) struct Avx2 {
    targets: [Target; NODES],
    levels: [Level; 2],
    /// For each step, its arc.
    arcs: Box<[__m128i; PATH_ROOM]>,
}

impl Avx2 {
    pub(super) fn new() -> Option<Avx2> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        let level = || Level { paths: filled(ZERO), parents: filled(0), nodes: filled(0) };
        let target = Target { bytes: ZERO, bits: ZERO, next: ZERO, uses: 0, ends: 0 };
        supported.then(|| Avx2 {
            targets: [target; _],
            levels: [level(), level()],
            arcs: filled(ZERO),
        })
    }

    #[target_feature(enable = "avx2")]
    fn aim(&mut self, graph: &Graph) {
        let (powers, second_half) =
            (cast([[1u8, 2, 4, 8, 16, 32, 64, 128]; 2]), cast([[0u8; 8], [8; 8]]));
        let low_bits = |bytes| _mm_and_si128(bytes, _mm_set1_epi8(7));
        for (node, &next) in graph.next[..graph.nodes].iter().enumerate() {
            let places = cast([next.map(|node| graph.letters[usize::from(node) % NODES]), next]);
            self.targets[node] = Target {
                bytes: _mm_or_si128(low_bits(_mm_srli_epi16::<3>(places)), second_half),
                bits: _mm_shuffle_epi8(powers, low_bits(places)),
                next: cast([next; 2]),
                uses: graph.use_up << node,
                ends: graph.ends >> node & 1,
            };
        }
    }

    /// Gives each step its arc and a copy of its path. In a short loop of their own, many loads
    /// that miss the cache are under way at once.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn fetch(&mut self, &Round { table, graph, steps, letters, .. }: &Round<'_>) {
        assert!(steps <= MAX_STEPS);
        let (from, to) = sides(&mut self.levels, letters);
        let (paths, arcs) = (from.paths.as_ptr(), table.arcs().as_ptr());
        let steps_in = from.parents[..steps].iter().zip(&from.nodes[..steps]);
        for ((&parent, &node), (arc, copy)) in
            steps_in.zip(self.arcs.iter_mut().zip(to.paths.iter_mut()))
        {
            // SAFETY: the last round numbered the parent, and took its row from this table.
            // `Table` promises that a row plus a letter is inside it.
            unsafe {
                let path = paths.add(parent.into());
                let row = *path.cast::<u32>().add(2) as usize;
                let letter = usize::from(*graph.letters.get_unchecked(usize::from(node)));
                (*arc, *copy) = (*arcs.add(row + letter).cast(), *path);
            }
        }
        // An odd number of steps is padded with one that leads nowhere.
        self.arcs[steps] = ZERO;
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn step_all(&mut self, round: Round<'_>) -> Tally {
        self.fetch(&round);
        let Round { steps, letters, hits, .. } = round;
        let (from, to) = sides(&mut self.levels, letters);
        let (arcs, nodes, paths) = (self.arcs.as_ptr(), from.nodes.as_ptr(), to.paths.as_mut_ptr());
        let (to_parents, to_nodes) = (to.parents.as_mut_ptr(), to.nodes.as_mut_ptr());
        let (all_but_row, letters) = (cast([[-1, -1, 0, -1]; 2]), _mm_set1_epi32(letters as i32));
        let (mut step, mut number, mut tally) =
            (0, _mm_setzero_si128(), Tally { steps: 0, hits: 0 });
        while step < steps {
            // SAFETY: `step` is below `MAX_STEPS`, as `fetch` checked, and every list has room past
            // that. Every node has a target, with 16 initialised bytes from `uses` on.
            let (a, b, arc, path) = unsafe {
                let target = |lane| self.targets.as_ptr().add(usize::from(*nodes.add(step + lane)));
                let (a, b) = (target(0), target(1));
                let uses = _mm256_loadu2_m128i(
                    (&raw const (*b).uses).cast(),
                    (&raw const (*a).uses).cast(),
                );
                let arc = _mm256_loadu_si256(arcs.add(step).cast());
                let parent =
                    _mm256_and_si256(all_but_row, _mm256_loadu_si256(paths.add(step).cast()));
                let path = _mm256_add_epi32(parent, _mm256_blend_epi32::<0b1100_1100>(uses, arc));
                _mm256_storeu_si256(paths.add(step).cast(), path);
                (&*a, &*b, arc, path)
            };
            let bytes = _mm256_shuffle_epi8(
                _mm256_unpacklo_epi64(arc, path),
                _mm256_set_m128i(b.bytes, a.bytes),
            );
            let bits = _mm256_set_m128i(b.bits, a.bits);
            let set = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(bytes, bits), bits));
            let (open, finals) = (set & !(set >> 8), _mm256_movemask_pd(_mm256_castsi256_pd(arc)));

            let mut append = |target: &Target, open: u8, is_final: i32, path: __m128i| {
                let packed = _mm_shuffle_epi8(
                    target.next,
                    _mm_cvtsi64_si128(PACK[usize::from(open)] as i64),
                );
                let hit = _mm_blend_epi32::<0b10>(letters, _mm_unpackhi_epi64(path, path));
                // SAFETY: each step so far added at most one hit and eight steps, and every list
                // has room past that. A `Hit` is its letters and then its ID.
                unsafe {
                    _mm_storel_epi64(to_nodes.add(tally.steps).cast(), packed);
                    _mm_storeu_si128(to_parents.add(tally.steps).cast(), number);
                    _mm_storel_epi64(hits.as_mut_ptr().add(tally.hits).cast(), hit);
                }
                tally.steps += open.count_ones() as usize;
                tally.hits += (is_final as u64 & target.ends) as usize;
                number = _mm_add_epi16(number, _mm_set1_epi16(1));
            };
            append(a, open as u8, finals, _mm256_castsi256_si128(path));
            append(b, (open >> 16) as u8, finals >> 2, _mm256_extracti128_si256::<1>(path));
            step += 2;
        }
        tally
    }
}

impl Kernel for Avx2 {
    fn start(&mut self, table: &Table, graph: &Graph, nodes: &[Node]) {
        let level = &mut self.levels[0];
        level.paths[0] = cast([0, 0, table.root().row, 0]);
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
