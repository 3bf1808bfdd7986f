//! The kinds of fault. Each gives every way in which it can spoil a line.

use super::line::Line;
use super::names;
use crate::tool::base::Language;

pub(super) struct Fault {
    pub(super) kind: &'static str,
    pub(super) make: fn(&Line) -> Vec<String>,
}

pub(super) const ALL: [Fault; 8] = [
    Fault { kind: "operator", make: wrong_operator },
    Fault { kind: "constant", make: constant_off_by_one },
    Fault { kind: "wrong-word", make: wrong_word },
    Fault { kind: "wrong-name", make: wrong_name },
    Fault { kind: "swapped", make: swapped_pair },
    Fault { kind: "dropped-term", make: dropped_term },
    Fault { kind: "dropped-conjunct", make: dropped_conjunct },
    Fault { kind: "dropped-statement", make: dropped_statement },
];

const CONNECTIVES: [&str; 4] = ["and", "or", "&&", "||"];

/// The words after which a name is used. After any other word, it is being declared.
const BEFORE_A_VALUE: [&str; 9] =
    ["if", "elif", "else", "while", "return", "and", "or", "not", "in"];

fn wrong_operator(line: &Line) -> Vec<String> {
    let mut made = Vec::new();
    for at in line.places().filter(|&at| line.is_spaced(at)) {
        let others: &[&str] = match line.at(at) {
            "<" => &["<=", ">"],
            ">" => &[">=", "<"],
            "<=" => &["<"],
            ">=" => &[">"],
            "==" | "===" => &["!=", ">=", "<="],
            "!=" | "!==" => &["=="],
            "+" => &["-"],
            "-" | "*" => &["+"],
            "+=" => &["=", "-="],
            "-=" => &["=", "+="],
            "and" => &["or"],
            "or" => &["and"],
            "&&" => &["||"],
            "||" => &["&&"],
            _ => &[],
        };
        made.extend(others.iter().map(|other| line.replace(at..=at, other)));
    }
    made
}

fn constant_off_by_one(line: &Line) -> Vec<String> {
    let mut made = Vec::new();
    for at in line.places() {
        let Ok(number) = line.at(at).parse::<u32>() else { continue };
        // One more or less than an "infinity" or an array's size shows on no small map.
        if number > 100 {
            continue;
        }
        made.push(line.replace(at..=at, &(number + 1).to_string()));
        if number > 0 && !is_plus_or_minus_one(line, at) {
            let is_minus_one = number == 1 && line.before(at) == "-";
            let first = if is_minus_one { at - 1 } else { at };
            made.push(line.replace(first..=at, &(number - 1).to_string()));
        }
    }
    made
}

/// Whether this is the 1 of `a + 1` or `a - 1`. A learner drops it, and never writes `a + 0`.
fn is_plus_or_minus_one(line: &Line, at: usize) -> bool {
    line.at(at) == "1" && matches!(line.before(at), "+" | "-") && line.is_spaced(at - 1)
}

fn wrong_word(line: &Line) -> Vec<String> {
    let mut made = Vec::new();
    for at in line.places() {
        let other = match line.at(at) {
            "True" => "False",
            "False" => "True",
            "true" => "false",
            "false" => "true",
            "break" => "continue",
            "continue" => "break",
            "min" => "max",
            "max" => "min",
            "popleft" | "shift" => "pop",
            "while" if line.at(at + 1) != "True" && line.at(at + 2) != "true" => "if",
            _ => continue,
        };
        made.push(line.replace(at..=at, other));
    }
    made
}

fn wrong_name(line: &Line) -> Vec<String> {
    let mut made = Vec::new();
    for at in line.places().filter(|&at| is_use_of_a_name(line, at)) {
        let name = line.at(at);
        for other in [names::other_axis(name), names::this_cell(name)].into_iter().flatten() {
            if line.known_names.contains(other.as_str()) {
                made.push(line.replace(at..=at, &other));
            }
        }
    }
    made
}

