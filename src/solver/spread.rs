//! The sweep's inner loop: from a set of tiles to their neighbours, sorted by first character.

use std::ops::Range;

use super::grid::{Grid, Kind, Spot};

/// The bucket of tiles that no one wants.
const UNWANTED: u32 = 0;
const BLANKS: u32 = 1;
/// The bucket of the first character wanted. The others follow.
const FIRST_WANTED: u32 = 2;
/// Neighbours are picked for this many ends at a time, so that the picks have a fixed place.
const BATCH: usize = 32;

pub(super) struct Spread {
    /// The low byte of each spot's kind. It is all that picking reads, so four times as much of a
    /// large board stays in cache.
    tags: Vec<u8>,
    /// For each tag, 1 if a kind with it is wanted.
    wanted_tags: [u8; 256],
    wanted: Vec<Kind>,
    /// The bucket of each kind.
    buckets: Vec<u32>,
    picked: Vec<Spot>,
    batch: [Spot; 8 * BATCH],
    /// A bucket with more spots than this is cleared of repeats. Repeats do no harm in a set that
    /// shrinks from letter to letter, as nearly all do, and looking for them costs a third more.
    most_unchecked: usize,
    /// For each bucket, first its size and then its next free place.
    cursors: Vec<usize>,
    /// A bit for each spot, set only while repeats are being dropped.
    seen: Vec<u64>,
}

impl Default for Spread {
    fn default() -> Spread {
        Spread {
            tags: Vec::new(),
            wanted_tags: [0; _],
            wanted: Vec::new(),
            buckets: Vec::new(),
            picked: Vec::new(),
            batch: [0; _],
            most_unchecked: 0,
            cursors: Vec::new(),
            seen: Vec::new(),
        }
    }
}

fn tag(kind: Kind) -> u8 {
    kind.index() as u8
}

impl Spread {
    pub(super) fn reset(&mut self, grid: &Grid) {
        self.tags.clear();
        self.tags.extend(grid.kinds.iter().copied().map(tag));
        self.wanted_tags.fill(0);
        self.wanted.clear();
        self.buckets.clear();
        self.buckets.resize(grid.all_kinds().len().max(256), UNWANTED);
        self.buckets[Kind::BLANK.index()] = BLANKS;
        self.seen.resize(grid.kinds.len().div_ceil(64), 0);
    }

    /// Starts a round that picks blanks and the tiles that start with one of `chars`.
    pub(super) fn want(&mut self, grid: &Grid, chars: impl ExactSizeIterator<Item = char>) {
        for kind in self.wanted.drain(..) {
            (self.buckets[kind.index()], self.wanted_tags[usize::from(tag(kind))]) = (UNWANTED, 0);
        }
        self.wanted_tags[usize::from(tag(Kind::BLANK))] = 1;
        self.cursors.clear();
        self.cursors.resize(FIRST_WANTED as usize + chars.len(), 0);
        for (c, bucket) in chars.zip(FIRST_WANTED..) {
            for kind in grid.starting_with(c) {
                (self.buckets[kind.index()], self.wanted_tags[usize::from(tag(kind))]) =
                    (bucket, 1);
                self.wanted.push(kind);
            }
        }
        self.picked.clear();
    }

    pub(super) fn pick_among(&mut self, spots: Range<Spot>) {
        self.most_unchecked = spots.len();
        self.picked.extend(spots);
    }

    pub(super) fn pick_around(&mut self, grid: &Grid, ends: &[Spot]) {
        self.most_unchecked = ends.len() / 2;
        match grid.moves().len() {
            4 => self.pick::<false>(grid.stride, ends),
            _ => self.pick::<true>(grid.stride, ends),
        }
    }

    /// Whether a neighbour is wanted is a coin toss, so each is written and the cursor moves or not.
    fn pick<const DIAGONALS: bool>(&mut self, stride: usize, ends: &[Spot]) {
        let (tags, wanted, batch) = (&self.tags[..], &self.wanted_tags, &mut self.batch);
        for ends in ends.chunks(BATCH) {
            let mut len = 0;
            for &end in ends {
                for down in 0..3 {
                    let left = end as usize + down * stride - stride - 1;
                    for (right, &tag) in tags[left..left + 3].iter().enumerate() {
                        if (down == 1) != (right == 1) || DIAGONALS && down != 1 {
                            batch[len % batch.len()] = (left + right) as Spot;
                            len += usize::from(wanted[usize::from(tag)]);
                        }
                    }
                }
            }
            self.picked.extend_from_slice(&batch[..len]);
        }
    }

    /// Appends the picked spots to `spots`, bucket by bucket. Sets each character's range of them,
    /// and returns the range of the blanks.
    pub(super) fn sort_into<'a>(
        &mut self,
        grid: &Grid,
        spots: &mut Vec<Spot>,
        ranges: impl Iterator<Item = &'a mut Range<usize>>,
    ) -> Range<usize> {
        let Spread { tags, buckets, picked, cursors, .. } = self;
        match <&[u32; 256]>::try_from(&buckets[..]) {
            Ok(buckets) => {
                sort(picked, cursors, spots, |spot| buckets[usize::from(tags[spot as usize])])
            }
            Err(_) => sort(picked, cursors, spots, |spot| buckets[grid.kind(spot).index()]),
        }
        let mut places = self.cursors.windows(2).map(|ends| {
            let mut place = ends[0]..ends[1];
            if place.len() > self.most_unchecked.max(1) {
                place.end = place.start + drop_repeats(&mut spots[place.clone()], &mut self.seen);
            }
            place
        });
        let blanks = places.next().unwrap_or_default();
        ranges.zip(places).for_each(|(range, place)| *range = place);
        blanks
    }
}

/// A counting sort, which leaves each bucket's end in `cursors`.
#[inline]
fn sort(
    picked: &[Spot],
    cursors: &mut [usize],
    spots: &mut Vec<Spot>,
    bucket: impl Fn(Spot) -> u32,
) {
    picked.iter().for_each(|&spot| cursors[bucket(spot) as usize] += 1);
    let mut end = spots.len();
    for cursor in cursors.iter_mut() {
        end += std::mem::replace(cursor, end);
    }
    spots.resize(end, 0);
    let spots = &mut spots[..];
    for &spot in picked {
        let cursor = &mut cursors[bucket(spot) as usize];
        spots[*cursor] = spot;
        *cursor += 1;
    }
}

/// Moves the distinct spots to the front, and returns how many they are.
fn drop_repeats(spots: &mut [Spot], seen: &mut [u64]) -> usize {
    let mut kept = 0;
    for at in 0..spots.len() {
        let spot = spots[at];
        let (word, bit) = (&mut seen[spot as usize / 64], 1 << (spot % 64));
        spots[kept] = spot;
        kept += usize::from(*word & bit == 0);
        *word |= bit;
    }
    spots[..kept].iter().for_each(|&spot| seen[spot as usize / 64] = 0);
    kept
}
