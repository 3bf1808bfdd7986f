//! Writes the probes into a copy of a source. They are numbered through the sites' parts.
//!
//! ```text
//!     if (far[r] < best)    →    if (test(4, note(6, far[note(5, r)]) < note(7, best)))
//! ```
//!
//! `note` records a value and passes it on. So does `test`, unless it is told to switch it.

use std::cmp::Reverse;
use std::ops::Range;

use super::site::{Action, Part, Piece, Placing, Site};
use crate::source::{Code, Form, Node, Splice, Syntax, apply};

/// Text to put on both sides of some bytes.
struct Wrap {
    bytes: Range<usize>,
    before: String,
    after: String,
}

pub(super) fn insert(code: &Code, sites: &[Site]) -> Option<String> {
    let mut statements = surroundings(code);
    let mut expressions = Vec::new();
    let mut followed: Vec<(Node, String)> = Vec::new();
    let parts = sites.iter().flat_map(|site| site.parts.iter().map(move |part| (site, part)));
    for (probe, (site, part)) in parts.enumerate() {
        let opening = opening(code.syntax, site, part, probe);
        let statement = format!("{opening}{}));", part.node.text());
        match part.placing {
            Placing::Around => expressions.push(around(code, part.node, opening)),
            Placing::FirstIn(body) => statements.push(first_in(code, body, statement)),
            Placing::After => {
                let before = site.node.statement();
                match followed.iter_mut().find(|(known, _)| *known == before) {
                    Some((_, probes)) => *probes += &statement,
                    None => followed.push((before, statement)),
                }
            }
            Placing::Constant(_) => {}
        }
    }
    statements.extend(followed.into_iter().map(|(statement, probes)| after(statement, &probes)));
    statements.extend(expressions);
    apply(code.text, &nested(statements))
}

/// A probe's call, up to its value.
fn opening(syntax: Syntax, site: &Site, part: &Part, probe: usize) -> String {
    let [note, test] = match syntax {
        Syntax::Java => ["grid_judge.JudgeProbe.note", "grid_judge.JudgeProbe.test"],
        Syntax::JavaScript => ["judgeNote", "judgeTest"],
        _ => ["judge_note", "judge_test"],
    };
    let is_a_truth = part.piece == Piece::Outcome && site.action != Action::Product;
    format!("{}({probe}, (", if is_a_truth { test } else { note })
}

fn around(code: &Code, node: Node, mut before: String) -> Wrap {
    if node.kind() == "shorthand_property_identifier" {
        before = format!("{}: {before}", node.text());
    }
    let mut bytes = node.bytes();
    // Python's grammar takes the star of `[*map(int, words)]` for a part of the call.
    if code.syntax == Syntax::Python && node.text().starts_with('*') {
        bytes.start += "*".len();
    }
    // As in `return(x)`.
    if code.text[..bytes.start].ends_with(char::is_alphanumeric) {
        before.insert(0, ' ');
    }
    Wrap { bytes, before, after: "))".to_owned() }
}

fn after(statement: Node, probes: &str) -> Wrap {
    let bytes = statement.bytes();
    let is_in_a_block = statement.parent().is_some_and(|it| matches!(it.form(), Form::Block));
    let end = if statement.text().ends_with(';') { "" } else { ";" };
    match statement.syntax() {
        Syntax::Python => Wrap {
            bytes,
            before: String::new(),
            after: format!(";{}", probes.trim_end_matches(';')),
        },
        _ if is_in_a_block => {
            Wrap { bytes, before: String::new(), after: format!("{end}{probes}") }
        }
        _ => Wrap { bytes, before: "{".to_owned(), after: format!("{end}{probes}}}") },
    }
}

fn first_in(code: &Code, body: Node, probe: String) -> Wrap {
    if code.syntax != Syntax::Python {
        return Wrap { bytes: body.bytes(), before: format!("{{{probe}"), after: "}".to_owned() };
    }
    let start = body.child(0).unwrap_or(body).bytes().start;
    let indent = code.text[..start].rsplit(['\r', '\n']).next().unwrap_or_default();
    let before = if indent.trim().is_empty() { format!("{probe}\n{indent}") } else { probe };
    Wrap { bytes: start..body.bytes().end, before, after: String::new() }
}

/// What makes the probes known, and saves the recording in the end.
fn surroundings(code: &Code) -> Vec<Wrap> {
    let wrap = |bytes, before: &str, after: &str| Wrap {
        bytes,
        before: before.to_owned(),
        after: after.to_owned(),
    };
    let must_be_first = |node: &Node| match node.form() {
        Form::Statement(value) => matches!(value.form(), Form::Quoted),
        _ => matches!(node.kind(), "future_import_statement" | "hash_bang_line"),
    };
    let top = code.root().map(Node::children).unwrap_or_default();
    let start = top.iter().find(|node| !must_be_first(node)).map_or(0, |node| node.bytes().start);
    let program = start..code.text.len();
    match code.syntax {
        Syntax::Python => {
            let start =
                "from judge_probe import judge_note, judge_start, judge_test\njudge_start()\n";
            vec![wrap(program, start, "")]
        }
        Syntax::JavaScript => {
            vec![wrap(program, "\n;const { judgeNote, judgeTest } = judgeProbes();\n", "")]
        }
        Syntax::Java => {
            let mains = code.functions().filter(|function| function.name == Some("main"));
            let mains = mains.map(|main| {
                wrap(main.body.bytes(), "{try", "finally{grid_judge.JudgeProbe.end(0);}}")
            });
            let exits = code.calls().filter(|call| call.node.text().starts_with("System.exit"));
            let codes = exits.flat_map(|call| call.arguments);
            mains
                .chain(codes.map(|it| wrap(it.bytes(), "grid_judge.JudgeProbe.end(", ")")))
                .collect()
        }
        _ => vec![wrap(0..code.text.len(), "#include \"judge_probe.h\"\n", "")],
    }
}

/// Where wraps meet, the inner closes first and the outer opens first. Of two around the same
/// bytes, the earlier is the outer.
fn nested(mut wraps: Vec<Wrap>) -> Vec<Splice> {
    wraps.sort_by_key(|wrap| (wrap.bytes.start, Reverse(wrap.bytes.end)));
    let closings = wraps.iter().rev().map(|wrap| Splice::insert(wrap.bytes.end, &wrap.after));
    let openings = wraps.iter().map(|wrap| Splice::insert(wrap.bytes.start, &wrap.before));
    closings.chain(openings).collect()
}
