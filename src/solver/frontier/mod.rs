//! The frontier: a breadth-first search over the decoded table, with no branch on the data.
//!
//! A depth-first search spends most of its time on mispredicted branches. This one takes all the
//! paths of one length together. For each step it loads an arc, works out which neighbours the new
//! path can enter, and appends those steps to the next level by writing always and advancing a
//! cursor. The kernels do exactly that, each with its own instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod graph;
mod level;
mod portable;

use super::budget::{Budget, Search};
use super::found::Found;
use crate::board::{Board, Size};
use crate::dictionary::Dictionary;
use crate::dictionary::table::Table;
use crate::rules::Rules;
use graph::{Graph, Node};
use level::{Hits, Level, MAX_STEPS, Path};

/// One level's work: take every step in `from`, and fill `to` with the paths and steps that follow.
///
/// `from.steps` and `hits.len` are at most `MAX_STEPS`, and the levels have met no other table.
struct Round<'a> {
    table: &'a Table,
    graph: &'a Graph,
    from: &'a Level,
    to: &'a mut Level,
    hits: &'a mut Hits,
    /// The length of the new paths.
    letters: u32,
    /// A bit for each node on which a word counts.
    ends: u64,
}

pub(super) enum Kernel {
    Portable(Box<portable::Portable>),
    #[cfg(target_arch = "x86_64")]
    Avx2(Box<avx2::Avx2>),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Kernel {
    pub(super) fn portable() -> Kernel {
        Kernel::Portable(Box::new(portable::Portable::new()))
    }

    /// The SIMD kernels that this processor can run, fastest first.
    pub(super) fn simd() -> impl Iterator<Item = Kernel> {
        #[cfg(target_arch = "x86_64")]
        let kernels = [
            avx512::Avx512::new().map(Kernel::Avx512),
            avx2::Avx2::new().map(|kernel| Kernel::Avx2(Box::new(kernel))),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let kernels = [None];
        kernels.into_iter().flatten()
    }

    #[inline]
    fn prepare(&mut self, graph: &Graph) {
        match self {
            Kernel::Portable(kernel) => kernel.prepare(graph),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(kernel) => kernel.prepare(graph),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(_) => {}
        }
    }

    #[inline]
    fn advance(&mut self, round: Round<'_>) {
        match self {
            Kernel::Portable(kernel) => kernel.advance(round),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(kernel) => kernel.advance(round),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(kernel) => kernel.advance(round),
        }
    }
}

pub(super) struct Frontier {
    /// Held here because the rows left in the levels are valid for this table alone.
    dictionary: Dictionary,
    rules: Rules,
    kernel: Kernel,
    graph: Box<Graph>,
    levels: [Level; 2],
    hits: Hits,
}

impl Frontier {
    pub(super) fn new(dictionary: &Dictionary, rules: &Rules, kernel: Kernel) -> Frontier {
        Frontier {
            dictionary: dictionary.clone(),
            rules: rules.clone(),
            kernel,
            graph: Box::new(Graph::new(rules)),
            levels: [Level::new(), Level::new()],
            hits: Hits::new(),
        }
    }

    /// Whether a board of this size can fit at all.
    pub(super) fn holds(size: Size) -> bool {
        Graph::holds(size)
    }

    /// Adds the board's words to `found`. Returns false, perhaps having added some, if the board
    /// does not fit the graph or fills a level.
    pub(super) fn search(
        &mut self,
        board: &Board,
        found: &mut Found,
        budget: &mut Budget,
    ) -> Search<bool> {
        let (table, graph) = (self.dictionary.table(), &mut *self.graph);
        if graph.load(board, &self.rules, table, self.dictionary.accents()).is_none() {
            return Ok(false);
        }
        self.kernel.prepare(graph);
        let [from, to] = &mut self.levels;
        let (mut from, mut to) = (from, to);

        let root = table.root();
        from.paths[0] = Path { used: 0, row: root.row, id: 0 };
        from.parents[..graph::NODES].fill(0);
        let mut steps = 0;
        for (cell, &letter) in graph.letters[..graph.cells].iter().enumerate() {
            from.nodes[steps] = cell as Node;
            steps += (root.letters >> letter & 1) as usize;
        }
        (from.steps, self.hits.len) = (steps, 0);

        let mut letters = 0;
        while from.steps > 0 {
            if from.steps > MAX_STEPS {
                return Ok(false);
            }
            if self.hits.len > MAX_STEPS {
                found.extend(self.hits.take());
            }
            budget.spend(from.steps)?;
            letters += 1;
            let ends = if letters as usize >= self.rules.min_len { graph.ends } else { 0 };
            let hits = &mut self.hits;
            self.kernel.advance(Round { table, graph, from, to, hits, letters, ends });
            std::mem::swap(&mut from, &mut to);
        }
        found.extend(self.hits.take());
        Ok(true)
    }
}
