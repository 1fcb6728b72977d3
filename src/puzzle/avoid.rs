//! Keeping unwanted words off a grid.
//!
//! The check is on the tiles, whatever the dictionary holds and whatever counts as a word. It is a
//! small walk of its own, since it needs every path of a word: one that lies within a required
//! word, as `rape` does in `grape`, is let be, and another on the same board is not.

use super::draft::Draft;
use super::effort::Effort;
use super::random::Random;
use crate::board::Size;
use crate::dictionary::{Dictionary, Prefix};
use crate::rules::{Neighbors, Rules};

/// Looks over the whole grid before [`Avoided::clear`] gives up. Each leaves a small share of the
/// words that the one before it met.
const PASSES: usize = 64;
const EFFORT_OF_A_ROLL: u64 = 4;

/// The words to keep off a grid, and how a reader's eye moves over it.
pub(super) struct Avoided {
    words: Dictionary,
    neighbors: Neighbors,
    straight: bool,
    reuse: bool,
}

/// A grid to look over, whole or in the making.
pub(super) trait Grid {
    fn size(&self) -> Size;
    /// What `cell` spells, which is nothing if it is empty.
    fn text(&self, cell: usize) -> &str;
}

/// Where the required words lie, and so where an avoided word is let be.
#[derive(Clone, Default)]
pub(super) struct Shelter {
    pub(super) paths: Vec<Vec<usize>>,
    /// Whether a word's tiles shelter one that takes them in another order. Otherwise they shelter
    /// only what they spell in a run, so that `this` is not bent to give its anagram.
    pub(super) in_any_order: bool,
}

impl Shelter {
    fn covers(&self, path: &[usize]) -> bool {
        let is_run = |run: &[usize]| run == path || run.iter().rev().eq(path);
        self.paths.iter().any(|word| match self.in_any_order {
            true => path.iter().all(|cell| word.contains(cell)),
            false => word.windows(path.len()).any(is_run),
        })
    }
}

impl Avoided {
    /// `words` are in the normal form. A word search is read in all eight directions, whichever
    /// its own words take.
    pub(super) fn new<'a>(words: impl Iterator<Item = &'a String>, rules: &Rules) -> Avoided {
        let mut words: Vec<&[u8]> = words.map(String::as_bytes).collect();
        words.sort_unstable();
        words.dedup();
        Avoided {
            words: Dictionary::from_sorted(words.into_iter()),
            neighbors: if rules.straight { Neighbors::Eight } else { rules.neighbors },
            straight: rules.straight,
            reuse: rules.reuse,
        }
    }

    /// A path from `start` that spells an avoided word. Once the effort is spent, any start counts
    /// as one, so that no grid passes unchecked.
    pub(super) fn path_from(
        &self,
        start: usize,
        grid: &impl Grid,
        shelter: &Shelter,
        effort: &mut Effort,
    ) -> Option<Vec<usize>> {
        let mut search = Search { avoided: self, grid, shelter, effort, path: Vec::new() };
        search.enter(start, &self.words.root(), self.neighbors.moves()).then_some(search.path)
    }

    pub(super) fn is_on(&self, draft: &Draft<'_>, shelter: &Shelter, effort: &mut Effort) -> bool {
        (0..draft.size.area()).any(|start| self.path_from(start, draft, shelter, effort).is_some())
    }

    /// Rolls free cells again until no avoided word is left, and returns whether that came about.
    pub(super) fn clear(
        &self,
        draft: &mut Draft<'_>,
        shelter: &Shelter,
        random: &mut Random,
        effort: &mut Effort,
    ) -> bool {
        for _ in 0..PASSES {
            let mut is_clear = true;
            for start in 0..draft.size.area() {
                let Some(mut cells) = self.path_from(start, draft, shelter, effort) else {
                    continue;
                };
                cells.retain(|&cell| draft.is_free(cell));
                if cells.is_empty() || effort.is_spent() {
                    return false;
                }
                draft.roll_again(random.pick(&cells), random);
                effort.spend(EFFORT_OF_A_ROLL);
                is_clear = false;
            }
            if is_clear {
                return true;
            }
        }
        false
    }
}

struct Search<'a, G> {
    avoided: &'a Avoided,
    grid: &'a G,
    shelter: &'a Shelter,
    effort: &'a mut Effort,
    path: Vec<usize>,
}

impl<G: Grid> Search<'_, G> {
    /// Whether the path can go on through `cell`, and then by `moves`, to spell an avoided word.
    /// If so, the path is left as that word's.
    fn enter(&mut self, cell: usize, prefix: &Prefix<'_>, moves: &[(isize, isize)]) -> bool {
        self.effort.spend(1);
        if self.effort.is_spent() {
            self.path.push(cell);
            return true;
        }
        let Some(prefix) = prefix.step(self.grid.text(cell)) else { return false };
        if !self.avoided.reuse && self.path.contains(&cell) {
            return false;
        }
        self.path.push(cell);
        if prefix.is_word() && !self.shelter.covers(&self.path) {
            return true;
        }
        if prefix.continues() {
            for step in moves {
                let Some(next) = self.grid.size().after(cell, *step) else { continue };
                let onward = if self.avoided.straight { std::slice::from_ref(step) } else { moves };
                if self.enter(next, &prefix, onward) {
                    return true;
                }
            }
        }
        self.path.pop();
        false
    }
}
