//! The JSON that commands print, one object a line.

use std::io::{self, Write};

use gridlex::{Board, Cell, Solution, Word};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::terminal::{has_control, is_control};

/// Compact JSON that escapes every control character, where JSON itself asks only for ASCII's.
struct Escaping;

impl Formatter for Escaping {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if !has_control(text) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match is_control(c) {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }
}

/// Writes any value, so that no text in it can steer a terminal.
pub fn value(out: &mut impl Write, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Escaping))?)
}

/// Writes `cells` as an array of pairs.
#[inline]
fn path(out: &mut impl Write, cells: &[Cell]) -> io::Result<()> {
    let mut before = b'[';
    for cell in cells {
        // Most boards need one digit for each, and a write of a fixed length needs no call.
        if let (row @ 0..=9, col @ 0..=9) = (cell.row(), cell.col()) {
            out.write_all(&[before, b'[', b'0' + row as u8, b',', b'0' + col as u8, b']'])?;
        } else {
            write!(out, "{}[{},{}]", char::from(before), cell.row(), cell.col())?;
        }
        before = b',';
    }
    if cells.is_empty() { out.write_all(b"[]") } else { out.write_all(b"]") }
}

#[inline]
fn word(out: &mut impl Write, word: &Word) -> io::Result<()> {
    let text = word.text();
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        out.write_all(br#"{"word":""#)?;
        out.write_all(text.as_bytes())?;
        out.write_all(br#"","score":"#)?;
    } else {
        out.write_all(br#"{"word":"#)?;
        value(out, text)?;
        out.write_all(br#","score":"#)?;
    }
    match word.points() {
        digit @ 0..=9 => out.write_all(&[b'0' + digit as u8])?,
        points => out.write_all(itoa::Buffer::new().format(points).as_bytes())?,
    }
    out.write_all(br#","path":"#)?;
    path(out, word.path())?;
    out.write_all(b"}")
}

pub fn solution(out: &mut impl Write, board: &Board, solution: &Solution) -> io::Result<()> {
    let size = board.size();
    let score = solution.score();
    write!(out, r#"{{"board":"#)?;
    value(out, &board.to_string())?;
    write!(out, r#","rows":{},"cols":{},"#, size.rows(), size.cols())?;
    write!(out, r#""score":{},"count":{},"words":"#, score.points(), score.count())?;
    out.write_all(b"[")?;
    for (at, found) in solution.words().iter().enumerate() {
        if at > 0 {
            out.write_all(b",")?;
        }
        word(out, found)?;
    }
    out.write_all(b"]}\n")
}

/// What `find` has to say about `word`. Its score is left out unless it is `with_points`.
pub fn traced(
    out: &mut impl Write,
    word: &str,
    answer: &gridlex::Result<Option<Word>>,
    with_points: bool,
) -> io::Result<()> {
    let found = answer.as_ref().ok().and_then(Option::as_ref);
    write!(out, r#"{{"word":"#)?;
    value(out, word)?;
    write!(out, r#","found":{},"path":"#, found.is_some())?;
    path(out, found.map_or(&[], Word::path))?;
    if with_points {
        write!(out, r#","score":{}"#, found.map_or(0, Word::points))?;
    }
    if let Err(error) = answer {
        write!(out, r#","error":"#)?;
        value(out, &error.to_string())?;
    }
    writeln!(out, "}}")
}

/// The reply to a line that could not be solved.
pub fn bad_line(out: &mut impl Write, line: usize, error: &str) -> io::Result<()> {
    write!(out, r#"{{"line":{line},"error":"#)?;
    value(out, error)?;
    writeln!(out, "}}")
}
