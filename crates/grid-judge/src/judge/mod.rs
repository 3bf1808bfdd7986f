//! From a program to a verdict that is true, and a small input on which it happens again.
//!
//! ```text
//!     plan → first failure, by quick runs → confirm, by real runs → shrink → confirm
//! ```
//!
//! Quick runs take shortcuts: a warm start, a short time limit, several at once. Only real runs
//! accuse. Whenever they refute a quick one, the judge gives up the shortcut that misled it.

mod confirm;
mod examine;
mod own_cases;
mod plan;
mod shrink;
mod verdict;

use std::time::Duration;

use anyhow::Result;

use crate::problems::{Case, Problem, Recipe, Stage};
use crate::process::{Limits, Run};
use crate::progress::Progress;
pub use examine::{Failure, Findings};
pub(crate) use own_cases::{fixtures, own_cases};
pub use plan::{Entry, Origin, plan};
pub(crate) use verdict::normalise;
pub use verdict::{Trial, Verdict};

/// Whatever is being judged.
pub trait Contestant: Sync {
    /// Runs it on one input.
    fn run(&self, input: &str, limits: Limits, start: Start) -> Result<Run>;
}

/// How a run may begin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// In a server that is already running, if there is one for this program.
    Warm,
    /// In a fresh process.
    Cold,
}

/// Which shortcuts quick runs take, from all to none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Care {
    /// A small case gets only a part of the time limit.
    Hurried,
    /// Runs may start warm.
    Warm,
    /// Several run at once.
    Cold,
    /// None.
    Alone,
}

/// One contestant, being judged on one problem.
#[derive(Clone)]
pub struct Judge<'a> {
    /// What is asked.
    pub problem: &'static Problem,
    /// Who answers.
    pub contestant: &'a dyn Contestant,
    /// What one run may use.
    pub limits: Limits,
    /// What all generated cases follow from.
    pub seed: u64,
    /// No case has a longer side.
    pub max_side: usize,
    /// The most runs at a time.
    pub cores: usize,
    /// It starts hurried.
    pub care: Care,
    /// Shows how far it has come.
    pub progress: &'a Progress,
}

impl Judge<'_> {
    /// The same judge, with another contestant before it.
    pub(crate) fn facing<'b>(&'b self, contestant: &'b dyn Contestant) -> Judge<'b> {
        Judge { contestant, ..self.clone() }
    }

    pub(crate) fn jobs(&self) -> usize {
        if self.care == Care::Alone { 1 } else { self.cores }
    }

    pub(crate) fn real(&self, case: Case) -> Result<Trial> {
        self.trial(case, self.limits.time, Start::Cold)
    }

    pub(crate) fn quick(&self, case: Case) -> Result<Trial> {
        let time = self.time_for(&case);
        self.trial(case, time, Start::Warm)
    }

    pub(crate) fn trial(&self, case: Case, time: Duration, start: Start) -> Result<Trial> {
        let start = if self.care >= Care::Cold { Start::Cold } else { start };
        Ok(Trial::new(
            self.contestant.run(&case.input, Limits { time, ..self.limits }, start)?,
            case,
        ))
    }

    /// An endless supply of small cases, other than those of the plan and of the shrinker.
    pub(crate) fn probes(&self, stage: Stage) -> impl Iterator<Item = Recipe> + use<> {
        let side = |more: usize| {
            (self.problem.sides.start() + more).min(self.max_side).min(Case::SMALL_SIDE)
        };
        self.problem.supply(!self.seed, [2, 1, 3, 4, 6, 8, 2, 3, 5, 7].map(side).into(), stage)
    }

    fn time_for(&self, case: &Case) -> Duration {
        const LEAST_HURRIED_TIME: Duration = Duration::from_millis(200);
        let Limits { time, .. } = self.limits;
        let is_hurried = self.care == Care::Hurried && case.is_small();
        if is_hurried { (time / 10).max(LEAST_HURRIED_TIME).min(time) } else { time }
    }
}
