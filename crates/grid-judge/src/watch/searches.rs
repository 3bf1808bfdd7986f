//! Recognises a search by its values: the container whose cells spread from neighbour to neighbour
//! and keep out of the walls, and the number that grows by one with each step.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use grid_io::{Pos, Size};

use super::recording::{Col, Column, Often, Reading, Recording, Runs, Timed};
use crate::problems::trail::{Cell, Mark, Trail};

/// A role is judged by the beginning of each run, which is quick and tells as much.
const FIRST_MARKS: usize = 40;

/// Fewer cells spread by chance.
const FEWEST_MARKS: usize = 4;

/// The sites that write cells to one container, read in one way.
pub(super) struct Marks {
    readings: Vec<Reading>,
    /// The site that begins each search, if another one goes on with it.
    pub(super) start: Option<usize>,
    pub(super) distance: Option<(Source, Column)>,
    pub(super) fit: Fit,
}

/// How well it fits a right search. The walls come before the start: a search from a wrong cell
/// keeps to them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    /// A plain variable may hold only some of the cells.
    pub(super) is_container: bool,
    avoids_walls: bool,
    pub(super) begins_well: bool,
    stays_inside: bool,
}

/// How a column tells the distance of a mark.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// It is a number of the same event.
    Own,
    /// By whatever it holds at the time.
    Latest,
    /// By how often it has been written, such as once for each ring.
    Count,
}

/// The meals of a run, which divide it into rounds.
pub(super) type Meals<'a> = &'a dyn Fn(&Recording) -> Vec<Timed<Pos>>;

/// The cells of one search.
pub(super) struct Search {
    /// The number of meals before it.
    pub(super) round: usize,
    pub(super) cells: Vec<Timed<Cell>>,
}

impl Marks {
    /// Every container that a search seems to fill, the most telling first.
    pub(super) fn recognise(runs: &Runs, readings: &[Reading], meals: Meals) -> Vec<Self> {
        let mut containers: BTreeMap<_, Vec<Reading>> = BTreeMap::new();
        for &reading in readings.iter().filter(|&&it| may_be_marks(runs, it)) {
            let Reading { row, mut col, base } = reading;
            if let Col::Apart(Column { site, .. }) = &mut col {
                *site = site.wrapping_sub(row.site);
            }
            // A plain variable may be anything in another place.
            let site = &runs.sites[row.site];
            let container = (&site.write.target, (!site.is_container).then_some(row.site));
            containers.entry((container, row.nth, col, base)).or_default().push(reading);
        }
        let mut all: Vec<Self> =
            containers.into_values().filter_map(|it| Self::of(runs, it, meals)).collect();
        let best = all.iter().map(|it| it.fit).max();
        all.retain(|it| Some(it.fit) == best);
        // The one with the most cells gives the program the benefit of the doubt.
        all.sort_by_cached_key(|marks| {
            let reach = |run| BTreeSet::from_iter(marks.cells(run).iter().map(|it| it.value)).len();
            Reverse(runs.recordings.iter().map(reach).sum::<usize>())
        });
        all.iter_mut().take(1).for_each(|it| it.find_distance(runs, meals));
        all
    }

