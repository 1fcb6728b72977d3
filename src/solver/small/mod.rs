//! The search of small boards, which are nearly all that people score.
//!
//! It is a breadth-first search, like the frontier, but a set of cells is one 32-bit lane of a
//! vector. So for eight paths at once, where each can go next is an `and` of three sets. On `ca/ts`
//! with the words `at` and `cat`, for the path `ca`:
//!
//! ```text
//!                       c a t s
//! touch its last cell   1 0 1 1
//! are free              0 0 1 1
//! have a next letter    0 0 1 0
//! are open              0 0 1 0
//! ```
//!
//! `grid` lays the board out so, `kernel` has the loops, and `lanes` and `x86` the vectors. A cell
//! that is not one plain letter is *wild*: a blank, `Qu`, or a special tile. A path takes a scalar
//! *detour* through it.

mod grid;
mod kernel;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::hint::select_unpredictable;

pub(super) use grid::MOST_CELLS;
pub(super) use kernel::MOST_PATHS;

use super::cpu::Vectors;
use super::found::{Found, Hit};
use super::playfield::Playfield;
use super::solution::Score;
use crate::dictionary::table::compact::CompactTable;
use crate::rules::Rules;
use grid::{Grid, MOST_LETTERS};
use kernel::{LENGTH_BITS, Lists, Note, Task};

/// An ID shares a lane with its word's length.
pub(super) const MOST_WORDS: usize = 1 << (u32::BITS - LENGTH_BITS);
/// The low bits of a worth, which count words.
const COUNT_BITS: u32 = MOST_PATHS.ilog2();

/// The search's memory. It serves one table and one set of rules.
pub(super) struct Small {
    vectors: Vectors,
    grid: Grid,
    lists: Box<Lists>,
    min_len: usize,
    /// What a word of each length adds to a score: its points, and below them 1 for its count.
    worths: [u64; MOST_LETTERS + 1],
    /// A key for each hit, while they are put in order.
    order: Vec<u64>,
    trails: Option<Box<[Trail; MOST_PATHS]>>,
    words: Vec<(Hit, Trail)>,
}

/// A board, and the most paths to follow on it. Each search gives `None` if it has more, if they
/// overfill a list, or if the table cannot spell the board.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub(super) playfield: &'a Playfield,
    pub(super) table: &'a CompactTable,
    pub(super) most_steps: u64,
}

/// The most tiles in a [`Trail`].
pub(super) const MOST_TILES: usize = 12;

/// A path's cells, numbered in reading order. Trails order as their cells do.
///
/// ```text
///  63     59 58      54       8        4 3      0
/// [ first  ][ second  ] ... [ twelfth  ][ length ]
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, bytemuck::Zeroable)]
pub(super) struct Trail(u64);

impl Trail {
    const CELL_BITS: usize = MOST_CELLS.ilog2() as usize;

    /// With one more cell. Past [`MOST_TILES`], it means nothing.
    #[inline]
    fn then(self, cell: u32) -> Trail {
        let placed = u64::from(cell).rotate_right((Trail::CELL_BITS * (self.len() + 1)) as u32);
        Trail((self.0 | placed).wrapping_add(1))
    }

    #[inline]
    pub(super) fn cell(self, at: usize) -> usize {
        self.0.rotate_left((Trail::CELL_BITS * (at + 1)) as u32) as usize % MOST_CELLS
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.0 as usize % 16
    }
}

#[inline]
fn hit(word: u32) -> Hit {
    Hit { letters: (word % (1 << LENGTH_BITS)) as u16, step: 0, rank: word >> LENGTH_BITS }
}

impl Small {
    pub(super) fn new(vectors: Vectors, rules: &Rules) -> Small {
        let worth = |letters| u64::from(rules.points_for(letters)) << COUNT_BITS | 1;
        Small {
            vectors,
            grid: Grid::default(),
            lists: bytemuck::zeroed_box(),
            min_len: rules.min_len,
            worths: std::array::from_fn(
                |letters| if letters < rules.min_len { 0 } else { worth(letters) },
            ),
            order: Vec::new(),
            trails: None,
            words: Vec::new(),
        }
    }

