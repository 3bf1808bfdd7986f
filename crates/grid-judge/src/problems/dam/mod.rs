//! Dam.

mod check;
mod flood;
mod generate;
mod mistakes;
mod shrink;

use std::fmt;
use std::time::Duration;

use grid_io::{Pos, Size};

use super::map::{self, Map};
use super::search::{Search, SearchRules};
use super::{Problem, Solver};
pub(super) use flood::FloodVariant;
pub(crate) use flood::NO_DAMS;

const STREET: u8 = b'0';
const BUILDING: u8 = b'1';

pub(super) static DAM: Problem = Problem {
    name: "dam-flood",
    aliases: &["dam"],
    solver: Solver::of::<dam_flood::Puzzle>(),
    sides: 1..=100,
    is_within_extra_bounds: |_| true,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    shapes: generate::SHAPES,
    usual_cases: 600,
    small_suite: include_str!("suite.txt"),
    large_suite: generate::LARGE_SUITE,
    model: |input| Box::new(Town::read(input)),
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
struct Town {
    map: Map,
    lake: Pos,
    deadline: usize,
}

impl Town {
    fn read(input: &str) -> Self {
        let mut lines = input.lines();
        let [side] = map::numbers(lines.next());
        let map = map::read(&mut lines, Size::square(side));
        let ([x, y], [deadline]) = (map::numbers(lines.next()), map::numbers(lines.next()));
        Self { map, lake: Pos { row: y - 1, col: x - 1 }, deadline }
    }

    fn flood(&self) -> Search {
        SearchRules::RIGHT.search(self.map.size(), self.lake, |_, to| self.map[to] == STREET)
    }
}

impl fmt::Display for Town {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.map.size().side(), map::write(&self.map, " "))?;
        writeln!(f, "{} {}\n{}", self.lake.col + 1, self.lake.row + 1, self.deadline)
    }
}
