//! The choice of instruction set for the sweep's inner loop.

use super::group::{Group, PathEnd};
use super::portable;
use crate::solver::cpu::Vectors;

/// Appends an end for each byte of a ring that is `tag`: its spot plus that byte's move.
#[inline]
pub(super) fn pick(
    vectors: Vectors,
    groups: &[Group],
    tag: u8,
    moves: &[u32; 8],
    ends: &mut Vec<PathEnd>,
) {
    match vectors {
        #[cfg(target_arch = "x86_64")]
        Vectors::Avx512(_, proof) => super::avx512::pick(proof, groups, tag, moves, ends),
        _ => portable::pick(groups, tag, moves, ends),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::playfield::Spot;

    #[test]
    fn every_kernel_picks_what_a_plain_loop_does() {
        // From no matches in a group up to all 64.
        let byte = |group: usize, at: usize| if (at * 37 + group) % 64 < group { 7 } else { 9 };
        let group = |group: usize| Group {
            rings: bytemuck::cast(std::array::from_fn::<u8, 64, _>(|at| byte(group, at))),
            spots: std::array::from_fn(|at| (group * 1000 + at * 100) as Spot),
        };
        let groups: Vec<Group> = (0..70).map(group).collect();
        let moves = [1, 2, 3, 4, 5, 6, 7, 8];
        let places = (0..70).flat_map(|group| (0..64).map(move |at| (group, at)));
        let wanted: Vec<u32> = places
            .filter(|&(group, at)| byte(group, at) == 7)
            .map(|(group, at)| groups[group].spots[at / 8] + moves[at % 8])
            .collect();
        for vectors in [crate::Cpu::Portable, crate::Cpu::Avx512].map(Vectors::choose) {
            let mut ends = Vec::new();
            pick(vectors, &groups, 7, &moves, &mut ends);
            assert_eq!(ends.iter().map(|end| end.0).collect::<Vec<_>>(), wanted);
        }
    }
}
