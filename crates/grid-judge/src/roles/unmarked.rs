//! A cell that a search has not marked may still be in its queue. Then the search may go on from
//! it, and nothing can be said of that cell.

use super::{Reading, Roles, Search};
use crate::problems::account::WrongStep;
use crate::problems::trail::Cell;
use crate::record::{Action, Recording, Site};

/// A row, a column and a distance.
const MOST_NUMBERS: usize = 3;

/// A cell is queued within so many events of its mark.
const SOON: usize = 3;

/// A cell that a wrong step finds missing from the marks of its search.
pub(super) struct Unmarked<'a> {
    roles: &'a Roles<'a>,
    run: &'a Recording,
    step: &'a WrongStep,
    searches: Vec<Search>,
    /// When the next search begins, or the run ends.
    end: usize,
    cell: Cell,
}

impl<'a> Unmarked<'a> {
    pub(super) fn new(
        roles: &'a Roles,
        run: &'a Recording,
        step: &'a WrongStep,
        cell: Cell,
    ) -> Self {
        let mut from_here = roles.searches(run).split_off(&step.search);
        let searches = from_here.remove(&step.search).unwrap_or_default();
        let next = from_here.values().flatten().next();
        let end = next.map_or(run.events.len(), |next| next.cells[0].time);
        Self { roles, run, step, searches, end, cell }
    }

    /// Whether the search may have it elsewhere than in its marks.
    pub(super) fn may_be_held(&self) -> bool {
        self.may_be_the_start() || self.may_be_queued()
    }

    /// Whether a queue gets it, and not the marked start, while the search is set up.
    fn may_be_the_start(&self) -> bool {
        let Self { run, cell, .. } = *self;
        let Some(first) = self.searches.first() else { return false };
        let start = first.start();
        let mut marks = self.searches.iter().flat_map(|search| &search.cells);
        let first_step = marks.nth(1).map_or(run.events.len(), |mark| mark.time);
        let set_up =
            if self.step.search == 0 { 0 } else { first.cells[0].time.saturating_sub(SOON) };
        self.roles.runs.sites.iter().enumerate().any(|(site, about)| {
            let times @ &[time] = run.times_within(site, &(set_up..first_step)) else {
                return false;
            };
            let plainly = |cell| self.has_little_but(time, cell);
            // The row and the column may be written apart.
            let somehow = |cell| plainly(cell) || self.is_read_as(site, times, cell);
            let is_another_start = plainly(cell) && !start.is_some_and(plainly)
                || somehow(cell) && !start.is_some_and(somehow);
            (about.may_fill_a_queue() || is_in_an_array(about)) && is_another_start
        })
    }

    /// A search's marks may be those of other cells than the ones that go round in its queue.
    fn may_be_queued(&self) -> bool {
        let Self { roles, run, cell, .. } = *self;
        let marks: Vec<_> = self.searches.iter().flat_map(|search| &search.cells).collect();
        let Some(first) = marks.first() else { return false };
        let wrong_mark = self.step.mark.and_then(|mark| marks.get(mark));
        let until = wrong_mark.map_or(self.end, |mark| mark.time.saturating_sub(SOON));
        // An array may have a marked cell's column before its row.
        let may_be_mirrored = marks.iter().any(|mark| mark.value == cell.mirrored());
        roles.runs.sites.iter().enumerate().any(|(site, about)| {
            let is_as_busy = run.times(site).len() + 1 >= marks.len();
            let times = run.times_within(site, &(first.time..until));
            if !is_as_busy || roles.containers[0].sites().any(|mark| mark == site) {
                false
            } else if is_in_an_array(about) && !may_be_mirrored {
                self.is_read_as(site, times, cell)
            } else {
                about.action == Action::Push
                    && times.iter().any(|&time| self.has_little_but(time, cell))
            }
        })
    }

    /// Whether an event has this cell, and at most a distance besides.
    fn has_little_but(&self, time: usize, cell: Cell) -> bool {
        let numbers = &self.run.events[time].numbers;
        let finds_it = |reading: Reading| reading.finds(cell, self.run.trial.case.size, numbers);
        numbers.len() <= MOST_NUMBERS && self.roles.reading().is_some_and(finds_it)
    }

    /// Whether some way to read a site gives this cell at one of these times.
    fn is_read_as(&self, site: usize, times: &[usize], cell: Cell) -> bool {
        let has_it = |reading: &Reading| {
            reading.cells(self.run).any(|it| it.value == cell && times.contains(&it.time))
        };
        self.roles.readings_of(site).iter().any(has_it)
    }
}

/// As a queue is, where a program makes its own.
fn is_in_an_array(site: &Site) -> bool {
    site.is_write() && site.indices() == 1
}
