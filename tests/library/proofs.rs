//! Proofs, against trying every board.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use gridlex::{
    Board, Dictionary, ErrorKind, Goal, Neighbors, Prover, Query, Rules, Score, Size, Solver,
};
use proptest::prelude::*;

use crate::{dictionary, seeded};

type Ranking = Vec<(Board, Score)>;

/// Every board whose cells have these letters, best first.
fn brute_force(
    solver: &mut Solver,
    sets: &[String],
    size: Size,
    goal: Goal,
    turn: bool,
) -> Ranking {
    let mut texts = vec![String::new()];
    for set in sets {
        // Brackets say that a letter of another alphabet is meant, but would make `q` plain.
        let tile = |c| if c == 'q' { "q".into() } else { format!("[{c}]") };
        let longer = |text| set.chars().map(move |c| format!("{text}{} ", tile(c)));
        texts = texts.into_iter().flat_map(longer).collect();
    }
    let mut ranking = Vec::new();
    for text in texts {
        let board = Board::parse(&text, Some(size)).unwrap();
        let board = if turn { board.canonical(solver.rules()) } else { board };
        let score = solver.score(&board).unwrap();
        ranking.push((board, score));
    }
    ranking.sort_by_cached_key(|(board, score)| (Reverse(goal.value(*score)), board.to_string()));
    ranking.dedup();
    ranking
}

/// Checks `prover` with no mark, and with that of the board in this `place`, whole and in shards.
fn check(prover: &Prover, ranking: &Ranking, goal: Goal, place: usize) {
    let value = |(_, score): &(Board, Score)| goal.value(*score);
    let down_to = |mark| &ranking[..ranking.partition_point(|entry| value(entry) >= mark)];
    let prover = prover.clone().maximize(goal);
    assert_eq!(prover.run().unwrap(), down_to(value(&ranking[0])));
    assert_eq!(prover.clone().at_least(value(&ranking[0]) + 1).run().unwrap(), []);
    let mark = value(&ranking[place % ranking.len()]);
    let prover = prover.at_least(mark);
    assert_eq!(prover.run().unwrap(), down_to(mark));
    let shards = (1..=3).flat_map(|number| prover.clone().shard(number, 3).run().unwrap());
    let mut together: Ranking = shards.collect();
    together.sort_by_cached_key(|entry| (Reverse(value(entry)), entry.0.to_string()));
    assert_eq!(together, down_to(mark));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(vec![
        Rules::boggle(),
        Rules::word_hunt(),
        Rules::boggle().neighbors(Neighbors::Four),
        Rules::word_search().min_len(2),
        Rules::word_search().min_len(2).forwards(true),
        Rules::plain().points(&[3, 0, u32::MAX, 1, u32::MAX - 1]).unwrap(),
    ])
}

fn any_goal() -> impl Strategy<Value = Goal> {
    prop::sample::select(vec![Goal::Score, Goal::Words])
}

