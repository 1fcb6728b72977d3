//! The kernel for any processor, in safe code and 128-bit vectors.
//!
//! It makes four passes over a round's steps. Each is a short loop with no branch on the data.
//!
//! 1. `leave` moves a copy of each step's path to its new node.
//! 2. `fetch` takes each step's arc. In a loop that does little else, many cache misses overlap.
//! 3. `look_around` finds the directions in which each new path can go on, two paths to a vector.
//! 4. `fan_out` writes a step for each of those directions, and a hit for each word.
//!
//! The hot loops build no array with `[x; N]`, `splat` of a variable or `into_iter`. In WebAssembly
//! compiled for size those become loops through memory, which made the search twice as slow.

use bytemuck::{Zeroable, cast};
use wide::{u8x16, u16x8};

use super::Round;
use super::graph::{Graph, Ring};
use super::level::{self, DIRECTIONS, Detour, Level, LevelLists, MAX_STEPS, ROUND, Step};
use crate::dictionary::table::{Arc, FINAL_BIT, Letter};
use crate::solver::found::Hit;
use crate::solver::simd::{
    BLOCK, MEMBERS, Shuffle, WIDE_MEMBERS, in_every_lane, members, top_bits,
};

/// What the passes hand on to each other, for each new path.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct PortableNotes {
    /// The letters that its state has arcs for.
    allowed: [u64; ROUND],
    rings: [Ring; ROUND],
    /// The directions of the plain tiles that it can step to.
    open: [u8; ROUND],
    /// Its top bit says whether the path spells a word.
    finals: [u8; ROUND],
}

/// Takes the round's steps, and returns the number of hits.
#[inline(always)]
pub(super) fn advance(round: Round<'_>, notes: &mut PortableNotes, shuffle: impl Shuffle) -> usize {
    let Round { arcs, graph, from, steps, to, hits } = round;
    let count = steps.len();
    assert!(count <= ROUND);
    let letters = &from.lists.letters[steps.clone()];
    leave(graph, &from.lists, &from.lists.steps[steps], letters, &mut to.lists, notes);
    fetch(arcs, &mut to.lists, notes, count);
    to.paths = count;
    look_around(graph, notes, to, shuffle);
    fan_out(notes, to, hits, shuffle)
}

#[inline(always)]
fn leave(
    graph: &Graph,
    from: &LevelLists,
    steps: &[Step],
    letters: &[Letter],
    to: &mut LevelLists,
    notes: &mut PortableNotes,
) {
    let Graph { movements, offsets, use_up, .. } = *graph;
    let rings = graph.rings();
    for at in 0..steps.len().min(letters.len()).min(ROUND) {
        let step = steps[at];
        let parent = from.path(step.path());
        let place = parent.place.moved(step, movements[step.direction()]);
        to.used[at] = parent.used.rotate_right(offsets[step.direction()].into()) | use_up;
        to.links[at] = parent.link.aimed_at(letters[at]);
        to.places[at] = place;
        notes.rings[at] = rings[place.node()];
    }
}

#[inline(always)]
fn fetch(arcs: &[Arc], lists: &mut LevelLists, notes: &mut PortableNotes, count: usize) {
    for at in 0..count.min(ROUND) {
        let arc = &arcs[lists.links[at].row()];
        lists.links[at] = lists.links[at].follow(arc);
        notes.allowed[at] = arc.letters.to_le();
        notes.finals[at] = (arc.letters >> (FINAL_BIT + 1 - u8::BITS)) as u8;
    }
    // An odd number of paths is padded with one that can go nowhere.
    if let Some(spare) = notes.allowed.get_mut(count) {
        *spare = 0;
    }
}

#[inline(always)]
fn look_around(graph: &Graph, notes: &mut PortableNotes, level: &mut Level, shuffle: impl Shuffle) {
    let offsets: u8x16 = cast([graph.offsets; 2]);
    let lists = &*level.lists;
    for pair in 0..level.paths.div_ceil(2).min(ROUND / 2) {
        let rings: u8x16 = cast(notes.rings.as_chunks::<2>().0[pair]);
        let allowed = cast(notes.allowed.as_chunks::<2>().0[pair]);
        let used = cast(lists.used.as_chunks::<2>().0[pair].map(u64::to_le));
        let open = test_bits(allowed, rings, shuffle) & !test_bits(used, offsets, shuffle);
        let open = open.to_bitmask();
        // A ring's wild tiles have the top bit of their bytes set.
        let mut wild = open & rings.to_bitmask();
        notes.open.as_chunks_mut().0[pair] = ((open ^ wild) as u16).to_le_bytes();
        while wild != 0 {
            let bit = wild.trailing_zeros() as usize;
            let (at, direction) = (2 * pair + bit / DIRECTIONS, bit % DIRECTIONS);
            let allowed = u64::from_le(notes.allowed[at]);
            level.detours.push(Detour::new(lists.path(at), allowed, direction));
            wild &= wild - 1;
        }
    }
}

