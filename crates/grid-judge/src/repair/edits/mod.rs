//! The small edits that might fix a source. Most cannot; trying them is the search's job.

mod insertions;
mod names;
mod numbers;
mod operators;
mod statements;

use std::collections::HashSet;
use std::ops::Range;

use crate::diagnose::traps;
use crate::problems::Problem;
use crate::syntax::{Code, Splice};

/// One change, perhaps in several places.
pub(super) struct Edit {
    pub(super) kind: Kind,
    pub(super) splices: Vec<Splice>,
    /// The lines that it changes, or below which it adds one.
    pub(super) lines: Vec<usize>,
}

/// What an edit does. Without other evidence, they are tried in this order: the likeliest first,
/// and of two that fix the same fault, the more natural.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// What is known to be a common mistake, wherever it stands.
    Idiom,
    /// `<` for `<=`, and the like.
    Edge,
    LargerInfinity,
    SwappedNames,
    Operator,
    NextNumber,
    Insertion,
    Reordering,
    Deletion,
    /// `n` for `m`, or `x` for `y`.
    TwinName,
    Comparison,
    OffByOne,
    LongerArray,
}

/// Collects the edits of one source.
struct Editor<'a> {
    code: &'a Code<'a>,
    problem: &'a Problem,
    edits: Vec<Edit>,
}

/// The likeliest kinds first.
pub(super) fn all(code: &Code, problem: &Problem) -> Vec<Edit> {
    let mut editor = Editor { code, problem, edits: Vec::new() };
    traps::fixes(code).into_iter().for_each(|fix| editor.add(Kind::Idiom, fix));
    let is_an_import = |it| code.mentions(it, "import include package using require");
    for statement in code.statements.iter().filter(|it| !code.is_too_long() && !is_an_import(it)) {
        for index in statement.tokens.clone().filter(|&at| !counts_in_a_for_loop(code, at)) {
            editor.operators(index);
            editor.numbers(index);
            editor.names(index);
        }
        editor.statements(statement);
        editor.insertions(statement);
    }
    let mut known = HashSet::new();
    editor.edits.sort_by_key(|edit| edit.kind);
    editor.edits.retain(|edit| known.insert(edit.splices.clone()));
    editor.edits
}

/// In `for (int i = 0; i < n; i++)`, only the 0, the `<` and the `n` are ever wrong.
fn counts_in_a_for_loop(code: &Code, index: usize) -> bool {
    let open = code.opener(index).filter(|&open| code.has_at(open.wrapping_sub(1), "for ( _ _ ="));
    open.is_some_and(|it| index == it + 1 || [code.at(it + 2), "++", "="].contains(&code.at(index)))
}

impl Editor<'_> {
    fn add(&mut self, kind: Kind, splices: impl IntoIterator<Item = Splice>) {
        let splices: Vec<Splice> = splices.into_iter().collect();
        let lines = splices.iter().map(|it| self.code.line_changed_by(it)).collect();
        self.edits.extend((!splices.is_empty()).then_some(Edit { kind, splices, lines }));
    }

    fn retype(&mut self, kind: Kind, index: usize, text: impl Into<String>) {
        self.add(kind, [self.code.retype(index, text)]);
    }

    fn swap(&mut self, kind: Kind, a: Range<usize>, b: Range<usize>) {
        let [first, second] = [&a, &b].map(|it| self.code.text_of(it.clone()));
        if first != second {
            self.add(kind, [self.code.replace(a, second), self.code.replace(b, first)]);
        }
    }
}