    /// The board's totals. `found` marks its words, and does not list them.
    #[inline]
    pub(super) fn score(&mut self, request: Request<'_>, found: &mut Found) -> Option<Score> {
        let hits = self.search(request, Note::Nothing)?;
        let (mut is_new, mut total) = (found.marker(), 0);
        // Whether a hit is new is a coin toss, so nothing here branches on it.
        for hit in self.lists.hits.0[..hits].iter().map(|&word| hit(word)) {
            total += select_unpredictable(is_new(hit), self.worths[hit.letters()], 0);
        }
        Some(Score { points: total >> COUNT_BITS, count: (total % (1 << COUNT_BITS)) as usize })
    }

    /// Lists the board's words in `found`.
    #[inline]
    pub(super) fn find(&mut self, request: Request<'_>, found: &mut Found) -> Option<()> {
        let hits = self.search(request, Note::Nothing)?;
        found.extend(self.lists.hits.0[..hits].iter().map(|&word| hit(word)), self.min_len);
        Some(())
    }

    /// The board's hits, repeats included, each with the set of cells that it uses.
    #[inline]
    pub(super) fn hits_with_sets(
        &mut self,
        request: Request<'_>,
    ) -> Option<impl Iterator<Item = (Hit, u64)>> {
        let (hits, all) = (self.search(request, Note::Free)?, self.grid.all);
        let notes = self.lists.hits.0[..hits].iter().zip(&self.lists.notes.0);
        let hits = notes.map(move |(&word, &free)| (hit(word), u64::from(all ^ free)));
        Some(hits.filter(|(hit, _)| hit.letters() >= self.min_len))
    }

    /// The board's words, longest first and then by ID, each with its first path in reading order.
    /// That of a word with over [`MOST_TILES`] letters means nothing.
    #[inline]
    pub(super) fn words_with_paths(&mut self, request: Request<'_>) -> Option<&[(Hit, Trail)]> {
        let hits = self.search(request, Note::Trail)?;
        let Small { lists, order, trails, words, min_len, .. } = self;
        //  63               58 57   32 31              0
        // [ letters, inverted ][ ID   ][ the path's number ]
        let key = |word: u32| word.rotate_right(LENGTH_BITS) ^ !(u32::MAX >> LENGTH_BITS);
        let word = |key: u64| {
            ((key >> u32::BITS) as u32 ^ !(u32::MAX >> LENGTH_BITS)).rotate_left(LENGTH_BITS)
        };
        let hits = lists.hits.0[..hits].iter().zip(&lists.notes.0);
        order.clear();
        order
            .extend(hits.map(|(&word, &path)| u64::from(key(word)) << u32::BITS | u64::from(path)));
        order.sort_unstable();
        let order = &order[..order.partition_point(|&key| hit(word(key)).letters() >= *min_len)];

        // A parent comes before its children.
        let (paths, made) = (&lists.paths, lists.paths_made.min(MOST_PATHS));
        let trails = &mut **trails.get_or_insert_with(bytemuck::zeroed_box);
        for path in 1..made {
            let parent = paths.parents.0[path] as usize % MOST_PATHS;
            let cell = (paths.free.0[parent] ^ paths.free.0[path]).trailing_zeros();
            trails[path] = trails[parent].then(cell);
        }
        // Whether a hit repeats the one before is a coin toss, so nothing branches on it.
        words.clear();
        words.resize(order.len() + 1, (hit(0), Trail::default()));
        let words = &mut words[..];
        let (mut count, mut last, mut first) = (0, 0, Trail::default());
        for &key in order {
            let (is_new, trail) = (word(key) != last, trails[key as usize % MOST_PATHS]);
            (last, first) =
                (word(key), select_unpredictable(is_new | (trail < first), trail, first));
            count += usize::from(is_new);
            words[count] = (hit(last), first);
        }
        Some(&words[1..=count])
    }

    #[inline]
    fn search(&mut self, request: Request<'_>, note: Note) -> Option<usize> {
        let Request { playfield, table, most_steps } = request;
        self.grid.load(playfield, table)?;
        let task = Task {
            table,
            grid: &self.grid,
            lists: &mut self.lists,
            note,
            min_len: self.min_len,
            most_steps,
        };
        match self.vectors {
            Vectors::Baseline => kernel::search::<lanes::Four<_>>(wide::u8x16::shuffle, task),
            #[cfg(target_arch = "x86_64")]
            Vectors::Ssse3(proof) => x86::search_with_ssse3(proof, task),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(proof) | Vectors::Avx512(proof, _) => x86::search_with_avx2(proof, task),
        }
    }
}
