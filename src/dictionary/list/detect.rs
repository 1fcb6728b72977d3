//! Working out a list's layout from the file as a whole.

use rustc_hash::FxHashSet;

use super::fields::{MARKS, Separator, bare, is_comment, is_number, lines};
use super::layout::{Layout, Plan};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::letters::is_word;

/// About how many lines are looked at, spread over the file.
const SAMPLE: usize = 2000;
/// The most lines in a title.
const TITLE_LINES: usize = 3;
/// What a header calls the column of words.
const WORD_LABELS: &str =
    "word words term lemma entry headword token wort mot palabra parola słowo слово";
/// What a header calls the column after it.
const OTHER_LABELS: &str = "count freq frequency rank score points length definition definitions \
                            meaning description gloss translation pos type id";

/// Plans how to read `text`, in the `chosen` layout if there is one.
pub(super) fn plan(text: &str, chosen: Option<Layout>) -> Result<Plan> {
    let content = || lines(text).filter(|line| !bare(line).is_empty() && !is_comment(line));
    let title = title_lines(text);
    let stride = 1 + memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).count() / SAMPLE;
    let mut sample: Vec<&str> = content().take(title + 2).collect();
    sample.extend(content().skip(title + 2).step_by(stride));
    let (above, body) = sample.split_at(title);

    let mut plan = plan_body(body, chosen)?;
    let in_title = |line: &&str| looks_unlike(line, body, &plan);
    if above.iter().all(in_title) {
        plan.headers += title;
        return Ok(plan);
    }
    plan_body(&sample, chosen)
}

/// The number of lines that a blank line sets apart at the top, if it is not one of many.
fn title_lines(text: &str) -> usize {
    let is_blank = |line: &&str| bare(line).is_empty();
    let mut rest = lines(text).filter(|line| !is_comment(line)).skip_while(is_blank);
    let title = rest.by_ref().take_while(|line| !is_blank(line)).take(TITLE_LINES + 1).count();
    let below: Vec<&str> = rest.skip_while(is_blank).take(2).collect();
    let only_line_is_a_list = |line: &str| line.split([' ', ',']).count() > 2;
    let has_body = match below[..] {
        [_, second] if !is_blank(&second) => true,
        [first, ..] => only_line_is_a_list(first),
        [] => false,
    };
    if title <= TITLE_LINES && has_body { title } else { 0 }
}

/// Whether a line above a gap differs enough from the lines below it to be a title.
fn looks_unlike(line: &str, body: &[&str], plan: &Plan) -> bool {
    let case = |line: &str| {
        let word = line.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        word.map(|word| (word.starts_with(char::is_uppercase), word.contains(char::is_lowercase)))
    };
    let capitalized = case(line) == Some((true, true));
    let stands_out =
        case(line) != Some((false, true)) && body.iter().all(|other| case(other) != case(line));
    let separator = Separator::after_first(line);
    match plan.layout {
        Layout::Plain | Layout::Hunspell => separator.is_some() || capitalized && stands_out,
        Layout::Split => stands_out || separator.is_some_and(|found| found != plan.separator),
        _ => {
            let numbered = |line: &str| {
                plan.separator.fields(line).nth(1 - plan.column.min(1)).is_some_and(is_number)
            };
            stands_out
                || separator != Some(plan.separator)
                || !numbered(line) && body.iter().skip(1).all(|line| numbered(line))
        }
    }
}

fn share(lines: &[&str], test: impl Fn(&str) -> bool) -> f64 {
    lines.iter().filter(|line| test(line)).count() as f64 / lines.len().max(1) as f64
}

fn plan_body(lines: &[&str], chosen: Option<Layout>) -> Result<Plan> {
    let separator = separator(lines);
    let layout = chosen.map_or_else(|| layout(lines, separator), Ok)?;
    let separator = match layout {
        Layout::Split => {
            let marked = share(lines, |line| bare(line).contains(&MARKS[..4])) > 0.5;
            if marked { Separator::Mark(',') } else { Separator::Spaces }
        }
        _ => separator,
    };
    let column = usize::from(layout == Layout::CountFirst);
    let is_pair = |line: &str| {
        let fields: Vec<&str> = separator.fields(line).take(3).collect();
        fields.len() == 2 && is_number(fields[1 - column])
    };
    let counted = separator == Separator::Spaces && share(lines, is_pair) >= 0.5;
    let mut plan = Plan { layout, separator, column, counted, headers: 0 };
    if let Some(column) = header(lines, &plan) {
        (plan.headers, plan.column) = (1, column);
    }
    Ok(plan)
}

/// The separator that most lines have after their first field.
fn separator(lines: &[&str]) -> Separator {
    // No phrase holds a tab, so tabs win even where definitions put spaces first.
    if share(lines, |line| bare(line).contains('\t')) >= 0.5 {
        return Separator::Mark('\t');
    }
    let found: Vec<_> = lines.iter().filter_map(|line| Separator::after_first(line)).collect();
    let candidates = MARKS.map(Separator::Mark).into_iter().chain([Separator::Spaces]).rev();
    let votes = |candidate: &Separator| found.iter().filter(|&found| found == candidate).count();
    candidates.max_by_key(votes).unwrap_or(Separator::Spaces)
}

