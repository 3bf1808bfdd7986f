//! A statement that seems to be forgotten: a reset, or the clearing of the start.

use std::collections::BTreeSet;

use super::Editor;
use super::Kind::{self, Idiom, Insertion};
use crate::syntax::{Code, PUSHES, Statement, Syntax};

impl Editor<'_> {
    pub(super) fn insertions(&mut self, statement: &Statement) {
        let (code, next) = (self.code, statement.tokens.end);
        let (indent, next_indent) = (code.indent(next - 1), code.indent(next));
        let has_room_below = match statement.is_head {
            true => code.at(next) == "{" || code.before(next) == ":" && next_indent != indent,
            false => code.lines_of(statement).is_some() && code.at(next) != "else",
        };
        let is_global = statement.parent.is_none() && !statement.is_head;
        if !has_room_below || is_global && code.syntax.needs_semicolons() {
            return;
        }
        self.clear_the_nine(statement);

        // A reset is mostly missing where a round begins, or after a counter has grown.
        let is_outermost =
            statement.parent.is_none_or(|it| code.mentions(&code.statements[it], "class"));
        let may_lack_a_reset = match statement.is_head {
            true => code.keyword(statement) == "while" || is_outermost,
            false => code.mentions(statement, "++ +=") && next_indent.len() < indent.len(),
        };
        if may_lack_a_reset {
            let names = BTreeSet::from_iter(code.variables_in_scope(next).map(|at| code.at(at)));
            for reset in names.into_iter().filter_map(|name| reset(code, name)) {
                self.insert(Insertion, statement, &reset);
            }
        }
    }

    fn insert(&mut self, kind: Kind, below: &Statement, text: &str) {
        let has_semicolons = self.code.syntax.needs_semicolons() || self.code.contains(") ;");
        let end = if has_semicolons { ";" } else { "" };
        self.add(kind, [self.code.insert_below(below, &format!("{text}{end}"))]);
    }

    /// Below a test for the 9, empties that cell.
    fn clear_the_nine(&mut self, head: &Statement) {
        let code = self.code;
        let is_nine = |end| code.has_at(end, "== 9") || code.has_at(end, "=== 9");
        let is_tested = |&at: &usize| code.is_variable(at) && is_nine(code.end_of_variable(at));
        if let Some(cell) = head.tokens.clone().find(is_tested).filter(|_| head.is_head) {
            self.insert(Idiom, head, &format!("{} = 0", code.variable(cell)));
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

    Some(match (PUSHES.split(' ').find(|push| has(&format!("@ . {push}"))), code.syntax) {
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
