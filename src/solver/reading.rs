//! Reading a player's own path: whether the rules allow it, and what it spells.
//!
//! A blank or an either tile can be read in several ways, so a path has a set of prefixes, which
//! each of its tiles takes a step further.

use super::budget::{Budget, Search};
use super::playfield::{Kind, Playfield};
use crate::board::{Cell, Direction};
use crate::dictionary::{Dictionary, Prefix};
use crate::error::Result;
use crate::rules::Rules;
use crate::sorting;

/// What keeping one prefix costs, in steps. It holds the prefixes of a path to a few hundred MB.
const STEPS_FOR_A_PREFIX: usize = 200;

/// The first thing about a path that the rules forbid.
#[derive(Clone, Copy)]
pub(crate) enum Misstep {
    NoTile,
    NotAdjacent,
    NotStraight,
    Reused,
    Misplaced,
}

/// What a path spells.
pub(crate) struct Reading {
    /// Its best word if it has one, or else its tiles, with `?` for a blank.
    pub(crate) text: String,
    /// The points of that word, whether or not it is long enough.
    pub(crate) points: Option<u32>,
    /// Whether a longer word starts so.
    pub(crate) continues: bool,
}

pub(super) fn misstep(playfield: &Playfield, rules: &Rules, path: &[Cell]) -> Option<Misstep> {
    let mut used = rustc_hash::FxHashSet::default();
    for (at, &cell) in path.iter().enumerate() {
        let kind = kind_at(playfield, cell);
        if kind == Kind::HOLE {
            return Some(Misstep::NoTile);
        }
        if !used.insert(cell) && (!rules.reuse || path[at - 1] == cell) {
            return Some(Misstep::Reused);
        }
        let Some(&before) = path[..at].last() else { continue };
        let step = (
            cell.row() as isize - before.row() as isize,
            cell.col() as isize - before.col() as isize,
        );
        if !rules.neighbors.moves().contains(&step) {
            return Some(Misstep::NotAdjacent);
        }
        let turns = Direction::of(&path[at.saturating_sub(2)..=at]).is_none();
        if rules.straight && (turns || !rules.moves().contains(&step)) {
            return Some(Misstep::NotStraight);
        }
        let kinds = playfield.kinds();
        if kinds.must_be_first(kind) || kinds.must_be_last(kind_at(playfield, before)) {
            return Some(Misstep::Misplaced);
        }
    }
    None
}

fn kind_at(playfield: &Playfield, cell: Cell) -> Kind {
    playfield.size().index(cell).map_or(Kind::HOLE, |_| playfield.kind(playfield.spot(cell)))
}

/// The tiles of any path as text, each as its first choice.
pub(super) fn text(playfield: &Playfield, path: &[Cell]) -> String {
    let kinds = playfield.kinds();
    let face = |&cell| match kind_at(playfield, cell) {
        Kind::BLANK => "?",
        kind => kinds.choices(kind).next().map_or("", |choice| kinds.text(choice)),
    };
    path.iter().map(face).collect()
}

/// Reads a `path` that has no [`misstep`]. Of several words, the best has the most points, and then
/// comes first in byte order.
pub(super) fn read(
    playfield: &Playfield,
    dictionary: &Dictionary,
    rules: &Rules,
    path: &[Cell],
    budget: &mut Budget,
) -> Result<Reading> {
    let mut prefixes = vec![(dictionary.root(), 0)];
    for &cell in path {
        let mut longer = Vec::new();
        for (prefix, letters) in &prefixes {
            extend(prefix, *letters, playfield, kind_at(playfield, cell), &mut longer, budget)?;
        }
        // Choices of different lengths can reach one prefix in several ways.
        let identity = |(prefix, letters): &(Prefix<'_>, usize)| {
            (prefix.first(), *letters, prefix.state_key())
        };
        sorting::sort_by_key(&mut longer, identity);
        longer.dedup_by_key(|entry| identity(entry));
        prefixes = longer;
    }

    let mut best = None;
    for &(prefix, letters) in prefixes.iter().rev().filter(|(prefix, _)| prefix.is_word()) {
        let spots = path.iter().map(|&cell| playfield.spot(cell));
        let merit = (letters >= rules.min_len, playfield.points(rules, spots, letters)?);
        if best.is_none_or(|(best_merit, _)| merit >= best_merit) {
            best = Some((merit, prefix.first()));
        }
    }
    let ends = |&cell| playfield.kinds().must_be_last(kind_at(playfield, cell));
    Ok(Reading {
        text: best.and_then(|(_, id)| dictionary.word(id)).unwrap_or_else(|| text(playfield, path)),
        points: best.map(|((_, points), _)| points),
        continues: !path.last().is_some_and(ends) && prefixes.iter().any(|(it, _)| it.continues()),
    })
}

/// Adds to `longer` each prefix that a tile makes of `prefix`, with its length in letters.
fn extend<'d>(
    prefix: &Prefix<'d>,
    letters: usize,
    playfield: &Playfield,
    kind: Kind,
    longer: &mut Vec<(Prefix<'d>, usize)>,
    budget: &mut Budget,
) -> Search<()> {
    let kinds = playfield.kinds();
    // A blank has no list of choices, so it pays for each prefix as it makes one.
    let (for_the_tile, for_a_prefix) = match kind {
        Kind::BLANK => (0, STEPS_FOR_A_PREFIX),
        _ => (STEPS_FOR_A_PREFIX * kinds.choices(kind).count(), 0),
    };
    budget.spend(for_the_tile)?;
    kinds.read(kind, prefix, letters, |&next, letters, _| {
        longer.push((next, letters));
        budget.spend(for_a_prefix)
    })
}
