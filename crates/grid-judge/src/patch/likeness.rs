//! Two faults can hide each other, so that mending one mends no case. But if what is left is a
//! known mistake or two, the draft's answers show that.

use std::sync::OnceLock;

use crate::diagnose::{self, Diagnosis};
use crate::judge::Trial;
use crate::problems::{Case, Forecast, Model, Problem, Slip};

/// The sets of slips that a draft might come to be like, and the cases to tell that by.
#[derive(Default)]
pub(super) struct Likenesses {
    models: Vec<Box<dyn Model>>,
    pub(super) all: Vec<Likeness>,
}

pub(super) struct Likeness {
    pub(super) slips: Vec<Slip>,
    /// Most are never asked for, as the first case or two refute them.
    forecasts: Vec<OnceLock<Forecast>>,
}

impl Likenesses {
    pub(super) fn new(problem: &Problem, diagnosis: &Diagnosis, cases: &[Case]) -> Self {
        let sets = match &diagnosis.variant {
            Some(variant) => parts_of(&variant.slips),
            None => diagnose::ones_and_pairs(problem),
        };
        let likeness = |slips| Likeness { slips, forecasts: vec![OnceLock::new(); cases.len()] };
        Self {
            models: cases.iter().map(|it| (problem.model)(&it.input)).collect(),
            all: sets.into_iter().map(likeness).collect(),
        }
    }

    /// A crash says nothing either way, and nor does a case that was added later.
    pub(super) fn fits(&self, likeness: &Likeness, case: usize, trial: &Trial) -> bool {
        let foretells = |known: &OnceLock<Forecast>| {
            known.get_or_init(|| self.models[case].forecast(&likeness.slips)).fits(&trial.actual)
        };
        !trial.has_an_answer() || likeness.forecasts.get(case).is_none_or(foretells)
    }
}

fn parts_of(slips: &[Slip]) -> Vec<Vec<Slip>> {
    let part = |bits: usize| {
        (0..slips.len()).filter(|at| bits >> at & 1 == 1).map(|at| slips[at]).collect()
    };
    (1..1 << slips.len()).map(part).collect()
}
