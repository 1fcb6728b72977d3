//! The frontier for a board of up to 63 known letters.
//!
//! The idea is the same, but such a board needs no rounds, detours or window: a set of its nodes
//! fits in 64 bits, and a path in 16 bytes. That makes it 1.5 times as fast, on the boards that are
//! scored by the million. Whatever does not fit is left to the general frontier.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod graph;
mod kernel;
mod portable;
#[cfg(target_arch = "x86_64")]
mod ssse3;
mod target;

use crate::dictionary::table::Table;
use crate::solver::cpu::Vectors;
use crate::solver::found::Hit;
use crate::solver::playfield::Playfield;
use graph::{Graph, NODES};
use kernel::{Kernel, PATH_ROOM};

pub(in crate::solver) const MOST_CELLS: usize = NODES - 1;
/// The most words spelt before the last level, repeats included.
const MAX_HITS: usize = 1 << 16;

/// The search's memory. It serves one table and one set of rules.
pub(in crate::solver) struct Medium {
    kernel: Box<dyn Kernel>,
    min_len: usize,
    graph: Box<Graph>,
    hits: Box<[Hit; MAX_HITS + PATH_ROOM]>,
    /// The nodes that each hit uses, once they have been asked for.
    sets: Option<Box<[u64; MAX_HITS + PATH_ROOM]>>,
}

impl Medium {
    pub(in crate::solver) fn new(vectors: Vectors, min_len: usize) -> Medium {
        let kernel: Box<dyn Kernel> = match vectors {
            Vectors::Baseline => Box::new(portable::Portable::new()),
            #[cfg(target_arch = "x86_64")]
            Vectors::Ssse3(proof) => Box::new(ssse3::Ssse3::new(proof)),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(proof) => Box::new(avx2::Avx2::new(proof)),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(_, proof) => Box::new(avx512::Avx512::new(proof)),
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
