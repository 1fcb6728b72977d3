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
//! - [`Descent`] goes down the dictionary, past the prefixes that the board lacks the letters for.
//! - `ends` works out the ends of each prefix from those of the one before.
//! - `spread` is the inner loop of that, and `kernel` its vector code.
//! - `confirm` traces the words that survive.

mod confirm;
mod ends;
mod kernel;
mod spread;

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::budget::{Budget, Budgeted};
use super::cpu::Vectors;
use super::found::Found;
use super::playfield::{Playfield, Spot};
use super::trace::{self, Anchor};
use crate::dictionary::{Branch, Dictionary, Prefix};
use crate::letters;
use confirm::{Confirmer, LONGEST_WORD, Settled};
use ends::{Child, PrefixEnds, STEPS_FOR_A_CHILD, Stacks};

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
    ) -> Budgeted<()> {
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

/// Past a prefix of this many characters, the words are traced one by one. Only a repetitive board
/// gets so deep, and its sets of ends would grow with each letter.
const DEEPEST: usize = LONGEST_WORD;
/// A prefix's children are tried once there are this many, so that memory does not grow with the
/// dictionary's alphabet.
const MOST_CHILDREN: usize = 1024;

/// A prefix that the descent has reached. Its text is `Stacks::text`.
struct Frame<'d> {
    prefix: Prefix<'d>,
    /// One past the ID of the last word that starts with the prefix.
    ids_end: usize,
    ends: PrefixEnds,
    /// The length in characters, of which a letter's marks are some.
    chars: usize,
    letters: usize,
}

/// The sweep of one board: down the dictionary, depth first, into each prefix that has an end.
struct Descent<'a> {
    playfield: &'a Playfield,
    inventory: &'a Inventory,
    stacks: &'a mut Stacks,
    confirmer: Confirmer<'a>,
    budget: &'a mut Budget,
}

