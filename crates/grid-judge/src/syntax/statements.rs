//! Groups tokens into statements, by their brackets, semicolons, line ends and indents alone.

use std::iter;
use std::ops::Range;

use super::{Code, Syntax, is_among};

/// A simple statement with its semicolon, or the head of a compound one, such as `if (…)`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statement {
    pub(crate) tokens: Range<usize>,
    pub(crate) is_head: bool,
    /// The token after its body, or after itself if it has none.
    pub(crate) end: usize,
    /// The index of the head in whose body it stands.
    pub(crate) parent: Option<usize>,
}

const CONTROLS: [&str; 4] = ["if", "for", "while", "switch"];
const PYTHON_HEADS: &str = "if elif else for while def class try except finally with";

impl Statement {
    /// Its tokens, with those of its body.
    pub(crate) fn whole(&self) -> Range<usize> {
        self.tokens.start..self.end
    }
}

impl<'a> Code<'a> {
    /// The first token of a statement.
    pub(crate) fn keyword(&self, statement: &Statement) -> &'a str {
        self.at(statement.tokens.start)
    }

    pub(crate) fn line(&self, statement: &Statement) -> usize {
        self.tokens[statement.tokens.start].line
    }

    pub(crate) fn is_loop(&self, statement: &Statement) -> bool {
        statement.is_head && ["for", "while", "do"].contains(&self.keyword(statement))
    }

    pub(crate) fn is_if(&self, statement: &Statement) -> bool {
        statement.is_head && ["if", "elif"].contains(&self.keyword(statement))
    }

    /// The heads above a statement, the innermost first.
    pub(crate) fn heads_above(&self, statement: &Statement) -> impl Iterator<Item = &Statement> {
        let parent = |it: &Statement| it.parent.map(|index| &self.statements[index]);
        iter::successors(parent(statement), move |it| parent(it))
    }

    /// Whether it has one of these words, which are separated by spaces.
    pub(crate) fn mentions(&self, statement: &Statement, words: &str) -> bool {
        statement.tokens.clone().any(|at| self.is_any(at, words))
    }

    pub(crate) fn statements_with(&self, words: &str) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(move |it| self.mentions(it, words))
    }
}

pub(super) fn group(code: &Code) -> Vec<Statement> {
    let mut statements = cut(code);
    for index in (0..statements.len()).rev() {
        if statements[index].is_head {
            statements[index].end = end_of_body(code, &statements[index..]);
        }
    }
    let mut open: Vec<usize> = Vec::new();
    for index in 0..statements.len() {
        open.retain(|&head| statements[head].end > statements[index].tokens.start);
        statements[index].parent = open.last().copied();
        open.push(index);
    }
    statements
}

fn cut(code: &Code) -> Vec<Statement> {
    let (mut statements, mut start) = (Vec::new(), 0);
    // For each open bracket, whether it opens a block.
    let mut open = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        let (first, after) = (code.at(start), index + 1);
        let (end, is_head) = if token.text == "{" && opens_a_block(code, start, index) {
            open.push(true);
            (index, true)
        } else if token.nesting() < 0 && open.pop() == Some(true) {
            (index, false)
        } else {
            open.extend((token.nesting() > 0).then_some(false));
            let is_in_brackets = open.last() == Some(&false);
            let is_a_label = ["case", "default"].contains(&first) || index == start + 1;
            if token.text == ":" && is_a_label && code.syntax != Syntax::Python && !is_in_brackets {
                start = after;
                continue;
            }
            let ends_a_head = match code.syntax {
                Syntax::Python => token.text == ":" && code.is_any(start, PYTHON_HEADS),
                _ => token.text == "else" || token.text == ")" && CONTROLS.contains(&first),
            };
            let may_end_at_a_line = !code.syntax.needs_semicolons() || first == "#";
            let ends = token.text == ";" || may_end_at_a_line && ends_a_line(code, index);
            if is_in_brackets || !ends && !ends_a_head {
                continue;
            }
            (after, ends_a_head)
        };
        if start < end {
            statements.push(Statement { tokens: start..end, is_head, end, parent: None });
        }
        start = after;
    }
    statements
}

/// Other braces hold data. `start` is the first token of the statement so far.
fn opens_a_block(code: &Code, start: usize, brace: usize) -> bool {
    let close = code.closer(brace).unwrap_or(brace);
    match (code.syntax, code.before(brace)) {
        (Syntax::Python, _) => false,
        (Syntax::C | Syntax::Java, _) => {
            let is_a_value = [";", ",", ")", "."].contains(&code.at(close + 1))
                || code.opener(brace) != code.opener(start);
            !is_a_value || (brace..close).any(|at| code.at(at) == ";")
        }
        (_, before) => !is_among(before, "= ( [ , : ? || && return let const var"),
    }
}

/// Whether a line break follows this token, and the statement does not carry on past it.
fn ends_a_line(code: &Code, index: usize) -> bool {
    let goes_on = ["\\", "=", ",", "+", "&&", "||", "=>", "?"].contains(&code.at(index))
        || [".", "&&", "||", "?", ":"].contains(&code.at(index + 1))
        || code.has_at(index, ") {") && code.syntax == Syntax::JavaScript;
    code.tokens.get(index + 1).is_none_or(|next| next.line > code.tokens[index].line && !goes_on)
}

/// The head is the first of `statements`, and the ends of the others are known.
fn end_of_body(code: &Code, statements: &[Statement]) -> usize {
    let (head, rest) = (&statements[0], &statements[1..]);
    if code.syntax == Syntax::Python {
        let is_inside = |it: &&Statement| {
            code.indent(it.tokens.start).len() > code.indent(head.tokens.start).len()
                || code.line(it) == code.tokens[head.end - 1].line
        };
        return rest.iter().take_while(is_inside).last().map_or(head.end, |last| last.end);
    } else if code.at(head.end) == "{" {
        return code.closer(head.end).map_or(code.tokens.len(), |close| close + 1);
    }
    // Without braces the body is one statement, which may be an `if` with an `else`.
    let Some(body) = rest.first() else { return head.end };
    let has_an_else = code.keyword(body) == "if" && code.at(body.end) == "else";
    rest.iter().find(|it| has_an_else && it.tokens.start == body.end).unwrap_or(body).end
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each statement, behind a dot for each head above it.
    fn outline(text: &str, syntax: Syntax) -> String {
        let code = Code::new(text, syntax);
        let shown = |it| ".".repeat(code.heads_above(it).count()) + code.text_of(it.tokens.clone());
        code.statements.iter().map(shown).collect::<Vec<_>>().join(" | ")
    }

    #[test]
    fn statements_nest_under_their_heads() {
        assert_eq!(
            outline("#define N 5\nint f() { for (;;) if (a) g(P{1}); else b++; c; }", Syntax::C),
            "#define N 5 | int f() | .for (;;) | ..if (a) | ...g(P{1}); | ..else | ...b++; | .c;"
        );
        let python = "if a[1:]: b = (1,\n 2)\nc()";
        assert_eq!(outline(python, Syntax::Python), "if a[1:]: | .b = (1,\n 2) | c()");
        let callback = "on(() => {\n a()\n b()\n})";
        assert_eq!(outline(callback, Syntax::JavaScript), "on(() => | .a() | .b() | )");
    }
}
