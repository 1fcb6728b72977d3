//! The automaton decoded into one flat table, for the frontier search.
//!
//! The table steps by character rather than by byte, merges the equal states that the `fst`
//! builder missed, and holds in each arc all that the next step needs. A state's arc for a letter is
//! at `row + code`. Rows overlap wherever their arcs do not collide, and a state's `letters` say
//! which places are its own.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::format::Automaton;
use super::prefix::Prefix;
use super::states::States;

/// A character's place in the table's alphabet, most frequent first.
pub(crate) type Letter = u8;

/// The size of the table's alphabet. A dictionary's rarer characters get no code.
const LETTERS: usize = 62;
/// A letter that no state has an arc for.
pub(crate) const NO_LETTER: Letter = 62;
/// The bit of [`Arc::letters`] that marks the end of a word.
pub(crate) const FINAL_BIT: u32 = 63;
/// `row + letter` is inside the table for every row and every letter below this.
pub(crate) const ROW_SPAN: usize = 64;

/// One arc, with the state that it leads to.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(16))]
pub(crate) struct Arc {
    /// A bit for each letter that the state has an arc for, and [`FINAL_BIT`].
    pub(crate) letters: u64,
    /// Where the state's own arcs are.
    pub(crate) row: u32,
    /// What the arc adds to the word ID.
    pub(crate) output: u32,
}

/// Every `row` in the table, the root's included, is at least [`ROW_SPAN`] from the table's end.
/// The kernels' unchecked loads rest on that.
pub(crate) struct Table {
    arcs: Vec<Arc>,
    root: Arc,
    ascii: [Option<Letter>; 128],
    others: FxHashMap<char, Option<Letter>>,
}

impl Table {
    pub(super) fn decode(fst: &Automaton) -> Table {
        let graph = Graph::minimal(fst);
        let (codes, shares) = graph.alphabet();
        let code = |edge: &Edge| codes[&edge.c];
        let codes_of_edges: Vec<Option<Letter>> = graph.edges.iter().map(code).collect();
        let coded = |state: usize| {
            let span = graph.span(state);
            let edges = graph.edges[span.clone()].iter().zip(&codes_of_edges[span]);
            edges.filter_map(|(edge, &letter)| Some((usize::from(letter?), edge)))
        };

        // How often a random board reaches each state. Hot states go first, to share cache lines.
        let mut heat = vec![0f32; graph.len()];
        heat[graph.root] = 1.0;
        for state in (0..graph.len()).rev() {
            for (letter, edge) in coded(state) {
                heat[edge.target as usize] += heat[state] * (shares[letter] * 4.0).min(1.0);
            }
        }
        let mut order: Vec<u64> = heat
            .iter()
            .zip(0..)
            .map(|(heat, state)| u64::from(!heat.to_bits()) << 32 | state)
            .collect();
        order.sort_unstable();

        let mut packer = Packer::default();
        let mut entries = vec![Arc::default(); graph.len()];
        for state in order.into_iter().map(|key| key as u32 as usize) {
            let letters = coded(state).fold(0, |mask, (letter, _)| mask | 1 << letter);
            let end = u64::from(graph.finals[state]) << FINAL_BIT;
            entries[state] = Arc { letters: letters | end, row: packer.place(letters), output: 0 };
        }
        let mut arcs = vec![Arc::default(); packer.last_row + ROW_SPAN];
        for (state, entry) in entries.iter().enumerate() {
            for (letter, edge) in coded(state) {
                arcs[entry.row as usize + letter] =
                    Arc { output: edge.output, ..entries[edge.target as usize] };
            }
        }
        let ascii = std::array::from_fn(|c| lookup(&codes, char::from(c as u8)));
        Table { arcs, root: entries[graph.root], ascii, others: codes }
    }

    pub(crate) fn arcs(&self) -> &[Arc] {
        &self.arcs
    }

    pub(crate) fn root(&self) -> Arc {
        self.root
    }

    /// The code of `c`: [`NO_LETTER`] if no word has it, and `None` if the alphabet had no room.
    #[inline]
    pub(crate) fn letter(&self, c: char) -> Option<Letter> {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| lookup(&self.others, c))
    }
}

