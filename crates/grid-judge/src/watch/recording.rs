//! What the probes wrote in one run, and the cells that its numbers may stand for.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use grid_io::Size;

use super::probes::{self, MOST_EVENTS_OF_A_SITE, Site};
use crate::experiment::Experiment;
use crate::judge::Trial;
use crate::parallel;
use crate::problems::trail::Cell;
use crate::problems::{Model, Problem};
use crate::syntax::Code;
use crate::toolchain::Start;

/// How many cases are recorded of those that the program fails, and of those that it passes.
const CASES_OF_EACH_KIND: usize = 16;

/// Small maps are recorded first, as their steps are the easiest to follow.
const SMALL_SIDE: usize = 7;

/// Ample for the events up to the cut.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(1);

/// Larger numbers are cut to this, so that no arithmetic on them overflows.
const LARGEST: i64 = 1 << 50;

/// On how many of the cases something holds, in percent. The program is wrong, so a role that
/// it plays may still fail on a few.
#[derive(Clone, Copy)]
pub(super) enum Often {
    Sometimes = 30,
    Mostly = 60,
    NearlyAlways = 90,
    Always = 100,
}

/// One run of the copy with probes. The time of an event is its index.
pub(super) struct Recording {
    /// What the program itself did on this case.
    pub(super) trial: Trial,
    pub(super) model: Box<dyn Model>,
    pub(super) events: Vec<Event>,
    /// If the run was cut: its last events, with none left out.
    pub(super) tail: Option<Vec<Event>>,
    /// For each site, the times of its events.
    times: Vec<Vec<usize>>,
}

#[derive(PartialEq)]
pub(super) struct Event {
    pub(super) site: usize,
    pub(super) numbers: Vec<i64>,
}

/// The nth number of each event of one site.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Column {
    pub(super) site: usize,
    pub(super) nth: usize,
}

/// A way to read a site's events as cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reading {
    pub(super) row: Column,
    pub(super) col: Col,
    /// The number of the first row and column: 1 on a padded map.
    pub(super) base: i64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Col {
    Apart(Column),
    /// As in `row * (cols + padding) + col`. It holds the padding.
    Flat(i64),
    /// As in `row * 100 + col`.
    Digits(i64),
}

/// A value, and when it was written.
#[derive(Clone, Copy)]
pub(super) struct Timed<T> {
    pub(super) time: usize,
    pub(super) value: T,
}

impl Recording {
    fn read(text: &str, sites: usize, trial: Trial, problem: &Problem) -> Self {
        let event = |line: &str| {
            let mut numbers = line.split_whitespace().flat_map(str::parse::<i64>);
            let site = numbers.next()?.try_into().ok().filter(|&it| it < sites)?;
            Some(Event { site, numbers: numbers.map(|it| it.clamp(-LARGEST, LARGEST)).collect() })
        };
        let mut parts =
            text.split("cut\n").map(|part| part.lines().filter_map(event).collect::<Vec<_>>());
        let (events, mut times) = (parts.next().unwrap_or_default(), vec![Vec::new(); sites]);
        events.iter().enumerate().for_each(|(time, event)| times[event.site].push(time));
        Self { model: (problem.model)(&trial.case.input), trial, events, tail: parts.next(), times }
    }

    pub(super) fn size(&self) -> Size {
        self.trial.case.size
    }

    pub(super) fn times(&self, site: usize) -> &[usize] {
        &self.times[site]
    }

    /// The time of the site's last event before that time.
    pub(super) fn latest(&self, site: usize, until: usize) -> Option<usize> {
        let times = self.times(site);
        times[..times.partition_point(|&it| it < until)].last().copied()
    }

    /// Whether the run ended, and every event of this site is here.
    pub(super) fn has_all_of(&self, site: usize) -> bool {
        self.tail.is_none()
            && !self.trial.overran()
            && self.times[site].len() < MOST_EVENTS_OF_A_SITE
    }

    /// What the program printed, if it ended well.
    pub(super) fn answer(&self) -> Option<&str> {
        self.trial.run.ended_well().then_some(&self.trial.actual)
    }

    pub(super) fn values(&self, Column { site, nth }: Column) -> impl Iterator<Item = Timed<i64>> {
        self.times[site].iter().filter_map(move |&time| {
            Some(Timed { time, value: *self.events[time].numbers.get(nth)? })
        })
    }

    pub(super) fn cells(&self, reading: Reading) -> impl Iterator<Item = Timed<Cell>> {
        let Reading { row, col, base } = reading;
        self.times[row.site].iter().enumerate().filter_map(move |(turn, &time)| {
            let first = *self.events[time].numbers.get(row.nth)?;
            let split = |stride: i64| (first.div_euclid(stride), first.rem_euclid(stride));
            let (row, col) = match col {
                Col::Apart(Column { site, nth }) => {
                    (first, *self.events[*self.times[site].get(turn)?].numbers.get(nth)?)
                }
                Col::Flat(padding) => split(self.size().cols as i64 + padding),
                Col::Digits(stride) => split(stride),
            };
            Some(Timed { time, value: Cell { row: row - base, col: col - base } })
        })
    }
}

/// A source with its probes, and its runs.
pub(super) struct Runs<'a> {
    pub(super) code: &'a Code<'a>,
    pub(super) sites: Vec<Site<'a>>,
    /// The first is that of the counterexample, if that could be recorded.
    pub(super) recordings: Vec<Recording>,
}

