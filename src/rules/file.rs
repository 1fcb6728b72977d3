//! Rule files: a preset to start from, and what differs, in TOML.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::values::{FACTOR_OF_ONE, MAX_VALUE};
use super::{Neighbors, Rules, points_table};
use crate::error::{Error, Result, quoted};
use crate::letters::{MAX_LETTERS, NormalForm};

const MAX_FACTOR: f64 = 1000.0;

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct File {
    base: Option<Spanned<String>>,
    min_len: Option<usize>,
    points: Option<Spanned<Vec<u32>>>,
    points_step: Option<Spanned<u32>>,
    neighbors: Option<Spanned<u32>>,
    reuse: Option<bool>,
    plain_q: Option<bool>,
    straight: Option<bool>,
    forwards: Option<bool>,
    factors: Option<Spanned<Vec<f64>>>,
    either_value: Option<Spanned<u32>>,
    start_end_value: Option<Spanned<u32>>,
    several_letters_extra: Option<Spanned<u32>>,
    two_letter_points: Option<Spanned<u32>>,
    #[serde(default)]
    values: BTreeMap<String, Spanned<u32>>,
}

/// What is wrong with a file, and at which of its bytes.
struct Mistake(Range<usize>, Error);

type Checked<T> = std::result::Result<T, Mistake>;

/// The rules that `text` describes. If it names no base, they start from the `default`.
pub(super) fn read(text: &str, default: fn() -> Rules) -> Result<Rules> {
    let file = toml::from_str::<File>(text).map_err(|error| {
        // The message may quote the file as it is.
        let cause = error.message().replace(char::is_control, " ");
        Mistake(error.span().unwrap_or_default(), Error::invalid(cause))
    });
    // It is far likelier a failed download or redirection than a wish for the default.
    if file.as_ref().is_ok_and(|file| *file == File::default()) {
        return Err(Error::invalid(
            "the rule file sets no rules; start it with a line such as base = \"boggle\"",
        ));
    }
    file.and_then(|file| file.rules(default)).map_err(|Mistake(place, error)| {
        let line_ends = text.bytes().take(place.start).filter(|&byte| byte == b'\n').count();
        error.at_line(line_ends + 1)
    })
}

fn mistake<T>(item: &Spanned<T>, cause: impl Into<String>) -> Mistake {
    Mistake(item.span(), Error::invalid(cause))
}

impl File {
    fn rules(&self, default: fn() -> Rules) -> Checked<Rules> {
        let mut rules = match &self.base {
            Some(name) => name.get_ref().parse().map_err(|error| Mistake(name.span(), error))?,
            None => default(),
        };
        rules.min_len = self.min_len.unwrap_or(rules.min_len);
        rules.reuse = self.reuse.unwrap_or(rules.reuse);
        rules.plain_q = self.plain_q.unwrap_or(rules.plain_q);
        if let Some(straight) = self.straight {
            rules = rules.straight(straight);
        }
        if let Some(forwards) = self.forwards {
            rules = rules.forwards(forwards);
        }
        if let Some(count) = &self.neighbors {
            rules.neighbors = match count.get_ref() {
                4 => Neighbors::Four,
                8 => Neighbors::Eight,
                _ => return Err(mistake(count, "neighbors must be 4 or 8")),
            };
        }
        self.set_points(&mut rules)?;
        self.set_values(&mut rules)?;
        Ok(rules)
    }

    fn set_points(&self, rules: &mut Rules) -> Checked<()> {
        match (&self.points, &self.points_step) {
            (Some(points), step) => {
                let step = step.as_ref().map_or(0, |step| *step.get_ref());
                rules.points = points_table(points.get_ref(), step)
                    .map_err(|error| Mistake(points.span(), error))?;
                Ok(())
            }
            (None, Some(step)) => Err(mistake(step, "points-step needs a list of points")),
            (None, None) => Ok(()),
        }
    }

    fn set_values(&self, rules: &mut Rules) -> Checked<()> {
        for (tile, value) in &self.values {
            let letters = NormalForm::default().word(tile).map_err(|_| {
                mistake(value, format!("{} is not the letters of a tile", quoted(tile)))
            })?;
            rules.values.get_or_insert_default().by_text.insert(letters, tile_value(value)?);
        }
        let Some(values) = &mut rules.values else {
            let numbers = [
                &self.either_value,
                &self.start_end_value,
                &self.several_letters_extra,
                &self.two_letter_points,
            ];
            let numbers = numbers.into_iter().flatten();
            let mut places =
                numbers.map(Spanned::span).chain(self.factors.iter().map(Spanned::span));
            let cause = "this needs letter values; add [values], or a base such as \"ruzzle\"";
            return places
                .next()
                .map_or(Ok(()), |place| Err(Mistake(place, Error::invalid(cause))));
        };
        if let Some(value) = &self.either_value {
            values.either = Some(tile_value(value)?);
        }
        if let Some(value) = &self.several_letters_extra {
            values.several_letters_extra = tile_value(value)?;
        }
        if let Some(value) = &self.start_end_value {
            values.start_end = Some(tile_value(value)?);
        }
        if let Some(points) = &self.two_letter_points {
            values.two_letter_points = tile_value(points)?;
        }
        if let Some(factors) = &self.factors {
            let listed = factors.get_ref().iter().take(MAX_LETTERS);
            let exact: Option<Vec<u32>> = listed.map(|&factor| thousandths(factor)).collect();
            values.factors = exact.filter(|exact| !exact.is_empty()).ok_or_else(|| {
                let range = format!("from 0 to {MAX_FACTOR}, with at most three decimals");
                mistake(factors, format!("factors must be one or more numbers {range}"))
            })?;
        }
        Ok(())
    }
}

fn tile_value(value: &Spanned<u32>) -> Checked<u32> {
    match *value.get_ref() {
        number @ ..=MAX_VALUE => Ok(number),
        number => Err(mistake(value, format!("{number} is past the limit of {MAX_VALUE}"))),
    }
}

fn thousandths(factor: f64) -> Option<u32> {
    let scale = f64::from(FACTOR_OF_ONE);
    let rounded = libm::round(factor * scale);
    let is_exact = rounded / scale == factor;
    (is_exact && (0.0..=MAX_FACTOR).contains(&factor)).then_some(rounded as u32)
}
