//! Recognises a search's distances: the number that grows by one with each step.

use super::fit::FIRST_MARKS;
use super::marks::{Marks, Meals, Search};
use super::readings::{Column, Timed};
use super::runs::{Often, Runs, share};
use crate::problems::trail::{Cell, Mark, Trail};
use crate::record::{Action, Piece, Recording, Value};
use crate::source::Node;

/// A search with no more marks than its start and one ring shows no growth.
const FEWEST_MARKS: usize = 6;

/// So many events after a search's last mark, a distance may already be the next search's.
const SOON: usize = 10;

/// Where a search has the distance of each mark. Programs count up or down, and from anything.
#[derive(Clone, Copy)]
pub(crate) struct Distances {
    pub(crate) column: Column,
    source: Source,
    /// Whether it is a write with a row and a column, as the marks have them too.
    is_a_table: bool,
    /// Whether the start has the number of distance 0. If not, the first step has that of 1.
    counts_from_the_start: bool,
}

/// How a column tells the distance of a mark. Of two that fit, the later in this list is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// By how often it has been written, such as once for each ring.
    Count,
    /// By whatever it holds at the time.
    Latest,
    /// By what it is given just after the mark.
    Next,
    /// It is a number of the mark's own event.
    Own,
}

impl Distances {
    /// A distance is one more than that of a neighbour. A number that breaks this still counts, if
    /// the program's answers follow from it.
    pub(super) fn recognise(runs: &Runs, marks: &Marks, meals: Meals) -> Option<Self> {
        let first_search = |run| {
            let mut search = marks.first_search(run, &meals(run))?;
            // All of it is needed only to work an answer out.
            if run.model.answer_from(&Trail::default()).is_none() {
                search.cells.truncate(FIRST_MARKS + 1);
            }
            Some((run, search))
        };
        let firsts: Vec<(&Recording, Search)> =
            runs.recordings.iter().filter_map(first_search).collect();
        let numbers = candidates(runs, marks).filter(|candidate| !candidate.is_a_flag(runs));
        let rated = numbers.filter_map(|candidate| {
            let trails: Vec<(&Recording, Trail)> = firsts
                .iter()
                .map(|(run, search)| (*run, search.trail(run, Some(candidate))))
                .collect();
            let by_ones = share(trails.iter().filter_map(|(_, trail)| steps_by_one(trail)));
            let explains = share(trails.iter().filter_map(|(run, trail)| explains(run, trail)));
            let explains = Often::NearlyAlways.is_reached_by(explains);
            // What the marks themselves carry, and grows by ones, needs no answer to bear it out.
            let is_plain =
                candidate.source == Source::Own && Often::NearlyAlways.is_reached_by(by_ones);
            let rank =
                (is_plain, explains, by_ones, candidate.source, candidate.counts_from_the_start);
            let fits = explains || Often::Mostly.is_reached_by(by_ones);
            // What travels with a cell may fall, if a step is counted wrongly. A counter may not.
            let may_be_a_distance = candidate.travels_with_a_cell(runs)
                || trails.iter().all(|(_, trail)| never_falls(trail));
            let is_a_distance = fits
                && may_be_a_distance
                && candidate.keeps_up(&firsts)
                && !candidate.is_a_coordinate(&firsts);
            is_a_distance.then_some((rank, candidate))
        });
        rated.max_by_key(|&(rank, _)| rank).map(|(_, best)| best)
    }

