//! The progress bar for expanding a hunspell dictionary.

use crate::cli::output::terminal;

/// A function that moves the bar. Other lists never call it, so they show none.
pub fn progress() -> impl FnMut(usize, usize) {
    let mut bar = None;
    move |done, total| {
        let bar =
            bar.get_or_insert_with(|| terminal::progress("expanding [{wide_bar}] {percent}%"));
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}
