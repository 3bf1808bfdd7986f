//! How control gets to a statement: past which conditions, and through which calls.

use std::iter::once;
use std::ops::Range;

use super::{Code, Statement};

impl<'a> Code<'a> {
    /// The conditions that a statement must get past, the nearest first: each `if` around it, and
    /// each `if … continue` above it.
    pub(crate) fn guards<'s>(&'s self, statement: &'s Statement) -> Vec<&'s Statement> {
        let mut guards = Vec::new();
        for inner in once(statement).chain(self.heads_above(statement)) {
            let keeps_out = |it: &&Statement| {
                let last =
                    self.statement_at(it.end - 1).or(self.statement_at(it.end.wrapping_sub(2)));
                last.is_some_and(|it| self.mentions(it, "break continue return exit quit"))
                    || it.end == inner.tokens.start && self.keyword(inner).starts_with("el")
            };
            let siblings = self.statements.iter().rev().filter(|it| it.parent == inner.parent);
            let above = siblings.filter(|it| it.end <= inner.tokens.start);
            guards.extend(once(inner).chain(above.filter(keeps_out)).filter(|it| self.is_if(it)));
        }
        guards
    }

    /// The name of the function that a statement begins, or stands in.
    pub(crate) fn function(&self, statement: &Statement) -> Option<&'a str> {
        let heads = once(statement).chain(self.heads_above(statement));
        heads.filter(|it| it.is_head && !self.is_if(it) && !self.is_loop(it)).find_map(|head| {
            let name = head.tokens.clone().find(|&at| self.is_any(at + 1, "( ="))?;
            (name > head.tokens.start).then(|| self.at(name))
        })
    }

    /// The calls of the function that a statement begins, or stands in.
    pub(crate) fn calls(&self, statement: &Statement) -> Vec<&Statement> {
        let name = self.function(statement);
        let uses = self.statements_with(name.unwrap_or_default());
        uses.filter(|it| !it.is_head || self.is_if(it) || self.function(it) != name).collect()
    }

    /// What the small functions that some tokens call, such as `inside(r, c)`, decide by.
    pub(crate) fn helpers(&self, tokens: Range<usize>) -> Vec<&Statement> {
        let is_called = |name| tokens.clone().any(|at| self.has_at(at, &format!("{name} (")));
        let body = |name| self.statements.iter().filter(move |it| self.function(it) == Some(name));
        let is_small = |name| !body(name).any(|it| self.is_loop(it));
        let decides = |it: &&Statement| !self.mentions(it, "true false True False") || it.is_head;
        let is_inside = |it: &_| self.function(it).is_some_and(|it| is_called(it) && is_small(it));
        self.statements_with("if elif return").filter(|it| is_inside(it)).filter(decides).collect()
    }
}
