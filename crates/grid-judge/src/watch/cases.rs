//! Which cases to record. A step is easiest to follow on a tiny map, and a role shows best on one
//! where more happens.

use std::cmp::Reverse;

use anyhow::Result;

use crate::experiment::Experiment;
use crate::judge::{Judge, Trial};
use crate::problems::SuiteCase;

/// How many of each kind are recorded.
const TINY_FAILURES: usize = 7;
const RICH_FAILURES: usize = 7;
const RICH_PASSES: usize = 10;
const OVERRUNS: usize = 3;

/// A map with at most this many cells is quick to record.
const MOST_CELLS: usize = 49;

/// On a smaller one a search has too few cells to be told from anything else.
const FEWEST_CELLS: usize = 16;

/// A search that wastes its time does so plainly at this side, and still ends.
const SIDE_OF_A_MINIATURE: usize = 8;

/// If a case of the suite is too large for the program: a small case of the same make.
pub(super) fn miniature(experiment: &Experiment, counterexample: &Trial) -> Result<Vec<Trial>> {
    let Judge { problem, max_side, .. } = experiment.judge;
    if !counterexample.overran() || counterexample.case.is_small() {
        return Ok(Vec::new());
    }
    let large = problem.suite(max_side)?.into_iter().find(|it| it.case == counterexample.case);
    let is_alike = |small: &SuiteCase| large.as_ref().is_some_and(|it| it.name == small.name);
    let small = problem.suite(SIDE_OF_A_MINIATURE)?.into_iter().filter(is_alike);
    experiment.run(&Vec::from_iter(small.map(|it| it.case)))
}

pub(super) fn worth_recording<'a>(
    sample: &'a [Trial],
    counterexample: &'a Trial,
) -> Vec<&'a Trial> {
    let mut trials = Vec::new();
    if counterexample.case.is_small() || !counterexample.overran() {
        trials.push(counterexample);
    }
    let mut add = |from: &[&'a Trial], count: usize, is_wanted: fn(&Trial) -> bool| {
        let is_new = |trial: &Trial| trials.iter().all(|known: &&Trial| known.case != trial.case);
        let new: Vec<&Trial> =
            from.iter().copied().filter(|it| is_wanted(it) && is_new(it)).take(count).collect();
        trials.extend(new);
    };

    let mut sample: Vec<&Trial> = sample.iter().filter(|trial| trial.case.is_small()).collect();
    sample.sort_by_key(|trial| trial.case.input.len());
    add(&sample, TINY_FAILURES, |trial| trial.fails() && !trial.overran());
    add(&sample, OVERRUNS, Trial::overran);

    sample.sort_by_key(|trial| {
        (is_dull(trial), !(FEWEST_CELLS..=MOST_CELLS).contains(&trial.case.size.area()))
    });
    add(&sample, RICH_FAILURES, |trial| trial.fails() && !trial.overran());
    if sample.iter().all(|trial| trial.overran()) {
        add(&sample, OVERRUNS, Trial::overran);
    }
    add(&sample, RICH_PASSES, |trial| !trial.fails());

    // A slow program shows its waste on a wide map, or on one with many meals or players.
    if counterexample.overran() {
        sample.sort_by_key(|trial| Reverse(trial.case.size.area()));
        add(&sample, OVERRUNS, |trial| !trial.overran() && !is_dull(trial));
        sample.sort_by_key(|trial| Reverse(answer(trial)));
        add(&sample, 1, |trial| !trial.overran());
    }
    trials
}

fn is_dull(trial: &Trial) -> bool {
    answer(trial) <= 1
}

fn answer(trial: &Trial) -> u32 {
    trial.case.expected.parse().unwrap_or(0)
}
