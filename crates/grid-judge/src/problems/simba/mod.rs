//! Lion King Simba, and Baby Shark, which is the same within narrower bounds.

mod check;
mod generate;
mod hunt;
mod mistakes;
mod variants;

use std::fmt;
use std::time::Duration;

use grid_io::Size;
use simba_solver::Story;

use super::map::{self, Map};
use super::shrink::{self, Steps};
use super::{LazyInput, Problem, Solver};
pub(crate) use mistakes::WRONG_TIE_BREAK;
pub(super) use variants::HuntVariant;

const EMPTY: u8 = b'0';
const RABBITS: &[u8] = b"1234567";
const START: u8 = b'9';

pub(super) static SIMBA: Problem = LION_KING;

pub(super) static BABY_SHARK: Problem = Problem {
    name: "baby-shark",
    aliases: &["16236", "아기상어"],
    solver: Solver { name: LION_KING.solver.name, ..Solver::of::<simba_solver::BabyShark>() },
    sides: 2..=20,
    is_within_extra_bounds: |input| !input.lines().skip(1).any(|row| row.contains('7')),
    time_limit: Duration::from_secs(2),
    memory_limit_mib: 512,
    shapes: &generate::shapes::<b'6'>(),
    large_suite: &generate::large_suite::<b'6'>(),
    story: Some(Story::BabyShark),
    ..LION_KING
};

const LION_KING: Problem = Problem {
    name: "simba-solver",
    aliases: &["simba", "심바", "라이언킹심바"],
    solver: Solver::of::<simba_solver::Puzzle>(),
    sides: 2..=25,
    is_within_extra_bounds: |_| true,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    shapes: &generate::shapes::<b'7'>(),
    usual_cases: 500,
    small_suite: include_str!("suite.txt"),
    extremes: include_str!("extremes.txt"),
    large_suite: &generate::large_suite::<b'7'>(),
    model: |input| Box::new(Jungle::read(input)),
    shrink_steps,
    mistakes: mistakes::ALL,
    assumptions: &[],
    story: Some(Story::Simba),
    counted_distance: |_| None,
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

/// Simpler jungles: smaller, emptier, with smaller rabbits.
fn shrink_steps(input: &str) -> Vec<LazyInput> {
    let jungle = Jungle::read(input);
    let size = jungle.map.size();
    let mut steps = Steps::new(&jungle);

    for cut in shrink::square_cuts(size.side()) {
        steps.add(move |jungle| cut.cut_from(&mut jungle.map));
    }
    for block in shrink::blocks(&jungle.map, RABBITS) {
        steps.add(move |jungle| block.clear(&mut jungle.map, RABBITS, EMPTY));
    }
    if size.side() <= shrink::SMALL_SIDE {
        for pos in size.positions().filter(|&pos| jungle.map[pos] != START) {
            for smaller in (b'1'..jungle.map[pos]).take(3) {
                steps.add(move |jungle| jungle.map[pos] = smaller);
            }
        }
    }
    steps.inputs
}
