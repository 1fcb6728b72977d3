//! From the ends of a prefix to the ends of each prefix that is one character longer.
//!
//! A path may stop partway through a tile. With `Qu` at spot 4, the prefix `q` has a *partial* end
//! there, and `qu` has a whole one. Only a whole end can finish a word or move to a neighbour.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::kernel::{GROUP, PathEnd};
use super::spread::{Rings, Spread};
use crate::dictionary::Branch;
use crate::letters;
use crate::solver::budget::{Budget, Budgeted};
use crate::solver::cpu::Vectors;
use crate::solver::playfield::{Kind, Playfield, Spot};

/// What following a character costs, beyond the step for reading it.
pub(super) const STEPS_FOR_A_CHILD: usize = 3;

/// The end of a path that stops inside a tile of several characters.
#[derive(Clone, Copy)]
struct PartialEnd {
    end: PathEnd,
    /// The tile's kind, or the choice that the path has made of it.
    kind: Kind,
    /// How much of that kind's text the path has spelt.
    bytes_read: u32,
}

/// Where the paths that spell a prefix stop.
#[derive(Default)]
pub(super) struct PrefixEnds {
    /// In `Stacks::ends`, those that have finished their tile.
    pub(super) whole: Range<usize>,
    /// In `Stacks::partial_ends`, the rest.
    partial: Range<usize>,
}

impl PrefixEnds {
    pub(super) fn is_empty(&self) -> bool {
        self.whole.is_empty() && self.partial.is_empty()
    }
}

/// A character that can follow a prefix.
#[derive(Clone)]
pub(super) struct Child {
    pub(super) c: char,
    pub(super) branch: Branch,
    /// One past the ID of the last word down this branch.
    pub(super) ids_end: usize,
    /// In `Stacks::ends`, the tiles next to the prefix's ends that start with `c`.
    next_tiles: Range<usize>,
    /// Whether each of those tiles is `c` alone.
    fills_its_tiles: bool,
}

impl Child {
    pub(super) fn new(c: char, branch: Branch, ids_end: usize) -> Child {
        Child { c, branch, ids_end, next_tiles: 0..0, fills_its_tiles: true }
    }
}

/// How many ends of each sort were stacked at some moment.
#[derive(Clone, Copy)]
pub(super) struct Height {
    ends: usize,
    partial_ends: usize,
}

/// The text, children and ends of the current prefix and of each shorter one. They grow and shrink
/// with the prefix, so nothing is allocated for each.
pub(super) struct Stacks {
    pub(super) text: String,
    pub(super) children: Vec<Child>,
    ends: Vec<PathEnd>,
    partial_ends: Vec<PartialEnd>,
    /// The spots where paths start.
    pub(super) band: Range<Spot>,
    spread: Spread,
    specials: Specials,
}

impl Stacks {
    pub(super) fn new(vectors: Vectors) -> Stacks {
        Stacks {
            text: String::new(),
            children: Vec::new(),
            ends: Vec::new(),
            partial_ends: Vec::new(),
            band: 0..0,
            spread: Spread::new(vectors),
            specials: Specials::default(),
        }
    }

    pub(super) fn reset(&mut self, playfield: &Playfield) {
        self.text.clear();
        self.children.clear();
        self.ends.clear();
        self.partial_ends.clear();
        self.spread.reset(playfield);
        self.specials.reset(playfield);
    }

    pub(super) fn ends(&self, range: Range<usize>) -> &[PathEnd] {
        &self.ends[range]
    }

    pub(super) fn rings(&self) -> &Rings {
        &self.spread.rings
    }

    pub(super) fn height(&self) -> Height {
        Height { ends: self.ends.len(), partial_ends: self.partial_ends.len() }
    }

    /// How many whole ends are stacked above `height`.
    pub(super) fn ends_since(&self, height: Height) -> usize {
        self.ends.len() - height.ends
    }

    pub(super) fn pop_to(&mut self, height: Height) {
        self.ends.truncate(height.ends);
        self.partial_ends.truncate(height.partial_ends);
    }