/// A name that is changed where it is made leaves its uses with none: a typo, not a wrong step.
fn is_use_of_a_name(line: &Line, at: usize) -> bool {
    let follows_a_word = at > 0 && line.tokens[at - 1].is_word();
    let is_declared = follows_a_word && !BEFORE_A_VALUE.contains(&line.before(at));
    let is_bound = |later: usize| match line.at(later) {
        "=" => line.tokens[later].depth == line.tokens[at].depth,
        "in" => line.at(0) == "for",
        _ => false,
    };
    let is_target = line.language == Language::Python && (at..line.tokens.len()).any(is_bound);
    line.known_names.contains(line.at(at)) && !is_declared && !is_target
}

/// `a[x][y]` as `a[y][x]`, and `x, y` as `y, x`.
fn swapped_pair(line: &Line) -> Vec<String> {
    let mut made = Vec::new();
    for at in line.places() {
        made.extend(swapped_indices(line, at));
        let (one, other) = (line.at(at), line.at(at + 2));
        if line.at(at + 1) == "," && names::other_axis(one).as_deref() == Some(other) {
            made.push(line.replace(at..=at + 2, &format!("{other}, {one}")));
        }
    }
    made
}

fn swapped_indices(line: &Line, open: usize) -> Option<String> {
    let index_at = |open: usize| {
        if line.at(open) != "[" {
            return None;
        }
        Some(open..=line.closing(open)?)
    };
    let first = index_at(open)?;
    let second = index_at(first.end() + 1)?;
    let both = open..=*second.end();
    Some(line.replace(both, &format!("{}{}", line.text_of(second), line.text_of(first))))
}

/// A forgotten `+ 1`, `- 1` or negation.
fn dropped_term(line: &Line) -> Vec<String> {
    let mut made = Vec::new();
    for at in line.places() {
        if is_plus_or_minus_one(line, at) {
            made.push(line.narrow(at - 2..=at, at - 2..=at - 2));
        }
        if matches!(line.at(at), "not" | "!") && !line.at(at + 1).is_empty() {
            made.push(line.narrow(at..=at + 1, at + 1..=at + 1));
        }
    }
    made
}

/// `a and b` as `b`, and as `a`.
fn dropped_conjunct(line: &Line) -> Vec<String> {
    let mut made = Vec::new();
    for at in line.places().filter(|&at| CONNECTIVES.contains(&line.at(at))) {
        let depth = line.tokens[at].depth;
        let is_in_operand = |index: &usize| {
            let token = &line.tokens[*index];
            token.depth > depth || (token.depth == depth && !ends_an_operand(token.text))
        };
        let first = (0..at).rev().take_while(is_in_operand).last();
        let last = (at + 1..line.tokens.len()).take_while(is_in_operand).last();
        let (Some(first), Some(last)) = (first, last) else { continue };

        // Any later operand is dropped by the connective before it.
        if !CONNECTIVES.contains(&line.before(first)) {
            made.push(line.narrow(first..=last, at + 1..=last));
        }
        made.push(line.narrow(first..=last, first..=at - 1));
    }
    made
}

fn ends_an_operand(token: &str) -> bool {
    let others = ["if", "elif", "while", "return", "=", "=>", ":", ";", ",", "?"];
    CONNECTIVES.contains(&token) || others.contains(&token)
}

fn dropped_statement(line: &Line) -> Vec<String> {
    let Some(last) = line.places().last() else { return Vec::new() };
    let (is_simple, nothing) = match line.language {
        Language::Python => (line.at(last) != ":", "pass"),
        _ => (line.at(last) == ";" && line.at(0) != "}", ";"),
    };
    if !is_simple || makes_a_name(line) {
        return Vec::new();
    }
    vec![line.replace(0..=last, nothing)]
}

fn makes_a_name(line: &Line) -> bool {
    let equals = line.tokens.iter().position(|token| token.text == "=" && token.depth == 0);
    if line.language == Language::Python {
        let targets = &line.tokens[..equals.unwrap_or(0)];
        return targets.iter().any(|it| it.is_word() && !line.known_names.contains(it.text));
    }
    let starts_with_a_type = line.tokens.get(1).is_some_and(|second| second.is_word())
        || line.at(1) == "<"
        || line.at(2) == "]"
        || matches!(line.at(0), "const" | "auto");
    starts_with_a_type && line.at(0) != "return"
}
