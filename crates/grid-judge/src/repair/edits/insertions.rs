//! A statement that seems to be forgotten: a reset, a mark, or the clearing of the start.

use std::collections::BTreeSet;

use super::Editor;
use super::Kind::{self, Idiom, Insertion};
use crate::syntax::{Code, PUSHES, Statement, Syntax};

impl Editor<'_> {
    pub(super) fn insertions(&mut self, statement: &Statement) {
        let (code, next) = (self.code, statement.tokens.end);
        let has_room_below = match statement.is_head {
            true => {
                code.at(next) == "{"
                    || code.before(next) == ":" && code.indent(next) != code.indent(next - 1)
            }
            false => code.lines_of(statement).is_some() && code.at(next) != "else",
        };
        if !has_room_below
            || statement.parent.is_none() && !statement.is_head && code.syntax.needs_semicolons()
        {
            return;
        }
        self.clear_the_nine(statement);
        self.mark_when_queued(statement);

        // A reset is mostly missing where a round begins, or after a counter has grown.
        if code.is_loop(statement) && code.keyword(statement) == "while"
            || statement.is_head
                && statement.parent.is_none_or(|it| code.mentions(&code.statements[it], &["class"]))
            || !statement.is_head
                && code.mentions(statement, &["++", "+="])
                && code.indent(next).len() < code.indent(next - 1).len()
        {
            let names = BTreeSet::from_iter(code.variables_in_scope(next).map(|at| code.at(at)));
            for reset in names.into_iter().filter_map(|name| reset(code, name)) {
                self.insert(Insertion, statement, &reset);
            }
        }
    }

    fn insert(&mut self, kind: Kind, below: &Statement, text: &str) {
        let end =
            if self.code.syntax.needs_semicolons() || self.code.contains(") ;") { ";" } else { "" };
        self.add(kind, [self.code.insert_below(below, &format!("{text}{end}"))]);
    }

    /// Below a test for the 9, empties that cell.
    fn clear_the_nine(&mut self, head: &Statement) {
        let code = self.code;
        let is_tested = |&at: &usize| {
            code.is_variable(at)
                && ["== 9", "=== 9"].iter().any(|it| code.has_at(code.end_of_variable(at), it))
        };
        if let Some(cell) = head.tokens.clone().find(is_tested).filter(|_| head.is_head) {
            self.insert(Idiom, head, &format!("{} = 0", code.variable(cell)));
        }
    }

    /// Marks the cell that is pushed, as some statement marks another cell.
    fn mark_when_queued(&mut self, push: &Statement) {
        let code = self.code;
        let is_a_push = |&at: &usize| PUSHES.contains(&code.at(at)) || code.has_at(at, "deque ( [");
        let Some(call) = push.tokens.clone().find(is_a_push).filter(|_| !push.is_head) else {
            return;
        };
        let items = (call + 2..push.tokens.end)
            .filter(|&at| code.is_variable(at) && ["(", "[", "{", ","].contains(&code.before(at)));
        let items: Vec<&str> =
            items.map(|at| code.text_of(code.value_after(at - 1))).take(2).collect();
        let [a, b] = items[..] else { return };
        for table in
            code.statements.iter().map(|it| it.tokens.start).filter(|&at| code.has_at(at, "_ ["))
        {
            let equals = code.end_of_variable(table);
            let (table, value) = (code.at(table), code.at(equals + 1));
            if code.at(equals) == "=" && code.value_after(equals).len() == 1 {
                self.insert(Insertion, push, &format!("{table}[{a}][{b}] = {value}"));
                self.insert(Insertion, push, &format!("{table}[{b}][{a}] = {value}"));
            }
        }
    }
}

/// The statement that starts a variable afresh: a count, a queue, a table, a minimum or a flag.
fn reset(code: &Code, name: &str) -> Option<String> {
    let has = |pattern: &str| code.contains(&pattern.replace('@', name));
    let values: Vec<&str> =
        code.find(&format!("{name} =")).map(|at| code.text_of(code.value_after(at + 1))).collect();
    let first = values.first().copied().unwrap_or_default();
    let is_made = ["new", "[", "set(", "deque(", "Array"].iter().any(|it| first.starts_with(it));
    let is_constant = first.starts_with(|c: char| !c.is_lowercase() && c != '{')
        || ["true", "false", "null"].contains(&first);

    Some(match (PUSHES.into_iter().find(|push| has(&format!("@ . {push}"))), code.syntax) {
        _ if has("for ( _ @") || has("for @") => return None,
        _ if ["@ ++", "++ @", "@ +=", "@ -="].into_iter().any(has) => format!("{name} = 0"),
        (Some("push"), Syntax::JavaScript) => format!("{name}.length = 0"),
        (Some("push" | "emplace"), Syntax::C) => format!("{name} = {{}}"),
        (Some(_), _) => format!("{name}.clear()"),
        (None, _) if is_made || is_constant && values.len() > 1 => format!("{name} = {first}"),
        (None, Syntax::C) if has("@ [ _ ] [ _ ] =") => format!("memset({name}, 0, sizeof {name})"),
        (None, _) => return None,
    })
}
