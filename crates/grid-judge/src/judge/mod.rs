//! From a program to a verdict that is true, and a small input on which it happens again.
//!
//! ```text
//!     plan → first failure, by quick runs → shrink → confirm, by real runs
//! ```
//!
//! Quick runs take shortcuts: a warm start, a short time limit, several at once. Only real runs
//! accuse. Whenever they refute a quick one, the judge gives up the shortcut that misled it.
//!
//! A run to the time limit is the one costly step, so there is only one. See `long_run`.

mod cleaning;
mod confirm;
mod examine;
mod large_suite;
mod long_run;
mod own_cases;
mod plan;
mod shrink;
mod verdict;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::problems::{Case, Problem, Recipe, Stage};
use crate::process::{Excess, Limits};
use crate::progress::Progress;
use crate::toolchain::{Runner, Start};
pub use examine::{Failure, Judgement};
pub use long_run::Beside;
pub(crate) use own_cases::{fixtures, one_input, own_cases};
pub(crate) use plan::Origin;
pub use plan::{Entry, plan};
pub use verdict::normalise;
pub(crate) use verdict::{Trial, Verdict};

/// Which shortcuts quick runs take, from all to none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Care {
    /// A small case gets only a moment.
    Hurried,
    /// Runs may start warm.
    Warm,
    /// Several run at once.
    Cold,
    /// None.
    Alone,
}

/// One program, being judged on one problem.
#[derive(Clone)]
pub struct Judge {
    pub problem: &'static Problem,
    pub runner: Arc<dyn Runner>,
    pub limits: Limits,
    /// What all generated cases follow from.
    pub seed: u64,
    /// No case has a longer side.
    pub max_side: usize,
    /// The most runs at a time.
    pub cores: usize,
    /// Picks the answer out of other output that could not be taken out of the source.
    pub filter: Option<fn(&str) -> &str>,
    /// It starts hurried.
    pub care: Care,
    pub progress: Progress,
    pub beside: Beside,
    /// No large case runs beyond this. A judge that gives a verdict has none.
    pub last_call: Option<Instant>,
}

impl Judge {
    /// As a judging begins: with seed 1, on one core, and with no progress shown.
    pub fn new(
        problem: &'static Problem,
        runner: Arc<dyn Runner>,
        limits: Limits,
        max_side: usize,
    ) -> Self {
        Self {
            problem,
            runner,
            limits,
            seed: 1,
            max_side,
            cores: 1,
            filter: None,
            care: Care::Hurried,
            progress: Progress::hidden(),
            beside: Beside::default(),
            last_call: None,
        }
    }

    pub(crate) fn with_runner(&self, runner: Arc<dyn Runner>) -> Self {
        Self { runner, ..self.clone() }
    }

    pub(crate) fn jobs(&self) -> usize {
        // A long run keeps a core to itself, as the report waits for its end.
        let free_cores = self.cores - usize::from(self.beside.is_running());
        if self.care == Care::Alone { 1 } else { free_cores.max(1) }
    }

    /// A run as another judge would make it. It is stopped only well over the time limit, so that
    /// one run can tell a slow program from an unlucky one.
    pub(crate) fn real(&self, case: Case) -> Result<Trial> {
        let Trial { mut run, case, .. } = self.trial(case, self.beyond_doubt(), Start::Cold)?;
        if run.usage.cpu > self.limits.time {
            run.excess.get_or_insert(Excess::Time);
        }
        Ok(Trial { is_real: true, ..Trial::new(run, case) })
    }

    pub(crate) fn quick(&self, case: Case) -> Result<Trial> {
        let time = self.time_for(&case);
        self.trial(case, time, Start::Warm)
    }

    pub(crate) fn trial(&self, case: Case, time: Duration, start: Start) -> Result<Trial> {
        ensure!(!self.beside.is_called_off(), "called off");
        let start = if self.care >= Care::Cold { Start::Cold } else { start };
        let time = match self.last_call {
            Some(end) if !case.is_small() => {
                time.min(end.saturating_duration_since(Instant::now()))
            }
            _ => time,
        };
        let mut run = self.runner.run(&case.input, Limits { time, ..self.limits }, start)?;
        if let Some(filter) = self.filter {
            // A run that did not end has not come to its answer.
            run.stdout =
                if run.ended_well() { filter(&run.stdout).to_owned() } else { String::new() };
        }
        Ok(Trial::new(run, case))
    }

    /// An endless supply of small cases, other than those of the plan and of the shrinker.
    pub(crate) fn fresh_cases(&self, stage: Stage) -> impl Iterator<Item = Recipe> + use<> {
        let largest = self.max_side.min(Case::SMALL_SIDE);
        let side = |more: usize| largest.min(self.problem.sides.start() + more);
        self.problem.supply(!self.seed, [2, 1, 3, 4, 6, 8, 2, 3, 5, 7].map(side).into(), stage)
    }

    /// The processor time that no disturbance by our own other work explains.
    fn beyond_doubt(&self) -> Duration {
        const LEAST_MARGIN: Duration = Duration::from_millis(500);
        let limit = self.limits.time;
        let margin = (limit / 5).max(LEAST_MARGIN).min(limit);
        limit.saturating_add(margin)
    }

    fn is_hurried(&self, case: &Case) -> bool {
        self.care == Care::Hurried && case.is_small()
    }

    /// What a quick run gets.
    fn time_for(&self, case: &Case) -> Duration {
        const MOMENT: Duration = Duration::from_millis(200);
        let limit = self.limits.time;
        if !self.is_hurried(case) {
            limit
        } else if case.has_a_large_number() {
            MOMENT.max(limit / 10).min(limit)
        } else {
            MOMENT.min(limit)
        }
    }
}
