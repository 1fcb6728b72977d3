//! The paths of one length, and the steps that they can take next.

use bytemuck::{Pod, Zeroable};

use crate::dictionary::table::{Arc, Letter};
use crate::solver::found::Hit;
use crate::solver::simd::{MEMBER_COUNTS, MEMBERS};

/// The most steps that a kernel takes in one round. So many fit in the first-level cache.
pub(super) const ROUND: usize = 1 << 10;
/// The most paths in a level: one for each step of a round, and as many again for detours.
pub(super) const MAX_PATHS: usize = 2 * ROUND;
/// The most steps in a level: every path of a round can go on in every direction.
pub(super) const MAX_STEPS: usize = DIRECTIONS * ROUND;
/// Kernels read and write whole vectors, which reach up to this many items past a list's end.
pub(super) const SLACK: usize = 64;
pub(super) const DIRECTIONS: usize = 8;
/// Multiplying by this copies a byte into every byte of a word.
const EVERY_BYTE: u64 = u64::MAX / 0xff;

/// A path of some level, and the direction of its next tile.
///
/// ```text
///   15             3  2         0
/// [ the path's number ] [ direction ]
/// ```
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Step(pub(super) u16);

impl Step {
    pub(super) const DIRECTION_BITS: u32 = DIRECTIONS.ilog2();

    #[inline]
    pub(super) fn new(path: usize, direction: usize) -> Step {
        Step((path << Step::DIRECTION_BITS | direction) as u16)
    }

    #[inline]
    pub(super) fn path(self) -> usize {
        usize::from(self.0 >> Step::DIRECTION_BITS) % MAX_PATHS
    }

    #[inline]
    pub(super) fn direction(self) -> usize {
        usize::from(self.0) % DIRECTIONS
    }
}

/// Where a path stands in the dictionary.
///
/// ```text
///   63                  32   31               0
/// [ the word ID, so far ] [ its state's row ]
/// ```
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Link(u64);

impl Link {
    const ID: u64 = u64::MAX << 32;

    #[inline]
    pub(super) fn row(self) -> usize {
        self.0 as u32 as usize
    }

    /// The same link, with its row moved on to the arc for `letter`.
    #[inline]
    pub(super) fn aimed_at(self, letter: Letter) -> Link {
        Link(self.0.wrapping_add(letter.into()))
    }

    /// The link after taking `arc`.
    #[inline]
    pub(super) fn follow(self, arc: &Arc) -> Link {
        let change = u64::from(arc.output) << 32 | u64::from(arc.row);
        Link((self.0 & Link::ID).wrapping_add(change))
    }
}

/// Where a path stands on its board. The fields are laid out so that one addition moves it on.
///
/// ```text
///   63       32   31                  16   15      0
/// [ last node ] [ the step that made it ] [ letters ]
/// ```
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Place(u64);

impl Place {
    pub(super) const STEP_SHIFT: u32 = 16;
    pub(super) const NODE_SHIFT: u32 = 32;
    pub(super) const STEP: u64 = (u16::MAX as u64) << Place::STEP_SHIFT;

    /// An empty path that waits at `node`.
    #[inline]
    pub(super) fn start(node: usize) -> Place {
        Place((node as u64) << Place::NODE_SHIFT)
    }

    /// What [`moved`](Place::moved) adds to go `offset` nodes on, and to count one more letter.
    pub(super) fn movement(offset: isize) -> u64 {
        (offset as u64) << Place::NODE_SHIFT | 1
    }

    #[inline]
    pub(super) fn moved(self, step: Step, movement: u64) -> Place {
        let made_by = u64::from(step.0) << Place::STEP_SHIFT;
        Place((self.0 & !Place::STEP | made_by).wrapping_add(movement))
    }

    #[inline]
    pub(super) fn longer_by(self, letters: usize) -> Place {
        Place(self.0 + letters as u64)
    }

    #[inline]
    pub(super) fn node(self) -> usize {
        (self.0 >> Place::NODE_SHIFT) as usize
    }

    /// The step of the level before that made this path.
    #[inline]
    pub(super) fn step(self) -> Step {
        Step((self.0 >> Place::STEP_SHIFT) as u16)
    }
}

