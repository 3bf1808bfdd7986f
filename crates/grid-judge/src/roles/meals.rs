//! Recognises a hunt by its meals.
//!
//! Many sites hold only cells with rabbits: a list of prey, the best one so far. The meals are the
//! ones that keep step with the number that is printed in the end, or that are cleared from a map.

use std::collections::BTreeSet;

use grid_io::{Pos, Size};

use super::clock::{self, Clocks};
use super::readings::{Column, Reading, Timed};
use super::runs::{Often, Runs, passes_on_merit};
use crate::problems::trail::Cell;
use crate::record::{Action, Recording, Site};
use crate::source::Node;

pub(crate) struct Hunt {
    pub(crate) meals: Reading,
    pub(crate) clock: Option<Column>,
    /// Whether its last cell may stand for "none", such as (-1, -1).
    ends_in_a_blank: bool,
}

impl Hunt {
    pub(super) fn recognise(runs: &Runs, readings: &[Reading]) -> Option<Self> {
        let printed = clock::printed_columns(runs);
        let candidates = readings.iter().copied().filter(|&meals| may_be_meals(runs, meals));
        let hunts = candidates.filter_map(|meals| {
            let clears = clears_a_map(runs, meals);
            // With one meal a run, whatever is written once keeps step.
            let is_telling = clears || has_several_meals(runs, meals);
            let clocks = Clocks::in_step_with(meals, &printed, runs).filter(|_| is_telling);
            if clocks.is_none() && !(clears && looks_like_a_hunt(runs, meals)) {
                return None;
            }
            // A mirrored reading may have more right meals, but it has empty cells too.
            let is_all_rabbits =
                runs.holds(Often::Always, |run| Some(!has_an_empty_cell(run, meals)));
            let how_sure = (clocks.as_ref().map(|it| it.is_exact), clears, is_all_rabbits);
            let hunt = Self {
                meals,
                clock: clocks.and_then(|clocks| clocks.undisputed(runs)),
                ends_in_a_blank: !clears && has_a_cell_too_many(runs, meals),
            };
            Some(((how_sure, right_meals(runs, meals)), hunt))
        });
        let (_, best) = hunts.max_by_key(|&(rank, _)| rank)?;
        roams(runs, best.meals).then_some(best)
    }

    /// Once the role is known, a meal at an empty cell counts too. One outside the map ends what can
    /// be told.
    pub(crate) fn eaten(&self, run: &Recording) -> Vec<Timed<Pos>> {
        let on_the_map = |cell: Timed<Cell>| {
            Some(Timed { time: cell.time, value: cell.value.on(run.trial.case.size)? })
        };
        let strictly =
            eaten(run, self.meals).filter(|_| self.ends_in_a_blank || run.answer().is_none());
        strictly.unwrap_or_else(|| after_the_start(run, self.meals).map_while(on_the_map).collect())
    }

    /// When it passes the place of its meals with the start. That mostly just takes the 9 away.
    pub(super) fn visit_to_the_start(&self, run: &Recording) -> Option<usize> {
        let first = self.meals.cells(run).next()?;
        run.model.is_origin(first.value.on(run.trial.case.size)?).then_some(first.time)
    }

    /// Whether `eaten` has all the meals of a run.
    pub(super) fn has_every_meal(&self, run: &Recording) -> bool {
        let unread = after_the_start(run, self.meals).count() - self.eaten(run).len();
        run.has_all_of(self.meals.row.site) && unread <= usize::from(self.ends_in_a_blank)
    }

    /// The clock after each meal.
    pub(crate) fn seconds(&self, run: &Recording) -> Vec<Timed<i64>> {
        let mut seconds: Vec<Timed<i64>> =
            self.clock.iter().flat_map(|clock| clock.values(run)).collect();
        let meals = self.eaten(run);
        let begins_at_zero = seconds.first().is_some_and(|first| first.value == 0);
        if begins_at_zero && (seconds.len() > meals.len() || run.answer().is_none()) {
            seconds.remove(0);
        }
        seconds
    }
}

/// Whether any site holds a rabbit wherever there is one to eat. If none does, nothing is eaten.
pub(super) fn has_any_rabbits(runs: &Runs, readings: &[Reading]) -> bool {
    let has_one = |run: &Recording, reading: Reading| {
        let is_one_to_eat = run.trial.case.expected != "0";
        is_one_to_eat.then(|| eaten(run, reading).is_some_and(|meals| !meals.is_empty()))
    };
    readings.iter().any(|&reading| runs.holds(Often::NearlyAlways, |run| has_one(run, reading)))
}

