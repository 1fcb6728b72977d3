//! A playfield, packed for the kernels.
//!
//! Each cell is a *node*, with one byte for its tile and a *ring* of the eight bytes around it, so
//! one load tells a path all the letters that it can step to. Holes surround the board.
//!
//! Rows are an odd multiple of 8 nodes apart. Two nodes are then equal modulo 64 only if they are
//! at least 8 rows or 8 columns apart, which lets a path keep its used nodes in 64 bits.

use std::ops::Range;

use super::level::{DIRECTIONS, Place, SLACK};
use crate::board::{Cell, Size};
use crate::dictionary::table::{ALL_LETTERS, ANY_LETTER, Letter, NO_LETTER, Table};
use crate::rules::Neighbors;
use crate::solver::playfield::{Kind, Kinds, Playfield};

/// No two nodes in a square of this side share a bit of a path's used set.
pub(super) const WINDOW: usize = 8;

/// The most nodes in a graph that a kernel can hold in its registers.
const IN_REGISTERS: usize = 256;

/// The bit of a node's byte that marks a [`Wild`] tile. Its low six bits are the letter that a
/// state must have for the tile to be worth a detour, or [`ANY_LETTER`].
pub(super) const WILD: u8 = 0x80;

/// The byte of the node in each direction, in reading order.
pub(super) type Ring = [u8; DIRECTIONS];

/// A tile that is not one known letter: it spells its `lead`, and then any one of a set of letters.
/// A blank has no lead and every letter. `Qu` has the lead `q` and the set of `u`. An either
/// tile is several of these in a row, one for each choice.
#[derive(Clone, Debug)]
pub(super) struct Wild {
    lead: Range<usize>,
    pub(super) last: u64,
    /// Its length in letters, less the one that every step counts.
    pub(super) extra_letters: usize,
    pub(super) must_be_first: bool,
    must_be_last: bool,
    pub(super) is_last_choice: bool,
}

/// A kind of tile, in the table's letters.
#[derive(Clone, Copy)]
struct PackedKind {
    byte: u8,
    /// Its place in [`Graph::wilds`], if the byte says that it has one.
    wild: u32,
}

#[derive(Default)]
pub(super) struct Graph {
    size: Option<Size>,
    stride: usize,
    /// For each node, its byte, its ring, and its place in `wilds` if it is wild.
    bytes: Vec<u8>,
    rings: Vec<Ring>,
    wild_at: Vec<u32>,
    /// For each kind of the last playfield, `None` if the table cannot spell it.
    kinds: Vec<Option<PackedKind>>,
    wilds: Vec<Wild>,
    leads: Vec<Letter>,
    /// How many of `wilds` and of `leads` serve the kinds that every playfield has.
    lasting_wilds: usize,
    lasting_leads: usize,
    pub(super) has_end_tile: bool,
    /// All ones in the bytes of a ring that the rules let a path move to.
    pub(super) neighbors: u64,
    /// For each direction, what to add to a [`Place`].
    pub(super) movements: [u64; DIRECTIONS],
    /// For each direction, what to add to a node's number, modulo 256.
    pub(super) offsets: [u8; DIRECTIONS],
    /// 1 if entering a node uses it up, and 0 if tiles may be reused.
    pub(super) use_up: u64,
}

impl Graph {
    /// Packs `playfield`, unless the table has no code for a letter that one of its tiles could
    /// spell. The table and the rules must be the same on every call.
    #[inline]
    pub(super) fn load(&mut self, playfield: &Playfield, table: &Table) -> Option<()> {
        let size = playfield.size();
        if self.size != Some(size) {
            self.lay_out(playfield);
        }
        self.pack_kinds(playfield.kinds(), table);
        for (row, nodes) in self.rows().enumerate() {
            let spot = playfield.spot(Cell::new(row, 0)) as usize;
            let tiles = &playfield.tiles()[spot..][..size.cols()];
            let bytes = &mut self.bytes[nodes.clone()];
            let wild_at = &mut self.wild_at[nodes];
            for ((kind, byte), wild) in tiles.iter().zip(bytes).zip(wild_at) {
                PackedKind { byte: *byte, wild: *wild } = self.kinds[kind.index()]?;
            }
        }
        Some(())
    }

    /// Works out the rings of the loaded board.
    #[inline]
    pub(super) fn connect(&mut self) {
        const THREE_BYTES: u64 = 0xff_ffff;
        let (stride, cols) = (self.stride, self.size.map_or(0, Size::cols));
        let neighbors = self.neighbors;
        let walls = u64::from_le_bytes([NO_LETTER; _]) & !neighbors;
        for nodes in self.rows() {
            // Each row is read from the column on the left, four bytes at a time.
            let fours = |first: usize| {
                let windows = self.bytes[first - 1..][..cols + 3].windows(4);
                windows.map(|four| u64::from(bytemuck::pod_read_unaligned::<u32>(four).to_le()))
            };
            let rows = fours(nodes.start - stride)
                .zip(fours(nodes.start))
                .zip(fours(nodes.start + stride));
            for (ring, ((above, level), below)) in self.rings[nodes].iter_mut().zip(rows) {
                let (left, right) = (level & 0xff, level >> 16 & 0xff);
                let around = above & THREE_BYTES | left << 24 | right << 32 | below << 40;
                *ring = (around & neighbors | walls).to_le_bytes();
            }
        }
    }

