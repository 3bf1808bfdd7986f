//! Recognises a search by its values: the container whose cells spread from neighbour to neighbour,
//! begin at the start and keep out of the walls.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use grid_io::{Pos, Size};

use super::readings::{Col, Reading, Timed};
use super::runs::{Often, Runs};
use crate::problems::trail::Cell;
use crate::record::{Action, Recording, Site};

/// A role is judged by the beginning of each run, which is quick and tells as much.
pub(super) const FIRST_MARKS: usize = 40;

/// Fewer cells spread by chance.
const FEWEST_MARKS: usize = 4;

/// The sites that write cells to one container, read in one way.
#[derive(Clone)]
pub(crate) struct Marks {
    pub(crate) readings: Vec<Reading>,
    /// The sites that begin a search, if others go on with it.
    pub(crate) starts: Vec<usize>,
    /// Without those: whether the start is marked like any other cell.
    marks_its_start: bool,
    /// Where all players search at once, which number of an event tells whose search it is.
    lane: Option<usize>,
    fit: Fit,
}

/// How well it fits a right search. What counts most comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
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

/// The cells of one search.
pub(crate) struct Search {
    /// The number of meals before it.
    pub(crate) round: usize,
    pub(crate) cells: Vec<Timed<Cell>>,
    pub(super) has_its_start: bool,
}

/// The meals of a run, which divide it into rounds.
pub(super) type Meals<'a> = &'a dyn Fn(&Recording) -> Vec<Timed<Pos>>;

impl Marks {
    /// The containers that fit best. The one with the most cells is first, which gives the program
    /// the benefit of the doubt.
    pub(super) fn recognise(runs: &Runs, readings: &[Reading], meals: Meals) -> Vec<Self> {
        let mut all = Vec::new();
        for readings in by_container(runs, readings) {
            let has_players = runs.recordings.iter().any(|run| run.model.players().len() > 1);
            let lanes = if has_players { runs.width(readings[0].row.site) } else { 0 };
            let mut lanes = [None].into_iter().chain((0..lanes).map(Some));
            all.extend(lanes.find_map(|lane| Self::of(runs, readings.clone(), lane, meals)));
        }
        let best = all.iter().map(|marks| marks.fit).max();
        all.retain(|marks| Some(marks.fit) == best);
        all.sort_by_cached_key(|marks| {
            let reach = runs.recordings.iter().map(|run| marks.reach(run, &meals(run)));
            (Reverse(reach.sum::<usize>()), marks.starts.is_empty())
        });
        all
    }

    fn of(runs: &Runs, readings: Vec<Reading>, lane: Option<usize>, meals: Meals) -> Option<Self> {
        let (starts, marks_its_start, fit) = Default::default();
        let mut marks = Self { readings, starts, marks_its_start, lane, fit };
        marks.starts = marks.find_starts(runs, meals);

        let firsts: Vec<(&Recording, Vec<Cell>)> = runs
            .recordings
            .iter()
            .filter_map(|run| {
                let first = marks.searches(run, &meals(run)).into_iter().next()?;
                let cells: Vec<Cell> =
                    first.cells.iter().take(FIRST_MARKS).map(|it| it.value).collect();
                (cells.len() >= FEWEST_MARKS).then_some((run, cells))
            })
            .collect();
        let holds = |often: Often, test: fn(&Recording, &[Cell]) -> bool| {
            often.is_reached_by(super::runs::share(
                firsts.iter().map(|(run, cells)| test(run, cells)),
            ))
        };
        if !holds(Often::NearlyAlways, spreads)
            || holds(Often::NearlyAlways, is_a_line)
            || !holds(Often::Sometimes, has_an_empty_cell)
        {
            return None;
        }

        let sites: Vec<&Site> = marks.sites().map(|site| &runs.sites[site]).collect();
        let avoids_walls = holds(Often::NearlyAlways, avoids_walls);
        let begins_well = holds(Often::NearlyAlways, begins_well);
        let is_flawless = avoids_walls && begins_well;
        let Reading { row, col, .. } = marks.readings[0];
        let is_a_table = sites.iter().all(|site| site.is_write() && site.indices() >= 2);
        marks.fit = Fit {
            is_container: sites
                .iter()
                .any(|site| site.fills_a_container() || site.action == Action::Call),
            is_flawless,
            is_row_first: !is_flawless && is_a_table && matches!(col, Col::Apart(col) if col > row),
            avoids_walls,
            begins_well,
            stays_inside: holds(Often::NearlyAlways, stays_inside),
        };
        marks.marks_its_start = marks.starts.is_empty()
            && holds(Often::NearlyAlways, |_, cells| cells[0].steps_to(cells[1]) == 1);
        // Two counters spread too, but leave the map. A list of the open cells is in its order.
        let may_begin_elsewhere =
            holds(Often::Mostly, stays_inside) && !holds(Often::Mostly, is_in_reading_order);
        let keeps_to_the_map = avoids_walls && (begins_well || may_begin_elsewhere);
        // A variable may also scan the map. It, or a call, may get neighbours that are only looked at.
        let stores = sites.iter().any(|site| site.fills_a_container());
        let is_a_search = (keeps_to_the_map || begins_well && marks.fit.is_container)
            && (stores || holds(Often::Sometimes, goes_far));
        (is_a_search && marks.has_a_lane_for_each_player(runs)).then_some(marks)
    }

