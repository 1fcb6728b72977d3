//! What every kernel does, and the loop over levels that they share.

#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "parts serve only SIMD"))]

use super::graph::{Graph, Node};
use crate::dictionary::WordId;
use crate::dictionary::table::Table;
use crate::solver::found::Hit;

/// The most steps in one level. A board with more goes to another engine.
pub(super) const MAX_STEPS: usize = 1 << 15;
/// The most words spelt before the last level, repeats included.
const MAX_HITS: usize = 1 << 16;
/// Kernels work on whole vectors, so they read and write up to this far past a list's end.
const SLACK: usize = 64;

/// Room for a path for each step of a level.
pub(super) const PATH_ROOM: usize = MAX_STEPS + SLACK;
/// Room for the next level's steps, if every path goes on to eight nodes.
pub(super) const STEP_ROOM: usize = 8 * MAX_STEPS + SLACK;
const HIT_ROOM: usize = MAX_HITS + PATH_ROOM;

/// What a kernel needs to take one level's steps.
pub(super) struct Round<'a> {
    /// The same table on every call: a kernel's buffers keep rows from earlier boards.
    pub(super) table: &'a Table,
    pub(super) graph: &'a Graph,
    /// How many steps the last call left, at most [`MAX_STEPS`].
    pub(super) steps: usize,
    /// The length of the paths that these steps make, from 1.
    pub(super) letters: u32,
    /// Where to list the words that those paths spell.
    pub(super) hits: &'a mut [Hit; PATH_ROOM],
}

/// What a round leaves.
pub(super) struct Tally {
    pub(super) steps: usize,
    pub(super) hits: usize,
}

/// The words that a board's paths spell, short ones and repeats included.
pub(super) struct Hits(Box<[Hit; HIT_ROOM]>);

impl Hits {
    pub(super) fn new() -> Hits {
        Hits(filled(Hit { letters: 0, id: WordId::new(0) }))
    }
}

/// A *step* is a path and a node that it can enter: one that it has not used, next to its last,
/// and whose letter its state has an arc for. A kernel holds one level of steps.
pub(super) trait Kernel: Send + Sync {
    /// Begins a board, with a step from the empty path to each of `nodes`.
    fn start(&mut self, table: &Table, graph: &Graph, nodes: &[Node]);

    /// Takes every step, and replaces them with the steps that the new paths can take.
    fn advance(&mut self, round: Round<'_>) -> Tally;

    /// The board's hits of `min_len` letters or more and the steps taken, unless a buffer fills.
    fn search<'h>(
        &mut self,
        table: &Table,
        graph: &Graph,
        min_len: usize,
        hits: &'h mut Hits,
    ) -> Option<(&'h [Hit], usize)> {
        let (first, mut steps) = graph.first_nodes(table.root().letters);
        self.start(table, graph, &first[..steps]);
        let (mut listed, mut taken, mut letters) = (0, 0, 0);
        while steps > 0 {
            (letters, taken) = (letters + 1, taken + steps);
            let hits = hits.0[listed..].first_chunk_mut().filter(|_| steps <= MAX_STEPS)?;
            let tally = self.advance(Round { table, graph, steps, letters, hits });
            steps = tally.steps;
            listed += if letters as usize >= min_len { tally.hits } else { 0 };
        }
        Some((&hits.0[..listed], taken))
    }
}

/// The buffers that a round reads and those that it writes. They trade places at each level.
#[inline]
pub(super) fn sides<T>(pair: &mut [T; 2], letters: u32) -> (&T, &mut T) {
    let [first, second] = pair;
    if letters % 2 == 1 { (first, second) } else { (second, first) }
}

/// An array that is built on the heap, never passing through the stack.
pub(super) fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