/// The cells of a reading, if they are all rabbits. A variable may hold the start before the first
/// meal, and anything after the last.
pub(super) fn eaten(run: &Recording, reading: Reading) -> Option<Vec<Timed<Pos>>> {
    let rabbit = |cell: Timed<Cell>| {
        let pos = cell.value.on(run.trial.case.size).filter(|&pos| run.model.map()[pos] != b'0')?;
        Some(Timed { time: cell.time, value: pos })
    };
    let mut cells = after_the_start(run, reading).map(rabbit);
    let eaten = cells.by_ref().map_while(|rabbit| rabbit).collect();
    cells.next().is_none().then_some(eaten)
}

fn has_several_meals(runs: &Runs, reading: Reading) -> bool {
    let mut ended = runs.recordings.iter().filter(|run| run.answer().is_some());
    ended.any(|run| eaten(run, reading).is_some_and(|meals| meals.len() > 1))
}

/// Whether a run that ends rightly has a last cell that is no rabbit.
fn has_a_cell_too_many(runs: &Runs, reading: Reading) -> bool {
    runs.recordings.iter().filter(|run| !run.trial.fails()).any(|run| {
        eaten(run, reading).is_some_and(|meals| meals.len() < after_the_start(run, reading).count())
    })
}

fn has_an_empty_cell(run: &Recording, reading: Reading) -> bool {
    let mut cells = reading.cells(run).filter_map(|cell| cell.value.on(run.trial.case.size));
    cells.any(|pos| run.model.map()[pos] == b'0')
}

pub(super) fn after_the_start(
    run: &Recording,
    reading: Reading,
) -> impl Iterator<Item = Timed<Cell>> {
    let is_the_start = |cell: &Timed<Cell>| {
        cell.value.on(run.trial.case.size).is_some_and(|pos| run.model.is_origin(pos))
    };
    reading.cells(run).skip_while(is_the_start)
}

/// On nearly all cases, or else on all that it gets right.
fn holds_only_rabbits(runs: &Runs, reading: Reading) -> bool {
    let holds = |run: &Recording| match eaten(run, reading) {
        Some(meals) if meals.is_empty() => None,
        meals => Some(meals.is_some()),
    };
    runs.holds(Often::NearlyAlways, holds)
        || runs.holds(Often::Always, |run| passes_on_merit(run).then(|| holds(run) == Some(true)))
}

/// Where the answer is right, there are as many meals as the rules have.
fn may_be_meals(runs: &Runs, reading: Reading) -> bool {
    let has_every_meal = |run: &Recording| {
        let count = eaten(run, reading).map(|meals| meals.len());
        passes_on_merit(run).then(|| count == Some(run.model.play(&[]).eaten().len()))
    };
    // Such a program tries several orders, and takes meals back.
    let eats_one_twice = |run: &Recording| {
        passes_on_merit(run) && eaten(run, reading).is_some_and(|meals| !are_distinct(&meals))
    };
    // A column and its copy are no cell.
    let leaves_the_diagonal =
        |run: &Recording| reading.cells(run).any(|it| it.value.row != it.value.col);
    let is_as_stored = |index| (index == 1) == is_stored_by_columns(runs, reading);
    // A count of meals keeps step with them, and is no row or column.
    let is_counted = |column: Column| runs.sites[column.site].adds_to_its_variable();
    !reading.columns().any(is_counted)
        && !is_the_head_of_a_list(runs, reading)
        && holds_only_rabbits(runs, reading)
        && runs.index_of_the_row(reading).is_none_or(is_as_stored)
        && runs.recordings.iter().any(leaves_the_diagonal)
        && runs.allows(Often::Mostly, has_every_meal)
        && !runs.recordings.iter().any(eats_one_twice)
}

/// Whether the cells lie in several rows and several columns of maps of one size. If not, a constant
/// or a lone row may just happen to name rabbits, and no other reading is any surer.
fn roams(runs: &Runs, reading: Reading) -> bool {
    let roams_on = |size: Size| {
        let alike = runs.recordings.iter().filter(|run| run.trial.case.size == size);
        let cells: Vec<Timed<Cell>> = alike.flat_map(|run| after_the_start(run, reading)).collect();
        let rows: BTreeSet<i64> = cells.iter().map(|cell| cell.value.row).collect();
        let cols: BTreeSet<i64> = cells.iter().map(|cell| cell.value.col).collect();
        rows.len() > 1 && cols.len() > 1
    };
    runs.recordings.iter().any(|run| roams_on(run.trial.case.size))
}

