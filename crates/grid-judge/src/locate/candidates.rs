//! Which tests are worth switching. A run has thousands, so each test of the source is switched
//! only at a few times: those at which it was about the step's cells, and else the latest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::{Scene, Witness};
use crate::problems::account::Fault;
use crate::problems::trail::Cell;
use crate::record::{Action, Event, Piece, Recording, Site, Value};
use crate::source::{Form, Node};

/// How many times one test is switched in one case.
const MOST_TRIES: usize = 5;

/// A neighbour's row, its column and what is there are written just before the tests on it.
const RECENT_WRITES: usize = 3;

/// One test, at one time.
struct Candidate {
    time: usize,
    /// How much it has to do with the step's cells.
    bearing: usize,
}

impl Scene<'_> {
    /// For each test that ran before the step, the times at which to switch it, the likeliest first.
    pub(super) fn candidates(self, witness: &Witness) -> BTreeMap<usize, Vec<usize>> {
        let (run, window) = (witness.run, self.window(witness));
        let mut by_site: BTreeMap<usize, Vec<Candidate>> = BTreeMap::new();
        let mut variables = Variables::default();
        let names: Vec<Vec<&str>> = self.sites().iter().map(names_in_its_condition).collect();
        for (time, event) in run.events[..window.end].iter().enumerate() {
            let site = &self.sites()[event.site];
            variables.note(site, &event.numbers);
            let is_a_test = site.action == Action::Test && window.contains(&time);
            if is_a_test && is_worth_a_switch(witness.step.fault, site, event) {
                let mut numbers = variables.numbers(&names[event.site]);
                numbers.extend(event.values.iter().flat_map(|value| value.numbers()));
                let bearing = self.bearing(witness, &event.numbers, &numbers);
                by_site.entry(event.site).or_default().push(Candidate { time, bearing });
            }
        }
        let likeliest = |(site, candidates)| (site, likeliest(run, witness.step.fault, candidates));
        by_site.into_iter().map(likeliest).collect()
    }

    /// A test that indexes with a cell is surely about it. One that only has its numbers near may be.
    fn bearing(self, Witness { run, step, .. }: &Witness, indices: &[i64], near: &[i64]) -> usize {
        let Some(reading) = self.roles.reading() else { return 0 };
        let finds = |cell: Cell, numbers: &[i64]| {
            usize::from(reading.finds(cell, run.trial.case.size, numbers))
        };
        let wanted = step.wanted.map(Cell::from);
        let cells = wanted.into_iter().chain(step.taken);
        let own: usize = cells.map(|cell| 4 * finds(cell, indices) + 2 * finds(cell, near)).sum();
        // A cell is also left out if the search does not go on from its neighbour.
        let neighbours = wanted.into_iter().flat_map(Cell::neighbours);
        own + neighbours.map(|cell| finds(cell, near)).max().unwrap_or(0)
    }
}

fn likeliest(run: &Recording, fault: Fault, mut candidates: Vec<Candidate>) -> Vec<usize> {
    candidates.sort_by_key(|candidate| Reverse((candidate.bearing, candidate.time)));
    let mut times: Vec<usize> = Vec::new();
    for Candidate { time, .. } in candidates {
        // A count has no cell to go by, so other values are worth more than the same ones again.
        let operands = |time: usize| run.events[time].values.last();
        let is_alike = |&other: &usize| {
            run.events[other].values[0] == run.events[time].values[0]
                && operands(other) == operands(time)
        };
        if fault != Fault::Answer || !times.iter().any(is_alike) {
            times.push(time);
        }
        if times.len() == MOST_TRIES {
            break;
        }
    }
    times
}

/// The numbers that each variable was last given. Scopes are ignored, as this only sets an order.
#[derive(Default)]
struct Variables<'a> {
    by_name: HashMap<&'a str, &'a [i64]>,
    recent: Vec<&'a [i64]>,
}

impl<'a> Variables<'a> {
    fn note(&mut self, site: &Site<'a>, numbers: &'a [i64]) {
        let is_a_variable = site.is_write() && site.places_of(Piece::Index).next().is_none();
        if is_a_variable {
            self.by_name.insert(site.name, numbers);
        }
        if is_a_variable && site.action == Action::Write || site.action == Action::Call {
            self.recent.insert(0, numbers);
            self.recent.truncate(RECENT_WRITES);
        }
    }

    fn numbers(&self, names: &[&str]) -> Vec<i64> {
        let mut lists = self.recent.clone();
        for list in names.iter().filter_map(|name| self.by_name.get(name)) {
            if !lists.iter().any(|known| std::ptr::eq(*known, *list)) {
                lists.push(list);
            }
        }
        lists.concat()
    }
}

/// Those of the whole `if`, as a test of a row alone stands beside one of its column.
fn names_in_its_condition<'a>(site: &Site<'a>) -> Vec<&'a str> {
    let condition = match site.node.statement().form() {
        Form::If { test, .. } if test.contains(site.node) => test,
        _ => site.node,
    };
    condition
        .descendants()
        .filter(|node| matches!(node.form(), Form::Name))
        .map(Node::text)
        .collect()
}

fn is_worth_a_switch(fault: Fault, site: &Site, event: &Event) -> bool {
    let only_cuts_a_count = fault == Fault::Answer && goes_on_with_a_scan(site, event);
    !only_cuts_a_count && !finds_it_empty(site, event)
}

/// To take an item from an empty container crashes, or in C++ gives anything at all.
fn finds_it_empty(site: &Site, event: &Event) -> bool {
    let asks = site.node.as_call().is_some_and(|call| ["empty", "isEmpty"].contains(&call.name));
    asks && site.is_in_a_loops_head()
        && event.piece(site, Piece::Outcome) == Some(&Value::Truth(true))
}

/// Whether it lets one of two loops over a table go on. To leave cells out is no way to count rightly.
fn goes_on_with_a_scan(site: &Site, event: &Event) -> bool {
    let Form::Binary { left: counter, .. } = site.node.form() else { return false };
    let Some(body) = site.node.loops().next().and_then(Node::loop_body) else { return false };
    let is_a_cell_of_it = |node: Node| {
        let indices = node.as_place().map(|place| place.indices).unwrap_or_default();
        indices.len() == 2 && indices.iter().any(|index| index.text() == counter.text())
    };
    site.is_in_a_loops_head()
        && event.piece(site, Piece::Outcome) == Some(&Value::Truth(true))
        && body.descendants().any(is_a_cell_of_it)
}
