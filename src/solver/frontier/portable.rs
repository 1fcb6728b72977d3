//! The kernel for any processor: one step at a time, in safe code.

use std::ops::{BitAnd, BitOr, Not};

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

/// A bit for each node. Where 32 bits will do, a path fits one 16-byte move, which gains 5%.
trait Set:
    Copy + Default + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    fn narrow(bits: u64) -> Self;
    fn lowest(self) -> u32;
    fn rest(self) -> Self;
}

macro_rules! set {
    ($bits:ty) => {
        impl Set for $bits {
            fn narrow(bits: u64) -> Self {
                bits as Self
            }
            fn lowest(self) -> u32 {
                (self | 1 << (Self::BITS - 1)).trailing_zeros()
            }
            fn rest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}
set!(u32);
set!(u64);

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Path<S> {
    /// The nodes that it has yet to step to.
    open: S,
    /// The nodes that it may not enter again.
    used: S,
    row: u32,
    id: u32,
}

/// What a step needs to know of the node that it enters.
#[derive(Clone, Copy, Default)]
struct Target<S> {
    /// The nodes that can follow.
    next: S,
    /// The node itself, unless tiles may be reused.
    uses: S,
    /// 1 if a word may end here.
    ends: u32,
    letter: u32,
}

struct Search<S> {
    /// For each group of letters and each subset of it, the nodes with one of them.
    nodes_with: [[S; 1 << GROUP]; ALL_GROUPS],
    /// Whether the board has a letter past the first few groups.
    wide: bool,
    targets: [Target<S>; NODES],
    /// The steps: each is a path, and the lowest of its open nodes.
    steps: [Box<[Path<S>; MAX_STEPS]>; 2],
    /// For each step, its arc.
    arcs: Box<[Arc; MAX_STEPS]>,
}

/// Each search is made when a board first needs it.
#[derive(Default)]
pub(super) struct Portable {
    small: Option<Box<Search<u32>>>,
    large: Option<Box<Search<u64>>>,
}

impl Kernel for Portable {
    fn start(&mut self, table: &Table, graph: &Graph, nodes: &[Node]) {
        match graph.nodes {
            0..=32 => self.small.get_or_insert_with(Search::new).start(table, graph, nodes),
            _ => self.large.get_or_insert_with(Search::new).start(table, graph, nodes),
        }
    }

    fn advance(&mut self, round: Round<'_>) -> Tally {
        match round.graph.nodes {
            0..=32 => self.small.get_or_insert_with(Search::new).advance(round),
            _ => self.large.get_or_insert_with(Search::new).advance(round),
        }
    }
}

impl<S: Set> Search<S> {
    fn new() -> Box<Search<S>> {
        Box::new(Search {
            nodes_with: [[S::default(); _]; _],
            wide: false,
            targets: [Target::default(); _],
            steps: [filled(Path::default()), filled(Path::default())],
            arcs: filled(Arc::default()),
        })
    }

    fn start(&mut self, table: &Table, graph: &Graph, nodes: &[Node]) {
        let (mut by_letter, mut present) = ([0u64; 64], 0u64);
        for (node, &letter) in graph.letters[..graph.nodes].iter().enumerate() {
            by_letter[usize::from(letter) % 64] |= 1 << node;
            present |= 1 << letter;
            self.targets[node] = Target {
                next: S::narrow(graph.next[node].iter().fold(0, |set, next| set | 1 << next)),
                uses: S::narrow(graph.use_up << node),
                ends: (graph.ends >> node & 1) as u32,
                letter: letter.into(),
            };
        }
        self.wide = (present & !(1 << NO_LETTER)) >> (FEW_GROUPS * GROUP) != 0;
        let groups = if self.wide { ALL_GROUPS } else { FEW_GROUPS };
        for (table, letters) in
            self.nodes_with[..groups].iter_mut().zip(by_letter.as_chunks::<GROUP>().0)
        {
            for (bit, &nodes) in letters.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut()
                    .zip(without)
                    .for_each(|(with, without)| *with = *without | S::narrow(nodes));
            }
        }
        for (step, node) in self.steps[0].iter_mut().zip(nodes) {
            *step = Path { open: S::narrow(1 << node), row: table.root().row, ..Path::default() };
        }
        self.fetch(table, nodes.len());
    }

    /// Loads each step's arc, and queues its path again if it has more open nodes. Returns the
    /// number of steps, which is past `MAX_STEPS` if they did not fit.
    #[inline(never)]
    fn fetch(&mut self, table: &Table, mut queued: usize) -> usize {
        let (arcs, steps, loaded) = (table.arcs(), &mut *self.steps[0], &mut *self.arcs);
        let mut step = 0;
        while step < queued {
            if queued >= MAX_STEPS {
                return MAX_STEPS + 1;
            }
            let open = steps[step].open;
            let letter = self.targets[open.lowest() as usize].letter;
            loaded[step] = arcs[(steps[step].row + letter) as usize];
            steps[queued] = steps[step];
            steps[queued].open = open.rest();
            queued += usize::from(open.rest() != S::default());
            step += 1;
        }
        queued
    }

    fn advance(&mut self, round: Round<'_>) -> Tally {
        let table = round.table;
        let (paths, hits) = if self.wide {
            self.step_all::<ALL_GROUPS>(round)
        } else {
            self.step_all::<FEW_GROUPS>(round)
        };
        self.steps.swap(0, 1);
        Tally { steps: self.fetch(table, paths), hits }
    }

    /// Returns the number of new paths that have an open node, and the number of hits.
    #[inline(never)]
    fn step_all<const GROUPS: usize>(
        &mut self,
        Round { steps, letters, hits, .. }: Round<'_>,
    ) -> (usize, usize) {
        let [from, to] = &mut self.steps;
        let (to, mut paths, mut hit) = (&mut **to, 0, 0);
        for (path, arc) in from[..steps].iter().zip(self.arcs.iter()) {
            let target = &self.targets[path.open.lowest() as usize];
            let (allowed, used, id) = (arc.letters, path.used | target.uses, path.id + arc.output);
            hits[hit % MAX_STEPS] = Hit { letters, id: WordId::new(id) };
            hit += ((allowed >> FINAL_BIT) as u32 & target.ends) as usize;

            let group =
                |at: usize| self.nodes_with[at][(allowed >> (at * GROUP)) as usize % (1 << GROUP)];
            let open =
                (0..GROUPS).fold(S::default(), |set, at| set | group(at)) & target.next & !used;
            to[paths % MAX_STEPS] = Path { open, used, row: arc.row, id };
            paths += usize::from(open != S::default());
        }
        (paths, hit)
    }
}