    /// The number for the mark at `index`, and the event that holds it.
    pub(crate) fn raw(self, run: &Recording, search: &Search, index: usize) -> Option<Timed<i64>> {
        let (site, marked) = (self.column.site, search.cells[index].time);
        let time = match self.source {
            Source::Own => marked,
            Source::Next => {
                let until = search.cells.get(index + 1).map_or(marked + SOON, |next| next.time);
                *run.times_within(site, &(marked..until)).first()?
            }
            Source::Latest => run.latest(site, marked)?,
            Source::Count => {
                let times = run.times_within(site, &(0..marked));
                return Some(Timed {
                    time: *times.last().unwrap_or(&marked),
                    value: times.len() as i64,
                });
            }
        };
        // A table's write for one cell tells nothing about another.
        if self.is_a_table && time != marked {
            let (own, marks) = (&run.events[time].numbers, &run.events[marked].numbers);
            if !own.iter().take(2).all(|index| marks.contains(index)) {
                return None;
            }
        }
        Some(Timed { time, value: self.column.at(run, time)? })
    }

    /// A number that is not in the marks themselves is only taken to be their distance. That holds
    /// for one search if it is known what the number counts from.
    pub(super) fn holds_for(self, search: &Search, run: &Recording, runs: &Runs) -> bool {
        // After a meal, the start may seem to have a distance that is left from the search before.
        let is_left_over = search.round > 0
            && search.has_its_start
            && search.cells.len() > 1
            && self.of_mark(run, search, 1).is_some_and(|first_step| first_step != 1);
        self.source == Source::Own || !is_left_over && !self.is_replaced_before(search, run, runs)
    }

    /// Whether its variable gets another value before the search's first mark, as by `far = 0` after
    /// a meal.
    fn is_replaced_before(self, search: &Search, run: &Recording, runs: &Runs) -> bool {
        let Some(first) = self.raw(run, search, 0) else { return false };
        let name = runs.sites[self.column.site].name;
        let replaces_it = |time: usize| {
            let site = &runs.sites[run.events[time].site];
            site.is_write() && site.name == name
        };
        self.source == Source::Latest && (first.time + 1..search.cells[0].time).any(replaces_it)
    }

    fn of_mark(self, run: &Recording, search: &Search, index: usize) -> Option<i64> {
        if self.counts_from_the_start && !search.has_its_start {
            return None;
        }
        let first_step = usize::from(search.has_its_start);
        let (anchor, at) = if self.counts_from_the_start { (0, 0) } else { (first_step, 1) };
        Some(
            (self.raw(run, search, index)?.value - self.raw(run, search, anchor)?.value).abs() + at,
        )
    }

    /// Whether it is put into a table, a queue or a call, or is taken out of one.
    fn travels_with_a_cell(self, runs: &Runs) -> bool {
        let site = &runs.sites[self.column.site];
        let is_copied = |value: Node| {
            value.as_place().is_some()
                || value.as_call().is_some_and(|call| call.hands_out_an_item())
        };
        let is_taken_out = site.action == Action::Write && site.source.is_some_and(is_copied);
        self.source == Source::Own
            || site.fills_a_container()
            || site.action == Action::Call
            || is_taken_out
    }

    /// Whether it is written while the search goes on. Any constant may explain the answers by chance.
    fn keeps_up(self, searches: &[(&Recording, Search)]) -> bool {
        searches.iter().any(|(run, search)| {
            let span = search.cells[0].time + 1..search.cells[search.cells.len() - 1].time + 1;
            !run.times_within(self.column.site, &span).is_empty()
        })
    }

    /// A row or a column also changes by one with a step, and in a corridor with every step.
    fn is_a_coordinate(self, searches: &[(&Recording, Search)]) -> bool {
        let keeps_beside = |coordinate: fn(Cell) -> i64| {
            let in_search = |(run, search): &(&Recording, Search)| {
                let gap = |index: usize| {
                    Some(
                        self.raw(run, search, index)?.value - coordinate(search.cells[index].value),
                    )
                };
                let gaps: Vec<i64> =
                    (0..search.cells.len().min(FIRST_MARKS)).filter_map(gap).collect();
                (gaps.len() >= FEWEST_MARKS).then(|| gaps.iter().all(|gap| (-1..=2).contains(gap)))
            };
            Often::NearlyAlways.is_reached_by(share(searches.iter().filter_map(in_search)))
        };
        keeps_beside(|cell| cell.row) || keeps_beside(|cell| cell.col)
    }

