//! Finding an index's states from the lowest up, without trusting its bytes.
//!
//! States lie end to end, and each can be read only from its last byte down. But a state is written
//! just after the new states that it leads to, so from the root down, targets show where some end.

use super::fault::Fault;
use super::format::{self, HEADER};
use super::state::{Address, LEAF, State};

/// The most bytes in one [`Run`]. No state that passes its check is longer.
pub(super) const RUN_BYTES: u32 = 4096;

/// Bytes that should be whole states: those from `floor` up to `top`.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) floor: Address,
    pub(super) top: Address,
}

/// Cuts a file's states into runs.
pub(super) struct Runs {
    floor: Address,
    /// Addresses that are at or above the floor, the lowest last.
    tops: Vec<Address>,
}

impl Runs {
    /// `bytes` are at least a header and a footer.
    pub(super) fn new(bytes: &[u8]) -> Runs {
        let (floor, root) = (HEADER as Address, format::root(bytes));
        Runs { floor, tops: Vec::from_iter((root >= floor).then_some(root)) }
    }

    pub(super) fn next(&mut self, bytes: &[u8]) -> Result<Option<Run>, Fault> {
        let Runs { floor, tops } = self;
        loop {
            let near = std::iter::from_fn(|| tops.pop_if(|top| *top - *floor < RUN_BYTES));
            if let Some(top) = near.last() {
                return Ok(Some(Run { floor: std::mem::replace(floor, top + 1), top }));
            }
            let Some(&far) = tops.last() else { return Ok(None) };
            let state = State::at(bytes, far);
            state.check(*floor + 1)?;
            tops.push(state.start - 1);
            for arc in state.arcs(bytes).rev() {
                if (*floor..tops[tops.len() - 1]).contains(&arc.target) {
                    tops.push(arc.target);
                }
            }
        }
    }
}

/// The states found so far, numbered in file order: every sound arc leads to a lower number.
pub(super) struct Numbers {
    /// A block for each 32 addresses.
    blocks: Vec<Block>,
    /// For each address being replaced, its block's heads up to its own, which is the top bit.
    heads: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Block {
    /// A bit for each address that is a state.
    heads: u32,
    /// The number of states in earlier blocks.
    before: u32,
}

impl Numbers {
    pub(super) fn new(bytes: &[u8]) -> Numbers {
        let mut numbers =
            Numbers { blocks: vec![Block::default(); bytes.len().div_ceil(32)], heads: Vec::new() };
        numbers.add(LEAF);
        numbers
    }

    #[inline]
    pub(super) fn add(&mut self, address: Address) {
        self.blocks[address as usize / 32].heads |= 1 << (address % 32);
    }

    /// Numbers the states of `run`, which have all been added, and returns the next number.
    pub(super) fn count(&mut self, run: Run) -> usize {
        let blocks = &mut self.blocks[(run.floor as usize - 1) / 32..=run.top as usize / 32];
        let mut before = blocks[0].before;
        for block in blocks {
            block.before = before;
            before += block.heads.count_ones();
        }
        before as usize
    }

    /// Replaces each address with its state's number, if all are states. The bits are counted in a
    /// loop of their own, which is vectorized: plain x86-64 has no instruction to count them.
    pub(super) fn replace(&mut self, addresses: &mut [Address]) -> Option<()> {
        self.heads.resize(addresses.len(), 0);
        for (address, heads) in addresses.iter_mut().zip(&mut self.heads) {
            let block = self.blocks.get(*address as usize / 32)?;
            (*address, *heads) = (block.before, block.heads << (31 - *address % 32));
        }
        let mut all = u32::MAX;
        for (number, heads) in addresses.iter_mut().zip(&self.heads) {
            (*number, all) = ((*number + heads.count_ones()).wrapping_sub(1), all & heads);
        }
        (all >> 31 == 1).then_some(())
    }
}
