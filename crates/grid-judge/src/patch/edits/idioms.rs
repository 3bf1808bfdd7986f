//! The traps of particular languages, and tests that are often forgotten.

use super::Editor;
use super::Kind::{Guard, Idiom};
use crate::code::{Kind, Syntax};
use crate::problems::{Forecast, NO_DAMS};

impl Editor<'_> {
    pub(super) fn idioms(&mut self, index: usize) {
        let (code, token) = (self.code, self.code.at(index));
        let at = |pattern| code.has_at(index, pattern);
        if code.is(index, Kind::Quoted) {
            self.string(index);
        } else if at("] *") && code.opener(index).is_some_and(|open| code.at(open + 1) == "[") {
            self.rows_of_their_own(index);
        } else if at(". fill (") && ["new", "Array", "["].contains(&code.at(index + 3)) {
            self.add(Idiom, [code.replace(index..index + 3, ".fill().map(() => ")]);
        } else if at(". sort ( )") && code.syntax == Syntax::Lines {
            for order in ["(a, b) => a - b", "(a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]"]
            {
                self.add(Idiom, [code.append(index + 2, order)]);
            }
        } else if at(", key =")
            && let Some(close) = code.opener(index).and_then(|open| code.closer(open))
        {
            self.add(Idiom, [code.replace(index..close, "")]);
        } else if at("( key =")
            && let Some(close) = code.closer(index)
        {
            self.add(Idiom, [code.replace(index + 1..close, "")]);
        } else if at("_ . append (") && code.contains("heappop") {
            let heappush =
                if code.contains("heapq . heappop") { "heapq.heappush" } else { "heappush" };
            self.add(Idiom, [code.replace(index..index + 4, format!("{heappush}({token}, "))]);
        } else if at("input ( )") || at("readline ( )") {
            self.add(Idiom, [code.append(index + 2, ".strip()")]);
        } else if at(". write (") && self.is_variable(index + 3) {
            self.add(Idiom, [code.append(index + 2, "\"\" + ")]);
        } else if at("for ( _ _ = 0 ; _ < _ . size ( ) ;") {
            // The queue's length changes inside the loop, so it is taken once.
            let (counter, queue) = (code.at(index + 3), code.at(index + 9));
            self.add(
                Idiom,
                [code.replace(
                    index + 5..index + 14,
                    format!("0, ring = {queue}.size(); {counter} < ring"),
                )],
            );
        }
        if self.is_variable(index) {
            self.tie_break(index);
            self.keep_up(index);
            self.conversions(index);
            self.guards(index);
        }
    }

    fn string(&mut self, index: usize) {
        let literal = self.code.at(index);
        let (quote, inside) = (&literal[..1], &literal[1..literal.len() - 1]);
        let words = inside.trim_end_matches("\\n");
        if Forecast::Misspelt(NO_DAMS).fits(words) {
            self.retype(Idiom, index, format!("{quote}{NO_DAMS}{}{quote}", &inside[words.len()..]));
        } else if inside.starts_with("%c") {
            self.retype(Idiom, index, format!("{quote} {inside}{quote}"));
        }
    }

    /// `[[0] * n] * n` is one row, n times.
    fn rows_of_their_own(&mut self, close: usize) {
        let code = self.code;
        let Some(end) =
            code.statement_at(close).map(|it| it.tokens.end).filter(|&end| end > close + 2)
        else {
            return;
        };
        if code.at(close + 1) == "*" {
            let count = code.text_of(close + 2..end);
            self.add(Idiom, [code.replace(close..end, format!(" for _ in range({count})]"))]);
        }
    }

    /// `a < b || c < d` compares rows and then columns only if the rows are equal.
    fn tie_break(&mut self, a: usize) {
        let code = self.code;
        let operand_after = |start: usize, symbols: &[&str]| {
            let symbol = self.end_of_variable(start);
            (symbols.contains(&code.at(symbol)) && self.is_variable(symbol + 1))
                .then_some(symbol + 1)
        };
        let comparisons = ["<", "<=", ">", ">="];
        if let Some(b) = operand_after(a, &comparisons)
            && let Some(c) = operand_after(b, &["||", "&&", "or", "and"])
            && let Some(d) = operand_after(c, &comparisons)
        {
            let (end, less) = (self.end_of_variable(d), &code.before(b)[..1]);
            let [row, best_row, col, best_col] =
                [a, b, c, d].map(|it| code.text_of(it..self.end_of_variable(it)));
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

    /// After `now - before` is used, `before` has to catch up.
    fn keep_up(&mut self, now: usize) {
        let (code, minus) = (self.code, self.end_of_variable(now));
        if let Some(statement) = code
            .statement_at(now)
            .filter(|it| !it.is_head && code.at(minus) == "-" && self.is_variable(minus + 1))
        {
            let end = if code.at(statement.tokens.end - 1) == ";" { ";" } else { "" };
            let update = format!("{} = {}{end}", code.at(minus + 1), code.text_of(now..minus));
            self.add(
                Guard,
                [code.insert_line(statement.tokens.end - 1, statement.tokens.start, &update)],
            );
        }
    }

    /// A value that was read, and is still text.
    fn conversions(&mut self, index: usize) {
        let (code, end) = (self.code, self.end_of_variable(index));
        let ends_its_statement =
            code.statement_at(index).is_some_and(|it| it.tokens.end == end || code.at(end) == ";");
        let convert = match code.syntax {
            Syntax::Indents => "int",
            Syntax::Lines => "Number",
            Syntax::Semicolons => return,
        };
        if ["=", "+="].contains(&code.before(index)) && ends_its_statement {
            self.add(
                Guard,
                [code.replace(index..end, format!("{convert}({})", code.text_of(index..end)))],
            );
        }
    }

    /// An index may be negative, and a distance may be the mark of a cell that was never reached.
    fn guards(&mut self, index: usize) {
        let (code, end) = (self.code, self.end_of_variable(index));
        let is_tested = ["if", "elif", "(", "and", "&&"].contains(&code.before(index))
            && ["<", "<="].contains(&code.at(end));
        if !is_tested || code.at(index.wrapping_sub(2)) == "for" {
            return;
        }
        let name = code.text_of(index..end);
        let guarded = |least: u8| match code.syntax {
            Syntax::Indents => format!("{least} <= {name}"),
            _ => format!("{name} >= {least} && {name}"),
        };
        for least in [0, 1] {
            self.add(Guard, [code.replace(index..end, guarded(least))]);
        }
        // Row and column mostly lack it alike.
        let next = self.end_of_variable(end + 1) + 1;
        if code.syntax == Syntax::Indents && code.before(next) == "and" && code.at(next + 1) == "<"
        {
            self.add(
                Idiom,
                [index, next].map(|at| code.retype(at, format!("0 <= {}", code.at(at)))),
            );
        }
    }
}
