//! Recognises a search by its values: the container whose cells spread from neighbour to neighbour
//! and keep out of the walls, and the number that grows by one with each step.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::recording::{Col, Column, Reading, Recording, Runs, Timed};
use crate::problems::trail::{Cell, Mark, Trail};

/// A role is judged by the beginning of each run, which is quick and tells as much.
const FIRST_MARKS: usize = 40;

/// The sites that write cells to one container, read in one way.
#[derive(Clone)]
pub(super) struct Marks {
    pub(super) readings: Vec<Reading>,
    /// The site that begins each search, if another one goes on with it.
    pub(super) start: Option<usize>,
    pub(super) distance: Option<Distance>,
}

#[derive(Clone, Copy)]
pub(super) enum Distance {
    /// This number of the same event.
    Own(usize),
    /// Whatever a variable holds at the time, such as a count of rings.
    Latest(Column),
}

impl Marks {
    /// Every container that a search seems to fill, the most telling first.
    pub(super) fn recognise(runs: &Runs, readings: &[Reading]) -> Vec<Self> {
        let mut containers: BTreeMap<_, Vec<Reading>> = BTreeMap::new();
        for &reading in readings.iter().filter(|&&it| is_on_the_map(runs, it) && !is_a_sweep(runs, it)) {
            let Reading { row, col, base } = reading;
            let col = if let Col::Apart(it) = col { (it.nth, it.site as i64 - row.site as i64, None) } else { (0, 0, Some(col)) };
            // Plain variables of one name may be anything in another place.
            let place = (col.1 != 0).then_some(row.site);
            containers.entry((&runs.sites[row.site].target, place, row.nth, col, base)).or_default().push(reading);
        }
        let all = containers.into_values().map(|readings| Self { readings, start: None, distance: None });
        let mut rated: Vec<_> = all.filter_map(|it| Some((it.rating(runs)?, it))).collect();
        rated.sort_by_key(|(rating, _)| std::cmp::Reverse(*rating));
        let best = rated.first().map(|((fit, _), _)| *fit);
        rated.into_iter().filter(|((fit, _), _)| Some(*fit) == best).map(|(_, it)| it.with_start(runs)).collect()
    }

    /// Keeping out of the walls comes first: a search from the wrong cell still does that.
    fn rating(&self, runs: &Runs) -> Option<([bool; 3], (bool, usize))> {
        let first_cells = |it: &Recording| Vec::from_iter(self.cells(it).into_iter().take(FIRST_MARKS).map(|it| it.value));
        let each = |holds: &dyn Fn(&Recording, &[Cell]) -> bool| {
            runs.share(|it| Some(first_cells(it)).filter(|cells| cells.len() > 3).map(|cells| holds(it, &cells)))
        };
        let spreads = each(&|_, cells| {
            let is_beside = |index: usize| cells[..index].iter().any(|it| it.steps_to(cells[index]) <= 2);
            let distinct = HashSet::<&Cell>::from_iter(cells);
            let is_flat = distinct.iter().all(|it| it.row == cells[0].row) || distinct.iter().all(|it| it.col == cells[0].col) || distinct.iter().all(|it| it.row - it.col == cells[0].row - cells[0].col);
            !is_flat && 4 * (1..cells.len()).filter(|&it| is_beside(it)).count() >= 3 * (cells.len() - 1)
        });
        let on_the_map = |it: &Recording, cell: &Cell| cell.on(it.trial.case.size);
        let avoids_walls = each(&|it, cells| cells[1..].iter().all(|cell| on_the_map(it, cell).is_none_or(|pos| !it.model.is_wall(pos))));
        let stays_inside = each(&|it, cells| cells.iter().all(|cell| on_the_map(it, cell).is_some()));
        let begins_well = each(&|it, cells| it.trial.case.size.positions().any(|pos| it.model.is_origin(pos) && cells[0].steps_to(pos.into()) <= 1));
        let fit = [avoids_walls, begins_well, stays_inside].map(|it| it >= Some(90));
        let is_a_container = self.readings.iter().all(|it| !matches!(it.col, Col::Apart(col) if col.site != it.row.site));
        let reach = runs.recordings.iter().map(|it| HashSet::<Cell>::from_iter(self.cells(it).iter().map(|it| it.value)).len()).sum();
        (spreads >= Some(80) && (fit[0] && fit[2] || fit[1])).then_some((fit, (is_a_container, reach)))
    }

    fn with_start(self, runs: &Runs) -> Self {
        let firsts = BTreeSet::from_iter(runs.recordings.iter().filter_map(|it| Some(it.events[self.cells(it).first()?.time].site)));
        let count = |site: usize| runs.recordings.iter().map(|it| it.times(site).len()).sum::<usize>();
        let is_rare = |&site: &usize| self.readings.iter().any(|it| count(it.row.site) > count(site));
        Self { start: firsts.first().copied().filter(|it| firsts.len() == 1 && is_rare(it)), ..self }
    }