    /// Any other number, such as the cell that a step comes from, makes more lanes than that.
    fn has_a_lane_for_each_player(&self, runs: &Runs) -> bool {
        let has_no_more = |run: &Recording| {
            let times = self.sites().flat_map(|site| run.times(site));
            let lanes: BTreeSet<_> = times.map(|&time| self.lane_at(run, time)).collect();
            lanes.len() <= run.model.players().len()
        };
        self.lane.is_none() || runs.recordings.iter().all(has_no_more)
    }

    fn lane_at(&self, run: &Recording, time: usize) -> Option<i64> {
        run.events[time].numbers.get(self.lane?).copied()
    }

    /// The site that is always first and seldom passed, and in a hunt any that marks only meals.
    fn find_starts(&self, runs: &Runs, meals: Meals) -> Vec<usize> {
        let first_site = |run: &Recording| {
            self.sites().min_by_key(|&site| run.times(site).first().unwrap_or(&usize::MAX))
        };
        let has_marks = |run: &&Recording| self.sites().any(|site| !run.times(site).is_empty());
        let firsts: BTreeSet<usize> =
            runs.recordings.iter().filter(has_marks).filter_map(first_site).collect();
        // In a run that does not end, every site is passed as often as it is recorded.
        let has_ended = |run: &&Recording| run.tail.is_none();
        let count = |site: usize| -> usize {
            runs.recordings.iter().filter(has_ended).map(|run| run.times(site).len()).sum()
        };
        let all: usize = self.sites().map(count).sum();
        let is_seldom = |site| self.readings.len() > 1 && 2 * count(site) <= all;
        let is_first = |site| firsts == [site].into() && is_seldom(site);
        let marks_only_meals = |reading: &Reading| {
            runs.holds(Often::Always, |run| {
                let meals = meals(run);
                let is_a_meal =
                    |it: Timed<Cell>| meals.iter().any(|meal| it.value == meal.value.into());
                (!meals.is_empty()).then(|| reading.cells(run).all(is_a_meal))
            })
        };
        let starts =
            self.readings.iter().filter(|it| is_first(it.row.site) || marks_only_meals(it));
        starts.map(|reading| reading.row.site).collect()
    }

    pub(crate) fn sites(&self) -> impl Iterator<Item = usize> {
        self.readings.iter().map(|reading| reading.row.site)
    }

    pub(crate) fn shows_its_start(&self) -> bool {
        !self.starts.is_empty() || self.marks_its_start
    }

    pub(super) fn is_sure(&self) -> bool {
        self.fit.is_container && self.fit.is_flawless
    }

    /// Whether it begins at a rabbit, which a hunt may do, though the rules say nothing about it.
    pub(super) fn searches_from_prey(&self, runs: &Runs) -> bool {
        let begins_at_prey = |run: &Recording| {
            let first = self.searches(run, &[]).into_iter().next()?;
            let pos = first.cells[0].value.on(run.trial.case.size)?;
            Some(!first.has_its_start || run.model.map()[pos] != b'0')
        };
        !self.fit.begins_well && runs.allows(Often::NearlyAlways, begins_at_prey)
    }

