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

const CONNECTIVES: &str = "&& || and or";

impl Editor<'_> {
    pub(super) fn operators(&mut self, index: usize) {
        let (code, token) = (self.code, self.code.at(index));
        let statement = code.statement_around(index);
        for (kind, words) in REPLACEMENTS.into_iter().filter(|_| !is_angle_bracket(code, index)) {
            for new in replacements(words, token) {
                self.retype(kind, index, new);
                // A test of the bounds is mostly wrong for row and column alike.
                let alike = statement.clone().filter(|&at| kind == Edge && code.at(at) == token);
                self.add(kind, alike.map(|at| code.retype(at, new)));
            }
        }
        let is_assigned = |at| code.is_variable(at) && code.end_of_variable(at) == index;
        let is_in_a_head = code.statement_at(index).is_some_and(|it| it.is_head);
        match (token, code.syntax) {
            ("=", _) if is_assigned(statement.start) => self.retype(Operator, index, "+="),
            ("else", _) if code.at(index + 1) == "if" => {
                self.add(Operator, [code.replace(index..index + 2, "if")])
            }
            ("if", _) if is_in_a_head => self.retype(Comparison, index, "while"),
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
            _ if code.is_any(index, CONNECTIVES) => self.conditions(index, statement),
            _ if code.is(index, syntax::Kind::Quoted) => {
                let words = token[1..token.len() - 1].trim_end_matches("\\n");
                if Prediction::Misspelt(NO_DAMS).fits(words) {
                    self.retype(Idiom, index, token.replace(words, NO_DAMS));
                }
            }
            _ => {}
        }
    }

    /// Drops the condition on either side of a connective, or tests the left one last.
    fn conditions(&mut self, index: usize, statement: Range<usize>) {
        let (code, outer) = (self.code, self.code.opener(index));
        let is_level_with = |at, words| code.opener(at) == outer && code.is_any(at, words);
        let is_a_bracket = |at| outer.is_some_and(|it| it == at || code.closer(it) == Some(at));
        let is_outside =
            |at| is_level_with(at, "if elif while return = ; : , ?") || is_a_bracket(at);
        let is_a_boundary = |&at: &usize| is_outside(at) || is_level_with(at, CONNECTIVES);
        let before = (statement.start..index).rfind(is_a_boundary);
        let start = before.map_or(statement.start, |it| it + 1);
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
    let is_a_type = |at: usize| {
        let is_declared = |word| code.contains(&format!("{word} {}", code.at(at)));
        code.is_any(at, "int long char bool pair tuple vector string Integer String < >")
            || ["class", "struct"].into_iter().any(is_declared)
    };
    match code.at(index) {
        "<" => is_a_type(index + 1),
        ">" => is_a_type(index.wrapping_sub(1)) || code.has_at(index.wrapping_sub(2), "[ ]"),
        _ => false,
    }
}
