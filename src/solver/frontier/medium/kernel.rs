//! What each kernel for small boards does, and the loop over levels that they share.

use super::graph::{Graph, Node};
use crate::dictionary::table::{Arc, Table};
use crate::solver::found::Hit;

/// The most steps in one level.
pub(super) const MAX_STEPS: usize = 1 << 15;
/// Room for a path for each step of a level, and for a vector past the last.
pub(super) const PATH_ROOM: usize = MAX_STEPS + 64;

/// What a kernel needs to take one level's steps. It trusts none of this for its memory's safety.
pub(in crate::solver::frontier) struct Round<'a> {
    pub(super) arcs: &'a [Arc],
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub(super) graph: &'a Graph,
    /// The length of the paths that these steps make, from 1.
    pub(super) letters: u16,
    /// Where to list the words that those paths spell.
    pub(super) hits: &'a mut [Hit; PATH_ROOM],
    /// Where to list the used nodes of each of those hits, if they are wanted.
    pub(super) sets: Option<&'a mut [u64; PATH_ROOM]>,
}

/// A kernel holds one level of steps, and keeps their count itself.
pub(in crate::solver::frontier) trait Kernel: Send + Sync {
    /// Begins a board, with a step from the empty path at `root` to each of `nodes`.
    fn start(&mut self, root: Arc, graph: &Graph, nodes: &[Node]);

    /// The number of steps that it holds.
    fn steps(&self) -> usize;

    /// Takes every step, replaces them with the steps that the new paths can take, and returns the
    /// number of hits. Panics if it holds more than [`MAX_STEPS`].
    fn advance(&mut self, round: Round<'_>) -> usize;

    /// Lists the board's hits of `min_len` letters or more, and returns their number. `sets` gets
    /// the used nodes of each.
    fn search(
        &mut self,
        table: &Table,
        graph: &Graph,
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
            let spelt = self.advance(Round { arcs: table.arcs(), graph, letters, hits, sets });
            listed += if usize::from(letters) >= min_len { spelt } else { 0 };
        }
        Some(listed)
    }
}

/// The buffers that a round reads and those that it writes. They trade places at each level.
#[inline]
pub(super) fn sides<T>(pair: &mut [T; 2], flipped: bool) -> (&T, &mut T) {
    let [first, second] = pair;
    if flipped { (second, first) } else { (first, second) }
}
