//! The sweep: one pass over the dictionary that carries, for each prefix, the spots it can end on.
//!
//! It lets a path come back to a spot, though not straight back. So a prefix has a set of *ends*
//! rather than a set of paths, and no board can make it explode. Each word that survives is then
//! traced under the real rules. On `ca/ts`:
//!
//! ```text
//! board    spots    prefix  ends
//!  c a      4 5     t       7
//!  t s      7 8     ta      5     the `a`s next to 7
//!                   tac     4     the `c`s next to 5
//!                   tact    7     a word, but its trace fails: it needs spot 7 twice
//! ```
//!
//! That suits large boards, where a prefix is decoded once for thousands of paths, and boards of
//! blanks or of one letter, where paths are beyond counting.
//!
//! - `descent` goes down the dictionary, as far as `inventory` and `settled` leave it any reason to.
//! - `ends` works out the ends of each prefix from those of the one before. `specials` tells it
//!   where either, start and end tiles may stand.
//! - `spread` is the inner loop of that. It gives a `kernel` the `rings` of a `group` of ends.
//! - `confirm` traces the words that survive, by `retrace` where it can.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod confirm;
mod descent;
mod ends;
mod group;
mod inventory;
mod kernel;
mod portable;
mod retrace;
mod rings;
mod settled;
mod specials;
mod spread;

use std::ops::Range;

use super::cpu::Vectors;

use super::budget::{Budget, Search};
use super::found::Found;
use super::playfield::{Playfield, Spot};
use super::trace::{self, Anchor};
use crate::dictionary::Dictionary;
use confirm::Confirmer;
use descent::Descent;
use ends::Stacks;
use inventory::Inventory;
use settled::Settled;

/// Paths start from one band of spots at a time, which bounds memory and keeps the band in cache.
const LARGEST_BAND: u32 = 1 << 18;
/// With blanks, the first bands are small, so that the words which are everywhere are settled
/// cheaply.
const FIRST_BAND: u32 = 64;
/// Each small band is this many times the last.
const BAND_GROWTH: u32 = 4;

/// The sweep, with the memory that it keeps from board to board.
pub(super) struct Sweep {
    stacks: Stacks,
    inventory: Inventory,
    settled: Settled,
    anchors: Vec<Anchor>,
}

impl Sweep {
    pub(super) fn new(vectors: Vectors) -> Sweep {
        Sweep {
            stacks: Stacks::new(vectors),
            inventory: Inventory::default(),
            settled: Settled::default(),
            anchors: Vec::new(),
        }
    }

    /// Puts the words of `playfield` in `found`, which must be empty.
    pub(super) fn run(
        &mut self,
        dictionary: &Dictionary,
        playfield: &Playfield,
        min_len: usize,
        tracer: &mut trace::Scratch,
        found: &mut Found,
        budget: &mut Budget,
    ) -> Search<()> {
        let Sweep { stacks, inventory, settled, anchors } = self;
        stacks.reset(playfield);
        inventory.reset(playfield);
        settled.reset(dictionary.len());
        anchors.clear();
        tracer.reset(playfield);

        let confirmer = Confirmer { playfield, min_len, tracer, settled, found, anchors };
        let mut descent = Descent { playfield, inventory, stacks, confirmer, budget };
        for band in bands(playfield) {
            descent.run(dictionary, band)?;
        }
        Ok(())
    }

    /// For each word of the last run, in the order found, an anchor from which it can be traced.
    pub(super) fn anchors(&self) -> &[Anchor] {
        &self.anchors
    }
}

/// Divides the spots of `playfield` into bands.
fn bands(playfield: &Playfield) -> impl Iterator<Item = Range<Spot>> {
    let mut rest = playfield.spots();
    let mut small_size = FIRST_BAND;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        // Each band costs a pass over the dictionary. Only blanks repay a small one.
        let small_pays = playfield.blanks() > 0 && rest.len() as u32 > 2 * small_size;
        let size = if small_pays { small_size } else { LARGEST_BAND };
        let band = rest.start..rest.end.min(rest.start + size);
        rest.start = band.end;
        small_size = LARGEST_BAND.min(small_size * BAND_GROWTH);
        Some(band)
    })
}