fn lookup(codes: &FxHashMap<char, Option<Letter>>, c: char) -> Option<Letter> {
    codes.get(&c).copied().unwrap_or(Some(NO_LETTER))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Edge {
    c: char,
    target: u32,
    output: u32,
}

/// The automaton over characters. Every edge leads to a lower state.
struct Graph {
    edges: Vec<Edge>,
    /// Where each state's edges begin, and where the last state's end.
    bounds: Vec<u32>,
    finals: Vec<bool>,
    root: usize,
}

impl Graph {
    fn minimal(fst: &Automaton) -> Graph {
        let mut graph = Graph { edges: Vec::new(), bounds: vec![0], finals: Vec::new(), root: 0 };
        let Ok(states) = States::scan(fst.as_bytes()) else {
            // Only the automaton of no words has a state without arcs.
            return Graph { bounds: vec![0, 0], finals: vec![false], ..graph };
        };
        let mut merged: Vec<u32> = Vec::with_capacity(states.len());
        let mut known = FxHashMap::with_capacity_and_hasher(states.len(), FxBuildHasher);
        for address in states.addresses() {
            let node = fst.node(address);
            if node.transitions().next().is_some_and(|arc| arc.inp.leading_ones() == 1) {
                merged.push(0); // Inside a character: no edge ends here.
                continue;
            }
            let start = graph.edges.len();
            Prefix::new(fst, node).for_each_char(&mut |c, branch| {
                let target = states.number(branch.address as usize).map_or(0, |n| merged[n]);
                graph.edges.push(Edge { c, target, output: branch.first.0 });
            });
            let hash = FxBuildHasher.hash_one((node.is_final(), &graph.edges[start..])) as u32;
            let twin = *known.entry(hash).or_insert(graph.len() as u32) as usize;
            if graph.finals.get(twin) == Some(&node.is_final())
                && graph.edges[graph.span(twin)] == graph.edges[start..]
            {
                graph.edges.truncate(start);
                graph.root = twin;
            } else {
                graph.root = graph.len();
                graph.bounds.push(graph.edges.len() as u32);
                graph.finals.push(node.is_final());
            }
            merged.push(graph.root as u32);
        }
        graph
    }

    fn len(&self) -> usize {
        self.finals.len()
    }

    fn span(&self, state: usize) -> std::ops::Range<usize> {
        self.bounds[state] as usize..self.bounds[state + 1] as usize
    }

    /// Each character's code, and each code's share of all edges.
    fn alphabet(&self) -> (FxHashMap<char, Option<Letter>>, Vec<f32>) {
        let mut counts = FxHashMap::<char, u32>::default();
        self.edges.iter().for_each(|edge| *counts.entry(edge.c).or_default() += 1);
        let mut ranked: Vec<(char, u32)> = counts.into_iter().collect();
        ranked.sort_unstable_by_key(|&(c, count)| (!count, c));
        let code =
            |(rank, &(c, _)): (usize, &(char, u32))| (c, (rank < LETTERS).then_some(rank as u8));
        let share = |&(_, count): &(char, u32)| count as f32 / self.edges.len() as f32;
        (ranked.iter().enumerate().map(code).collect(), ranked.iter().map(share).collect())
    }
}

/// Gives each state the first row near the end of the table whose places are free.
#[derive(Default)]
struct Packer {
    taken: Vec<u64>,
    last_row: usize,
}

impl Packer {
    /// How far back to look for gaps, in blocks of 64 places.
    const LOOK_BACK: usize = 3;

    fn place(&mut self, letters: u64) -> u32 {
        if letters == 0 {
            return 0;
        }
        let mut block = (self.last_row / 64).saturating_sub(Packer::LOOK_BACK);
        self.taken.resize(self.last_row / 64 + 4, 0);
        loop {
            let window = u128::from(self.taken[block + 1]) << 64 | u128::from(self.taken[block]);
            let (mut blocked, mut rest) = (0, letters);
            while rest != 0 {
                blocked |= (window >> rest.trailing_zeros()) as u64;
                rest &= rest - 1;
            }
            let offset = blocked.trailing_ones();
            if offset < 64 {
                let places = u128::from(letters) << offset;
                self.taken[block] |= places as u64;
                self.taken[block + 1] |= (places >> 64) as u64;
                let row = block * 64 + offset as usize;
                self.last_row = self.last_row.max(row);
                return row as u32;
            }
            block += 1;
        }
    }
}
