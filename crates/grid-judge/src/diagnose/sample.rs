//! What a program does on fresh small cases, and how an edited copy compares with that.

use anyhow::Result;

use crate::judge::{Judge, Trial};
use crate::parallel;
use crate::problems::{Case, Stage};

/// A sample ends after so many runs that had to be stopped.
const MOST_HANGS: usize = 3;

/// One program's runs. The first is the one on its counterexample.
pub(crate) struct Sample {
    pub(crate) trials: Vec<Trial>,
}

/// How an edited copy does on the cases of a [`Sample`].
pub(crate) struct Contrast {
    /// How many the program fails.
    pub(crate) failing: usize,
    /// How many of those the copy passes.
    pub(crate) mended: usize,
    /// How many of those the copy answers in another way, rightly or not.
    pub(crate) changed: usize,
    /// How many only the copy fails.
    pub(crate) broken: usize,
    /// A case that the copy answers wrongly.
    pub(crate) leftover: Option<Trial>,
}

impl Sample {
    /// Runs `count` cases, or up to four times as many in search of `failures`.
    pub(crate) fn take(
        judge: &Judge,
        counterexample: &Trial,
        stage: Stage,
        count: usize,
        failures: usize,
    ) -> Result<Self> {
        let probes = judge.probes(stage).take(4 * count).flat_map(|it| it.make(judge.problem));
        // A right copy must not run out of the little time that it gets.
        let mut cases = probes.filter(|it| !it.has_a_large_number());
        let mut trials = vec![counterexample.clone()];
        loop {
            let those = |holds: fn(&Trial) -> bool| trials.iter().filter(|it| holds(it)).count();
            let is_enough = trials.len() > count && those(Trial::fails) >= failures;
            let batch: Vec<Case> =
                cases.by_ref().take(2 * judge.jobs() + trials.len() / 8).collect();
            if is_enough || those(Trial::overran) > MOST_HANGS || batch.is_empty() {
                return Ok(Self { trials });
            }
            let run = |case: &Case| judge.quick(case.clone());
            trials.extend(parallel::map_until(judge.jobs(), &batch, run, Trial::overran)?);
        }
    }

    /// The judge's contestant is the copy. If that mends no failure and changes none, or keeps
    /// hanging, it is not run on the rest.
    pub(crate) fn contrast(&self, judge: &Judge) -> Result<Contrast> {
        let (failing, passing): (Vec<&Trial>, _) = self.trials.iter().partition(|it| it.fails());
        let rerun = |trials: &[&Trial]| {
            let (run, mut again) = (|it: &&Trial| judge.quick(it.case.clone()), Vec::new());
            for _ in 0..MOST_HANGS {
                let rest = &trials[again.len()..];
                again.extend(parallel::map_until(judge.jobs(), rest, run, Trial::overran)?);
            }
            anyhow::Ok(again)
        };
        let again = rerun(&failing)?;
        let differs = |(old, new): &(&&Trial, &Trial)| {
            new.run.ended_well() && (!old.run.ended_well() || old.actual != new.actual)
        };
        let changed = failing.iter().zip(&again).filter(differs).count();
        let passes = |trials: &[Trial]| trials.iter().filter(|it| !it.fails()).count();
        Ok(Contrast {
            failing: failing.len(),
            mended: passes(&again),
            changed,
            broken: if changed == 0 { 0 } else { passing.len() - passes(&rerun(&passing)?) },
            leftover: again
                .into_iter()
                .find(|it| it.fails() && it.run.ended_well() && it.case.is_small()),
        })
    }
}
