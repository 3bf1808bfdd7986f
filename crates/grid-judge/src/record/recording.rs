//! What the probes wrote in one run.
//!
//! A probed copy reads its [`Orders`] from the file `judge.orders`. To `judge.recording` it writes
//! a line for each probe that it passes, and here those are put together into events:
//!
//! ```text
//!     5 2
//!     6 3
//!     7 3         far[2] < best, with 3 and 3, is false
//!     4 false
//!     cut         it has gone on too long; a few more lines follow, with none left out
//!     end 40812   how many probes it passed in all
//! ```

use std::fmt;
use std::ops::Range;

use super::Value;
use super::site::{Action, Piece, Placing, Site};
use crate::judge::Trial;
use crate::problems::{Model, Problem};

/// A hot probe, such as one in a loop that clears a large array, is recorded only so many times.
const MOST_TURNS: usize = 4000;

/// How many probes are recorded after the cut. A round of a hunt on a tiny map fits three times.
const TAIL_LENGTH: usize = 12_000;

/// What a probed copy is to do in one run.
#[derive(Clone, Copy)]
pub(super) struct Orders {
    /// The run is cut when it has passed so many probes.
    pub(super) cut_at: usize,
    pub(super) switch: Option<Switch>,
}

/// The one time at which a test is to give the opposite.
#[derive(Clone, Copy)]
pub(super) struct Switch {
    pub(super) probe: usize,
    /// How often that probe has been passed before.
    pub(super) turn: usize,
}

/// One run of the copy with probes. The time of an event is its index.
pub(crate) struct Recording {
    pub(crate) trial: Trial,
    pub(crate) model: Box<dyn Model>,
    pub(crate) events: Vec<Event>,
    /// If the run was cut: its last events.
    pub(crate) tail: Option<Vec<Event>>,
    /// How many probes it passed.
    pub(crate) length: usize,
    /// For each site, the times of its events.
    times: Vec<Vec<usize>>,
}

/// A site, passed once.
#[derive(PartialEq)]
pub(crate) struct Event {
    pub(crate) site: usize,
    /// One for each of the site's parts.
    pub(crate) values: Vec<Value>,
    /// The numbers in its indices and its values, in a row.
    pub(crate) numbers: Vec<i64>,
}

impl fmt::Display for Orders {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{MOST_TURNS} {} ", self.cut_at)?;
        match self.switch {
            // Only the step after the switch is of interest, and not how the run goes on.
            Some(Switch { probe, turn }) => write!(f, "1 {probe} {turn}"),
            None => write!(f, "{TAIL_LENGTH} -1 -1"),
        }
    }
}

impl Recording {
    /// Gives `None` if the run was stopped before it could save its recording.
    pub(crate) fn read(
        text: &str,
        sites: &[Site],
        trial: Trial,
        problem: &Problem,
    ) -> Option<Self> {
        let length = text.lines().next_back()?.strip_prefix("end ")?.parse().ok()?;
        let (body, tail) = match text.split_once("\ncut") {
            Some((body, tail)) => (body, Some(assemble(tail, sites))),
            None => (text, None),
        };
        let mut events = constants(sites);
        events.extend(assemble(body, sites));
        let mut times = vec![Vec::new(); sites.len()];
        for (time, event) in events.iter().enumerate() {
            times[event.site].push(time);
        }
        let model = (problem.model)(&trial.case.input);
        Some(Self { trial, model, events, tail, length, times })
    }

    pub(crate) fn times(&self, site: usize) -> &[usize] {
        &self.times[site]
    }

    pub(crate) fn times_within(&self, site: usize, span: &Range<usize>) -> &[usize] {
        let times = self.times(site);
        let before = |limit: usize| times.partition_point(|&time| time < limit);
        &times[before(span.start)..before(span.end.max(span.start))]
    }

