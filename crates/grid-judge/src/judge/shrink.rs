//! Makes a failing case smaller, keeping its verdict.
//!
//! Taking one simplifying step after another tends to stall on a map of side 5 or so, where every
//! cell plays a part. So fresh tiny cases are tried as well: some of them fail in the same way.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use grid_io::text;

use super::{Judge, Trial};
use crate::parallel;
use crate::problems::{Case, LazyInput, Recipe, Stage};
use crate::toolchain::Start;

/// Effort is counted in runs of a tiny case, so that it ends the same every time. Only a program
/// whose runs are slow is cut short by the time that they take together.
const EFFORT: usize = 2400;
const BYTES_PER_EFFORT: usize = 20_000;
const MOST_TIME: Duration = Duration::from_secs(5);

/// The run to the limit waits for the shrinking of a hang, so that gets less.
const MOST_TIME_FOR_A_HANG: Duration = Duration::from_millis(600);

/// Effort is checked after each batch of runs.
const BATCH: usize = 8;

/// A counterexample up to this side is as small as anyone needs.
const SMALL_ENOUGH: usize = 3;

/// If steps get no further than this side, the fault needs room, and tiny cases will not show it.
const NEEDS_ROOM: usize = 13;

/// A hang is known by a run that takes this long, plus three times what an easy case takes.
const GLANCE: Duration = Duration::from_millis(8);

/// Every case on the way stays within `stage`.
pub(super) fn shrink(judge: &Judge, first: Trial, stage: Stage) -> Result<Trial> {
    judge.progress.begin(&text!("shrinking", "반례 줄이는 중"), EFFORT);
    let mut shrinker = Shrinker {
        judge,
        stage,
        glance: first.is_late().then(|| glance(judge)).transpose()?,
        best: first,
        tried: HashSet::new(),
        spent: 0,
        time: Duration::ZERO,
    };
    shrinker.step_down()?;
    if shrinker.best.case.size.side() < NEEDS_ROOM && shrinker.start_afresh()? {
        shrinker.step_down()?;
    }
    Ok(shrinker.best)
}

/// Each step in shrinking a hang is another hang, so it must be cut off as soon as can be. If that
/// is too soon, the real run of the result will tell.
fn glance(judge: &Judge) -> Result<Duration> {
    let suite = judge.problem.suite(judge.max_side)?.into_iter().map(|fixed| fixed.case);
    let Some(easiest) = suite.min_by_key(|case| case.input.len()) else { return Ok(GLANCE) };
    let trial = judge.trial(easiest.clone(), judge.time_for(&easiest), Start::Warm)?;
    Ok(if trial.overran() { GLANCE } else { GLANCE + 3 * trial.cost() })
}

struct Shrinker<'a> {
    judge: &'a Judge,
    stage: Stage,
    /// The time that a run gets, if the failure is that it does not end.
    glance: Option<Duration>,
    best: Trial,
    tried: HashSet<String>,
    spent: usize,
    time: Duration,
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
            let recipes = problem.supply(seed, vec![side], self.stage).take(EFFORT / 8);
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
        let most_time = if self.glance.is_some() { MOST_TIME_FOR_A_HANG } else { MOST_TIME };
        for (number, batch) in inputs.chunks(BATCH).enumerate() {
            if self.spent >= EFFORT || self.time >= most_time {
                break;
            }
            let attempt = |input: &LazyInput| {
                let input = input();
                let trial = self.worth_a_run(&input).map(|case| self.run(case));
                Ok((input.len(), trial.transpose()?))
            };
            let fails_alike =
                |(_, it): &(_, Option<Trial>)| it.as_ref().is_some_and(|it| it.verdict == verdict);
            let results = parallel::map_until(judge.jobs(), batch, attempt, fails_alike)?;

            for (index, (bytes, trial)) in results.into_iter().enumerate() {
                let effort = bytes / BYTES_PER_EFFORT + usize::from(trial.is_some());
                judge.progress.advance(effort);
                self.spent += effort;
                self.time += trial.as_ref().map_or(Duration::ZERO, Trial::cost);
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

    fn run(&self, case: Case) -> Result<Trial> {
        match self.glance {
            Some(time) => self.judge.trial(case, time.min(self.judge.limits.time), Start::Warm),
            None => self.judge.quick(case),
        }
    }

    fn worth_a_run(&self, input: &str) -> Option<Case> {
        let (problem, best) = (self.judge.problem, &self.best.case.input);
        let valid = is_simpler(input, best).then(|| problem.admit(input).ok())??;
        let confined = problem.confine(valid.input, self.stage);
        let is_new = is_simpler(&confined, best) && !self.tried.contains(&confined);
        is_new.then(|| problem.admit(&confined).ok())?
    }
}

/// Shorter, or as long and earlier in ASCII, where `.` precedes `X` and `0` precedes `1`.
/// No chain of ever simpler inputs can be endless.
fn is_simpler(input: &str, than: &str) -> bool {
    (input.len(), input) < (than.len(), than)
}
