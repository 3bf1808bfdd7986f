//! Whether some cells are those of a search, and how well they fit a right one.
//!
//! A search spreads from neighbour to neighbour, begins at the start and keeps out of the walls. A
//! wrong one may break one of the last two rules. Whatever breaks both is something else.

use std::collections::BTreeSet;

use grid_io::Size;

use super::marks::Search;
use super::readings::{Col, Reading};
use super::runs::{Often, share};
use crate::problems::trail::Cell;
use crate::record::{Action, Recording, Site};

/// A role is judged by the beginning of each run, which is quick and tells as much.
pub(super) const FIRST_MARKS: usize = 40;

/// Fewer cells spread by chance.
const FEWEST_MARKS: usize = 4;

/// What counts most comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    /// A plain variable may hold only some of the cells.
    is_container: bool,
    is_flawless: bool,
    /// A start with row and column swapped looks just like a map with them swapped. Then a table's
    /// first index is taken for the row.
    is_row_first: bool,
    avoids_walls: bool,
    begins_well: bool,
    stays_inside: bool,
}

/// The first cells of the first search of each run.
pub(super) struct Beginnings<'a>(Vec<(&'a Recording, Vec<Cell>)>);

impl Fit {
    pub(super) fn is_sure(self) -> bool {
        self.is_container && self.is_flawless
    }

    pub(super) fn begins_well(self) -> bool {
        self.begins_well
    }
}

impl<'a> Beginnings<'a> {
    pub(super) fn of(searches: impl Iterator<Item = (&'a Recording, Search)>) -> Self {
        let beginning = |(run, search): (&'a Recording, Search)| {
            let cells: Vec<Cell> =
                search.cells.iter().take(FIRST_MARKS).map(|it| it.value).collect();
            (cells.len() >= FEWEST_MARKS).then_some((run, cells))
        };
        Self(searches.filter_map(beginning).collect())
    }

    /// Two neighbours of a start are never beside each other. Two sites may both get each cell.
    pub(super) fn have_a_start(&self) -> bool {
        self.holds(Often::NearlyAlways, |_, cells| {
            let second = cells.iter().find(|&&cell| cell != cells[0]);
            second.is_some_and(|second| second.steps_to(cells[0]) == 1)
        })
    }

    pub(super) fn are_beside_the_start(&self) -> bool {
        let is_the_start = |run: &Recording, cells: &[Cell]| {
            cells[0].on(run.trial.case.size).is_some_and(|pos| run.model.is_origin(pos))
        };
        self.holds(Often::NearlyAlways, begins_well) && !self.holds(Often::Mostly, is_the_start)
    }

    /// Gives `None` if what these sites write is no search.
    pub(super) fn fit(&self, sites: &[&Site], reading: Reading) -> Option<Fit> {
        let stores = sites.iter().any(|site| site.fills_a_container());
        // A variable or a call may get only the neighbours of one cell, to look at them.
        if !self.spread() || !stores && !self.holds(Often::Sometimes, goes_far) {
            return None;
        }
        let is_container = stores || sites.iter().any(|site| site.action == Action::Call);
        let avoids_walls = self.holds(Often::NearlyAlways, avoids_walls);
        let begins_well = self.holds(Often::NearlyAlways, begins_well);
        let is_a_search = match (begins_well, avoids_walls) {
            (true, true) => true,
            // A call may get a wall only to turn back at it.
            (true, false) => stores,
            (false, true) => is_container && self.look_like_a_search_from_elsewhere(),
            (false, false) => false,
        };

        let is_flawless = avoids_walls && begins_well;
        let is_a_table = sites.iter().all(|site| site.is_write() && site.indices() >= 2);
        let has_its_row_first = matches!(reading.col, Col::Apart(col) if col > reading.row);
        // That may as well be a right search from a mirrored start.
        let may_be_mirrored = is_a_table && !has_its_row_first && !avoids_walls;
        (is_a_search && !may_be_mirrored).then(|| Fit {
            is_container,
            is_flawless,
            is_row_first: !is_flawless && is_a_table && has_its_row_first,
            avoids_walls,
            begins_well,
            stays_inside: self.holds(Often::NearlyAlways, stays_inside),
        })
    }

    fn spread(&self) -> bool {
        self.holds(Often::NearlyAlways, spreads)
            && !self.holds(Often::NearlyAlways, |run, cells| is_a_line(run, &cells[1..]))
            && self.holds(Often::Sometimes, has_an_empty_cell)
    }

    /// Loops over the map spread too, but leave it, come round again or keep to its order.
    fn look_like_a_search_from_elsewhere(&self) -> bool {
        self.holds(Often::Mostly, stays_inside)
            && !self.holds(Often::Mostly, is_in_reading_order)
            && self.holds(Often::Mostly, has_few_repeats)
    }

    fn holds(&self, often: Often, test: fn(&Recording, &[Cell]) -> bool) -> bool {
        often.is_reached_by(share(self.0.iter().map(|(run, cells)| test(run, cells))))
    }
}

/// A search that leaves its start unmarked has that twice.
fn has_few_repeats(_: &Recording, cells: &[Cell]) -> bool {
    BTreeSet::from_iter(cells).len() + 1 >= cells.len()
}

/// Whether the cells are connected. A wrong search may step diagonally, or round the edge.
fn spreads(run: &Recording, cells: &[Cell]) -> bool {
    let Size { rows, cols } = run.trial.case.size;
    let is_near = |a: i64, b: i64, length: usize| (a - b + 1).rem_euclid(length as i64) <= 2;
    cells.iter().enumerate().all(|(index, &cell)| {
        let touches =
            |other: &Cell| is_near(other.row, cell.row, rows) && is_near(other.col, cell.col, cols);
        cells[0].steps_to(cell) <= 2 || cells[..index].iter().any(touches)
    })
}

/// Whether all lie in one row, column or diagonal, as the counters of a loop do.
pub(super) fn is_a_line(_: &Recording, cells: &[Cell]) -> bool {
    let keeps = |value: fn(&Cell) -> i64| cells.iter().all(|cell| value(cell) == value(&cells[0]));
    keeps(|cell| cell.row) || keeps(|cell| cell.col) || keeps(|cell| cell.row - cell.col)
}

/// Row by row, or column by column.
fn is_in_reading_order(_: &Recording, cells: &[Cell]) -> bool {
    cells.is_sorted_by_key(|cell| (cell.row, cell.col))
        || cells.is_sorted_by_key(|cell| (cell.col, cell.row))
}

/// Whether there is more than the neighbours of one cell.
fn goes_far(_: &Recording, cells: &[Cell]) -> bool {
    cells.iter().any(|&cell| cells[0].steps_to(cell) > 2)
}

/// A list of rabbits or of players has none.
fn has_an_empty_cell(run: &Recording, cells: &[Cell]) -> bool {
    let mut inside = cells[1..].iter().filter_map(|cell| cell.on(run.trial.case.size));
    inside.any(|pos| b"0.".contains(&run.model.map()[pos]))
}

fn avoids_walls(run: &Recording, cells: &[Cell]) -> bool {
    let mut inside = cells[1..].iter().filter_map(|cell| cell.on(run.trial.case.size));
    !inside.any(|pos| run.model.is_wall(pos))
}

fn begins_well(run: &Recording, cells: &[Cell]) -> bool {
    let mut origins = run.trial.case.size.positions().filter(|&pos| run.model.is_origin(pos));
    origins.any(|origin| cells[0].steps_to(origin.into()) <= 1)
}

fn stays_inside(run: &Recording, cells: &[Cell]) -> bool {
    cells.iter().all(|cell| cell.on(run.trial.case.size).is_some())
}
