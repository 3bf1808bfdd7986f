//! Another operator or keyword in the place of one.

use super::Editor;
use super::Kind::{Comparison, Deletion, Edge, Keyword, Operator, OtherEndOfQueue, Reordering};
use crate::code::{Kind, Syntax};

const EDGES: &[(&str, &str)] = &[("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")];

const COMPARISONS: &[(&str, &str)] = &[
    ("==", ">="),
    ("==", "<="),
    ("==", "!="),
    ("!=", "=="),
    ("!=", "<"),
    ("!=", ">"),
    ("===", "=="),
    ("!==", "!="),
    ("===", ">="),
    ("===", "<="),
    ("===", "!=="),
    ("!==", "==="),
    ("<", ">"),
    (">", "<"),
    ("<=", ">="),
    (">=", "<="),
    ("<=", "=="),
    (">=", "=="),
    ("<", "=="),
    ("+", "*"),
    (">", "!="),
    ("+=", "-="),
    ("-=", "+="),
    ("++", "--"),
    ("--", "++"),
];

const OPERATORS: &[(&str, &str)] = &[
    ("&&", "||"),
    ("||", "&&"),
    ("and", "or"),
    ("or", "and"),
    ("+", "-"),
    ("-", "+"),
    ("+=", "="),
    ("/", "%"),
    ("%", "/"),
    ("//", "%"),
    ("!", ""),
];

const KEYWORDS: &[(&str, &str)] = &[
    ("break", "continue"),
    ("continue", "break"),
    ("break", "return"),
    ("return", "continue"),
    ("return", "break"),
    ("round", "floor"),
    ("floor", "ceil"),
    ("map", "multimap"),
    ("set", "multiset"),
    ("while", "if"),
    ("elif", "if"),
    ("min", "max"),
    ("max", "min"),
    ("true", "false"),
    ("false", "true"),
    ("True", "False"),
    ("False", "True"),
    ("'x'", "'X'"),
    ("\"x\"", "\"X\""),
    ("'b'", "'B'"),
    ("\"b\"", "\"B\""),
    ("'0'", "0"),
    ("'1'", "1"),
    ("isalpha", "islower"),
    ("isLetter", "isLowerCase"),
    ("isAlphabetic", "isLowerCase"),
    ("nextLine", "next"),
    ("less", "greater"),
    ("greater", "less"),
];

const QUEUE_ENDS: &[(&str, &str)] = &[
    ("appendleft", "append"),
    ("unshift", "push"),
    ("push_front", "push_back"),
    ("pollLast", "pollFirst"),
    ("removeLast", "removeFirst"),
    ("addFirst", "addLast"),
    ("offerFirst", "offerLast"),
    ("pop_back", "pop_front"),
];

const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

