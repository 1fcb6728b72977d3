//! A board's either, start and end tiles, as the sweep looks for them.

use rustc_hash::FxHashMap;

use super::group::PathEnd;
use crate::solver::playfield::{Kind, Playfield};

#[derive(Default)]
pub(super) struct Specials {
    /// The special kinds that have a choice which starts with each character.
    by_initial: FxHashMap<char, Vec<Kind>>,
    has_end_tile: bool,
    /// The last answer of `going_on`.
    going_on: Vec<PathEnd>,
}

impl Specials {
    pub(super) fn reset(&mut self, playfield: &Playfield) {
        self.by_initial.clear();
        self.has_end_tile = false;
        let kinds = playfield.kinds();
        for kind in kinds.all().filter(|&kind| kinds.is_special(kind)) {
            self.has_end_tile |= kinds.must_be_last(kind);
            for initial in kinds.choices(kind).filter_map(|it| kinds.text(it).chars().next()) {
                let listed = self.by_initial.entry(initial).or_default();
                if listed.last() != Some(&kind) {
                    listed.push(kind);
                }
            }
        }
    }

    /// The special kinds that can start with `initial`.
    #[inline]
    pub(super) fn starting_with(&self, initial: char) -> &[Kind] {
        self.by_initial.get(&initial).map_or(&[], Vec::as_slice)
    }

    /// Those of `ends` that a path may go on from, which is all but the end tiles.
    #[inline]
    pub(super) fn going_on<'a>(
        &'a mut self,
        playfield: &Playfield,
        ends: &'a [PathEnd],
    ) -> &'a [PathEnd] {
        if !self.has_end_tile {
            return ends;
        }
        let is_last = |end: PathEnd| playfield.kinds().must_be_last(playfield.kind(end.spot()));
        self.going_on.clear();
        self.going_on.extend(ends.iter().filter(|&&end| !is_last(end)));
        &self.going_on
    }
}
