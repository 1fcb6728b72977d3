//! Which language and folding a new dictionary gets: the ones chosen, or else its inputs'.

use crate::error::{Error, ErrorKind, Result};
use crate::letters::{Language, NormalForm};

/// What is known so far. A language of `Some(None)` is known to be no language.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spelling {
    pub(super) chosen_language: Option<Option<Language>>,
    pub(super) chose_folding: bool,
    inputs_language: Option<Option<Language>>,
    inputs_fold: Option<bool>,
}

impl Spelling {
    pub(super) fn form(self) -> NormalForm {
        // Boards match a folded index's words only if they are folded too, in any language.
        let inherits_folding = self.inputs_fold == Some(true) && self.chosen_language != Some(None);
        NormalForm {
            language: self.chosen_language.or(self.inputs_language).flatten(),
            folds_accents: self.chose_folding || inherits_folding,
            ..NormalForm::default()
        }
    }

    /// This spelling, once an input in `language` is added.
    pub(super) fn with_language(self, language: Option<Language>) -> Result<Spelling> {
        match self.inputs_language {
            Some(earlier) if earlier != language && self.chosen_language.is_none() => {
                let [this, earlier] =
                    [language, earlier].map(|it| it.map_or("no language", Language::name));
                Err(disagreement(&format!("one input is in {earlier} and another in {this}")))
            }
            _ => Ok(Spelling { inputs_language: Some(language), ..self }),
        }
    }

    /// This spelling, once an index in `form` is added.
    pub(super) fn with_index(self, form: NormalForm) -> Result<Spelling> {
        let spelling = self.with_language(form.language)?;
        let differs = self.inputs_fold.is_some_and(|folds| folds != form.folds_accents);
        if differs && !self.chose_folding && self.chosen_language.is_none() {
            return Err(disagreement("one index folds accents and another keeps them"));
        }
        Ok(Spelling { inputs_fold: Some(differs || form.folds_accents), ..spelling })
    }
}

fn disagreement(cause: &str) -> Error {
    Error::new(ErrorKind::Language, format!("{cause}; name the language to spell them all in"))
}
