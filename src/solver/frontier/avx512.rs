//! The kernel for x86-64 processors with AVX-512: eight steps at a time, with their 64 neighbours.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::Round;

/// Exists only where the processor has the instructions.
pub(in crate::solver) struct Avx512(());

impl Avx512 {
    pub(super) fn new() -> Option<Avx512> {
        let supported = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Avx512(()))
    }

    pub(super) fn advance(&self, round: Round<'_>) {
        // SAFETY: `new` found the instructions.
        unsafe {
            match round.graph.nodes {
                0..=16 => step_all::<1>(round),
                17..=32 => step_all::<2>(round),
                _ => step_all::<4>(round),
            }
        }
    }
}

/// `BANKS` is the number of groups of 16 nodes that the board needs.
#[target_feature(enable = "avx512bw,avx512dq,avx512vbmi,avx512vbmi2,avx512bitalg,bmi2,popcnt")]
fn step_all<const BANKS: usize>(round: Round<'_>) {
    let Round { table, graph, from, to, hits, letters, ends } = round;
    let (mut written, mut hit) = (0, hits.len);
    // SAFETY: todo
    unsafe {
        let node_letters = _mm512_loadu_si512(graph.letters.as_ptr().cast());
        let next = |at: usize| _mm512_loadu_si512(graph.next.as_ptr().add(8 * at).cast());
        let (use_up, ends) =
            (_mm512_set1_epi64(graph.use_up as i64), _mm512_set1_epi64(ends as i64));
        let letters = _mm512_set1_epi32(letters as i32);
        let spread = |lane: i64| lane * 0x0101_0101_0101_0101;
        let slots = _mm512_setr_epi64(
            spread(0),
            spread(4),
            spread(1),
            spread(5),
            spread(2),
            spread(6),
            spread(3),
            spread(7),
        );
        let (paths, arcs) = (from.paths.as_ptr(), table.arcs().as_ptr());
        let (parents, nodes) = (from.parents.as_ptr(), from.nodes.as_ptr());
        let (to_paths, to_parents, to_nodes) =
            (to.paths.as_mut_ptr(), to.parents.as_mut_ptr(), to.nodes.as_mut_ptr());
        let list = hits.list.as_mut_ptr();
        let steps = from.steps;
        let mut step = 0;
        while step < steps {
            let live = _bzhi_u64(u64::MAX, (steps - step).min(8) as u32 * 8);
            let load = |lane: usize| {
                let path = paths.add(usize::from(*parents.add(step + lane)));
                let letter = *graph.letters.as_ptr().add(usize::from(*nodes.add(step + lane)));
                let arc = arcs.add((*path).row as usize + usize::from(letter));
                (_mm_load_si128(path.cast()), _mm_load_si128(arc.cast()))
            };
            let four = |first: usize| {
                let (a, b, c, d) = (load(first), load(first + 2), load(first + 4), load(first + 6));
                let join = |a, b, c, d| {
                    _mm512_inserti64x4::<1>(
                        _mm512_castsi256_si512(_mm256_set_m128i(b, a)),
                        _mm256_set_m128i(d, c),
                    )
                };
                (join(a.0, b.0, c.0, d.0), join(a.1, b.1, c.1, d.1))
            };
            let ((even_paths, even_arcs), (odd_paths, odd_arcs)) = (four(0), four(1));
            let node = _mm512_cvtepu8_epi64(_mm_loadl_epi64(nodes.add(step).cast()));
            let used = _mm512_or_si512(
                _mm512_unpacklo_epi64(even_paths, odd_paths),
                _mm512_sllv_epi64(use_up, node),
            );
            let allowed = _mm512_unpacklo_epi64(even_arcs, odd_arcs);
            let link = _mm512_unpackhi_epi64(even_arcs, odd_arcs);
            let link = _mm512_mask_add_epi32(
                link,
                0xaaaa,
                link,
                _mm512_unpackhi_epi64(even_paths, odd_paths),
            );
            _mm512_storeu_si512(to_paths.add(step).cast(), _mm512_unpacklo_epi64(used, link));
            _mm512_storeu_si512(to_paths.add(step + 4).cast(), _mm512_unpackhi_epi64(used, link));

            let bank = |at: usize| _mm512_permutex2var_epi64(next(2 * at), node, next(2 * at + 1));
            let choose = |bit, low, high| {
                _mm512_mask_blend_epi64(
                    _mm512_test_epi64_mask(node, _mm512_set1_epi64(bit)),
                    low,
                    high,
                )
            };
            let around = match BANKS {
                1 => bank(0),
                2 => choose(16, bank(0), bank(1)),
                _ => choose(32, choose(16, bank(0), bank(1)), choose(16, bank(2), bank(3))),
            };
            let free = _mm512_mask_bitshuffle_epi64_mask(
                live,
                _mm512_xor_si512(used, _mm512_set1_epi64(-1)),
                around,
            );
            let open = _mm512_mask_bitshuffle_epi64_mask(
                free,
                allowed,
                _mm512_permutexvar_epi8(around, node_letters),
            );
            _mm512_storeu_si512(
                to_nodes.add(written).cast(),
                _mm512_maskz_compress_epi8(open, around),
            );
            let owners = _mm512_maskz_compress_epi8(open, slots);
            let widen =
                |half| _mm512_add_epi16(_mm512_cvtepu8_epi16(half), _mm512_set1_epi16(step as i16));
            _mm512_storeu_si512(
                to_parents.add(written).cast(),
                widen(_mm512_castsi512_si256(owners)),
            );
            if open.count_ones() > 32 {
                _mm512_storeu_si512(
                    to_parents.add(written + 32).cast(),
                    widen(_mm512_extracti64x4_epi64::<1>(owners)),
                );
            }
            written += open.count_ones() as usize;

            let lanes = _bzhi_u32(0xff, (steps - step).min(8) as u32) as u8;
            let words = _mm512_mask_test_epi64_mask(
                lanes,
                _mm512_srli_epi64::<63>(allowed),
                _mm512_srlv_epi64(ends, node),
            );
            _mm512_storeu_si512(
                list.add(hit).cast(),
                _mm512_maskz_compress_epi64(words, _mm512_mask_blend_epi32(0xaaaa, letters, link)),
            );
            hit += words.count_ones() as usize;
            step += 8;
        }
    }
    (to.steps, hits.len) = (written, hit);
}
