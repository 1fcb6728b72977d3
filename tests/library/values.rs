//! Scoring by the best path, under rules with values.

use gridlex::{
    Board, Cell, Cpu, Dice, Dictionary, Engine, ErrorKind, Generator, Referee, Rules, Selection,
    Size, Solver, Tracer, Word,
};

use crate::dictionary;

const ENGINES: [Engine; 5] =
    [Engine::Auto, Engine::Walk, Engine::Portable, Engine::Simd, Engine::Sweep];

/// A word as `cat 6 A1 B1 A2`.
fn show(word: &Word) -> String {
    let cells: Vec<String> = word.path().iter().map(Cell::to_string).collect();
    format!("{} {} {}", word.text(), word.points(), cells.join(" "))
}

/// A square of `a`s, but for the tiles in `others`, each given with its row and column.
fn sea(side: usize, others: &[(usize, usize, &str)]) -> Board {
    let mut rows = vec![vec!["a"; side]; side];
    for &(row, col, tile) in others {
        rows[row][col] = tile;
    }
    rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n").parse().unwrap()
}

/// Ruzzle's values, with no points for length.
fn by_tiles() -> Rules {
    Rules::ruzzle().points(&[0]).unwrap()
}

#[test]
fn words_take_their_best_path_and_come_by_points() {
    let board = "t:5 a t:1:dw\nc:1 x s:9".parse().unwrap();
    for engine in ENGINES {
        let mut solver = Solver::new(&dictionary("at cat sat as"), by_tiles()).engine(engine);
        let solution = solver.solve(&board).unwrap();
        let words: Vec<String> = solution.words().iter().map(show).collect();
        assert_eq!(words, ["sat 22 C2 B1 C1", "as 10 B1 C2", "cat 7 A2 B1 A1", "at 6 B1 A1"]);
        assert_eq!(solver.score(&board).unwrap().points(), 45);

        let top = solver.select(&board, Selection::new().top(1).without_paths()).unwrap();
        assert_eq!((top.score().points(), top.words().len()), (45, 1));
        assert_eq!(show(&top.words()[0]), "sat 22 ");

        let through = solver.select(&board, Selection::new().through(Cell::new(0, 2))).unwrap();
        let words: Vec<String> = through.words().iter().map(show).collect();
        assert_eq!(words, ["sat 22 C2 B1 C1", "cat 6 A2 B1 C1", "at 4 B1 C1"]);
        assert_eq!((through.score().points(), through.score().count()), (32, 3));
    }
}

#[test]
fn wordament_scores_its_special_tiles() {
    let own_ending = Rules::from_toml("base = 'wordament'\n[values]\ning = 9").unwrap();
    for (rules, board, wanted) in [
        (Rules::wordament(), "t e t/ty:8 s x", "testy 24 A1 B1 B2 A2"),
        (Rules::wordament(), "p a/x -y", "pay 18 A1 B1 B2"),
        (Rules::wordament(), "re- d/x x", "red 15 A1 B1"),
        // Two such tiles earn the points once, and a bonus does not multiply them.
        (Rules::wordament(), "th:1:tw at:1/x x", "that 11 A1 B1"),
        // The path with the lower sum wins.
        (Rules::wordament(), "t h/th:3 e", "the 9 A2 B2"),
        (own_ending, "s -ing/x x", "sing 11 A1 B1"),
    ] {
        let (board, word) = (board.parse().unwrap(), wanted.split(' ').next().unwrap());
        for engine in ENGINES {
            let mut solver = Solver::new(&dictionary(word), rules.clone()).engine(engine);
            let solution = solver.solve(&board).unwrap();
            let word = &solution.words()[0];
            assert_eq!(show(word), wanted);
            assert_eq!(solver.score(&board).unwrap(), solution.score());
            let referee = Referee::new(&solver, &board).unwrap();
            assert_eq!(referee.path(word.path()).unwrap().points(), word.points());
        }
    }
}

