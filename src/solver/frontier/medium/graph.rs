//! A playfield as the medium kernels see it: up to 63 nodes of one letter each.
//!
//! A tile of several letters, such as `Qu`, is a chain. Its cell is the first node, each further
//! letter is a hidden node, and only the last has the cell's neighbours and may end a word.

use bytemuck::{Zeroable, cast};
use wide::{u8x16, u16x8, u32x4};

use crate::board::{Cell, Size};
use crate::dictionary::table::{Letter, NO_LETTER, Table};
use crate::solver::playfield::{Kind, Kinds, Playfield, Spot};
use crate::solver::simd::Shuffle;

/// A node's number, below [`NODES`].
pub(super) type Node = u8;

pub(super) const NODES: usize = 64;
/// The node that pads a list of successors. It has no letter, so no path enters it.
const NOWHERE: Node = NODES as Node - 1;

#[repr(C, align(64))]
pub(super) struct MediumGraph {
    pub(super) letters: [Letter; NODES],
    /// The nodes that can follow each node.
    pub(super) next: [[Node; 8]; NODES],
    /// A bit for each node that ends its tile.
    pub(super) ends: u64,
    /// 1 if entering a node uses it up, and 0 if tiles may be reused.
    pub(super) use_up: u64,
    cells: usize,
    pub(super) nodes: usize,
    /// The size that `next` is laid out for, with no hidden nodes.
    size: Option<Size>,
    /// Each cell's spot in the playfield.
    spots: [Spot; NODES],
    /// The cell that each hidden node belongs to.
    owners: [Node; NODES],
    /// The letter of each lasting kind that is one node.
    singles: Vec<Option<Letter>>,
}

impl Default for MediumGraph {
    fn default() -> MediumGraph {
        MediumGraph {
            letters: [NO_LETTER; NODES],
            next: [[NOWHERE; 8]; NODES],
            ends: u64::MAX,
            use_up: 1,
            cells: 0,
            nodes: 0,
            size: None,
            spots: [0; NODES],
            owners: [0; NODES],
            singles: Vec::new(),
        }
    }
}

impl MediumGraph {
    /// Lays out `playfield`, unless it has a blank or a special tile, too many letters, or one that
    /// the table lacks. The table and the rules must be the same on every call.
    #[inline]
    pub(super) fn load(&mut self, playfield: &Playfield, table: &Table) -> Option<()> {
        if playfield.size().area() >= NODES
            || playfield.blanks() > 0
            || playfield.has_special_tiles()
        {
            return None;
        }
        if self.size != Some(playfield.size()) {
            self.connect(playfield, table);
        }
        // Undo the last board's chains. The last node of each holds its cell's neighbours.
        for node in self.cells..self.nodes {
            self.next[usize::from(self.owners[node])] = self.next[node];
        }
        self.nodes = self.cells;
        self.ends = u64::MAX;
        for cell in 0..self.cells {
            let kind = playfield.kind(self.spots[cell]);
            match self.singles.get(kind.index()) {
                Some(&Some(letter)) => self.letters[cell] = letter,
                _ => self.spell(cell, kind, playfield.kinds(), table)?,
            }
        }
        Some(())
    }

    /// The cells whose letter is among `letters`, and how many they are.
    #[inline]
    pub(super) fn first_nodes(&self, letters: u64) -> ([Node; NODES], usize) {
        let (mut nodes, mut count) = ([0; NODES], 0);
        for (cell, &letter) in self.letters[..self.cells].iter().enumerate() {
            nodes[count % NODES] = cell as Node;
            count += (letters >> letter & 1) as usize;
        }
        (nodes, count)
    }

