//! When not to believe a reading.
//!
//! A wrong program may keep two accounts of one thing: a queue and a table that differ, or a meal
//! here and a shark there. A step is told only if the other account does not speak against it.

use std::collections::BTreeSet;

use super::runs::{Often, passes_on_merit};
use super::unmarked::Unmarked;
use super::{Marks, Roles, Search};
use crate::problems::account::{Fault, WrongStep};
use crate::problems::trail::Cell;
use crate::record::{Event, Piece, Recording, Value};
use crate::source::Syntax;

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
        let errs_in_vain = self.runs.recordings.iter().any(|run| errs(run) == Some(true))
            && self.fails_with_a_right_search();
        if self.runs.holds(often, errs) || errs_in_vain || self.may_eat_its_start() || is_mirrored {
            self.containers.clear();
            (self.distances, self.hunt, self.size, self.arrivals) = (None, None, None, None);
        }
    }

    /// Then a wrong step in its search, which right runs have too, is not why it fails.
    fn fails_with_a_right_search(&self) -> bool {
        self.runs.holds(Often::Mostly, |run| {
            let step = run.model.check(&self.account(run)).filter(|_| run.trial.fails())?;
            Some(step.fault == Fault::Answer)
        })
    }

    /// Whether the run could also be read in a way that makes this step no fault.
    pub(crate) fn is_in_doubt(&self, run: &Recording, step: &WrongStep) -> bool {
        let may_hold = |cell: Cell| Unmarked::new(self, run, step, cell).may_be_held();
        match step.fault {
            _ if self.has_a_mirrored_meal(run) == Some(true) => true,
            _ if self.may_eat_its_start_in(run) || self.eats_before_searching(run) => true,
            fault if fault > Fault::Entry && self.may_differ_from_its_copy(run) => true,
            Fault::Jump => {
                let mut neighbours = step.taken.into_iter().flat_map(Cell::neighbours);
                !self.has_seen_its_queue() || neighbours.any(may_hold)
            }
            Fault::Prey if self.may_only_clear_its_cell(run, step) => true,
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

    /// A hunt that begins each round by clearing its own cell does so after a round without a meal too.
    fn may_only_clear_its_cell(&self, run: &Recording, step: &WrongStep) -> bool {
        let Some(hunt) = &self.hunt else { return false };
        let meal_before = hunt.eaten(run).into_iter().take(step.search).next_back();
        let has_a_second = hunt.seconds(run).len() > step.search;
        let stands_still = step.taken == meal_before.map(|meal| meal.value.into());
        stands_still && !has_a_second && hunt.visit_to_the_start(run).is_some()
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
}
