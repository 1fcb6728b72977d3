//! The frontier: a breadth-first search over the decoded table, with no branch on the data.
//!
//! A depth-first search spends most of its time on mispredicted branches. This one keeps a *level*:
//! paths of one length, and a list of the *steps* that they can take. A kernel takes the steps
//! together. For each it loads an arc, works out which neighbours the new path can enter, and
//! appends those steps to the next level by writing always and advancing a cursor.
//!
//! On the board `ca/ts` with the word `cat`, level 0 has a step to `c`, level 1 a step from `c` to
//! `a`, and level 2 one from `ca` to `t`, which makes a hit. `docs/design.md` has a fuller example.
//!
//! Three things let it take any board:
//!
//! - **Rounds.** A kernel takes at most [`ROUND`] steps at once, and all that follows from them is
//!   finished before the next are taken. So no buffer overflows.
//! - **Detours.** A kernel sets aside each step onto a tile that is not one plain letter. Such a
//!   step becomes ordinary ones here: one for each letter that a blank can be, or for each choice
//!   of an either tile.
//! - **The window.** A path's used set has 64 bits, which tell apart the nodes of any 8x8 square.
//!   The few paths that are long enough to leave one are checked by following their parents.
//!
//! `medium` is the same search without those three, for the boards that need none of them.
//! Searching several boards in one frontier measured no faster: the kernels are bound by their
//! instructions.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod graph;
mod level;
mod medium;
mod portable;

pub(super) use medium::{MOST_CELLS as MOST_MEDIUM_CELLS, Medium};

use super::budget::{Budget, Budgeted, Limits};
use super::cpu::Vectors;
use super::found::Hit;
use super::playfield::Playfield;
use crate::dictionary::table::{Arc, Table};
use graph::{Graph, WILD, WINDOW};
use level::{Detour, Level, Link, Path, Place, ROUND, SLACK, Step};

/// The search's memory. It serves one table and one set of rules.
pub(super) struct Frontier {
    vectors: Vectors,
    min_len: usize,
    graph: Graph,
    /// The level of the paths with each number of tiles.
    levels: Vec<Level>,
    hits: Box<[Hit; ROUND + SLACK]>,
    notes: Box<KernelNotes>,
}

impl Frontier {
    pub(super) fn new(vectors: Vectors, min_len: usize) -> Frontier {
        Frontier {
            vectors,
            min_len,
            graph: Graph::default(),
            levels: vec![Level::new()],
            hits: bytemuck::zeroed_box(),
            notes: bytemuck::zeroed_box(),
        }
    }

    /// Hands `take` the board's hits, repeats included, if it has no more than `allowance` paths.
    /// Gives `None`, and no hits, if the table has no code for a letter that a tile could spell.
    #[inline]
    pub(super) fn run(
        &mut self,
        playfield: &Playfield,
        table: &Table,
        allowance: u64,
        limits: &Limits,
        take: &mut impl FnMut(&[Hit]),
    ) -> Option<Budgeted<()>> {
        self.graph.load(playfield, table)?;
        if reads_rings(self.vectors, &self.graph) {
            self.graph.connect();
        }
        let outcome = self.start(table, take, &mut limits.exactly(allowance));
        if outcome.is_err() {
            for level in &mut self.levels {
                level.clear();
                level.detours.clear();
            }
        }
        Some(outcome)
    }

    /// Gives each node that can start a word an empty path, with a step onto it.
    fn start(
        &mut self,
        table: &Table,
        take: &mut impl FnMut(&[Hit]),
        budget: &mut Budget,
    ) -> Budgeted<()> {
        const PIECE: usize = ROUND / 4;
        let root = table.root();
        let link = Link::default().follow(&root);
        for row in self.graph.rows() {
            for first in row.clone().step_by(PIECE) {
                let level = &mut self.levels[0];
                let mut count = level.paths;
                let nodes = first..row.end.min(first + PIECE);
                for (&byte, node) in self.graph.bytes()[nodes.clone()].iter().zip(nodes) {
                    let place = Place::start(self.graph.node_before(node));
                    let path = Path { used: 0, link, place };
                    if byte & WILD != 0 {
                        level.detours.push(Detour::new(path, root.letters, 0));
                        continue;
                    }
                    let at = count % ROUND;
                    level.lists.set_path(at, path);
                    level.lists.steps[at] = Step::new(at, 0);
                    level.lists.letters[at] = byte;
                    count += (root.letters.wrapping_shr(byte.into()) & 1) as usize;
                }
                (level.paths, level.steps) = (count, count);
                if count + level.detours.len() + PIECE > ROUND {
                    self.finish(0, table, take, budget)?;
                }
            }
        }
        self.finish(0, table, take, budget)
    }

    /// Follows every path of the level with this many `tiles` to its end, and leaves it empty.
    fn finish(
        &mut self,
        tiles: usize,
        table: &Table,
        take: &mut impl FnMut(&[Hit]),
        budget: &mut Budget,
    ) -> Budgeted<()> {
        if self.levels.len() == tiles + 1 {
            self.levels.push(Level::new());
        }
        loop {
            take_detours(&mut self.levels[tiles], &self.graph, table, tiles == 0);
            if self.levels[tiles].steps == 0 {
                self.levels[tiles].clear();
                return Ok(());
            }
            if tiles >= WINDOW - 1 && self.graph.outruns_window() {
                self.look_past_window(tiles);
            }
            if tiles > 0 && self.graph.has_end_tile {
                self.stop_at_end_tiles(tiles);
            }
            // Rounds of equal size leave no small one, whose own levels would all be short.
            let steps = self.levels[tiles].steps;
            let size = if steps <= ROUND { ROUND } else { steps.div_ceil(steps.div_ceil(ROUND)) };
            budget.spend(steps)?;
            let mut first = 0;
            while first < steps {
                let end = steps.min(first + size);
                self.advance(tiles, first..end, table, take);
                self.finish(tiles + 1, table, take, budget)?;
                first = end;
            }
            self.levels[tiles].clear();
        }
    }

