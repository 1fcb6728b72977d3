//! A regex as a DFA that can run beside the index.

use std::error::Error as _;

use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::primitives::StateID;
use regex_automata::util::{start, syntax};
use regex_automata::{Anchored, MatchKind};
use regex_syntax::ast::{self, Ast, ClassSetBinaryOp, ClassSetItem};

use super::respell::{compose, respell};
use crate::error::{Error, Result, quoted};
use crate::letters::NormalForm;

/// The most memory for each stage of compiling. A DFA can be exponential in its regex.
const MAX_BYTES: usize = 16 << 20;

/// The most wide classes in a regex. To ignore case, the compiler visits each character of a class,
/// which takes 5 ms for one such as `[\s\S]`, and it does so before any limit on memory applies.
const MAX_WIDE_CLASSES: u64 = 64;
const ALL_CHARS: u64 = char::MAX as u64 + 1;

pub(super) struct Regex {
    dfa: dense::DFA<Vec<u32>>,
    start: StateID,
}

impl Regex {
    pub(super) fn new(text: &str, form: NormalForm) -> Result<Regex> {
        check_classes(text)?;
        let config = dense::Config::new()
            .start_kind(StartKind::Anchored)
            .match_kind(MatchKind::All)
            .dfa_size_limit(Some(MAX_BYTES))
            .determinize_size_limit(Some(MAX_BYTES));
        let dfa = dense::Builder::new()
            .configure(config)
            .syntax(syntax::Config::new().case_insensitive(true))
            .thompson(thompson::Config::new().nfa_size_limit(Some(MAX_BYTES)))
            .build(&respell(text, form))
            .map_err(|error| explain(text, &error))?;
        let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes));
        Ok(Regex { start: start.map_err(|error| Error::invalid(error.to_string()))?, dfa })
    }

    pub(super) fn start(&self) -> u32 {
        self.start.as_u32()
    }

    /// The state after `letter`, unless it is dead.
    pub(super) fn step(&self, state: u32, letter: &str) -> Option<u32> {
        let step = |state, byte| self.dfa.next_state(state, byte);
        let state = letter.bytes().fold(StateID::must(state as usize), step);
        (!self.dfa.is_dead_state(state)).then(|| state.as_u32())
    }

    pub(super) fn accepts(&self, state: u32) -> bool {
        self.dfa.is_match_state(self.dfa.next_eoi_state(StateID::must(state as usize)))
    }
}

/// Refuses a regex whose classes would take long to compile. One that is not valid passes.
fn check_classes(text: &str) -> Result<()> {
    let Ok(tree) = ast::parse::Parser::new().parse(&compose(text)) else { return Ok(()) };
    ast::visit(&tree, ClassChars(0)).map_err(|TooMany| {
        Error::too_large(format!(
            "the regex {} is past the limit of {MAX_WIDE_CLASSES} wide classes; write . for any \
             letter, or repeat a class with {{N}}",
            quoted(text)
        ))
    })
}

/// The most characters that the classes so far can have, counted each time that they are visited.
struct ClassChars(u64);

struct TooMany;

type Counted = std::result::Result<(), TooMany>;

impl ClassChars {
    fn add(&mut self, chars: u64) -> Counted {
        self.0 += chars;
        if self.0 > MAX_WIDE_CLASSES * ALL_CHARS { Err(TooMany) } else { Ok(()) }
    }
}

impl ast::Visitor for ClassChars {
    type Output = ();
    type Err = TooMany;

    fn finish(self) -> Counted {
        Ok(())
    }

    fn visit_pre(&mut self, node: &Ast) -> Counted {
        self.add(if matches!(node, Ast::ClassUnicode(_)) { ALL_CHARS } else { 0 })
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Counted {
        self.add(match item {
            ClassSetItem::Range(range) => u64::from(range.end.c) - u64::from(range.start.c),
            ClassSetItem::Ascii(class) if class.negated => ALL_CHARS,
            ClassSetItem::Perl(class)
                if class.negated || class.kind == ast::ClassPerlKind::Word =>
            {
                ALL_CHARS
            }
            ClassSetItem::Unicode(_) | ClassSetItem::Bracketed(_) => ALL_CHARS,
            _ => 0,
        })
    }

    fn visit_class_set_binary_op_pre(&mut self, _: &ClassSetBinaryOp) -> Counted {
        self.add(ALL_CHARS)
    }
}

fn explain(text: &str, error: &dense::BuildError) -> Error {
    let nfa = error.source().and_then(|source| source.downcast_ref::<thompson::BuildError>());
    if error.is_size_limit_exceeded() || nfa.is_some_and(|nfa| nfa.size_limit().is_some()) {
        let limit = MAX_BYTES >> 20;
        return Error::too_large(format!(
            "the regex {} is past the limit of {limit} MiB as an automaton; simplify it",
            quoted(text)
        ));
    }
    let causes = std::iter::successors(Some(error as &dyn std::error::Error), |e| (*e).source());
    let cause = causes.last().map(ToString::to_string).unwrap_or_default();
    // The parser draws the regex over several lines, and names the fault on the last.
    let cause = cause.lines().last().unwrap_or_default().trim_start_matches("error: ");
    let cause =
        if cause.contains("word boundar") { "it matches whole words, so drop \\b" } else { cause };
    Error::invalid(format!("the regex {} is not valid: {cause}", quoted(text)))
}
