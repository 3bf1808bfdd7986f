//! The small edits that might mend a source. Most cannot; trying them is the search's job.

mod forgotten;
mod guards;
mod idioms;
mod names;
mod numbers;
mod operators;
mod statements;

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use crate::code::Kind::Word;
use crate::code::{Code, Splice};
use crate::diagnose::{Barred, sightings};
use crate::problems::Problem;

/// One change, perhaps in several places.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Edit {
    pub(super) kind: Kind,
    pub(super) splices: Vec<Splice>,
    /// The lines that it changes, or below which it adds one.
    pub(super) lines: Vec<usize>,
}

/// What an edit does. Without other evidence, they are tried in this order: the likeliest first,
/// and of two that mend the same fault, the more natural.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Kind {
    OtherEndOfQueue,
    Idiom,
    Edge,
    LargerInfinity,
    SwappedNames,
    Operator,
    Guard,
    Keyword,
    NextNumber,
    Reordering,
    Deletion,
    NeighbouringName,
    LongerArray,
    WiderType,
    Insertion,
    Comparison,
    /// A number in a table of directions.
    TableEntry,
    OffByOne,
    /// Whatever else is cheap to think of.
    LongShot,
    FarName,
}

/// Collects the edits of one source.
struct Editor<'a> {
    code: &'a Code<'a>,
    problem: &'a Problem,
    edits: Vec<Edit>,
}

/// The likeliest kinds first.
pub(super) fn all(code: &Code, problem: &Problem) -> Vec<Edit> {
    if code.is_vast() {
        return Vec::new();
    }
    let mut editor = Editor { code, problem, edits: Vec::new() };
    sightings(code).into_iter().for_each(|it| editor.add(Kind::Idiom, it.splices));
    for index in 0..code.tokens.len() {
        editor.idioms(index);
        editor.guards(index);
        if !counts_in_a_for_loop(code, index) {
            editor.operators(index);
            editor.numbers(index);
            editor.names(index);
        }
    }
    let resets = forgotten::resets(code);
    for index in 0..code.statements.len() {
        editor.statements(index);
        editor.forgotten(index, &resets);
    }

    let (barred, mut known) = (Barred::of(code), HashSet::new());
    editor.edits.sort_by_key(|edit| edit.kind);
    editor
        .edits
        .retain(|edit| !barred.touches(&edit.splices) && known.insert(edit.splices.clone()));
    editor.edits
}

/// In `for (int i = 0; i < n; i++)`, only the 0, the `<` and the `n` are ever wrong.
fn counts_in_a_for_loop(code: &Code, index: usize) -> bool {
    let Some(open) =
        code.opener(index).filter(|&open| code.has_at(open.wrapping_sub(1), "for ( _ _ ="))
    else {
        return false;
    };
    let counter = code.at(open + 2);
    code.at(index) == counter || ["++", "="].contains(&code.at(index)) || index == open + 1
}

impl Editor<'_> {
    fn add(&mut self, kind: Kind, splices: impl IntoIterator<Item = Splice>) {
        let splices: Vec<Splice> = splices.into_iter().collect();
        let line = |it: &Splice| self.code.line_of(it.bytes.start) - usize::from(it.adds_a_line());
        let lines = splices.iter().map(line).collect();
        self.edits.extend((!splices.is_empty()).then_some(Edit { kind, splices, lines }));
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

    /// The variables in scope at `index` that start as a number.
    fn numbers_in_scope(&self, index: usize) -> BTreeSet<String> {
        let code = self.code;
        let is_given_a_number = |&at: &usize| {
            let start = code.statement_at(at).map_or(at, |it| it.tokens.start);
            let mut values =
                code.value_after((at..at + 9).find(|&it| code.at(it) == "=").unwrap_or(at));
            code.at(start) != "for"
                && [",", "="].contains(&code.at(at + 1))
                && values.all(|it| !code.is(it, Word))
        };
        code.variables_in_scope(index)
            .filter(is_given_a_number)
            .map(|at| code.at(at).to_owned())
            .collect()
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::{Syntax, apply};

    fn drafts(text: &str, syntax: Syntax) -> Vec<String> {
        let edits = all(&Code::new(text, syntax), Problem::named("dam").unwrap());
        edits.iter().filter_map(|edit| apply(text, &edit.splices)).collect()
    }

    #[test]
    fn comments_strings_and_risky_lines_are_left_alone() {
        let kept =
            ["# a < b", "'c < 5'", "if n > 3:\n    os.remove(paths[0])\n", "open(name + '1', 'w')"];
        let [comment, string, removal, writing] = kept;
        let drafts = drafts(
            &format!("n = 4 {comment}\nprint({string}, n < 2)\n{removal}f = {writing}\n"),
            Syntax::Indents,
        );
        assert!(drafts.iter().any(|draft| draft.contains("n <= 2")));
        for draft in
            drafts.iter().filter(|draft| draft.contains("n = ") && draft.contains("print("))
        {
            assert!(kept.iter().all(|it| draft.contains(it)), "{draft}");
        }
    }

    #[test]
    fn no_piece_of_a_source_is_too_odd_to_edit() {
        let sources = [
            (include_str!("../../../tests/judge/programs/dam.c"), Syntax::Semicolons),
            (include_str!("../../../tests/judge/programs/dam.js"), Syntax::Lines),
            (include_str!("../../../tests/judge/programs/shark.py"), Syntax::Indents),
        ];
        for (source, syntax) in sources {
            let code = Code::new(source, syntax);
            let piece =
                |first: usize| code.text_of(first..(first + 1 + first % 17).min(code.tokens.len()));
            assert!(
                (0..code.tokens.len()).flat_map(|first| drafts(piece(first), syntax)).count() > 500
            );
        }
    }
}
