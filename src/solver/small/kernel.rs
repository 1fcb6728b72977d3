//! The small search's loops, written once for vectors of any width.
//!
//! Paths are kept in lists, one for each field. A level of the search takes three passes over them:
//!
//! 1. [`fetch`] loads each path's arc, and finds the cells that have a letter of the new state.
//! 2. [`arrive`] lists the hits, and packs the paths to which one of those cells is open.
//! 3. [`fan_out`] sends each to its lowest open cell. A path with more joins the end of the lists
//!    again, without that one.
//!
//! None branches on a path. Each writes a whole vector, and moves a cursor past the real lanes.

use std::ops::Range;

use bytemuck::Zeroable;

use super::grid::Grid;
use super::lanes::{CellBits, Lanes, MOST_LANES, Slots};
use crate::dictionary::table::NO_LETTER;
use crate::dictionary::table::compact::{
    CompactArc, CompactTable, LETTER_BITS, OUTPUT_BITS, ROW_BITS, bit_of,
};
use crate::solver::simd::members;

/// The most paths in a level, and the most hits. With trails, it is the most paths on the board.
pub(in crate::solver) const MOST_PATHS: usize = 1 << 16;
/// A vector may run past the last path. The rest keeps the lists off each other's lines of cache.
const ROOM: usize = MOST_PATHS + 16 * MOST_LANES;
/// The low bits of a word so far, which count its letters. Its ID is above them.
pub(super) const LENGTH_BITS: u32 = 6;

#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct List(pub(super) [u32; ROOM]);

impl List {
    #[inline(always)]
    fn at(&self, at: usize) -> &Slots {
        self.0[at % MOST_PATHS..].first_chunk().expect("room for a vector")
    }

    #[inline(always)]
    fn at_mut(&mut self, at: usize) -> &mut Slots {
        self.0[at % MOST_PATHS..].first_chunk_mut().expect("room for a vector")
    }
}

#[derive(Zeroable)]
pub(super) struct Paths {
    /// The row of the path's state. Once it has a next cell, the slot of that cell's arc.
    rows: List,
    words: List,
    /// The cells that it has not used.
    pub(super) free: List,
    /// The cells that are open to it. Once it has a next cell, that one.
    cells: List,
    /// With trails, the number of the path that it extends. The empty path is number 0.
    pub(super) parents: List,
}

#[derive(Zeroable)]
pub(super) struct Lists {
    pub(super) paths: Paths,
    /// With trails, a number past that of any path.
    pub(super) paths_made: usize,
    /// The arc that each path of the level takes.
    arcs: [CompactArc; ROOM],
    /// The cells that have a letter of its state.
    next_cells: List,
    /// The paths to which a wild cell is open, and their states' letters.
    detours: Paths,
    detour_letters: List,
    /// Each path that spells a word: the word, and the [`Note`] on it.
    pub(super) hits: List,
    pub(super) notes: List,
}

/// What to record beside each hit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Note {
    Nothing,
    /// The cells that it leaves free.
    Free,
    /// The number of its path. Every level is then kept, so that parents lead back along it.
    Trail,
}

pub(super) struct Task<'a> {
    pub(super) table: &'a CompactTable,
    pub(super) grid: &'a Grid,
    pub(super) lists: &'a mut Lists,
    pub(super) note: Note,
    /// Shorter hits are listed only on a board with tiles of several letters.
    pub(super) min_len: usize,
    pub(super) most_steps: u64,
}

/// Lists the board's hits, repeats included, and returns their number. Gives `None` if its paths
/// overfill a list, or are more than the steps allowed.
#[inline(always)]
pub(super) fn search<L: Lanes>(maker: L::Maker, task: Task<'_>) -> Option<usize> {
    if task.note == Note::Trail {
        levels::<L, true>(maker, task)
    } else {
        levels::<L, false>(maker, task)
    }
}

