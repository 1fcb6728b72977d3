//! The library's errors as exceptions, and what a list lost as warnings.

use std::error::Error as _;
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use gridlex::ErrorKind;
use pyo3::create_exception;
use pyo3::exceptions::{PyOSError, PyRuntimeError, PyUnicodeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

use crate::records;

create_exception!(
    gridlex,
    AmbiguousError,
    PyValueError,
    "A list or a board has several `readings`."
);
create_exception!(gridlex, StepLimitError, PyRuntimeError, "A search used up its steps.");
create_exception!(gridlex, NoBoardError, PyRuntimeError, "No board met the conditions in time.");
create_exception!(gridlex, InputWarning, PyUserWarning, "Part of a list was passed over.");

/// A library error, with the file that is at fault if there is one. It needs no GIL.
pub struct Failure {
    error: gridlex::Error,
    file: Option<PathBuf>,
}

pub type Outcome<T> = Result<T, Failure>;

impl Failure {
    pub fn in_file(error: impl Into<gridlex::Error>, file: &Path) -> Failure {
        Failure { error: error.into(), file: Some(file.to_owned()) }
    }
}

impl From<gridlex::Error> for Failure {
    fn from(error: gridlex::Error) -> Failure {
        Failure { error, file: None }
    }
}

impl From<Failure> for PyErr {
    fn from(Failure { error, file }: Failure) -> PyErr {
        let Some(file) = file else { return exception(error) };
        let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
        match cause.and_then(io::Error::raw_os_error) {
            // Elsewhere the system's code is not an `errno`.
            Some(errno) if cfg!(unix) => {
                Python::attach(|py| os_error(py, errno, &file).unwrap_or_else(|other| other))
            }
            _ => exception_at(format_args!("{file:?}"), &error),
        }
    }
}

/// What `open` would raise, with `errno` and `filename`. `OSError` picks the subclass.
fn os_error(py: Python<'_>, errno: i32, file: &Path) -> PyResult<PyErr> {
    let message = py.import("os")?.call_method1("strerror", (errno,))?;
    let error = py.get_type::<PyOSError>().call1((errno, message, file.as_os_str()))?;
    Ok(PyErr::from_value(error))
}

pub fn exception(error: gridlex::Error) -> PyErr {
    with_message(&error, error.to_string())
}

/// As [`exception`], and names the `place` in the input.
pub fn exception_at(place: impl Display, error: &gridlex::Error) -> PyErr {
    with_message(error, format!("{place}: {error}"))
}

fn with_message(error: &gridlex::Error, message: String) -> PyErr {
    match error.kind() {
        ErrorKind::AmbiguousLayout => Python::attach(|py| {
            let raised = AmbiguousError::new_err(message);
            let readings = records::readings(py, error.readings());
            readings
                .and_then(|all| raised.value(py).setattr("readings", all))
                .err()
                .unwrap_or(raised)
        }),
        ErrorKind::Encoding => PyUnicodeError::new_err(message),
        ErrorKind::Io(kind) => io::Error::new(kind, message).into(),
        ErrorKind::StepLimit => StepLimitError::new_err(message),
        ErrorKind::Unmet => NoBoardError::new_err(message),
        ErrorKind::Cancelled | ErrorKind::Internal => PyRuntimeError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// Issues an `InputWarning` for each note.
pub fn warn(py: Python<'_>, notes: impl IntoIterator<Item = impl Display>) -> PyResult<()> {
    for note in notes {
        let warning = (note.to_string(), py.get_type::<InputWarning>());
        py.import("warnings")?.call_method1("warn", warning)?;
    }
    Ok(())
}
