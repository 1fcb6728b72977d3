//! Placing styled text by column.

use std::fmt::{self, Display, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::terminal::harmless;

/// A line of styled text that knows its width on the screen.
#[derive(Clone, Default)]
pub struct Line {
    text: String,
    width: usize,
}

impl Line {
    pub fn of(style: Style, text: &str) -> Line {
        let mut line = Line::default();
        line.put(0, style, text);
        line
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Adds `text` at `column`, or at the line's end if that is further.
    pub fn put(&mut self, column: usize, style: Style, text: &str) {
        let text = harmless(text);
        self.append(column, format_args!("{style}{text}{style:#}"), text.width());
    }

    pub fn put_line(&mut self, column: usize, line: &Line) {
        self.append(column, &line.text, line.width);
    }

    fn append(&mut self, column: usize, styled: impl Display, width: usize) {
        if width > 0 {
            let gap = column.saturating_sub(self.width);
            let _ = write!(self.text, "{:gap$}{styled}", "");
            self.width += gap + width;
        }
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
