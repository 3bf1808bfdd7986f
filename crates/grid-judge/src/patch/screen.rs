//! The few cases on which drafts are tried, so that a bad one costs a run or two.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::Result;

use crate::judge::{Judge, Start, Trial};
use crate::parallel;
use crate::problems::{Case, Stage};

const CASES_CONSIDERED: usize = 150;
const FAILING_CASES: usize = 20;
const PASSING_CASES: usize = 60;

/// A draft is dropped if it mends none of the first so many cases that its base fails.
const CHANCES: usize = 6;

/// Many drafts never end. On a small case they get this, and a few times what the program took.
const LEAST_TIME: Duration = Duration::from_millis(30);

pub(super) struct Screen {
    cases: Vec<Case>,
    time_on_small_cases: Duration,
}

/// The cases that one version fails, by their index, the smallest first.
pub(super) type Failing = Vec<usize>;

impl Screen {
    /// Chooses cases that the judge's contestant fails, and some that it passes.
    pub(super) fn new(
        judge: &Judge,
        counterexample: &Case,
        stage: Stage,
    ) -> Result<(Self, Failing)> {
        let mut trials: Vec<Trial> = Vec::new();
        let probes = judge.probes(stage).flat_map(|recipe| recipe.make(judge.problem));
        // A right draft must not run out of the little time that it gets.
        let quick: Vec<Case> =
            probes.filter(|it| !it.has_a_large_number()).take(CASES_CONSIDERED).collect();
        for batch in quick.chunks(2 * judge.jobs()) {
            trials.extend(parallel::map(judge.jobs(), batch, |case| judge.quick(case.clone()))?);
            if trials.iter().filter(|it| it.overran()).count() >= CHANCES / 2 {
                break;
            }
        }
        let mut times: Vec<Duration> =
            trials.iter().filter(|it| !it.overran()).map(Trial::cost).collect();
        times.sort();
        let usual = times.get(times.len() * 9 / 10).copied().unwrap_or(judge.limits.time / 20);

        let (failing, mut passing): (Vec<Trial>, _) = trials.into_iter().partition(Trial::fails);
        // An edit that mends a few cases by chance is soonest found out where much happens.
        passing.sort_by_key(|it| Reverse(it.case.expected.parse::<u64>().ok()));
        let mut cases: Vec<Case> =
            failing.into_iter().take(FAILING_CASES).map(|it| it.case).collect();
        if counterexample.is_small() || cases.is_empty() {
            cases.insert(0, counterexample.clone());
        }
        let failing = (0..cases.len()).collect();
        cases.extend(passing.into_iter().take(PASSING_CASES).map(|it| it.case));
        Ok((Self { cases, time_on_small_cases: LEAST_TIME + 4 * usual }, failing))
    }

    /// Adds a case that a draft failed after all.
    pub(super) fn add(&mut self, case: Case) -> Failing {
        self.cases.push(case);
        vec![self.cases.len() - 1]
    }

    pub(super) fn all_are_large(&self, failing: &Failing) -> bool {
        failing.iter().all(|&index| !self.cases[index].is_small())
    }

    /// What the judge's contestant fails, if that is fewer cases than its base did.
    pub(super) fn try_draft(&self, judge: &Judge, base: &Failing) -> Result<Option<Failing>> {
        let (small, large): (Vec<usize>, _) =
            (0..self.cases.len()).partition(|&index| self.cases[index].is_small());
        let (hopeful, others): (Vec<usize>, Vec<_>) =
            small.into_iter().partition(|index| base.contains(index));
        let (mut failing, mut hangs) = (Vec::new(), 0);
        for (tried, index) in (1..).zip(hopeful.iter().chain(&others).chain(&large)) {
            let case = self.cases[*index].clone();
            if !case.is_small() && !failing.is_empty() {
                break;
            }
            let time = if case.is_small() {
                self.time_on_small_cases.min(judge.limits.time)
            } else {
                judge.limits.time
            };
            let trial = judge.trial(case, time, Start::Warm)?;
            failing.extend(trial.fails().then_some(*index));
            hangs += usize::from(trial.overran());
            let mends_nothing = failing.len() == tried && tried == CHANCES.min(hopeful.len());
            if mends_nothing
                || hangs > usize::from(failing.len() < tried)
                || failing.len() >= base.len()
            {
                return Ok(None);
            }
        }
        Ok(Some(failing))
    }
}
