//! Finding an index's states and reading them from its bytes, without trusting them.
//!
//! The `fst` crate panics on a state that points outside the file, so it must not see one before
//! the file is checked. This reads version 3 of its format, in which the states lie end to end, each
//! addressed by its last byte, with the root last. From that byte down, a state has its head, its
//! field sizes, and its arcs' inputs, targets and outputs.

use fst::raw::{CompiledAddr, Fst};

use super::format::{FOOTER, HEADER, damaged};
use crate::error::Result;

/// The address of the final state with no arcs, which takes no bytes.
const LEAF: CompiledAddr = 0;
/// A state with more arcs than this also has a table of 256 bytes, from input to arc.
const INDEXED_ABOVE: usize = 32;

/// The states of an automaton, numbered in file order: every sound arc leads to a lower number.
pub(super) struct States {
    /// A block for each 32 addresses.
    blocks: Vec<Block>,
    len: usize,
}

#[derive(Clone, Copy, Default)]
struct Block {
    /// A bit for each address that is a state.
    starts: u32,
    /// The number of states in earlier blocks.
    before: u32,
}

impl States {
    /// `bytes` are at least a header and a footer.
    pub(super) fn scan(bytes: &[u8]) -> Result<States> {
        let mut blocks = vec![Block::default(); bytes.len().div_ceil(32)];
        blocks[0].starts = 1 << LEAF;
        let mut address = bytes.len() - FOOTER - 1;
        while address >= HEADER {
            blocks[address / 32].starts |= 1 << (address % 32);
            let shape = Shape::at(bytes, address, is_single(bytes, address));
            if !shape.is_valid() || shape.len() > address + 1 - HEADER {
                return Err(damaged("a state is out of bounds"));
            }
            address -= shape.len();
        }
        let mut len = 0;
        for block in &mut blocks {
            block.before = len;
            len += block.starts.count_ones();
        }
        Ok(States { blocks, len: len as usize })
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Each state's address, in order of number.
    pub(super) fn addresses(&self) -> impl Iterator<Item = CompiledAddr> {
        let (mut at, mut word) = (0, self.blocks[0].starts);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = self.blocks.get(at)?.starts;
            }
            let address = at * 32 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(address)
        })
    }

    /// The number of the state at `address`, if there is one.
    #[inline]
    pub(super) fn number(&self, address: CompiledAddr) -> Option<usize> {
        let Block { starts, before } = *self.blocks.get(address / 32)?;
        let up_to_here = starts << (31 - address % 32);
        (up_to_here >> 31 == 1).then(|| (before + up_to_here.count_ones() - 1) as usize)
    }
}

/// Whether the state at `address` has the short form for one arc and no word's end.
#[inline]
pub(super) fn is_single(bytes: &[u8], address: CompiledAddr) -> bool {
    bytes[address] >= 0x80
}

/// The sizes of one state's fields. Which form a state has is hard to predict, so the sizes are
/// worked out by arithmetic rather than by branches.
#[derive(Clone, Copy)]
struct Shape {
    head: u8,
    single: bool,
    arcs: usize,
    /// The head, a byte for an input or arc count that the head has no room for, and the sizes.
    preamble: usize,
    /// The inputs and their index, which a state of one arc has in its head instead.
    inputs: usize,
    target_size: usize,
    output_size: usize,
}

impl Shape {
    #[inline(always)]
    fn at(bytes: &[u8], address: CompiledAddr, single: bool) -> Shape {
        let [third, second, head] = *bytes[..=address].last_chunk().unwrap_or(&[0; 3]);
        let (small, many, sized) =
            (head & 63, usize::from(!single), usize::from(!single | (head < 0xc0)));
        let (count, sizes) = if small == 0 { (second, third) } else { (small, second) };
        let count = if (small, count) == (0, 1) { 256 } else { usize::from(count) };
        let arcs = many * count + (1 - many);
        Shape {
            head,
            single,
            arcs,
            preamble: 1 + usize::from(small == 0) + sized,
            inputs: many * arcs + 256 * usize::from(arcs > INDEXED_ABOVE),
            target_size: sized * usize::from(sizes >> 4),
            output_size: sized * usize::from(sizes & 15),
        }
    }

