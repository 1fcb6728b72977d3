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
    json.deserialize_any(Entries(entry))
        .and_then(|()| json.end())
        .map_err(|error| Error::invalid(format!("not a JSON list of words: {error}")))
}

/// Hands entries on as they are parsed, so that no tree is built.
struct Entries<'f>(&'f mut dyn FnMut(&str));

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of words or an object keyed by word")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            // Anything else goes on as written, to be skipped and reported.
            let unread = || format!("<{item}>");
            (self.0)(&word_in(item).unwrap_or_else(unread));
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<(), A::Error> {
        let mut first: Vec<(String, &RawValue)> = Vec::new();
        while first.len() <= WRAPPER_KEYS {
            let Some(pair) = map.next_entry()? else { break };
            first.push(pair);
        }
        let wrapped = first.iter().find(|(key, value)| {
            WRAPPERS.contains(&key.to_lowercase().as_str()) && value.get().starts_with("[")
        });
        if let Some((_, list)) = wrapped.filter(|_| first.len() <= WRAPPER_KEYS) {
            return list.deserialize_seq(self).map_err(serde::de::Error::custom);
        }
        first.iter().for_each(|(key, _)| (self.0)(key));
        if first.len() > WRAPPER_KEYS {
            while let Some((key, _)) = map.next_entry::<String, &RawValue>()? {
                (self.0)(&key);
            }
        }
        Ok(())
    }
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
