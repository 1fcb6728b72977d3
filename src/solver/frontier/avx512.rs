//! The kernel for x86-64 processors with AVX-512: eight steps at a time, with their 64 neighbours.
//!
//! It makes three passes over a round's steps. Short passes overlap better than one long one.
//!
//! 1. `leave` moves a copy of each step's path to its new node, and finds its arc and its ring.
//! 2. `arrive` takes the arcs, lists the hits, and finds the directions that are open.
//! 3. `fan_out` packs the paths that go on, and their steps, into the next level.
//!
//! Only paths that have a step are kept, and steps are in the order of their paths. So eight steps
//! in a row come from at most eight paths in a row, which one load and one permute fetch.
//!
//! Nothing from outside this file is trusted: the numbers of arcs are clamped to the table before
//! they are loaded, and every other access to memory is checked.
//!
//! The medium search's kernel shares `load_arcs` and the functions that pack lanes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::Round;
use super::level::{DIRECTIONS, Detour, Level, Link, MAX_STEPS, Path, Place, ROUND, Step};
use crate::dictionary::table::Arc;
use crate::solver::cpu::Avx512;

/// The 64-bit lanes of a vector, and masks for the low and the high half of each.
pub(super) const LANES: usize = 8;
pub(super) const LOW: u16 = 0x5555;
pub(super) const HIGH: u16 = 0xaaaa;

/// Takes the round's steps, and returns the number of hits.
pub(super) fn advance(_: Avx512, round: Round<'_>, notes: &mut Avx512Notes) -> usize {
    let eights = &mut notes.0[..round.steps.len().div_ceil(LANES)];
    // SAFETY: the first argument proves that the processor has the instructions.
    unsafe { all_passes(round, eights) }
}

/// What the passes hand on to each other.
#[derive(Zeroable)]
pub(super) struct Avx512Notes([EightSteps; ROUND / LANES]);

/// Eight steps, and the paths that they make.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
struct EightSteps {
    used: [u64; LANES],
    links: [Link; LANES],
    places: [Place; LANES],
    rings: __m512i,
    /// Where each one's arc is in the table, in bytes.
    arcs: [u32; LANES],
    /// A bit for each lane and direction: those that lead to an unused node, and then only those
    /// whose letter has an arc too.
    open: u64,
    /// Likewise, those that lead to a wild tile.
    wild: u64,
}

#[target_feature(enable = "avx512bw,avx512dq,avx512vbmi,avx512vbmi2,avx512bitalg,popcnt")]
fn all_passes(mut round: Round<'_>, eights: &mut [EightSteps]) -> usize {
    if let Some(&bytes) = round.graph.in_registers() {
        // The whole graph fits in four registers, and a node's number in a byte.
        let [first, second, third, fourth]: [__m512i; 4] = cast(bytes);
        let offsets = cast([round.graph.offsets; LANES]);
        let node_byte = (Place::NODE_SHIFT / u8::BITS) as u8;
        let node_bytes = cast([[[node_byte; 8], [node_byte + 8; 8]]; LANES / 2]);
        leave(&round, eights, |places| {
            let around = _mm512_add_epi8(_mm512_shuffle_epi8(places, node_bytes), offsets);
            let low = _mm512_permutex2var_epi8(first, around, second);
            let high = _mm512_permutex2var_epi8(third, around, fourth);
            _mm512_mask_blend_epi8(_mm512_movepi8_mask(around), low, high)
        });
    } else {
        // The lanes past the last step hold leftovers, which may point anywhere.
        let rings = round.graph.rings();
        let ring = |place: Place| rings.get(place.node()).copied().unwrap_or_default();
        leave(&round, eights, |places| cast(cast::<_, [Place; LANES]>(places).map(ring)));
    }
    // SAFETY: `leave` has just filled `eights` for this round.
    let hits = unsafe { arrive(&mut round, eights) };
    set_aside(round.arcs, eights, &mut round.to.detours);
    fan_out(eights, round.to);
    hits
}

