//! The small edits that might mend a source. Most cannot; trying them is the search's job.

mod idioms;
mod names;
mod numbers;
mod operators;
mod statements;
mod typos;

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
    LargerInfinity,
    SwappedNames,
    Operator,
    Keyword,
    Guard,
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
        editor.idioms(index);
        editor.typos(index);
        if !counts_in_a_for_loop(code, index) {
            editor.operators(index);
            editor.numbers(index);
            editor.names(index);
        }
    }
    for index in 0..code.statements.len() {
        editor.statements(index);
    }

    let (barred, mut known) = (barred_lines(code), HashSet::new());
    let is_allowed = |splice: &Splice| {
        let lines = code.line_of(splice.bytes.start)..=code.line_of(splice.bytes.end);
        let last = lines.end()
            - usize::from(
                !splice.bytes.is_empty() && code.text[..splice.bytes.end].ends_with('\n'),
            );
        !barred.iter().any(|line| (*lines.start()..=last).contains(line))
    };
    editor.edits.sort_by_key(|edit| edit.kind);
    editor
        .edits
        .retain(|edit| edit.splices.iter().all(is_allowed) && known.insert(edit.splices.clone()));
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