impl Descent<'_> {
    /// Finds the words that have a path which starts in `band`, and perhaps others.
    fn run(&mut self, dictionary: &Dictionary, band: Range<Spot>) -> Budgeted<()> {
        self.stacks.band = band;
        self.expand(&Frame {
            prefix: dictionary.root(),
            ids_end: dictionary.len(),
            ends: PrefixEnds::default(),
            chars: 0,
            letters: 0,
        })
    }

    /// Decides the prefix itself, if it is a word, and then the words that go on from it.
    fn visit(&mut self, frame: &Frame<'_>) -> Budgeted<()> {
        if frame.chars > DEEPEST {
            return self.trace_each_word(&frame.prefix, frame.letters);
        }
        if frame.prefix.is_word() && !frame.ends.whole.is_empty() {
            self.decide(&frame.prefix, frame.ends.whole.clone())?;
        }
        if frame.prefix.continues() {
            self.expand(frame)?;
        }
        Ok(())
    }

    /// Tries each character that can follow the prefix.
    fn expand(&mut self, frame: &Frame<'_>) -> Budgeted<()> {
        let first_child = self.stacks.children.len();
        let mut chars_read = 0;
        let mut outcome = Ok(());
        // A child's IDs end where the next one's start, so each waits for the next to be read.
        let mut waiting = None;
        frame.prefix.for_each_char(&mut |c, branch| {
            if outcome.is_err() {
                return;
            }
            chars_read += 1;
            if let Some((last_c, last_branch)) = waiting.replace((c, branch)) {
                self.push_child(last_c, last_branch, branch.first.index());
            }
            if self.stacks.children.len() - first_child == MOST_CHILDREN {
                outcome = self.try_children(frame, first_child);
            }
        });
        outcome?;
        self.budget.spend(chars_read)?;
        if let Some((c, branch)) = waiting {
            self.push_child(c, branch, frame.ids_end);
        }
        self.try_children(frame, first_child)
    }

    /// Pushes a child, if a tile can spell it and it still has a word to look for.
    #[inline]
    fn push_child(&mut self, c: char, branch: Branch, ids_end: usize) {
        let ids = branch.first.index()..ids_end;
        if self.inventory.has(c) && !self.confirmer.settled.covers(ids) {
            self.stacks.children.push(Child::new(c, branch, ids_end));
        }
    }

    /// Visits those children from `first_child` on that have an end, and pops them all.
    fn try_children(&mut self, frame: &Frame<'_>, first_child: usize) -> Budgeted<()> {
        if self.stacks.children.len() == first_child {
            return Ok(());
        }
        let before_children = self.stacks.height();
        let blanks =
            self.stacks.push_next_tiles(self.playfield, &frame.ends, first_child, self.budget)?;
        for at in first_child..self.stacks.children.len() {
            let child = self.stacks.children[at].clone();
            let before_child = self.stacks.height();
            let ends = self.stacks.ends_after(self.playfield, &frame.ends, &child, blanks.clone());
            let letters = frame.letters + usize::from(!letters::is_mark(child.c));
            if !ends.is_empty() && letters <= self.inventory.most_letters {
                self.budget.spend(self.stacks.ends_since(before_child))?;
                self.stacks.text.push(child.c);
                self.visit(&Frame {
                    prefix: frame.prefix.enter(child.branch),
                    ids_end: child.ids_end,
                    ends,
                    chars: frame.chars + 1,
                    letters,
                })?;
                self.stacks.text.pop();
            }
            self.stacks.pop_to(before_child);
        }
        self.stacks.children.truncate(first_child);
        self.stacks.pop_to(before_children);
        Ok(())
    }

    /// Goes on without ends: traces each word under `prefix` that the inventory allows.
    fn trace_each_word(&mut self, prefix: &Prefix<'_>, letters: usize) -> Budgeted<()> {
        if prefix.is_word() {
            self.decide(prefix, 0..0)?;
        }
        for (c, branch) in prefix.next_chars() {
            self.budget.spend(1)?;
            if !self.inventory.has(c) {
                continue;
            }
            let letters = letters + usize::from(!letters::is_mark(c));
            if letters <= self.inventory.most_letters {
                self.budget.spend(STEPS_FOR_A_CHILD)?;
                self.stacks.text.push(c);
                self.trace_each_word(&prefix.enter(branch), letters)?;
                self.stacks.text.pop();
            }
        }
        Ok(())
    }

    /// Hands `word`, which is the current prefix, to the confirmer with these of the stacked ends.
    fn decide(&mut self, word: &Prefix<'_>, ends: Range<usize>) -> Budgeted<()> {
        let stacks = &*self.stacks;
        let ends = stacks.ends(ends);
        self.confirmer.decide(word.first(), &stacks.text, ends, stacks.rings(), self.budget)
    }
}

/// What a board's tiles could spell, wherever they stood.
///
/// A small index can hold a million characters after one prefix, and words far longer than the
/// board. This is how the sweep passes over them.
#[derive(Default)]
struct Inventory {
    /// A bit for each ASCII character that some tile has.
    ascii: u128,
    /// The other characters that some tile has.
    others: FxHashSet<char>,
    has_blank: bool,
    /// The most letters that a path can spell.
    most_letters: usize,
}

impl Inventory {
    fn reset(&mut self, playfield: &Playfield) {
        self.ascii = 0;
        self.others.clear();
        self.has_blank = playfield.blanks() > 0;
        let mut letters_on_board = 0;
        let kinds = playfield.kinds();
        for kind in kinds.all().filter(|&kind| playfield.count(kind) > 0) {
            letters_on_board += playfield.count(kind) * kinds.width(kind);
            for c in kinds.choices(kind).flat_map(|choice| kinds.text(choice).chars()) {
                if c.is_ascii() {
                    self.ascii |= 1 << u32::from(c);
                } else {
                    self.others.insert(c);
                }
            }
        }
        self.most_letters = if playfield.reuse() { usize::MAX } else { letters_on_board };
    }

    /// Whether some tile can spell `c`, alone or as a part.
    #[inline]
    fn has(&self, c: char) -> bool {
        if self.has_blank {
            true
        } else if c.is_ascii() {
            self.ascii & (1 << u32::from(c)) != 0
        } else {
            self.others.contains(&c)
        }
    }
}
