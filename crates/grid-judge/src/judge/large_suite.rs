//! The suite's large cases, on which a slow program runs out of time.
//!
//! Several run at once, the slowest first. As soon as one takes long, the others give way to it:
//! they would only slow it down, and run out of time too.

use std::collections::VecDeque;

use anyhow::Result;

use super::long_run::{Foresee, LongRun};
use super::{Entry, Failure, Judge, Judgement};

impl Judge {
    /// Begins the slowest case of `entries`, so that it can run beside the small ones.
    pub(super) fn give_a_head_start(&self, entries: &[Entry]) -> Result<Option<LongRun>> {
        match entries.iter().find(|entry| entry.is_slowest()) {
            Some(slowest) if self.may_work_beside() => {
                Ok(Some(LongRun::start(self, slowest.case(self.problem)?)))
            }
            _ => Ok(None),
        }
    }

    /// Adds `entries` to `judgement`, as far as the first failure.
    pub(super) fn go_through_the_large_suite(
        &mut self,
        entries: &[Entry],
        judgement: &mut Judgement,
        head_start: Option<LongRun>,
        foresee: Foresee,
    ) -> Result<()> {
        let mut waiting: VecDeque<&Entry> = entries.iter().collect();
        waiting.make_contiguous().sort_by_key(|entry| !entry.is_slowest());
        // The runs of the first few that are waiting.
        let mut running: VecDeque<LongRun> = head_start.into_iter().collect();
        let mut has_foreseen = false;

        while judgement.failure.is_none() {
            for entry in waiting.iter().take(self.jobs()).skip(running.len()) {
                running.push_back(LongRun::start(self, entry.case(self.problem)?));
            }
            let Some((entry, run)) = waiting.pop_front().zip(running.pop_front()) else { break };
            let takes_long = !run.ends_by(self.limits.time / 3);
            if takes_long {
                running.clear();
            }
            // A program that was in time once after all may well be so again.
            let ending = if takes_long && !has_foreseen {
                has_foreseen = true;
                let expected = Failure::new(run.trial_to_come(), entry.origin.clone());
                run.finish_foreseeing(&expected, foresee)?
            } else {
                run.finish()?
            };

            let trial = ending.trial;
            if !trial.fails() {
                judgement.count_a_pass(trial.case.size.side(), trial.run.usage.cpu);
            } else if entry.is_slowest() && !trial.overran() && !waiting.is_empty() {
                // Another case may show this fault on a map that is easier to shrink.
                waiting.push_back(entry);
            } else {
                running.clear();
                judgement.cases += 1;
                judgement.failure = self.look_into(entry, trial, foresee)?;
                if let Some(failure) = &mut judgement.failure {
                    failure.was_foreseen |= ending.was_foreseen;
                }
            }
        }
        Ok(())
    }
}