/// Each half of `sets` is 64 bits, and the low six bits of each byte of `bits` name one in its own
/// half. Gives all ones in the bytes whose bit is set.
#[inline(always)]
fn test_bits(sets: u8x16, bits: u8x16, shuffle: impl Shuffle) -> u8x16 {
    let three_bits = u8x16::splat(7);
    let halves: u8x16 = cast(const { [[0u8; 8], [8; 8]] });
    let powers: u8x16 = cast(const { [[1u8, 2, 4, 8, 16, 32, 64, 128]; 2] });
    let which_byte = cast::<u16x8, u8x16>(cast::<_, u16x8>(bits) >> 3) & three_bits | halves;
    let masks = shuffle(powers, bits & three_bits);
    (shuffle(sets, which_byte) & masks).simd_eq(masks)
}

/// Returns the number of hits.
#[inline(always)]
fn fan_out(
    notes: &PortableNotes,
    level: &mut Level,
    hits: &mut [Hit],
    shuffle: impl Shuffle,
) -> usize {
    let lists = &mut *level.lists;
    let (mut steps, mut words) = (0, 0);
    for block in 0..level.paths.div_ceil(BLOCK).min(ROUND / BLOCK) {
        let first = block * BLOCK;
        let real = u64::MAX >> (first + BLOCK).saturating_sub(level.paths);
        let is_zero = |bytes: u8x16| bytes.simd_eq(u8x16::splat(0));
        let live = !top_bits(&notes.open.as_chunks().0[block], is_zero);
        for at in members(live & real).map(|bit| first + bit as usize) {
            // Eight steps are written, and the cursor moves past those that are real.
            let open = usize::from(notes.open[at]);
            let path = in_every_lane(Step::new(at, 0).0, shuffle);
            let new_steps: [Step; DIRECTIONS] = cast(path + u16x8::from(WIDE_MEMBERS[open]));
            let packed = shuffle(cast([notes.rings[at], [0; 8]]), cast([MEMBERS[open], [0; 8]]));
            let [letters, _]: [Ring; 2] = cast(packed);
            lists.steps[steps % MAX_STEPS..][..DIRECTIONS].copy_from_slice(&new_steps);
            lists.letters[steps % MAX_STEPS..][..DIRECTIONS].copy_from_slice(&letters);
            steps += open.count_ones() as usize;
        }
        let finals = top_bits(&notes.finals.as_chunks().0[block], |bytes| bytes);
        for at in members(finals & real).map(|bit| first + bit as usize) {
            hits[words] = level::hit(lists.links[at], lists.places[at]);
            words += 1;
        }
    }
    level.steps = steps;
    words
}

/// The portable kernel, compiled for x86-64 processors that have more than the baseline.
///
/// The baseline has no byte shuffle and no population count.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
pub(super) mod x86 {
    use super::{PortableNotes, Round};
    use crate::solver::cpu::{Avx2, Ssse3};
    use crate::solver::simd::shuffle;

    pub(in crate::solver::frontier) fn advance_with_ssse3(
        _: Ssse3,
        round: Round<'_>,
        notes: &mut PortableNotes,
    ) -> usize {
        #[target_feature(enable = "ssse3,popcnt")]
        fn advance(round: Round<'_>, notes: &mut PortableNotes) -> usize {
            super::advance(round, notes, |bytes, picks| shuffle(bytes, picks))
        }
        // SAFETY: the first argument proves that the processor has the instructions.
        unsafe { advance(round, notes) }
    }

    pub(in crate::solver::frontier) fn advance_with_avx2(
        _: Avx2,
        round: Round<'_>,
        notes: &mut PortableNotes,
    ) -> usize {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn advance(round: Round<'_>, notes: &mut PortableNotes) -> usize {
            super::advance(round, notes, |bytes, picks| shuffle(bytes, picks))
        }
        // SAFETY: the first argument proves that the processor has the instructions.
        unsafe { advance(round, notes) }
    }
}
