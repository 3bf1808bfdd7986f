//! Whole statements: deleted, swapped, or moved into or out of a block.

use super::Editor;
use super::Kind::{Deletion, Reordering};
use crate::syntax::{Kind, Splice, Statement, Syntax};

impl Editor<'_> {
    pub(super) fn statements(&mut self, statement: &Statement) {
        let (code, first) = (self.code, statement.tokens.start);
        let is_a_declaration = code.is(first, Kind::Word)
            && code.is(first + 1, Kind::Word)
            && statement.tokens.len() > 1;
        let is_a_lone_if =
            code.at(first) == "if" && !["else", "elif"].contains(&code.at(statement.end));
        let is_movable = if statement.is_head {
            is_a_lone_if
        } else {
            ![")", ";", "#"].contains(&code.at(first))
        };
        if !is_movable || statement.parent.is_none() && code.syntax.needs_semicolons() {
            return;
        }
        if statement.is_head || !is_a_declaration || code.at(first) == "return" {
            self.add(Deletion, [code.delete(statement)]);
        }
        let next = code.statement_at(statement.end).filter(|it| it.parent == statement.parent);
        if let Some(next) =
            next.filter(|it| code.keyword(it) != "else" && code.at(it.end) != "else")
        {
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
        if let Some(head) = code
            .heads_above(statement)
            .next()
            .filter(|it| ["for", "while", "if"].contains(&code.keyword(it)))
        {
            let start = head.tokens.start;
            places.extend(
                (first == head.tokens.end + brace && start > 0)
                    .then(|| code.insert_line(start - 1, start, text)),
            );
            let is_last = statement.end + brace == head.end && code.at(head.end) != "else";
            places.extend(is_last.then(|| code.insert_line(head.end - 1, start, text)));
        }
        let siblings = code.statements.iter().filter(|it| it.parent == statement.parent);
        let loop_below = siblings
            .clone()
            .find(|it| it.tokens.start > first && code.is_loop(it))
            .filter(|_| next.is_some());
        places.extend(
            loop_below
                .filter(|_| code.mentions(statement, &["="]))
                .map(|head| code.insert_below(head, text)),
        );
        if siblings.into_iter().any(|it| it.is_head && it.end == first) {
            places.push(code.insert_line(first - 1 - brace, first - 1 - brace, text));
        }
        for place in places {
            self.add(Reordering, [code.delete(statement), place]);
        }
    }
}
