//! A statement that seems to be forgotten: a reset, a mark, a sort, a value that must keep up.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Editor;
use super::Kind::{Guard, Idiom, Insertion, LongShot};
use crate::code::{Code, Statement, Syntax};

const PUSHES: [&str; 8] =
    ["push", "push_back", "emplace", "emplace_back", "append", "add", "offer", "heappush"];

/// For a variable's name, the statement that starts it afresh.
pub(super) type Resets<'a> = BTreeMap<&'a str, String>;

pub(super) fn resets<'a>(code: &Code<'a>) -> Resets<'a> {
    let variables = (0..code.tokens.len()).filter(|&at| code.is_variable(at));
    let names = BTreeSet::from_iter(variables.map(|at| code.at(at)));
    names.into_iter().filter_map(|name| Some((name, reset(code, name)?))).collect()
}

/// It may be a count, a queue, a table, or a minimum or a flag that is set again later.
fn reset(code: &Code, name: &str) -> Option<String> {
    let has = |pattern: &str| code.contains(&pattern.replace('@', name));
    let values: Vec<&str> =
        code.find(&format!("{name} =")).map(|at| code.text_of(code.value_after(at + 1))).collect();
    let first = values.first().copied().unwrap_or_default();
    let is_made = ["new", "[", "set(", "deque(", "Array"].iter().any(|it| first.starts_with(it));
    let is_constant = first.starts_with(|c: char| !c.is_lowercase() && c != '{')
        || ["true", "false", "null"].contains(&first);

    Some(match PUSHES.into_iter().find(|push| has(&format!("@ . {push}"))) {
        _ if has("for ( _ @") || has("for @") => return None,
        _ if ["@ ++", "++ @", "@ +=", "@ -="].into_iter().any(has) => format!("{name} = 0"),
        Some("push") if code.syntax == Syntax::Lines => format!("{name}.length = 0"),
        Some("push" | "emplace") if has("# include") => format!("{name} = {{}}"),
        Some(_) => format!("{name}.clear()"),
        None if is_made || is_constant && values.len() > 1 => format!("{name} = {first}"),
        None if has("# include") && has("@ [ _ ] [ _ ] =") => {
            format!("memset({name}, 0, sizeof {name})")
        }
        None => return None,
    })
}