    /// Takes some `steps` from the level with this many `tiles`, and notes the words that they
    /// spell.
    #[inline]
    fn advance(
        &mut self,
        tiles: usize,
        steps: std::ops::Range<usize>,
        table: &Table,
        take: &mut impl FnMut(&[Hit]),
    ) {
        let (earlier, later) = self.levels.split_at_mut(tiles + 1);
        let finished = run_kernel(
            self.vectors,
            Round {
                arcs: table.arcs(),
                graph: &self.graph,
                from: &earlier[tiles],
                steps,
                to: &mut later[0],
                hits: &mut self.hits,
            },
            &mut self.notes,
        );
        let hits = &self.hits[..finished];
        if tiles + 1 >= self.min_len {
            return take(hits);
        }
        // Only tiles of several letters make so short a path long enough.
        for hit in hits.iter().filter(|hit| hit.letters() >= self.min_len) {
            take(std::slice::from_ref(hit));
        }
    }

    /// Drops the steps that go on from an end tile, which a kernel takes for any other.
    #[inline(never)]
    fn stop_at_end_tiles(&mut self, tiles: usize) {
        self.levels[tiles].retain(|place, _| !self.graph.is_end_tile(place.node()));
    }

    /// Stops paths that are too long for their used sets from entering a node twice.
    ///
    /// A set of eight nodes or more could bar a free node that shares a bit with one of them, so
    /// the sets are emptied before they grow that far. From then on they let a path come back to
    /// an early node, and such steps are dropped here.
    #[inline(never)]
    fn look_past_window(&mut self, tiles: usize) {
        let (earlier, later) = self.levels.split_at_mut(tiles);
        let (graph, level) = (&self.graph, &mut later[0]);
        if tiles >= WINDOW {
            level.retain(|mut place, direction| {
                let next = graph.next_node(place, direction);
                let mut fresh = true;
                // The first level's paths are empty, and have no node.
                for level in earlier[1..].iter().rev() {
                    place = level.lists.places[place.step().path()];
                    fresh &= place.node() != next;
                }
                fresh
            });
        }
        if tiles.is_multiple_of(WINDOW - 1) {
            level.lists.used[..level.paths].fill(0);
        }
    }
}

/// Turns as many of a level's detours into steps as there is room for.
#[inline]
fn take_detours(level: &mut Level, graph: &Graph, table: &Table, is_first_tile: bool) {
    while level.has_room()
        && let Some(detour) = level.detours.pop()
    {
        let Detour { mut path, mut allowed, direction, choice } = detour;
        let (wild, lead) = graph.wild(graph.next_node(path.place, direction), choice);
        if !wild.is_last_choice {
            level.detours.push(Detour { choice: choice + 1, ..detour });
        }
        if wild.must_be_first && !is_first_tile {
            continue;
        }
        for &letter in lead {
            if allowed >> letter & 1 == 0 {
                allowed = 0;
                break;
            }
            let arc = &table.arcs()[path.link.row() + usize::from(letter)];
            path.link = path.link.follow(arc);
            allowed = arc.letters;
        }
        if allowed & wild.last != 0 {
            path.place = path.place.longer_by(wild.extra_letters);
            level.push(path, direction, allowed & wild.last);
        }
    }
}

/// One call's work: to take some of a level's steps. Each makes a path of the next level.
///
/// A kernel trusts none of this for its memory's safety. Wrong values give a panic or wrong words.
struct Round<'a> {
    arcs: &'a [Arc],
    graph: &'a Graph,
    from: &'a Level,
    /// The steps to take, at most [`ROUND`] of them.
    steps: std::ops::Range<usize>,
    /// Its paths and steps are replaced, and its detours are added to.
    to: &'a mut Level,
    /// Where to list the new paths that spell a word.
    hits: &'a mut [Hit; ROUND + SLACK],
}

/// Each kernel's working memory.
#[derive(bytemuck::Zeroable)]
struct KernelNotes {
    portable: portable::PortableNotes,
    #[cfg(target_arch = "x86_64")]
    avx512: avx512::Avx512Notes,
}

/// Whether the kernel for `vectors` needs the rings of this graph worked out.
#[inline]
fn reads_rings(vectors: Vectors, graph: &Graph) -> bool {
    match (vectors, graph.in_registers()) {
        #[cfg(target_arch = "x86_64")]
        (Vectors::Avx512(..), Some(_)) => false,
        _ => true,
    }
}

/// Takes the steps with the kernel for `vectors`, and returns the number of hits.
#[inline]
fn run_kernel(vectors: Vectors, round: Round<'_>, notes: &mut KernelNotes) -> usize {
    match vectors {
        Vectors::Baseline => portable::advance(round, &mut notes.portable, wide::u8x16::shuffle),
        #[cfg(target_arch = "x86_64")]
        Vectors::Ssse3(proof) => {
            portable::x86::advance_with_ssse3(proof, round, &mut notes.portable)
        }
        #[cfg(target_arch = "x86_64")]
        Vectors::Avx2(proof) => portable::x86::advance_with_avx2(proof, round, &mut notes.portable),
        #[cfg(target_arch = "x86_64")]
        Vectors::Avx512(_, proof) => avx512::advance(proof, round, &mut notes.avx512),
    }
}
