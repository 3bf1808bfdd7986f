//! Recognises a search by its values: the container whose cells spread from neighbour to neighbour
//! and keep out of the walls, and the number that grows by one with each step.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use grid_io::Pos;

use super::recording::{Col, Column, Reading, Recording, Runs, Timed};
use crate::problems::trail::{Cell, Mark, Trail};

/// A role is judged by the beginning of each run, which is quick and tells as much.
const FIRST_MARKS: usize = 40;

/// The sites that write cells to one container, read in one way.
pub(super) struct Marks {
    readings: Vec<Reading>,
    /// The site that begins each search, if another one goes on with it.
    pub(super) start: Option<usize>,
    pub(super) distance: Option<Distance>,
    pub(super) fit: Fit,
}

/// How well it fits a right search. The walls come first: a search from a wrong cell keeps to them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    avoids_walls: bool,
    pub(super) begins_well: bool,
    stays_inside: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Distance {
    /// This number of the same event.
    Own(usize),
    /// Whatever a variable holds at the time, such as a count of rings.
    Latest(Column),
}

/// The meals of a run, which divide it into rounds.
pub(super) type Meals<'a> = &'a dyn Fn(&Recording) -> Vec<Timed<Pos>>;

impl Marks {
    /// Every container that a search seems to fill, the most telling first.
    pub(super) fn recognise(runs: &Runs, readings: &[Reading], meals: Meals) -> Vec<Self> {
        let mut containers: BTreeMap<_, Vec<Reading>> = BTreeMap::new();
        for &reading @ Reading { row, col, base } in
            readings.iter().filter(|&&it| may_be_marks(runs, it))
        {
            // A plain variable may be anything in another place.
            let (site, place) =
                (&runs.sites[row.site], (!runs.sites[row.site].is_container()).then_some(row.site));
            let col = if let Col::Apart(it) = col {
                Col::Apart(Column { site: it.site.wrapping_sub(row.site), ..it })
            } else {
                col
            };
            containers.entry((&site.target, place, row.nth, col, base)).or_default().push(reading);
        }
        let mut all: Vec<Self> =
            containers.into_values().filter_map(|it| Self::of(runs, it, meals)).collect();
        let best = all.iter().map(|it| it.fit).max();
        all.retain(|it| Some(it.fit) == best);
        // The one with the most cells gives the program the benefit of the doubt.
        let reach = |marks: &Self| {
            runs.recordings
                .iter()
                .map(|it| BTreeSet::from_iter(marks.cells(it).iter().map(|it| it.value)).len())
                .sum::<usize>()
        };
        all.sort_by_cached_key(|it| {
            Reverse((it.sites().all(|it| runs.sites[it].is_container()), reach(it)))
        });
        all.iter_mut().take(1).for_each(|it| it.find_distance(runs, meals));
        all
    }

    fn of(runs: &Runs, readings: Vec<Reading>, meals: Meals) -> Option<Self> {
        let mut marks = Self { readings, start: None, distance: None, fit: Fit::default() };
        let firsts = BTreeSet::from_iter(
            runs.recordings
                .iter()
                .filter_map(|it| Some(it.events[marks.cells(it).first()?.time].site)),
        );
        let count =
            |site: usize| runs.recordings.iter().map(|it| it.times(site).len()).sum::<usize>();
        let is_rare = |&site: &usize| 2 * marks.sites().map(count).sum::<usize>() > 5 * count(site);
        marks.start = firsts.first().copied().filter(|it| firsts.len() == 1 && is_rare(it));

        let nearly_always = |holds: &dyn Fn(&Recording, &[Cell]) -> bool| {
            let first_cells = |it: &Recording| {
                Some(Vec::from_iter(
                    marks
                        .searches(it, &meals(it))
                        .first()?
                        .1
                        .iter()
                        .take(FIRST_MARKS)
                        .map(|it| it.value),
                ))
            };
            runs.share(|it| {
                first_cells(it).filter(|cells| cells.len() > 3).map(|cells| holds(it, &cells))
            }) >= Some(90)
        };
        let spreads = nearly_always(&|it, cells| {
            let Cell { row: rows, col: cols } =
                Cell::from(Pos { row: it.size().rows, col: it.size().cols });
            // Diagonal steps and steps round the edge are a search's too, if a wrong one's.
            let is_near = |a: i64, b: i64, length: i64| (a - b + 1).rem_euclid(length) <= 2;
            let touches =
                |a: &Cell, b: &Cell| is_near(a.row, b.row, rows) && is_near(a.col, b.col, cols);
            (1..cells.len()).all(|it| {
                cells[0].steps_to(cells[it]) <= 2
                    || cells[..it].iter().any(|earlier| touches(earlier, &cells[it]))
            })
        });
        let has_empty_cells = runs.share(|it| {
            Some(
                marks
                    .cells(it)
                    .iter()
                    .skip(1)
                    .filter_map(|cell| cell.value.on(it.size()))
                    .any(|pos| b"0.".contains(&it.model.map()[pos])),
            )
        });
        let is_a_line = nearly_always(&|_, cells| {
            [(1, 0), (0, 1), (1, -1)].iter().any(|(a, b)| {
                cells
                    .iter()
                    .all(|it| a * (it.row - cells[0].row) + b * (it.col - cells[0].col) == 0)
            })
        });
        let fit = Fit {
            avoids_walls: nearly_always(&|it, cells| {
                cells[1..]
                    .iter()
                    .filter_map(|cell| cell.on(it.size()))
                    .all(|pos| !it.model.is_wall(pos))
            }),
            begins_well: nearly_always(&|it, cells| {
                it.size()
                    .positions()
                    .any(|pos| it.model.is_origin(pos) && cells[0].steps_to(pos.into()) <= 1)
            }),
            stays_inside: nearly_always(&|it, cells| {
                cells.iter().all(|cell| cell.on(it.size()).is_some())
            }),
        };
        (spreads
            && !is_a_line
            && has_empty_cells >= Some(30)
            && (fit.avoids_walls || fit.begins_well))
            .then_some(Self { fit, ..marks })
    }

