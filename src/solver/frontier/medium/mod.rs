//! The medium search: the frontier for a board of up to 63 known letters.
//!
//! The idea is the same, but such a board needs no rounds, detours or window: a set of its nodes
//! fits in 64 bits, and a path in 16 bytes. That makes it 1.5 times as fast as the general
//! frontier, which takes whatever does not fit.
//!
//! It is kept beside the small search for two reasons. It has the only AVX-512 kernel for boards
//! such as 4x4, and it is the fastest search of 33 to 63 cells.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod graph;
mod portable;

use crate::dictionary::table::{Arc, Table};
use crate::solver::cpu::Vectors;
use crate::solver::found::Hit;
use crate::solver::playfield::Playfield;
use graph::{MediumGraph, NODES, Node, SUCCESSORS};

pub(in crate::solver) const MOST_CELLS: usize = NODES - 1;
/// The most words spelt before the last level, repeats included.
const MAX_HITS: usize = 1 << 16;

/// The search's memory. It serves one table and one set of rules.
pub(in crate::solver) struct Medium {
    kernel: Box<dyn MediumKernel>,
    min_len: usize,
    graph: Box<MediumGraph>,
    hits: Box<[Hit; MAX_HITS + PATH_ROOM]>,
    /// The nodes that each hit uses, once they have been asked for.
    sets: Option<Box<[u64; MAX_HITS + PATH_ROOM]>>,
}

impl Medium {
    pub(in crate::solver) fn new(vectors: Vectors, min_len: usize) -> Medium {
        let kernel: Box<dyn MediumKernel> = match vectors {
            Vectors::Baseline => Box::new(portable::PortableKernel::new()),
            #[cfg(target_arch = "x86_64")]
            Vectors::Ssse3(proof) => Box::new(portable::ssse3::Ssse3Kernel::new(proof)),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(proof) => Box::new(avx2::Avx2Kernel::new(proof)),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(_, proof) => Box::new(avx512::Avx512Kernel::new(proof)),
        };
        Medium { kernel, min_len, graph: Box::default(), hits: bytemuck::zeroed_box(), sets: None }
    }

    /// The board's hits, repeats included. Gives `None` if the board does not fit the graph, or its
    /// paths overfill a buffer or take more than `most_steps`.
    #[inline]
    pub(in crate::solver) fn hits(
        &mut self,
        playfield: &Playfield,
        table: &Table,
        most_steps: u64,
    ) -> Option<&[Hit]> {
        let Medium { kernel, min_len, graph, hits, .. } = self;
        graph.load(playfield, table)?;
        let listed = kernel.search(table, graph, *min_len, most_steps, &mut **hits, None)?;
        Some(&hits[..listed])
    }

    /// As [`hits`](Medium::hits), each with a bit for each node that it uses up.
    #[inline]
    pub(in crate::solver) fn hits_with_sets(
        &mut self,
        playfield: &Playfield,
        table: &Table,
        most_steps: u64,
    ) -> Option<impl Iterator<Item = (Hit, u64)>> {
        let Medium { kernel, min_len, graph, hits, sets } = self;
        let sets = &mut **sets.get_or_insert_with(bytemuck::zeroed_box);
        graph.load(playfield, table)?;
        let listed = kernel.search(table, graph, *min_len, most_steps, &mut **hits, Some(sets))?;
        Some(hits[..listed].iter().copied().zip(sets.iter().copied()))
    }
}

/// The most steps in one level.
const MAX_STEPS: usize = 1 << 15;
/// Room for a path for each step of a level, and for a vector past the last.
const PATH_ROOM: usize = MAX_STEPS + 64;
/// Room for eight steps from a cursor that wraps at `MAX_STEPS`. A level that wraps is never taken.
const STEP_ROOM: usize = MAX_STEPS + SUCCESSORS;

/// What a kernel needs to take one level's steps. It trusts none of this for its memory's safety.
struct LevelTask<'a> {
    arcs: &'a [Arc],
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    graph: &'a MediumGraph,
    /// The length of the paths that these steps make, from 1.
    letters: u16,
    /// Where to list the words that those paths spell.
    hits: &'a mut [Hit; PATH_ROOM],
    /// Where to list the used nodes of each of those hits, if they are wanted.
    sets: Option<&'a mut [u64; PATH_ROOM]>,
}

/// A kernel holds one level of steps, and keeps their count itself.
trait MediumKernel: Send + Sync {
    /// Begins a board, with a step from the empty path at `root` to each of `nodes`.
    fn start(&mut self, root: Arc, graph: &MediumGraph, nodes: &[Node]);

    /// The number of steps that it holds.
    fn steps(&self) -> usize;

    /// Takes every step, replaces them with the steps that the new paths can take, and returns the
    /// number of hits. Panics if it holds more than [`MAX_STEPS`].
    fn advance(&mut self, task: LevelTask<'_>) -> usize;

    /// Lists the board's hits of `min_len` letters or more, and returns their number. `sets` gets
    /// the used nodes of each.
    fn search(
        &mut self,
        table: &Table,
        graph: &MediumGraph,
        min_len: usize,
        mut steps_left: u64,
        hits: &mut [Hit],
        mut sets: Option<&mut [u64]>,
    ) -> Option<usize> {
        let (first, count) = graph.first_nodes(table.root().letters);
        self.start(table.root(), graph, &first[..count]);
        let mut listed = 0;
        let mut letters = 0;
        while self.steps() > 0 {
            steps_left = steps_left.checked_sub(self.steps() as u64)?;
            letters += 1;
            let hits = hits[listed..].first_chunk_mut().filter(|_| self.steps() <= MAX_STEPS)?;
            let sets = match &mut sets {
                Some(sets) => Some(sets[listed..].first_chunk_mut()?),
                None => None,
            };
            let spelt = self.advance(LevelTask { arcs: table.arcs(), graph, letters, hits, sets });
            listed += if usize::from(letters) >= min_len { spelt } else { 0 };
        }
        Some(listed)
    }
}

/// The buffers that a level reads and those that it writes. They trade places at each level.
#[inline]
fn sides<T>(pair: &mut [T; 2], flipped: bool) -> (&T, &mut T) {
    let [first, second] = pair;
    if flipped { (second, first) } else { (first, second) }
}
