//! Lion King Simba, and Baby Shark, which is the same within narrower bounds.

mod generate;
mod mistakes;
mod shrink;

use std::fmt;
use std::time::Duration;

use grid_io::Size;

use super::map::{self, Map};
use super::{Problem, Solver};

const EMPTY: u8 = b'0';
const START: u8 = b'9';

pub(super) static SIMBA: Problem = LION_KING;

pub(super) static BABY_SHARK: Problem = Problem {
    name: "baby-shark",
    sides: 2..=20,
    is_within_extra_bounds: |input| !input.lines().skip(1).any(|row| row.contains('7')),
    time_limit: Duration::from_secs(2),
    memory_limit_mib: 512,
    shapes: &generate::shapes::<b'6'>(),
    ..LION_KING
};

const LION_KING: Problem = Problem {
    name: "simba-solver",
    solver: Solver::of::<simba_solver::Puzzle>(),
    sides: 2..=25,
    is_within_extra_bounds: |_| true,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    shapes: &generate::shapes::<b'7'>(),
    shrink_steps: shrink::steps,
    mistakes: mistakes::ALL,
    assumptions: &[],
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
