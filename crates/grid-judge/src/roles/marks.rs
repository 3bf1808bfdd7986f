//! Recognises a search by its values: the container whose cells spread from neighbour to neighbour,
//! begin at the start and keep out of the walls.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};

use grid_io::Pos;

use super::fit::{Beginnings, FIRST_MARKS, Fit, is_a_line};
use super::readings::{Col, Reading, Timed};
use super::runs::{Often, Runs};
use crate::problems::trail::Cell;
use crate::record::{Action, Recording, Site};
use crate::source::Node;

/// Enough to tell a search from anything else.
const MARKS_OF_A_HANG: usize = 200;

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

/// The cells of one search.
pub(crate) struct Search {
    /// The number of meals before it.
    pub(crate) round: usize,
    pub(crate) cells: Vec<Timed<Cell>>,
    pub(super) has_its_start: bool,
}

/// The meals of a run, which divide it into rounds.
pub(super) type Meals<'a> = &'a dyn Fn(&Recording) -> Vec<Timed<Pos>>;

impl Search {
    /// The cell that it begins at, if it marks that.
    pub(super) fn start(&self) -> Option<Cell> {
        self.has_its_start.then(|| self.cells[0].value)
    }
}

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
        let mut fittest: Vec<Self> =
            all.iter().filter(|it| Some(it.fit) == best).cloned().collect();
        fittest.sort_by_cached_key(|marks| {
            let reach = runs.recordings.iter().map(|run| marks.reach(run, &meals(run)));
            (Reverse(reach.sum::<usize>()), marks.starts.is_empty())
        });
        let overrules =
            |queue: &Self| fittest.first().is_some_and(|table| queue.overrules(table, runs, meals));
        if let Some(queue) = all.into_iter().find(overrules) {
            fittest.insert(0, queue);
        }
        fittest
    }

    /// Where a queue and a table have the same search but for its start, the queue's start counts.
    fn overrules(&self, table: &Self, runs: &Runs, meals: Meals) -> bool {
        let is_a_queue =
            |marks: &Self| marks.sites().any(|it| runs.sites[it].action == Action::Push);
        if !is_a_queue(self)
            || is_a_queue(table)
            || self.starts.is_empty()
            || table.starts.is_empty()
        {
            return false;
        }
        let first_search = |marks: &Self, run: &Recording| {
            let first = marks.first_search(run, &meals(run))?;
            let cells: Vec<Cell> = first.cells.iter().map(|cell| cell.value).collect();
            (cells.len() > 1).then_some(cells)
        };
        let both = |run: &Recording| first_search(self, run).zip(first_search(table, run));
        runs.holds(Often::NearlyAlways, |run| both(run).map(|(one, other)| one[1..] == other[1..]))
            && runs.holds(Often::Sometimes, |run| both(run).map(|(one, other)| one[0] != other[0]))
    }

    fn of(runs: &Runs, readings: Vec<Reading>, lane: Option<usize>, meals: Meals) -> Option<Self> {
        let (starts, marks_its_start, fit) = Default::default();
        let mut marks = Self { readings, starts, marks_its_start, lane, fit };
        marks.starts = marks.find_starts(runs, meals);

        let first_search = |run| Some((run, marks.beginning(run, &meals(run))?));
        let beginnings = Beginnings::of(runs.recordings.iter().filter_map(first_search));
        let sites: Vec<&Site> = marks.sites().map(|site| &runs.sites[site]).collect();
        marks.marks_its_start = marks.starts.is_empty() && beginnings.have_a_start();
        if marks.marks_its_start && beginnings.are_beside_the_start() {
            // A start that is one off, or a first step? Nothing tells.
            return None;
        }
        marks.fit = beginnings.fit(&sites, marks.readings[0])?;
        marks.has_a_lane_for_each_player(runs).then_some(marks)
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
        self.fit.is_sure()
    }

    /// Whether it begins at a rabbit, which a hunt may do, though the rules say nothing about it.
    pub(super) fn searches_from_prey(&self, runs: &Runs) -> bool {
        let begins_at_prey = |run: &Recording| {
            let first = self.first_search(run, &[])?;
            let pos = first.cells[0].value.on(run.trial.case.size)?;
            Some(!first.has_its_start || run.model.map()[pos] != b'0')
        };
        !self.fit.begins_well() && runs.allows(Often::NearlyAlways, begins_at_prey)
    }

    /// Of a run that does not end, only the beginning is looked at.
    pub(super) fn first_search(&self, run: &Recording, meals: &[Timed<Pos>]) -> Option<Search> {
        let most = if run.tail.is_some() { MARKS_OF_A_HANG } else { usize::MAX };
        self.searches_in(run, meals, most).into_iter().next()
    }

    /// As much of the first search as a fit looks at. Lanes take turns, so they need it all.
    fn beginning(&self, run: &Recording, meals: &[Timed<Pos>]) -> Option<Search> {
        match self.lane {
            Some(_) => self.first_search(run, meals),
            None => self.searches_in(run, meals, FIRST_MARKS).into_iter().next(),
        }
    }

    pub(crate) fn searches(&self, run: &Recording, meals: &[Timed<Pos>]) -> Vec<Search> {
        self.searches_in(run, meals, usize::MAX)
    }

    /// The searches that the first `most` marks of each site make.
    fn searches_in(&self, run: &Recording, meals: &[Timed<Pos>], most: usize) -> Vec<Search> {
        let lane = |time: usize| self.lane_at(run, time);
        let mut cells: Vec<Timed<Cell>> =
            self.readings.iter().flat_map(|it| it.cells(run).take(most)).collect();
        cells.sort_by_key(|cell| (lane(cell.time), cell.time));

        let is_only_set_up = |search: &Search| {
            !self.starts.is_empty() && search.has_its_start && search.cells.len() == 1
        };
        let mut searches: Vec<Search> = Vec::new();
        for cell in cells {
            let is_start = self.starts.contains(&run.events[cell.time].site);
            let round = meals.partition_point(|meal| meal.time <= cell.time);
            match searches
                .last_mut()
                .filter(|last| !is_start && lane(last.cells[0].time) == lane(cell.time))
            {
                // The next search may be set up before the meal is noted.
                Some(last) if last.round == round || is_only_set_up(last) => {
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
            let cells = cells.filter_map(|cell| cell.value.on(run.trial.case.size));
            // A function that only looks at the neighbours gets these too.
            let is_entered = |&pos: &Pos| !run.model.is_origin(pos) && !run.model.is_wall(pos);
            cells.filter(is_entered).collect::<BTreeSet<_>>().len()
        };
        self.searches(run, meals).into_iter().map(distinct).sum()
    }
}

/// Groups the readings that take the same numbers from the sites of one container.
fn by_container(runs: &Runs, readings: &[Reading]) -> Vec<Vec<Reading>> {
    let mut containers: BTreeMap<_, Vec<Reading>> = BTreeMap::new();
    for &reading in readings {
        let Reading { row, mut col, base } = reading;
        let site = &runs.sites[row.site];
        let mut names = [site.name, ""];
        let mut order = Ordering::Equal;
        if let Col::Apart(column) = &mut col {
            names[1] = runs.sites[column.site].name;
            // `queue[end][0]` and `queue[end][1]` have one name, so their order tells them apart.
            order = column.site.cmp(&row.site);
            column.site = 0;
        }
        // `queue = [start]` begins a container. Any other variable may be anything in another place.
        let is_filled =
            |name| runs.sites.iter().any(|it| it.name == name && it.fills_a_container());
        let is_a_container =
            site.action == Action::Call || site.action != Action::Return && is_filled(site.name);
        let alone = (!is_a_container).then_some(row.site);
        containers.entry((names, order, alone, row.nth, col, base)).or_default().push(reading);
    }
    containers.retain(|_, readings| !readings.iter().any(|&it| takes_steps_for_a_place(runs, it)));
    let containers = containers.into_values().map(|readings| keep_the_marks(runs, readings));
    containers.filter(|readings| !readings.is_empty()).collect()
}

/// In `(row, col, steps)`, the steps may pass for a column. But in a long run they never fall.
fn takes_steps_for_a_place(runs: &Runs, reading: Reading) -> bool {
    let never_falls = |run: &Recording| {
        let cells: Vec<Cell> =
            reading.cells(run).take(MARKS_OF_A_HANG).map(|it| it.value).collect();
        let rises = cells.is_sorted_by_key(|it| it.row) || cells.is_sorted_by_key(|it| it.col);
        (cells.len() == MARKS_OF_A_HANG).then_some(rises)
    };
    runs.sites[reading.row.site].action == Action::Push && runs.holds(Often::Always, never_falls)
}

/// Where each direction has a statement of its own, one of them alone may look like anything.
fn keep_the_marks(runs: &Runs, mut readings: Vec<Reading>) -> Vec<Reading> {
    let sure: Vec<Reading> =
        readings.iter().copied().filter(|&it| may_be_marks(runs, it)).collect();
    let shape = |reading: &Reading| {
        let site = &runs.sites[reading.row.site];
        let recursion = site.node.function().filter(|it| it.name == Some(site.name));
        let round = site.node.loops().next().or(recursion.map(|function| function.node))?;
        Some((round, site.action, site.source.map(Node::text), site.parts.len()))
    };
    let shapes: Vec<_> = sure.iter().filter_map(shape).collect();
    let has_a_twin = |reading: &Reading| shape(reading).is_some_and(|it| shapes.contains(&it));
    readings.retain(|reading| sure.contains(reading) || !sure.is_empty() && has_a_twin(reading));
    readings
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
