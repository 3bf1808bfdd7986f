//! Makes a failing case smaller, keeping its verdict.
//!
//! Taking one simplifying step after another tends to stall on a map of side 5 or so, where every
//! cell plays a part. So fresh tiny cases are tried as well: some of them fail in the same way.

use std::collections::HashSet;

use anyhow::Result;

use super::{Judge, Trial, Verdict};
use crate::parallel;
use crate::problems::{LazyInput, Recipe};
use crate::process::Excess;

/// Effort is counted in runs of a tiny case, not in seconds, so that it ends the same every time.
const EFFORT: usize = 4000;
const EFFORT_IF_SLOW_TO_START: usize = 1200;
const BYTES_PER_EFFORT: usize = 10_000;

/// Effort is checked after each batch of runs.
const BATCH: usize = 16;

/// A counterexample up to this side is as small as anyone needs.
const SMALL_ENOUGH: usize = 3;

/// If steps get no further than this side, the fault needs room, and tiny cases will not show it.
const NEEDS_ROOM: usize = 13;

pub(super) fn shrink(judge: &Judge, first: Trial) -> Result<Trial> {
    let effort = if judge.contestant.starts_slowly() { EFFORT_IF_SLOW_TO_START } else { EFFORT };
    judge.begin("shrinking", effort);
    let mut shrinker = Shrinker { judge, best: first, tried: HashSet::new(), spent: 0, effort };
    shrinker.step_down()?;
    if shrinker.best.case.size.side() < NEEDS_ROOM && shrinker.start_afresh()? {
        shrinker.step_down()?;
    }
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    judge: &'a Judge<'a>,
    best: Trial,
    tried: HashSet<String>,
    spent: usize,
    effort: usize,
}

impl Shrinker<'_> {
    /// Goes through the problem's steps until none helps. After a step that does, it carries on
    /// from the same place in the new list, as those before it will mostly fail again.
    fn step_down(&mut self) -> Result<()> {
        let mut start = 0;
        loop {
            let steps = (self.judge.problem.shrink_steps)(&self.best.case.input);
            start = match self.take_first_failing(&steps[start.min(steps.len())..])? {
                Some(index) => start + index,
                None if start > 0 => 0,
                None => return Ok(()),
            };
        }
    }

    /// Tries new cases of a few smaller sides, and returns whether one failed.
    fn start_afresh(&mut self) -> Result<bool> {
        let Judge { problem, seed, .. } = *self.judge;
        let smallest = SMALL_ENOUGH.max(*problem.sides.start());
        for side in (smallest..self.best.case.size.side()).take(3) {
            let recipes = problem.supply(seed, vec![side]).take(self.effort / 6);
            let lazily = |recipe: Recipe| -> LazyInput {
                Box::new(move || recipe.make(problem).map(|case| case.input).unwrap_or_default())
            };
            if self.take_first_failing(&recipes.map(lazily).collect::<Vec<_>>())?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds the first of `inputs` that is simpler and fails alike, and makes it the best.
    fn take_first_failing(&mut self, inputs: &[LazyInput]) -> Result<Option<usize>> {
        let (judge, verdict) = (self.judge, self.best.verdict);
        for (number, batch) in inputs.chunks(BATCH).enumerate() {
            if self.spent >= self.effort {
                break;
            }
            let attempt = |input: &LazyInput| {
                let input = input();
                let is_worth_a_run =
                    is_simpler(&input, &self.best.case.input) && !self.tried.contains(&input);
                let case = is_worth_a_run.then(|| judge.problem.admit(&input).ok()).flatten();
                Ok((input.len(), case.map(|case| judge.trial(case)).transpose()?))
            };
            let fails_alike = |trial: &Trial| trial.verdict == verdict;
            let results = parallel::map_until(judge.jobs, batch, attempt, |(_, trial)| {
                trial.as_ref().is_some_and(fails_alike)
            })?;

            for (index, (bytes, trial)) in results.into_iter().enumerate() {
                self.spent += bytes / BYTES_PER_EFFORT
                    + trial.as_ref().map_or(0, |trial| self.cost(trial.verdict));
                judge.progress.set_position(self.spent as u64);
                match trial {
                    Some(trial) if trial.verdict == verdict => {
                        self.best = trial;
                        return Ok(Some(number * BATCH + index));
                    }
                    Some(trial) => drop(self.tried.insert(trial.case.input)),
                    None => {}
                }
            }
        }
        Ok(None)
    }

    /// A run that goes over a limit takes as long as hundreds of others.
    fn cost(&self, verdict: Verdict) -> usize {
        match verdict {
            Verdict::Exceeded(Excess::Time) if self.judge.contestant.starts_slowly() => {
                self.effort / 3
            }
            Verdict::Exceeded(Excess::Time) => self.effort / 6,
            Verdict::Exceeded(_) => self.effort / 30,
            // A slow program's runs that are just in time take nearly as long.
            _ if self.best.verdict == Verdict::Exceeded(Excess::Time) => self.effort / 100,
            _ => 1,
        }
    }
}

/// Shorter, or as long and earlier in ASCII, where `.` precedes `X` and `0` precedes `1`.
/// No chain of ever simpler inputs can be endless.
fn is_simpler(input: &str, than: &str) -> bool {
    (input.len(), input) < (than.len(), than)
}
