//! From the words that a search found to their text and their paths.

use compact_str::CompactString;

use super::budget::{Budget, Budgeted};
use super::engines::Engines;
use super::found::{self, Hit};
use super::playfield::Playfield;
use super::route::{Method, Need};
use super::small::{self, Request, Trail};
use super::solution::{INLINE_CELLS, Score, Selection, Solution, Word, WordPath};
use super::trace::{self, Anchor, Trace};
use crate::board::{Board, Cell};
use crate::error::{Error, Result, quoted};

/// The `selection` of the words on `board`.
pub(super) fn list(engines: &mut Engines, board: &Board, selection: Selection) -> Result<Solution> {
    let mut budget = engines.load(board)?;
    if selection.through.is_none()
        && let Some(mut solution) = from_the_search(engines, selection, &budget)
    {
        let is_long =
            |word: &&mut Word| word.letters > small::MOST_TILES && !selection.without_paths;
        for word in solution.words.iter_mut().take_while(is_long) {
            let Engines { playfield, tracer, .. } = engines;
            tracer.reset(playfield);
            if !trace::usual_path(playfield, &word.text, tracer, &mut budget)? {
                return Err(no_path(&word.text));
            }
            word.path = tracer.path(playfield).into();
        }
        return Ok(solution);
    }
    engines.find(Need::Anchors, &mut budget)?;
    by_tracing(engines, selection, &mut budget)
}

/// The words of a small board, with the paths that the search took, as far as its trails reach.
fn from_the_search(
    engines: &mut Engines,
    selection: Selection,
    budget: &Budget,
) -> Option<Solution> {
    let most_steps = engines.prepare_small(budget)?;
    let Engines { dictionary, rules, small, playfield, spellings, .. } = engines;
    let request = Request { playfield, table: dictionary.compact_table()?, most_steps };
    let found = small.as_mut()?.words_with_paths(request)?;
    let points = found.iter().map(|&(hit, _)| u64::from(found::points(hit, rules))).sum();
    let score = Score { points, count: found.len() };
    let found = &found[..found.len().min(selection.top.unwrap_or(usize::MAX))];

    // Every word is first given as many cells and letters as fit inline, and then cut to length,
    // which spares a copy of varying length and a move of its result.
    let tiles = Tiles::of(playfield);
    let word = |&(hit, trail): &(Hit, Trail)| Word {
        id: hit.id(),
        text: CompactString::const_new(""),
        letters: hit.letters(),
        points: found::points(hit, rules),
        path: WordPath::from_buf_and_len(
            std::array::from_fn(|at| tiles.cells[trail.cell(at)]),
            if selection.without_paths { 0 } else { trail.len().min(INLINE_CELLS) },
        ),
    };
    let mut words: Vec<Word> = found.iter().map(word).collect();
    for (word, &(hit, trail)) in words.iter_mut().zip(found) {
        match str::from_utf8(&tiles.bytes_of(trail)) {
            Ok(text) if hit.letters() <= INLINE_CELLS => {
                word.text.push_str(text);
                word.text.truncate(trail.len());
            }
            _ => word.text = spellings.of(hit.id(), dictionary),
        }
        if hit.letters() > INLINE_CELLS && !selection.without_paths {
            word.path.extend((INLINE_CELLS..trail.len()).map(|at| tiles.cells[trail.cell(at)]));
        }
    }
    engines.note(Method::Small);
    Some(Solution { score, words })
}

/// What each number in a [`Trail`] stands for.
struct Tiles {
    cells: [Cell; small::MOST_CELLS],
    /// A tile's text, if that is one byte, and otherwise a byte that no text has.
    bytes: [u8; small::MOST_CELLS],
}

impl Tiles {
    #[inline]
    fn of(playfield: &Playfield) -> Tiles {
        let mut tiles = Tiles { cells: [Cell::new(0, 0); _], bytes: [u8::MAX; _] };
        let size = playfield.size();
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                let (number, cell) = (row * size.cols() + col, Cell::new(row, col));
                tiles.cells[number] = cell;
                if let &[byte] =
                    playfield.kinds().text(playfield.kind(playfield.spot(cell))).as_bytes()
                {
                    tiles.bytes[number] = byte;
                }
            }
        }
        tiles
    }

    /// The bytes of the first tiles of `trail`, and zeros after its last.
    #[inline]
    fn bytes_of(&self, trail: Trail) -> [u8; INLINE_CELLS] {
        let byte = |at: usize| u64::from(self.bytes[trail.cell(at)]) << (8 * at);
        let real = u64::MAX >> (8 * (INLINE_CELLS - trail.len().clamp(1, INLINE_CELLS)));
        ((0..INLINE_CELLS).map(byte).sum::<u64>() & real).to_le_bytes()
    }
}

