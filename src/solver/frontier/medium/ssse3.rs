//! The portable kernel for small boards, with the byte shuffle and population count that baseline
//! x86-64 lacks.

#![allow(unsafe_code)]

use super::graph::{Graph, Node};
use super::kernel::{Kernel, Round};
use super::portable::Portable;
use crate::dictionary::table::Arc;
use crate::solver::cpu;
use crate::solver::simd::shuffle;

/// Exists only where the processor has the instructions.
pub(in crate::solver::frontier) struct Ssse3(Portable);

impl Ssse3 {
    pub(in crate::solver::frontier) fn new(_: cpu::Ssse3) -> Ssse3 {
        Ssse3(Portable::new())
    }
}

impl Kernel for Ssse3 {
    fn start(&mut self, root: Arc, graph: &Graph, nodes: &[Node]) {
        #[target_feature(enable = "ssse3")]
        fn start(kernel: &mut Portable, root: Arc, graph: &Graph, nodes: &[Node]) {
            kernel.start_with(root, graph, nodes, |bytes, picks| shuffle(bytes, picks));
        }
        // SAFETY: `new` took proof that the processor has the instructions.
        unsafe { start(&mut self.0, root, graph, nodes) }
    }

    fn steps(&self) -> usize {
        self.0.steps()
    }

    fn advance(&mut self, round: Round<'_>) -> usize {
        #[target_feature(enable = "ssse3,popcnt")]
        fn advance(kernel: &mut Portable, round: Round<'_>) -> usize {
            kernel.advance_with(round, |bytes, picks| shuffle(bytes, picks))
        }
        // SAFETY: as above.
        unsafe { advance(&mut self.0, round) }
    }
}
