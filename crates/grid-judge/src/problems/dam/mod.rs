//! Dam.

mod generate;
mod mistakes;
mod shrink;

use std::fmt;
use std::time::Duration;

use grid_io::{Pos, Size};

use super::map::{self, Map, READING_ORDER, Search};
use super::{Problem, Solver};

const STREET: u8 = b'0';
const BUILDING: u8 = b'1';

pub(super) static DAM: Problem = Problem {
    name: "dam-flood",
    solver: Solver::of::<dam_flood::Puzzle>(),
    sides: 1..=100,
    is_within_extra_bounds: |_| true,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    shapes: generate::SHAPES,
    shrink_steps: shrink::steps,
    mistakes: mistakes::ALL,
    assumptions: &[],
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
        map::search(self.map.size(), self.lake, READING_ORDER, |_, to| self.map[to] == STREET)
    }
}

impl fmt::Display for Town {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.map.size().side(), map::write(&self.map, " "))?;
        writeln!(f, "{} {}\n{}", self.lake.col + 1, self.lake.row + 1, self.deadline)
    }
}
