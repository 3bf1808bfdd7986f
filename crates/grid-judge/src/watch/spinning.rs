//! A loop that never ends, as nothing that could end it changes.

use std::collections::{BTreeMap, BTreeSet};

use grid_io::text;

use super::Watch;
use super::repeats::{MANY_TIMES, Repeat, repeat};
use crate::locate::label;
use crate::record::{Action, Event, Piece, Recording, Site, Value};
use crate::source::{Form, Node};

impl Watch<'_> {
    /// The outermost loop that was still going round when the run was cut, in the same way each time.
    pub(super) fn spinning(&self, run: &Recording) -> Option<Repeat> {
        let tail = run.tail.as_ref().filter(|_| run.trial.overran())?;
        let sites = self.recorder.sites;
        let outcome = |event: &Event| event.piece(&sites[event.site], Piece::Outcome).cloned();
        let path: Vec<(usize, Option<Value>)> =
            tail.iter().map(|event| (event.site, outcome(event))).collect();
        // The cut may fall in the middle of the first events.
        let path = &path[path.len().min(MANY_TIMES)..];
        (1..=path.len() / 3)
            .find(|&period| path.iter().zip(&path[period..]).all(|(a, b)| a == b))?;

        let around = |site: usize| {
            sites[site].node.ancestors().filter(|it| matches!(it.form(), Form::Loop { .. }))
        };
        let is_tested = |test: &Node| !evaluations(*test, tail, sites).is_empty();
        let never_changes = |test: Node| {
            let mut first_values: BTreeMap<usize, &[Value]> = BTreeMap::new();
            evaluations(test, tail, sites).into_iter().all(|event| {
                *first_values.entry(event.site).or_insert(&event.values) == event.values
            })
        };
        let is_stuck = |spinning: &Node| {
            let exits = exits_of(*spinning);
            (exits.is_empty() || exits.iter().any(is_tested))
                && exits.into_iter().all(never_changes)
        };
        let passed: BTreeSet<usize> = path.iter().map(|&(site, _)| site).collect();
        let is_left = |a_loop: Node| passed.iter().any(|&it| is_beyond(sites[it].node, a_loop));
        let mut loops: Vec<Node> = passed.iter().copied().flat_map(around).collect();
        loops.retain(|a_loop| is_stuck(a_loop) && !is_left(*a_loop));
        let spinning = loops.into_iter().max_by_key(|node| node.bytes().len())?;
        let test = exits_of(spinning).into_iter().find(is_tested);
        let text = text!(
            "this loop goes round and round, and what it tests never changes.",
            "이 반복문이 계속 도는데, 반복 조건의 값은 바뀌지 않습니다."
        );
        let advice = text!(
            "Make it end when nothing more can happen, even if something is left.",
            "남은 것이 있어도 더 할 수 있는 일이 없으면 반복문을 끝내세요."
        );
        let fact = text!(
            "the same in every round, so the loop is never left",
            "매번 똑같아서 반복문을 벗어나지 못합니다"
        );
        let labels = vec![label(test.unwrap_or(spinning), fact)];
        Some(Repeat { is_endless: true, is_a_symptom: true, ..repeat(run, text, advice, labels) })
    }
}

/// Whether a program must have left the loop to get to `place`: that is beside the loop, or in a
/// function that calls the loop's own.
fn is_beyond(place: Node, a_loop: Node) -> bool {
    let Some(function) = place.function().filter(|_| place.is_outside_main()) else {
        return !a_loop.contains(place);
    };
    let home = a_loop.function().and_then(|home| home.name);
    let mut calls = function.body.descendants().filter_map(Node::as_call);
    let leads_to_the_loop = function.body.contains(a_loop) || calls.any(|it| Some(it.name) == home);
    leads_to_the_loop && !a_loop.contains(place)
}

/// The events in which a part of `test` was worked out. The first may lack its operands.
fn evaluations<'a>(test: Node, events: &'a [Event], sites: &[Site]) -> Vec<&'a Event> {
    let is_a_part = |site: &Site| site.action == Action::Test && test.contains(site.node);
    events.iter().filter(|event| is_a_part(&sites[event.site])).skip(1).collect()
}

/// The conditions by which a loop can end: its own, and those of the `if`s that break out of it.
fn exits_of<'a>(spinning: Node<'a>) -> Vec<Node<'a>> {
    let Form::Loop { test, body } = spinning.form() else { return Vec::new() };
    let leaves = |node: Node| match node.kind() {
        "break_statement" => node.loops().next() == Some(spinning),
        "return_statement" => {
            node.function().map(|it| it.node) == spinning.function().map(|it| it.node)
        }
        _ => node.ends_the_program(),
    };
    let guard = |node: Node<'a>| match node.form() {
        Form::If { test, .. } if node.descendants().any(leaves) => Some(test),
        _ => None,
    };
    test.filter(|test| !test.is_literal())
        .into_iter()
        .chain(body.descendants().filter_map(guard))
        .collect()
}
