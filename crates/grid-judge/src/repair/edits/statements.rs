//! Whole statements: deleted, swapped, or moved into or out of a block.

use super::Editor;
use super::Kind::{Deletion, Reordering};
use crate::syntax::{Kind, Splice, Statement, Syntax};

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
        if !statement.is_head && code.lines_of(statement).is_some() {
            self.change_block(statement, next);
        }
    }

    /// Moves it in front of its block or behind it, into the loop below, or into the block above.
    fn change_block(&mut self, statement: &Statement, next: Option<&Statement>) {
        let (code, first) = (self.code, statement.tokens.start);
        let (text, mut places): (_, Vec<Splice>) = (code.text_of(statement.whole()), Vec::new());
        let brace = usize::from(code.syntax != Syntax::Python);
        let head = code.heads_above(statement).next();
        if let Some(head) = head.filter(|it| code.is_any(it.tokens.start, "for while if")) {
            let start = head.tokens.start;
            let is_first = first == head.tokens.end + brace && start > 0;
            places.extend(is_first.then(|| code.insert_line(start - 1, start, text)));
            let is_last = statement.end + brace == head.end && code.at(head.end) != "else";
            places.extend(is_last.then(|| code.insert_line(head.end - 1, start, text)));
        }
        let siblings = || code.statements.iter().filter(|it| it.parent == statement.parent);
        if next.is_some() && code.mentions(statement, &["="]) {
            let loop_below = siblings().find(|it| it.tokens.start > first && code.is_loop(it));
            places.extend(loop_below.map(|head| code.insert_below(head, text)));
        }
        if siblings().any(|it| it.is_head && it.end == first) {
            places.push(code.insert_line(first - 1 - brace, first - 1 - brace, text));
        }
        for place in places {
            self.add(Reordering, [code.delete(statement), place]);
        }
    }
}