fn common_words_of(letters: &str) -> Dictionary {
    let common = Dictionary::common();
    Dictionary::from_words(common.search(&Query::new().rack(&letters.repeat(3))).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn given_letters(
        (rows, cols) in prop::sample::select(vec![(2, 3), (3, 3), (3, 4), (4, 4), (2, 8)]),
        sets in prop::collection::vec("[aeiqustrnl]{1,5}", 16),
        rules in any_rules(),
        goal in any_goal(),
        place in 0..60usize,
    ) {
        let size = Size::new(rows, cols).unwrap();
        let mut sets = sets[..size.area()].to_vec();
        let mut boards = 1;
        for set in &mut sets {
            set.truncate(4000 / boards);
            boards *= set.len();
        }
        let mut solver = Solver::new(&common_words_of("aeiqustrnl"), rules);
        let ranking = brute_force(&mut solver, &sets, size, goal, false);
        let rows: Vec<String> = sets.chunks(cols).map(|row| row.join(" ")).collect();
        check(&Prover::within(&solver, &rows.join("/")), &ranking, goal, place);
    }

    #[test]
    fn a_whole_size_in_any_script(
        (rows, cols) in prop::sample::select(vec![(1, 1), (1, 5), (2, 2), (2, 3), (3, 2)]),
        words in prop::collection::vec("[aquж]{1,7}", 1..60),
        rules in any_rules(),
        goal in any_goal(),
        place in 0..60usize,
    ) {
        let size = Size::new(rows, cols).unwrap();
        let alphabet: String = "aquж".chars().filter(|&c| words.concat().contains(c)).collect();
        let mut solver = Solver::new(&dictionary(&words.join(" ")), rules);
        let ranking = brute_force(&mut solver, &vec![alphabet; size.area()], size, goal, true);
        check(&Prover::new(&solver, size), &ranking, goal, place);
    }
}

#[test]
fn a_square_with_its_eight_symmetries() {
    let mut solver = Solver::new(&common_words_of("est"), Rules::boggle());
    let size = Size::new(3, 3).unwrap();
    let ranking = brute_force(&mut solver, &vec!["est".into(); 9], size, Goal::Score, true);
    check(&Prover::new(&solver, size), &ranking, Goal::Score, 200);
}

#[test]
fn a_cell_may_have_every_letter() {
    let mut solver = Solver::new(&Dictionary::common(), Rules::boggle());
    let all: String = ('a'..='z').collect();
    let sets = [all.clone(), "ae".into(), "t".into(), all];
    let ranking = brute_force(&mut solver, &sets, Size::new(2, 2).unwrap(), Goal::Score, false);
    check(&Prover::within(&solver, "? AE/t ?"), &ranking, Goal::Score, 30);
}

#[test]
fn what_cannot_be_proved_is_refused_with_the_reason() {
    let solver = |rules| Solver::new(&dictionary("cat"), rules);
    let square = |side| Size::new(side, side).unwrap();
    let boggle = solver(Rules::boggle());
    for (prover, reason) in [
        (Prover::new(&solver(Rules::ruzzle()), square(2)), "letter values"),
        (Prover::new(&solver(Rules::boggle().reuse(true)), square(2)), "at most once"),
        (Prover::new(&boggle, square(5)), "at most 16 cells"),
        (Prover::new(&boggle, square(2)).shard(1, 2), "needs a mark"),
        (Prover::new(&boggle, square(2)).at_least(1).shard(0, 2), "no shard 0"),
        (Prover::within(&boggle, "a b/c"), "equally many"),
        (Prover::within(&boggle, ""), "equally many"),
        (Prover::within(&boggle, "a b5"), "only letters"),
    ] {
        let error = prover.run().unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_checkpoint_that_is_cut_at_any_byte_gives_the_same_proof() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress");
    let solver = Solver::new(&dictionary("cat cats act scat taxé"), Rules::boggle());
    let plain = Prover::new(&solver, Size::new(2, 2).unwrap());
    for prover in [plain.clone(), plain.at_least(1)] {
        let wanted = prover.run().unwrap();
        let prover = prover.checkpoint(&path);
        let stopped = prover.run_watched(|progress| match progress.done() {
            0..2 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
        assert_eq!(prover.run().unwrap(), wanted);
        let whole = std::fs::read(&path).unwrap();
        for end in (0..=whole.len()).filter(|&end| end < 90 || end % 7 == 0) {
            std::fs::write(&path, &whole[..end]).unwrap();
            assert_eq!(prover.run().unwrap(), wanted, "cut at {end}");
        }
        std::fs::remove_file(&path).unwrap();
    }
}

#[test]
fn an_autosave_lasts_until_the_proof_ends() {
    let folder = tempfile::tempdir().unwrap();
    let files = || folder.path().read_dir().unwrap().count();
    let solver = Solver::new(&dictionary("cat cats act scat"), Rules::boggle());
    let plain = Prover::new(&solver, Size::new(2, 2).unwrap());
    let prover = plain.clone().autosave(folder.path());
    let stopped = prover.run_watched(|progress| match progress.done() {
        0..2 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    assert_eq!((stopped.unwrap_err().kind(), files()), (ErrorKind::Cancelled, 1));
    assert_eq!(prover.clone().at_least(1).run().unwrap(), plain.clone().at_least(1).run().unwrap());
    let resumed = prover.run_watched(|progress| {
        assert!(progress.is_saved() && progress.done() >= 2);
        ControlFlow::Continue(())
    });
    assert_eq!((resumed.unwrap(), files()), (plain.run().unwrap(), 0));
}

#[test]
fn another_file_is_refused_and_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress");
    let prover = |words, rules| {
        let solver = Solver::new(&dictionary(words), rules);
        Prover::new(&solver, Size::new(2, 2).unwrap()).at_least(1).checkpoint(&path)
    };
    let first = prover("cat cats", Rules::boggle());
    first.run().unwrap();
    let own = std::fs::read_to_string(&path).unwrap();
    for (other, content, reason) in [
        (first.clone().at_least(2), own.clone(), "another question"),
        (first.clone().shard(1, 2), own.clone(), "another question"),
        (prover("cat cast", Rules::boggle()), own.clone(), "another question"),
        (prover("cat cats", Rules::word_hunt()), own.clone(), "another question"),
        (first.clone(), own.replacen('\n', "\n1", 1), "line 2"),
        (first.clone(), "my thesis".into(), "not a proof's checkpoint"),
    ] {
        std::fs::write(&path, &content).unwrap();
        let error = other.run().unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), content);
    }
}
