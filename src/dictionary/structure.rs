//! Proof that an index's states are sound, so that nothing after opening needs to doubt them.
//!
//! A checksum only shows that a file is as its writer left it.

use fst::raw::Node;

use super::format::{Automaton, MAX_WORDS, damaged};
use super::states::{RawState, States, head_inputs, is_single};
use crate::error::Result;
use crate::letters::MAX_BYTES;

type Verdict<T> = std::result::Result<T, &'static str>;

/// What lies beyond one state.
#[derive(Clone, Copy)]
struct Reach {
    words: u32,
    /// The longest way to a word's end, in bytes.
    depth: u16,
    /// The bytes still owed to a UTF-8 character.
    owed: u16,
}

/// Checks that the automaton stays in bounds, has no loop, spells only printable UTF-8 of bounded
/// length, and maps each word to its rank.
pub(super) fn check(fst: &Automaton) -> Result<()> {
    let (bytes, head_inputs) = (fst.as_bytes(), head_inputs());
    let states = States::scan(bytes)?;
    let mut reaches = Vec::with_capacity(states.len());
    reaches.push(Reach { words: 1, depth: 0, owed: 0 });
    for address in states.addresses().skip(1) {
        let known = Known { fst, states: &states, reaches: &reaches, head_inputs: &head_inputs };
        // Each form gets a copy of the check with the other's fields compiled out.
        let reach = match is_single(bytes, address) {
            true => known.check_state(address, true),
            false => known.check_state(address, false),
        };
        reaches.push(reach.map_err(damaged)?);
    }
    let root = reaches[reaches.len() - 1];
    if reaches.len() == 1 || root.owed != 0 || fst.root().is_final() {
        Err(damaged("its first state is not the start of a word"))
    } else if root.words as usize != fst.len() {
        Err(damaged("its word count is wrong"))
    } else {
        Ok(())
    }
}

/// What is known of the states before some state, which alone it may lead to.
#[derive(Clone, Copy)]
struct Known<'a> {
    fst: &'a Automaton,
    states: &'a States,
    reaches: &'a [Reach],
    head_inputs: &'a [u8; 64],
}

impl Known<'_> {
    #[inline(always)]
    fn reach(&self, address: usize) -> Verdict<Reach> {
        let reach = self.states.number(address).and_then(|number| self.reaches.get(number));
        reach.copied().ok_or("an arc leads to no earlier state")
    }

    #[inline(always)]
    fn check_state(&self, address: usize, single: bool) -> Verdict<Reach> {
        let state = RawState::at(self.fst.as_bytes(), address, single);
        let (mut words, mut depth, mut owed) = (u64::from(state.is_final()), 0, 0);
        let (mut wrong, mut last_input) = (state.final_output(), 0);
        let inputs = state.inputs(self.head_inputs);
        for (&input, arc) in inputs.iter().rev().zip(state.arcs()) {
            let target = self.reach(arc.target)?;
            wrong |= arc.output ^ words | u64::from(input <= last_input);
            words += u64::from(target.words);
            (depth, owed, last_input) = (depth.max(target.depth), owed | target.owed, input);
        }
        if wrong != 0 {
            return Err("its word ranks are wrong");
        } else if words > MAX_WORDS as u64 || usize::from(depth) >= MAX_BYTES {
            return Err("it has too many words, or too long a word");
        }
        // The inputs are in order, so the two ends show whether all are a to z.
        if owed != 0 || last_input > b'z' || inputs[inputs.len() - 1] < b'a' || state.is_indexed() {
            owed = self.check_inputs(address, state.is_indexed())?;
        }
        Ok(Reach { words: words as u32, depth: depth + 1, owed })
    }

    /// The bytes that a state owes, on which all of its arcs must agree. Its targets are sound, so
    /// the `fst` crate can decode it.
    #[inline(never)]
    fn check_inputs(self, address: usize, indexed: bool) -> Verdict<u16> {
        let node = self.fst.node(address);
        if indexed && !index_agrees(&node) {
            return Err("a state's index of its arcs is wrong");
        }
        let mut owed = node.is_final().then_some(0);
        for arc in node.transitions() {
            let owes = match (arc.inp, self.reach(arc.addr)?.owed) {
                (b'a'..=b'z', 0) => Some(0),
                (0x80..=0xbf, after @ 0..3) => Some(after + 1),
                (lead, after) => is_lead(self.fst, lead, arc.addr, after).then_some(0),
            };
            let agreed = owes.filter(|&owes| owed.is_none_or(|owed| owed == owes));
            owed = Some(agreed.ok_or("a word is not made of letters")?);
        }
        Ok(owed.unwrap_or(0))
    }
}

/// Whether `lead` and each arc of the state at `next` begin a character that is valid and not a control.
fn is_lead(fst: &Automaton, lead: u8, next: usize, owed: u16) -> bool {
    let (length, second) = match lead {
        0xc2 => (1, 0xa0..=0xbf),
        0xc3..=0xdf => return owed == 1,
        0xe0 => (2, 0xa0..=0xbf),
        0xed => (2, 0x80..=0x9f),
        0xe1..=0xef => return owed == 2,
        0xf0 => (3, 0x90..=0xbf),
        0xf1..=0xf3 => return owed == 3,
        0xf4 => (3, 0x80..=0x8f),
        _ => return false,
    };
    owed == length && fst.node(next).transitions().all(|next| second.contains(&next.inp))
}

fn index_agrees(node: &Node<'_>) -> bool {
    let indexed = (0..=u8::MAX).filter_map(|input| Some((node.find_input(input)?, input)));
    indexed.eq(node.transitions().map(|arc| arc.inp).enumerate())
}