/// The word that a path spells, from the high half of its link and the low half of its place.
#[inline]
pub(super) fn hit(link: Link, place: Place) -> Hit {
    Hit { letters: place.0 as u16, step: place.step().0, rank: (link.0 >> 32) as u32 }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Path {
    /// A bit for each node that it may not enter again: that node's number less its last node's,
    /// modulo 64. So its neighbours always have the same bits.
    pub(super) used: u64,
    pub(super) link: Link,
    pub(super) place: Place,
}

/// A step onto a tile that is not one known letter. Kernels set these aside.
#[derive(Clone, Copy, Debug)]
pub(super) struct Detour {
    pub(super) path: Path,
    /// The letters that the path's state has arcs for.
    pub(super) allowed: u64,
    pub(super) direction: usize,
    /// Which of an either tile's choices is next.
    pub(super) choice: u32,
}

impl Detour {
    #[inline]
    pub(super) fn new(path: Path, allowed: u64, direction: usize) -> Detour {
        Detour { path, allowed, direction, choice: 0 }
    }
}

/// Each field of the paths and of the steps is a list of its own, as vectors want them.
///
/// Steps are in the order of their paths. Where the AVX-512 kernel runs, every path has a step.
#[repr(C, align(64))]
#[derive(Clone, Copy, Zeroable)]
pub(super) struct LevelLists {
    pub(super) used: [u64; MAX_PATHS + SLACK],
    pub(super) links: [Link; MAX_PATHS + SLACK],
    pub(super) places: [Place; MAX_PATHS + SLACK],
    pub(super) steps: [Step; MAX_STEPS + SLACK],
    /// The letter that each step reads. The path's state has an arc for it.
    pub(super) letters: [Letter; MAX_STEPS + SLACK],
}

pub(super) struct Level {
    pub(super) lists: Box<LevelLists>,
    pub(super) paths: usize,
    pub(super) steps: usize,
    pub(super) detours: Vec<Detour>,
}

impl LevelLists {
    #[inline]
    pub(super) fn path(&self, number: usize) -> Path {
        Path { used: self.used[number], link: self.links[number], place: self.places[number] }
    }

    #[inline]
    pub(super) fn set_path(&mut self, number: usize, path: Path) {
        self.used[number] = path.used;
        self.links[number] = path.link;
        self.places[number] = path.place;
    }
}

impl Level {
    pub(super) fn new() -> Level {
        Level { lists: bytemuck::zeroed_box(), paths: 0, steps: 0, detours: Vec::new() }
    }

    /// Drops the paths and their steps, and keeps the detours.
    #[inline]
    pub(super) fn clear(&mut self) {
        self.paths = 0;
        self.steps = 0;
    }

    /// Whether one more path fits, with a step for every letter.
    #[inline]
    pub(super) fn has_room(&self) -> bool {
        self.paths < MAX_PATHS && self.steps + u64::BITS as usize <= MAX_STEPS
    }

    /// Adds `path`, with a step in `direction` for each of `letters`, of which there is at least
    /// one.
    #[inline]
    pub(super) fn push(&mut self, path: Path, direction: usize, letters: u64) {
        self.lists.set_path(self.paths, path);
        let step = Step::new(self.paths, direction);
        self.add_steps(step, letters as u32, 0);
        // Few alphabets reach the upper half.
        let upper = (letters >> u32::BITS) as u32;
        if upper != 0 {
            self.add_steps(step, upper, u32::BITS.into());
        }
        self.paths += 1;
    }

    /// Adds `step` once for each of `letters`, whose bit 0 is the letter `first`.
    ///
    /// A loop over the letters would end at a point that no processor can predict. So each byte of
    /// the set writes eight letters, and the cursor moves past those that are real.
    #[inline(always)]
    fn add_steps(&mut self, step: Step, letters: u32, first: u64) {
        const MOST: usize = u32::BITS as usize;
        self.lists.steps[self.steps..][..MOST].fill(step);
        let room = &mut self.lists.letters[self.steps..][..MOST + 8];
        let mut count = 0;
        for (at, byte) in (0..).zip(letters.to_le_bytes()) {
            let members = u64::from_le_bytes(MEMBERS[usize::from(byte)]);
            let members = members + (first + 8 * at) * EVERY_BYTE;
            room[count % MOST..][..8].copy_from_slice(&members.to_le_bytes());
            count += usize::from(MEMBER_COUNTS[usize::from(byte)]);
        }
        self.steps += count;
    }

    /// Keeps the steps that pass `test`, and the paths that they leave from.
    pub(super) fn retain(&mut self, test: impl Fn(Place, usize) -> bool) {
        let (lists, listed) = (&mut *self.lists, self.steps);
        let mut last_kept = None;
        self.paths = 0;
        self.steps = 0;
        for at in 0..listed {
            let step = lists.steps[at];
            let path = lists.path(step.path());
            if test(path.place, step.direction()) {
                self.paths += usize::from(last_kept.replace(step.path()) != Some(step.path()));
                lists.set_path(self.paths - 1, path);
                lists.steps[self.steps] = Step::new(self.paths - 1, step.direction());
                lists.letters[self.steps] = lists.letters[at];
                self.steps += 1;
            }
        }
    }
}