#[inline(always)]
fn levels<L: Lanes, const TRAILS: bool>(maker: L::Maker, mut task: Task<'_>) -> Option<usize> {
    let (mut level, mut hits) = (1..task.start(), 0);
    let mut most_letters = task.grid.extra_letters;
    while !level.is_empty() {
        task.most_steps = task.most_steps.checked_sub(level.len() as u64)?;
        if level.end.max(hits + level.len()) + MOST_LANES >= MOST_PATHS {
            return None;
        }
        // A path that goes on takes the place of one that is done with, unless it needs its trail.
        let first = if TRAILS { level.end + MOST_LANES } else { 0 };
        if task.grid.all >> 16 == 0 {
            fetch::<L, false>(maker, &mut task, level.clone());
        } else {
            fetch::<L, true>(maker, &mut task, level.clone());
        }
        let (end, detours) = arrive::<L, TRAILS>(maker, &mut task, level, first, &mut hits);
        most_letters += 1;
        if most_letters < task.min_len {
            hits = 0;
        }
        let mut end = fan_out::<L, TRAILS>(maker, task.grid, &mut task.lists.paths, first, end);
        if detours > 0 {
            end = task.take_detours(detours, end);
        }
        level = first..end;
    }
    task.lists.paths_made = level.start;
    Some(hits)
}

/// The fields of a vector of paths.
#[derive(Clone, Copy)]
struct PathLanes<L> {
    row: L,
    word: L,
    free: L,
    cells: L,
    parent: L,
}

impl Paths {
    #[inline(always)]
    fn load<L: Lanes>(&self, maker: L::Maker, at: usize) -> PathLanes<L> {
        PathLanes {
            row: L::load(maker, self.rows.at(at)),
            word: L::load(maker, self.words.at(at)),
            free: L::load(maker, self.free.at(at)),
            cells: L::load(maker, self.cells.at(at)),
            parent: L::load(maker, self.parents.at(at)),
        }
    }

    /// Writes the lanes in the set `keep` at `end`, and moves it past them.
    #[inline(always)]
    fn push<L: Lanes, const TRAILS: bool>(
        &mut self,
        maker: L::Maker,
        end: &mut usize,
        paths: PathLanes<L>,
        keep: u32,
    ) {
        let picks = L::picks(maker, keep);
        paths.row.pack(picks).store(self.rows.at_mut(*end));
        paths.word.pack(picks).store(self.words.at_mut(*end));
        paths.free.pack(picks).store(self.free.at_mut(*end));
        paths.cells.pack(picks).store(self.cells.at_mut(*end));
        if TRAILS {
            paths.parent.pack(picks).store(self.parents.at_mut(*end));
        }
        *end += keep.count_ones() as usize;
    }
}

/// A bit for each lane that is not zero.
#[inline(always)]
fn filled<L: Lanes>(lanes: L) -> u32 {
    lanes.is_zero().signs() ^ ((1 << L::COUNT) - 1)
}

/// Gives each of the paths from `at` to `end` one next cell, and adds a copy for each of its
/// others. Returns the new end, which is past [`MOST_PATHS`] if they do not fit.
#[inline(always)]
fn fan_out<L: Lanes, const TRAILS: bool>(
    maker: L::Maker,
    grid: &Grid,
    paths: &mut Paths,
    mut at: usize,
    mut end: usize,
) -> usize {
    while at + L::COUNT <= end && end < MOST_PATHS {
        let before = paths.load::<L>(maker, at);
        let (moved, cells) = take_lowest(maker, grid, before);
        moved.row.store(paths.rows.at_mut(at));
        moved.free.store(paths.free.at_mut(at));
        moved.cells.store(paths.cells.at_mut(at));
        paths.push::<L, TRAILS>(maker, &mut end, PathLanes { cells, ..before }, filled(cells));
        at += L::COUNT;
    }
    if end >= MOST_PATHS {
        return end;
    }
    // The last few stay in registers, since each turn would wait for the stores of the one before.
    let (mut last, mut live) = (paths.load::<L>(maker, at), (1 << (end - at)) - 1);
    while live != 0 {
        let (moved, cells) = take_lowest(maker, grid, last);
        paths.push::<L, TRAILS>(maker, &mut at, moved, live);
        last.cells = cells;
        live &= filled(cells);
    }
    at
}

/// Each path as it leaves for its lowest open cell, and its other open cells.
#[inline(always)]
fn take_lowest<L: Lanes>(maker: L::Maker, grid: &Grid, paths: PathLanes<L>) -> (PathLanes<L>, L) {
    const EXPONENT: u32 = f32::MANTISSA_DIGITS - 1;
    let others = paths.cells & (paths.cells - L::splat(maker, 1));
    let cell = paths.cells ^ others;
    // The exponent of `1 << n` is `127 + n`, so one more has `n` in its low bits.
    let number = (cell.as_float().right(EXPONENT) + L::splat(maker, 1)) & L::splat(maker, 15);
    let [first, second]: &[[u8; 16]; 2] = bytemuck::cast_ref(&grid.letters);
    let mut letter = number.look_up(first);
    if grid.all >> 16 != 0 {
        letter = letter ^ (letter ^ number.look_up(second)) & cell.left(16).is_zero();
    }
    let row = paths.row + (letter & L::splat(maker, u8::MAX.into()));
    (PathLanes { row, free: paths.free ^ cell, cells: cell, ..paths }, others)
}

