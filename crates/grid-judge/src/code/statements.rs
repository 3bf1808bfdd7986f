//! Groups tokens into statements, by their brackets, semicolons and line ends alone.

use std::ops::Range;

use super::{Syntax, Token};

/// A simple statement with its semicolon, or the head of a compound one, such as `if (…)`.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(crate) tokens: Range<usize>,
    pub(crate) is_head: bool,
}

const CONTROLS: [&str; 4] = ["if", "for", "while", "switch"];
const PYTHON_HEADS: [&str; 11] =
    ["if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with"];

pub(super) fn group(tokens: &[Token], syntax: Syntax) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut start = 0;
    let mut end_at = |start: &mut usize, end: usize, is_head: bool, next: usize| {
        statements.extend((*start < end).then_some(Statement { tokens: *start..end, is_head }));
        *start = next;
    };
    // For each open bracket, whether it opens a block.
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let (first, after) = (tokens[start.min(index)].text, index + 1);
        if token.text == "{" && syntax != Syntax::Indents && opens_a_block(tokens, index, &open) {
            open.push(true);
            end_at(&mut start, index, true, after);
            continue;
        } else if token.nesting() > 0 {
            open.push(false);
        } else if token.nesting() < 0 && open.pop() == Some(true) {
            end_at(&mut start, index, false, after);
            continue;
        }
        if open.last() == Some(&false) {
            continue;
        }
        let ends_a_head = match syntax {
            Syntax::Indents => token.text == ":" && PYTHON_HEADS.contains(&first),
            _ => token.text == "else" || token.text == ")" && CONTROLS.contains(&first),
        };
        let ends_its_line =
            tokens.get(after).is_none_or(|next| next.line > token.line && !goes_on(token, next));
        if ends_a_head
            || token.text == ";"
            || ends_its_line && (syntax != Syntax::Semicolons || first == "#")
        {
            end_at(&mut start, after, ends_a_head, after);
        }
    }
    statements
}

/// Other braces hold data.
fn opens_a_block(tokens: &[Token], index: usize, open: &[bool]) -> bool {
    match tokens.get(index.wrapping_sub(1)).map_or("", |token| token.text) {
        "=" | "(" | "[" | "," | "]" | "return" | "let" => false,
        "const" => tokens.get(index.wrapping_sub(2)).is_some_and(|token| token.text == ")"),
        "{" => open.last() == Some(&true),
        _ => true,
    }
}

/// Whether a statement carries on past the line break between two tokens.
fn goes_on(last: &Token, next: &Token) -> bool {
    matches!(last.text, "\\" | "=" | "," | "+" | "&&" | "||" | "=>" | "?")
        || matches!(next.text, "." | "&&" | "||" | "?" | ":")
}

#[cfg(test)]
mod tests {
    use crate::code::{Code, Syntax};

    fn statements(text: &str, syntax: Syntax) -> Vec<&str> {
        let code = Code::new(text, syntax);
        code.statements.iter().map(|statement| code.text_of(statement.tokens.clone())).collect()
    }

    #[test]
    fn heads_and_simple_statements_are_told_apart() {
        assert_eq!(
            statements(
                "#define N 5\nint f() { for (;;) if (a) q.push({1, 2}); else b++; }",
                Syntax::Semicolons
            ),
            ["#define N 5", "int f()", "for (;;)", "if (a)", "q.push({1, 2});", "else", "b++;"]
        );
        assert_eq!(
            statements("if a[1:]: b = (1,\n 2)\nc()", Syntax::Indents),
            ["if a[1:]:", "b = (1,\n 2)", "c()"]
        );
        assert_eq!(
            statements("on(() => {\n a()\n b()\n})", Syntax::Lines),
            ["on(() =>", "a()", "b()", ")"]
        );
    }
}