impl Editor<'_> {
    pub(super) fn forgotten(&mut self, number: usize, resets: &Resets) {
        let (code, statement) = (self.code, &self.code.statements[number]);
        let (first, next) = (statement.tokens.start, statement.tokens.end);
        if !self.has_room_below(statement) {
            return;
        }
        if statement.is_head {
            self.clear_the_nine(statement);
        } else {
            self.mark_when_queued(statement);
            self.stop_at_nothing(statement);
        }
        self.keep_up(statement);
        self.sort(statement);

        // A reset is mostly missing where a round begins or ends.
        let ends_a_block =
            next == code.tokens.len() || code.indent(next).len() < code.indent(first).len();
        let begins_a_round = statement.is_head && !["if", "elif", "else"].contains(&code.at(first));
        let kind = if ends_a_block || begins_a_round { Insertion } else { LongShot };
        let names = BTreeSet::from_iter(code.variables_in_scope(next).map(|at| code.at(at)));
        for reset in names.into_iter().filter_map(|name| resets.get(name)) {
            self.insert(kind, statement, reset);
        }
    }

    /// Whether a line below it would be in a block, and not cut a statement in two.
    fn has_room_below(&self, statement: &Statement) -> bool {
        let (code, Range { start, end }) = (self.code, statement.tokens.clone());
        let is_a_bare_body = code.statement_at(start.wrapping_sub(1)).is_some_and(|it| it.is_head);
        match (code.syntax, statement.is_head) {
            (Syntax::Indents, _) => {
                code.tokens.get(end).is_none_or(|it| it.line > code.tokens[end - 1].line)
            }
            (_, true) => code.at(end) == "{" && [")", "else"].contains(&code.before(end)),
            (_, false) => {
                self.is_inside_a_block(statement)
                    && !(is_a_bare_body && code.at(end) == "else")
                    && code.lines_of(statement).is_some()
            }
        }
    }

    fn insert(&mut self, kind: super::Kind, below: &Statement, text: &str) {
        let has_semicolons = self.code.syntax == Syntax::Semicolons
            || self.code.syntax == Syntax::Lines && self.code.contains(") ;");
        let end = if has_semicolons { ";" } else { "" };
        self.add(kind, [self.code.insert_below(below, &format!("{text}{end}"))]);
    }

    /// After `now - before` is used, or `now > before` is found, `before` has to catch up.
    fn keep_up(&mut self, statement: &Statement) {
        let code = self.code;
        let symbols: &[&str] = if statement.is_head { &[">", "<", "!=", "!=="] } else { &["-"] };
        let is_a_for = code.at(statement.tokens.start) == "for";
        for left in statement.tokens.clone().filter(|&at| code.is_variable(at) && !is_a_for) {
            let symbol = code.end_of_variable(left);
            if symbols.contains(&code.at(symbol)) && code.is_variable(symbol + 1) {
                let (left, right) = (code.variable(left), code.variable(symbol + 1));
                self.insert(Guard, statement, &format!("{right} = {left}"));
                self.insert(Insertion, statement, &format!("{left} = {right}"));
            }
        }
    }

    /// Sorts a list that is filled above, before a statement that uses it.
    fn sort(&mut self, user: &Statement) {
        let (code, first) = (self.code, user.tokens.start);
        let Some(above) =
            first.checked_sub(1).filter(|&it| code.tokens[it].line < code.tokens[first].line)
        else {
            return;
        };
        let is_filled = |&at: &usize| {
            code.variables_in_scope(first).any(|it| {
                code.at(it) == code.at(at)
                    && (PUSHES.contains(&code.at(it + 2)) || code.has_at(it + 1, "= [ ("))
            })
        };
        let is_read =
            |&at: &usize| code.is_variable(at) && (user.is_head || code.has_at(at + 1, "[ 0 ]"));
        for list in user.tokens.clone().filter(is_read).filter(is_filled).map(|at| code.at(at)) {
            let sort = match code.syntax {
                Syntax::Indents => format!("{list}.sort()"),
                Syntax::Lines => {
                    format!("{list}.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);")
                }
                _ if code.contains("# include") => format!("sort({list}.begin(), {list}.end());"),
                _ => format!("Collections.sort({list});"),
            };
            self.add(Guard, [code.insert_line(above, first, &sort)]);
        }
    }

    /// Below a test for the 9, empties that cell.
    fn clear_the_nine(&mut self, head: &Statement) {
        let code = self.code;
        let is_tested = |&at: &usize| {
            code.is_variable(at)
                && ["== 9", "=== 9"].iter().any(|it| code.has_at(code.end_of_variable(at), it))
        };
        if let Some(cell) = head.tokens.clone().find(is_tested) {
            self.insert(Idiom, head, &format!("{} = 0", code.variable(cell)));
        }
    }

    /// Marks the cell that is pushed, as some statement marks another cell.
    fn mark_when_queued(&mut self, push: &Statement) {
        let code = self.code;
        let is_a_push = |&at: &usize| PUSHES.contains(&code.at(at)) || code.has_at(at, "deque ( [");
        let Some(call) = push.tokens.clone().find(is_a_push) else { return };
        let items = (call + 2..push.tokens.end)
            .filter(|&at| code.is_variable(at) && ["(", "[", "{", ","].contains(&code.before(at)));
        let items: Vec<&str> =
            items.map(|at| code.text_of(code.value_after(at - 1))).take(3).collect();
        let cells: Vec<String> = items
            .windows(2)
            .flat_map(|it| [format!("[{}][{}]", it[0], it[1]), format!("[{}][{}]", it[1], it[0])])
            .collect();
        let marks =
            code.statements.iter().map(|it| it.tokens.start).filter(|&at| code.has_at(at, "_ ["));
        for table in marks {
            let equals = code.end_of_variable(table);
            let (table, value) = (code.at(table), code.at(equals + 1));
            if code.at(equals) == "=" && code.value_after(equals).len() == 1 {
                cells.iter().for_each(|cell| {
                    self.insert(Insertion, push, &format!("{table}{cell} = {value}"))
                });
            }
        }
    }

    /// Stops where a search has found nothing.
    fn stop_at_nothing(&mut self, statement: &Statement) {
        let code = self.code;
        let is_a_result =
            |&at: &usize| code.has_at(at, "_ = _ (") && code.find(code.at(at + 2)).count() > 1;
        let Some(name) = statement.tokens.clone().find(is_a_result).map(|at| code.at(at)) else {
            return;
        };
        if code.contains("return null") || code.contains("= null") {
            self.insert(Guard, statement, &format!("if ({name} == null) break"));
        } else if code.syntax == Syntax::Indents {
            self.insert(Guard, statement, &format!("if not {name}: break"));
        }
    }
}
