//! The sweep's inner loop: from a set of tiles to those of their neighbours that are of one kind.
//!
//! A *tag* is a kind cut down to a byte. The *ring* of a spot is a `u64` of the tags around it.
//!
//! `load` copies the ring of each end into one list, once. Each `collect` then only compares that
//! list's bytes with one tag, with no look at the board. For the ends 4 and 5 of `ca/ts`:
//!
//! ```text
//! end  ring               collect(t)
//!  4   . . . . t . a s    byte 4 is the move down: 4 + 3 = 7
//!  5   . c t . s . . .    byte 2 is down and left: 5 + 2 = 7
//! ```

use std::ops::Range;

use super::kernel::{GROUP, Group, PathEnd, SPOT_BITS, pick};
use crate::solver::cpu::Vectors;
use crate::solver::playfield::{Kind, Move, Playfield, Spot};

/// The move, down and right, to each byte of a ring.
const RING: [Move; 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The number of tags for kinds other than holes. Further kinds share them.
const TILE_TAGS: usize = u8::MAX as usize;

/// Only a hole has tag 0, so padding matches nothing.
#[inline]
pub(super) fn tag(kind: Kind) -> u8 {
    kind.index().checked_sub(1).map_or(0, |index| (index % TILE_TAGS) as u8 + 1)
}

/// A tag for each tile, laid out so that the eight around a spot are two loads from one place.
///
/// Each spot stores its column of three tags, so the square around a spot is nine bytes in a row.
/// The ring is the first four and the last four:
///
/// ```text
/// in memory    in the ring, from the lowest byte
///  0 3 6        0 3 5
///  1 4 7        1 . 6
///  2 5 8        2 4 7
/// ```
#[derive(Default)]
pub(super) struct Rings {
    /// For each spot, the tags above it, on it and below it.
    columns: Vec<[u8; 3]>,
    /// What to add, wrapping, to reach each byte of a ring.
    pub(super) offsets: [u32; 8],
    /// All ones in each byte of a ring that is a neighbour under the rules.
    pub(super) neighbors: u64,
    /// Whether no two kinds share a tag.
    pub(super) exact: bool,
}

impl Rings {
    pub(super) fn reset(&mut self, playfield: &Playfield) {
        let tiles = playfield.tiles();
        let stride = playfield.stride();
        self.columns.clear();
        self.columns.resize(tiles.len(), [0; 3]);
        let three_rows = tiles.iter().zip(&tiles[stride..]).zip(&tiles[2 * stride..]);
        for (column, ((&above, &on), &below)) in self.columns[stride..].iter_mut().zip(three_rows) {
            *column = [above, on, below].map(tag);
        }
        self.offsets = RING.map(|to| playfield.offset(to));
        self.neighbors = bytes_where(|to| playfield.moves().contains(&to));
        self.exact = playfield.kinds().all().len() <= 1 + TILE_TAGS;
    }

    /// The tags around `spot`, which is on the board.
    #[inline(always)]
    pub(super) fn around(&self, spot: Spot) -> u64 {
        let square = self.columns[spot as usize - 1..spot as usize + 2].as_flattened();
        let half = |four: Option<&[u8; 4]>| four.map_or(0, |&four| u32::from_le_bytes(four));
        u64::from(half(square.first_chunk())) | u64::from(half(square.last_chunk())) << 32
    }
}

/// A ring with all ones in the bytes whose move passes `test`.
fn bytes_where(test: impl Fn(Move) -> bool) -> u64 {
    u64::from_le_bytes(RING.map(|to| u8::MAX * u8::from(test(to))))
}

/// A set of up to this many ends is not worth clearing of repeats.
const FEW_ENDS: usize = 16;

pub(super) struct Spread {
    vectors: Vectors,
    pub(super) rings: Rings,
    /// What to add to a spot to make the end at each byte of its ring: the move's offset, with the
    /// way above it.
    moves: [u32; 8],
    /// The bytes of a ring that a path may go on to, for each way of coming to its end.
    open: [u64; PathEnd::WAYS],
    groups: Vec<Group>,
    /// A set of more ends than this is cleared of repeated spots. Repeats do no harm in a set that
    /// shrinks from letter to letter, as nearly all do.
    most_unchecked: usize,
    /// A bit for each spot, set only while repeats are being dropped.
    seen: Vec<u64>,
}

impl Spread {
    pub(super) fn new(vectors: Vectors) -> Spread {
        Spread {
            vectors,
            rings: Rings::default(),
            moves: [0; 8],
            open: [0; PathEnd::WAYS],
            groups: Vec::new(),
            most_unchecked: 0,
            seen: Vec::new(),
        }
    }

    pub(super) fn reset(&mut self, playfield: &Playfield) {
        self.rings.reset(playfield);
        self.seen.resize(playfield.tiles().len().div_ceil(64), 0);
        self.open.fill(self.rings.neighbors);
        for (byte, (down, right)) in RING.into_iter().enumerate() {
            let way = byte + 1;
            self.moves[byte] = self.rings.offsets[byte].wrapping_add((way as u32) << SPOT_BITS);
            if !playfield.reuse() {
                let straight_back = (-down, -right);
                self.open[way] &= bytes_where(|to| to != straight_back);
            }
        }
    }

    /// Takes the ends whose neighbours `collect` will search.
    pub(super) fn load(&mut self, ends: &[PathEnd]) {
        self.most_unchecked = (ends.len() / 2).max(FEW_ENDS);
        let Spread { rings, open, groups, .. } = self;
        let ring = |end: PathEnd| rings.around(end.spot()) & open[end.way()];
        groups.clear();
        groups.extend(ends.chunks(GROUP).map(|ends| {
            let mut group = Group { rings: [0; GROUP], spots: [0; GROUP] };
            for (at, &end) in ends.iter().enumerate() {
                group.rings[at] = ring(end);
                group.spots[at] = end.spot();
            }
            group
        }));
    }

    /// Makes `collect` search these spots themselves, where words start.
    pub(super) fn load_starts(&mut self, playfield: &Playfield, starts: Range<Spot>) {
        self.most_unchecked = starts.len();
        self.groups.clear();
        // A kernel can only find neighbours, so each start poses as the neighbour of a made-up end.
        // The start's tag is byte 0 of an otherwise empty ring. The kernel will add `moves[0]` to
        // the made-up spot, so that is subtracted here, which leaves the start with no way.
        for first in starts.clone().step_by(GROUP) {
            let spots: [Spot; GROUP] = std::array::from_fn(|at| first + at as Spot);
            let ring =
                |spot| if starts.contains(&spot) { tag(playfield.kind(spot)).into() } else { 0 };
            self.groups.push(Group {
                rings: spots.map(ring),
                spots: spots.map(|spot| spot.wrapping_sub(self.moves[0])),
            });
        }
    }

    /// Appends the neighbours that are of this `kind`. A few may be there twice.
    pub(super) fn collect(&mut self, playfield: &Playfield, kind: Kind, ends: &mut Vec<PathEnd>) {
        let start = ends.len();
        pick(self.vectors, &self.groups, tag(kind), &self.moves, ends);
        if !self.rings.exact || ends.len() - start > self.most_unchecked {
            let kept = self.keep_distinct(playfield, kind, &mut ends[start..]);
            ends.truncate(start + kept);
        }
    }

    /// Moves one end for each distinct spot of this `kind` to the front, and returns their number.
    /// An end then stands for paths from any side, so its way is cleared.
    fn keep_distinct(&mut self, playfield: &Playfield, kind: Kind, ends: &mut [PathEnd]) -> usize {
        let mut kept = 0;
        for at in 0..ends.len() {
            let spot = ends[at].spot();
            if self.rings.exact || playfield.kind(spot) == kind {
                let seen = &mut self.seen[spot as usize / 64];
                let bit = 1 << (spot % 64);
                // Always written and only sometimes kept, which spares a branch.
                ends[kept] = PathEnd(spot);
                kept += usize::from(*seen & bit == 0);
                *seen |= bit;
            }
        }
        for end in &ends[..kept] {
            self.seen[end.spot() as usize / 64] = 0;
        }
        kept
    }
}
