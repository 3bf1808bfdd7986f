//! Puts probes into a copy of a source. A probe notes that a statement ran, and what it wrote:
//!
//! ```text
//!     far[r][c] = d + 1;      →   far[r][c] = d + 1; probe(7, r, c, far[r][c]);
//!     queue.push({r, c});     →   probe(8, r, c); queue.push({r, c});
//!     if (!seen[r][c])        →   if (probe(9, r, c) && !seen[r][c])
//! ```

use std::ops::Range;

use super::conditions;
use super::writes::{self, Write};
use crate::syntax::{Code, Splice, Statement, Syntax, apply};

/// A hot statement, such as one that clears a large array, is recorded only so many times.
pub(super) const MOST_EVENTS_OF_A_SITE: usize = 4000;

/// A run that goes on too long is cut, and then recorded in full for so many events more.
const EVENTS_AFTER_THE_CUT: usize = 3000;

const TYPE_KEYWORDS: &str = "class struct enum union namespace interface record";

/// One probe.
pub(super) struct Site<'a> {
    pub(super) statement: &'a Statement,
    /// It has no target if the probe only notes that the statement ran.
    pub(super) write: Write,
    /// If the probe stands before one of the tests of an `if`.
    pub(super) test: Option<Range<usize>>,
    /// Whether it or any other site pushes to its target, or writes to an element of it.
    pub(super) is_container: bool,
}

/// The sites, and the text with a probe at each. Only some languages have probes.
pub(super) fn insert<'a>(code: &'a Code) -> Option<(Vec<Site<'a>>, String)> {
    let (support, mut sites) = (support(code.syntax).filter(|_| !code.is_too_long())?, Vec::new());
    // Where insertions meet, a statement ends before its block, and that before the next begins.
    let (mut ends, mut closers, mut starts) = (Vec::new(), Vec::new(), Vec::new());
    let before = |at: usize, text: String| Splice { bytes: code.span(at..at), text };

    for statement in code.statements.iter().filter(|it| takes_probes(code, it)) {
        for test in conditions::tests(code, statement) {
            let and = if code.syntax == Syntax::Python { "and" } else { "&&" };
            let probe = call(code.syntax, sites.len(), &conditions::cell(code, test.clone()));
            starts.push(before(test.start, format!(" {probe} {and} ")));
            let (write, test) = (Write::default(), Some(test));
            sites.push(Site { statement, write, test, is_container: false });
        }
        let mut probes = |writes: Vec<Write>| {
            let mut text = String::new();
            for write in writes {
                text += &(call(code.syntax, sites.len(), &write.expressions) + ";");
                sites.push(Site { statement, write, test: None, is_container: false });
            }
            text
        };
        let (Range { start, end }, tick) = (statement.tokens.clone(), vec![Write::default()]);
        let assigned = writes::assignments(code, statement);
        if !statement.is_head {
            let pushed = writes::pushes(code, statement);
            let is_silent = pushed.is_empty() && assigned.is_empty();
            starts.push(before(start, probes(if is_silent { tick } else { pushed })));
            let semicolon = if code.before(end) == ";" || assigned.is_empty() { "" } else { ";" };
            ends.push(code.append(end - 1, semicolon.to_owned() + &probes(assigned)));
            continue;
        }
        let is_silent = assigned.is_empty() && code.is_loop(statement);
        let entry = probes(if is_silent { tick } else { assigned });
        if code.syntax == Syntax::Python {
            let is_inline = code.statement_at(end).is_some_and(|it| !it.is_head);
            let own_line = format!("{entry}\n{}", code.indent(end));
            starts.push(before(end, if is_inline || entry.is_empty() { entry } else { own_line }));
        } else if code.at(end) == "{" {
            starts.push(code.append(end, entry));
        } else {
            starts.push(code.append(end - 1, format!(" {{{entry}")));
            closers.push(code.append(statement.end - 1, "}"));
        }
    }

    let filling = sites.iter().map(|it| &it.write).filter(|it| it.fills_a_container());
    let containers: Vec<String> = filling.map(|it| it.target.clone()).collect();
    sites.iter_mut().for_each(|it| it.is_container = containers.contains(&it.write.target));
    let text = apply(code.text, &[ends, closers, starts].concat())?;
    Some((sites, if code.syntax == Syntax::Java { text + &support } else { support + &text }))
}

/// The code that the probes call. It cuts a run after about a tenth of a second's worth of events.
fn support(syntax: Syntax) -> Option<String> {
    let (text, most_events) = match syntax {
        Syntax::Python => (include_str!("support/probe.py"), 200_000),
        Syntax::JavaScript => (include_str!("support/probe.js"), 3_000_000),
        Syntax::Java => (include_str!("support/Probe.java"), 6_000_000),
        Syntax::C => (include_str!("support/probe.h"), 12_000_000),
        Syntax::Kotlin | Syntax::Rust => return None,
    };
    let text = text.replace("MOST_EVENTS_OF_A_SITE", &MOST_EVENTS_OF_A_SITE.to_string());
    let text = text.replace("EVENTS_AFTER_THE_CUT", &EVENTS_AFTER_THE_CUT.to_string());
    Some(text.replace("MOST_EVENTS", &most_events.to_string()))
}

/// An expression, which is true.
fn call(syntax: Syntax, site: usize, expressions: &[String]) -> String {
    let arguments: String = expressions.iter().flat_map(|it| [", ", it]).collect();
    let values: String = expressions.iter().flat_map(|it| ["JUDGE_VALUE(", it, ")"]).collect();
    match syntax {
        Syntax::C => format!("({{ if (judge_begin({site})) {{ {values} judge_end(); }} 1; }})"),
        Syntax::Java => format!("JudgeProbe.note({site}{arguments})"),
        _ => format!("judge_probe({site}{arguments})"),
    }
}

/// Declarations in a class do not, nor the pieces that follow a block inside one statement.
fn takes_probes(code: &Code, statement: &Statement) -> bool {
    let (start, parent) = (statement.tokens.start, code.heads_above(statement).next());
    let is_its_head = |it: &Statement| {
        let shares_a_line = || code.tokens[start - 1].line == code.line(statement);
        let goes_on = || code.keyword(it) == "do" || opens_a_type(code, it) && shares_a_line();
        it.is_head && it.end == start && it.parent == statement.parent && goes_on()
    };
    let calls_a_constructor = |at: usize| code.has_at(at, "this (") || code.has_at(at, "super (");
    if code.statements.iter().any(is_its_head) || calls_a_constructor(start) {
        false
    } else if statement.is_head {
        !opens_a_type(code, statement) && !calls_a_constructor(statement.tokens.end + 1)
    } else {
        parent.map_or(!code.syntax.needs_semicolons(), |it| !opens_a_type(code, it))
            && !code.is_any(start, ") ] } , . ; # @ case default")
    }
}

/// A named type, or Java's `new Comparator<>() {`.
fn opens_a_type(code: &Code, head: &Statement) -> bool {
    let mut words = head.tokens.clone().take_while(|&at| code.at(at) != "(");
    let ends_in_a_call =
        code.before(head.tokens.end) == ")" && !code.is_loop(head) && !code.is_if(head);
    let is_named = |at| code.is_any(at, TYPE_KEYWORDS) && code.at(at + 1) != "(";
    // In C, a function may return a `struct Cell`.
    ends_in_a_call && code.mentions(head, "new")
        || (!ends_in_a_call || code.syntax == Syntax::Java) && words.any(is_named)
}
