//! The buffers that a kernel reads and writes.

use super::graph::Node;
use crate::dictionary::WordId;
use crate::solver::found::Hit;

/// The most steps in one level. The densest 6x6 boards known stay under half of it.
pub(super) const MAX_STEPS: usize = 1 << 15;
/// Kernels work on whole vectors, so they read and write up to this far past a list's end.
const SLACK: usize = 64;
/// Room for a level whose every path goes on to eight nodes.
pub(super) const STEP_ROOM: usize = 8 * MAX_STEPS + SLACK;
pub(super) const PATH_ROOM: usize = MAX_STEPS + SLACK;

/// A path on the board, and the state that its letters lead to.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(16))]
pub(super) struct Path {
    /// A bit for each node that the path may not enter again.
    pub(super) used: u64,
    /// The state's row in the table.
    pub(super) row: u32,
    /// The outputs so far, summed.
    pub(super) id: u32,
}

/// All the paths of one length, and every step that one of them can take.
///
/// Even past the lists' ends, every parent is below `PATH_ROOM`, every node is a node, and every
/// row is 0 or comes from the table. So a kernel may run spare lanes on whatever lies there.
pub(super) struct Level {
    pub(super) paths: Box<[Path; PATH_ROOM]>,
    /// For each step, the path that takes it.
    pub(super) parents: Box<[u16; STEP_ROOM]>,
    /// For each step, the node that it enters. The path's state has an arc for that node's letter.
    pub(super) nodes: Box<[Node; STEP_ROOM]>,
    pub(super) steps: usize,
}

impl Level {
    pub(super) fn new() -> Level {
        Level { paths: filled(Path::default()), parents: filled(0), nodes: filled(0), steps: 0 }
    }
}

/// The words that paths have spelt, repeats included.
pub(super) struct Hits {
    /// Room for a whole level's hits while `len` is at most `MAX_STEPS`.
    pub(super) list: Box<[Hit; MAX_STEPS + PATH_ROOM]>,
    pub(super) len: usize,
}

impl Hits {
    pub(super) fn new() -> Hits {
        Hits { list: filled(Hit { letters: 0, id: WordId::new(0) }), len: 0 }
    }

    #[inline]
    pub(super) fn take(&mut self) -> &[Hit] {
        &self.list[..std::mem::take(&mut self.len)]
    }
}

/// An array that is built on the heap, never passing through the stack.
pub(super) fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
