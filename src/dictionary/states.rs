//! Finding an index's states and reading them from its bytes, without trusting them.
//!
//! The `fst` crate panics on a state that points outside the file, so it must not see one before
//! the file is checked. This reads version 3 of its format, in which the states lie end to end, each
//! addressed by its last byte, with the root last. From that byte down, a state has its head, its
//! field sizes, and its arcs' inputs, targets and outputs.

use std::sync::LazyLock;

use fst::raw::{CompiledAddr, Fst};

use super::format::{FOOTER, HEADER, damaged};
use crate::error::Result;

/// The address of the final state with no arcs, which takes no bytes.
const LEAF: CompiledAddr = 0;
/// A state with more arcs than this also has a table of 256 bytes, from input to arc.
pub(super) const INDEXED_ABOVE: usize = 32;

/// The states of an automaton, numbered in file order: every sound arc leads to a lower number.
pub(super) struct States {
    /// A bit for each address that is a state.
    starts: Vec<u64>,
    /// The number of states before each word of `starts`.
    before: Vec<u32>,
    len: usize,
}

impl States {
    /// `bytes` are at least a header and a footer.
    pub(super) fn scan(bytes: &[u8]) -> Result<States> {
        let mut starts = vec![0u64; bytes.len().div_ceil(64)];
        starts[0] = 1 << LEAF;
        let mut address = bytes.len() - FOOTER - 1;
        while address >= HEADER {
            starts[address / 64] |= 1 << (address % 64);
            let shape = Shape::at(bytes, address);
            if !shape.is_valid() || shape.len() > address + 1 - HEADER {
                return Err(damaged("a state is out of bounds"));
            }
            address -= shape.len();
        }
        let (mut before, mut len) = (Vec::with_capacity(starts.len()), 0);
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
        let (mut at, mut word) = (0, self.starts[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.starts.get(at)?;
            }
            let address = at * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(address)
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

/// The sizes of one state's fields. Which of the three kinds a state is cannot be predicted, so
/// the sizes are worked out by arithmetic rather than by branches.
#[derive(Clone, Copy)]
struct Shape {
    head: u8,
    arcs: usize,
    /// The head, a byte for an input or arc count that the head has no room for, and the sizes.
    preamble: usize,
    /// The inputs and their index, which a state of one arc has in its head instead.
    inputs: usize,
    target_size: usize,
    output_size: usize,
}

impl Shape {
    #[inline]
    fn at(bytes: &[u8], address: CompiledAddr) -> Shape {
        let [third, second, head] = *bytes[..=address].last_chunk().unwrap_or(&[0; 3]);
        let (small, many, sized) = (head & 63, usize::from(head < 0x80), usize::from(head < 0xc0));
        let (count, sizes) = if small == 0 { (second, third) } else { (small, second) };
        let count = if (small, count) == (0, 1) { 256 } else { usize::from(count) };
        let arcs = many * count + (1 - many);
        Shape {
            head,
            arcs,
            preamble: 1 + usize::from(small == 0) + sized,
            inputs: many * arcs + 256 * usize::from(arcs > INDEXED_ABOVE),
            target_size: sized * usize::from(sizes >> 4),
            output_size: sized * usize::from(sizes & 15),
        }
    }

    #[inline]
    fn is_final(self) -> bool {
        self.head >> 6 == 0b01
    }

    /// Whether the one arc leads to the state just before, and so has no target field.
    #[inline]
    fn falls_through(self) -> bool {
        self.head >= 0xc0
    }

    #[inline]
    fn is_valid(self) -> bool {
        let has_target = (self.target_size > 0) | self.falls_through();
        has_target & (self.arcs > 0) & (self.target_size <= 8) & (self.output_size <= 8)
    }

    #[inline]
    fn len(self) -> usize {
        let outputs = (self.arcs + usize::from(self.is_final())) * self.output_size;
        self.preamble + self.inputs + self.arcs * self.target_size + outputs
    }
}

/// An arc as the file has it. Its target may be anything.
pub(super) struct RawArc {
    pub(super) input: u8,
    pub(super) target: CompiledAddr,
    pub(super) output: u64,
}

/// A state, other than the leaf, that [`States::scan`] found in these bytes.
pub(super) struct RawState<'a> {
    bytes: &'a [u8],
    address: CompiledAddr,
    shape: Shape,
}

impl<'a> RawState<'a> {
    #[inline]
    pub(super) fn at(bytes: &'a [u8], address: CompiledAddr) -> RawState<'a> {
        RawState { bytes, address, shape: Shape::at(bytes, address) }
    }

    #[inline]
    pub(super) fn is_final(&self) -> bool {
        self.shape.is_final()
    }

    #[inline]
    pub(super) fn final_output(&self) -> u64 {
        let size = self.shape.output_size * usize::from(self.is_final());
        self.number(self.address + 1 - self.shape.len(), size)
    }

    #[inline]
    pub(super) fn arcs(&self) -> impl ExactSizeIterator<Item = RawArc> {
        let Shape { head, arcs, preamble, inputs, target_size, output_size } = self.shape;
        let start = self.address + 1 - self.shape.len();
        let targets_end = self.address + 1 - preamble - inputs;
        let outputs_end = targets_end - arcs * target_size;
        let inputs_end = if inputs > 0 { targets_end + arcs } else { self.address };
        let in_head = HEAD_INPUTS[usize::from(head & 63) * usize::from(inputs == 0)];
        (1..arcs + 1).map(move |arc| {
            let distance = self.number(targets_end - arc * target_size, target_size)
                | u64::from(self.shape.falls_through());
            let target = (start as u64).checked_sub(distance).filter(|&target| target > 0);
            RawArc {
                input: if in_head != 0 { in_head } else { self.bytes[inputs_end - arc] },
                target: if distance == 0 {
                    LEAF
                } else {
                    target.map_or(usize::MAX, |at| at as usize)
                },
                output: self.number(outputs_end - arc * output_size, output_size),
            }
        })
    }

    /// The little-endian number of `size` bytes at `at`. The footer leaves room to load eight.
    #[inline]
    fn number(&self, at: usize, size: usize) -> u64 {
        const MASKS: [u64; 9] =
            [0, 0xff, 0xffff, 0xff_ffff, !0 >> 32, !0 >> 24, !0 >> 16, !0 >> 8, !0];
        self.bytes[at..].first_chunk().map_or(0, |&eight| u64::from_le_bytes(eight)) & MASKS[size]
    }
}

/// The input that each value of a head's low bits stands for, or 0. The `fst` crate keeps this
/// table to itself, so it is asked to decode one state of each value.
static HEAD_INPUTS: LazyLock<[u8; 64]> = LazyLock::new(|| {
    let mut bytes = [0; HEADER + 64 + FOOTER];
    bytes[..8].copy_from_slice(&fst::raw::VERSION.to_le_bytes());
    (1..64).for_each(|low| bytes[HEADER + low] = 0xc0 | low as u8);
    bytes[HEADER + 64 + 8] = (HEADER + 63) as u8;
    let fst = Fst::new(bytes).expect("a well-formed header and footer");
    std::array::from_fn(|low| if low == 0 { 0 } else { fst.node(HEADER + low).transition(0).inp })
});
