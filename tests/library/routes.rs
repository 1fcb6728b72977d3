//! Which search takes a board, so that none goes untested, and that each gives way at its limits.

use gridlex::{
    Board, Cpu, Dictionary, DictionaryBuilder, Engine, Generator, Method, Rules, Selection, Solver,
    Tally,
};

use crate::dictionary;
use crate::engines::every_solver;

/// The search that scored `board`, once it has agreed with the walk on every instruction set.
fn method(dictionary: &Dictionary, rules: &Rules, board: &str) -> Method {
    let board: Board = board.parse().unwrap();
    let solver = |engine| Solver::new(dictionary, rules.clone()).engine(engine);
    let wanted = solver(Engine::Walk).solve(&board).unwrap();
    assert!(wanted.score().count() > 0, "{board}");
    let [.., method] = [Cpu::Avx512, Cpu::Avx2, Cpu::Portable].map(|cpu| {
        let mut solver = solver(Engine::Simd).cpu(cpu);
        assert_eq!(solver.solve(&board).unwrap(), wanted, "{board} on {cpu:?}");
        assert_eq!(solver.score(&board).unwrap(), wanted.score(), "{board} on {cpu:?}");
        solver.last_search().unwrap().0
    });
    method
}

/// `count` rows of `cols` letters of English.
fn rows(count: usize, cols: usize) -> String {
    let mut letters = "perslatgsineterscatdo".chars().cycle();
    (0..count).map(|_| letters.by_ref().take(cols).chain(['/']).collect::<String>()).collect()
}

#[test]
fn each_kind_of_board_has_its_search() {
    let (common, boggle) = (Dictionary::common(), Rules::boggle());
    for (rules, board, wanted) in [
        (&boggle, rows(4, 4), Method::Small),
        (&boggle, rows(4, 8), Method::Small),
        (&boggle, rows(32, 1), Method::Small),
        (&boggle, rows(1, 31), Method::Small),
        (&boggle, "qits/a?e./[th]r[a/o]n/[re-]d[-ing]s".into(), Method::Small),
        (&Rules::ruzzle(), "pers/l[a:tw]tg/sine/ters".into(), Method::Small),
        (&Rules::wordament(), "[re-]ars/l[a/e]tg/si[th]e/ter[-ed]".into(), Method::Small),
        (&boggle, rows(1, 32), Method::Medium),
        (&boggle, rows(3, 11), Method::Medium),
        (&boggle, rows(7, 9), Method::Medium),
        (&boggle.clone().reuse(true), rows(4, 4), Method::Medium),
        (&boggle, rows(8, 8), Method::Frontier),
        (&boggle, "?a?/t?e/s?n".into(), Method::Frontier),
        (&Rules::word_search(), "cat/dog".into(), Method::Lines),
    ] {
        assert_eq!(method(&common, rules, &board), wanted, "{board}");
    }
}

#[test]
fn each_solver_of_the_tests_runs_what_it_names() {
    #[cfg(target_arch = "x86_64")]
    let avx2 = if is_x86_feature_detected!("avx2") { Cpu::Avx2 } else { Cpu::Portable };
    #[cfg(not(target_arch = "x86_64"))]
    let avx2 = Cpu::Portable;
    for (board, method) in
        [(rows(4, 4), Method::Small), (rows(6, 6), Method::Medium), (rows(9, 9), Method::Frontier)]
    {
        let [auto, walk, portable, capped, wide, widest, sweep, _] =
            every_solver(&Dictionary::common(), &Rules::boggle()).map(|mut solver| {
                solver.score(&board.parse().unwrap()).unwrap();
                solver.last_search().unwrap()
            });
        assert_eq!([auto, walk], [(Method::Walk, Cpu::Portable); 2]);
        assert_eq!([portable, capped], [(method, Cpu::Portable); 2]);
        assert_eq!((wide, sweep), ((method, avx2), (Method::Sweep, Cpu::Portable)));
        assert!(widest == wide || widest.1 == Cpu::Avx512, "{widest:?}");
    }
}

#[test]
fn a_small_board_gets_its_paths_from_the_search() {
    let mut solver = Solver::new(&Dictionary::common(), Rules::boggle());
    solver.expect_many();
    solver.select(&rows(5, 5).parse().unwrap(), Selection::new().top(3)).unwrap();
    assert_eq!(solver.last_search().unwrap().0, Method::Small);
}

#[test]
fn a_level_that_overfills_its_list_goes_to_the_next_search() {
    // On 4x4, there are 22,672 paths of six tiles, and 68,272 of seven.
    let board = "a".repeat(16);
    // A longer list is allowed more steps before the sweep takes over.
    let padded = |word: &str| Dictionary::from_words(fillers(2000).chain([word.into()])).unwrap();
    assert_eq!(method(&padded("aaaaaa"), &Rules::boggle(), &board), Method::Small);
    assert_eq!(method(&padded("aaaaaaa"), &Rules::boggle(), &board), Method::Frontier);
}

