//! The kernel for any processor: one step at a time, in safe code.

use super::Round;
use super::graph::{Graph, NODES, NOWHERE, Node};
use super::level::{MAX_STEPS, Path, STEP_ROOM, filled};
use crate::dictionary::WordId;
use crate::dictionary::table::{FINAL_BIT, NO_LETTER};
use crate::solver::found::Hit;

/// A state's letters are looked up this many at a time.
const GROUP: usize = 7;
/// The groups that cover an English board, and any board.
const FEW_GROUPS: usize = 4;
const ALL_GROUPS: usize = 9;

pub(in crate::solver) struct Portable {
    /// For each group of letters and each subset of it, a bit for each node with one of them.
    nodes_with: [[u64; 1 << GROUP]; ALL_GROUPS],
    wide: bool,
    /// For each node, a bit for each node that can follow it.
    next: [u64; NODES],
    /// Paths, with the nodes that each has yet to be given a step to.
    open: Box<[(u64, u16); STEP_ROOM]>,
}

impl Portable {
    pub(super) fn new() -> Portable {
        Portable { nodes_with: [[0; _]; _], wide: false, next: [0; _], open: filled((0, 0)) }
    }

    pub(super) fn prepare(&mut self, graph: &Graph) {
        let (mut by_letter, mut present) = ([0u64; 64], 0u64);
        for (node, &letter) in graph.letters[..graph.nodes].iter().enumerate() {
            by_letter[usize::from(letter) % 64] |= 1 << node;
            present |= 1 << letter;
            self.next[node] = graph.next[node].iter().fold(0, |set, next| set | 1 << next);
        }
        self.wide = (present & !(1 << NO_LETTER)) >> (FEW_GROUPS * GROUP) != 0;
        let groups = if self.wide { ALL_GROUPS } else { FEW_GROUPS };
        for (table, letters) in
            self.nodes_with[..groups].iter_mut().zip(by_letter.as_chunks::<GROUP>().0)
        {
            for (bit, &nodes) in letters.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | nodes);
            }
        }
    }

    pub(super) fn advance(&mut self, round: Round<'_>) {
        if self.wide {
            self.advance_by::<ALL_GROUPS>(round)
        } else {
            self.advance_by::<FEW_GROUPS>(round)
        }
    }

    fn advance_by<const GROUPS: usize>(&mut self, round: Round<'_>) {
        let Round { table, graph, from, to, hits, letters, ends } = round;
        let (arcs, steps) = (table.arcs(), from.steps.min(MAX_STEPS));
        let (mut opened, mut hit) = (0, hits.len);
        for step in 0..steps {
            let parent = from.paths[usize::from(from.parents[step]) % MAX_STEPS];
            let node = usize::from(from.nodes[step]) % NODES;
            let arc = arcs[parent.row as usize + usize::from(graph.letters[node])];
            let (used, id) = (parent.used | graph.use_up << node, parent.id + arc.output);
            to.paths[step] = Path { used, row: arc.row, id };

            hits.list[hit] = Hit { letters, id: WordId::new(id) };
            hit += (arc.letters >> FINAL_BIT & ends >> node) as usize;

            let group = |at: usize| {
                self.nodes_with[at][(arc.letters >> (at * GROUP)) as usize % (1 << GROUP)]
            };
            let open = (0..GROUPS).fold(0, |set, at| set | group(at)) & self.next[node] & !used;
            self.open[opened] = (open, step as u16);
            opened += usize::from(open != 0);
        }
        hits.len = hit;

        // Each turn makes a step of one path's lowest node, and queues the path again if it has more.
        let mut step = 0;
        while step < opened {
            let (open, parent) = self.open[step];
            to.parents[step] = parent;
            to.nodes[step] = open.trailing_zeros() as Node & NOWHERE;
            let rest = open & open.wrapping_sub(1);
            self.open[opened] = (rest, parent);
            opened += usize::from(rest != 0);
            step += 1;
        }
        to.steps = step;
    }
}