#[test]
fn every_way_of_scoring_agrees_board_after_board() {
    const MARKS: [&str; 7] = ["", ":dl", "", ":tw", ":7", ":dw", ""];
    let dictionary = Dictionary::common();
    let rules = Rules::wordament();
    let solver = Solver::new(&dictionary, rules.clone());
    let mut generator =
        Generator::new(&Solver::new(&dictionary, Rules::boggle()), 1).dice(Dice::New);
    let mut fast = [Cpu::Avx2, Cpu::Avx512].map(|cpu| solver.clone().engine(Engine::Simd).cpu(cpu));
    let mut walk = solver.clone().engine(Engine::Walk);
    let mut sweep = solver.clone().engine(Engine::Sweep);
    for (number, side) in (0..24).zip([3, 4, 5, 7].into_iter().cycle()) {
        let rolls = (0..4).map(|roll| generator.board(4 * number + roll).unwrap().to_string());
        let letters = rolls.collect::<String>().replace('/', "").replacen('t', "T", 1);
        let marks = MARKS.iter().cycle().skip(number as usize);
        let tiles = letters.chars().zip(marks).map(|(letter, mark)| format!("[{letter}{mark}]"));
        let text = tiles.take(side * side).collect::<String>().replace('T', "th");
        let board: Board = text.parse().unwrap();
        let solution = walk.solve(&board).unwrap();
        assert_eq!(sweep.solve(&board).unwrap(), solution, "{text}");
        for solver in &mut fast {
            assert_eq!(solver.score(&board).unwrap(), solution.score(), "{text}");
        }
        let mut tracer = solver.tracer(&board);
        for word in solution.words() {
            assert_eq!(tracer.word(word.text()).unwrap().as_ref(), Some(word), "{text}");
        }
    }
}

#[test]
fn the_bound_tames_a_large_board_of_one_letter() {
    let word = "a".repeat(30);
    let points = |board: &Board, rules: &Rules| {
        Tracer::new(board, rules).max_steps(20_000_000).word(&word).unwrap().map(|it| it.points())
    };
    assert_eq!(points(&sea(40, &[]), &by_tiles()), Some(30));
    assert_eq!(points(&sea(5, &[]), &by_tiles()), None);
    let apart = sea(40, &[(0, 0, "a:50"), (39, 39, "a:tw")]);
    assert_eq!(points(&apart, &by_tiles()), Some(90));
    assert_eq!(points(&apart, &by_tiles().reuse(true)), Some(30 * 3u32.pow(15)));
    let near = sea(40, &[(20, 20, "a:50"), (39, 39, "a:tw")]);
    assert_eq!(points(&near, &by_tiles()), Some(79 * 3));
    for engine in ENGINES {
        let mut solver = Solver::new(&dictionary(&word), by_tiles()).engine(engine);
        assert_eq!(solver.score(&near).unwrap().points(), 79 * 3);
    }
}

#[test]
fn a_best_path_obeys_the_step_limit() {
    let board = sea(12, &[(0, 0, "a:dw"), (11, 11, "a:tw"), (0, 11, "a:tw")]);
    let word = "a".repeat(20);
    let error = Tracer::new(&board, &by_tiles()).max_steps(1000).word(&word).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::StepLimit);
    for engine in ENGINES {
        let mut solver = Solver::new(&dictionary(&word), by_tiles()).engine(engine).max_steps(1000);
        assert_eq!(solver.score(&board).unwrap_err().kind(), ErrorKind::StepLimit);
    }
}

#[test]
fn points_that_do_not_fit_are_an_error() {
    let row = |tile: &str, count| {
        let mut board = Board::default();
        board.parse_into(&vec![tile; count].join(" "), Size::new(1, count).ok()).unwrap();
        board
    };
    let dictionary = dictionary(&format!("aa {} {}", "a".repeat(7), "a".repeat(60)));
    for engine in ENGINES {
        let mut solver = Solver::new(&dictionary, by_tiles()).engine(engine);
        for board in [row("a:1000000:tw", 7), row("a:tw", 60)] {
            assert_eq!(solver.score(&board).unwrap_err().kind(), ErrorKind::TooLarge);
            assert_eq!(solver.solve(&board).unwrap_err().kind(), ErrorKind::TooLarge);
        }
        assert_eq!(solver.score(&row("a:1000000:tw", 6)).unwrap().points(), 18_000_000);
        assert_eq!(solver.score(&row("a:0:tw", 60)).unwrap().points(), 0);
        // The total may pass what one word may.
        let points = solver.score(&row("a:280500:tw", 7)).unwrap().points();
        assert_eq!(points, 280_500 * (2 * 9 + 7 * 2187));
        assert!(points > u32::MAX.into());
    }
}
