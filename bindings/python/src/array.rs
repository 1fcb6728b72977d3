//! Boards in an array such as NumPy's, read without a Python object for each.
//!
//! The stable ABI has the buffer protocol's C calls only from Python 3.11, and the wheel serves
//! 3.10. So a `memoryview` speaks the protocol, and copies the array out a slice at a time. That
//! also puts any strides in order, and leaves nothing borrowed while the GIL is released.

use gridlex::Size;
use pyo3::exceptions::{PyTypeError, PyUnicodeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView, PySlice, PyString};

use crate::arguments::Object;
use crate::batch::BATCH_BYTES;
use crate::errors::exception;

pub struct Array<'py> {
    view: Bound<'py, PyMemoryView>,
    shape: Vec<usize>,
    encoding: Encoding,
}

/// How one board is stored. Text is padded with zeros.
#[derive(Clone, Copy)]
enum Encoding {
    /// NumPy's `S`.
    Utf8,
    /// NumPy's `U`.
    Utf32 { is_big_endian: bool },
    /// NumPy's `uint8`: a byte for each cell.
    Cells,
}

impl<'py> Array<'py> {
    /// `None` if `boards` is to be read as any other iterable is.
    pub fn of(boards: &Object<'py>) -> PyResult<Option<Array<'py>>> {
        // NumPy's own `str` is a buffer, but it is one board.
        if boards.is_instance_of::<PyString>() {
            return Ok(None);
        }
        // The error depends on the type: NumPy's `StringDType` gives a `ValueError`.
        let Ok(view) = PyMemoryView::from(boards) else { return Ok(None) };
        let format: String = view.getattr("format")?.extract()?;
        let shape: Vec<usize> = view.getattr("shape")?.extract()?;
        // A format is as for `struct`: a byte order, a count and a code, such as `>16w`.
        let code = format.trim_start_matches(|c: char| c.is_ascii_digit() || "@=<>!".contains(c));
        let is_big_endian = format.starts_with(['>', '!'])
            || (cfg!(target_endian = "big") && !format.starts_with('<'));
        let encoding = match (code, shape.len()) {
            ("s", 1) => Encoding::Utf8,
            ("w", 1) => Encoding::Utf32 { is_big_endian },
            ("B", 2 | 3) => Encoding::Cells,
            // Objects, or boards that are arrays of rows or of tiles.
            ("O", 1..) | ("w", 2 | 3) => return Ok(None),
            _ => {
                let given = match boards.getattr_opt("dtype")? {
                    Some(dtype) => dtype.to_string(),
                    None => format!("{} of format '{format}'", boards.get_type().name()?),
                };
                return Err(PyTypeError::new_err(format!(
                    "an array of boards is S or U with shape (n,), or uint8 with shape (n, cells) \
                     or (n, rows, cols), not {given} with shape {}",
                    view.getattr("shape")?
                )));
            }
        };
        Ok(Some(Array { view, shape, encoding }))
    }

    /// The size that the array's shape gives its boards, or else the `given` one.
    pub fn board_size(&self, given: Option<Size>) -> PyResult<Option<Size>> {
        let [_, rows, cols] = self.shape[..] else { return Ok(given) };
        let size = Size::new(rows, cols).map_err(exception)?;
        match given {
            Some(given) if given != size => {
                Err(PyValueError::new_err(format!("size is {given}, but the array's is {size}")))
            }
            _ => Ok(Some(size)),
        }
    }

    /// Calls `take` with the text of each board.
    pub fn for_each(&self, mut take: impl FnMut(&str) -> PyResult<()>) -> PyResult<()> {
        let py = self.view.py();
        let count = self.shape[0];
        let width = self.view.getattr("nbytes")?.extract::<usize>()? / count.max(1);
        let step = (BATCH_BYTES / width.max(1)).max(1);
        let mut scratch = String::new();
        for first in (0..count).step_by(step) {
            py.check_signals()?;
            let end = count.min(first + step);
            let slice = self.view.get_item(PySlice::new(py, first as isize, end as isize, 1))?;
            let copy = slice.call_method0("tobytes")?.cast_into::<PyBytes>()?;
            let bytes = copy.as_bytes();
            for index in first..end {
                let board = &bytes[(index - first) * width..][..width];
                take(self.encoding.decode(board, index, &mut scratch)?)?;
            }
        }
        Ok(())
    }
}

impl Encoding {
    /// The text of the board at `index`, which is written to `scratch` if need be.
    fn decode<'a>(
        self,
        bytes: &'a [u8],
        index: usize,
        scratch: &'a mut String,
    ) -> PyResult<&'a str> {
        let not_text = |name| PyUnicodeError::new_err(format!("boards[{index}]: not valid {name}"));
        // Any other byte could be read as notation, which would move the cells.
        let is_cell = |byte: &u8| byte.is_ascii_alphabetic() || matches!(byte, b'.' | b'?');
        if let Encoding::Cells = self
            && let Some(byte) = bytes.iter().find(|byte| !is_cell(byte))
        {
            return Err(PyValueError::new_err(format!(
                "boards[{index}]: a uint8 cell is the ASCII code of a letter, '.' or '?', not {byte}"
            )));
        }
        let text = match self {
            Encoding::Utf8 | Encoding::Cells => {
                str::from_utf8(bytes).map_err(|_| not_text("UTF-8"))?
            }
            Encoding::Utf32 { is_big_endian } => {
                scratch.clear();
                for &unit in bytes.as_chunks().0 {
                    let code = if is_big_endian {
                        u32::from_be_bytes(unit)
                    } else {
                        u32::from_le_bytes(unit)
                    };
                    scratch.push(char::from_u32(code).ok_or_else(|| not_text("Unicode"))?);
                }
                scratch
            }
        };
        Ok(text.trim_end_matches('\0'))
    }
}