    fn of(runs: &Runs, readings: Vec<Reading>, meals: Meals) -> Option<Self> {
        let mut marks = Self { readings, start: None, distance: None, fit: Fit::default() };
        let first_site = |run: &Recording| Some(run.events[marks.cells(run).first()?.time].site);
        let firsts = BTreeSet::from_iter(runs.recordings.iter().filter_map(first_site));
        let count = |site| runs.recordings.iter().map(|it| it.times(site).len()).sum::<usize>();
        let is_rare = |&site: &usize| 2 * marks.sites().map(count).sum::<usize>() > 5 * count(site);
        marks.start = firsts.first().copied().filter(|it| firsts.len() == 1 && is_rare(it));

        let first_searches = |test: fn(&Recording, &[Cell]) -> bool| {
            runs.holds(Often::NearlyAlways, |run| {
                let first = marks.searches(run, &meals(run)).into_iter().next()?;
                let cells = Vec::from_iter(first.cells.iter().take(FIRST_MARKS).map(|it| it.value));
                (cells.len() >= FEWEST_MARKS).then(|| test(run, &cells))
            })
        };
        // A list of rabbits or of players has none.
        let has_empty_cells = |run: &Recording| {
            let mut cells = marks.cells(run).into_iter().skip(1).map(|it| it.value.on(run.size()));
            Some(cells.any(|it| it.is_some_and(|pos| b"0.".contains(&run.model.map()[pos]))))
        };
        let is_a_search = first_searches(spreads) && !first_searches(is_a_line);
        (is_a_search && runs.holds(Often::Sometimes, has_empty_cells)).then_some(())?;
        let fit = Fit {
            is_container: marks.sites().all(|it| runs.sites[it].is_container),
            avoids_walls: first_searches(|run, cells| {
                let mut inside = cells[1..].iter().filter_map(|it| it.on(run.size()));
                !inside.any(|it| run.model.is_wall(it))
            }),
            begins_well: first_searches(|run, cells| {
                let mut origins = run.size().positions().filter(|&it| run.model.is_origin(it));
                origins.any(|it| cells[0].steps_to(it.into()) <= 1)
            }),
            stays_inside: first_searches(|run, it| it.iter().all(|it| it.on(run.size()).is_some())),
        };
        // A variable that goes through walls more likely scans the map.
        let is_a_search = fit.avoids_walls || fit.begins_well && fit.is_container;
        is_a_search.then_some(Self { fit, ..marks })
    }

    /// A distance is one more than that of a neighbour. A clock that breaks this still counts, if
    /// the answer follows from it.
    fn find_distance(&mut self, runs: &Runs, meals: Meals) {
        let columns = runs.columns();
        let own = columns.iter().filter(|it| self.sites().any(|site| site == it.site));
        let mut candidates = Vec::from_iter(own.map(|&it| (Source::Own, it)));
        candidates.extend(columns.iter().map(|&it| (Source::Latest, it)));
        candidates.extend(columns.iter().filter(|it| it.nth == 0).map(|&it| (Source::Count, it)));
        let rated = candidates.into_iter().rev().filter_map(|distance| {
            self.distance = Some(distance);
            let first = |run: &Recording| Some(self.trails(run, &meals(run)).into_iter().next()?.1);
            let counts_steps = |run: &Recording| steps_by_one(&first(run)?);
            let explains = |run: &Recording| {
                let answer = run.answer().filter(|it| it.parse::<u32>().is_ok_and(|it| it > 1))?;
                Some(run.model.answer_from(&first(run)?)? == answer)
            };
            let share = runs.share(counts_steps);
            (share >= Some(Often::NearlyAlways as usize)
                || runs.holds(Often::NearlyAlways, explains))
            .then_some((share, distance))
        });
        self.distance = rated.max_by_key(|it| it.0).map(|it| it.1);
    }

    pub(super) fn base(&self) -> i64 {
        self.readings[0].base
    }

    pub(super) fn sites(&self) -> impl Iterator<Item = usize> {
        self.readings.iter().map(|it| it.row.site)
    }

    fn cells(&self, run: &Recording) -> Vec<Timed<Cell>> {
        let mut cells: Vec<_> = self.readings.iter().flat_map(|&it| run.cells(it)).collect();
        cells.sort_by_key(|it| it.time);
        cells
    }

    pub(super) fn searches(&self, run: &Recording, meals: &[Timed<Pos>]) -> Vec<Search> {
        let round = |it: &Timed<Cell>| meals.partition_point(|meal| meal.time < it.time);
        let goes_on = |a: &Timed<Cell>, b: &Timed<Cell>| {
            round(a) == round(b) && Some(run.events[b.time].site) != self.start
        };
        let search = |cells: &[_]| Search { round: round(&cells[0]), cells: cells.to_vec() };
        self.cells(run).chunk_by(goes_on).map(search).collect()
    }

