//! When not to believe a reading.
//!
//! A wrong program may keep two accounts of one thing: a queue and a table that differ, or a meal
//! here and a shark there. A step is told only if the other account does not speak against it.

use std::collections::BTreeSet;

use super::runs::{Often, passes_on_merit};
use super::{Marks, Reading, Roles, Search};
use crate::problems::account::{Fault, WrongStep};
use crate::problems::trail::Cell;
use crate::record::{Action, Event, Piece, Recording, Site, Value};
use crate::source::Syntax;

/// A row, a column and a distance.
const MOST_NUMBERS: usize = 3;

/// A cell is queued within so many events of its mark.
const SOON: usize = 3;

impl Roles<'_> {
    /// A wrong step may end in a right answer by luck, but not on most cases.
    pub(super) fn drop_what_is_misread(&mut self) {
        let is_sure = self.hunt.is_some() || self.containers.first().is_some_and(Marks::is_sure);
        let often = if is_sure { Often::NearlyAlways } else { Often::Mostly };
        let errs = |run: &Recording| {
            passes_on_merit(run).then(|| run.model.check(&self.account(run)).is_some())
        };
        let is_mirrored = self.has_tables_at_odds()
            || self.runs.holds(Often::Mostly, |run| self.has_a_mirrored_meal(run));
        if self.runs.holds(often, errs) || self.may_eat_its_start() || is_mirrored {
            self.containers.clear();
            (self.distances, self.hunt, self.size, self.arrivals) = (None, None, None, None);
        }
    }

    /// Whether the run could also be read in a way that makes this step no fault.
    pub(crate) fn is_in_doubt(&self, run: &Recording, step: &WrongStep) -> bool {
        let may_hold = |cell: Cell| self.may_hold(run, step, cell);
        match step.fault {
            _ if self.has_a_mirrored_meal(run) == Some(true) => true,
            _ if self.may_eat_its_start_in(run) || self.eats_before_searching(run) => true,
            fault if fault > Fault::Entry && self.may_differ_from_its_copy(run) => true,
            Fault::Jump => {
                let mut neighbours = step.taken.into_iter().flat_map(Cell::neighbours);
                !self.has_seen_its_queue() || neighbours.any(may_hold)
            }
            Fault::Prey | Fault::Reach | Fault::Order | Fault::Tie => {
                self.goes_on_from_the_right_meal(run, step)
            }
            Fault::End if self.is_a_hunt => false,
            Fault::Origin | Fault::Omission | Fault::End => {
                step.wanted.map(Cell::from).is_some_and(may_hold)
            }
            _ => false,
        }
    }

    /// In C, what lies before an array differs from build to build. Only an answer could show that
    /// the copy went the program's way.
    fn may_differ_from_its_copy(&self, run: &Recording) -> bool {
        let strays = |event: &Event| {
            let site = &self.runs.sites[event.site];
            let mut indices = event.pieces(site, Piece::Index).filter_map(Value::number);
            site.node.syntax() == Syntax::C && indices.any(i64::is_negative)
        };
        run.answer().is_none() && run.events.iter().any(strays)
    }

    /// Then it may have chosen rightly, and only have cleared another cell.
    fn goes_on_from_the_right_meal(&self, run: &Recording, step: &WrongStep) -> bool {
        let next = self.searches(run).remove(&(step.search + 1)).unwrap_or_default();
        let start = next.first().and_then(Search::start);
        start.is_some() && start == step.wanted.map(Cell::from)
    }

    /// Then its meals cannot be numbered: a search comes first, and the clock counts the visit.
    fn may_eat_its_start(&self) -> bool {
        let Some(hunt) = &self.hunt else { return false };
        self.runs.holds(Often::Mostly, |run| {
            let visit = hunt.visit_to_the_start(run)?;
            let first_mark = self.searches(run).values().flatten().next()?.cells[0].time;
            Some(first_mark < visit && hunt.clock?.values(run).next()?.value == 0)
        })
    }

    /// A visit to the start is left out of the meals as a habit. In one run alone it is a meal.
    fn may_eat_its_start_in(&self, run: &Recording) -> bool {
        let Some(hunt) = &self.hunt else { return false };
        let visits = |run: &Recording| {
            let has_eaten = !hunt.eaten(run).is_empty();
            has_eaten.then(|| hunt.visit_to_the_start(run).is_some())
        };
        hunt.visit_to_the_start(run).is_some() && !self.runs.allows(Often::NearlyAlways, visits)
    }

    /// What comes before any search is the clearing of its start, even if at another cell.
    fn eats_before_searching(&self, run: &Recording) -> bool {
        let first_search = self.containers.first().and_then(|marks| marks.first_search(run, &[]));
        let first_meal = self.meals(run).first().map(|meal| meal.time);
        first_search.zip(first_meal).is_some_and(|(search, meal)| meal < search.cells[0].time)
    }

    /// The map and the marks have the row in the same place. If the meals only make sense the other
    /// way round, that is the program's fault and not its habit.
    fn has_tables_at_odds(&self) -> bool {
        let in_the_map = self.hunt.as_ref().and_then(|hunt| self.runs.index_of_the_row(hunt.meals));
        let mut readings = self.containers.iter().flat_map(|marks| &marks.readings);
        let in_the_marks = readings.find_map(|&reading| self.runs.index_of_the_row(reading));
        in_the_map.zip(in_the_marks).is_some_and(|(map, marks)| map != marks)
    }

    /// A search begins where the last meal would be with row and column swapped. Either of the two
    /// may have been read the wrong way round.
    fn has_a_mirrored_meal(&self, run: &Recording) -> Option<bool> {
        let meals = self.meals(run);
        let searches = self.containers.first()?.searches(run, &meals);
        let is_mirrored = |search: &Search| {
            let meal = Cell::from(meals[search.round.checked_sub(1)?].value);
            let would_show = search.has_its_start && meal.row != meal.col;
            would_show.then(|| search.cells[0].value == meal.mirrored())
        };
        searches.iter().filter_map(is_mirrored).max()
    }

    /// A second container beside a table of marks is a queue in an array.
    fn has_seen_its_queue(&self) -> bool {
        let mut sites = self.containers.iter().flat_map(Marks::sites);
        let tables: BTreeSet<usize> =
            self.containers.iter().map(|it| it.readings[0].row.site).collect();
        tables.len() > 1 || sites.any(|site| !self.runs.sites[site].is_write())
    }

    /// Whether the step's search may have this cell elsewhere than in its marks, and go on from it.
    fn may_hold(&self, run: &Recording, step: &WrongStep, cell: Cell) -> bool {
        let searches = self.searches(run).remove(&step.search).unwrap_or_default();
        self.may_begin_at(run, step, &searches, cell) || self.may_queue(run, step, &searches, cell)
    }

    /// Whether a queue gets this cell, and not the marked start, while the search is set up.
    fn may_begin_at(
        &self,
        run: &Recording,
        step: &WrongStep,
        searches: &[Search],
        cell: Cell,
    ) -> bool {
        let Some(first) = searches.first() else { return false };
        let start = first.start();
        let mut marks = searches.iter().flat_map(|search| &search.cells);
        let first_step = marks.nth(1).map_or(run.events.len(), |mark| mark.time);
        let set_up = if step.search == 0 { 0 } else { first.cells[0].time.saturating_sub(SOON) };
        self.runs.sites.iter().enumerate().any(|(site, about)| {
            let times @ &[time] = run.times_within(site, &(set_up..first_step)) else {
                return false;
            };
            let plainly = |cell| self.has_little_but(run, time, cell);
            // The row and the column may be written apart.
            let somehow = |cell| plainly(cell) || self.is_read_as(run, site, times, cell);
            let is_another_start = plainly(cell) && !start.is_some_and(plainly)
                || somehow(cell) && !start.is_some_and(somehow);
            (about.may_fill_a_queue() || is_in_an_array(about)) && is_another_start
        })
    }

    /// A search's marks may be those of other cells than the ones that go round in its queue.
    fn may_queue(
        &self,
        run: &Recording,
        step: &WrongStep,
        searches: &[Search],
        cell: Cell,
    ) -> bool {
        let marks: Vec<_> = searches.iter().flat_map(|search| &search.cells).collect();
        let (Some(first), Some(last)) = (marks.first(), marks.last()) else { return false };
        let wrong_mark = step.mark.and_then(|mark| marks.get(mark));
        let until = wrong_mark.map_or(last.time + SOON, |mark| mark.time.saturating_sub(SOON));
        // An array may have a marked cell's column before its row.
        let may_be_mirrored = marks.iter().any(|mark| mark.value == cell.mirrored());
        self.runs.sites.iter().enumerate().any(|(site, about)| {
            let is_as_busy = run.times(site).len() + 1 >= marks.len();
            let times = run.times_within(site, &(first.time..until));
            if !is_as_busy || self.containers[0].sites().any(|mark| mark == site) {
                false
            } else if is_in_an_array(about) && !may_be_mirrored {
                self.is_read_as(run, site, times, cell)
            } else {
                about.action == Action::Push
                    && times.iter().any(|&time| self.has_little_but(run, time, cell))
            }
        })
    }

    /// Whether an event has this cell, and at most a distance besides.
    fn has_little_but(&self, run: &Recording, time: usize, cell: Cell) -> bool {
        let numbers = &run.events[time].numbers;
        let finds_it = |reading: Reading| reading.finds(cell, run.trial.case.size, numbers);
        numbers.len() <= MOST_NUMBERS && self.reading().is_some_and(finds_it)
    }

    /// Whether some way to read a site gives this cell at one of these times.
    fn is_read_as(&self, run: &Recording, site: usize, times: &[usize], cell: Cell) -> bool {
        let has_it = |reading: &Reading| {
            reading.cells(run).any(|it| it.value == cell && times.contains(&it.time))
        };
        self.readings_of(site).iter().any(has_it)
    }
}

/// As a queue is, where a program makes its own.
fn is_in_an_array(site: &Site) -> bool {
    site.is_write() && site.indices() == 1
}
