//! What tiles spell, and where in a word they may stand. No search decides either for itself.
//!
//! | A search that has | Asks |
//! |---|---|
//! | A prefix of the dictionary | [`Kinds::read`]: which longer prefixes does this tile make? |
//! | A given word | [`Kinds::ends`]: which of its letters can this tile cover, from here? |
//! | A packed board of its own | [`Kinds::choices`], and whether a tile must be first or last |
//!
//! At the start of `star`, the either tile `s/st` makes the prefixes `s` and `st`, and so ends
//! before letter 1 or letter 2.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::board::Tile;
use crate::dictionary::Prefix;
use crate::letters::{self, NormalForm};
use crate::rules::Rules;

/// Names all the tiles that spell the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Kind(u32);

impl Kind {
    pub(in crate::solver) const HOLE: Kind = Kind(0);
    pub(in crate::solver) const BLANK: Kind = Kind(1);

    #[inline]
    pub(in crate::solver) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where in a path a tile may stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Anywhere,
    Start,
    End,
}

/// What the tiles of one kind spell. Holes and blanks have no text. Nor do the *special* kinds,
/// which are those of either, start and end tiles: each has a choice of plain kinds instead.
#[derive(Clone, Debug, Default)]
struct KindInfo {
    text: Range<usize>,
    /// The length in letters, or that of the longest choice.
    width: usize,
    /// An older kind whose text starts with the same character.
    sibling: Option<Kind>,
    role: Role,
    /// A special kind's place in [`Kinds::choices`].
    choices: Range<usize>,
}

/// A word in the normal form, divided into letters.
#[derive(Clone, Copy)]
pub(in crate::solver) struct SplitWord<'a> {
    pub(in crate::solver) text: &'a str,
    /// The byte at which each letter starts, and then the text's length.
    pub(in crate::solver) bounds: &'a [usize],
}

impl SplitWord<'_> {
    /// The length in letters.
    #[inline]
    pub(in crate::solver) fn len(self) -> usize {
        self.bounds.len() - 1
    }
}

/// The kinds of tile on a board.
///
/// Holes, blanks, the tiles `a` to `z` and the dictionary's other letters have *lasting* kinds, which
/// are the same on every board, so a plain board costs no spelling at all. Any other kind lasts until
/// the next board.
#[derive(Debug)]
pub(in crate::solver) struct Kinds {
    rules: Rules,
    form: NormalForm,
    infos: Vec<KindInfo>,
    texts: String,
    /// The number of lasting kinds.
    lasting: usize,
    /// The kind of each tile from `a` to `z`.
    alphabet: [Kind; 26],
    /// The kind of each other letter that lasts.
    other_letters: FxHashMap<char, Kind>,
    /// The newest kind that starts with each ASCII character, and with each other one.
    by_ascii_initial: [Option<Kind>; 128],
    by_initial: FxHashMap<char, Kind>,
    /// The kinds that a newer one with the same initial has displaced.
    by_text: FxHashMap<Box<str>, Kind>,
    /// The special kinds, by how their tiles are written, and the choices of them all.
    specials: FxHashMap<String, Kind>,
    choices: Vec<Kind>,
}

impl Kinds {
    /// `other_letters` are those past `z` that many boards will have.
    pub(super) fn new(rules: &Rules, form: NormalForm, other_letters: &[char]) -> Kinds {
        let (hole, blank) = (KindInfo::default(), KindInfo { width: 1, ..KindInfo::default() });
        let mut kinds = Kinds {
            rules: rules.clone(),
            form,
            infos: vec![hole, blank],
            texts: String::new(),
            lasting: 0,
            alphabet: [Kind::HOLE; 26],
            other_letters: FxHashMap::default(),
            by_ascii_initial: [None; 128],
            by_initial: FxHashMap::default(),
            by_text: FxHashMap::default(),
            specials: FxHashMap::default(),
            choices: Vec::new(),
        };
        for letter in b'a'..=b'z' {
            kinds.alphabet[usize::from(letter - b'a')] = kinds.intern(Tile::ascii(letter));
        }
        let texts = other_letters.iter().map(char::to_string);
        for text in texts.filter(|text| letters::is_word(text) && form.normalize(text) == *text) {
            kinds.intern_text(&text);
        }
        kinds.other_letters = kinds.by_initial.clone();
        kinds.lasting = kinds.infos.len();
        kinds
    }