/// The `selection` of the words that `engines` has just found, each traced by itself.
fn by_tracing(
    engines: &mut Engines,
    selection: Selection,
    budget: &mut Budget,
) -> Result<Solution> {
    let top = selection.top.unwrap_or(usize::MAX);
    let mut order = in_order(engines.found.hits());
    if selection.through.is_none() {
        order.truncate(top);
    }
    let mut score = found::total(engines.found.hits(), &engines.rules);
    // In a loop of their own, the look-ups' cache misses overlap.
    let mut words: Vec<Word> = order.iter().map(|&(_, place)| spell(engines, place)).collect();
    if selection.without_paths && selection.through.is_none() {
        return Ok(Solution { score, words });
    }

    engines.tracer.reset(&engines.playfield);
    let mut kept = 0;
    for (at, &(_, place)) in order.iter().enumerate() {
        let word = &mut words[at];
        if trace(engines, &word.text, place, selection.through, budget)? {
            if kept < top && !selection.without_paths {
                word.path = engines.tracer.path(&engines.playfield).into();
            }
            words.swap(kept, at);
            kept += 1;
        } else if selection.through.is_some() {
            score.points -= u64::from(word.points);
            score.count -= 1;
        } else {
            return Err(no_path(&word.text));
        }
    }
    words.truncate(kept.min(top));
    Ok(Solution { score, words })
}

pub(super) fn no_path(word: &str) -> Error {
    Error::internal(format!("{} was found, but has no path", quoted(word)))
}

/// The word of the hit at `place`, with no path yet.
#[inline]
pub(super) fn spell(engines: &mut Engines, place: usize) -> Word {
    let hit = engines.found.hits()[place];
    Word {
        id: hit.id(),
        text: engines.spellings.of(hit.id(), &engines.dictionary),
        letters: hit.letters(),
        points: found::points(hit, &engines.rules),
        path: WordPath::new(),
    }
}

/// The key and the place of each of `hits`, longest first and then by ID.
///
/// ```text
///  47                32 31        0
/// [ letters, inverted  ][    ID    ]   a key, since one integer sorts faster than a pair
/// ```
fn in_order(hits: &[Hit]) -> Vec<(u64, usize)> {
    let key = |hit: &Hit| u64::from(!hit.letters) << u32::BITS | u64::from(hit.rank);
    let mut order: Vec<_> = hits.iter().map(key).zip(0..).collect();
    order.sort_unstable_by_key(|&(key, _)| key);
    order
}

/// Whether `word`, the hit at `place`, has a path, which is then in the engines' tracer.
#[inline]
fn trace(
    engines: &mut Engines,
    word: &str,
    place: usize,
    through: Option<Cell>,
    budget: &mut Budget,
) -> Budgeted<bool> {
    let anchor = engines.anchors().map(|anchors| anchors[place]);
    let Engines { playfield, tracer, .. } = engines;
    let traced = match (through, anchor) {
        (Some(cell), _) => {
            Trace::new(playfield, word, tracer).through(playfield.spot(cell), budget)?
        }
        (None, Some(Anchor { spot, at })) => {
            Trace::new(playfield, word, tracer).first_anchor(spot, at..at + 1, budget)?
        }
        (None, None) => return trace::usual_path(playfield, word, tracer, budget),
    };
    Ok(traced.is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cpu, Dictionary, Engine, ErrorKind, Rules};

    #[test]
    fn a_found_word_with_no_path_is_an_internal_error() {
        let (dictionary, rules) =
            (Dictionary::from_words(["cat", "dog"]).unwrap(), Rules::boggle());
        let mut engines =
            Engines::new(&dictionary, &rules, Engine::Walk, Cpu::Portable, Default::default());
        let mut budget = engines.load(&"ca/ts".parse().unwrap()).unwrap();
        engines.find(Need::Anchors, &mut budget).unwrap();
        engines.found.insert(dictionary.id("dog").unwrap(), 3);
        let error = by_tracing(&mut engines, Selection::new(), &mut budget).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Internal);
        assert!(error.to_string().contains("\"dog\" was found"), "{error}");
    }
}