    /// Finds the tiles next to `from` that each child from `first_child` on can go on to. Then
    /// pushes the blanks next to `from`, which serve every child, and returns their range.
    pub(super) fn push_next_tiles(
        &mut self,
        playfield: &Playfield,
        from: &PrefixEnds,
        first_child: usize,
        budget: &mut Budget,
    ) -> Budgeted<Range<usize>> {
        let Stacks { text, children, ends, band, spread, specials, .. } = self;
        let ends_loaded = if text.is_empty() {
            spread.load_starts(playfield, band.clone());
            band.len()
        } else {
            spread.load(specials.going_on(playfield, &ends[from.whole.clone()]));
            from.whole.len()
        };

        let children = &mut children[first_child..];
        let first_end = ends.len();
        let mut kinds_sought = 0;
        for child in children.iter_mut() {
            let first_tile = ends.len();
            for kind in playfield.starting_with(child.c) {
                spread.collect(playfield, kind, ends);
                child.fills_its_tiles &= playfield.kinds().text(kind).len() == child.c.len_utf8();
                kinds_sought += 1;
            }
            for &kind in specials.starting_with(child.c) {
                if text.is_empty() || !playfield.kinds().must_be_first(kind) {
                    spread.collect(playfield, kind, ends);
                    child.fills_its_tiles = false;
                    kinds_sought += 1;
                }
            }
            child.next_tiles = first_tile..ends.len();
        }
        let first_blank = ends.len();
        if playfield.blanks() > 0 {
            spread.collect(playfield, Kind::BLANK, ends);
        }

        // `ends_after` will try every partial end for every child.
        let child_steps = children.len() * (STEPS_FOR_A_CHILD + from.partial.len());
        budget
            .spend(child_steps + spread_steps(ends_loaded, kinds_sought, ends.len() - first_end))?;
        Ok(first_blank..ends.len())
    }

    /// The ends of the prefix that `child` makes, given the ends `before` it and the `blanks` next
    /// to those.
    pub(super) fn ends_after(
        &mut self,
        playfield: &Playfield,
        before: &PrefixEnds,
        child: &Child,
        blanks: Range<usize>,
    ) -> PrefixEnds {
        if playfield.blanks() == 0 && before.partial.is_empty() && child.fills_its_tiles {
            return PrefixEnds { whole: child.next_tiles.clone(), partial: 0..0 };
        }
        let start = self.height();
        // A blank takes a whole letter, so it stays the end while the letter's marks are read.
        let maybe_blanks = if letters::is_mark(child.c) { before.whole.clone() } else { blanks };
        for at in maybe_blanks {
            let end = self.ends[at];
            if playfield.kind(end.spot()) == Kind::BLANK {
                self.ends.push(end);
            }
        }
        for at in child.next_tiles.clone() {
            let end = self.ends[at];
            let kind = playfield.kind(end.spot());
            let tile = PartialEnd { end, kind, bytes_read: 0 };
            if playfield.has_special_tiles() {
                self.read_choices(playfield, tile, child.c);
            } else {
                self.read_char(playfield, tile, child.c);
            }
        }
        for at in before.partial.clone() {
            self.read_char(playfield, self.partial_ends[at], child.c);
        }
        PrefixEnds {
            whole: start.ends..self.ends.len(),
            partial: start.partial_ends..self.partial_ends.len(),
        }
    }

    /// Reads `c` as the start of each choice of `tile`. Inlined, this loop slows other boards.
    #[inline(never)]
    fn read_choices(&mut self, playfield: &Playfield, tile: PartialEnd, c: char) {
        for kind in playfield.kinds().choices(tile.kind) {
            self.read_char(playfield, PartialEnd { kind, ..tile }, c);
        }
    }

    /// Pushes the end that `from` becomes, if `c` comes next in its tile.
    #[inline(always)]
    fn read_char(&mut self, playfield: &Playfield, from: PartialEnd, c: char) {
        let PartialEnd { end, kind, bytes_read } = from;
        let text = playfield.kinds().text(kind);
        match text[bytes_read as usize..].strip_prefix(c) {
            Some("") => self.ends.push(end),
            Some(_) => {
                let bytes_read = bytes_read + c.len_utf8() as u32;
                self.partial_ends.push(PartialEnd { end, kind, bytes_read });
            }
            None => {}
        }
    }
}

/// What it costs to load a set of ends, search their neighbours for some kinds, and push the finds.
fn spread_steps(ends_loaded: usize, kinds_sought: usize, ends_pushed: usize) -> usize {
    const STEPS_TO_LOAD_AN_END: usize = 2;
    const STEPS_TO_PUSH_AN_END: usize = 2;
    /// A kernel compares many rings at once.
    const ENDS_SEARCHED_IN_A_STEP: usize = 4;

    // The last group costs as much as a full one.
    let padded = ends_loaded + GROUP;
    let loading = padded * STEPS_TO_LOAD_AN_END;
    let searching = padded * kinds_sought / ENDS_SEARCHED_IN_A_STEP;
    loading + searching + ends_pushed * STEPS_TO_PUSH_AN_END
}

/// A board's either, start and end tiles, as the sweep looks for them.
#[derive(Default)]
struct Specials {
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
    fn going_on<'a>(&'a mut self, playfield: &Playfield, ends: &'a [PathEnd]) -> &'a [PathEnd] {
        if !self.has_end_tile {
            return ends;
        }
        let is_last = |end: PathEnd| playfield.kinds().must_be_last(playfield.kind(end.spot()));
        self.going_on.clear();
        self.going_on.extend(ends.iter().filter(|&&end| !is_last(end)));
        &self.going_on
    }
}