/// Fills every one of `eights`. `rings` gives the rings of eight places.
#[target_feature(enable = "avx512bw,avx512vbmi,avx512bitalg")]
#[inline]
fn leave(round: &Round<'_>, eights: &mut [EightSteps], rings: impl Fn(__m512i) -> __m512i) {
    let (from, graph) = (&*round.from.lists, round.graph);
    let use_up = _mm512_set1_epi64(graph.use_up as i64);
    let movements: __m512i = cast(graph.movements);
    let rotations: __m512i = cast(graph.offsets.map(u64::from));
    let offsets: __m512i = cast([graph.offsets; LANES]);
    let neighbors = _mm512_movepi8_mask(_mm512_set1_epi64(graph.neighbors as i64));
    let last_arc = round.arcs.len().checked_sub(1).expect("a table has arcs");
    let last_arc = _mm256_set1_epi32(last_arc as i32);
    let steps = &from.steps[round.steps.start..].as_chunks::<LANES>().0[..eights.len()];
    let letters = &from.letters[round.steps.start..].as_chunks::<LANES>().0[..eights.len()];
    for (eight, (&steps, &letters)) in eights.iter_mut().zip(steps.iter().zip(letters)) {
        let first = steps[0].path();
        let steps = _mm512_cvtepu16_epi64(cast(steps));
        let paths = _mm512_srli_epi64::<{ Step::DIRECTION_BITS }>(steps);
        let lanes = _mm512_sub_epi64(paths, _mm512_set1_epi64(first as i64));
        let links = _mm512_permutexvar_epi64(lanes, load(&from.links, first));
        let places = _mm512_permutexvar_epi64(lanes, load(&from.places, first));
        let used = _mm512_permutexvar_epi64(lanes, load(&from.used, first));

        // As `Place::moved`. A permute reads only the low bits of a step, which are its direction.
        let places = _mm512_andnot_si512(_mm512_set1_epi64(Place::STEP as i64), places);
        let places = _mm512_or_si512(places, _mm512_slli_epi64::<{ Place::STEP_SHIFT }>(steps));
        let places = _mm512_add_epi64(places, _mm512_permutexvar_epi64(steps, movements));
        let used = _mm512_rorv_epi64(used, _mm512_permutexvar_epi64(steps, rotations));
        let letters = _mm256_cvtepu8_epi32(cast([letters, [0; LANES]]));
        let arcs =
            _mm256_min_epu32(_mm256_add_epi32(_mm512_cvtepi64_epi32(links), letters), last_arc);
        let rings = rings(places);
        *eight = EightSteps {
            used: cast(_mm512_or_si512(used, use_up)),
            links: cast(links),
            places: cast(places),
            rings,
            arcs: cast(_mm256_slli_epi32::<{ size_of::<Arc>().ilog2() as i32 }>(arcs)),
            open: neighbors & !_mm512_bitshuffle_epi64_mask(used, offsets),
            wild: _mm512_movepi8_mask(rings),
        };
    }
}

/// Returns the number of hits.
///
/// # Safety
///
/// `leave` must have filled `eights` for this round.
#[target_feature(enable = "avx512bw,avx512dq,avx512bitalg,popcnt")]
#[inline]
unsafe fn arrive(round: &mut Round<'_>, eights: &mut [EightSteps]) -> usize {
    let (arcs, hits) = (round.arcs, &mut *round.hits);
    let mut words = 0;
    let mut finals = 0;
    for eight in &mut *eights {
        // SAFETY: `leave` clamped the offsets to this table.
        let (even, odd) = unsafe { load_arcs(arcs, &eight.arcs) };
        let allowed = _mm512_unpacklo_epi64(even, odd);
        let links = _mm512_unpackhi_epi64(even, odd);
        let links = _mm512_mask_add_epi32(links, HIGH, links, cast(eight.links));
        eight.links = cast(links);
        eight.open &= _mm512_bitshuffle_epi64_mask(allowed, eight.rings);

        finals = _mm512_movepi64_mask(allowed);
        let spelt = _mm512_mask_blend_epi32(HIGH, cast(eight.places), links);
        store(hits, words % ROUND, pack_lanes(finals, spelt));
        words += finals.count_ones() as usize;
    }
    // Take back what came from the lanes past the last step.
    let spare = eights.len() * LANES - round.steps.len();
    if let Some(last) = eights.last_mut() {
        last.open &= u64::MAX >> (spare * DIRECTIONS);
    }
    words - (finals & !(u8::MAX >> spare)).count_ones() as usize
}

