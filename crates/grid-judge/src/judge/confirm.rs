//! Nothing is reported until it has happened in a fresh process, under the real limits. It must
//! also have happened twice, unless no disturbance can explain it: too much memory, or a time that
//! is far over the limit.

use anyhow::Result;
use grid_io::text;

use super::long_run::{Foresee, LongRun};
use super::{Care, Entry, Failure, Judge, Origin, Trial, Verdict, shrink};
use crate::parallel;
use crate::problems::Stage;
use crate::process::Excess;

/// Reruns of a small case. They are cheap, and more of them notice answers that vary.
const RERUNS: usize = 4;

impl Judge {
    /// Turns what a first run found into a failure, unless real runs refute it.
    pub(super) fn establish(
        &self,
        entry: &Entry,
        first: Trial,
        foresee: Foresee,
    ) -> Result<Option<Failure>> {
        let mut suspect = Failure::new(first, entry.origin.clone());
        let ours = self.problem.admit(&suspect.trial.case.input)?.expected;
        if ours != suspect.trial.case.expected {
            suspect.solvers_answer = Some(ours);
        }
        if self.is_worth_shrinking(&suspect) {
            let trial = shrink::shrink(self, suspect.trial.clone(), entry.stage)?;
            if trial.case != suspect.trial.case {
                let smaller = Failure { trial, is_shrunk: true, ..suspect.clone() };
                if let Some(failure) = self.confirm(smaller, foresee)? {
                    return Ok(Some(failure));
                }
            }
        }
        self.confirm(suspect, foresee)
    }

    /// Makes `other` the counterexample, if it is as small and a real run gives the same wrong answer.
    pub(crate) fn prefer(&self, other: &Trial, failure: &mut Failure) -> Result<()> {
        let (old, new) = (&failure.trial.case.input, &other.case.input);
        let are_alike = [other, &failure.trial].iter().all(|it| it.verdict == Verdict::WrongAnswer);
        if are_alike && new != old && new.len() <= old.len() && self.is_worth_shrinking(failure) {
            let real = self.real(other.case.clone())?;
            if real.ends_like(other) {
                (failure.trial, failure.is_shrunk) = (real, true);
            }
        }
        Ok(())
    }

    fn is_worth_shrinking(&self, suspect: &Failure) -> bool {
        let Failure { trial, origin, solvers_answer, .. } = suspect;
        // Only the user's file knows such an answer, so there is nothing to shrink towards.
        if solvers_answer.is_some() || matches!(origin, Origin::Input(_)) {
            return false;
        }
        // A smaller case would need another run to the limit. That is worth it only to learn
        // whether the program counts through a number.
        if trial.is_real && trial.is_late() && !trial.case.has_a_large_number() {
            return false;
        }
        // Shrinking a slow program's case would end at the edge of the limit, where luck decides.
        trial.case.is_small() || !trial.overran()
    }

    fn confirm(&self, suspect: Failure, foresee: Foresee) -> Result<Option<Failure>> {
        if suspect.trial.overran() {
            self.confirm_an_overrun(suspect, foresee)
        } else {
            self.confirm_an_ending(suspect)
        }
    }

    /// For a run that had to be stopped.
    fn confirm_an_overrun(&self, suspect: Failure, foresee: Foresee) -> Result<Option<Failure>> {
        let is_too_large =
            suspect.trial.is_real && suspect.trial.run.excess == Some(Excess::Memory);
        if is_too_large || self.is_far_too_slow(&suspect.trial) {
            return self.blame_an_assumption(suspect).map(Some);
        }
        self.progress.begin(&text!("confirming", "확인 중"), 1);
        let case = suspect.trial.case.clone();
        // A real run that was only just late may have been disturbed, so its rerun is left alone.
        if suspect.trial.is_real {
            return self.accept_a_rerun(self.real(case)?, suspect);
        }

        let run = LongRun::start(self, case.clone());
        let expected = Failure { trial: run.trial_to_come(), ..suspect.clone() };
        let mut blamed = None;
        let mut blame_and_foresee = |judge: &Judge, expected: &Failure| {
            let failure = blamed.insert(judge.blame_an_assumption(expected.clone())?);
            foresee(judge, failure)
        };
        let ending = if run.ends_by(self.time_for(&case)) {
            run.finish()?
        } else {
            run.finish_foreseeing(&expected, &mut blame_and_foresee)?
        };
        if ending.was_foreseen
            && let Some(mut failure) = blamed
        {
            if failure.trial.case == case {
                failure.trial = ending.trial;
            }
            return Ok(Some(Failure { was_foreseen: true, ..failure }));
        }

        let is_only_just_late = ending.trial.is_late()
            && ending.trial.run.usage.cpu > self.limits.time
            && !self.is_far_too_slow(&ending.trial);
        let rerun = if is_only_just_late { self.real(case)? } else { ending.trial };
        self.accept_a_rerun(rerun, suspect)
    }

    /// Going over a limit only now and then is bad luck, not a fault.
    fn accept_a_rerun(&self, rerun: Trial, suspect: Failure) -> Result<Option<Failure>> {
        let suspect = Failure { trial: rerun, ..suspect };
        if suspect.trial.overran() {
            self.blame_an_assumption(suspect).map(Some)
        } else if suspect.trial.fails() {
            self.confirm_an_ending(suspect)
        } else {
            Ok(None)
        }
    }

    /// For a wrong answer or a crash. Any real run that fails confirms it.
    fn confirm_an_ending(&self, suspect: Failure) -> Result<Option<Failure>> {
        let case = &suspect.trial.case;
        let is_cheap = case.is_small() && suspect.trial.cost() <= self.limits.time / 4;
        let reruns = if is_cheap { RERUNS } else { 1 };
        let jobs = if self.may_work_beside() { self.jobs() } else { 1 };
        self.progress.begin(&text!("confirming", "확인 중"), reruns);
        let rerun = |(): &()| self.real(case.clone()).inspect(|_| self.progress.advance(1));
        let mut trials = parallel::map(jobs, &vec![(); reruns], rerun)?;
        if self.care == Care::Alone {
            trials.push(suspect.trial.clone());
        }

        let all_fail = trials.iter().all(Trial::fails);
        let confirms = |trial: &&Trial| trial.fails() && (all_fail || !trial.overran());
        let Some(trial) = trials.iter().find(confirms).cloned() else { return Ok(None) };
        let differs = |other: &Trial| {
            let both_ended = !other.overran() && !trial.overran();
            both_ended && (other.verdict != trial.verdict || other.actual != trial.actual)
        };
        let other_run = trials.into_iter().find(differs);
        self.blame_an_assumption(Failure { trial, other_run, ..suspect }).map(Some)
    }

    /// Makes the input keep to one assumption after another, until that cures the failure.
    fn blame_an_assumption(&self, mut failure: Failure) -> Result<Failure> {
        if failure.solvers_answer.is_some() || failure.other_run.is_some() {
            return Ok(failure);
        }
        let mut trial = failure.trial.clone();
        for (index, assumption) in self.problem.assumptions.iter().enumerate() {
            let rewritten = (assumption.satisfy)(&trial.case.input);
            if rewritten != trial.case.input {
                let next = self.real(self.problem.admit(&rewritten)?)?;
                if !next.fails() {
                    failure.stage = Stage::Breaking(index);
                    break;
                }
                trial = next;
            }
        }
        if !matches!(failure.origin, Origin::Input(_)) {
            failure.is_shrunk |= trial.case != failure.trial.case;
            failure.trial = trial;
        }
        Ok(failure)
    }
}
