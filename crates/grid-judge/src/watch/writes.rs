//! What a statement writes, as expressions that a probe can evaluate again.
//!
//! They have no assignments, and no calls but those that only read, so a probe changes nothing.

use std::ops::Range;

use crate::syntax::{Code, Kind, PUSHES, Statement, Syntax};

const ASSIGNMENTS: &str = "= += -= *= /=";
const CHANGES: &str = "= += -= *= /= ++ --";
const PURE_CALLS: &str = "get size length len abs min max str ord charAt front top";

/// Heads whose brackets hold no parameters.
const BLOCK_KEYWORDS: &str = "if elif else switch catch except try with class synchronized";

/// Statements in which `=` assigns nothing that lasts.
const IDLE_KEYWORDS: &str = "return throw import from assert using typedef del";

#[derive(Default)]
pub(super) struct Write {
    /// The variable, field or container, as in `shark.size`.
    pub(super) target: String,
    /// The indices, and then the value.
    pub(super) expressions: Vec<String>,
    pub(super) is_push: bool,
}

impl Write {
    /// That of the variable, or of the last field.
    pub(super) fn name(&self) -> &str {
        self.target.rsplit('.').next().unwrap_or_default()
    }

    pub(super) fn fills_a_container(&self) -> bool {
        self.is_push || self.expressions.len() > 1
    }
}

/// For a head, those are of its counters or its parameters.
pub(super) fn assignments(code: &Code, statement: &Statement) -> Vec<Write> {
    let (tokens, keyword) = (statement.tokens.clone(), code.keyword(statement));
    let variables = |holds: &dyn Fn(usize) -> bool| {
        let names = tokens.clone().filter(|&at| code.is_variable(at) && holds(at));
        names.map(|at| at..at + 1).collect()
    };
    let colon = tokens.clone().find(|&at| ["in", "of", ":"].contains(&code.at(at)));
    let is_for_each = keyword == "for" && !code.mentions(statement, ";");
    let is_input = ["cin", "scanf", "scanf_s", "std"].contains(&keyword);
    let places: Vec<Range<usize>> = if let Some(colon) = colon.filter(|_| is_for_each) {
        let is_a_type = |at: usize| ["<", ">", "&", "[", "."].contains(&code.at(at + 1));
        variables(&|at| at < colon && !is_a_type(at) && code.before(at) != "<")
    } else if code.is_loop(statement) {
        variables(&|at| ["=", "--", "++"].contains(&code.at(at + 1)))
    } else if statement.is_head {
        parameters(code, statement).map(|at| at..at + 1).collect()
    } else if is_input && !code.mentions(statement, "=") {
        let is_whole = |at: usize| [">>", ",", ")", ";"].contains(&code.at(at + 1));
        variables(&|at| [">>", "&"].contains(&code.before(at)) && is_whole(at))
    } else if code.is_any(tokens.start, IDLE_KEYWORDS) {
        Vec::new()
    } else if code.syntax == Syntax::Python {
        places(code, tokens, false)
    } else {
        let next = code.end_of_value(tokens.start);
        let is_a_type = code.is(tokens.start, Kind::Word)
            && !code.is_any(next, CHANGES)
            && code.at(next) != ",";
        let declares = is_a_type || ["let", "const", "var", "auto"].contains(&keyword);
        code.split(tokens, ",").into_iter().flat_map(|it| places(code, it, declares)).collect()
    };
    places.into_iter().filter_map(|it| assignment(code, it)).collect()
}

/// In `a = b[i] = 0`, `r, c = cell`, `auto [r, c] = cell` or `++count`.
fn places(code: &Code, part: Range<usize>, declares: bool) -> Vec<Range<usize>> {
    let own = part.clone().take_while(|&at| code.at(at) != "lambda");
    let operators = own.filter(|&at| code.opener(at) == code.opener(part.start));
    let steps = [part.start, code.end_of_value(part.start)].map(|at| code.is_any(at, "++ --"));
    let end = match operators.filter(|&at| code.is_any(at, ASSIGNMENTS)).last() {
        Some(operator) => operator,
        None if steps.contains(&true) => part.end,
        None => return Vec::new(),
    };
    let opens_a_pattern =
        |at| code.is_any(at, "auto & const let var") && code.is_any(at + 1, "[ {");
    let is_a_pattern = part.clone().take(3).any(opens_a_pattern);
    if declares && !is_a_pattern {
        return Vec::from_iter(code.is(end - 1, Kind::Word).then_some(end - 1..end));
    }
    let (mut places, mut at) = (Vec::new(), part.start);
    while at < end && code.at(at) != ":" {
        let is_a_place = code.is_variable(at) || code.has_at(at, "this .");
        places.extend(is_a_place.then(|| at..code.end_of_value(at)));
        at = if is_a_place { code.end_of_value(at) } else { at + 1 };
    }
    places
}