/// A list of prey mostly begins with the meal, but only until the program chooses wrongly.
fn is_the_head_of_a_list(runs: &Runs, reading: Reading) -> bool {
    let events = runs
        .recordings
        .iter()
        .flat_map(|run| run.times(reading.row.site).iter().map(|&time| &run.events[time]));
    let widths = events.map(|event| event.numbers.len());
    BTreeSet::from_iter(widths.filter(|&width| width > 1)).len() > 1
}

/// Whether the map is put into the reading's table with the column as the first index.
fn is_stored_by_columns(runs: &Runs, Reading { row, base, .. }: Reading) -> bool {
    let fills_by_columns = |run: &Recording, site: usize| {
        let has_its_symbol = |&time: &usize| {
            let [col, row, value] = run.events[time].numbers[..] else { return false };
            let pos = Cell { row: row - base, col: col - base }.on(run.trial.case.size);
            pos.is_some_and(|pos| i64::from(run.model.map()[pos] - b'0') == value)
        };
        let times = run.times(site);
        (!times.is_empty()).then(|| times.iter().all(has_its_symbol))
    };
    let mut writes =
        (0..runs.sites.len()).filter(|&it| runs.sites[it].name == runs.sites[row.site].name);
    writes.any(|site| runs.holds(Often::Always, |run| fills_by_columns(run, site)))
}

fn are_distinct(meals: &[Timed<Pos>]) -> bool {
    let distinct: BTreeSet<Pos> = meals.iter().map(|meal| meal.value).collect();
    distinct.len() == meals.len()
}

/// Whether it is the place of a write such as `map[r][c] = 0`, `map[cell] = 0` or `gone[r][c] = true`.
fn clears_a_map(runs: &Runs, reading: Reading) -> bool {
    let site = &runs.sites[reading.row.site];
    let is_constant = site
        .source
        .is_some_and(|source| source.is_literal() || source.text().chars().all(char::is_uppercase));
    let numbers = if reading.has_both_in_one_event() { 2 } else { 1 };
    let has_a_pair_for_a_key = site.indices() == 1 && runs.width(reading.row.site) == numbers + 1;
    let is_the_place = site.indices() == numbers || has_a_pair_for_a_key;
    let mut own = reading.columns().filter(|column| column.site == reading.row.site);
    site.action == Action::Write && is_constant && is_the_place && own.all(|it| it.nth < numbers)
}

/// A table of prey is marked like that too, but has most rabbits again in the next round.
fn looks_like_a_hunt(runs: &Runs, reading: Reading) -> bool {
    let has_each_once = |run: &Recording| {
        let meals =
            eaten(run, reading).filter(|meals| meals.len() > 1 && run.answer().is_some())?;
        Some(are_distinct(&meals))
    };
    let begins_rightly = |run: &Recording| {
        let first = eaten(run, reading)?.first()?.value;
        Some(run.model.play(&[]).eaten().first() == Some(&first))
    };
    let does_when_it_passes =
        |run: &Recording| begins_rightly(run).filter(|_| passes_on_merit(run));
    // `seen[r][c] = true` at the start of each search holds the last meal too, or any other.
    let site = &runs.sites[reading.row.site];
    let empties = site.source.is_some_and(|it| it.as_integer() == Some(0));
    // Prey may get the search's mark from a statement of its own.
    let writes_alike = |other: &&Site| {
        other.name == site.name && other.source.map(Node::text) == site.source.map(Node::text)
    };
    let is_a_mark = runs.sites.iter().filter(writes_alike).count() > 1;
    let is_borne_out = empties || !is_a_mark && runs.holds(Often::NearlyAlways, has_each_once);
    is_borne_out
        && runs.allows(Often::NearlyAlways, has_each_once)
        && (runs.holds(Often::Mostly, begins_rightly)
            || runs.holds(Often::Mostly, does_when_it_passes))
}

/// How many meals it has in common with the rules, before the first difference in each run.
fn right_meals(runs: &Runs, reading: Reading) -> usize {
    let in_common = |run: &Recording| {
        let pairs =
            eaten(run, reading).unwrap_or_default().into_iter().zip(run.model.play(&[]).eaten());
        pairs.take_while(|(meal, right)| meal.value == *right).count()
    };
    runs.recordings.iter().map(in_common).sum()
}
