//! Values cross to and from JavaScript as JSON. So do errors, which `ts/error.ts` then throws.

use gridlex::{ErrorKind, ListOptions};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Fault>;

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_str(json)?)
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

/// Where the words are in a list.
#[derive(Deserialize)]
struct Placing {
    layout: Option<String>,
    column: Option<String>,
}

/// The `layout` and `column` of an object of options. An encoding is left to the module of lists.
pub fn list_options(json: &str) -> Result<ListOptions> {
    let Placing { layout, column } = from_json(json)?;
    Ok(ListOptions {
        encoding: None,
        layout: layout.map(|name| name.parse()).transpose()?,
        column: column.map(|name| name.parse()).transpose()?,
    })
}

#[derive(Serialize)]
struct Reading {
    description: String,
    sample: Vec<String>,
    option: Option<(&'static str, String)>,
}

#[derive(Serialize)]
pub struct Fault {
    kind: &'static str,
    message: String,
    summary: Option<String>,
    line: Option<usize>,
    readings: Vec<Reading>,
}

impl Fault {
    pub fn invalid(message: String) -> Fault {
        Fault { kind: "invalid", message, summary: None, line: None, readings: Vec::new() }
    }

    pub fn too_large(message: String) -> Fault {
        Fault { kind: "too-large", ..Fault::invalid(message) }
    }

    /// Names the input that is at fault, where a call takes several.
    pub fn within(self, input: &str) -> Fault {
        Fault { message: format!("{input}: {}", self.message), ..self }
    }
}

impl From<gridlex::Error> for Fault {
    fn from(error: gridlex::Error) -> Fault {
        let kind = match error.kind() {
            // All input is in memory, so only its content, such as a cut gzip file, can fail a read.
            ErrorKind::Invalid | ErrorKind::Io(_) => "invalid",
            ErrorKind::AmbiguousLayout => "ambiguous-layout",
            ErrorKind::Encoding => "encoding",
            ErrorKind::NoAffixes => "no-affixes",
            ErrorKind::TooManyForms => "too-many-forms",
            ErrorKind::Language => "language",
            ErrorKind::BadIndex => "bad-index",
            ErrorKind::NewerIndex => "newer-index",
            ErrorKind::TooLarge => "too-large",
            ErrorKind::StepLimit => "step-limit",
            ErrorKind::Unmet => "unmet",
            _ => "internal",
        };
        let reading = |reading: &gridlex::Reading| Reading {
            description: reading.description.clone(),
            sample: reading.sample.clone(),
            option: reading.option.clone(),
        };
        Fault {
            kind,
            message: error.to_string(),
            summary: Some(error.message().into()),
            line: error.line(),
            readings: error.readings().iter().map(reading).collect(),
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Fault {
        Fault::invalid(error.to_string())
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> JsValue {
        JsValue::from_str(&serde_json::to_string(&fault).unwrap_or(fault.message))
    }
}
