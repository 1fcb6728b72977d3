//! A small board as the kernels see it: up to 63 nodes of one letter each.
//!
//! A tile of several letters, such as `Qu`, is a chain. Its cell is the first node, each further
//! letter is a hidden node, and only the last has the cell's neighbours and may end a word.

use crate::board::{Board, Size, Tile};
use crate::dictionary::table::{Letter, NO_LETTER, Table};
use crate::letters::{self, Accents};
use crate::rules::Rules;

/// A node's number, below [`NODES`].
pub(super) type Node = u8;

pub(super) const NODES: usize = 64;
/// The node that pads a list of successors. It has no letter, so no path enters it.
pub(super) const NOWHERE: Node = NODES as Node - 1;

/// Every entry of `next` is below [`NODES`], and every letter below 64.
#[repr(C, align(64))]
pub(super) struct Graph {
    pub(super) letters: [Letter; NODES],
    /// The nodes that can follow each node.
    pub(super) next: [[Node; 8]; NODES],
    /// A bit for each node that ends its tile.
    pub(super) ends: u64,
    /// 1 if entering a node uses it up, and 0 if tiles may be reused.
    pub(super) use_up: u64,
    pub(super) cells: usize,
    pub(super) nodes: usize,
    /// The size that `next` is laid out for, with no hidden nodes.
    size: Option<Size>,
    /// The cell that each hidden node belongs to.
    owners: [Node; NODES],
}

impl Graph {
    pub(super) fn new(rules: &Rules) -> Graph {
        Graph {
            letters: [NO_LETTER; NODES],
            next: [[NOWHERE; 8]; NODES],
            ends: u64::MAX,
            use_up: (!rules.reuse).into(),
            cells: 0,
            nodes: 0,
            size: None,
            owners: [0; NODES],
        }
    }

    /// Whether a board of this size can fit at all.
    pub(super) fn holds(size: Size) -> bool {
        size.area() < NODES
    }

    /// Lays out `board`, unless it has a blank, too many letters, or one that the table lacks.
    #[inline]
    pub(super) fn load(
        &mut self,
        board: &Board,
        rules: &Rules,
        table: &Table,
        accents: Accents,
    ) -> Option<()> {
        if self.size != Some(board.size()) {
            Graph::holds(board.size()).then(|| self.connect(board.size(), rules))?;
        }
        // Undo the last board's chains. The last node of each holds its cell's neighbours.
        for node in self.cells..self.nodes {
            self.next[usize::from(self.owners[node])] = self.next[node];
        }
        (self.nodes, self.ends) = (self.cells, u64::MAX);
        for (cell, &code) in board.codes().iter().enumerate() {
            match code.ascii_letter() {
                Some(letter) if letter != b'q' => {
                    self.letters[cell] = table.letter(letter.into())?
                }
                _ => self.spell(cell, board.decode(code), rules, table, accents)?,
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

    fn connect(&mut self, size: Size, rules: &Rules) {
        *self =
            Graph { cells: size.area(), nodes: size.area(), size: Some(size), ..Graph::new(rules) };
        for (cell, next) in self.next[..size.area()].iter_mut().enumerate() {
            for (slot, other) in next.iter_mut().zip(size.around(cell, rules.neighbors)) {
                *slot = other as Node;
            }
        }
    }

    fn spell(
        &mut self,
        cell: usize,
        tile: Tile<'_>,
        rules: &Rules,
        table: &Table,
        accents: Accents,
    ) -> Option<()> {
        if tile == Tile::Hole {
            self.letters[cell] = NO_LETTER;
            return Some(());
        }
        let (mut text, folded) = (tile.spelling(rules)?, &mut String::new());
        if accents == Accents::Fold && !text.is_ascii() {
            letters::push_normal(text, accents, folded);
            text = folded;
        }
        let mut chars = text.chars();
        let mut last = cell;
        self.letters[cell] = table.letter(chars.next()?)?;
        for c in chars {
            // A kernel counts a letter for each node, and a combining mark is none.
            let hidden =
                Some(self.nodes).filter(|&node| node < NOWHERE.into() && !letters::is_mark(c))?;
            self.letters[hidden] = table.letter(c)?;
            self.owners[hidden] = cell as Node;
            self.next[hidden] = std::mem::replace(&mut self.next[last], [NOWHERE; 8]);
            self.next[last][0] = hidden as Node;
            self.ends &= !(1 << last);
            (last, self.nodes) = (hidden, hidden + 1);
        }
        Some(())
    }
}