    fn lay_out(&mut self, playfield: &Playfield) {
        let size = playfield.size();
        self.size = Some(size);
        // The least odd multiple of the window that leaves a column of holes.
        self.stride = (size.cols() + 1 + WINDOW).next_multiple_of(2 * WINDOW) - WINDOW;
        let nodes = ((size.rows() + 2) * self.stride + SLACK).max(IN_REGISTERS);
        self.bytes.clear();
        self.bytes.resize(nodes, NO_LETTER);
        self.rings.resize(nodes, [NO_LETTER; _]);
        self.wild_at.resize(nodes, 0);
        self.use_up = (!playfield.reuse()).into();
        let mut neighbors = [0; DIRECTIONS];
        for (direction, to @ &(down, right)) in Neighbors::Eight.moves().iter().enumerate() {
            let offset = down * self.stride as isize + right;
            self.movements[direction] = Place::movement(offset);
            self.offsets[direction] = offset as u8;
            neighbors[direction] = if playfield.moves().contains(to) { u8::MAX } else { 0 };
        }
        self.neighbors = u64::from_le_bytes(neighbors);
    }

    #[inline]
    fn pack_kinds(&mut self, kinds: &Kinds, table: &Table) {
        self.kinds.truncate(kinds.lasting());
        self.wilds.truncate(self.lasting_wilds);
        self.leads.truncate(self.lasting_leads);
        self.has_end_tile = false;
        for kind in kinds.all().skip(self.kinds.len()) {
            let packed = self.pack(kind, kinds, table);
            self.kinds.push(packed);
            if self.kinds.len() == kinds.lasting() {
                self.lasting_wilds = self.wilds.len();
                self.lasting_leads = self.leads.len();
            }
        }
    }

    fn pack(&mut self, kind: Kind, kinds: &Kinds, table: &Table) -> Option<PackedKind> {
        let plain = |byte| Some(PackedKind { byte, wild: 0 });
        if kind == Kind::HOLE {
            return plain(NO_LETTER);
        }
        if let Ok(c) = kinds.text(kind).parse::<char>() {
            return plain(table.alphabet().letter(c)?);
        }
        let wild = self.wilds.len() as u32;
        self.has_end_tile |= kinds.must_be_last(kind);
        let choices = kinds.choices(kind).count();
        let mut first = ANY_LETTER;
        for (at, choice) in kinds.choices(kind).enumerate() {
            let start = self.leads.len();
            let last = if choice == Kind::BLANK {
                table.alphabet().has_whole_letters().then_some(ALL_LETTERS)?
            } else {
                for c in kinds.text(choice).chars() {
                    self.leads.push(table.alphabet().letter(c)?);
                }
                if choices == 1 {
                    first = *self.leads.get(start)?;
                }
                1 << self.leads.pop()?
            };
            self.wilds.push(Wild {
                lead: start..self.leads.len(),
                last,
                extra_letters: kinds.width(choice) - 1,
                must_be_first: kinds.must_be_first(kind),
                must_be_last: kinds.must_be_last(kind),
                is_last_choice: at + 1 == choices,
            });
        }
        Some(PackedKind { byte: first | WILD, wild })
    }

    /// The nodes of each row. A row of holes and one more hole lie before the first.
    #[inline]
    pub(super) fn rows(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let (rows, cols) = self.size.map_or((0, 0), |size| (size.rows(), size.cols()));
        let stride = self.stride;
        (1..rows + 1).map(move |row| row * stride + 1..row * stride + 1 + cols)
    }

    /// Whether a path could meet two nodes that share a bit of its used set.
    #[inline]
    pub(super) fn outruns_window(&self) -> bool {
        let wide = |size: Size| size.rows().max(size.cols()) > WINDOW;
        self.use_up != 0 && self.size.is_some_and(wide)
    }

    /// The node that lies in `direction` from `place`.
    #[inline]
    pub(super) fn next_node(&self, place: Place, direction: usize) -> usize {
        place.moved(place.step(), self.movements[direction]).node()
    }

    /// Where an empty path waits to step onto `node`. Its step has direction 0, up and left.
    #[inline]
    pub(super) fn node_before(&self, node: usize) -> usize {
        node + self.stride + 1
    }

    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Every node's byte, if there are few enough. The holes under the board may wrap round to
    /// those over it.
    #[inline]
    pub(super) fn in_registers(&self) -> Option<&[u8; IN_REGISTERS]> {
        let fits = |size: Size| (size.rows() + 1) * self.stride <= IN_REGISTERS;
        self.bytes.first_chunk().filter(|_| self.size.is_some_and(fits))
    }

    #[inline]
    pub(super) fn rings(&self) -> &[Ring] {
        &self.rings
    }

    pub(super) fn is_end_tile(&self, node: usize) -> bool {
        self.bytes[node] & WILD != 0 && self.wild(node, 0).0.must_be_last
    }

    /// One `choice` of the wild tile at `node`, and its lead.
    #[inline]
    pub(super) fn wild(&self, node: usize, choice: u32) -> (&Wild, &[Letter]) {
        let wild = &self.wilds[(self.wild_at[node] + choice) as usize];
        (wild, &self.leads[wild.lead.clone()])
    }
}
