//! Stepping through the automaton's own states.

use fst::raw::{Node, Transition};

use super::WordId;
use super::format::Automaton;

/// The state after reading the start of some word.
///
/// States are shared between words, so the summed output is what tells two prefixes apart.
#[derive(Clone, Copy)]
pub(crate) struct Prefix<'d> {
    fst: &'d Automaton,
    node: Node<'d>,
    first: u32,
}

impl<'d> Prefix<'d> {
    pub(super) fn new(fst: &'d Automaton, node: Node<'d>) -> Prefix<'d> {
        Prefix { fst, node, first: 0 }
    }

    /// The first word with this prefix. The others have the IDs that follow.
    #[inline]
    pub(crate) fn first(&self) -> WordId {
        WordId(self.first)
    }

    /// Whether the prefix is itself a word, which is then [`first`](Prefix::first).
    #[inline]
    pub(crate) fn is_word(&self) -> bool {
        self.node.is_final()
    }

    /// Whether any word goes on from here.
    #[inline]
    pub(crate) fn continues(&self) -> bool {
        !self.node.is_empty()
    }

    #[inline]
    fn follow(&self, arc: Transition) -> Prefix<'d> {
        let first = self.first + arc.out.value() as u32;
        Prefix { fst: self.fst, node: self.fst.node(arc.addr), first }
    }

    /// The prefix that is longer by `text`, if any word has it.
    #[inline]
    pub(crate) fn step(&self, text: &str) -> Option<Prefix<'d>> {
        let step = |prefix: &Prefix<'d>, byte| {
            Some(prefix.follow(prefix.node.transition(prefix.node.find_input(byte)?)))
        };
        let (&first, rest) = text.as_bytes().split_first()?;
        rest.iter().try_fold(step(self, first)?, |prefix, &byte| step(&prefix, byte))
    }

    /// Calls `visit` with each character that can come next, in order, and the arc that it takes.
    #[inline]
    pub(crate) fn for_each_char(&self, visit: &mut impl FnMut(char, Branch)) {
        for arc in self.node.transitions() {
            match arc.inp.leading_ones() {
                0 => visit(arc.inp.into(), self.branch(arc)),
                bytes => {
                    let bits = u32::from(arc.inp) & (0x7f >> bytes);
                    self.follow(arc).finish_char(bits, bytes - 1, visit);
                }
            }
        }
    }

    fn finish_char(&self, bits: u32, owed: u32, visit: &mut impl FnMut(char, Branch)) {
        for arc in self.node.transitions() {
            let bits = bits << 6 | u32::from(arc.inp & 0x3f);
            if owed > 1 {
                self.follow(arc).finish_char(bits, owed - 1, visit);
            } else if let Some(c) = char::from_u32(bits) {
                visit(c, self.branch(arc));
            }
        }
    }

    #[inline]
    fn branch(&self, arc: Transition) -> Branch {
        Branch { address: arc.addr as u32, first: WordId(self.first + arc.out.value() as u32) }
    }

    /// The prefix that `branch` leads to.
    #[inline]
    pub(crate) fn enter(&self, branch: Branch) -> Prefix<'d> {
        Prefix {
            fst: self.fst,
            node: self.fst.node(branch.address as usize),
            first: branch.first.0,
        }
    }
}

/// A [`Prefix`] whose state is not decoded yet.
#[derive(Clone, Copy)]
pub(crate) struct Branch {
    pub(super) address: u32,
    /// The first word down this branch.
    pub(crate) first: WordId,
}