    pub(crate) fn searches(&self, run: &Recording, meals: &[Timed<Pos>]) -> Vec<Search> {
        let lane = |time: usize| self.lane_at(run, time);
        let mut cells: Vec<Timed<Cell>> =
            self.readings.iter().flat_map(|it| it.cells(run)).collect();
        cells.sort_by_key(|cell| (lane(cell.time), cell.time));

        let mut searches: Vec<Search> = Vec::new();
        for cell in cells {
            let is_start = self.starts.contains(&run.events[cell.time].site);
            let round = meals.partition_point(|meal| meal.time <= cell.time);
            match searches
                .last_mut()
                .filter(|last| !is_start && lane(last.cells[0].time) == lane(cell.time))
            {
                // The next search may be set up before the meal is noted.
                Some(last)
                    if last.round == round || last.has_its_start && last.cells.len() == 1 =>
                {
                    last.round = round;
                    last.cells.push(cell);
                }
                _ => {
                    let has_its_start = is_start || self.marks_its_start;
                    searches.push(Search { round, cells: vec![cell], has_its_start });
                }
            }
        }
        searches
    }

    /// How many different cells its searches enter.
    fn reach(&self, run: &Recording, meals: &[Timed<Pos>]) -> usize {
        let distinct = |search: Search| {
            let cells = search.cells.iter().skip(usize::from(search.has_its_start));
            cells.map(|cell| cell.value).collect::<BTreeSet<_>>().len()
        };
        self.searches(run, meals).into_iter().map(distinct).sum()
    }
}

/// Groups the readings that take the same numbers from the sites of one container.
fn by_container(runs: &Runs, readings: &[Reading]) -> Vec<Vec<Reading>> {
    let mut containers: BTreeMap<_, Vec<Reading>> = BTreeMap::new();
    for &reading in readings.iter().filter(|&&reading| may_be_marks(runs, reading)) {
        let Reading { row, mut col, base } = reading;
        let site = &runs.sites[row.site];
        let mut names = [site.name, ""];
        if let Col::Apart(column) = &mut col {
            names[1] = runs.sites[column.site].name;
            column.site = usize::from(column.site != row.site);
        }
        // `queue = [start]` begins a container. Any other variable may be anything in another place.
        let is_filled =
            |name| runs.sites.iter().any(|it| it.name == name && it.fills_a_container());
        let is_a_container =
            site.action == Action::Call || site.action != Action::Return && is_filled(site.name);
        let alone = (!is_a_container).then_some(row.site);
        containers.entry((names, alone, row.nth, col, base)).or_default().push(reading);
    }
    containers.into_values().collect()
}

/// A search begins on the map or just beside it. So does a loop that reads or clears the map, but
/// that goes straight on from there.
fn may_be_marks(runs: &Runs, reading: Reading) -> bool {
    let begins_near = |run: &Recording| {
        let Cell { row, col } = reading.cells(run).next()?.value;
        Some(row.min(col) >= -1 && row.max(col) <= run.trial.case.size.side() as i64)
    };
    let scans = |run: &Recording| {
        let cells: Vec<Cell> = reading.cells(run).take(3).map(|cell| cell.value).collect();
        let is_a_corner = |cell: Cell| cell.row.abs() <= 1 && cell.col.abs() <= 1;
        (cells.len() == 3).then(|| is_a_corner(cells[0]) && is_a_line(run, &cells))
    };
    // `table = [[0] * n …]` is no start.
    let site = &runs.sites[reading.row.site];
    let is_blank = |run: &Recording| {
        let event = &run.events[*run.times(reading.row.site).first()?];
        Some(event.numbers.iter().all(|&number| number == event.numbers[0]))
    };
    let is_whole =
        site.action == Action::Write && site.indices() == 0 && runs.width(reading.row.site) > 1;
    runs.holds(Often::NearlyAlways, begins_near)
        && !runs.holds(Often::Mostly, scans)
        && !(is_whole && (runs.holds(Often::Always, is_blank) || runs.width(reading.row.site) > 4))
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
fn is_a_line(_: &Recording, cells: &[Cell]) -> bool {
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
