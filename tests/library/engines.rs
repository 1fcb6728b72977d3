//! Every engine against the naive solver, and against the boards that have broken other solvers.

use gridlex::{
    Board, Cell, Cpu, Dice, Dictionary, Engine, ErrorKind, Generator, Neighbors, Rules, Selection,
    Solver, Tracer,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::naive::{Game, Lines, Place, letters};
use crate::{all_words, dictionary, seeded};

/// A solver for every engine on every instruction set that makes a difference to it.
pub fn every_solver(dictionary: &Dictionary, rules: &Rules) -> [Solver; 8] {
    [
        (Engine::Auto, Cpu::Avx512),
        (Engine::Walk, Cpu::Portable),
        (Engine::Portable, Cpu::Avx512),
        (Engine::Simd, Cpu::Portable),
        (Engine::Simd, Cpu::Avx2),
        (Engine::Simd, Cpu::Avx512),
        (Engine::Sweep, Cpu::Portable),
        (Engine::Sweep, Cpu::Avx512),
    ]
    .map(|(engine, cpu)| Solver::new(dictionary, rules.clone()).engine(engine).cpu(cpu))
}

/// Few letters, so that words are often found. `x́` has no composed form.
const LETTERS: &[&str] = &["a", "b", "c", "a", "b", "q", "u", "é", "ж"];
const MARKED: &[&str] = &["a", "x", "x\u{301}", "x\u{301}\u{304}", "나"];
const SIMPLE_TILES: &[&str] =
    &["a", "b", "c", "a", "b", "c", "a", "q", "u", "é", "ж", "z", "", "qu", "ab"];
const ODD_TILES: &[&str] = &["a", "b", "c", "a", "b", "aa", "aba", "qu", "éж", "", "?"];
const MARKED_TILES: &[&str] =
    &["a", "x", "x\u{301}", "x\u{301}\u{304}", "ax\u{301}", "나", "?", ""];

pub fn words(letters: &'static [&str], longest: usize) -> impl Strategy<Value = Vec<String>> {
    vec(vec(select(letters), 1..=longest).prop_map(|letters| letters.concat()), 1..120)
}

pub fn games(
    tiles: &'static [&str],
    sides: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Game> {
    let rows = move |(rows, cols)| vec(vec(select(tiles).prop_map(String::from), cols), rows);
    ((sides.clone(), sides).prop_flat_map(rows), any::<bool>(), prop::bool::weighted(0.25))
        .prop_map(|(rows, diagonals, reuse)| Game { rows, diagonals, reuse, lines: Lines::Bent })
}

pub fn rules_of(game: &Game) -> Rules {
    Rules::plain().reuse(game.reuse).neighbors(if game.diagonals {
        Neighbors::Eight
    } else {
        Neighbors::Four
    })
}

pub fn places(path: &[Cell]) -> Vec<Place> {
    path.iter().map(|cell| (cell.row(), cell.col())).collect()
}

/// One solver takes all the boards in turn, so that nothing may linger from one to the next.
pub fn check(words: &[String], games: &[Game], min_len: usize, points: &[u32]) {
    let dictionary = Dictionary::from_words(words).unwrap();
    let rules = rules_of(&games[0]).min_len(min_len).points(points).unwrap();
    let mut solvers = every_solver(&dictionary, &rules);
    for game in games {
        let game = Game { rows: game.rows.clone(), ..games[0] };
        let (board, wanted) = (game.text().parse().unwrap(), game.solve(words, min_len, None));
        let total: u64 =
            wanted.iter().map(|word| u64::from(points[letters(word).min(points.len()) - 1])).sum();
        let solution = solvers[0].solve(&board).unwrap();
        assert_eq!(solution.words().iter().map(|word| word.text()).collect::<Vec<_>>(), wanted);
        for word in solution.words() {
            assert!(game.spells(&places(word.path()), word.text()), "{word:?}");
            let blanks = game.rows.iter().flatten().filter(|tile| *tile == "?").count();
            if blanks <= 3 && game.places().count() <= 1024 {
                assert_eq!(places(word.path()), game.first_path(word.text()), "{word:?}");
            }
        }
        for solver in &mut solvers {
            let score = solver.score(&board).unwrap();
            assert_eq!((score.points(), score.count()), (total, wanted.len()), "{solver:?}");
            assert_eq!(solver.solve(&board).unwrap(), solution, "{solver:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Narrow boards of few letters have paths that are long enough to outrun the frontier's window.
    #[test]
    fn long_paths_on_long_boards(
        words in words(&["a", "b"], 20),
        rows in vec(vec(select(&["a", "b", "a", "b", "a", "b", "ab", "?", ""][..]).prop_map(String::from), 2), 9..20),
    ) {
        check(&words, &[Game { rows, diagonals: true, reuse: false, lines: Lines::Bent }], 1, &[1, 2, 3]);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn small_boards(
        words in words(LETTERS, 7),
        games in vec(games(SIMPLE_TILES, 1..=8), 1..4),
        min_len in 0..5usize,
        points in vec(any::<u32>(), 1..6),
    ) {
        check(&words, &games, min_len, &points);
    }

    #[test]
    fn long_tiles_and_blanks(words in words(LETTERS, 7), games in vec(games(ODD_TILES, 1..=5), 1..4)) {
        check(&words, &games, 2, &[0, 1, 2, 3]);
    }

    #[test]
    fn combining_marks(words in words(MARKED, 5), games in vec(games(MARKED_TILES, 1..=4), 1..3)) {
        check(&words, &games, 2, &[0, 1, 2, 3]);
    }

    #[test]
    fn words_through_a_cell(words in words(LETTERS, 6), game in games(ODD_TILES, 1..=5), at in any::<prop::sample::Index>()) {
        let place = *at.get(&game.places().collect::<Vec<_>>());
        let mut solver = Solver::new(&Dictionary::from_words(&words).unwrap(), rules_of(&game));
        let selection = Selection::new().through(Cell::new(place.0, place.1)).top(5);
        let solution = solver.select(&game.text().parse().unwrap(), selection).unwrap();
        let wanted = game.solve(&words, 1, Some(place));
        assert_eq!((solution.score().count(), solution.words().len()), (wanted.len(), wanted.len().min(5)));
        for (word, wanted) in solution.words().iter().zip(&wanted) {
            let path = places(word.path());
            assert!(word.text() == wanted && path.contains(&place) && game.spells(&path, wanted));
        }
    }

    /// Two letters and long words make the tracer run long enough to use all of its pruning.
    #[test]
    fn the_tracer(words in words(&["a", "a", "a", "b"], 11), game in games(&["a", "a", "a", "b", "", "aa", "?"], 2..=3)) {
        let mut tracer = Tracer::new(&game.text().parse().unwrap(), &rules_of(&game));
        for word in words.iter().filter(|word| !game.reuse || word.len() < 8).take(20) {
            let path = tracer.trace(word).unwrap();
            assert_eq!(path.is_some(), game.has(word, None), "{word}");
            assert!(path.is_none_or(|path| game.spells(&places(&path), word)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn large_boards(words in words(LETTERS, 12), plain in games(SIMPLE_TILES, 9..=45), odd in games(ODD_TILES, 30..=36)) {
        check(&words, &[plain, odd], 3, &[1, 2, 3, 4, 5, 6]);
    }
}

/// A board of `side` by `side` tiles from `alphabet`, and words that follow its rows and columns.
fn wide_alphabet(alphabet: &[char], side: usize) -> (Vec<String>, Game) {
    let tile =
        |row: usize, col: usize| alphabet[(row * side + col) * 7 % alphabet.len()].to_string();
    let rows: Vec<Vec<String>> =
        (0..side).map(|row| (0..side).map(|col| tile(row, col)).collect()).collect();
    let mut words: Vec<String> =
        rows.iter().flat_map(|row| row.windows(3).map(<[_]>::concat)).collect();
    words.extend(alphabet.windows(3).map(String::from_iter));
    (words, Game { rows, diagonals: true, reuse: false, lines: Lines::Bent })
}

#[test]
fn alphabets_of_any_size() {
    for (size, side) in [(30, 6), (45, 7), (61, 7), (62, 7), (64, 7), (300, 5), (600, 40)] {
        let (words, game) = wide_alphabet(&('가'..).take(size).collect::<Vec<_>>(), side);
        check(&words, &[game], 3, &[1]);
    }
}

#[test]
fn real_boards_and_the_real_dictionary() {
    let (dictionary, rules) = (Dictionary::common(), Rules::boggle());
    let words = all_words(&dictionary);
    for dice in [Dice::New, Dice::Big, Dice::SuperBig] {
        let board = Generator::new(&Solver::new(&dictionary, rules.clone()), 5)
            .dice(dice)
            .board(0)
            .unwrap();
        let tiles: Vec<String> =
            board.tiles().map(|tile| tile.spelling(&rules).unwrap_or("").into()).collect();
        let rows = tiles.chunks(board.size().cols()).map(<[_]>::to_vec).collect();
        check(
            &words,
            &[Game { rows, diagonals: true, reuse: false, lines: Lines::Bent }],
            3,
            &[0, 0, 1, 1, 2, 3, 5, 11],
        );
    }
}

/// The score, count and words under each engine, which must all agree.
pub fn solved(words: &str, board: &str, rules: &Rules) -> (u64, Vec<String>) {
    let board: Board = board.parse().unwrap();
    let results = every_solver(&dictionary(words), rules).map(|mut solver| {
        let solution = solver.solve(&board).unwrap();
        assert_eq!(solver.score(&board).unwrap(), solution.score());
        (
            solution.score().points(),
            solution.words().iter().map(|word| word.text().into()).collect(),
        )
    });
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    results[0].clone()
}

#[test]
fn inputs_that_have_broken_other_solvers() {
    let (boggle, snake) = (Rules::boggle(), "abcdejihgfklmnotsrqpuvwxy");
    for (words, board, points, wanted) in [
        ("quit quite", "Qu I/T E", 3, "quite quit"),
        ("quit qat", "[q]i/ta", 1, "qat"),
        (snake, "abcde/fghij/klmno/p[q]rst/uvwxy", 11, snake),
        ("at cat cats", "ca/ts", 2, "cats cat"),
        ("aaa aaaaaaaaaaaaaaab", "aaaaaaaaaaaaaaaa", 1, "aaa"),
        ("iraq", "ir/aq", 0, ""),
        ("Fuß", "FU/ßX", 1, "fuß"),
        ("φως", "ΦΩ/ΣΑ", 1, "φωσ"),
    ] {
        let (score, found) = solved(words, board, &boggle);
        assert_eq!((score, found.join(" ").as_str()), (points, wanted), "{board}");
    }
}

#[test]
fn each_preset_scores_as_published() {
    for (rules, points) in [
        (Rules::boggle(), [0, 0, 1, 1, 2, 3, 5, 11, 11, 11]),
        (Rules::super_big_boggle(), [0, 0, 1, 1, 2, 3, 5, 11, 18, 20]),
        (Rules::word_hunt(), [0, 0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
    ] {
        assert_eq!(std::array::from_fn(|at| rules.points_for(at + 1)), points);
    }
    let counts = |rules| solved("ab abc abcf", "abc/def/ghi", &rules).1.len();
    assert_eq!([Rules::plain(), Rules::boggle(), Rules::big_boggle()].map(counts), [3, 2, 1]);
}

fn runs_of_a(longest: usize, tails: &[&str]) -> String {
    (1..=longest).flat_map(|n| tails.iter().map(move |tail| "a".repeat(n) + tail + " ")).collect()
}

#[test]
fn boards_of_one_letter_have_too_many_paths_and_are_still_right() {
    assert_eq!(solved(&runs_of_a(30, &["", "b"]), &"a".repeat(25), &Rules::boggle()).1.len(), 23);
    assert_eq!(solved(&runs_of_a(256, &[""]), "aa/aa", &Rules::boggle().reuse(true)).1.len(), 254);
    assert_eq!(solved(&runs_of_a(60, &[""]), &"[aa]a".repeat(8), &Rules::boggle()).1.len(), 22);
}

#[test]
fn near_misses_on_12_by_12_take_few_steps() {
    // The two b's are far apart, so `bab` can be traced only by using one of them twice.
    let mut tiles = vec!["a"; 144];
    (tiles[13], tiles[130]) = ("b", "b");
    let side = "a".repeat(10);
    let words =
        format!("{side}bab{side} {side}bab bab{side} {side}c {side}b{side} {}", "a".repeat(143));
    let mut solver = Solver::new(&dictionary(&words), Rules::boggle()).max_steps(2_000_000);
    let solution = solver.solve(&tiles.concat().parse().unwrap()).unwrap();
    assert_eq!(solution.words().iter().map(|word| word.letters()).collect::<Vec<_>>(), [21]);
}

#[test]
fn six_blanks_take_few_steps_for_each_word() {
    let (common, board) = (Dictionary::common(), "p?r?/la?g/s?n?/?ers".parse().unwrap());
    let solution =
        Solver::new(&common, Rules::boggle()).max_steps(50_000_000).solve(&board).unwrap();
    let game = Game::literal("p?r?/la?g/s?n?/?ers", false);
    for word in all_words(&common).iter().filter(|word| (3..9).contains(&word.len())).step_by(100) {
        assert_eq!(
            solution.words().iter().any(|found| found.text() == word),
            game.has(word, None),
            "{word}"
        );
    }
}

#[test]
fn a_hopeless_board_is_an_error_and_the_solver_goes_on() {
    let room = "aaaaa.aaaaa/".repeat(4);
    let board = format!("{room}.....a...../{room}").parse().unwrap();
    let mut solver = Solver::new(&dictionary(&format!("aaa {}", "a".repeat(60))), Rules::boggle())
        .max_steps(1_000_000);
    assert_eq!(solver.solve(&board).unwrap_err().kind(), ErrorKind::StepLimit);
    assert_eq!(solver.score(&board).unwrap_err().kind(), ErrorKind::StepLimit);
    assert_eq!(solver.score(&"aa/aa".parse().unwrap()).unwrap().count(), 1);
}

#[test]
fn the_longest_word_fits_a_small_stack() {
    let word: String = ('가'..).take(256).collect();
    let solve = move || solved(&word, &format!("{word}/"), &Rules::boggle()).0;
    assert_eq!(
        std::thread::Builder::new().stack_size(512 << 10).spawn(solve).unwrap().join().unwrap(),
        11
    );
}

#[test]
fn a_word_that_crosses_bands_of_a_huge_board_is_found() {
    // One column of 600 rows spells each word downward, across every boundary between bands.
    let column: Vec<char> = ('가'..).take(600).collect();
    let board: String = column.iter().map(|c| format!("{}{c}/", "a".repeat(999))).collect();
    let words: Vec<String> = column.windows(5).map(String::from_iter).collect();
    let mut solver = Solver::new(&Dictionary::from_words(&words).unwrap(), Rules::boggle());
    let solution = solver.solve(&board.parse().unwrap()).unwrap();
    assert!(
        solution
            .words()
            .iter()
            .map(|word| word.path()[0])
            .eq((0..596).map(|row| Cell::new(row, 999)))
    );
}

#[test]
fn a_word_seen_again_after_any_number_of_boards_counts() {
    let (cat, other): (Board, Board) = ("catx".parse().unwrap(), "zzzz".parse().unwrap());
    for mut solver in every_solver(&dictionary("cat"), &Rules::boggle()) {
        for gap in (250..260).chain([65_535]) {
            assert_eq!(solver.score(&cat).unwrap().count(), 1);
            (0..gap).for_each(|_| assert_eq!(solver.score(&other).unwrap().count(), 0));
        }
    }
}

#[test]
fn a_solver_s_tracer_folds_as_its_dictionary_does() {
    let mut builder = gridlex::DictionaryBuilder::new().fold_accents(true);
    builder.add_word("mère").unwrap();
    let solver = Solver::new(&builder.build().unwrap(), Rules::boggle());
    let board = "mé/re".parse().unwrap();
    for word in ["mère", "MERE", "méré"] {
        assert_eq!(solver.tracer(&board).trace(word).unwrap().map(|path| path.len()), Some(4));
    }
    assert_eq!(Tracer::new(&board, &Rules::boggle()).trace("mère").unwrap(), None);
}

#[test]
fn a_path_may_run_far_but_not_come_back_to_a_tile() {
    let board = "abcdefghijk/vutsrponmlz";
    // The second word would need the a twice, and the third the b.
    let words = "abcdefghijkzlmnoprstuv abcdefghijkzlmnoprstuva bcdefghmnoprstb abcdefghi";
    assert_eq!(solved(words, board, &Rules::plain()).1, ["abcdefghijkzlmnoprstuv", "abcdefghi"]);
}

#[test]
fn real_boards_with_blanks_and_of_many_sizes() {
    let (dictionary, rules) = (Dictionary::common(), Rules::boggle());
    let generator = Generator::new(&Solver::new(&dictionary, rules.clone()), 1);
    let mut boards = vec!["p?rs/latg/si?e/ters".to_string(), "?q/[ing]?".into(), "../..".into()];
    for size in ["1x400", "3x5", "7x8", "7x9", "8x8", "9x9", "30x30"] {
        let board = generator.clone().size(size.parse().unwrap()).board(0).unwrap().to_string();
        boards.extend([board.replacen('e', "q", 1), board.replacen('e', "?", 2), board]);
    }
    for rules in [rules.clone().neighbors(Neighbors::Four), rules.clone().reuse(true), rules] {
        let mut solvers = every_solver(&dictionary, &rules);
        for board in boards.iter().map(|text| text.parse::<Board>().unwrap()) {
            let scores = solvers.each_mut().map(|solver| solver.score(&board).unwrap());
            assert!(scores.iter().all(|&score| score == scores[0]), "{board}: {scores:?}");
        }
    }
}

#[test]
fn the_step_limit_does_not_depend_on_earlier_boards() {
    for text in ["perslatgsineters", "qite/sarn/?ole/dist", "aaaaaaaaa/bcdestine/rstlinger"] {
        let board: Board = text.parse().unwrap();
        // A new dictionary has no table, so a new solver walks.
        let passes = |steps: u64, warm: bool| {
            let mut solver = Solver::new(&Dictionary::common(), Rules::boggle()).max_steps(steps);
            if warm {
                solver.expect_many();
            }
            (solver.score(&board).is_ok(), solver.solve(&board).is_ok())
        };
        let (mut fails, mut enough) = (1, 1 << 20);
        assert_eq!((passes(fails, false), passes(enough, false)), ((false, false), (true, true)));
        while fails + 1 < enough {
            let steps = fails.midpoint(enough);
            let cold = passes(steps, false);
            assert_eq!(passes(steps, true), cold, "{text} in {steps} steps");
            *(if cold.0 { &mut enough } else { &mut fails }) = steps;
        }
    }
}