#[inline]
fn set_aside(arcs: &[Arc], eights: &[EightSteps], detours: &mut Vec<Detour>) {
    for eight in eights {
        let mut wild = eight.open & eight.wild;
        while wild != 0 {
            let bit = wild.trailing_zeros() as usize;
            let (lane, direction) = (bit / DIRECTIONS, bit % DIRECTIONS);
            let allowed = arcs[eight.arcs[lane] as usize / size_of::<Arc>()].letters;
            let path =
                Path { used: eight.used[lane], link: eight.links[lane], place: eight.places[lane] };
            detours.push(Detour::new(path, allowed, direction));
            wild &= wild - 1;
        }
    }
}

#[target_feature(enable = "avx512bw,avx512dq,avx512vbmi2,popcnt")]
#[inline]
fn fan_out(eights: &[EightSteps], level: &mut Level) {
    let byte_numbers: __m512i = cast(std::array::from_fn::<u8, 64, _>(|at| at as u8));
    let lists = &mut *level.lists;
    let (mut paths, mut steps) = (0, 0);
    for eight in eights {
        let open = eight.open & !eight.wild;
        let open_bytes = _mm512_movm_epi8(open);
        let live = _mm512_test_epi64_mask(open_bytes, open_bytes);
        store(&mut lists.used, paths % ROUND, pack_lanes(live, cast(eight.used)));
        store(&mut lists.links, paths % ROUND, pack_lanes(live, cast(eight.links)));
        store(&mut lists.places, paths % ROUND, pack_lanes(live, cast(eight.places)));

        // The bytes of the live lanes are numbered on from 0, which makes each a path and a
        // direction.
        let numbered = _mm512_mask_expand_epi64(open_bytes, live, byte_numbers);
        let new_steps = pack_bytes(open, numbered);
        let first = _mm512_set1_epi16(Step::new(paths, 0).0 as i16);
        let widen = |half| _mm512_add_epi16(first, _mm512_cvtepu8_epi16(half));
        let at = steps % MAX_STEPS;
        store(&mut lists.letters, at, pack_bytes(open, eight.rings));
        store(&mut lists.steps, at, widen(_mm512_castsi512_si256(new_steps)));
        if open.count_ones() > 32 {
            store(&mut lists.steps, at + 32, widen(_mm512_extracti64x4_epi64::<1>(new_steps)));
        }
        paths += live.count_ones() as usize;
        steps += open.count_ones() as usize;
    }
    level.paths = paths;
    level.steps = steps;
}

/// The 64 bytes of `list` from item `at` on.
#[inline]
fn load<T: Pod>(list: &[T], at: usize) -> __m512i {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&list[at..][..64 / size_of::<T>()]))
}

/// Overwrites the 64 bytes of `list` from item `at` on.
#[inline]
fn store<T: Pod>(list: &mut [T], at: usize, vector: __m512i) {
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut list[at..][..64 / size_of::<T>()]);
    bytes.copy_from_slice(bytemuck::bytes_of(&vector));
}

/// Moves the lanes in `keep` to the front. The form that zeroes the rest waits for its target
/// register's last value on Zen 5, which chains these one after another.
#[target_feature(enable = "avx512f")]
#[inline]
pub(super) fn pack_lanes(keep: u8, lanes: __m512i) -> __m512i {
    _mm512_mask_compress_epi64(lanes, keep, lanes)
}

/// As `pack_lanes`, for bytes.
#[target_feature(enable = "avx512vbmi2")]
#[inline]
pub(super) fn pack_bytes(keep: u64, bytes: __m512i) -> __m512i {
    _mm512_mask_compress_epi8(bytes, keep, bytes)
}

/// The arcs of the even lanes, and of the odd. Plain loads take fewer micro-operations than a
/// gather.
///
/// # Safety
///
/// Each offset must be that of one of `arcs`, in bytes.
#[target_feature(enable = "avx512f")]
#[inline]
pub(super) unsafe fn load_arcs(arcs: &[Arc], offsets: &[u32; LANES]) -> (__m512i, __m512i) {
    const { assert!(size_of::<Arc>() == 16) };
    // SAFETY: the caller's promise.
    let arc = |lane: usize| cast(unsafe { *arcs.as_ptr().byte_add(offsets[lane] as usize) });
    let four = |lane| {
        let low = _mm512_castsi256_si512(_mm256_set_m128i(arc(lane + 2), arc(lane)));
        _mm512_inserti64x4::<1>(low, _mm256_set_m128i(arc(lane + 6), arc(lane + 4)))
    };
    (four(0), four(1))
}
