//! Gathering words from lists and compiling them.

use std::io::Read;

use super::Dictionary;
use super::index::format;
use super::list::{Layout, ListOptions, ListReport, Source};
use super::options::Options;
use super::words::Words;
use crate::error::{Error, Result};
use crate::letters::Language;

/// The words compiled between two calls of `progress`.
const WORDS_PER_PROGRESS: usize = 1 << 14;

/// Makes a [`Dictionary`] from word lists as people have them.
///
/// Set the options first: each applies to the lists added after it.
///
/// ```
/// let mut builder = gridlex::DictionaryBuilder::new().min_len(3);
/// let report = builder.add_list("word,count\nZebra,3\nox,9\ncafé,1\n".as_bytes())?;
/// assert_eq!((report.kept(), report.skipped().len()), (2, 2));
/// assert!(builder.build()?.contains("CAFÉ"));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct DictionaryBuilder {
    options: Options,
    words: Words,
    excluded: Words,
    /// The commonest reason to skip an entry, for the error if no word is left.
    last_skipped: Option<String>,
}

impl DictionaryBuilder {
    /// A builder with no words, which reads any UTF-8 list that has one fair reading.
    pub fn new() -> DictionaryBuilder {
        DictionaryBuilder::default()
    }

    /// Reads lists with this encoding, layout and column.
    #[must_use]
    pub fn list_options(mut self, options: ListOptions) -> DictionaryBuilder {
        self.options.list = options;
        self
    }

    /// Reads lists in this layout.
    #[must_use]
    pub fn layout(mut self, layout: Layout) -> DictionaryBuilder {
        self.options.list.layout = Some(layout);
        self
    }

    /// Reads lists in the encoding with this label, such as `latin1`, `koi8-r` or `utf-16le`.
    ///
    /// # Errors
    ///
    /// If the label is not one of the WHATWG Encoding Standard's.
    pub fn encoding(mut self, label: &str) -> Result<DictionaryBuilder> {
        self.options.list.encoding = Some(label.parse()?);
        Ok(self)
    }

    /// Skips words with fewer letters.
    #[must_use]
    pub fn min_len(mut self, letters: usize) -> DictionaryBuilder {
        self.options.min_len = letters;
        self
    }

    /// Skips words with more letters.
    #[must_use]
    pub fn max_len(mut self, letters: usize) -> DictionaryBuilder {
        self.options.max_len = Some(letters);
        self
    }

    /// Skips names such as `Paris`, but keeps `PARIS`.
    #[must_use]
    pub fn skip_capitalized(mut self, skip: bool) -> DictionaryBuilder {
        self.options.skip_capitalized = skip;
        self
    }

    /// Takes only the stems of hunspell dictionaries, and makes no forms with their affixes.
    #[must_use]
    pub fn stems_only(mut self, stems_only: bool) -> DictionaryBuilder {
        self.options.stems_only = stems_only;
        self
    }

    /// Drops accents from all words, whenever they were added. The dictionary then drops them from
    /// boards and queries too.
    #[must_use]
    pub fn fold_accents(mut self, fold: bool) -> DictionaryBuilder {
        self.options.form.folds_accents = fold;
        self.respelt()
    }

    /// Spells words as the tile games of `language` do. The dictionary remembers it, and spells
    /// boards and queries in the same way.
    #[must_use]
    pub fn language(mut self, language: Language) -> DictionaryBuilder {
        self.options.form.language = Some(language);
        self.respelt()
    }

    fn respelt(mut self) -> DictionaryBuilder {
        self.words.respell(self.options.form);
        self.excluded.respell(self.options.form);
        self
    }

    /// Adds one word, in any case. The options that skip entries do not apply to it.
    ///
    /// # Errors
    ///
    /// If it has anything but letters, or more than 256 of them.
    pub fn add_word(&mut self, word: &str) -> Result<()> {
        self.words.push(&self.options.form.word(word)?);
        Ok(())
    }

    /// Adds the words of a list, or of an index, and reports what it skipped.
    ///
    /// # Errors
    ///
    /// If the list cannot be read, is not text in its encoding, or is over 1 GiB, or if it has
    /// several fair [readings](Error::readings).
    pub fn add_list(&mut self, list: impl Read) -> Result<ListReport> {
        self.add_source(Source::open(list)?)
    }