impl Editor<'_> {
    pub(super) fn operators(&mut self, index: usize) {
        let (code, token) = (self.code, self.code.at(index));
        if !self.is_angle_bracket(index) {
            self.look_up(Edge, index, EDGES);
            self.edges_of_both_axes(index);
            self.look_up(Comparison, index, COMPARISONS);
        }
        self.look_up(Operator, index, OPERATORS);
        self.look_up(Keyword, index, KEYWORDS);
        if code.before(index) == "." {
            self.queue_ends(index);
        }
        match token {
            "=" if code
                .opener(index)
                .is_some_and(|open| code.has_at(open.wrapping_sub(1), "if (")) =>
            {
                self.retype(Operator, index, "==");
            }
            "=" if self.assigns_an_old_variable(index) => {
                self.retype(Operator, index, "+=");
                self.retype(Comparison, index, "-=");
            }
            "++" | "--"
                if code.is(index.wrapping_sub(1), Kind::Word)
                    && ![";", ")"].contains(&code.at(index + 1)) =>
            {
                self.swap(Operator, index - 1..index, index..index + 1);
            }
            "else" if code.at(index + 1) == "if" => {
                self.add(Keyword, [code.replace(index..index + 2, "if")])
            }
            "not" => self.add(Operator, [code.replace(index..index + 2, code.at(index + 1))]),
            "if" => self.other_heads(index),
            _ if CONNECTIVES.contains(&token) => self.conditions(index),
            _ => {}
        }
    }

    /// A test of the bounds is mostly wrong for row and column alike.
    fn edges_of_both_axes(&mut self, index: usize) {
        let code = self.code;
        let alike = code
            .statement_at(index)
            .map_or(0..0, |it| it.tokens.clone())
            .filter(|&at| code.at(at) == code.at(index));
        if let [first, second] = alike.collect::<Vec<_>>()[..]
            && let Some(&(_, other)) = EDGES.iter().find(|(edge, _)| *edge == code.at(index))
        {
            self.add(Edge, [code.retype(first, other), code.retype(second, other)]);
        }
    }

    fn other_heads(&mut self, index: usize) {
        let code = self.code;
        let body = code.statement_at(index).map_or(index, |it| it.tokens.end);
        let leaves = |at: usize| ["break", "continue", "return"].contains(&code.at(at));
        if !leaves(body) && !leaves(body + 1) {
            self.retype(Keyword, index, "while");
        }
        if code.syntax == Syntax::Indents {
            self.retype(Comparison, index, "elif");
        } else if [";", "}"].contains(&code.before(index)) {
            self.retype(Comparison, index, "else if");
        }
    }

    fn queue_ends(&mut self, index: usize) {
        let code = self.code;
        self.look_up(OtherEndOfQueue, index, QUEUE_ENDS);
        if code.at(index) == "push" && code.contains("import java") {
            self.retype(OtherEndOfQueue, index, "add");
        } else if code.has_at(index, "pop ( )") && code.syntax == Syntax::Indents {
            self.retype(OtherEndOfQueue, index, "popleft");
            self.add(OtherEndOfQueue, [code.append(index + 1, "0")]);
        } else if code.at(index) == "pop" && code.syntax == Syntax::Lines {
            self.retype(OtherEndOfQueue, index, "shift");
        } else if code.at(index) == "back" {
            let pops = code.find("pop_back").map(|at| code.retype(at, "pop_front"));
            self.add(OtherEndOfQueue, pops.chain([code.retype(index, "front")]));
        }
    }

    /// Drops the condition on either side of a connective, or tests the left one last.
    fn conditions(&mut self, index: usize) {
        let code = self.code;
        let is_boundary = |at: usize| {
            CONNECTIVES.contains(&code.at(at))
                || ["if", "elif", "while", "return", "=", ";", ":", ",", "?"].contains(&code.at(at))
        };
        let reach = |indices: &mut dyn Iterator<Item = usize>, sign: i32| {
            let mut depth = 0;
            let mut is_inside = |&at: &usize| {
                depth += sign * code.tokens[at].nesting();
                depth > 0 || depth == 0 && !is_boundary(at)
            };
            indices.take_while(|at| is_inside(at)).last()
        };
        let Some(statement) = code.statement_at(index) else { return };
        let (first, last) = (
            reach(&mut (statement.tokens.start..index).rev(), -1),
            reach(&mut (index + 1..statement.tokens.end), 1),
        );
        if let (Some(first), Some(last)) = (first, last) {
            let (left, right) = (first..index, index + 1..last + 1);
            self.add(Deletion, [code.replace(first..last + 1, code.text_of(left.clone()))]);
            self.add(Deletion, [code.replace(first..last + 1, code.text_of(right))]);

            let end = (index..statement.tokens.end).rfind(|&at| {
                code.at(at) == code.at(index) && code.opener(at) == code.opener(index)
            });
            if code.text_of(left.clone()).contains('[')
                && let Some(end) = end.and_then(|at| reach(&mut (at + 1..statement.tokens.end), 1))
            {
                let moved = format!(
                    "{} {} {}",
                    code.text_of(index + 1..end + 1),
                    code.at(index),
                    code.text_of(left)
                );
                self.add(Reordering, [code.replace(first..end + 1, moved)]);
            }
        }
    }

    fn assigns_an_old_variable(&self, equals: usize) -> bool {
        let code = self.code;
        let start = code.statement_at(equals).map_or(0, |it| it.tokens.start);
        code.is_variable(start) && code.end_of_variable(start) == equals
    }

    /// Whether a `<` or `>` belongs to a type, as in `vector<int>`.
    fn is_angle_bracket(&self, index: usize) -> bool {
        let code = self.code;
        let is_a_type = |at: usize| {
            [
                "int", "long", "char", "bool", "pair", "tuple", "vector", "string", "Integer",
                "String", ">", "<", "]",
            ]
            .contains(&code.at(at))
                || ["class", "struct"]
                    .iter()
                    .any(|word| code.contains(&format!("{word} {}", code.at(at))))
        };
        match code.at(index) {
            _ if code.syntax != Syntax::Semicolons => false,
            "<" => is_a_type(index + 1),
            ">" => code.before(index) != "]" && is_a_type(index.wrapping_sub(1)),
            _ => false,
        }
    }
}
