//! Goes through a plan as far as the first failure that is confirmed.

use std::time::Duration;

use anyhow::Result;
use grid_io::text;

use super::long_run::{Foresee, LongRun};
use super::plan::Turn;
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
    /// Whether it is the one that was last foreseen, so that what was made of that holds.
    pub(crate) was_foreseen: bool,
}

impl Judgement {
    pub(super) fn count_a_pass(&mut self, side: usize, time: Duration) {
        self.cases += 1;
        self.largest_side = self.largest_side.max(side);
        self.slowest = self.slowest.max(time);
    }
}

impl Failure {
    /// The counterexample.
    pub fn case(&self) -> &Case {
        &self.trial.case
    }

    /// A failure of which no more is known than this run.
    pub(crate) fn new(trial: Trial, origin: Origin) -> Self {
        Self {
            trial,
            origin,
            is_shrunk: false,
            stage: Stage::Ordinary,
            other_run: None,
            solvers_answer: None,
            was_foreseen: false,
        }
    }
}

/// What a plan needs to keep of one run.
enum Outcome {
    Passed { side: usize, time: Duration },
    Failed(Box<Trial>),
}

impl Judge {
    /// Runs `plan`, and looks into the first failure.
    pub fn examine(&mut self, plan: &[Entry]) -> Result<Judgement> {
        self.examine_foreseeing(plan, &mut |_, _| Ok(()))
    }

    /// The same. While a run is on its way to the time limit, `foresee` gets the failure to come.
    pub(crate) fn examine_foreseeing(
        &mut self,
        plan: &[Entry],
        foresee: Foresee,
    ) -> Result<Judgement> {
        let mut judgement = Judgement::default();
        let is_of_the_large_suite = |entry: &Entry| entry.turn() == Turn::LargeSuite;
        let start = plan.iter().position(is_of_the_large_suite).unwrap_or(plan.len());
        let (small, rest) = plan.split_at(start);
        let count = rest.iter().take_while(|entry| is_of_the_large_suite(entry)).count();
        let (large_suite, rest) = rest.split_at(count);

        let mut head_start = self.give_a_head_start(large_suite)?;
        self.go_through(small, &mut judgement, &mut head_start, foresee)?;
        self.go_through_the_large_suite(large_suite, &mut judgement, head_start, foresee)?;
        self.go_through(rest, &mut judgement, &mut None, foresee)?;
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
            let trial = self.attempt(entry)?;
            self.progress.advance(1);
            if trial.fails() {
                return Ok(Outcome::Failed(Box::new(trial)));
            }
            Ok(Outcome::Passed { side: trial.case.size.side(), time: trial.run.usage.cpu })
        };
        let is_a_failure = |outcome: &Outcome| matches!(outcome, Outcome::Failed(_));
        let outcomes = parallel::map_until(self.jobs(), plan, attempt, is_a_failure)?;
        for (entry, outcome) in plan.iter().zip(outcomes) {
            match outcome {
                Outcome::Passed { side, time } => judgement.count_a_pass(side, time),
                Outcome::Failed(trial) => {
                    judgement.cases += 1;
                    return Ok(Some((entry, *trial)));
                }
            }
        }
        Ok(None)
    }

    /// Adds `plan` to `judgement`. A run with a head start gives way to any failure.
    fn go_through(
        &mut self,
        mut plan: &[Entry],
        judgement: &mut Judgement,
        head_start: &mut Option<LongRun>,
        foresee: Foresee,
    ) -> Result<()> {
        while judgement.failure.is_none() {
            let cases_before = judgement.cases;
            let Some((entry, first)) = self.first_failure(plan, judgement)? else { break };
            *head_start = None;
            judgement.failure = self.look_into(entry, first, foresee)?;
            plan = &plan[judgement.cases - cases_before..];
        }
        Ok(())
    }

    /// A quick run where that will do, and else a real one.
    fn attempt(&self, entry: &Entry) -> Result<Trial> {
        let case = entry.case(self.problem)?;
        if self.care >= Care::Cold || entry.needs_a_real_run() && !case.is_small() {
            return self.real(case);
        }
        // Only a real run could accuse it of being slow, so a warm one never goes to the limit.
        let is_hurried = self.is_hurried(&case);
        let time = if is_hurried { self.time_for(&case) } else { self.limits.time / 4 };
        let quick = self.trial(case, time, Start::Warm)?;
        let is_slow = quick.is_late() && !is_hurried;
        let is_unproved = !quick.fails() && entry.needs_a_real_run();
        if is_slow || is_unproved { self.real(quick.case) } else { Ok(quick) }
    }

    /// Shrinks and confirms what a first run found, or else takes more care from now on.
    pub(super) fn look_into(
        &mut self,
        entry: &Entry,
        first: Trial,
        foresee: Foresee,
    ) -> Result<Option<Failure>> {
        let care_if_refuted = match (first.is_real, first.overran()) {
            (false, true) if self.care == Care::Hurried => Care::Warm,
            (false, _) => Care::Cold,
            // It is close to a limit, which is no offence.
            (true, true) => self.care,
            (true, false) => Care::Alone,
        };
        let failure = self.establish(entry, first, foresee)?;
        if failure.is_none() {
            self.care = care_if_refuted;
        }
        Ok(failure)
    }
}
