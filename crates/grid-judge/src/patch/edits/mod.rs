//! The small edits that might mend a source. Most cannot; trying them is the search's job.

mod idioms;
mod names;
mod numbers;
mod operators;
mod statements;

use std::collections::HashSet;
use std::ops::Range;

use crate::code::{Code, Splice};
use crate::diagnose::is_risky;
use crate::problems::Problem;

/// One change, perhaps in several places.
#[derive(Clone)]
pub(super) struct Edit {
    pub(super) kind: Kind,
    pub(super) splices: Vec<Splice>,
}

/// What an edit does. Without other evidence, they are tried in this order: the likeliest first,
/// and of two that mend the same fault, the more natural.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    OtherEndOfQueue,
    Idiom,
    Edge,
    SwappedNames,
    NextNumber,
    Operator,
    Keyword,
    NeighbouringName,
    LongerArray,
    LargerInfinity,
    WiderType,
    Deletion,
    Comparison,
    Reordering,
    Guard,
    OffByOne,
    Insertion,
    NearbyName,
}

/// Collects the edits of one source.
struct Editor<'a> {
    code: &'a Code<'a>,
    problem: &'a Problem,
    edits: Vec<Edit>,
}

/// No edit touches a line that writes or deletes files or starts a process, nor the head above it.
pub(super) fn all(code: &Code, problem: &Problem) -> Vec<Edit> {
    let mut editor = Editor { code, problem, edits: Vec::new() };
    for index in 0..code.tokens.len() {
        editor.operators(index);
        editor.numbers(index);
        editor.names(index);
        editor.idioms(index);
    }
    for index in 0..code.statements.len() {
        editor.statements(index);
    }

    let (barred, mut known) = (barred_lines(code), HashSet::new());
    let is_allowed = |splice: &Splice| {
        let lines = code.line_of(splice.bytes.start)..=code.line_of(splice.bytes.end);
        let last = lines.end()
            - usize::from(splice.bytes.len() > 0 && code.text[..splice.bytes.end].ends_with('\n'));
        !barred.iter().any(|line| (*lines.start()..=last).contains(line))
    };
    editor.edits.sort_by_key(|edit| edit.kind);
    editor
        .edits
        .retain(|edit| edit.splices.iter().all(is_allowed) && known.insert(edit.splices.clone()));
    editor.edits
}

fn barred_lines(code: &Code) -> Vec<usize> {
    let is_barred = |index: usize| {
        is_risky(code, index)
            || ["import", "include", "package", "using", "require"].contains(&code.at(index))
    };
    let mut lines = Vec::new();
    for (number, statement) in
        code.statements.iter().enumerate().filter(|(_, it)| it.tokens.clone().any(is_barred))
    {
        let above = code.statements[..number].iter().rev().take_while(|it| it.is_head);
        let tokens = above.chain([statement]).flat_map(|it| it.tokens.clone());
        lines.extend(tokens.map(|index| code.tokens[index].line));
    }
    lines
}

impl Editor<'_> {
    fn add(&mut self, kind: Kind, splices: impl IntoIterator<Item = Splice>) {
        let splices: Vec<Splice> = splices.into_iter().collect();
        self.edits.extend((!splices.is_empty()).then_some(Edit { kind, splices }));
    }

    fn retype(&mut self, kind: Kind, index: usize, text: impl Into<String>) {
        self.add(kind, [self.code.retype(index, text)]);
    }

    /// Retypes a token by each row `(old, new)` of a table that has it.
    fn look_up(&mut self, kind: Kind, index: usize, table: &[(&str, &str)]) {
        for &(_, new) in table.iter().filter(|(old, _)| *old == self.code.at(index)) {
            self.retype(kind, index, new);
        }
    }

    fn swap(&mut self, kind: Kind, a: Range<usize>, b: Range<usize>) {
        let code = self.code;
        if code.text_of(a.clone()) != code.text_of(b.clone()) {
            self.add(
                kind,
                [
                    code.replace(a.clone(), code.text_of(b.clone())),
                    code.replace(b, code.text_of(a)),
                ],
            );
        }
    }

    /// The end of the variable that begins at `index`, with its fields and subscripts: `a.b[i][j]`.
    fn end_of_variable(&self, index: usize) -> usize {
        let (code, mut end) = (self.code, index + 1);
        loop {
            end = match code.at(end) {
                "." | "->" => (end + 2).min(code.tokens.len()),
                "[" => code.closer(end).map_or(code.tokens.len(), |close| close + 1),
                _ => return end,
            };
        }
    }

    /// Whether a variable begins at `index`, rather than a keyword, a type, a field or a call.
    fn is_variable(&self, index: usize) -> bool {
        let code = self.code;
        code.is(index, crate::code::Kind::Word)
            && !KEYWORDS.contains(&code.at(index))
            && !["(", "::"].contains(&code.at(index + 1))
            && ![".", "->", "::", "new", "class", "struct"].contains(&code.before(index))
            && (!code.is(index + 1, crate::code::Kind::Word)
                || KEYWORDS.contains(&code.at(index + 1))
                || code.tokens[index + 1].line != code.tokens[index].line)
    }
}

const KEYWORDS: [&str; 52] = [
    "if", "else", "elif", "for", "while", "do", "in", "of", "is", "not", "and", "or", "return",
    "break", "continue", "pass", "def", "lambda", "global", "class", "struct", "new", "const",
    "let", "var", "static", "public", "private", "final", "throws", "void", "int", "long", "short",
    "char", "bool", "boolean", "auto", "true", "false", "True", "False", "null", "None", "cin",
    "cout", "endl", "System", "String", "vector", "define", "pair",
];