    /// The time of the site's last event before `until`, if that is known.
    pub(crate) fn latest(&self, site: usize, until: usize) -> Option<usize> {
        let last = self.times_within(site, &(0..until)).last().copied();
        last.filter(|_| until <= self.known_until(site))
    }

    /// Up to this time, no event of the site was left out for its [`MOST_TURNS`].
    pub(crate) fn known_until(&self, site: usize) -> usize {
        self.times(site).get(MOST_TURNS - 1).map_or(usize::MAX, |last| last + 1)
    }

    /// Whether the site has not used up its [`MOST_TURNS`].
    pub(crate) fn has_turns_left(&self, site: usize) -> bool {
        self.times(site).len() < MOST_TURNS
    }

    /// Whether every event of this site is here, and no more were to come.
    pub(crate) fn has_all_of(&self, site: usize) -> bool {
        let goes_on = self.tail.iter().flatten().any(|event| event.site == site);
        let was_interrupted = self.tail.is_some() && !self.trial.overran();
        self.has_turns_left(site) && !goes_on && !was_interrupted
    }

    /// What the program printed, if it ended well.
    pub(crate) fn answer(&self) -> Option<&str> {
        self.trial.run.ended_well().then_some(&self.trial.actual)
    }
}

impl Event {
    fn new(index: usize, site: &Site, mut values: Vec<Value>) -> Self {
        let mut numbers = Vec::new();
        for (part, value) in site.parts.iter().zip(&mut values) {
            if let (Action::Update, Piece::Value, Value::Number(number)) =
                (site.action, part.piece, &mut *value)
            {
                *number += site.lag;
            }
            if matches!(part.piece, Piece::Index | Piece::Value) {
                value.add_numbers_to(&mut numbers);
            }
        }
        Self { site: index, values, numbers }
    }

    /// The values of one kind.
    pub(crate) fn pieces<'e>(
        &'e self,
        site: &Site,
        piece: Piece,
    ) -> impl Iterator<Item = &'e Value> {
        site.places_of(piece).map(|place| &self.values[place])
    }

    pub(crate) fn piece(&self, site: &Site, piece: Piece) -> Option<&Value> {
        self.pieces(site, piece).next()
    }
}

/// The first values of the globals, as if they were written before all else.
fn constants(sites: &[Site]) -> Vec<Event> {
    let event = |(index, site): (usize, &Site)| match site.parts[0].placing {
        Placing::Constant(number) => Some(Event::new(index, site, vec![Value::Number(number)])),
        _ => None,
    };
    sites.iter().enumerate().filter_map(event).collect()
}

/// An event is complete when each of its probes has a value. A test may skip an operand, so its
/// outcome completes it. A recursion can pass a site inside itself, so the values wait on stacks.
fn assemble(lines: &str, sites: &[Site]) -> Vec<Event> {
    let mut site_of_probe = Vec::new();
    let mut probes_of_site = Vec::new();
    for (index, site) in sites.iter().enumerate() {
        let first = site_of_probe.len();
        site_of_probe.resize(first + site.parts.len(), index);
        probes_of_site.push(first..site_of_probe.len());
    }

    let mut waiting: Vec<Vec<Value>> = vec![Vec::new(); site_of_probe.len()];
    let mut events = Vec::new();
    for (probe, json) in lines.lines().filter_map(|line| line.split_once(' ')) {
        let Some(probe) = probe.parse().ok().filter(|&it: &usize| it < waiting.len()) else {
            continue;
        };
        waiting[probe].push(Value::parse(json));

        let index = site_of_probe[probe];
        let (site, probes) = (&sites[index], probes_of_site[index].clone());
        let is_complete = match site.action {
            Action::Test => site.parts[probe - probes.start].piece == Piece::Outcome,
            _ => waiting[probes.clone()].iter().all(|values| !values.is_empty()),
        };
        if is_complete {
            let values = waiting[probes].iter_mut().map(|stack| stack.pop().unwrap_or_default());
            events.push(Event::new(index, site, values.collect()));
        }
    }
    events
}
