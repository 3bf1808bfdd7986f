//! Habits of particular languages, and text where a number was meant.

use super::Editor;
use super::Kind::{Comparison, Deletion, Guard, Idiom};
use crate::code::{Kind, Syntax};
use crate::problems::{Forecast, NO_DAMS};

impl Editor<'_> {
    pub(super) fn idioms(&mut self, index: usize) {
        let code = self.code;
        let at = |pattern| code.has_at(index, pattern);
        let is_a_script = code.syntax != Syntax::Semicolons;
        if code.is(index, Kind::Quoted) {
            self.string(index);
        } else if at("key =") || at("reverse =") {
            let start = index - usize::from(code.before(index) == ",");
            let close = code.opener(index).and_then(|open| code.closer(open));
            self.add(Idiom, close.map(|close| code.replace(start..close, "")));
        } else if at("input ( )") || at("readline ( )") {
            self.add(Guard, [code.append(index + 2, ".strip()")]);
        } else if at("in") && code.syntax == Syntax::Lines {
            self.retype(Idiom, index, "of");
        } else if at("int ( _ [ _ ] )") && code.syntax == Syntax::Indents {
            self.add(Idiom, [code.append(index + 4, ":")]);
        } else if at("( _ [ 0 ] )") && is_a_script {
            self.add(Comparison, [code.replace(index + 2..index + 5, "")]);
        } else if at(". _ ( )") && is_a_script && code.at(index + 4) != ";" {
            self.add(Comparison, [code.replace(index..index + 4, "")]);
        } else if at("+=") && code.is_variable(index + 1) {
            self.add(Deletion, [code.replace(index + 1..code.end_of_variable(index + 1), "1")]);
        } else if ["print", "println", "log"].contains(&code.at(index)) && at("_ ( _ )")
            || at("cout << _")
        {
            let others =
                self.numbers_in_scope(index).into_iter().filter(|_| code.is_variable(index + 2));
            others.for_each(|name| self.retype(Deletion, index + 2, name));
        }
        if is_a_script {
            self.conversions(index);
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

    /// A value that was read, and is still text.
    fn conversions(&mut self, index: usize) {
        let (code, end) = (self.code, self.code.end_of_value(index));
        let convert = if code.syntax == Syntax::Indents { "int" } else { "Number" };
        let is_compared = ["==", "===", "!=", "!=="].contains(&code.before(index));
        let is_stored = ["=", "+=", ":"].contains(&code.before(index))
            && code.value_after(index - 1).end == end;
        if code.is_variable(index) && is_stored {
            self.add(
                Guard,
                [code.replace(index..end, format!("{convert}({})", code.text_of(index..end)))],
            );
        } else if is_compared
            && ["0", "1", "9"].contains(&code.at(index))
            && code.at(index.wrapping_sub(2)) == "]"
        {
            self.retype(Guard, index, format!("'{}'", code.at(index)));
        } else if code.has_at(index, ". split ( _ )") && code.syntax == Syntax::Lines {
            self.add(Guard, [code.append(index + 4, ".map(Number)")]);
        }
    }
}
