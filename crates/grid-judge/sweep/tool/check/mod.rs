//! Holds a sentence of the judge against a twin's log, and against the rules.
//!
//! A sentence is true only if both bear out all of it. Each check first tries what the rules
//! decide, so that a gap in the log cannot hide a false half.

mod count;
mod forms;
mod hunt;
mod path;
mod repeat;
mod start;
#[cfg(test)]
mod tests;
mod whole;

use std::fmt;

use super::log::{Log, Turn};
use super::rules::{Case, MAP, World};
use super::twin::{Ending, Run};

pub(super) use forms::Sentence;
pub(super) use whole::all_is_right;

/// No right hunt on the judge's largest map has more turns.
const MOST_TURNS: usize = 400;

/// `Ok` if the statement is true.
pub(super) type Check<T = ()> = Result<T, Doubt>;

/// Why a statement is not counted as true.
#[derive(Debug)]
pub(super) enum Doubt {
    False(String),
    Unchecked(String),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::False(reason) => write!(f, "FALSE: {reason}"),
            Self::Unchecked(reason) => write!(f, "unchecked: {reason}"),
        }
    }
}

pub(super) fn unchecked<T>(reason: impl Into<String>) -> Check<T> {
    Err(Doubt::Unchecked(reason.into()))
}

fn refuted<T>(reason: impl Into<String>) -> Check<T> {
    Err(Doubt::False(reason.into()))
}

fn require(holds: bool, otherwise: impl Into<String>) -> Check {
    if holds { Ok(()) } else { refuted(otherwise) }
}

fn same<T: PartialEq + fmt::Debug>(what: &str, said: T, real: T) -> Check {
    require(said == real, format!("{what} is {real:?}"))
}

/// For two values that a sentence sets against each other.
fn differ<T: PartialEq>(one: T, other: T) -> Check {
    require(one != other, "what it shows as wrong is what it shows as right")
}

/// True if one is true, and false only if all are false.
fn any(checks: impl IntoIterator<Item = Check>) -> Check {
    let mut doubts = Vec::new();
    for check in checks {
        match check {
            Ok(()) => return Ok(()),
            Err(doubt) => doubts.push(doubt),
        }
    }
    let first = doubts.into_iter().min_by_key(|doubt| matches!(doubt, Doubt::False(_)));
    first.map_or(unchecked("the log has no search there"), Err)
}

/// True if all are true, and false if one is false.
fn all(checks: impl IntoIterator<Item = Check>) -> Check {
    let doubts = checks.into_iter().filter_map(Result::err);
    let first = doubts.min_by_key(|doubt| matches!(doubt, Doubt::Unchecked(_)));
    first.map_or(Ok(()), Err)
}

/// One turn of a run, and the state that the program's meals had brought about by then.
struct Scene<'a> {
    case: &'a Case,
    run: &'a Run,
    log: &'a Log,
    /// Counted from 0.
    index: usize,
    turn: &'a Turn,
    world: World<'a>,
}

impl<'a> Scene<'a> {
    fn new(case: &'a Case, run: &'a Run, index: usize) -> Option<Self> {
        let log = &run.log;
        let turn = log.turns.get(index)?;
        let world = case.after(log.meals().take(index).collect());
        Some(Self { case, run, log, index, turn, world })
    }

    /// The log of this turn lacks what the sentence says. That refutes it, if the log is whole.
    fn not_in_turn<T>(&self, reason: impl Into<String>) -> Check<T> {
        match self.turn.meal {
            Some(_) => refuted(reason),
            None => not_in_run(self.run, reason),
        }
    }
}

/// The judge names a cell by its place in the input, and the log by where the program keeps it.
fn has_its_map_mirrored(case: &Case, log: &Log) -> bool {
    let cells = |words: &[String]| words.concat().replace('9', "0").into_bytes();
    let given = cells(&case.sections[MAP]);
    let side = given.len().isqrt();
    let mirrored: Vec<u8> =
        (0..side * side).map(|at| given[at % side * side + at / side]).collect();
    mirrored != given && log.stored.get(MAP).is_some_and(|stored| cells(stored) == mirrored)
}

fn not_in_run<T>(run: &Run, reason: impl Into<String>) -> Check<T> {
    match run.ending {
        Ending::Finished => refuted(reason),
        Ending::Crashed | Ending::Cut => unchecked(reason.into() + ", but the log breaks off"),
    }
}

impl Sentence {
    pub(super) fn check(&self, case: &Case, run: &Run) -> Check {
        let in_turn = |index| match Scene::new(case, run, index) {
            Some(scene) => self.check_in(scene),
            None => not_in_run(run, format!("it has only {} meals", run.log.meals().count())),
        };
        let check = match self.turn {
            Some(index) => in_turn(index),
            None => any((0..run.log.turns.len().min(MOST_TURNS)).map(in_turn)),
        };
        match check {
            Err(Doubt::False(reason)) if run.log.has_gaps => {
                unchecked(reason + ", but the log has gaps")
            }
            Err(Doubt::False(reason)) if has_its_map_mirrored(case, &run.log) => {
                unchecked(reason + ", but the log's rows are the input's columns")
            }
            other => other,
        }
    }

    fn check_in(&self, scene: Scene) -> Check {
        let mut turn = scene.turn.clone();
        if let Some(player) = self.player {
            turn.searches.retain(|search| scene.case.place_of(player) == Some(search.start));
        }
        (self.check)(&self.blanks, &Scene { turn: &turn, ..scene })
    }
}