    #[inline]
    fn is_final(self) -> bool {
        !self.single & (self.head & 0x40 != 0)
    }

    /// Whether the one arc leads to the state just before, and so has no target field.
    #[inline]
    fn falls_through(self) -> bool {
        self.single & (self.head >= 0xc0)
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

/// An arc as the file has it. Its target may be anything. A distance of 0 stands for the leaf.
pub(super) struct RawArc {
    pub(super) target: CompiledAddr,
    pub(super) output: u64,
}

/// A state, other than the leaf, that [`States::scan`] found.
pub(super) struct RawState<'a> {
    /// From the state's first byte to seven past its last, so that any field can be loaded as eight.
    bytes: &'a [u8],
    /// The address of its first byte, from which its targets are distances back.
    start: usize,
    shape: Shape,
}

impl<'a> RawState<'a> {
    /// `single` is what [`is_single`] says of it.
    #[inline(always)]
    pub(super) fn at(bytes: &'a [u8], address: CompiledAddr, single: bool) -> RawState<'a> {
        let shape = Shape::at(bytes, address, single);
        let start = address + 1 - shape.len();
        RawState { bytes: &bytes[start..address + 8], start, shape }
    }

    #[inline]
    pub(super) fn is_final(&self) -> bool {
        self.shape.is_final()
    }

    #[inline]
    pub(super) fn is_indexed(&self) -> bool {
        self.shape.arcs > INDEXED_ABOVE
    }

    #[inline]
    pub(super) fn final_output(&self) -> u64 {
        self.number(0, self.shape.output_size) * u64::from(self.is_final())
    }

    /// The arcs' inputs, the last first.
    #[inline(always)]
    pub(super) fn inputs(&self, head_inputs: &'a [u8; 64]) -> &'a [u8] {
        let Shape { head, single, arcs, preamble, inputs, .. } = self.shape;
        match usize::from(head & 63) {
            0 if single => &self.bytes[self.shape.len() - 2..][..1],
            low if single => &head_inputs[low..][..1],
            _ => &self.bytes[self.shape.len() - preamble - inputs..][..arcs],
        }
    }

    #[inline(always)]
    pub(super) fn arcs(&self) -> impl Iterator<Item = RawArc> {
        let Shape { arcs, preamble, inputs, target_size, output_size, .. } = self.shape;
        let mut target = self.shape.len() - preamble - inputs;
        let mut output = target - arcs * target_size;
        (0..arcs).map(move |_| {
            (target, output) = (target - target_size, output - output_size);
            let distance = self.number(target, target_size) | u64::from(self.shape.falls_through());
            let address =
                if distance == 0 { 0 } else { (self.start as u64).wrapping_sub(distance) };
            RawArc {
                target: usize::try_from(address).unwrap_or(usize::MAX),
                output: self.number(output, output_size),
            }
        })
    }

    /// The little-endian number of `size` bytes at `at`.
    #[inline(always)]
    fn number(&self, at: usize, size: usize) -> u64 {
        const MASKS: [u64; 9] =
            [0, 0xff, 0xffff, 0xff_ffff, !0 >> 32, !0 >> 24, !0 >> 16, !0 >> 8, !0];
        let mut eight = [0; 8];
        eight.copy_from_slice(&self.bytes[at..at + 8]);
        u64::from_le_bytes(eight) & MASKS[size]
    }
}

/// The input that each value of a head's low bits stands for, or 0. The `fst` crate keeps this
/// table to itself, so it is asked to decode one state of each value.
pub(super) fn head_inputs() -> [u8; 64] {
    let mut bytes = [0; HEADER + 64 + FOOTER];
    bytes[..8].copy_from_slice(&fst::raw::VERSION.to_le_bytes());
    (1..64).for_each(|low| bytes[HEADER + low] = 0xc0 | low as u8);
    bytes[HEADER + 64 + 8] = (HEADER + 63) as u8;
    let fst = Fst::new(bytes).expect("a well-formed header and footer");
    std::array::from_fn(|low| if low == 0 { 0 } else { fst.node(HEADER + low).transition(0).inp })
}