    /// A distance is one more than that of a neighbour. A clock that breaks this still counts, if
    /// the answer follows from it.
    pub(super) fn with_distance(mut self, runs: &Runs, rounds: &dyn Fn(&Recording) -> Vec<usize>) -> Self {
        let columns = runs.columns();
        let own = columns.iter().filter(|it| self.readings.iter().any(|reading| reading.row.site == it.site));
        let candidates: Vec<Distance> = own.map(|it| Distance::Own(it.nth)).chain(columns.iter().map(|&it| Distance::Latest(it))).collect();
        let mut best = None;
        for distance in candidates {
            self.distance = Some(distance);
            let first_trail = |it: &Recording| self.trails(it, &rounds(it)).into_iter().next().map(|it| it.1);
            let steps_by_one = runs.share(|it| first_trail(it).filter(|it| it.0.len() > 5).map(|it| steps_by_one(&it)));
            let explains = || runs.share(|it| Some(it.model.answer_from(&first_trail(it)?)? == it.answer().filter(|it| it.parse::<u32>().is_ok_and(|it| it > 1))?));
            let merit = (steps_by_one >= Some(90), steps_by_one);
            if best.is_none_or(|(most, _)| merit > most) && (merit.0 || explains() >= Some(90)) {
                best = Some((merit, distance));
            }
        }
        Self { distance: best.map(|it| it.1), ..self }
    }

    pub(super) fn cells(&self, recording: &Recording) -> Vec<Timed<Cell>> {
        let mut cells: Vec<_> = self.readings.iter().flat_map(|&it| recording.cells(it)).collect();
        cells.sort_by_key(|it| it.time);
        cells
    }

    /// The cells of each search, with the number of `meals` before it. Those are given as times.
    pub(super) fn searches(&self, recording: &Recording, meals: &[usize]) -> Vec<(usize, Vec<Timed<Cell>>)> {
        let round = |it: &Timed<Cell>| meals.partition_point(|&meal| meal < it.time);
        let goes_on = |a: &Timed<Cell>, b: &Timed<Cell>| round(a) == round(b) && Some(recording.events[b.time].site) != self.start;
        self.cells(recording).chunk_by(goes_on).map(|it| (round(&it[0]), it.to_vec())).collect()
    }

    /// The same with distances. Programs count those up or down from anything, so they are taken
    /// from the first step, which is at distance 1.
    pub(super) fn trails(&self, recording: &Recording, meals: &[usize]) -> Vec<(usize, Trail)> {
        let value = |time: usize| match self.distance? {
            Distance::Own(nth) => recording.events[time].numbers.get(nth).copied(),
            Distance::Latest(Column { site, nth }) => {
                let earlier = recording.times(site).partition_point(|&it| it < time).checked_sub(1)?;
                recording.events[recording.times(site)[earlier]].numbers.get(nth).copied()
            }
        };
        let trail = |cells: Vec<Timed<Cell>>| {
            let is_the_origin = |it: &Timed<Cell>| it.value.on(recording.trial.case.size).is_some_and(|it| recording.model.is_origin(it));
            let skipped = usize::from(Some(recording.events[cells[0].time].site) == self.start || is_the_origin(&cells[0]));
            let first = cells.get(skipped).and_then(|it| value(it.time));
            let distance = |index: usize, time| Some((value(time)? - first?).abs() + 1).filter(|_| index >= skipped);
            Trail(cells.iter().enumerate().map(|(index, it)| Mark { cell: it.value, distance: distance(index, it.time) }).collect())
        };
        self.searches(recording, meals).into_iter().map(|(round, cells)| (round, trail(cells))).collect()
    }
}

fn steps_by_one(trail: &Trail) -> bool {
    let mut given: HashMap<i64, Vec<Cell>> = HashMap::new();
    let holds = trail.0.iter().take(FIRST_MARKS).skip_while(|it| it.distance.is_none()).all(|mark| {
        let Some(distance) = mark.distance else { return false };
        given.entry(distance).or_default().push(mark.cell);
        distance == 1 || given.get(&(distance - 1)).is_some_and(|it| it.iter().any(|it| it.steps_to(mark.cell) == 1))
    });
    holds && given.len() > 1 && given.get(&1).is_some_and(|it| it.len() <= 4)
}

/// A search may stray a step beyond the edge, but not often further.
fn is_on_the_map(runs: &Runs, reading: Reading) -> bool {
    let is_near = |it: &Recording, Cell { row, col }: Cell| (-1..=it.trial.case.size.rows as i64).contains(&row) && (-1..=it.trial.case.size.cols as i64).contains(&col);
    runs.share(|it| Some(is_near(it, it.cells(reading).next()?.value))) >= Some(80)
}

/// A loop that reads or clears the whole map begins at the same cell, wherever the search does.
fn is_a_sweep(runs: &Runs, reading: Reading) -> bool {
    let first = |it: &Recording| Some(it.cells(reading).next()?.value);
    runs.recordings.iter().filter_map(first).any(|cell| runs.share(|it| Some(first(it)? == cell)) >= Some(60))
}
