//! The kernel for any processor: one step at a time, in safe code.

use super::graph::{Graph, NODES, Node};
use super::kernel::{Kernel, MAX_STEPS, Round, Tally, filled};
use crate::dictionary::WordId;
use crate::dictionary::table::{Arc, FINAL_BIT, NO_LETTER, Table};
use crate::solver::found::Hit;

/// A state's letters are looked up this many at a time.
const GROUP: usize = 7;
/// The groups that cover an English board, and any board.
const FEW_GROUPS: usize = 4;
const ALL_GROUPS: usize = 9;

/// A path, with the nodes that it has yet to step to.
#[derive(Clone, Copy, Default)]
struct Open {
    nodes: u64,
    /// A bit for each node that it may not enter again.
    used: u64,
    row: u32,
    id: u32,
}

/// A step, with the arc that it takes.
#[derive(Clone, Copy, Default)]
struct Step {
    used: u64,
    id: u32,
    node: u32,
    arc: Arc,
}

/// What a step needs to know of the node that it enters.
#[derive(Clone, Copy, Default)]
struct Target {
    /// A bit for each node that can follow.
    next: u64,
    /// The node's own bit, unless tiles may be reused.
    uses: u64,
    letter: usize,
    /// 1 if a word may end here.
    ends: u64,
}

pub(super) struct Portable {
    /// For each group of letters and each subset of it, a bit for each node with one of them.
    nodes_with: [[u64; 1 << GROUP]; ALL_GROUPS],
    /// Whether the board has a letter past the first few groups.
    wide: bool,
    targets: [Target; NODES],
    open: Box<[Open; MAX_STEPS]>,
    steps: Box<[Step; MAX_STEPS]>,
}

impl Portable {
    pub(super) fn new() -> Portable {
        Portable {
            nodes_with: [[0; _]; _],
            wide: false,
            targets: [Target::default(); _],
            open: filled(Open::default()),
            steps: filled(Step::default()),
        }
    }

    /// Each turn makes a step of one path's lowest node, and queues the path again if it has more.
    /// Returns the number of steps, which is past `MAX_STEPS` if they did not fit.
    #[inline]
    fn spread(&mut self, table: &Table, mut opened: usize) -> usize {
        let (arcs, open, steps) = (table.arcs(), &mut *self.open, &mut *self.steps);
        let mut step = 0;
        while step < opened && opened < MAX_STEPS {
            let path = open[step];
            let node = path.nodes.trailing_zeros() % NODES as u32;
            let target = &self.targets[node as usize];
            steps[step] = Step {
                used: path.used | target.uses,
                id: path.id,
                node,
                arc: arcs[path.row as usize + target.letter],
            };
            let nodes = path.nodes & path.nodes.wrapping_sub(1);
            open[opened % MAX_STEPS] = Open { nodes, ..path };
            opened += usize::from(nodes != 0);
            step += 1;
        }
        opened + usize::from(opened == MAX_STEPS)
    }

    fn advance_by<const GROUPS: usize>(&mut self, round: Round<'_>) -> Tally {
        let Round { table, steps, letters, hits, .. } = round;
        let (mut opened, mut hit) = (0, 0);
        let open = &mut *self.open;
        for &Step { used, id, node, arc } in &self.steps[..steps] {
            let (target, id) = (&self.targets[node as usize % NODES], id + arc.output);
            hits[hit % MAX_STEPS] = Hit { letters, id: WordId::new(id) };
            hit += (arc.letters >> FINAL_BIT & target.ends) as usize;

            let group = |at: usize| {
                self.nodes_with[at][(arc.letters >> (at * GROUP)) as usize % (1 << GROUP)]
            };
            let nodes = (0..GROUPS).fold(0, |set, at| set | group(at)) & target.next & !used;
            open[opened % MAX_STEPS] = Open { nodes, used, row: arc.row, id };
            opened += usize::from(nodes != 0);
        }
        Tally { steps: self.spread(table, opened), hits: hit }
    }
}

impl Kernel for Portable {
    fn start(&mut self, table: &Table, graph: &Graph, nodes: &[Node]) {
        let (mut by_letter, mut present) = ([0u64; 64], 0u64);
        for (node, &letter) in graph.letters[..graph.nodes].iter().enumerate() {
            by_letter[usize::from(letter) % 64] |= 1 << node;
            present |= 1 << letter;
            let next = graph.next[node].iter().fold(0, |set, next| set | 1 << next);
            self.targets[node] = Target {
                next,
                uses: graph.use_up << node,
                letter: letter.into(),
                ends: graph.ends >> node & 1,
            };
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
        for (open, node) in self.open.iter_mut().zip(nodes) {
            *open = Open { nodes: 1 << node, used: 0, row: table.root().row, id: 0 };
        }
        self.spread(table, nodes.len());
    }

    fn advance(&mut self, round: Round<'_>) -> Tally {
        if self.wide {
            self.advance_by::<ALL_GROUPS>(round)
        } else {
            self.advance_by::<FEW_GROUPS>(round)
        }
    }
}