    /// Forgets every kind but the lasting ones.
    #[inline]
    pub(super) fn forget_board(&mut self) {
        if self.infos.len() == self.lasting {
            return;
        }
        for info in self.infos.drain(self.lasting..).rev().filter(|it| !it.text.is_empty()) {
            let initial = usize::from(self.texts.as_bytes()[info.text.start]);
            if let Some(newest) = self.by_ascii_initial.get_mut(initial) {
                *newest = info.sibling;
            }
            self.texts.truncate(info.text.start);
        }
        self.by_initial.clone_from(&self.other_letters);
        self.by_text.clear();
        self.specials.clear();
        self.choices.clear();
    }

    /// The kind of the tile that is written as `letter`, from `a` to `z`.
    #[inline]
    pub(super) fn of_ascii(&self, letter: u8) -> Kind {
        self.alphabet[usize::from(letter - b'a')]
    }

    /// The kind of `tile`, which is a new one if no tile so far spells the same.
    pub(super) fn intern(&mut self, tile: Tile<'_>) -> Kind {
        match tile {
            Tile::Either(_) => self.intern_special(tile, Role::Anywhere),
            Tile::Start(_) => self.intern_special(tile, Role::Start),
            Tile::End(_) => self.intern_special(tile, Role::End),
            Tile::Blank => Kind::BLANK,
            _ => tile.spelling(&self.rules).map_or(Kind::HOLE, |text| self.intern_text(text)),
        }
    }

    fn intern_special(&mut self, tile: Tile<'_>, role: Role) -> Kind {
        let written = tile.to_string();
        if let Some(&known) = self.specials.get(&written) {
            return known;
        }
        let first = self.choices.len();
        for text in tile.choices() {
            let choice = self.intern_text(text);
            if choice != Kind::HOLE && !self.choices[first..].contains(&choice) {
                self.choices.push(choice);
            }
        }
        if self.choices.len() == first {
            return Kind::HOLE;
        }
        let kind = Kind(self.infos.len() as u32);
        let choices = first..self.choices.len();
        let width = self.choices[first..].iter().map(|&it| self.width(it)).max().unwrap_or(0);
        self.infos.push(KindInfo { width, role, choices, ..KindInfo::default() });
        self.specials.insert(written, kind);
        kind
    }

    fn intern_text(&mut self, written: &str) -> Kind {
        if let Some(&kind) = written.parse().ok().and_then(|c| self.other_letters.get(&c)) {
            return kind;
        }
        let start = self.texts.len();
        self.form.push(written, &mut self.texts);
        let text = &self.texts[start..];
        let Some(initial) = text.chars().next() else { return Kind::HOLE };
        if let Some(kind) = self.with_text(text) {
            self.texts.truncate(start);
            return kind;
        }
        let width = letters::count(text);
        let kind = Kind(self.infos.len() as u32);
        let sibling = match self.by_ascii_initial.get_mut(initial as usize) {
            Some(newest) => newest.replace(kind),
            None => self.by_initial.insert(initial, kind),
        };
        if let Some(displaced) = sibling {
            self.by_text.insert(self.text(displaced).into(), displaced);
        }
        let text = start..self.texts.len();
        self.infos.push(KindInfo { text, width, sibling, ..KindInfo::default() });
        kind
    }

    #[inline]
    fn newest_with_initial(&self, initial: char) -> Option<Kind> {
        match self.by_ascii_initial.get(initial as usize) {
            Some(&newest) => newest,
            None => self.by_initial.get(&initial).copied(),
        }
    }

    /// The kind that spells exactly `text`.
    #[inline]
    pub(super) fn with_text(&self, text: &str) -> Option<Kind> {
        let newest = self.newest_with_initial(text.chars().next()?)?;
        if self.text(newest) == text { Some(newest) } else { self.by_text.get(text).copied() }
    }

    /// The kinds whose text starts with `initial`.
    #[inline]
    pub(super) fn with_initial(&self, initial: char) -> impl Iterator<Item = Kind> {
        let older = |kind: &Kind| self.infos[kind.index()].sibling;
        std::iter::successors(self.newest_with_initial(initial), older)
    }

    /// Every kind in order, from holes and blanks on.
    pub(in crate::solver) fn all(&self) -> impl ExactSizeIterator<Item = Kind> + use<> {
        (0..self.infos.len() as u32).map(Kind)
    }

    /// How many of the first kinds are the same on every board.
    #[inline]
    pub(in crate::solver) fn lasting(&self) -> usize {
        self.lasting
    }

    /// What `kind` spells, in the dictionary's normal form.
    #[inline]
    pub(in crate::solver) fn text(&self, kind: Kind) -> &str {
        &self.texts[self.infos[kind.index()].text.clone()]
    }

    /// How many letters of a word `kind` covers: none for a hole, and one for a blank. For a
    /// special kind, it is the most that any choice covers.
    #[inline]
    pub(in crate::solver) fn width(&self, kind: Kind) -> usize {
        self.infos[kind.index()].width
    }