    fn connect(&mut self, playfield: &Playfield, table: &Table) {
        let (size, kinds) = (playfield.size(), playfield.kinds());
        let single = |kind: Kind| match kinds.text(kind).parse::<char>() {
            Ok(c) => table.alphabet().letter(c),
            Err(_) => (kind == Kind::HOLE).then_some(NO_LETTER),
        };
        *self = MediumGraph {
            use_up: (!playfield.reuse()).into(),
            cells: size.area(),
            nodes: size.area(),
            size: Some(size),
            singles: kinds.all().take(kinds.lasting()).map(single).collect(),
            ..MediumGraph::default()
        };
        for cell in 0..size.area() {
            self.spots[cell] = playfield.spot(Cell::new(cell / size.cols(), cell % size.cols()));
        }
        let spots = &self.spots[..size.area()];
        for (next, &spot) in self.next.iter_mut().zip(spots) {
            let cells = playfield.around(spot).filter_map(|other| spots.binary_search(&other).ok());
            for (slot, cell) in next.iter_mut().zip(cells) {
                *slot = cell as Node;
            }
        }
    }

    fn spell(&mut self, cell: usize, kind: Kind, kinds: &Kinds, table: &Table) -> Option<()> {
        let mut chars = kinds.text(kind).chars();
        // A kernel counts a letter for each node, and a combining mark is none.
        if chars.clone().count() != kinds.width(kind) {
            return None;
        }
        self.letters[cell] = table.alphabet().letter(chars.next()?)?;
        let mut last = cell;
        for c in chars {
            let hidden = Some(self.nodes).filter(|&node| node < NOWHERE.into())?;
            self.letters[hidden] = table.alphabet().letter(c)?;
            self.owners[hidden] = cell as Node;
            self.next[hidden] = std::mem::replace(&mut self.next[last], [NOWHERE; 8]);
            self.next[last][0] = hidden as Node;
            self.ends &= !(1 << last);
            self.nodes += 1;
            last = hidden;
        }
        Some(())
    }
}

/// The most nodes that can follow one.
pub(super) const SUCCESSORS: usize = 8;
/// The bytes in a vector.
const LANES: usize = 16;
/// Where the lowest byte of a set is, once it is interleaved with another.
const LOWEST_BYTE: u8 = if cfg!(target_endian = "big") { 14 } else { 0 };

/// A path as one vector, for the portable kernel and the AVX2 one.
///
/// It is laid out as an `Arc` is: the free nodes in 64 bits, then the row and the ID in 32 each.
pub(super) type PathVector = u32x4;
pub(super) const ROW: usize = 2;
pub(super) const ID: usize = 3;

/// What a step of those two kernels needs to know of the node that it enters.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub(super) struct StepTarget {
    /// With the bytes of a state's letters and of a path's free nodes interleaved, the byte and
    /// then the bit in that byte to test. Each successor has two lanes: its letter, and itself.
    pub(super) bytes: u8x16,
    pub(super) bits: u8x16,
    /// What a path keeps on entering: its ID, and the free nodes but for one that it uses up.
    pub(super) keeps: PathVector,
    pub(super) next: [Node; SUCCESSORS],
    pub(super) letter: u32,
    /// 1 if a word may end here, and otherwise 0.
    pub(super) ends: u32,
}

impl StepTarget {
    #[inline(always)]
    pub(super) fn new(graph: &MediumGraph, node: usize, shuffle: impl Shuffle) -> StepTarget {
        let next = graph.next[node];
        let nodes: u8x16 = cast([next, [0; SUCCESSORS]]);
        let places = u8x16::unpack_low(letters_of(graph, nodes, shuffle), nodes);
        // Byte `n` of the letters is at `2 * n`, and of the free nodes at `2 * n + 1`.
        let twice_the_byte = cast::<u16x8, u8x16>(cast::<_, u16x8>(places) >> 2) & splat::<14>();
        let which_set: u8x16 = cast(const { [[LOWEST_BYTE, LOWEST_BYTE + 1]; SUCCESSORS] });
        let powers = cast(const { [[1u8, 2, 4, 8, 16, 32, 64, 128]; 2] });
        StepTarget {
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
fn letters_of(graph: &MediumGraph, mut nodes: u8x16, shuffle: impl Shuffle) -> u8x16 {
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