    /// The same with distances. Programs count those up or down from anything, so they are taken
    /// from the first step, which is at distance 1.
    pub(super) fn trails(&self, run: &Recording, meals: &[Timed<Pos>]) -> Vec<(usize, Trail)> {
        let value = |time: usize| match self.distance? {
            (Source::Own, it) => run.events[time].numbers.get(it.nth).copied(),
            (Source::Latest, it) => {
                run.events[run.latest(it.site, time)?].numbers.get(it.nth).copied()
            }
            (Source::Count, it) => Some(run.times(it.site).partition_point(|&it| it < time) as i64),
        };
        let trail = |Search { round, cells }| {
            let is_the_origin = |pos: Pos| match meals[..round].last() {
                Some(meal) => meal.value == pos,
                None => run.model.is_origin(pos) && !run.model.map()[pos].is_ascii_lowercase(),
            };
            let has_its_origin = Some(run.events[cells[0].time].site) == self.start
                || cells[0].value.on(run.size()).is_some_and(is_the_origin);
            let first_step = cells.get(usize::from(has_its_origin));
            let distance = |time: usize| {
                let first = first_step.filter(|it| it.time <= time)?;
                Some((value(time)? - value(first.time)?).abs() + 1)
            };
            let marks = cells.iter().map(|it| Mark { cell: it.value, distance: distance(it.time) });
            (round, Trail(marks.collect()))
        };
        self.searches(run, meals).into_iter().map(trail).collect()
    }
}

/// Whether the cells are connected. A wrong search may step diagonally, or round the edge.
fn spreads(run: &Recording, cells: &[Cell]) -> bool {
    let is_near = |a: i64, b: i64, length: usize| (a - b + 1).rem_euclid(length as i64) <= 2;
    let Size { rows, cols } = run.size();
    cells.iter().enumerate().all(|(index, &cell)| {
        let touches =
            |it: &Cell| is_near(it.row, cell.row, rows) && is_near(it.col, cell.col, cols);
        cells[0].steps_to(cell) <= 2 || cells[..index].iter().any(touches)
    })
}

/// Whether all lie in one row, column or diagonal, as the counters of a loop do.
fn is_a_line(_: &Recording, cells: &[Cell]) -> bool {
    let keeps = |value: fn(&Cell) -> i64| cells.iter().all(|it| value(it) == value(&cells[0]));
    keeps(|it| it.row) || keeps(|it| it.col) || keeps(|it| it.row - it.col)
}

/// Whether the distance rises by one with each step. The first few marks cannot tell.
fn steps_by_one(Trail(marks): &Trail) -> Option<bool> {
    let marks = &marks[..marks.len().min(FIRST_MARKS)];
    let follows = |(index, mark): (usize, &Mark)| {
        let is_before = |it: &Mark| {
            it.cell.steps_to(mark.cell) == 1 && it.distance.map(|it| it + 1) == mark.distance
        };
        mark.distance == Some(1) && mark.cell.steps_to(marks[0].cell) <= 2
            || marks[..index].iter().any(is_before)
    };
    let goes_on = marks.iter().any(|it| it.distance > Some(1));
    (marks.len() > FEWEST_MARKS + 1)
        .then(|| goes_on && marks.iter().enumerate().skip(1).all(follows))
}

/// A search begins on the map or just beside it. A loop that reads or clears the map does so too,
/// but always at the same cell.
fn may_be_marks(runs: &Runs, reading: Reading) -> bool {
    let first = |it: &Recording| Some(it.cells(reading).next()?.value);
    let is_near =
        |Cell { row, col }: Cell, side: usize| row.min(col) >= -1 && row.max(col) <= side as i64;
    let is_usual = |cell: Cell| runs.holds(Often::Mostly, |it| Some(first(it)? == cell));
    runs.holds(Often::NearlyAlways, |it| Some(is_near(first(it)?, it.size().side())))
        && !runs.recordings.iter().filter_map(first).any(is_usual)
}