#[test]
fn a_word_too_long_for_its_field_goes_to_the_next_search() {
    for (letters, wanted) in [(63, Method::Small), (64, Method::Frontier)] {
        let word = "a".repeat(letters - 1) + "b";
        let board = format!("[{}]b/", &word[..letters - 1]);
        assert_eq!(method(&dictionary(&word), &Rules::boggle(), &board), wanted);
    }
}

/// The first `count` words of five letters from `b` to `q`, in order.
fn fillers(count: usize) -> impl Iterator<Item = String> {
    let letter =
        |number: usize, place: usize| char::from(b'b' + (number >> (4 * place)) as u8 % 16);
    (0..count).map(move |number| (0..5).rev().map(|place| letter(number, place)).collect())
}

#[test]
fn an_output_too_large_for_its_field_goes_to_the_next_search() {
    // The arc for the `z` of `azz` adds the number of words before it that start with `a`.
    for (before, wanted) in [((1 << 19) - 1, Method::Small), (1 << 19, Method::Medium)] {
        let words =
            fillers(before).map(|word| format!("a{word}")).chain(["azz".into(), "zaz".into()]);
        let dictionary = Dictionary::from_words(words).unwrap();
        assert_eq!(method(&dictionary, &Rules::boggle(), "azz/bcd/bcd"), wanted);
    }
}

#[test]
fn a_row_too_large_for_its_field_goes_to_the_next_search() {
    // Random words of 200 letters share few states, so each takes nearly 200 slots of 2^20.
    for (count, wanted) in [(5_200, Method::Small), (5_500, Method::Medium)] {
        let mut seed = 1u64;
        let mut letter = || {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            char::from(b'a' + (seed >> 60) as u8)
        };
        let mut builder = DictionaryBuilder::new();
        let words: Vec<String> = (0..count).map(|_| (0..200).map(|_| letter()).collect()).collect();
        words.iter().for_each(|word| builder.add_word(word).unwrap());
        builder.add_word(&words[0][..30]).unwrap();
        assert_eq!(
            method(&builder.build().unwrap(), &Rules::boggle(), &format!("{}/", &words[0][..30])),
            wanted
        );
    }
}

#[test]
fn letters_that_share_a_bit_stay_apart() {
    for size in [24, 25, 33, 61] {
        let alphabet: Vec<char> = ('가'..).take(size).collect();
        let pairs = (0..size).flat_map(|a| (0..size).map(move |b| (a, b)));
        let word = |(a, b): (usize, usize)| {
            String::from_iter([a, b, (a + b) % size].map(|at| alphabet[at]))
        };
        let dictionary =
            Dictionary::from_words(pairs.filter(|(a, b)| (a + 2 * b) % 3 > 0).map(word)).unwrap();
        let rarest: String = alphabet.iter().rev().take(24).collect();
        let tiles = |tile| rarest.chars().take(12).chain([tile]).chain(rarest.chars().skip(12));
        for board in [alphabet[0], '?'].map(|tile| tiles(tile).collect::<String>()) {
            assert_eq!(method(&dictionary, &Rules::boggle(), &board), Method::Small, "{size}");
        }
    }
}

#[test]
fn a_tally_counts_the_boards_that_list_each_word() {
    let common = Dictionary::common();
    for rules in [Rules::boggle(), Rules::ruzzle(), Rules::word_search()] {
        let mut generator =
            Generator::new(&Solver::new(&common, rules.clone()), 3).size("5x5".parse().unwrap());
        let boards: Vec<Board> = (0..100).map(|number| generator.board(number).unwrap()).collect();
        let (mut solver, mut wanted) =
            (Solver::new(&common, rules), std::collections::BTreeMap::new());
        let mut halves = [Tally::new(&common), Tally::new(&common)];
        for (at, board) in boards.iter().enumerate() {
            solver.tally(board, &mut halves[at % 2]).unwrap();
            for word in solver.solve(board).unwrap() {
                *wanted.entry(word.text().to_owned()).or_insert(0) += 1;
            }
        }
        let [mut tally, other] = halves;
        tally.merge(&other).unwrap();
        let mut wanted: Vec<(String, u64)> = wanted.into_iter().collect();
        wanted.sort_by_key(|&(_, boards)| std::cmp::Reverse(boards));
        assert_eq!(tally.words(), wanted);
        assert!(solver.tally(&boards[0], &mut Tally::new(&dictionary("cat"))).is_err());
    }
}
