//! Whole statements: deleted or moved.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Editor;
use super::Kind::{Deletion, LongShot, Operator, Reordering};
use crate::code::{Kind, Splice, Statement, Syntax};

impl Editor<'_> {
    pub(super) fn statements(&mut self, number: usize) {
        let (code, statement) = (self.code, &self.code.statements[number]);
        if statement.is_head {
            let is_a_short_if = |it: &Range<usize>| {
                code.at(it.start) == "if"
                    && (it.end <= statement.tokens.end + 4 || code.has_at(it.end - 3, "return ; }"))
                    && code.at(it.end) != "else"
            };
            if let Some(tokens) = self.whole(number).filter(is_a_short_if) {
                self.add(Operator, [code.delete(&Statement { tokens, is_head: false })]);
            }
        } else if self.is_action(statement) {
            self.add(Deletion, [code.delete(statement)]);
        }
        self.swap_with_the_next(number);
        if let Some(lines) = code
            .lines_of(statement)
            .filter(|_| !statement.is_head && self.is_inside_a_block(statement))
        {
            self.change_block(statement, lines);
            self.move_across_a_head(number);
        }
    }

    /// Whether it does something, rather than declare a name that others need.
    fn is_action(&self, Statement { tokens, .. }: &Statement) -> bool {
        let code = self.code;
        let declares = code.is(tokens.start + 1, Kind::Word)
            && code.is(tokens.start, Kind::Word)
            && tokens.len() > 1;
        (!declares || code.at(tokens.start) == "return")
            && !["#", ")", ";"].contains(&code.at(tokens.start))
    }

    pub(super) fn is_inside_a_block(&self, Statement { tokens, .. }: &Statement) -> bool {
        self.code.syntax != Syntax::Semicolons || self.code.opener(tokens.start).is_some()
    }

    /// The tokens of a statement with its body, if it has one.
    fn whole(&self, number: usize) -> Option<Range<usize>> {
        let (code, Statement { tokens, is_head }) = (self.code, self.code.statements.get(number)?);
        let end = match code.at(tokens.end) {
            _ if !is_head => tokens.end,
            _ if code.syntax == Syntax::Indents => {
                let is_body = |it: &&Statement| {
                    code.indent(it.tokens.start).len() > code.indent(tokens.start).len()
                        || code.tokens[it.tokens.start].line == code.tokens[tokens.start].line
                };
                code.statements[number + 1..].iter().take_while(is_body).last()?.tokens.end
            }
            "{" => code.closer(tokens.end)? + 1,
            _ => self.whole(number + 1)?.end,
        };
        Some(tokens.start..end)
    }

    /// Swaps it with each of the next two statements of its block.
    fn swap_with_the_next(&mut self, number: usize) {
        let code = self.code;
        let after = |tokens: &Range<usize>| {
            let next = code.statements.iter().position(|it| it.tokens.start == tokens.end)?;
            self.whole(next).filter(|next| {
                code.indent(next.start) == code.indent(tokens.start)
                    && code.at(next.start) != "else"
            })
        };
        let Some(first) = self.whole(number).filter(|it| {
            code.at(it.start) != "else" && self.is_inside_a_block(&code.statements[number])
        }) else {
            return;
        };
        let Some(second) = after(&first) else { return };
        let third = after(&second);
        self.swap(Reordering, first.clone(), second.clone());
        if let Some(third) = third {
            self.swap(LongShot, first.clone(), second.start..third.end);
            self.swap(LongShot, first.start..second.end, third);
        }
    }

    /// Moves the first statement of a block in front of it, or one above a loop to its top.
    fn move_across_a_head(&mut self, number: usize) {
        let (code, statement) = (self.code, &self.code.statements[number]);
        let (text, start) = (code.text_of(statement.tokens.clone()), statement.tokens.start);
        let heads = |it: &&Statement| {
            it.is_head && ["for", "while", "if"].contains(&code.at(it.tokens.start))
        };
        let is_outer =
            |it: &&Statement| code.indent(it.tokens.start).len() < code.indent(start).len();
        if let Some(head) =
            code.statements[..number].iter().rev().take(3).find(is_outer).filter(heads)
        {
            let first = head.tokens.start;
            self.add(
                Reordering,
                [code.insert_line(first.saturating_sub(1), first, text), code.delete(statement)],
            );
        }
        let loops = code.statements[number..]
            .iter()
            .filter(heads)
            .filter(|it| code.at(it.tokens.start) != "if");
        for head in loops.take(2).filter(|_| statement.tokens.clone().any(|at| code.at(at) == "="))
        {
            self.add(Reordering, [code.delete(statement), code.insert_below(head, text)]);
        }
    }

    /// Moves the last statement of a block out of it, or the one after a block into it.
    fn change_block(&mut self, statement: &Statement, lines: Range<usize>) {
        let (code, tokens) = (self.code, statement.tokens.clone());
        let (text, removal) =
            (code.text_of(tokens.clone()), Splice { bytes: lines.clone(), text: String::new() });
        let (before, after) = (tokens.start.wrapping_sub(1), tokens.end);
        if code.syntax == Syntax::Indents {
            let own = code.indent(tokens.start);
            let above = (0..tokens.start).rev().map(|at| code.indent(at));
            let outer = above.clone().find(|indent| indent.len() < own.len());
            let inner = above.take_while(|indent| indent.len() > own.len());
            for indent in inner.chain(outer).collect::<BTreeSet<_>>() {
                self.add(
                    Reordering,
                    [Splice {
                        bytes: lines.start..lines.start + own.len(),
                        text: indent.to_owned(),
                    }],
                );
            }
        } else if code.at(after) == "}" && code.at(after + 1) != "else" {
            self.add(Reordering, [removal, code.insert_line(after, after, text)]);
        } else if code.at(before) == "}"
            && before > 0
            && code.tokens[before - 1].line < code.tokens[before].line
        {
            self.add(Reordering, [code.insert_line(before - 1, before - 1, text), removal]);
        }
    }
}