fn parameters(code: &Code, head: &Statement) -> impl Iterator<Item = usize> {
    let ends_the_list = |&close: &usize| {
        let follows = ["const", "throws", ":", "=>", "->"].contains(&code.at(close + 1));
        close + 1 == head.tokens.end || close < head.tokens.end && follows
    };
    let mut opens = head.tokens.clone().rev().filter(|&at| code.at(at) == "(");
    let list = opens.find_map(|open| Some(open + 1..code.closer(open).filter(ends_the_list)?));
    let list = list.filter(|_| !code.is_any(head.tokens.start, BLOCK_KEYWORDS));
    list.into_iter().flat_map(|it| code.split(it, ",")).filter_map(|piece| {
        let is_last = |&at: &usize| at + 1 == piece.end || code.at(at + 1) == "=";
        let has_a_type = code.syntax.needs_semicolons();
        let name = if has_a_type { piece.clone().skip(1).find(is_last)? } else { piece.start };
        (code.is(name, Kind::Word) && code.at(name) != "self").then_some(name)
    })
}

fn assignment(code: &Code, place: Range<usize>) -> Option<Write> {
    let is_outside = |at: usize| code.opener(at) == code.opener(place.start);
    // A quoted key is a field.
    let is_a_key = |at| code.is(at, Kind::Quoted) && code.has_at(at - 1, "[ _ ]");
    let is_a_name = |at| is_outside(at) && code.is(at, Kind::Word) || is_a_key(at);
    let names: Vec<&str> =
        place.clone().filter(|&at| is_a_name(at)).map(|it| code.at(it)).collect();
    let opens = place.clone().filter(|&at| code.at(at) == "[" && is_outside(at));
    let indices = opens.flat_map(|at| code.split(at + 1..code.closer(at).unwrap_or(at), ","));
    let indices = indices.filter(|it| it.len() > 1 || !code.is(it.start, Kind::Quoted));

    // `queue[rear++] = cell` has just written `queue[rear - 1]`.
    let value = code.text_of(place.clone()).replace("[++", "[").replace("++]", " - 1]");
    let is_undone = |at: usize| code.has_at(at, "++ ]") || code.has_at(at.wrapping_sub(1), "[ ++");
    let expressions = indices.filter_map(|it| pure(code, it)).chain([value]).collect();
    let is_safe = place.clone().all(|at| is_undone(at) || is_pure(code, at));
    is_safe.then(|| Write { target: names.join("."), expressions, is_push: false })
}

/// `queue.push(Node(r, c))` notes `r` and `c`, as making a second node might do anything.
pub(super) fn pushes(code: &Code, statement: &Statement) -> Vec<Write> {
    let is_plain = !code.mentions(statement, "= ? && || if for return =>");
    let is_outside = |at: usize| code.opener(at) == code.opener(statement.tokens.start);
    let push = |call: usize| {
        let mut arguments = code.split(call + 2..code.closer(call + 1)?, ",");
        let is_a_function = code.at(call) == "heappush" && !arguments.is_empty();
        let target = is_a_function.then(|| code.text_of(arguments.remove(0)));
        let target = target.unwrap_or(code.at(call.wrapping_sub(2))).to_owned();
        let expressions = arguments.into_iter().flat_map(|it| leaves(code, it)).collect();
        Some(Write { target, expressions, is_push: true })
    };
    let calls = statement.tokens.clone().filter(|&at| code.is_any(at, PUSHES));
    calls.filter(|&at| is_plain && is_outside(at)).filter_map(push).collect()
}

/// The values that a tuple, a list or a new object is made of.
fn leaves(code: &Code, value: Range<usize>) -> Vec<String> {
    let is_in_a_type = |at| code.is(at, Kind::Word) || code.is_any(at, ":: < > , . [ ] ( )");
    let makes_a_value = |&open: &usize| {
        let reads = code.at(open) == "[" || code.is_any(open.wrapping_sub(1), PURE_CALLS);
        open == value.start || open > value.start && !reads && (value.start..open).all(is_in_a_type)
    };
    if let Some(open) = code.opener(value.end - 1).filter(makes_a_value) {
        let parts = code.split(open + 1..value.end - 1, ",");
        parts.into_iter().flat_map(|it| leaves(code, it)).collect()
    } else if code.at(value.start + 1) == ":" {
        // A field of a JavaScript object.
        leaves(code, value.start + 2..value.end)
    } else {
        Vec::from_iter(pure(code, value))
    }
}

pub(super) fn pure(code: &Code, tokens: Range<usize>) -> Option<String> {
    tokens.clone().all(|at| is_pure(code, at)).then(|| code.text_of(tokens).to_owned())
}

fn is_pure(code: &Code, at: usize) -> bool {
    let before = at.wrapping_sub(1);
    let follows_a_value = code.is(before, Kind::Word) || code.is_any(before, ") ]");
    let is_a_call = code.at(at) == "(" && follows_a_value && !code.is_any(before, PURE_CALLS);
    !is_a_call && !code.is_any(at, CHANGES) && !code.is_any(at, ": new ... for {")
}
