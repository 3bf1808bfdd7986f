//! Nothing is reported until it has happened again, in a fresh process under the real limits.

use anyhow::Result;
use grid_io::text;

use super::{Care, Entry, Failure, Judge, Origin, Trial, shrink};
use crate::parallel;
use crate::problems::Stage;

/// Reruns of a small case. They are cheap, and more of them notice answers that vary.
const RERUNS: usize = 4;

impl Judge {
    /// Turns what a quick run found into a failure, unless real runs refute it.
    pub(super) fn establish(&self, entry: &Entry, first: Trial) -> Result<Option<Failure>> {
        let ours = self.problem.admit(&first.case.input)?;
        // Only the user's file knows such an answer, so there is nothing to shrink towards.
        let solvers_answer = (ours.expected != first.case.expected).then_some(ours.expected);
        let is_fixed = matches!(entry.origin, Origin::Input(_));
        // Shrinking a slow program's case would end at the edge of the limit, where luck decides.
        let may_shrink =
            !is_fixed && solvers_answer.is_none() && (first.case.is_small() || !first.overran());
        let shrunk = may_shrink.then(|| shrink::shrink(self, first.clone(), entry.stage));
        let smaller = shrunk.transpose()?.unwrap_or_else(|| first.clone());
        let mut confirmed = self.confirm(&smaller)?;
        if confirmed.is_none() && smaller.case != first.case {
            confirmed = self.confirm(&first)?;
        }
        let Some((trial, other_run)) = confirmed else { return Ok(None) };

        let is_shrunk = trial.case != first.case;
        let is_steady = solvers_answer.is_none() && other_run.is_none();
        let (rewritten, stage) = match is_steady {
            true => self.blame_an_assumption(trial.clone())?,
            false => (trial.clone(), Stage::Ordinary),
        };
        let (trial, origin) = (if is_fixed { trial } else { rewritten }, entry.origin.clone());
        Ok(Some(Failure { trial, origin, is_shrunk, stage, other_run, solvers_answer }))
    }

    /// A failing real run, and another one that went differently, if there was one.
    fn confirm(&self, suspect: &Trial) -> Result<Option<(Trial, Option<Trial>)>> {
        let was_hurried = self.time_for(&suspect.case) < self.limits.time;
        let (reruns, jobs) = match (suspect.overran(), suspect.case.is_small()) {
            (true, _) if was_hurried => (2, self.jobs()),
            // One at a time, as the runs of a command may share a work file.
            (false, true) => (RERUNS, 1),
            _ => (1, 1),
        };
        self.progress.begin(&text!("confirming", "확인 중"), reruns);
        let rerun = |(): &()| self.real(suspect.case.clone()).inspect(|_| self.progress.advance(1));
        let mut trials = parallel::map(jobs, &vec![(); reruns], rerun)?;
        if self.care == Care::Alone && !suspect.overran() {
            trials.push(suspect.clone());
        }

        // Going over a limit only now and then is bad luck, not a fault.
        let all_fail = trials.iter().all(Trial::fails);
        let Some(trial) = trials.iter().find(|it| it.fails() && (all_fail || !it.overran())) else {
            return Ok(None);
        };
        let differs = |it: &&Trial| (it.verdict, &it.actual) != (trial.verdict, &trial.actual);
        let mut ended = trials.iter().filter(|it| !it.overran() && !trial.overran());
        Ok(Some((trial.clone(), ended.find(differs).cloned())))
    }

    /// Makes the input keep to one assumption after another, until that cures the failure.
    fn blame_an_assumption(&self, mut trial: Trial) -> Result<(Trial, Stage)> {
        for (index, assumption) in self.problem.assumptions.iter().enumerate() {
            let rewritten = (assumption.satisfy)(&trial.case.input);
            if rewritten != trial.case.input {
                let next = self.real(self.problem.admit(&rewritten)?)?;
                if !next.fails() {
                    return Ok((trial, Stage::Breaking(index)));
                }
                trial = next;
            }
        }
        Ok((trial, Stage::Ordinary))
    }
}
