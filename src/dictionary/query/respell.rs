//! Rewriting a regex so that its letters are spelt as the index spells them.
//!
//! The regex is parsed first, so that only letters change, and never the syntax around them. On an
//! index with folded accents:
//!
//! | Written | Read as |
//! |---|---|
//! | `cœ?ur` | `c(?:oe)?ur` |
//! | `[é-ë]` | `[é-ë[e]]` |
//! | `[âæ]` | `(?:[â[a]æ]\|ae)` |

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use regex_syntax::ast::parse::Parser;
use regex_syntax::ast::{Ast, ClassSet, ClassSetItem, Span};
use regex_syntax::hir::translate::Translator;
use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, HirKind};
use unicode_normalization::UnicodeNormalization;

use crate::letters::NormalForm;

/// `regex` with its letters in the normal form. One that is not valid stays so.
pub(super) fn respell(regex: &str, form: NormalForm) -> String {
    let regex = compose(regex);
    let Ok(tree) = Parser::new().parse(&regex) else { return regex };
    let mut respeller = Respeller {
        regex: &regex,
        form,
        out: String::new(),
        copied: 0,
        looked_at: ClassUnicode::empty(),
        spellings: BTreeMap::new(),
    };
    respeller.node(&tree);
    respeller.insert(regex.len(), "");
    respeller.out
}

/// Joins letters to their accents, so that a `?` after the accent applies to both. The few
/// characters that NFC would split instead are escaped, which keeps each one whole.
pub(super) fn compose(regex: &str) -> String {
    let mut guarded = String::new();
    for c in regex.chars() {
        if [c].into_iter().nfc().count() > 1 {
            guarded.extend(c.escape_unicode());
        } else {
            guarded.push(c);
        }
    }
    guarded.nfc().collect()
}

/// Copies a regex from left to right, with changes.
struct Respeller<'r> {
    regex: &'r str,
    form: NormalForm,
    out: String,
    /// How many bytes of `regex` are dealt with.
    copied: usize,
    /// The characters met in classes so far. A range can be huge, so none is looked at twice.
    looked_at: ClassUnicode,
    /// The normal form of each of those that has a different one.
    spellings: BTreeMap<char, String>,
}

impl Respeller<'_> {
    fn node(&mut self, node: &Ast) {
        match node {
            Ast::Literal(_) => self.literals(std::slice::from_ref(node)),
            Ast::Concat(concat) => {
                let both_literal = |a: &Ast, b: &Ast| literal(a).is_some() && literal(b).is_some();
                for run in concat.asts.chunk_by(both_literal) {
                    match run {
                        [single] => self.node(single),
                        _ => self.literals(run),
                    }
                }
            }
            Ast::Alternation(choices) => choices.asts.iter().for_each(|choice| self.node(choice)),
            Ast::Repetition(repetition) => self.node(&repetition.ast),
            Ast::Group(group) => self.node(&group.ast),
            Ast::ClassBracketed(class) => self.class(node, &class.kind),
            _ => {}
        }
    }

    /// Respells one or more literals in a row, as a group.
    fn literals(&mut self, run: &[Ast]) {
        let written: String = run.iter().filter_map(literal).collect();
        let normal = self.form.normalize(&written);
        if !(written.is_ascii() && normal.eq_ignore_ascii_case(&written)) {
            let place = run[0].span().start.offset..run[run.len() - 1].span().end.offset;
            self.replace(place, &format!("(?:{})", normal.escape_unicode()));
        }
    }

    /// A class matches one character, so a member that is spelt with more becomes an alternative.
    fn class(&mut self, class: &Ast, members: &ClassSet) {
        let place = bytes(class.span());
        self.insert(place.start, "(?:");
        let mut long = BTreeMap::new();
        self.set(members, &mut long);
        for (c, spelling) in long {
            if self.has_member(class, c) {
                self.insert(place.end, &format!("|{}", spelling.escape_unicode()));
            }
        }
        self.insert(place.end, ")");
    }

    /// Respells the characters that `set` names. Those that become several are left in `long`.
    fn set(&mut self, set: &ClassSet, long: &mut BTreeMap<char, String>) {
        match set {
            ClassSet::Item(item) => self.item(item, long),
            ClassSet::BinaryOp(operation) => {
                self.set(&operation.lhs, long);
                self.set(&operation.rhs, long);
            }
        }
    }

    fn item(&mut self, item: &ClassSetItem, long: &mut BTreeMap<char, String>) {
        let named = match item {
            // Left in the class, `I` would match `i` too.
            ClassSetItem::Literal(literal) if literal.c == 'I' && self.form.has_dotless_i() => {
                let spelling = self.form.normalize("I");
                return self.replace(bytes(item.span()), &format!("[{spelling}]"));
            }
            ClassSetItem::Literal(literal) => literal.c..=literal.c,
            // Matching ignores case, so only losing its accent can take a letter out of its range.
            ClassSetItem::Range(range) if self.form.drops_accents() => range.start.c..=range.end.c,
            ClassSetItem::Bracketed(inner) => return self.set(&inner.kind, long),
            ClassSetItem::Union(union) => {
                return union.items.iter().for_each(|item| self.item(item, long));
            }
            _ => return,
        };
        self.look_at(&named);
        let mut added = String::new();
        for (&c, spelling) in self.spellings.range(named) {
            if spelling.chars().count() > 1 {
                long.insert(c, spelling.clone());
            } else {
                added.extend(spelling.escape_unicode());
            }
        }
        if !added.is_empty() {
            // In brackets of their own, they cannot start a range with a `-` that follows.
            self.insert(item.span().end.offset, &format!("[{added}]"));
        }
    }

    fn look_at(&mut self, chars: &RangeInclusive<char>) {
        let mut new = ClassUnicode::new([ClassUnicodeRange::new(*chars.start(), *chars.end())]);
        new.difference(&self.looked_at);
        for c in new.iter().flat_map(|range| range.start()..=range.end()) {
            let written = c.to_string();
            let normal = self.form.normalize(&written);
            if !normal.eq_ignore_ascii_case(&written) {
                self.spellings.insert(c, normal);
            }
        }
        self.looked_at.union(&new);
    }

    /// Whether `class`, as written, matches `c`. It may name `c` only to leave it out.
    fn has_member(&self, class: &Ast, c: char) -> bool {
        let Ok(meaning) = Translator::new().translate(self.regex, class) else { return false };
        match meaning.kind() {
            HirKind::Class(Class::Unicode(members)) => {
                members.iter().any(|range| (range.start()..=range.end()).contains(&c))
            }
            HirKind::Literal(only) => *only.0 == *c.to_string().as_bytes(),
            _ => false,
        }
    }

    fn insert(&mut self, at: usize, text: &str) {
        self.replace(at..at, text);
    }

    fn replace(&mut self, place: Range<usize>, text: &str) {
        self.out.push_str(&self.regex[self.copied..place.start]);
        self.out.push_str(text);
        self.copied = place.end;
    }
}

fn literal(node: &Ast) -> Option<char> {
    match node {
        Ast::Literal(literal) => Some(literal.c),
        _ => None,
    }
}

fn bytes(span: &Span) -> Range<usize> {
    span.start.offset..span.end.offset
}
