//! Slips of the pen that still compile, and a variable where another was meant.

use std::collections::BTreeSet;

use super::Editor;
use super::Kind::{Comparison, Deletion, Idiom, LargerInfinity};
use super::numbers::INFINITY;
use crate::code::{Kind, Syntax};

const TYPES: [&str; 6] = ["int", "long", "let", "var", "bool", "boolean"];

impl Editor<'_> {
    pub(super) fn typos(&mut self, index: usize) {
        let code = self.code;
        let Some(statement) = code.statement_at(index) else { return };
        let (at, tokens) = (|pattern| code.has_at(index, pattern), statement.tokens.clone());
        let (is_first, is_last) = (index == tokens.start, index + 1 == tokens.end);
        let follows_a_head = code.statement_at(index.wrapping_sub(1)).is_some_and(|it| it.is_head);

        if at(";") && is_first && follows_a_head {
            self.retype(Idiom, index, "");
        } else if at("==") && !statement.is_head && self.end_of_variable(tokens.start) == index {
            self.retype(Idiom, index, "=");
        } else if at("clear") && is_last {
            self.retype(Idiom, index, "clear()");
        } else if at("in") && code.syntax == Syntax::Lines {
            self.retype(Idiom, index, "of");
        } else if at("int ( _ [ _ ] )") && code.syntax == Syntax::Indents {
            self.add(Idiom, [code.append(index + 4, ":")]);
        } else if at("memset ( _ , _ ,")
            && let Some(close) = code.closer(index + 1)
        {
            self.add(
                Idiom,
                [code.replace(index + 6..close, format!("sizeof({})", code.at(index + 2)))],
            );
        } else if is_first && TYPES.contains(&code.at(index)) && at("_ _ =") {
            self.unshadow(index);
        } else if at("+=") && !is_last && self.is_variable(index + 1) {
            self.add(Comparison, [code.replace(index + 1..self.end_of_variable(index + 1), "1")]);
        } else if at("==") && code.is(index + 1, Kind::Number) && statement.is_head {
            self.variables().into_iter().for_each(|name| self.retype(Comparison, index + 1, name));
        } else if (at("print ( _ )") || at("println ( _ )") || at("log ( _ )") || at("cout << _"))
            && self.is_variable(index + 2)
        {
            self.variables().into_iter().for_each(|name| self.retype(Deletion, index + 2, name));
        }
        if self.is_variable(index) {
            self.equals(index);
            self.running_minimum(index, tokens.end);
        }
    }

    /// A second declaration hides the variable that was meant.
    fn unshadow(&mut self, declaration: usize) {
        let (code, name) = (self.code, self.code.at(declaration + 1));
        let is_outer = |&at: &usize| {
            at < declaration
                && code
                    .opener(at)
                    .and_then(|open| code.closer(open))
                    .is_none_or(|close| close > declaration)
        };
        if code.find(name).any(|at| is_outer(&at)) {
            self.add(Idiom, [code.replace(declaration..declaration + 2, name)]);
        }
    }

    /// Java's `==` compares two strings, or two boxed numbers, by identity.
    fn equals(&mut self, left: usize) {
        let (code, symbol) = (self.code, self.end_of_variable(left));
        if code.at(symbol) == "==" && self.is_variable(symbol + 1) && code.contains("import java") {
            let end = self.end_of_variable(symbol + 1);
            let call =
                format!("{}.equals({})", code.text_of(left..symbol), code.text_of(symbol + 1..end));
            self.add(Idiom, [code.replace(left..end, call)]);
        }
    }

    /// A least distance that starts at some formula of the map's side, which may be too small.
    fn running_minimum(&mut self, name: usize, end: usize) {
        let code = self.code;
        let end = (name..end).find(|&at| [",", ";"].contains(&code.at(at))).unwrap_or(end);
        if code.at(name + 1) == "="
            && end == name + 5
            && code.contains(&format!("< {}", code.at(name)))
        {
            let formula = [2, 3, 4].map(|offset| code.at(name + offset)).join(" ");
            let infinity = |at: usize| code.replace(at..at + 3, INFINITY.to_string());
            self.add(LargerInfinity, code.find(&formula).map(infinity));
            self.add(LargerInfinity, [infinity(name + 2)]);
        }
    }

    /// The variables that start as a number.
    fn variables(&self) -> BTreeSet<String> {
        let code = self.code;
        let is_given_a_number = |&at: &usize| {
            code.at(at + 1) == "="
                && code.is(at + 2, Kind::Number)
                && code.at(at.wrapping_sub(3)) != "for"
        };
        (0..code.tokens.len())
            .filter(is_given_a_number)
            .filter(|&at| self.is_variable(at))
            .map(|at| code.at(at).to_owned())
            .collect()
    }
}
