//! Many copies of a program in one build, as compiling each alone would take far longer than its runs.
//!
//! Most copies differ in one test, one statement or one first value. Only that is repeated for each
//! of them, and a variable says which copy runs:
//!
//! ```text
//!     int size = (judge_copy == 0 ? (3) : 2);
//!     while (…) { if (judge_copy == 1) { clock = far; } else { clock += far; } }
//! ```
//!
//! Any other copy is compiled alone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::Program;
use super::slots::{Filling, Shape, Slot, Slots};
use crate::source::{Splice, apply};

/// A comment that begins so tells whose lines follow it: those of a copy, or else the base's.
const OWNER: &str = "// judge's copy ";

/// A bundle that still does not compile after so many tries is given up. It may take many, as GCC
/// tells of an unknown name only where it first meets it.
const MOST_ROUNDS: usize = 12;

/// Each round that halves the bundles has more of them to build, so only the first few do.
const ROUNDS_OF_HALVING: usize = 3;

/// In bytes: about that of a loop over four directions.
const LONGEST_CHEAP_FILLING: usize = 500;

/// What a compiler has to do for its copies to be bundled.
pub(super) trait Bundler {
    /// What a text is compiled to.
    type Binary;

    /// The code that gives the number of the copy to run, and what has to come before it.
    const SELECTOR: &str;
    const PRELUDE: &str;

    /// How many of the copies in one call may need a build or a long filling of their own.
    const MOST_COSTLY: usize;

    fn slots<'a>(&self, base: &'a str) -> Slots<'a>;

    fn compile_each(&self, texts: &[String]) -> Result<Vec<Result<Self::Binary, Blame>>>;

    fn copy_in(&self, binary: &Self::Binary, number: usize) -> Program;
}

/// The lines of a text that a compiler complains of, counted from 1.
pub(super) struct Blame(pub(super) Vec<usize>);

/// A copy, and how it differs from the base.
struct Member<'a> {
    number: usize,
    fillings: Vec<Filling<'a>>,
}

/// One program for each edit of `base`, or `None` where that does not compile or costs too much.
/// The earlier edits are the ones that matter most.
pub(super) fn copies<B: Bundler>(
    bundler: &B,
    base: &str,
    edits: &[Vec<Splice>],
) -> Result<Vec<Option<Program>>> {
    let slots = bundler.slots(base);
    let mut bundles = vec![Vec::new()];
    let mut costly = 0;
    for (number, edit) in edits.iter().enumerate() {
        let fillings = slots.fillings(edit);
        if fillings.as_deref().is_none_or(is_long) {
            costly += 1;
            if costly > B::MOST_COSTLY {
                continue;
            }
        }
        match fillings {
            Some(fillings) => bundles[0].push(Member { number, fillings }),
            None => bundles.push(vec![Member { number, fillings: Vec::new() }]),
        }
    }

    let text_of = |bundle: &Vec<Member>| match &bundle[..] {
        [alone] => apply(base, &edits[alone.number]).unwrap_or_default(),
        members => B::PRELUDE.to_owned() + &in_branches(base, members, B::SELECTOR),
    };
    let mut programs = vec![None; edits.len()];
    bundles.retain(|bundle| !bundle.is_empty());
    for round in 0..MOST_ROUNDS {
        if bundles.is_empty() {
            break;
        }
        let texts: Vec<String> = bundles.iter().map(text_of).collect();
        let outcomes = bundler.compile_each(&texts)?;
        let mut retries = Vec::new();
        for ((bundle, text), outcome) in bundles.into_iter().zip(&texts).zip(outcomes) {
            match outcome {
                Ok(binary) => {
                    for Member { number, .. } in bundle {
                        programs[number] = Some(bundler.copy_in(&binary, number));
                    }
                }
                Err(blame) => {
                    let blamed = blame.copies_in(text);
                    if !blamed.is_empty() || round < ROUNDS_OF_HALVING {
                        retries.extend(after_a_failure(bundle, &blamed));
                    }
                }
            }
        }
        bundles = retries;
    }
    Ok(programs)
}

fn is_long(fillings: &[Filling]) -> bool {
    fillings.iter().any(|filling| filling.text.len() > LONGEST_CHEAP_FILLING)
}

/// A failure mostly names the members that caused it. If not, each half is tried by itself.
fn after_a_failure<'a>(
    mut bundle: Vec<Member<'a>>,
    blamed: &BTreeSet<usize>,
) -> impl Iterator<Item = Vec<Member<'a>>> + use<'a> {
    let mut second_half = Vec::new();
    if bundle.len() == 1 {
        bundle.clear();
    } else if blamed.is_empty() {
        second_half = bundle.split_off(bundle.len() / 2);
    } else {
        bundle.retain(|member| !blamed.contains(&member.number));
    }
    [bundle, second_half].into_iter().filter(|bundle| !bundle.is_empty())
}

impl Blame {
    /// The numbers of the copies whose lines these are.
    fn copies_in(&self, text: &str) -> BTreeSet<usize> {
        let lines: Vec<&str> = text.lines().collect();
        let owner = |&line: &usize| {
            let mut above = lines.iter().take(line).rev();
            above.find_map(|line| line.strip_prefix(OWNER))?.parse().ok()
        };
        self.0.iter().filter_map(owner).collect()
    }
}

fn in_branches(base: &str, members: &[Member], selector: &str) -> String {
    // Where slots meet, the inner ones end first, and then the outer ones begin first.
    let mut by_slot: BTreeMap<_, (&Slot, String)> = BTreeMap::new();
    for Member { number, fillings } in members {
        for Filling { slot, text } in fillings {
            let is_chosen = format!("{selector} == {number}");
            let branch = match slot.shape {
                Shape::Value => format!("{is_chosen} ? ({text}\n) :"),
                // Each branch becomes a truth, whatever its type.
                Shape::Test => format!("{is_chosen} ? !!({text}\n) :"),
                _ => format!("if ({is_chosen}) {{ {text}\n}} else"),
            };
            let outermost_first = (Reverse(slot.bytes.len()), slot.bytes.start, slot.shape);
            let (_, branches) = by_slot.entry(outermost_first).or_insert((slot, String::new()));
            *branches += &format!("{OWNER}{number}\n{branch}\n");
        }
    }

    let mut openings = Vec::new();
    let mut closings = Vec::new();
    let mut gaps = Vec::new();
    for (slot, branches) in by_slot.into_values() {
        let [before, after, closing] = match slot.shape {
            Shape::Value => ["(", "", ")"],
            Shape::Test => ["(", "!!(", "))"],
            _ => ["{", "{", "}}"],
        };
        // Java blames the brace for a statement that cannot be reached.
        let (first_owner, rest) = branches.split_once('\n').unwrap_or_default();
        let opening = format!("\n{first_owner}\n{before}{rest}{OWNER}\n{after}");
        if slot.bytes.is_empty() {
            gaps.push(Splice::insert(slot.bytes.start, opening + closing));
        } else {
            openings.push(Splice::insert(slot.bytes.start, opening));
            closings.push(Splice::insert(slot.bytes.end, closing));
        }
    }
    apply(base, closings.iter().rev().chain(&gaps).chain(&openings)).unwrap_or_default()
}
