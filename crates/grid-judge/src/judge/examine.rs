//! Goes through a plan as far as the first failure that is confirmed.

use std::time::Duration;

use anyhow::Result;
use grid_io::text;

use super::{Care, Entry, Judge, Origin, Trial};
use crate::parallel;
use crate::problems::{Case, Stage};
use crate::toolchain::Start;

/// What came of a plan.
#[derive(Clone, Default)]
pub struct Judgement {
    /// How many cases ran, up to and including the first that failed.
    pub(crate) cases: usize,
    /// The longest side among those that passed.
    pub(crate) largest_side: usize,
    /// The most processor time that one of those took.
    pub(crate) slowest: Duration,
    pub failure: Option<Failure>,
}

/// A failure in a fresh process, made as small as could be.
#[derive(Clone)]
pub struct Failure {
    pub(crate) trial: Trial,
    /// Where the first failing case came from.
    pub(crate) origin: Origin,
    /// Whether that case was made simpler.
    pub(crate) is_shrunk: bool,
    /// If it is not ordinary, the program passes once the input keeps to that assumption.
    pub(crate) stage: Stage,
    /// Another run on the same input, if that went differently.
    pub(crate) other_run: Option<Trial>,
    /// Our solver's answer, if the user's own file expects another.
    pub(crate) solvers_answer: Option<String>,
}

impl Judge {
    /// Runs `plan`, and looks into the first failure.
    pub fn examine(&mut self, plan: &[Entry]) -> Result<Judgement> {
        let mut judgement = Judgement::default();
        while let Some((entry, first)) =
            self.first_failure(&plan[judgement.cases..], &mut judgement)?
        {
            // A small failure tells more than a large one, and a slow program must be right first.
            let is_the_users = matches!(entry.origin, Origin::Own(_)) && !first.overran();
            if !first.case.is_small() && !is_the_users {
                let is_wanted = |it: &&Entry| it.is_small() && it.stage == entry.stage;
                let small =
                    Vec::from_iter(plan[judgement.cases..].iter().filter(is_wanted).cloned());
                if let Some((smaller, trial)) =
                    self.first_failure(&small, &mut Judgement::default())?
                    && let Some(failure) = self.look_into(smaller, trial)?
                {
                    return Ok(Judgement { failure: Some(failure), ..judgement });
                }
            }
            judgement.failure = self.look_into(entry, first)?;
            if judgement.failure.is_some() {
                break;
            }
        }
        Ok(judgement)
    }

    /// Whether the program now passes its last counterexample. If not, it is not accepted either.
    pub(crate) fn retry(&mut self, last: &Case, judgement: &mut Judgement) -> Result<bool> {
        if let Some(Failure { trial, .. }) = &judgement.failure {
            return Ok(trial.case != *last && !self.real(last.clone())?.fails());
        }
        let entry = Entry::stored(self.problem, Origin::LastTime, last.clone());
        judgement.failure = self.examine(&[entry])?.failure;
        Ok(judgement.failure.is_none())
    }

    /// The first case that a quick run fails. `judgement` gets the count of those up to it.
    pub(crate) fn first_failure<'p>(
        &self,
        plan: &'p [Entry],
        judgement: &mut Judgement,
    ) -> Result<Option<(&'p Entry, Trial)>> {
        self.progress.begin(&text!("testing", "채점 중"), plan.len());
        let attempt = |entry: &Entry| {
            let case = entry.case(self.problem)?;
            let trial = self.trial(case.clone(), self.time_for(&case), entry.start())?;
            self.progress.advance(1);
            Ok((case.size.side(), trial.run.usage.cpu, trial.fails().then_some(trial)))
        };
        let results =
            parallel::map_until(self.jobs(), plan, attempt, |(.., failure)| failure.is_some())?;
        for (entry, (side, time, failure)) in plan.iter().zip(results) {
            judgement.cases += 1;
            if let Some(trial) = failure {
                return Ok(Some((entry, trial)));
            }
            judgement.largest_side = judgement.largest_side.max(side);
            judgement.slowest = judgement.slowest.max(time);
        }
        Ok(None)
    }

    /// Shrinks and confirms what a quick run found, or else takes more care from now on.
    fn look_into(&mut self, entry: &Entry, first: Trial) -> Result<Option<Failure>> {
        let was_warm = entry.start() == Start::Warm && self.care < Care::Cold;
        let overran = first.overran();
        let failure = self.establish(entry, first)?;
        if failure.is_none() {
            self.care = match (overran, self.care) {
                (true, Care::Hurried) => Care::Warm,
                _ if was_warm => Care::Cold,
                // It is close to a limit, which is no offence.
                (true, care) => care,
                (false, _) => Care::Alone,
            };
        }
        Ok(failure)
    }
}
