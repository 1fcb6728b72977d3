//! Finding an index's states, without trusting its bytes. They lie end to end, with the root last.

use super::fault::Fault;
use super::format::{self, HEADER};
use super::state::{Address, LEAF, State};

/// The addresses in one [`Run`].
pub(super) const RUN_BYTES: usize = 1024;

/// The states of an automaton, numbered in file order: every sound arc leads to a lower number.
pub(super) struct States {
    /// A block for each 32 addresses.
    blocks: Vec<Block>,
    len: usize,
}

#[derive(Clone, Copy, Default)]
struct Block {
    /// A bit for each address that is a state.
    heads: u32,
    /// The number of states in earlier blocks.
    before: u32,
}

/// The states whose addresses are from `floor` up to `top`, which is one of them.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) floor: Address,
    pub(super) top: Address,
}

impl States {
    /// `bytes` are at least a header and a footer.
    pub(super) fn scan(bytes: &[u8]) -> Result<States, Fault> {
        let mut blocks = vec![Block::default(); bytes.len().div_ceil(32)];
        blocks[0].heads = 1 << LEAF;
        let mut address = format::root(bytes);
        while address >= HEADER as Address {
            blocks[address as usize / 32].heads |= 1 << (address % 32);
            let state = State::at(bytes, address);
            state.check()?;
            address = state.start - 1;
        }
        let mut len = 0;
        for block in &mut blocks {
            block.before = len;
            len += block.heads.count_ones();
        }
        Ok(States { blocks, len: len as usize })
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Every state but the leaf, in runs that are in file order.
    pub(super) fn runs(&self) -> impl Iterator<Item = Run> {
        self.blocks.chunks(RUN_BYTES / 32).zip((0..).step_by(RUN_BYTES)).filter_map(
            |(blocks, floor)| {
                let last = blocks.iter().rposition(|block| block.heads != 0)?;
                let top = floor + 32 * last as Address + blocks[last].heads.ilog2();
                Some(Run { floor: floor.max(HEADER as Address), top })
            },
        )
    }

    /// The number of the state at `address`, if there is one.
    #[inline]
    pub(super) fn number(&self, address: Address) -> Option<u32> {
        let Block { heads, before } = *self.blocks.get(address as usize / 32)?;
        let up_to_here = heads << (31 - address % 32);
        (up_to_here >> 31 == 1).then(|| before + up_to_here.count_ones() - 1)
    }
}
