//! Weighing every path as the walk follows it.

use crate::dictionary::WordId;
use crate::rules::Rules;
use crate::solver::found::Found;
use crate::solver::playfield::{Playfield, Spot, Tally, Weight};
use crate::solver::walk::Observer;

/// The heaviest path of each word on a board.
#[derive(Debug, Default)]
pub(in crate::solver) struct Heaviest {
    /// For each word that was found, by ID, its place among the hits.
    places: Vec<u32>,
    /// For each hit, the most weight, and the first spot from which a path has it.
    records: Vec<(Weight, Spot)>,
    /// The walk's path, with its tally up to each tile.
    path: Vec<(Spot, Tally)>,
}

impl Heaviest {
    /// Begins a board, for a dictionary of this many `words`. Only paths `through` a spot count, if
    /// one is given.
    pub(in crate::solver) fn observer<'a>(
        &'a mut self,
        words: usize,
        playfield: &'a Playfield,
        rules: &'a Rules,
        through: Option<Spot>,
        found: &'a mut Found,
    ) -> impl Observer {
        if self.places.len() != words {
            self.places = vec![0; words];
        }
        self.records.clear();
        self.path.clear();
        found.clear();
        Weigher { heaviest: self, playfield, rules, through, found }
    }

    /// The weight and the start of the best path of the hit at `place`.
    pub(in crate::solver) fn of(&self, place: usize) -> (Weight, Spot) {
        self.records[place]
    }
}

struct Weigher<'a> {
    heaviest: &'a mut Heaviest,
    playfield: &'a Playfield,
    rules: &'a Rules,
    through: Option<Spot>,
    found: &'a mut Found,
}

impl Observer for Weigher<'_> {
    #[inline]
    fn enter(&mut self, spot: Spot) {
        let path = &mut self.heaviest.path;
        let before = path.last().map_or(Tally::EMPTY, |&(_, tally)| tally);
        path.push((spot, before.with(self.playfield.worth(spot))));
    }

    #[inline]
    fn leave(&mut self) {
        self.heaviest.path.pop();
    }

    #[inline]
    fn word(&mut self, id: WordId, letters: usize) {
        let Heaviest { places, records, path } = self.heaviest;
        if self.through.is_some_and(|through| path.iter().all(|&(spot, _)| spot != through)) {
            return;
        }
        let (start, _) = path[0];
        let weight = path[path.len() - 1].1.weight(self.rules.scale(letters));
        self.found.insert(id, letters);
        let is_new = self.found.hits().len() > records.len();
        if is_new {
            places[id.index()] = records.len() as u32;
            records.push((weight, start));
        }
        let record = &mut records[places[id.index()] as usize];
        if weight > record.0 {
            *record = (weight, start);
        }
    }
}
