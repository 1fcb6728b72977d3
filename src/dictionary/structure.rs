//! Proof that an index's states are sound, so that nothing after opening needs to doubt them.
//!
//! A checksum only shows that a file is as its writer left it, and the `fst` crate panics on a
//! state that points outside the file. So states are first measured here, from the bytes, and only
//! then decoded.

use fst::raw::{CompiledAddr, Node};

use super::format::{Automaton, FOOTER, HEADER, MAX_WORDS, damaged};
use crate::error::Result;
use crate::letters::MAX_BYTES;

/// The `fst` crate's address for the final state with no arcs, which takes no bytes.
const LEAF: CompiledAddr = 0;
/// A state with more arcs than this also stores a table of 256 bytes.
const INDEXED_ABOVE: usize = 32;

/// The states of an automaton, numbered in file order: every arc leads to a lower number.
pub(super) struct States {
    /// A bit for each address that is a state.
    starts: Vec<u64>,
    /// The number of states before each word of `starts`.
    before: Vec<u32>,
    len: usize,
}

impl States {
    /// Finds the states. They lie end to end, each addressed by its last byte, and the root is last.
    pub(super) fn scan(bytes: &[u8]) -> Result<States> {
        let mut starts = vec![0u64; bytes.len().div_ceil(64)];
        starts[0] = 1 << LEAF;
        let mut end = bytes.len() - FOOTER;
        while end > HEADER {
            starts[(end - 1) / 64] |= 1 << ((end - 1) % 64);
            end = state_start(&bytes[..end]).ok_or_else(|| damaged("a state is out of bounds"))?;
        }
        let mut len = 0;
        let mut before = Vec::with_capacity(starts.len());
        for word in &starts {
            before.push(len);
            len += word.count_ones();
        }
        Ok(States { starts, before, len: len as usize })
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Each state's address, in order of number.
    pub(super) fn addresses(&self) -> impl Iterator<Item = CompiledAddr> {
        self.starts.iter().enumerate().flat_map(|(at, &word)| {
            let rest = |&word: &u64| Some(word & word.wrapping_sub(1));
            std::iter::successors(Some(word), rest)
                .take_while(|&word| word != 0)
                .map(move |word| at * 64 + word.trailing_zeros() as usize)
        })
    }

    /// The number of the state at `address`, if there is one.
    #[inline]
    pub(super) fn number(&self, address: CompiledAddr) -> Option<usize> {
        let (word, bit) = (*self.starts.get(address / 64)?, 1u64 << (address % 64));
        let lower = (word & (bit - 1)).count_ones();
        (word & bit != 0).then(|| (self.before[address / 64] + lower) as usize)
    }
}

/// Where the state that ends `bytes` begins, if it and its arcs' targets lie inside them.
#[inline]
fn state_start(bytes: &[u8]) -> Option<usize> {
    let (&head, rest) = bytes.split_last()?;
    let (kind, small) = (head >> 6, usize::from(head & 63));
    // With no value in the head's low bits, the input or the arc count has a byte of its own.
    let (extra, rest) = if small == 0 { rest.split_last()? } else { (&0, rest) };
    if kind == 0b11 {
        return Some(rest.len()).filter(|&start| start > HEADER);
    }
    let (&sizes, rest) = rest.split_last()?;
    let (target_size, output_size) = (usize::from(sizes >> 4), usize::from(sizes & 15));
    let (arcs, inputs) = if kind == 0b10 {
        (1, 0)
    } else {
        let arcs = if *extra == 1 { 256 } else { small + usize::from(*extra) };
        (arcs, arcs + if arcs > INDEXED_ABOVE { 256 } else { 0 })
    };
    if arcs == 0 || !(1..=8).contains(&target_size) || output_size > 8 {
        return None;
    }
    let targets = rest.len().checked_sub(inputs + arcs * target_size)?;
    let start = targets.checked_sub((arcs + usize::from(kind == 0b01)) * output_size)?;
    // A target is stored as its distance back from the start.
    let in_bounds = (0..arcs).all(|arc| {
        let distance = &bytes[targets + arc * target_size..][..target_size];
        distance.iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte)) <= start as u64
    });
    (in_bounds && start >= HEADER).then_some(start)
}

/// What lies beyond one state.
#[derive(Clone, Copy)]
struct Reach {
    words: u32,
    /// The longest way to a word's end, in bytes.
    depth: u16,
    /// The bytes still owed to a UTF-8 character.
    owed: u8,
}

/// Checks that the automaton has no loop, spells only printable UTF-8 of bounded length, and maps
/// each word to its rank.
pub(super) fn check(fst: &Automaton) -> Result<()> {
    let states = States::scan(fst.as_bytes())?;
    let mut reaches = Vec::with_capacity(states.len());
    reaches.push(Reach { words: 1, depth: 0, owed: 0 });
    for address in states.addresses().skip(1) {
        let reach = check_state(fst, &fst.node(address), &states, &reaches).map_err(damaged)?;
        reaches.push(reach);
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

#[inline]
fn check_state(
    fst: &Automaton,
    node: &Node<'_>,
    states: &States,
    reaches: &[Reach],
) -> std::result::Result<Reach, &'static str> {
    let mut words = u64::from(node.is_final());
    let mut owed = node.is_final().then_some(0);
    let (mut depth, mut last_input) = (0, 0);
    for arc in node.transitions() {
        let target = states.number(arc.addr).and_then(|number| reaches.get(number));
        let target = target.ok_or("an arc leads to no state")?;
        if arc.out.value() != words || arc.inp <= last_input {
            return Err("its word ranks are wrong");
        }
        let owes = match arc.inp {
            b'a'..=b'z' => (target.owed == 0).then_some(0),
            0x80..=0xbf => (target.owed < 3).then_some(target.owed + 1),
            lead => is_lead(lead, target.owed, &fst.node(arc.addr)).then_some(0),
        };
        if owes.is_none() || owed.is_some_and(|owed| Some(owed) != owes) {
            return Err("a word is not made of letters");
        }
        (owed, last_input) = (owes, arc.inp);
        words += u64::from(target.words);
        depth = depth.max(target.depth + 1);
    }
    if !node.final_output().is_zero() || (node.len() > INDEXED_ABOVE && !index_agrees(node)) {
        Err("its word ranks are wrong")
    } else if words > MAX_WORDS as u64 || usize::from(depth) > MAX_BYTES {
        Err("it has too many words, or too long a word")
    } else {
        Ok(Reach { words: words as u32, depth, owed: owed.unwrap_or(0) })
    }
}

/// Whether `lead` and each arc of `next` begin a character that is valid and not a control.
fn is_lead(lead: u8, owed: u8, next: &Node<'_>) -> bool {
    let (length, second) = match lead {
        0xc2 => (1, 0xa0..=0xbf),
        0xc3..=0xdf => (1, 0x80..=0xbf),
        0xe0 => (2, 0xa0..=0xbf),
        0xed => (2, 0x80..=0x9f),
        0xe1..=0xef => (2, 0x80..=0xbf),
        0xf0 => (3, 0x90..=0xbf),
        0xf1..=0xf3 => (3, 0x80..=0xbf),
        0xf4 => (3, 0x80..=0x8f),
        _ => return false,
    };
    owed == length && [0, next.len() - 1].iter().all(|&i| second.contains(&next.transition(i).inp))
}

fn index_agrees(node: &Node<'_>) -> bool {
    let indexed = (0..=u8::MAX).filter_map(|input| Some((node.find_input(input)?, input)));
    indexed.eq(node.transitions().map(|arc| arc.inp).enumerate())
}