/// Loads the arc of each path in `level`, and finds the cells that have its state's letters. In a
/// loop that does little else, many misses of the cache overlap.
#[inline(always)]
fn fetch<L: Lanes, const WIDE: bool>(maker: L::Maker, task: &mut Task<'_>, level: Range<usize>) {
    let (table, bits): (&[CompactArc], CellBits) = (&task.table.arcs, task.grid.bits);
    let Lists { paths, arcs, next_cells, .. } = &mut *task.lists;
    // The lanes past the last path take an arc that leads nowhere.
    L::splat(maker, NO_LETTER.into()).store(paths.rows.at_mut(level.end));
    let mut at = level.start;
    while at < level.end {
        let (slots, cells) = (paths.rows.at(at), next_cells.at_mut(at));
        let arcs = &mut arcs[at % MOST_PATHS..][..MOST_LANES];
        for lane in 0..L::COUNT {
            let arc = table[slots[lane] as usize];
            arcs[lane] = arc;
            cells[lane] = L::cells::<WIDE>(maker, arc.0 as u32, &bits);
        }
        at += L::COUNT;
    }
}

/// Takes the arcs of the paths in `level`, and packs those that can go on from `end` on. Returns
/// their end, and the number of detours.
#[inline(always)]
fn arrive<L: Lanes, const TRAILS: bool>(
    maker: L::Maker,
    task: &mut Task<'_>,
    level: Range<usize>,
    mut end: usize,
    hits: &mut usize,
) -> (usize, usize) {
    const LOW_OUTPUT: u32 = u32::MAX >> LETTER_BITS << LENGTH_BITS;
    const HIGH_OUTPUT: u32 = ((1 << OUTPUT_BITS) - 1) << LENGTH_BITS ^ LOW_OUTPUT;
    const HIGH_SHIFT: u32 = ROW_BITS - HIGH_OUTPUT.trailing_zeros();
    let (lists, note) = (&mut *task.lists, task.note);
    let Grid { cols, has_left, has_right, diagonals, enterable, wild, .. } = *task.grid;
    let (mut at, mut detours) = (level.start, 0);
    while at < level.end {
        let arcs = lists.arcs[at % MOST_PATHS..].first_chunk().expect("room for a vector");
        let (low, high) = L::halves(maker, arcs);
        let PathLanes { word, free, cells: cell, .. } = lists.paths.load::<L>(maker, at);
        let output = low.right(LETTER_BITS as u32 - LENGTH_BITS) & L::splat(maker, LOW_OUTPUT)
            | high.right(HIGH_SHIFT) & L::splat(maker, HIGH_OUTPUT);
        let word = word + output + L::splat(maker, 1);
        let parent = L::splat(maker, at as u32) + L::load(maker, &[0, 1, 2, 3, 4, 5, 6, 7]);

        let (finals, picks) = (high.signs(), L::picks(maker, high.signs()));
        word.pack(picks).store(lists.hits.at_mut(*hits));
        if TRAILS {
            parent.pack(picks).store(lists.notes.at_mut(*hits));
        } else if note == Note::Free {
            free.pack(picks).store(lists.notes.at_mut(*hits));
        }
        *hits += finals.count_ones() as usize;

        let beside = (cell & L::splat(maker, has_left)).right(1)
            | (cell & L::splat(maker, has_right)).left(1);
        let in_row = cell | beside & L::splat(maker, diagonals);
        let around = beside | in_row.left(cols % 32) | in_row.right(cols % 32);
        let mut cells =
            around & free & L::load(maker, lists.next_cells.at(at)) & L::splat(maker, enterable);
        let row = high & L::splat(maker, (1 << ROW_BITS) - 1);
        if wild != 0 {
            let open = cells & L::splat(maker, wild);
            let keep = filled(open) & filled(low.left(u32::BITS - LETTER_BITS as u32));
            if keep != 0 {
                low.pack(L::picks(maker, keep)).store(lists.detour_letters.at_mut(detours));
                lists.detours.push::<L, TRAILS>(
                    maker,
                    &mut detours,
                    PathLanes { row, word, free, cells: open, parent },
                    keep,
                );
            }
            cells = cells ^ open;
        }
        lists.paths.push::<L, TRAILS>(
            maker,
            &mut end,
            PathLanes { row, word, free, cells, parent },
            filled(cells),
        );
        at += L::COUNT;
    }
    (end, detours)
}