    fn add_source(&mut self, source: Source<'_>) -> Result<ListReport> {
        let report = self.options.read(source, &mut self.words)?;
        Ok(self.noted(report))
    }

    /// As [`Dictionary::read`]: an index is opened as it is, and a list is read with these options.
    ///
    /// # Errors
    ///
    /// As for [`Dictionary::open`].
    pub fn read(mut self, input: impl Read) -> Result<(Dictionary, Option<ListReport>)> {
        let source = Source::open(input)?;
        if source.is_index() {
            return Ok((Dictionary::from_bytes(source.into_bytes()?)?, None));
        }
        let report = self.add_source(source)?;
        Ok((self.build()?, Some(report)))
    }

    /// Adds every word that the stems and affixes of a hunspell dictionary make, except compounds.
    /// If they would make over 20 million, it adds the stems, and the report has a
    /// [note](ListReport::notes). `progress` is called now and then with the work done and the total.
    ///
    /// ```
    /// let aff = "SFX S Y 1\nSFX S y ies [^aeiou]y\n";
    /// let mut builder = gridlex::DictionaryBuilder::new();
    /// builder.add_hunspell("1\ntry/S\n".as_bytes(), aff.as_bytes(), |_, _| {})?;
    /// assert!(builder.build()?.contains("tries"));
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a file cannot be read, is binary or is over 1 GiB, or if a [line](Error::line) of `aff` is
    /// malformed. No word has then been added.
    pub fn add_hunspell(
        &mut self,
        dic: impl Read,
        aff: impl Read,
        progress: impl FnMut(usize, usize),
    ) -> Result<ListReport> {
        let report = self.options.read_hunspell(dic, aff, progress, &mut self.words)?;
        Ok(self.noted(report))
    }

    fn noted(&mut self, report: ListReport) -> ListReport {
        let commonest = report.skipped().iter().max_by_key(|skipped| skipped.count());
        self.last_skipped = commonest.map(|skipped| format!("; skipped {skipped}"));
        report
    }

    /// Leaves the words of this list out, whether they are added before or after it. The
    /// layout and column apply only if it is in doubt, and none of its words are skipped for case or length.
    ///
    /// # Errors
    ///
    /// As for [`add_list`](DictionaryBuilder::add_list).
    pub fn exclude_list(&mut self, list: impl Read) -> Result<ListReport> {
        self.options.read_exclusions(Source::open(list)?, &mut self.excluded)
    }

    /// As [`exclude_list`](DictionaryBuilder::exclude_list), for every word of a hunspell dictionary.
    ///
    /// # Errors
    ///
    /// As for [`add_hunspell`](DictionaryBuilder::add_hunspell).
    pub fn exclude_hunspell(
        &mut self,
        dic: impl Read,
        aff: impl Read,
        progress: impl FnMut(usize, usize),
    ) -> Result<ListReport> {
        self.options.for_exclusions().read_hunspell(dic, aff, progress, &mut self.excluded)
    }

    /// Compiles the words.
    ///
    /// # Errors
    ///
    /// If no word is left, or the words come to more than 1 GiB.
    pub fn build(self) -> Result<Dictionary> {
        self.build_with_progress(|_, _| {})
    }

    /// As [`build`](DictionaryBuilder::build), and calls `progress` now and then with the number of
    /// words compiled and the total.
    ///
    /// # Errors
    ///
    /// As for [`build`](DictionaryBuilder::build).
    pub fn build_with_progress(self, mut progress: impl FnMut(usize, usize)) -> Result<Dictionary> {
        let mut spans = self.words.sorted()?;
        let excluded = self.excluded.sorted()?;
        let mut excluded = excluded.iter().map(|span| self.excluded.get(span)).peekable();
        let offered = spans.len();
        spans.retain(|span| {
            let word = self.words.get(span);
            while excluded.next_if(|&other| other < word).is_some() {}
            excluded.peek() != Some(&word)
        });
        if spans.is_empty() {
            let why =
                if offered > 0 { Some("; all are excluded".into()) } else { self.last_skipped };
            return Err(Error::invalid(format!("no usable word{}", why.unwrap_or_default())));
        }
        let words = spans.iter().enumerate().map(|(done, span)| {
            if done % WORDS_PER_PROGRESS == 0 {
                progress(done, spans.len());
            }
            self.words.get(span)
        });
        Ok(Dictionary::new(format::compile(words, self.options.form), self.options.form))
    }
}
