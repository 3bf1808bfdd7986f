//! Whole statements: deleted or swapped.

use super::Editor;
use super::Kind::{Deletion, Reordering};
use crate::syntax::{Kind, Statement};

impl Editor<'_> {
    pub(super) fn statements(&mut self, statement: &Statement) {
        let (code, first) = (self.code, statement.tokens.start);
        let is_a_declaration =
            statement.tokens.len() > 1 && (first..first + 2).all(|it| code.is(it, Kind::Word));
        let is_movable = match statement.is_head {
            true => code.at(first) == "if" && !code.is_any(statement.end, "else elif"),
            false => !code.is_any(first, ") ; #"),
        };
        if !is_movable || statement.parent.is_none() && code.syntax.needs_semicolons() {
            return;
        }
        if statement.is_head || !is_a_declaration || code.at(first) == "return" {
            self.add(Deletion, [code.delete(statement)]);
        }
        let next = code.statement_at(statement.end).filter(|it| it.parent == statement.parent);
        let has_no_else = |it: &&Statement| code.keyword(it) != "else" && code.at(it.end) != "else";
        if let Some(next) = next.filter(has_no_else) {
            self.swap(Reordering, statement.whole(), next.whole());
        }
    }
}
