//! The sweep's inner loop: from a set of tiles to their neighbours, sorted by first character.

use std::ops::Range;

use super::grid::{Grid, Kind, Spot};

/// The bucket of tiles that no one wants.
const UNWANTED: u32 = 0;
const BLANKS: u32 = 1;
/// The bucket of the first character wanted. The others follow.
const FIRST_WANTED: u32 = 2;

#[derive(Default)]
pub(super) struct Spread {
    /// The bucket of each kind of tile.
    buckets: Vec<u32>,
    /// The kinds whose bucket is set.
    wanted: Vec<Kind>,
    /// Spots, perhaps repeated. It only grows, so that `len` of them need no clearing first.
    picked: Vec<Spot>,
    len: usize,
    /// For each bucket, first its size and then its next free place.
    cursors: Vec<usize>,
    /// A bit for each spot, set only while it is being sorted.
    seen: Vec<u64>,
}

impl Spread {
    pub(super) fn reset(&mut self, grid: &Grid) {
        self.wanted.clear();
        self.buckets.clear();
        self.buckets.resize(grid.all_kinds().len(), UNWANTED);
        self.buckets[Kind::BLANK.index()] = BLANKS;
        self.seen.resize(grid.kinds.len().div_ceil(64), 0);
    }

    /// Starts a round that picks blanks and the tiles that start with one of `chars`.
    pub(super) fn want(&mut self, grid: &Grid, chars: impl ExactSizeIterator<Item = char>) {
        self.wanted.drain(..).for_each(|kind| self.buckets[kind.index()] = UNWANTED);
        self.cursors.clear();
        self.cursors.resize(FIRST_WANTED as usize + chars.len(), 0);
        for (c, bucket) in chars.zip(FIRST_WANTED..) {
            for kind in grid.starting_with(c) {
                self.buckets[kind.index()] = bucket;
                self.wanted.push(kind);
            }
        }
        self.len = 0;
    }

    fn make_room(&mut self, spots: usize) {
        if self.picked.len() < spots {
            self.picked.resize(spots, 0);
        }
    }

    pub(super) fn pick_among(&mut self, grid: &Grid, spots: Range<Spot>) {
        self.make_room(spots.len());
        for spot in spots {
            self.picked[self.len] = spot;
            self.len += usize::from(self.buckets[grid.kind(spot).index()] != UNWANTED);
        }
    }

    pub(super) fn pick_around(&mut self, grid: &Grid, ends: &[Spot]) {
        self.make_room(ends.len() * grid.moves().len());
        let mut len = 0;
        for &end in ends {
            for spot in grid.around(end) {
                self.picked[len] = spot;
                len += usize::from(self.buckets[grid.kind(spot).index()] != UNWANTED);
            }
        }
        self.len = len;
    }

    /// Appends the picked spots to `spots`, once each. Sets each character's range of them, and
    /// returns the range of the blanks.
    pub(super) fn sort_into<'a>(
        &mut self,
        grid: &Grid,
        spots: &mut Vec<Spot>,
        ranges: impl Iterator<Item = &'a mut Range<usize>>,
    ) -> Range<usize> {
        let bucket = |spot| self.buckets[grid.kind(spot).index()] as usize;
        let mut kept = 0;
        for at in 0..self.len {
            let spot = self.picked[at];
            let (word, bit) = (&mut self.seen[spot as usize / 64], 1 << (spot % 64));
            let new = usize::from(*word & bit == 0);
            *word |= bit;
            self.picked[kept] = spot;
            self.cursors[bucket(spot)] += new;
            kept += new;
        }
        let mut end = spots.len();
        let mut places = self.cursors.iter_mut().skip(BLANKS as usize).map(|cursor| {
            let size = std::mem::replace(cursor, end);
            end += size;
            *cursor..end
        });
        let blanks = places.next().unwrap_or_default();
        ranges.zip(places).for_each(|(range, place)| *range = place);
        spots.resize(spots.len() + kept, 0);
        for &spot in &self.picked[..kept] {
            let cursor = &mut self.cursors[bucket(spot)];
            spots[*cursor] = spot;
            *cursor += 1;
            self.seen[spot as usize / 64] = 0;
        }
        blanks
    }
}