/// A path on its way to a wild cell.
#[derive(Clone, Copy)]
struct SmallDetour {
    row: u32,
    letters: u32,
    word: u32,
    free: u32,
    parent: u32,
}

impl Task<'_> {
    /// Sends the empty path to every cell, and returns the end of that level.
    #[inline]
    fn start(&mut self) -> usize {
        let (grid, paths) = (self.grid, &mut self.lists.paths);
        paths.free.0[0] = grid.all;
        for (at, &letter) in (0..grid.spots.len()).zip(&grid.letters) {
            paths.rows.0[at + 1] = letter.into();
            paths.words.0[at + 1] =
                self.table.first_outputs[usize::from(letter) % 64] << LENGTH_BITS;
            paths.free.0[at + 1] = grid.all ^ 1 << at;
            paths.cells.0[at + 1] = 1 << at;
            paths.parents.0[at + 1] = 0;
        }
        let mut end = grid.spots.len() + 1;
        if grid.wild != 0 {
            let empty =
                SmallDetour { row: 0, letters: u32::MAX, word: 0, free: grid.all, parent: 0 };
            self.enter_wild_cells(empty, grid.wild, &mut end);
        }
        end
    }

    /// Adds the paths that the first `count` detours lead to at `end`, and returns the new end.
    #[inline(never)]
    fn take_detours(&mut self, count: usize, mut end: usize) -> usize {
        for at in 0..count.min(MOST_PATHS) {
            let Lists { detours, detour_letters, .. } = &*self.lists;
            let (row, word, free, parent) = (
                detours.rows.0[at],
                detours.words.0[at],
                detours.free.0[at],
                detours.parents.0[at],
            );
            let detour = SmallDetour { row, letters: detour_letters.0[at], word, free, parent };
            self.enter_wild_cells(detour, detours.cells.0[at], &mut end);
        }
        end
    }

    #[inline(always)]
    fn enter_wild_cells(&mut self, from: SmallDetour, cells: u32, end: &mut usize) {
        let (table, grid) = (self.table, self.grid);
        // Only the root's slots are so low.
        let first_output = |slot: u32| {
            table.first_outputs.get(slot as usize).map_or(0, |output| output << LENGTH_BITS)
        };
        let paths = &mut self.lists.paths;
        let mut push = |slot: u32, word: u32, cell: u32, goes_on: bool| {
            let at = *end % MOST_PATHS;
            paths.rows.0[at] = slot;
            paths.words.0[at] = word + first_output(slot);
            paths.free.0[at] = from.free ^ cell;
            paths.cells.0[at] = if goes_on { cell } else { 0 };
            paths.parents.0[at] = from.parent;
            *end += 1;
        };
        if cells & grid.blanks != 0 {
            let bits = from.letters % (1 << LETTER_BITS);
            let sharing =
                members((bits & table.shared).into()).map(|bit| table.letters_of[bit as usize]);
            let letters = sharing.fold(bits.into(), |letters, more| letters | more);
            for blank in members((cells & grid.blanks).into()) {
                members(letters)
                    .for_each(|letter| push(from.row + letter, from.word, 1 << blank, true));
            }
        }
        'choices: for choice in grid.choices.iter().filter(|choice| cells & choice.cell != 0) {
            let SmallDetour { mut row, mut letters, mut word, .. } = from;
            let (&last, lead) =
                grid.codes[choice.codes.clone()].split_last().expect("a choice has letters");
            for &letter in lead {
                if letters >> bit_of(letter) & 1 == 0 {
                    continue 'choices;
                }
                let slot = row + u32::from(letter);
                let arc = table.arcs[slot as usize];
                (row, letters) = (arc.row(), arc.letters());
                word += (arc.output() << LENGTH_BITS) + first_output(slot);
            }
            if letters >> bit_of(last) & 1 == 1 {
                push(
                    row + u32::from(last),
                    word + choice.width - 1,
                    choice.cell,
                    !choice.ends_the_word,
                );
            }
        }
    }
}
