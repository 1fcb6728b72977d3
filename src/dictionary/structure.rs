//! Proof that an index's states are sound, so that nothing after opening needs to doubt them.
//!
//! A checksum only shows that a file is as its writer left it.

use fst::raw::Node;

use super::format::{Automaton, MAX_WORDS, damaged};
use super::states::{INDEXED_ABOVE, RawArc, RawState, States};
use crate::error::Result;
use crate::letters::MAX_BYTES;

/// What lies beyond one state.
#[derive(Clone, Copy)]
struct Reach {
    words: u32,
    /// The longest way to a word's end, in bytes.
    depth: u16,
    /// The bytes still owed to a UTF-8 character.
    owed: u8,
}

/// Checks that the automaton stays in bounds, has no loop, spells only printable UTF-8 of bounded
/// length, and maps each word to its rank.
pub(super) fn check(fst: &Automaton) -> Result<()> {
    let states = States::scan(fst.as_bytes())?;
    let mut reaches = Vec::with_capacity(states.len());
    reaches.push(Reach { words: 1, depth: 0, owed: 0 });
    for address in states.addresses().skip(1) {
        reaches.push(check_state(fst, address, &states, &reaches).map_err(damaged)?);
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

/// `reaches` are those of the states before this one, which alone it may lead to.
#[inline]
fn check_state(
    fst: &Automaton,
    address: usize,
    states: &States,
    reaches: &[Reach],
) -> std::result::Result<Reach, &'static str> {
    let state = RawState::at(fst.as_bytes(), address);
    let (mut words, mut depth, mut last_input) = (u64::from(state.is_final()), 0, 0);
    // A bit for each number of bytes that the state owes, by its arcs. They must all agree.
    let mut owed = u8::from(state.is_final());
    let arcs = state.arcs();
    let indexed = arcs.len() > INDEXED_ABOVE;
    for arc in arcs {
        let target = states.number(arc.target).and_then(|number| reaches.get(number));
        let target = target.ok_or("an arc leads to no earlier state")?;
        if arc.output != words || arc.input <= last_input {
            return Err("its word ranks are wrong");
        }
        owed |= match arc.input {
            b'a'..=b'z' if target.owed == 0 => 1,
            0x80..=0xbf if target.owed < 3 => 2 << target.owed,
            _ if is_lead(fst, &arc, target.owed) => 1,
            _ => return Err("a word is not made of letters"),
        };
        last_input = arc.input;
        words += u64::from(target.words);
        depth = depth.max(target.depth + 1);
    }
    if !owed.is_power_of_two() {
        Err("a word is not made of letters")
    } else if state.final_output() != 0 || indexed && !index_agrees(&fst.node(address)) {
        Err("its word ranks are wrong")
    } else if words > MAX_WORDS as u64 || usize::from(depth) > MAX_BYTES {
        Err("it has too many words, or too long a word")
    } else {
        Ok(Reach { words: words as u32, depth, owed: owed.trailing_zeros() as u8 })
    }
}

/// Whether `arc` and each arc after it begin a character that is valid and not a control.
fn is_lead(fst: &Automaton, arc: &RawArc, owed: u8) -> bool {
    let (length, second) = match arc.input {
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
    owed == length && fst.node(arc.target).transitions().all(|next| second.contains(&next.inp))
}

fn index_agrees(node: &Node<'_>) -> bool {
    let indexed = (0..=u8::MAX).filter_map(|input| Some((node.find_input(input)?, input)));
    indexed.eq(node.transitions().map(|arc| arc.inp).enumerate())
}
