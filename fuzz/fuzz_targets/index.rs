//! Any states under a valid header, footer and checksum are refused, or are safe to search.

#![no_main]

use gridlex::{Dictionary, Engine, Query, Rules, Solver, WordId};

// The input is the states, then the low byte of the word count.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&words, states)) = data.split_last() else { return };
    let (words, root) = (u64::from(words).to_le_bytes(), (states.len() as u64 + 15).to_le_bytes());
    let mut bytes = [&3u64.to_le_bytes(), b"gridlx\x01\0", states, &words, &root].concat();
    bytes.extend(crc32c::crc32c(&bytes).rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes());
    let Ok(dictionary) = Dictionary::from_bytes(bytes) else { return };
    for (word, rank) in dictionary.search(&Query::new()).unwrap().zip(0..) {
        assert_eq!(dictionary.word(WordId::new(rank)), Some(word));
    }
    let _ = dictionary.info();
    for board in ["cat/sdo/gqe", "?a/t?"] {
        let solve = |engine| {
            Solver::new(&dictionary, Rules::plain())
                .engine(engine)
                .solve(&board.parse().unwrap())
                .unwrap()
        };
        assert_eq!(solve(Engine::Walk), solve(Engine::Simd));
    }
});
