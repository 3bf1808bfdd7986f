//! A real run that may go to the time limit, and what can be done in the meantime.
//!
//! Once such a run has lasted a while, its failure is *foreseen*: it is handed out as if it had
//! happened, so that the diagnosis can begin. If the run ends in any other way, that is called off.
//!
//! ```text
//!     the run      ├───────────────────────┼────┤
//!                                       limit   stopped
//!     diagnosis            ├──────────┤
//! ```

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use grid_io::text;

use super::{Care, Failure, Judge, Trial};
use crate::parallel::Background;
use crate::problems::Case;
use crate::process::{Excess, Run, Usage};

/// Gets a failure that is yet to be confirmed, and a judge whose runs fail if it is refuted.
pub(crate) type Foresee<'a> = &'a mut dyn FnMut(&Judge, &Failure) -> Result<()>;

/// What the work beside a long run knows of it.
#[derive(Clone, Default)]
pub struct Beside {
    /// Once it is set, every run of a judge that has this is an error.
    is_called_off: Arc<AtomicBool>,
    /// When the run will be stopped, at the earliest.
    pub(crate) until: Option<Instant>,
}

/// If it is dropped, the program is stopped.
pub(super) struct LongRun {
    /// For the work beside it.
    judge: Judge,
    case: Case,
    started: Instant,
    trial: Background<Result<Trial>>,
}

/// How a long run ended.
pub(super) struct Ending {
    pub(super) trial: Trial,
    /// Whether its failure was foreseen, and the work on that is done and holds.
    pub(super) was_foreseen: bool,
}

impl Beside {
    pub(super) fn is_called_off(&self) -> bool {
        self.is_called_off.load(Relaxed)
    }

    pub(super) fn is_running(&self) -> bool {
        self.until.is_some_and(|until| Instant::now() < until)
    }

    fn call_off(&self) {
        self.is_called_off.store(true, Relaxed);
    }
}

impl Judge {
    /// Whether other work may go on during a real run.
    pub(super) fn may_work_beside(&self) -> bool {
        self.cores > 1 && self.care != Care::Alone && self.runner.keeps_runs_apart()
    }

    /// Whether this one run proves that the program is too slow.
    pub(super) fn is_far_too_slow(&self, trial: &Trial) -> bool {
        trial.is_real && trial.is_late() && trial.run.usage.cpu > self.beyond_doubt()
    }
}

impl LongRun {
    pub(super) fn start(judge: &Judge, case: Case) -> Self {
        let started = Instant::now();
        let beside =
            Beside { until: started.checked_add(judge.beyond_doubt()), ..Beside::default() };
        let other_judge = Judge { beside: beside.clone(), ..judge.clone() };
        let judge = judge.clone();
        let its_case = case.clone();
        let run = move || {
            let trial = judge.real(its_case);
            if !trial.as_ref().is_ok_and(|trial| judge.is_far_too_slow(trial)) {
                beside.call_off();
            }
            trial
        };
        Self { judge: other_judge, case, started, trial: Background::start(run) }
    }

    /// The least that will have been seen, if the run is far too slow.
    pub(super) fn trial_to_come(&self) -> Trial {
        let time = self.judge.beyond_doubt();
        let usage = Usage { cpu: time, wall: time, ..Usage::default() };
        Trial::new(Run { excess: Some(Excess::Time), usage, ..Run::default() }, self.case.clone())
    }

    /// Waits until it ends, or has lasted that long by the clock.
    pub(super) fn ends_by(&self, age: Duration) -> bool {
        self.trial.ends_within(age.saturating_sub(self.started.elapsed()))
    }

    pub(super) fn finish(self) -> Result<Ending> {
        Ok(Ending { trial: self.trial.finish()?, was_foreseen: false })
    }

    /// Until its end, `foresee` gets to work on what is `expected`.
    pub(super) fn finish_foreseeing(self, expected: &Failure, foresee: Foresee) -> Result<Ending> {
        if !self.judge.may_work_beside() {
            return self.finish();
        }
        // An error that does not come of being called off will come again.
        let is_done = foresee(&self.judge, expected).is_ok();
        self.judge.progress.begin(&text!("confirming", "확인 중"), 1);
        let trial = self.trial.finish()?;
        Ok(Ending { trial, was_foreseen: is_done && !self.judge.beside.is_called_off() })
    }
}
