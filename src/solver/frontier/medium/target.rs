//! A path and a node as 128-bit vectors, for the portable kernel and the AVX2 one.

use bytemuck::{Zeroable, cast};
use wide::{u8x16, u16x8, u32x4};

use super::graph::{Graph, Node};
use super::kernel::MAX_STEPS;
use crate::dictionary::table::NO_LETTER;
use crate::solver::simd::Shuffle;

/// The most nodes that can follow one.
pub(super) const SUCCESSORS: usize = 8;
/// The bytes in a vector.
const LANES: usize = 16;
/// Where the lowest byte of a set is, once it is interleaved with another.
const LOWEST_BYTE: u8 = if cfg!(target_endian = "big") { 14 } else { 0 };
/// Room for eight steps from a cursor that wraps at `MAX_STEPS`. A level that wraps is never taken.
pub(super) const STEP_ROOM: usize = MAX_STEPS + SUCCESSORS;

/// Laid out as an `Arc` is: the free nodes in 64 bits, then the row and the ID in 32 each.
pub(super) type Path = u32x4;
pub(super) const ROW: usize = 2;
pub(super) const ID: usize = 3;

/// What a step needs to know of the node that it enters.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Target {
    /// With the bytes of a state's letters and of a path's free nodes interleaved, the byte and
    /// then the bit in that byte to test. Each successor has two lanes: its letter, and itself.
    pub(super) bytes: u8x16,
    pub(super) bits: u8x16,
    /// What a path keeps on entering: its ID, and the free nodes but for one that it uses up.
    pub(super) keeps: Path,
    pub(super) next: [Node; SUCCESSORS],
    pub(super) letter: u32,
    /// 1 if a word may end here, and otherwise 0.
    pub(super) ends: u32,
}

impl Target {
    #[inline(always)]
    pub(super) fn new(graph: &Graph, node: usize, shuffle: impl Shuffle) -> Target {
        let next = graph.next[node];
        let nodes: u8x16 = cast([next, [0; SUCCESSORS]]);
        let places = u8x16::unpack_low(letters_of(graph, nodes, shuffle), nodes);
        // Byte `n` of the letters is at `2 * n`, and of the free nodes at `2 * n + 1`.
        let twice_the_byte = cast::<u16x8, u8x16>(cast::<_, u16x8>(places) >> 2) & splat::<14>();
        let which_set: u8x16 = cast(const { [[LOWEST_BYTE, LOWEST_BYTE + 1]; SUCCESSORS] });
        let powers = cast(const { [[1u8, 2, 4, 8, 16, 32, 64, 128]; 2] });
        Target {
            bytes: twice_the_byte ^ which_set,
            bits: shuffle(powers, places & splat::<7>()),
            keeps: cast([!(graph.use_up << node), cast([0, u32::MAX])]),
            next,
            letter: graph.letters[node].into(),
            ends: (graph.ends >> node & 1) as u32,
        }
    }
}

/// The letter of each of `nodes`. A shuffle reaches 16 nodes, so it takes them a bank at a time.
#[inline(always)]
fn letters_of(graph: &Graph, mut nodes: u8x16, shuffle: impl Shuffle) -> u8x16 {
    let mut letters = splat::<NO_LETTER>();
    for &bank in graph.letters.as_chunks().0.iter().take(graph.nodes.div_ceil(LANES)) {
        let lanes = nodes & splat::<{ LANES as u8 - 1 }>();
        letters = lanes.simd_eq(nodes).select(shuffle(u8x16::new(bank), lanes), letters);
        nodes -= splat::<{ LANES as u8 }>();
    }
    letters
}

#[inline(always)]
pub(super) fn splat<const BYTE: u8>() -> u8x16 {
    cast(const { [BYTE; LANES] })
}
