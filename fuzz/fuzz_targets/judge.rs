//! Any input is answered, or refused with its line.

#![no_main]

use gridlex::Problem::*;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for problem in [Boj9202, Algospot, WordCheck] {
        if let Err(error) = problem.answer(data) {
            assert!(error.line().is_some(), "{error}");
        }
    }
});
