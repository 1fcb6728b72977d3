//! The sweep's inner loop: from a set of tiles to those of their neighbours that are of one kind.

use std::ops::Range;

use super::portable;
use crate::solver::grid::{Grid, Kind, Spot};

/// Ends are searched this many at a time: 64 neighbours, for one word of matches.
pub(super) const GROUP: usize = 8;
/// The move, down and right, to each byte of a ring.
const RING: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1), (0, -1), (0, 1)];
const SPOT_BITS: u32 = 28;

/// The tile where a path ends and, above its bits, 1 more than the byte of the ring that led there.
///
/// Knowing that much, a path need not step straight back. On a random board that is nearly all the
/// reuse there is, and it would be a third of the work.
#[derive(Clone, Copy, Debug)]
pub(super) struct End(pub(super) u32);

impl End {
    #[inline]
    pub(super) fn spot(self) -> Spot {
        self.0 % (1 << SPOT_BITS)
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Group {
    /// The tags of the eight spots around each end.
    pub(super) rings: [u64; GROUP],
    pub(super) spots: [Spot; GROUP],
}

#[derive(Default)]
pub(super) struct Spread {
    /// Each spot's kind, in a byte. Four times as much of a large board stays in cache.
    tags: Vec<u8>,
    /// Whether no two kinds share a tag.
    exact: bool,
    /// What to add to a spot to make the end at each byte of its ring.
    moves: [u32; 8],
    /// The bytes of a ring that a path may go on to, by the high bits of its end.
    open: [u64; 16],
    groups: Vec<Group>,
    /// A set of more ends than this is cleared of repeats. They do no harm in a set that shrinks
    /// from letter to letter, as nearly all do.
    most_unchecked: usize,
    /// A bit for each spot, set only while repeats are being dropped.
    seen: Vec<u64>,
}

impl Spread {
    pub(super) fn reset(&mut self, grid: &Grid) {
        self.tags.clear();
        // Rows are loaded four tags at a time, so the last needs one to spare.
        self.tags.extend(grid.kinds.iter().map(|&kind| tag(kind)).chain([0]));
        self.exact = grid.all_kinds().len() <= 256;
        self.seen.resize(grid.kinds.len().div_ceil(64), 0);

        let offset = |(down, right): (i32, i32)| (down * grid.stride as i32 + right) as u32;
        let straight = |(down, right): (i32, i32)| down == 0 || right == 0;
        let ring = |open: &dyn Fn((i32, i32)) -> bool| {
            u64::from_le_bytes(RING.map(|to| u8::MAX * u8::from(open(to))))
        };
        self.open.fill(ring(&|to| straight(to) || grid.moves().len() == 8));
        for (byte, (down, right)) in RING.into_iter().enumerate() {
            self.moves[byte] = offset((down, right)).wrapping_add((byte as u32 + 1) << SPOT_BITS);
            self.open[byte + 1] &= ring(&|to| to != (-down, -right) || grid.reuse);
        }
    }

    /// Takes the ends whose neighbours `collect` will search.
    pub(super) fn load(&mut self, grid: &Grid, ends: &[End]) {
        self.most_unchecked = (ends.len() / 2).max(16);
        // Known to be small, the stride needs no bounds checks of its own.
        let (stride, tags, open) = (usize::from(grid.stride as u16), &self.tags[..], &self.open);
        let ring = |end: End| {
            let near = &tags[end.spot() as usize - stride - 1..][..2 * stride + 4];
            let three =
                |row: Option<&[u8; 4]>| row.map_or(0, |&row| u32::from_le_bytes(row)) & 0xff_ffff;
            let rows =
                u64::from(three(near.first_chunk())) | u64::from(three(near.last_chunk())) << 24;
            let sides = u64::from(near[stride]) << 48 | u64::from(near[stride + 2]) << 56;
            (rows | sides) & open[(end.0 >> SPOT_BITS) as usize]
        };
        self.groups.clear();
        self.groups.extend(ends.chunks(GROUP).map(|ends| {
            let mut group = Group { rings: [0; GROUP], spots: [0; GROUP] };
            for (at, &end) in ends.iter().enumerate() {
                (group.rings[at], group.spots[at]) = (ring(end), end.spot());
            }
            group
        }));
    }

    /// Makes `collect` search these spots themselves, where words start.
    pub(super) fn load_starts(&mut self, grid: &Grid, starts: Range<Spot>) {
        self.most_unchecked = starts.len();
        self.groups.clear();
        // Each stands alone in its ring, at a spot that the first move turns back into its own.
        for first in starts.clone().step_by(GROUP) {
            let spots: [Spot; GROUP] = std::array::from_fn(|at| first + at as Spot);
            let ring = |spot| if starts.contains(&spot) { tag(grid.kind(spot)).into() } else { 0 };
            self.groups.push(Group {
                rings: spots.map(ring),
                spots: spots.map(|spot| spot.wrapping_sub(self.moves[0])),
            });
        }
    }

    /// Appends the neighbours that are of this `kind`. A few may be there twice.
    pub(super) fn collect(&mut self, grid: &Grid, kind: Kind, ends: &mut Vec<End>) {
        let start = ends.len();
        pick(&self.groups, tag(kind), &self.moves, ends);
        if !self.exact || ends.len() - start > self.most_unchecked {
            let kept = self.keep_distinct(grid, kind, &mut ends[start..]);
            ends.truncate(start + kept);
        }
    }

    /// Moves one end for each distinct spot of this `kind` to the front, and returns their number.
    /// An end then stands for paths from any side, so it forgets its own.
    fn keep_distinct(&mut self, grid: &Grid, kind: Kind, ends: &mut [End]) -> usize {
        let mut kept = 0;
        for at in 0..ends.len() {
            let spot = ends[at].spot();
            if self.exact || grid.kind(spot) == kind {
                let (word, bit) = (&mut self.seen[spot as usize / 64], 1 << (spot % 64));
                ends[kept] = End(spot);
                kept += usize::from(*word & bit == 0);
                *word |= bit;
            }
        }
        ends[..kept].iter().for_each(|end| self.seen[end.spot() as usize / 64] = 0);
        kept
    }
}

/// Only a hole has tag 0, so padding matches nothing.
fn tag(kind: Kind) -> u8 {
    kind.index().checked_sub(1).map_or(0, |index| (index % 255) as u8 + 1)
}

#[inline]
fn pick(groups: &[Group], tag: u8, moves: &[u32; 8], ends: &mut Vec<End>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = super::avx512::Avx512::new() {
        return kernel.pick(groups, tag, moves, ends);
    }
    portable::pick(groups, tag, moves, ends);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kernel_picks_what_a_plain_loop_does() {
        // From no matches in a group up to all 64.
        let byte = |group: usize, at: usize| if (at * 37 + group) % 64 < group { 7 } else { 9 };
        let group = |group: usize| Group {
            rings: bytemuck::cast(std::array::from_fn::<u8, 64, _>(|at| byte(group, at))),
            spots: std::array::from_fn(|at| (group * 1000 + at * 100) as Spot),
        };
        let (groups, moves) = ((0..70).map(group).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7, 8]);
        let places = (0..70).flat_map(|group| (0..64).map(move |at| (group, at)));
        let wanted: Vec<u32> = places
            .filter(|&(group, at)| byte(group, at) == 7)
            .map(|(group, at)| groups[group].spots[at / 8] + moves[at % 8])
            .collect();
        for kernel in [pick, portable::pick] {
            let mut ends = Vec::new();
            kernel(&groups, 7, &moves, &mut ends);
            assert_eq!(ends.iter().map(|end| end.0).collect::<Vec<_>>(), wanted);
        }
    }
}
