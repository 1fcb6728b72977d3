//! Lists written as JSON.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Error, Result};

/// Keys under which an object wraps the list itself, as in `{"words": [...]}`.
const WRAPPERS: [&str; 5] = ["words", "wordlist", "list", "data", "dictionary"];
/// An object with more keys than this is keyed by word, whatever the keys are.
const WRAPPER_KEYS: usize = 8;

/// The comment lines at the top of `text`, and the rest.
pub(super) fn split_comments(text: &str) -> (&str, &str) {
    let mut rest = text.trim_start();
    while rest.starts_with('#') || rest.starts_with("//") {
        rest = rest.trim_start_matches(|c| c != '\n' && c != '\r').trim_start();
    }
    text.split_at(text.len() - rest.len())
}

/// A title in brackets starts with one too, but not with a string after it.
pub(super) fn looks_like(text: &str) -> bool {
    let inside = text.strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|rest| {
        rest.starts_with(['"', '[', '{']) || matches!(rest.trim_end(), "]" | "}")
    })
}

/// Calls `entry` with each string of an array, or each key of an object.
pub(super) fn read(text: &str, entry: &mut dyn FnMut(&str)) -> Result<()> {
    let mut json = serde_json::Deserializer::from_str(text);
    json.deserialize_any(Entries { entry, wrapped: false })
        .and_then(|()| json.end())
        .map_err(|error| Error::invalid(format!("not a JSON list of words: {error}")))
}

/// Hands entries on as they are parsed, so that no tree is built.
struct Entries<'f> {
    entry: &'f mut dyn FnMut(&str),
    /// Whether this is already inside a wrapper.
    wrapped: bool,
}

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of words or an object keyed by word")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            // Anything else goes on as written, to be skipped and reported.
            let unread = || format!("<{item}>");
            (self.entry)(&word_in(item).unwrap_or_else(unread));
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<(), A::Error> {
        let mut first: Vec<(String, &RawValue)> = Vec::new();
        while first.len() <= WRAPPER_KEYS {
            let Some(pair) = map.next_entry()? else { break };
            first.push(pair);
        }
        if let Some(list) = wrapped_list(&first).filter(|_| !self.wrapped) {
            return list
                .deserialize_any(Entries { wrapped: true, ..self })
                .map_err(serde::de::Error::custom);
        }
        first.iter().for_each(|(key, _)| (self.entry)(key));
        if first.len() > WRAPPER_KEYS {
            while let Some((key, _)) = map.next_entry::<String, &RawValue>()? {
                (self.entry)(&key);
            }
        }
        Ok(())
    }
}

/// The list, if an object is a wrapper. In one that is keyed by word, the values are all alike.
fn wrapped_list<'a>(object: &[(String, &'a RawValue)]) -> Option<&'a RawValue> {
    let opening = |value: &RawValue| value.get().chars().next().filter(|c| matches!(c, '[' | '{'));
    let (_, list) = object.iter().find(|(key, value)| {
        WRAPPERS.contains(&&*key.to_lowercase()) && opening(value).is_some()
    })?;
    let alike = object
        .iter()
        .filter(|(key, value)| opening(value) == opening(list) && !key.starts_with("meta"));
    (object.len() <= WRAPPER_KEYS && alike.count() == 1).then_some(list)
}

/// The word in `"cat"`, `["cat", 3]` or `{"word": "cat"}`.
fn word_in(item: &RawValue) -> Option<String> {
    let word = match item.get().as_bytes().first()? {
        b'{' => {
            *serde_json::from_str::<BTreeMap<String, &RawValue>>(item.get()).ok()?.get("word")?
        }
        b'[' => {
            let (word, note): (&RawValue, &RawValue) = serde_json::from_str(item.get()).ok()?;
            note.get().parse::<f64>().is_ok().then_some(word)?
        }
        _ => item,
    };
    serde_json::from_str(word.get()).ok()
}
