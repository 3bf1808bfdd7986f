//! Lion King Simba, and Baby Shark, which is the same within narrower bounds.

mod check;
mod generate;
mod hunt;
mod mistakes;
mod shrink;
mod variants;

use std::fmt;
use std::time::Duration;

use grid_io::Size;

use super::map::{self, Map};
use super::{Problem, Solver};
pub(super) use variants::HuntVariant;

const EMPTY: u8 = b'0';
const START: u8 = b'9';

pub(super) static SIMBA: Problem = LION_KING;

pub(super) static BABY_SHARK: Problem = Problem {
    name: "baby-shark",
    aliases: &["16236"],
    solver: Solver { name: LION_KING.solver.name, ..Solver::of::<simba_solver::BabyShark>() },
    sides: 2..=20,
    is_within_extra_bounds: |input| !input.lines().skip(1).any(|row| row.contains('7')),
    time_limit: Duration::from_secs(2),
    memory_limit_mib: 512,
    shapes: &generate::shapes::<b'6'>(),
    large_suite: &generate::large_suite::<b'6'>(),
    // All four Korean nouns end in a vowel, so the particles after them stay right.
    recast: |sentence| {
        let english = [("Simba", "the shark"), ("rabbits", "fish"), ("rabbit", "fish")];
        let names = english.into_iter().chain([("심바", "상어"), ("토끼", "물고기")]);
        names.fold(sentence.to_owned(), |sentence, (from, to)| sentence.replace(from, to))
    },
    ..LION_KING
};

const LION_KING: Problem = Problem {
    name: "simba-solver",
    aliases: &["simba"],
    solver: Solver::of::<simba_solver::Puzzle>(),
    sides: 2..=25,
    is_within_extra_bounds: |_| true,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    shapes: &generate::shapes::<b'7'>(),
    usual_cases: 500,
    small_suite: include_str!("suite.txt"),
    large_suite: &generate::large_suite::<b'7'>(),
    model: |input| Box::new(Jungle::read(input)),
    shrink_steps: shrink::steps,
    mistakes: mistakes::ALL,
    assumptions: &[],
    advice_on_speed: &mistakes::ON_SPEED,
    advice_on_loops: &mistakes::ON_LOOPS,
    recast: str::to_owned,
    workloads: generate::WORKLOADS,
};

/// An input that can be edited.
#[derive(Clone)]
struct Jungle {
    map: Map,
}

impl Jungle {
    fn read(input: &str) -> Self {
        let mut lines = input.lines();
        let [side] = map::numbers(lines.next());
        Self { map: map::read(lines, Size::square(side)) }
    }
}

impl fmt::Display for Jungle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.map.size().side(), map::write(&self.map, " "))
    }
}
