//! Which cases to record. A step is easiest to follow on a tiny map, and a role shows best on one
//! where more happens.

use std::cmp::Reverse;

use crate::judge::Trial;

/// How many of each kind are recorded.
const TINY_FAILURES: usize = 7;
const RICH_FAILURES: usize = 7;
const RICH_PASSES: usize = 10;
const OVERRUNS: usize = 3;

/// A map with at most this many cells is quick to record.
const MOST_CELLS: usize = 49;

/// On a smaller one a search has too few cells to be told from anything else.
const FEWEST_CELLS: usize = 16;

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