    /// True and false may pass for the first two distances, and so explain the answers by chance.
    fn is_a_flag(self, runs: &Runs) -> bool {
        let site = &runs.sites[self.column.site];
        let is_a_truth = |run: &Recording| {
            let event = &run.events[*run.times(self.column.site).first()?];
            Some(!matches!(event.pieces(site, Piece::Value).last()?, Value::Number(_)))
        };
        self.source != Source::Count && runs.holds(Often::Mostly, is_a_truth)
    }
}

impl Search {
    pub(super) fn trail(&self, run: &Recording, distances: Option<Distances>) -> Trail {
        let mark = |(index, cell): (usize, &Timed<_>)| {
            let is_start = index == 0 && self.has_its_start;
            let distance = distances.and_then(|distances| match is_start {
                true => Some(0),
                false => distances.of_mark(run, self, index),
            });
            Mark { cell: cell.value, distance, is_start }
        };
        Trail(self.cells.iter().enumerate().map(mark).collect())
    }
}

fn candidates(runs: &Runs, marks: &Marks) -> impl Iterator<Item = Distances> {
    runs.columns().into_iter().flat_map(|column| {
        let mut sources = vec![Source::Latest, Source::Next];
        if marks.sites().any(|site| site == column.site) {
            sources = vec![Source::Own];
        } else if column.nth == 0 {
            sources.push(Source::Count);
        }
        let is_a_table =
            runs.sites[column.site].indices() == 2 && marks.readings[0].has_both_in_one_event();
        let both_ways = move |source| {
            [false, true].map(|counts_from_the_start| Distances {
                column,
                source,
                is_a_table,
                counts_from_the_start,
            })
        };
        sources.into_iter().flat_map(both_ways)
    })
}

/// Whether the distance rises by one with each step. The first few marks cannot tell.
fn steps_by_one(Trail(marks): &Trail) -> Option<bool> {
    if marks.len() < FEWEST_MARKS {
        return None;
    }
    let marks = &marks[..marks.len().min(FIRST_MARKS)];
    let follows = |(index, mark): (usize, &Mark)| {
        let Some(distance) = mark.distance else { return true };
        let is_before = |other: &Mark| {
            other.cell.steps_to(mark.cell) == 1
                && other.distance.is_none_or(|it| it + 1 == distance)
        };
        let is_a_first_step =
            distance == 1 && !marks[0].is_start && mark.cell.steps_to(marks[0].cell) <= 2;
        mark.is_start || is_a_first_step || marks[..index].iter().any(is_before)
    };
    let known = marks.iter().filter(|mark| mark.distance.is_some()).count();
    let goes_on = marks.iter().any(|mark| mark.distance > Some(1));
    Some(goes_on && 4 * known >= 3 * marks.len() && marks.iter().enumerate().all(follows))
}

/// A row, or a count of what is left in a ring, goes up and down, and may fit by chance.
fn never_falls(Trail(marks): &Trail) -> bool {
    marks.iter().filter_map(|mark| mark.distance).is_sorted()
}

/// Whether the answer follows from these marks. Too many things give 0 or 1.
pub(super) fn explains(run: &Recording, trail: &Trail) -> Option<bool> {
    // A table keeps only the least distance of each cell, and a queue has them all.
    let least = trail.distances().into_iter();
    let least =
        least.map(|(cell, distance)| Mark { cell, distance: Some(distance), is_start: false });
    let answer = run.answer()?;
    let own = [run.model.answer_from(trail)?, run.model.answer_from(&Trail(least.collect()))?];
    let is_telling = |output: &str| output.parse().is_ok_and(|count: u32| count > 1);
    (is_telling(answer) || is_telling(&own[1])).then(|| own.iter().any(|own| own == answer))
}
