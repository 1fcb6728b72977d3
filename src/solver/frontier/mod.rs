//! The frontier: a breadth-first search over the decoded table, with no branch on the data.
//!
//! A depth-first search spends most of its time on mispredicted branches. This one takes all the
//! paths of one length together. For each step it loads an arc, works out which neighbours the new
//! path can enter, and appends those steps to the next level by writing always and advancing a
//! cursor. The kernels do exactly that, each with its own instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod graph;
mod kernel;
mod portable;

use super::found::Hit;
use crate::board::{Board, Size};
use crate::dictionary::Dictionary;
use crate::rules::Rules;
use graph::Graph;
use kernel::{Hits, Kernel};

/// Gives `None` on a processor that lacks the kernel's instructions.
type MakeKernel = fn() -> Option<Box<dyn Kernel>>;

/// The SIMD kernels, fastest first.
const SIMD: &[MakeKernel] = &[
    #[cfg(target_arch = "x86_64")]
    || Some(Box::new(avx512::Avx512::new()?)),
    #[cfg(target_arch = "x86_64")]
    || Some(Box::new(avx2::Avx2::new()?)),
];

pub(super) struct Frontier {
    /// Held here because the rows left in the kernel are valid for this table alone.
    dictionary: Dictionary,
    rules: Rules,
    kernel: Box<dyn Kernel>,
    graph: Box<Graph>,
    hits: Hits,
}

impl Frontier {
    fn new(dictionary: &Dictionary, rules: &Rules, kernel: Box<dyn Kernel>) -> Frontier {
        let (dictionary, graph) = (dictionary.clone(), Box::new(Graph::new(rules)));
        Frontier { dictionary, rules: rules.clone(), kernel, graph, hits: Hits::new() }
    }

    pub(super) fn portable(dictionary: &Dictionary, rules: &Rules) -> Frontier {
        Frontier::new(dictionary, rules, Box::new(portable::Portable::default()))
    }

    /// A frontier for each kernel that this processor can run, fastest first.
    pub(super) fn all(dictionary: &Dictionary, rules: &Rules) -> impl Iterator<Item = Frontier> {
        let simd = SIMD.iter().filter_map(|make| make());
        let portable = std::iter::once_with(|| Frontier::portable(dictionary, rules));
        simd.map(|kernel| Frontier::new(dictionary, rules, kernel)).chain(portable)
    }

    /// Whether a board of this size can fit at all.
    pub(super) fn holds(size: Size) -> bool {
        Graph::holds(size)
    }

    /// The words that the board's paths spell, repeats included, and the steps that it took.
    /// `None` if the board does not fit the graph, or its paths overfill a buffer.
    #[inline]
    pub(super) fn search(&mut self, board: &Board) -> Option<(&[Hit], usize)> {
        let table = self.dictionary.table();
        self.graph.load(board, &self.rules, table, self.dictionary.accents())?;
        self.kernel.search(table, &self.graph, self.rules.min_len, &mut self.hits)
    }
}

/// The public API reaches only the best kernel that the processor has. These tests reach them all,
/// and hold them to the walk, which the property tests hold to the naive solver.
#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{Dice, Engine, Generator, Neighbors, Solver};

    fn check(dictionary: &Dictionary, rules: &Rules, boards: &[Board]) {
        let mut walk = Solver::new(dictionary, rules.clone()).engine(Engine::Walk);
        let mut frontiers: Vec<Frontier> = Frontier::all(dictionary, rules).collect();
        for board in boards {
            let solution = walk.solve(board).unwrap();
            let wanted: BTreeSet<_> =
                solution.words().iter().map(|word| (word.id(), word.letters())).collect();
            for (kernel, frontier) in frontiers.iter_mut().enumerate() {
                let (hits, _) = frontier.search(board).expect("the board stays on the frontier");
                let found: BTreeSet<_> =
                    hits.iter().map(|hit| (hit.id, hit.letters as usize)).collect();
                assert_eq!(found, wanted, "kernel {kernel} on {board}");
            }
        }
    }

    fn rolled(mut generator: Generator, count: u64) -> Vec<Board> {
        (0..count).map(|number| generator.board(number).unwrap()).collect()
    }

    #[test]
    fn every_kernel_takes_real_boards_under_any_rules() {
        let (dictionary, boggle) = (Dictionary::common(), Rules::boggle());
        let generator = Generator::new(&Solver::new(&dictionary, boggle.clone()), 1);
        let mut boards: Vec<Board> = ["perslatgsineters", "qq/qq", "a", "../..", "[ing]s/t[ion]"]
            .map(|text| text.parse().unwrap())
            .into();
        for dice in [Dice::New, Dice::Big, Dice::SuperBig] {
            boards.extend(rolled(generator.clone().dice(dice), 25));
        }
        for size in ["1x40", "3x5", "7x8"] {
            boards.extend(rolled(generator.clone().size(size.parse().unwrap()), 5));
        }
        for rules in [
            Rules::plain(),
            boggle.clone().neighbors(Neighbors::Four),
            boggle.clone().reuse(true),
            boggle,
        ] {
            check(&dictionary, &rules, &boards);
        }
    }

    #[test]
    fn every_kernel_takes_an_alphabet_of_62_letters() {
        let alphabet: Vec<char> = ('а'..='я').chain('ա'..).take(62).collect();
        let letter = |n: usize| alphabet[n % 62];
        let words = (0..20_000)
            .map(|n| String::from_iter([letter(n), letter(n / 62), letter(n * 7 + n / 991)]));
        let dictionary = Dictionary::from_words(words).unwrap();
        let generator = Generator::new(&Solver::new(&dictionary, Rules::boggle()), 1);
        check(&dictionary, &Rules::boggle(), &rolled(generator.size("7x9".parse().unwrap()), 10));
    }

    #[test]
    fn every_kernel_gives_up_when_it_fills_and_then_goes_on() {
        let dictionary = Dictionary::from_words((1..20).map(|len| "a".repeat(len))).unwrap();
        for mut frontier in Frontier::all(&dictionary, &Rules::plain()) {
            for side in [4, 5, 7] {
                assert!(frontier.search(&"a".repeat(side * side).parse().unwrap()).is_none());
                // Every ordering of one to four of the four tiles.
                assert_eq!(
                    frontier.search(&"aaaa".parse().unwrap()).unwrap().0.len(),
                    4 + 12 + 24 + 24
                );
            }
        }
    }
}
