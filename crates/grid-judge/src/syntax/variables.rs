//! Which words are variables, as far as their neighbours tell.

use std::ops::Range;

use super::{Code, Kind};

const KEYWORDS: &str = "if else elif for while do in of is not and or return break continue pass \
    def lambda global class struct new const let var static public private final throws void int \
    long short char bool boolean auto true false True False null None cin cout endl System String \
    vector define pair std";

const TYPES: &str = "int long short char bool boolean auto let var const";

impl<'a> Code<'a> {
    /// Whether a variable begins at `index`, rather than a keyword, a type, a field or a call.
    pub(crate) fn is_variable(&self, index: usize) -> bool {
        self.is(index, Kind::Word)
            && !self.is_any(index, KEYWORDS)
            && !["(", "::"].contains(&self.at(index + 1))
            && ![".", "->", "::", "new", "class", "struct"].contains(&self.before(index))
            && (!self.is(index + 1, Kind::Word)
                || self.is_any(index + 1, KEYWORDS)
                || self.tokens[index + 1].line != self.tokens[index].line)
    }

    /// Whether the name at `index` is declared there, with a plain type, or `let` and the like.
    pub(crate) fn is_declared_at(&self, index: usize) -> bool {
        let start = self.statement_around(index).start;
        let is_in_a_list = self.before(index) == "," && self.opener(index) == self.opener(start);
        self.is_any(index.wrapping_sub(1), TYPES) || is_in_a_list && self.is_any(start, TYPES)
    }

    /// The end of the variable that begins at `index`, with its fields and subscripts: `a.b[i][j]`.
    pub(crate) fn end_of_variable(&self, index: usize) -> usize {
        self.end_of_chain(index, &["["])
    }

    /// The same with calls too: `a.get(i).b`.
    pub(crate) fn end_of_value(&self, index: usize) -> usize {
        self.end_of_chain(index, &["[", "("])
    }

    pub(crate) fn variable(&self, index: usize) -> &'a str {
        self.text_of(index..self.end_of_variable(index))
    }

    /// The variables above `index` that are not inside a closed block, the nearest first.
    pub(crate) fn variables_in_scope(&self, index: usize) -> impl Iterator<Item = usize> {
        let above = |&at: &usize| {
            let at = at.checked_sub(1).filter(|&it| it < self.tokens.len())?;
            let open = if self.at(at) == "}" { self.opener(at)? } else { return Some(at) };
            if self.before(open) == ")" { self.opener(open - 1) } else { Some(open) }
        };
        let is_included = |at| self.has_at(self.statement_around(at).start, "# include");
        std::iter::successors(above(&index), above)
            .filter(move |&at| self.is_variable(at) && !is_included(at))
    }

    /// What the `=` at `equals` assigns.
    pub(crate) fn value_after(&self, equals: usize) -> Range<usize> {
        let limit = self.statement_at(equals).map_or(equals + 1, |it| it.tokens.end);
        let mut depth = 0;
        let is_the_end = |&at: &usize| {
            depth += self.tokens[at].nesting();
            depth < 0 || depth == 0 && [",", ";"].contains(&self.at(at))
        };
        equals + 1..(equals + 1..limit).find(is_the_end).unwrap_or(limit)
    }

    fn end_of_chain(&self, index: usize, brackets: &[&str]) -> usize {
        let mut end = index + 1;
        loop {
            end = match self.at(end) {
                "." | "->" => (end + 2).min(self.tokens.len()),
                open if brackets.contains(&open) => {
                    self.closer(end).map_or(self.tokens.len(), |close| close + 1)
                }
                _ => return end,
            };
        }
    }
}
