//! Dam.

mod check;
mod flood;
mod generate;
mod mistakes;

use std::fmt;
use std::time::Duration;

use grid_io::{Pos, Size};

use super::map::{self, Map};
use super::search::{Search, SearchRules};
use super::shrink::{self, Band, Steps};
use super::{LazyInput, Problem, Solver};
pub(super) use flood::FloodVariant;
pub(crate) use flood::NO_DAMS;

const STREET: u8 = b'0';
const BUILDING: u8 = b'1';
/// Marks the lake while rows and columns move.
const LAKE: u8 = b'L';

pub(super) static DAM: Problem = Problem {
    name: "dam-flood",
    aliases: &["dam", "댐"],
    solver: Solver::of::<dam_flood::Puzzle>(),
    sides: 1..=100,
    is_within_extra_bounds: |_| true,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    shapes: generate::SHAPES,
    usual_cases: 600,
    small_suite: include_str!("suite.txt"),
    extremes: include_str!("extremes.txt"),
    large_suite: generate::LARGE_SUITE,
    model: |input| Box::new(Town::read(input)),
    shrink_steps,
    mistakes: mistakes::ALL,
    assumptions: &[],
    story: None,
    counted_distance: |input| Some(Town::read(input).deadline),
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

    /// A cut through the lake is not made.
    fn cut(&mut self, cut: &Band) {
        let mut map = self.map.clone();
        map[self.lake] = LAKE;
        cut.cut_from(&mut map);
        if let Some(lake) = map::find(&map, LAKE) {
            map[lake] = STREET;
            (self.map, self.lake) = (map, lake);
        }
    }
}

impl fmt::Display for Town {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.map.size().side(), map::write(&self.map, " "))?;
        writeln!(f, "{} {}\n{}", self.lake.col + 1, self.lake.row + 1, self.deadline)
    }
}

/// Simpler towns: smaller, with fewer buildings and an earlier deadline.
fn shrink_steps(input: &str) -> Vec<LazyInput> {
    let town = Town::read(input);
    let hours_to_spare = town.flood().farthest() as isize - town.deadline as isize;
    let mut steps = Steps::new(&town);

    for cut in shrink::square_cuts(town.map.size().side()) {
        let same_cut = cut.clone();
        steps.add(move |town| town.cut(&cut));
        // Many faults depend on how far K is from the water's last hour, so try keeping that.
        steps.add(move |town| {
            town.cut(&same_cut);
            town.deadline = town.flood().farthest().saturating_add_signed(-hours_to_spare);
        });
    }
    for deadline in shrink::smaller_numbers(town.deadline, 1) {
        steps.add(move |town| town.deadline = deadline);
    }
    for block in shrink::blocks(&town.map, &[BUILDING]) {
        steps.add(move |town| block.clear(&mut town.map, &[BUILDING], STREET));
    }
    steps.inputs
}
