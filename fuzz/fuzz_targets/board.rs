//! Any text is refused, or is boards that read back and that the engines agree on.

#![no_main]

use std::sync::LazyLock;

use gridlex::{Board, BoardReader, Dictionary, Engine, Rules, Solver};

static WORDS: LazyLock<Dictionary> = LazyLock::new(|| {
    Dictionary::from_words(["a", "aa", "ab", "aba", "abab", "qua", "aqu", "éa", "x\u{301}a"])
        .unwrap()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let whole = str::from_utf8(data).ok().and_then(|text| text.parse::<Board>().ok());
    for board in BoardReader::new(data, None).flatten().chain(whole).take(3) {
        assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
        let solve = |engine| {
            Solver::new(&WORDS, Rules::boggle().min_len(1)).engine(engine).solve(&board).unwrap()
        };
        assert_eq!(solve(Engine::Walk), solve(Engine::Simd));
    }
});