    /// A distance is one more than that of a neighbour. A clock that breaks this still counts, if
    /// the answer follows from it.
    fn find_distance(&mut self, runs: &Runs, meals: Meals) {
        let columns = runs.columns();
        let own = columns
            .iter()
            .filter(|it| self.sites().any(|site| site == it.site))
            .map(|it| Distance::Own(it.nth));
        let candidates: Vec<Distance> =
            own.chain(columns.iter().map(|&it| Distance::Latest(it))).collect();
        let rated = candidates.into_iter().rev().filter_map(|distance| {
            self.distance = Some(distance);
            let first = |it: &Recording| Some(self.trails(it, &meals(it)).into_iter().next()?.1);
            let steps_by_one =
                runs.share(|it| first(it).filter(|it| it.0.len() > 5).map(|it| steps_by_one(&it)));
            let explains = |it: &Recording| {
                Some(
                    it.model.answer_from(&first(it)?)?
                        == it.answer().filter(|it| it.parse::<u32>().is_ok_and(|it| it > 1))?,
                )
            };
            (steps_by_one >= Some(90) || runs.share(explains) >= Some(90))
                .then_some((steps_by_one, distance))
        });
        self.distance = rated.max_by_key(|it| it.0).map(|it| it.1);
    }

    pub(super) fn sites(&self) -> impl Iterator<Item = usize> {
        self.readings.iter().map(|it| it.row.site)
    }

    fn cells(&self, run: &Recording) -> Vec<Timed<Cell>> {
        let mut cells: Vec<_> = self.readings.iter().flat_map(|&it| run.cells(it)).collect();
        cells.sort_by_key(|it| it.time);
        cells
    }

    /// The cells of each search, with the number of meals before it.
    pub(super) fn searches(
        &self,
        run: &Recording,
        meals: &[Timed<Pos>],
    ) -> Vec<(usize, Vec<Timed<Cell>>)> {
        let round = |it: &Timed<Cell>| meals.partition_point(|meal| meal.time < it.time);
        let goes_on = |a: &Timed<Cell>, b: &Timed<Cell>| {
            round(a) == round(b) && Some(run.events[b.time].site) != self.start
        };
        self.cells(run).chunk_by(goes_on).map(|it| (round(&it[0]), it.to_vec())).collect()
    }

    /// The same with distances. Programs count those up or down from anything, so they are taken
    /// from the first step, which is at distance 1.
    pub(super) fn trails(&self, run: &Recording, meals: &[Timed<Pos>]) -> Vec<(usize, Trail)> {
        let value = |time: usize| match self.distance? {
            Distance::Own(nth) => run.events[time].numbers.get(nth).copied(),
            Distance::Latest(Column { site, nth }) => {
                let earlier = run.times(site).partition_point(|&it| it < time).checked_sub(1)?;
                run.events[run.times(site)[earlier]].numbers.get(nth).copied()
            }
        };
        let trail = |(round, cells): (usize, Vec<Timed<Cell>>)| {
            let is_the_origin = |pos: Pos| {
                meals[..round].last().map_or(
                    run.model.is_origin(pos) && !run.model.map()[pos].is_ascii_lowercase(),
                    |meal| meal.value == pos,
                )
            };
            let skipped = usize::from(
                Some(run.events[cells[0].time].site) == self.start
                    || cells[0].value.on(run.size()).is_some_and(is_the_origin),
            );
            let first = cells.get(skipped).and_then(|it| value(it.time));
            let distance = |index: usize, time| {
                Some((value(time)? - first?).abs() + 1).filter(|_| index >= skipped)
            };
            (
                round,
                Trail(
                    cells
                        .iter()
                        .enumerate()
                        .map(|(index, it)| Mark {
                            cell: it.value,
                            distance: distance(index, it.time),
                        })
                        .collect(),
                ),
            )
        };
        self.searches(run, meals).into_iter().map(trail).collect()
    }
}

fn steps_by_one(Trail(marks): &Trail) -> bool {
    let marks = &marks[..marks.len().min(FIRST_MARKS)];
    let follows = |(index, mark): (usize, &Mark)| {
        let is_before = |it: &Mark| {
            it.cell.steps_to(mark.cell) == 1 && it.distance.map(|it| it + 1) == mark.distance
        };
        mark.distance == Some(1) && mark.cell.steps_to(marks[0].cell) <= 2
            || marks[..index].iter().any(is_before)
    };
    marks.iter().enumerate().skip(1).all(follows) && marks.iter().any(|it| it.distance > Some(1))
}

/// A search begins on the map or just beside it. A loop that reads or clears the map does so too,
/// but always at the same cell.
fn may_be_marks(runs: &Runs, reading: Reading) -> bool {
    let first = |it: &Recording| Some(it.cells(reading).next()?.value);
    let is_near =
        |Cell { row, col }: Cell, side: usize| row.min(col) >= -1 && row.max(col) <= side as i64;
    let is_usual = |cell: Cell| runs.share(|it| Some(first(it)? == cell)) >= Some(60);
    runs.share(|it| Some(is_near(first(it)?, it.size().side()))) >= Some(80)
        && !runs.recordings.iter().filter_map(first).any(is_usual)
}
