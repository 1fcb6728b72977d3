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
mod kernel;
mod portable;

use super::found::Hit;
use crate::board::{Board, Size};
use crate::dictionary::Dictionary;
use crate::rules::Rules;
use graph::Graph;
use kernel::{Hits, Kernel};

/// The SIMD kernels, fastest first. Each is `None` on a processor that lacks its instructions.
const SIMD: &[fn() -> Option<Box<dyn Kernel>>] = &[
    #[cfg(target_arch = "x86_64")]
    || Some(Box::new(avx512::Avx512::new()?)),
    #[cfg(target_arch = "x86_64")]
    || Some(Box::new(avx2::Avx2::new()?)),
];

pub(super) struct Frontier {
    /// Held here because the rows left in the kernel are valid for this table alone.
    dictionary: Dictionary,
    rules: Rules,
    kernel: Box<dyn Kernel>,
    graph: Box<Graph>,
    hits: Hits,
}

impl Frontier {
    fn new(dictionary: &Dictionary, rules: &Rules, kernel: Box<dyn Kernel>) -> Frontier {
        let (dictionary, graph) = (dictionary.clone(), Box::new(Graph::new(rules)));
        Frontier { dictionary, rules: rules.clone(), kernel, graph, hits: Hits::new() }
    }

    pub(super) fn portable(dictionary: &Dictionary, rules: &Rules) -> Frontier {
        Frontier::new(dictionary, rules, Box::new(portable::Portable::new()))
    }

    /// A frontier for each kernel that this processor can run, fastest first.
    pub(super) fn all(dictionary: &Dictionary, rules: &Rules) -> impl Iterator<Item = Frontier> {
        let simd = SIMD.iter().filter_map(|make| make());
        let portable = std::iter::once_with(|| Frontier::portable(dictionary, rules));
        simd.map(|kernel| Frontier::new(dictionary, rules, kernel)).chain(portable)
    }

    /// Whether a board of this size can fit at all.
    pub(super) fn holds(size: Size) -> bool {
        Graph::holds(size)
    }

    /// The words that the board's paths spell, repeats included, and the steps that it took.
    /// `None` if the board does not fit the graph, or its paths overfill a buffer.
    #[inline]
    pub(super) fn search(&mut self, board: &Board) -> Option<(&[Hit], usize)> {
        let table = self.dictionary.table();
        self.graph.load(board, &self.rules, table, self.dictionary.accents())?;
        self.kernel.search(table, &self.graph, self.rules.min_len, &mut self.hits)
    }
}
