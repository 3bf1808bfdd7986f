//! Another operator, keyword or method in the place of one.

use std::ops::Range;

use super::Editor;
use super::Kind::{self, Comparison, Deletion, Edge, Idiom, Operator, Reordering};
use crate::problems::{NO_DAMS, Prediction};
use crate::syntax::{self, Syntax};

/// Each word is `old→new`, or `one↔other` for both ways.
const REPLACEMENTS: [(Kind, &str); 4] = [
    (
        Idiom,
        "appendleft→append unshift→push push_front→push_back pollLast→pollFirst \
         removeLast→removeFirst addFirst→addLast offerFirst→offerLast",
    ),
    (Edge, "<↔<= >↔>="),
    (
        Operator,
        "&&↔|| and↔or +↔- +=→= !→ break↔continue while→if elif→if min↔max true↔false True↔False \
         less↔greater 'x'→'X' 'b'→'B' '0'→0 '1'→1 isalpha→islower isLetter→isLowerCase",
    ),
    (Comparison, "==↔>= ==↔<= ==↔!= ===→>= ===→<= ===↔!== <↔> <=↔>= +=↔-= ++↔--"),
];

const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

impl Editor<'_> {
    pub(super) fn operators(&mut self, index: usize) {
        let (code, token) = (self.code, self.code.at(index));
        let statement = self.statement_around(index);
        for (kind, words) in REPLACEMENTS.into_iter().filter(|_| !is_angle_bracket(code, index)) {
            for new in replacements(words, token) {
                self.retype(kind, index, new);
                // A test of the bounds is mostly wrong for row and column alike.
                let alike = statement.clone().filter(|&at| kind == Edge && code.at(at) == token);
                self.add(kind, alike.map(|at| code.retype(at, new)));
            }
        }
        match (token, code.syntax) {
            ("=", _)
                if code.is_variable(statement.start)
                    && code.end_of_variable(statement.start) == index =>
            {
                self.retype(Operator, index, "+=");
            }
            ("else", _) if code.at(index + 1) == "if" => {
                self.add(Operator, [code.replace(index..index + 2, "if")])
            }
            ("if", _) if code.statement_at(index).is_some_and(|it| it.is_head) => {
                self.retype(Comparison, index, "while")
            }
            ("pop", Syntax::Python) if code.has_at(index, "pop ( )") => {
                self.retype(Idiom, index, "popleft");
                self.add(Idiom, [code.append(index + 1, "0")]);
            }
            ("pop", Syntax::JavaScript) => self.retype(Idiom, index, "shift"),
            ("push", Syntax::Java) => self.retype(Idiom, index, "add"),
            ("key" | "reverse", Syntax::Python) if code.has_at(index.wrapping_sub(1), "_ _ =") => {
                let start = index - usize::from(code.before(index) == ",");
                let close = code.opener(index).and_then(|open| code.closer(open));
                self.add(Idiom, close.map(|close| code.replace(start..close, "")));
            }
            _ if CONNECTIVES.contains(&token) => self.conditions(index, statement),
            _ if code.is(index, syntax::Kind::Quoted) => {
                let words = token[1..token.len() - 1].trim_end_matches("\\n");
                let is_misspelt = Prediction::Misspelt(NO_DAMS).fits(words);
                self.add(
                    Idiom,
                    is_misspelt.then(|| code.retype(index, token.replace(words, NO_DAMS))),
                );
            }
            _ => {}
        }
    }

    /// Drops the condition on either side of a connective, or tests the left one last.
    fn conditions(&mut self, index: usize, statement: Range<usize>) {
        let (code, outer) = (self.code, self.code.opener(index));
        let ends_a_test = |at: usize| {
            ["if", "elif", "while", "return", "=", ";", ":", ",", "?"].contains(&code.at(at))
        };
        let is_outside = |at: usize| {
            code.opener(at) == outer && ends_a_test(at)
                || outer.is_some_and(|it| [Some(it), code.closer(it)].contains(&Some(at)))
        };
        let is_a_boundary = |&at: &usize| {
            is_outside(at) || code.opener(at) == outer && CONNECTIVES.contains(&code.at(at))
        };
        let start =
            (statement.start..index).rfind(is_a_boundary).map_or(statement.start, |it| it + 1);
        let end = (index + 1..statement.end).find(is_a_boundary).unwrap_or(statement.end);
        let (left, right) = (code.text_of(start..index), code.text_of(index + 1..end));
        self.add(Deletion, [code.replace(start..end, left)]);
        self.add(Deletion, [code.replace(start..end, right)]);

        let last = (index..statement.end).find(|&at| is_outside(at)).unwrap_or(statement.end);
        let moved = format!("{} {} {left}", code.text_of(index + 1..last), code.at(index));
        self.add(Reordering, left.contains('[').then(|| code.replace(start..last, moved)));
    }
}

fn replacements(words: &'static str, old: &str) -> Vec<&'static str> {
    let pairs = words.split(' ').flat_map(|word| match word.split_once('↔') {
        Some((one, other)) => vec![(one, other), (other, one)],
        None => Vec::from_iter(word.split_once('→')),
    });
    pairs.filter(|it| it.0 == old).map(|(_, new)| new).collect()
}

/// Whether a `<` or `>` belongs to a type, as in `vector<int>`.
fn is_angle_bracket(code: &syntax::Code, index: usize) -> bool {
    let is_a_type = |name: &str| {
        "int long char bool pair tuple vector string Integer String < >"
            .split(' ')
            .any(|it| it == name)
            || ["class", "struct"].iter().any(|word| code.contains(&format!("{word} {name}")))
    };
    match code.at(index) {
        "<" => is_a_type(code.at(index + 1)),
        ">" => is_a_type(code.before(index)) || code.has_at(index.wrapping_sub(2), "[ ]"),
        _ => false,
    }
}
