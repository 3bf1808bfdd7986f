//! Whole statements: deleted, moved, or added where one seems to be forgotten.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Editor;
use super::Kind::{Deletion, Guard, Idiom, Insertion, LongShot, Reordering};
use crate::code::{Kind, Splice, Statement, Syntax};

const PUSHES: [&str; 7] = ["push", "push_back", "emplace", "append", "add", "offer", "heappush"];

impl Editor<'_> {
    pub(super) fn statements(&mut self, number: usize) {
        let (code, statement) = (self.code, &self.code.statements[number]);
        if statement.is_head {
            self.clear_the_nine(statement);
            let is_a_short_if = |it: &Range<usize>| {
                code.at(it.start) == "if"
                    && it.end <= statement.tokens.end + 4
                    && code.at(it.end) != "else"
            };
            if let Some(tokens) = self.whole(number).filter(is_a_short_if) {
                self.add(Guard, [code.delete(&Statement { tokens, is_head: false })]);
            }
        } else if self.is_action(statement) {
            self.add(Deletion, [code.delete(statement)]);
            self.mark_when_queued(statement);
        }
        self.swap_with_the_next(number);
        if let Some(lines) = code
            .lines_of(statement)
            .filter(|_| !statement.is_head && self.is_inside_a_block(statement))
        {
            self.change_block(statement, lines);
            // A reset is mostly missing at the end of a block, as after a meal or a growth.
            let (first, next) = (statement.tokens.start, statement.tokens.end);
            let ends_a_block =
                next == code.tokens.len() || code.indent(next).len() < code.indent(first).len();
            let kind = if ends_a_block || code.at(next) == "while" { Insertion } else { LongShot };
            for forgotten in self.resets(statement) {
                self.add(kind, [code.insert_line(next - 1, first, &forgotten)]);
            }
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

    fn is_inside_a_block(&self, Statement { tokens, .. }: &Statement) -> bool {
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

    /// What might have to start afresh after `statement`: a count, a queue, an array, or a
    /// variable that is set once and then never again.
    fn resets(&self, statement: &Statement) -> BTreeSet<String> {
        let code = self.code;
        let end = if code.at(statement.tokens.end - 1) == ";" { ";" } else { "" };
        let changes_a_count = |at: usize| ["++", "+=", "-="].contains(&code.at(at));
        let mut resets = BTreeSet::new();
        for other in
            code.statements.iter().filter(|it| !it.is_head && self.is_variable(it.tokens.start))
        {
            let (start, after) = (other.tokens.start, self.end_of_variable(other.tokens.start));
            let name = code.text_of(start..after);
            if changes_a_count(after) && !name.contains('[') {
                resets.insert(format!("{name} = 0{end}"));
            } else if PUSHES.contains(&code.before(after)) && after == start + 3 {
                let name = code.at(start);
                resets.insert(match code.at(start + 2) {
                    "push" if code.syntax == Syntax::Lines => format!("{name}.length = 0{end}"),
                    "push" | "emplace" => format!("{name} = {{}};"),
                    _ => format!("{name}.clear(){end}"),
                });
            }
        }
        for equals in code
            .find("= new _ [")
            .chain(code.find("= ["))
            .chain(code.find("= set ("))
            .chain(code.find("= Array"))
        {
            let tokens = code.statement_at(equals).map_or(0..0, |it| it.tokens.clone());
            resets.insert(
                code.text_of(equals.saturating_sub(1)..tokens.end.max(equals + 1)).to_owned(),
            );
        }
        for array in code.find("bool _ [").map(|at| code.at(at + 1)) {
            resets.insert(format!("memset({array}, 0, sizeof {array});"));
        }
        resets
    }

    /// Below a test for the 9, empties that cell.
    fn clear_the_nine(&mut self, head: &Statement) {
        let code = self.code;
        let is_tested = |&at: &usize| {
            self.is_variable(at)
                && ["== 9", "=== 9"].iter().any(|it| code.has_at(self.end_of_variable(at), it))
        };
        if let Some(cell) =
            head.tokens.clone().find(is_tested).filter(|_| head.tokens.end + 1 < code.tokens.len())
        {
            let (cell, is_braced) =
                (code.text_of(cell..self.end_of_variable(cell)), code.at(head.tokens.end) == "{");
            let (above, end) =
                if is_braced { (head.tokens.end, ";") } else { (head.tokens.end - 1, "") };
            self.add(Idiom, [code.insert_line(above, above + 1, &format!("{cell} = 0{end}"))]);
        }
    }

    /// Marks the cell that was tested just above a push, as another statement marks another cell.
    fn mark_when_queued(&mut self, push: &Statement) {
        let code = self.code;
        if !push.tokens.clone().any(|at| PUSHES.contains(&code.at(at)))
            || code.lines_of(push).is_none()
        {
            return;
        }
        let line = code.tokens[push.tokens.start].line;
        let is_just_above =
            |&at: &usize| (line.saturating_sub(6)..line).contains(&code.tokens[at].line);
        let cells: Vec<usize> = (0..push.tokens.start)
            .filter(is_just_above)
            .filter(|&at| self.is_variable(at) && code.at(at + 1) == "[")
            .collect();
        for (cell, mark) in
            cells.into_iter().flat_map(|cell| code.statements.iter().map(move |mark| (cell, mark)))
        {
            let equals = self.end_of_variable(mark.tokens.start);
            if code.at(mark.tokens.start) == code.at(cell)
                && code.at(equals) == "="
                && mark.tokens.end <= equals + 3
            {
                let text = format!(
                    "{} {}",
                    code.text_of(cell..self.end_of_variable(cell)),
                    code.text_of(equals..mark.tokens.end)
                );
                let added = code.insert_line(push.tokens.end - 1, push.tokens.start, &text);
                self.add(Idiom, [added]);
            }
        }
    }
}
