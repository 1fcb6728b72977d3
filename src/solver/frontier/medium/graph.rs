//! A small playfield as the kernels see it: up to 63 nodes of one letter each.
//!
//! A tile of several letters, such as `Qu`, is a chain. Its cell is the first node, each further
//! letter is a hidden node, and only the last has the cell's neighbours and may end a word.

use crate::board::{Cell, Size};
use crate::dictionary::table::{Letter, NO_LETTER, Table};
use crate::solver::playfield::{Kind, Kinds, Playfield, Spot};

/// A node's number, below [`NODES`].
pub(super) type Node = u8;

pub(super) const NODES: usize = 64;
/// The node that pads a list of successors. It has no letter, so no path enters it.
const NOWHERE: Node = NODES as Node - 1;

#[repr(C, align(64))]
pub(in crate::solver::frontier) struct Graph {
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

impl Default for Graph {
    fn default() -> Graph {
        Graph {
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

impl Graph {
    /// Lays out `playfield`, unless it has a blank or a special tile, too many letters, or one that the table lacks.
    /// The table and the rules must be the same on every call.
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
        *self = Graph {
            use_up: (!playfield.reuse()).into(),
            cells: size.area(),
            nodes: size.area(),
            size: Some(size),
            singles: kinds.all().take(kinds.lasting()).map(single).collect(),
            ..Graph::default()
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
