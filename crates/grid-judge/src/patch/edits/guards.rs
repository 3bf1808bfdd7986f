//! A test that seems to be forgotten, or to be only half there.

use super::Editor;
use super::Kind::{Comparison, Guard, Idiom};
use crate::code::{Kind, Syntax};

const COMPARISONS: [&str; 4] = ["<", "<=", ">", ">="];

impl Editor<'_> {
    pub(super) fn guards(&mut self, index: usize) {
        if self.code.is_variable(index) {
            self.tie_break(index);
            self.lower_bound(index);
            self.wall_test(index);
        }
    }

    /// `a < b || c < d` compares rows and then columns only if the rows are equal.
    fn tie_break(&mut self, a: usize) {
        let code = self.code;
        let operand_after = |start: usize, symbols: &[&str]| {
            let symbol = code.end_of_variable(start);
            (symbols.contains(&code.at(symbol)) && code.is_variable(symbol + 1))
                .then_some(symbol + 1)
        };
        if let Some(b) = operand_after(a, &COMPARISONS)
            && let Some(c) = operand_after(b, &["||", "&&", "or", "and"])
            && let Some(d) = operand_after(c, &COMPARISONS)
        {
            let (end, less) = (code.end_of_variable(d), &code.before(b)[..1]);
            let [row, best_row, col, best_col] = [a, b, c, d].map(|it| code.variable(it));
            let (or, and) =
                if code.syntax == Syntax::Indents { ("or", "and") } else { ("||", "&&") };
            let test = format!(
                "{row} {less} {best_row} {or} ({row} == {best_row} {and} {col} {less} {best_col})"
            );
            let is_enclosed =
                ["(", "if", "elif"].contains(&code.before(a)) && [")", ":"].contains(&code.at(end));
            self.add(
                Idiom,
                [code.replace(a..end, if is_enclosed { test } else { format!("({test})") })],
            );
        }
    }

    /// An index may be negative, and a distance may be the mark of a cell that was never reached.
    fn lower_bound(&mut self, index: usize) {
        let (code, end) = (self.code, self.code.end_of_variable(index));
        let is_tested = ["if", "elif", "(", "and", "&&"].contains(&code.before(index))
            && ["<", "<="].contains(&code.at(end));
        if !is_tested || code.at(end + 1) == "0" || code.at(index.wrapping_sub(2)) == "for" {
            return;
        }
        let name = code.variable(index);
        let guarded = |least: u8| match code.syntax {
            Syntax::Indents => format!("{least} <= {name}"),
            _ => format!("{name} >= {least} && {name}"),
        };
        for least in [0, 1] {
            self.add(Guard, [code.replace(index..end, guarded(least))]);
        }
        // Row and column mostly lack it alike.
        let next = code.end_of_variable(end + 1) + 1;
        if code.syntax == Syntax::Indents && code.before(next) == "and" && code.at(next + 1) == "<"
        {
            self.add(
                Idiom,
                [index, next].map(|at| code.retype(at, format!("0 <= {}", code.at(at)))),
            );
        }
    }

    /// Where one table is tested at some cell, another may have to be tested there too.
    fn wall_test(&mut self, table: usize) {
        let (code, end) = (self.code, self.code.end_of_variable(table));
        let Some(head) = code
            .statement_at(table)
            .filter(|it| ["if", "elif"].contains(&code.at(it.tokens.start)))
        else {
            return;
        };
        if !code.has_at(table, "_ [ _ ] [ _ ]")
            || head.tokens.clone().any(|at| at < table && code.at(at) == "[")
        {
            return;
        }
        let (cell, body) = (code.text_of(table + 1..end), head.tokens.end);
        let skips = (body..body + 2).any(|at| code.at(at) == "continue");
        let (joint, tests) = match (skips, code.syntax == Syntax::Indents) {
            (true, is_python) => (if is_python { "or" } else { "||" }, ["==", ">"]),
            (false, is_python) => (if is_python { "and" } else { "&&" }, ["!=", "<="]),
        };
        for other in code.find("_ [ _ ] [ _ ]").filter(|&at| code.is_variable(at)) {
            let (name, value) = (code.at(other), code.end_of_variable(other) + 1);
            let test = match code.before(value) {
                "=" | "==" | "!=" | "===" | "!=="
                    if !code.is(value, Kind::Word) && code.at(value) != "-" =>
                {
                    format!("{} {}", tests[0], code.at(value))
                }
                "<" | "<=" | ">" | ">=" if code.is_variable(value) => {
                    format!("{} {}", tests[1], code.variable(value))
                }
                _ => continue,
            };
            self.add(Comparison, [code.append(body - 2, format!(" {joint} {name}{cell} {test}"))]);
        }
    }
}