fn layout(lines: &[&str], separator: Separator) -> Result<Layout> {
    let has_flags = |line: &str| {
        line.split_once('/').is_some_and(|(stem, flags)| is_word(stem) && !flags.is_empty())
    };
    let (flagged, count_line) =
        (share(lines, has_flags), lines.first().is_some_and(|l| is_number(l)));
    if flagged > 0.3 && lines.len() > 3 || count_line && flagged > 0.0 {
        return Ok(Layout::Hunspell);
    }
    let field = |line, column| separator.fields(line).nth(column).filter(|field| !field.is_empty());
    if let [only] = lines
        && field(only, 1).is_some()
    {
        let words = separator.fields(only).all(|field| field.is_empty() || !is_number(field));
        if separator != Separator::Mark('\t') || words && !only.contains(' ') {
            return Ok(Layout::Split);
        }
    }
    let (several, rows): (Vec<&str>, _) =
        (lines.iter().copied().filter(|line| field(line, 1).is_some()).collect(), lines.len());
    let is_table = match separator {
        Separator::Mark('\t') => !several.is_empty(),
        _ => several.len() * 2 > rows,
    };
    if !is_table {
        return Ok(Layout::Plain);
    }
    let numbered = |column| {
        let count =
            several.iter().filter(|line| field(line, column).is_some_and(is_number)).count();
        count * 2 >= several.len()
    };
    if numbered(0) {
        return Ok(Layout::CountFirst);
    }
    if numbered(1) || !is_only_words(&several, separator) {
        return Ok(Layout::WordFirst);
    }
    let words =
        || lines.iter().flat_map(|line| separator.fields(line)).filter(|word| !word.is_empty());
    if words().count() >= 8 && words().is_sorted() {
        return Ok(Layout::Split);
    }
    let message = format!(
        "the layout is ambiguous: a line such as {} could be a phrase, a word and its meaning, \
         or several words",
        quoted(several[0])
    );
    Err(Error::new(ErrorKind::AmbiguousLayout, message))
}

/// Whether lines of several fields have nothing that marks the later ones as definitions, such as
/// punctuation, a change of case, or the small words that definitions repeat.
fn is_only_words(lines: &[&str], separator: Separator) -> bool {
    let fields = |line| separator.fields(line).filter(|field| !field.is_empty());
    let all: Vec<&str> = lines.iter().flat_map(|line| fields(line).take(64)).collect();
    let pairs = share(lines, |line| separator.fields(line).count() == 2) > 0.5;
    let upper = |word: &str| !word.contains(char::is_lowercase);
    let one_case = lines.iter().all(|line| {
        let first = fields(line).next().map(upper);
        fields(line).take(64).all(|field| Some(upper(field)) == first)
    });
    let plain =
        all.iter().filter(|field| is_word(field)).count() * 20 >= all.len() * 19 && one_case;
    let distinct = all.iter().collect::<FxHashSet<_>>().len() * 20 >= all.len() * 19;
    match separator {
        Separator::Spaces => plain && (pairs || distinct),
        Separator::Mark(_) => plain && !pairs && distinct && !is_label(all[0], WORD_LABELS),
    }
}

fn is_label(field: &str, labels: &str) -> bool {
    let field = field.to_lowercase();
    labels.split_whitespace().any(|label| label == field)
}

/// If the first line is a header, the column that holds the words.
fn header(lines: &[&str], plan: &Plan) -> Option<usize> {
    let (&first, rest) = lines.split_first()?;
    match plan.layout {
        Layout::Json | Layout::Split => None,
        Layout::Hunspell => is_number(first).then_some(0),
        Layout::Plain => {
            // `word` is a word too. It heads a list only if it is out of the list's order or case.
            let lower: Vec<String> = lines.iter().map(|line| bare(line).to_lowercase()).collect();
            let ordered = lower[1..].windows(2).filter(|pair| pair[0] <= pair[1]).count();
            let out_of_order =
                rest.len() > 2 && lower[0] > lower[1] && ordered * 10 >= (rest.len() - 1) * 9;
            let upper = |line: &str| bare(line).starts_with(char::is_uppercase);
            let out_of_case = !rest.is_empty() && upper(first) && share(rest, upper) == 0.0;
            (is_label(bare(first), WORD_LABELS) && (out_of_order || out_of_case)).then_some(0)
        }
        Layout::WordFirst | Layout::CountFirst => {
            let labels: Vec<&str> = plan.separator.fields(first).take(64).collect();
            let named = labels.iter().position(|field| is_label(field, WORD_LABELS));
            let number_column = 1 - plan.column;
            let numbered =
                |line: &str| plan.separator.fields(line).nth(number_column).is_some_and(is_number);
            let above_numbers =
                labels.len() > 1 && !numbered(first) && share(rest, numbered) >= 0.9;
            let is_prose = plan.separator == Separator::Spaces && labels.len() > 3;
            let labelled =
                named.is_some() && labels.iter().any(|field| is_label(field, OTHER_LABELS));
            (above_numbers || labelled && !is_prose)
                .then(|| named.filter(|_| !is_prose).unwrap_or(plan.column))
        }
    }
}