    /// Whether `kind` is that of an either, start or end tile.
    #[inline]
    pub(in crate::solver) fn is_special(&self, kind: Kind) -> bool {
        !self.infos[kind.index()].choices.is_empty()
    }

    #[inline]
    pub(super) fn any_is_special(&self) -> bool {
        !self.choices.is_empty()
    }

    /// The plain kinds that a special `kind` can be. Any other kind can only be itself.
    #[inline]
    pub(in crate::solver) fn choices(&self, kind: Kind) -> impl Iterator<Item = Kind> {
        let choices = &self.choices[self.infos[kind.index()].choices.clone()];
        choices.iter().copied().chain(choices.is_empty().then_some(kind))
    }

    /// Whether such a tile can only start a word.
    #[inline]
    pub(in crate::solver) fn must_be_first(&self, kind: Kind) -> bool {
        self.infos[kind.index()].role == Role::Start
    }

    /// Whether such a tile can only end a word.
    #[inline]
    pub(in crate::solver) fn must_be_last(&self, kind: Kind) -> bool {
        self.infos[kind.index()].role == Role::End
    }

    /// Reads a tile after a `prefix` of `len` letters. `visit` gets each longer prefix, its length,
    /// and whether another tile may follow. Its first error ends the reading.
    #[inline]
    pub(in crate::solver) fn read<'d, E>(
        &self,
        kind: Kind,
        prefix: &Prefix<'d>,
        len: usize,
        mut visit: impl FnMut(&Prefix<'d>, usize, bool) -> Result<(), E>,
    ) -> Result<(), E> {
        match kind {
            Kind::HOLE => Ok(()),
            Kind::BLANK => read_blank(prefix, len, false, &mut visit),
            _ if self.is_special(kind) => self.read_special(kind, prefix, len, visit),
            _ => match prefix.step(self.text(kind)) {
                Some(next) => visit(&next, len + self.width(kind), true),
                None => Ok(()),
            },
        }
    }

    /// Reads each choice of an either, start or end tile.
    fn read_special<'d, E>(
        &self,
        kind: Kind,
        prefix: &Prefix<'d>,
        len: usize,
        mut visit: impl FnMut(&Prefix<'d>, usize, bool) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.must_be_first(kind) && len > 0 {
            return Ok(());
        }
        for choice in self.choices(kind) {
            let Some(next) = prefix.step(self.text(choice)) else { continue };
            visit(&next, len + self.width(choice), !self.must_be_last(kind))?;
        }
        Ok(())
    }

    /// For each way that a tile can spell `word` from letter `at`, the letter after it.
    #[inline]
    pub(in crate::solver) fn ends(
        &self,
        kind: Kind,
        word: SplitWord<'_>,
        at: usize,
    ) -> impl Iterator<Item = usize> {
        let fitting = self.choices(kind).filter(move |&it| self.spells(kind, it, word, at));
        fitting.map(move |choice| at + self.width(choice))
    }

    /// Whether a tile of this `kind`, taken as one `choice`, can spell `word` from letter `at`,
    /// which may be outside the word.
    #[inline]
    pub(in crate::solver) fn spells(
        &self,
        kind: Kind,
        choice: Kind,
        word: SplitWord<'_>,
        at: usize,
    ) -> bool {
        let width = self.width(choice);
        let Some(bounds) = word.bounds.get(at..).and_then(|rest| rest.get(..=width)) else {
            return false;
        };
        let letters = &word.text.as_bytes()[bounds[0]..bounds[width]];
        let has_the_letters = match choice {
            Kind::HOLE => false,
            Kind::BLANK => true,
            _ => letters.iter().eq(self.text(choice).as_bytes()),
        };
        has_the_letters
            && (at == 0 || !self.must_be_first(kind))
            && (at + width == word.len() || !self.must_be_last(kind))
    }

    pub(super) fn normal_form(&self) -> NormalForm {
        self.form
    }
}

/// A blank reads any character that starts a letter, and then any `marks` on it.
fn read_blank<'d, E>(
    prefix: &Prefix<'d>,
    len: usize,
    marks: bool,
    visit: &mut impl FnMut(&Prefix<'d>, usize, bool) -> Result<(), E>,
) -> Result<(), E> {
    let mut outcome = Ok(());
    prefix.for_each_char(&mut |c, branch| {
        if outcome.is_ok() && letters::is_mark(c) == marks {
            let next = prefix.enter(branch);
            outcome =
                visit(&next, len + 1, true).and_then(|()| read_blank(&next, len, true, visit));
        }
    });
    outcome
}