impl<'a> Runs<'a> {
    /// Runs a copy with probes. A run in which it answers otherwise than the program is discarded.
    pub(super) fn record(
        code: &'a Code,
        experiment: &Experiment,
        counterexample: &Trial,
    ) -> Result<Option<Self>> {
        let Some(subject) = &experiment.subject else { return Ok(None) };
        let Some((sites, text)) = probes::insert(code) else { return Ok(None) };
        let copy = subject.builder.copies(code.text, &[text])?.pop().flatten();
        let Some(copy) = copy else { return Ok(None) };
        let judge = experiment.judge.with_runner(Arc::new(copy.confined()));
        let record = |&trial: &&Trial| {
            let copy = judge.trial(trial.case.clone(), TIME_FOR_A_RUN, Start::Warm)?;
            let recording =
                Recording::read(&copy.run.recording, sites.len(), trial.clone(), judge.problem);
            Ok((copy.ends_like(trial) || recording.tail.is_some() || trial.overran())
                .then_some(recording))
        };
        let trials = worth_recording(&experiment.sample, counterexample);
        let recordings =
            parallel::map_until(judge.jobs(), &trials, record, |_| experiment.is_over())?;
        let recordings: Vec<Recording> = recordings.into_iter().flatten().collect();
        Ok((2 * recordings.len() > trials.len()).then_some(Self { code, sites, recordings }))
    }

    pub(super) fn columns(&self) -> Vec<Column> {
        const MOST_NUMBERS: usize = 8;
        let first_events = |site| {
            self.recordings.iter().filter_map(move |it| Some(&it.events[*it.times(site).first()?]))
        };
        let width = |site| {
            first_events(site).map(|it| it.numbers.len().min(MOST_NUMBERS)).max().unwrap_or(0)
        };
        let columns = |site| (0..width(site)).map(move |nth| Column { site, nth });
        let writes = (0..self.sites.len()).filter(|&it| self.sites[it].test.is_none());
        writes.flat_map(columns).collect()
    }

    /// A row and its column are written by one statement, or are the values of two that stand close.
    pub(super) fn readings(&self) -> Vec<Reading> {
        const NEARBY_SITES: usize = 3;
        let (columns, mut readings) = (self.columns(), Vec::new());
        let in_step = |a: usize, b: usize| {
            self.recordings.iter().all(|it| {
                it.times(a).len().abs_diff(it.times(b).len()) <= usize::from(it.tail.is_some())
            })
        };
        let is_last = |it: Column| !columns.contains(&Column { nth: it.nth + 1, ..it });
        let flat = [Col::Flat(0), Col::Flat(2), Col::Digits(100), Col::Digits(1000)];
        for &row in &columns {
            let is_near = |it: Column| {
                it.site.abs_diff(row.site) <= NEARBY_SITES && is_last(it) && is_last(row)
            };
            let fits =
                |it: Column| it.site == row.site || is_near(it) && in_step(it.site, row.site);
            for &col in columns.iter().filter(|&&it| it != row && fits(it)) {
                readings.extend([0, 1].map(|base| Reading { row, col: Col::Apart(col), base }));
            }
            readings.extend(flat.map(|col| Reading { row, col, base: (col == flat[1]).into() }));
        }
        readings
    }

    /// Whether something is true that often, among the recordings that have anything to say.
    pub(super) fn holds(&self, often: Often, test: impl Fn(&Recording) -> Option<bool>) -> bool {
        self.share(test) >= Some(often as usize)
    }

    /// The same as a percentage.
    pub(super) fn share(&self, holds: impl Fn(&Recording) -> Option<bool>) -> Option<usize> {
        /// A role counts only if it holds on several cases.
        const LEAST_CASES: usize = 3;
        let results: Vec<bool> = self.recordings.iter().filter_map(holds).collect();
        (results.len() >= LEAST_CASES)
            .then(|| 100 * results.iter().filter(|&&it| it).count() / results.len())
    }
}

/// Roles show best where something happens. A slow program shows where it hangs, or on a wide map.
fn worth_recording<'a>(sample: &'a [Trial], counterexample: &'a Trial) -> Vec<&'a Trial> {
    let mut others = Vec::from_iter(sample.iter().filter(|it| it.case != counterexample.case));
    others.retain(|it| it.case.size.side() > 2);
    let is_dull = |it: &Trial| it.case.expected.parse().map_or(true, |answer: u32| answer < 2);
    others.sort_by_key(|it| (is_dull(it), it.case.size.side() > SMALL_SIDE));
    let of_a_kind = |fails| {
        let trials = others.iter().filter(move |it| it.fails() == fails && !it.overran());
        trials.copied().take(CASES_OF_EACH_KIND)
    };
    let shown = Some(counterexample).filter(|it| it.case.is_small() || !it.overran());
    let mut trials: Vec<&Trial> =
        shown.into_iter().chain(of_a_kind(true)).chain(of_a_kind(false)).collect();
    if counterexample.overran() {
        others.sort_by_key(|it| Reverse(it.case.size.area()));
        trials.extend(others.iter().filter(|it| it.overran()).rev().take(2));
        trials.extend(others.iter().filter(|it| !it.overran()).take(CASES_OF_EACH_KIND / 2));
    }
    trials
}
