//! A report, and its forms: for a terminal, as JSON, as a page, and as a row of a class's table.

mod json;
mod page;
mod prose;
mod save;
mod table;

use grid_io::Text;

use crate::diagnose::{self, Diagnosis};
use crate::judge::{Failure, Findings};
use crate::languages::Source;
use crate::patch::{Mending, Patch};
use crate::process::Limits;
pub(crate) use json::{json, json_of_failure_to_run};
pub(crate) use prose::Prose;
pub(crate) use save::{Saved, save};
pub(crate) use table::{Row, write_csv, write_table};

/// All that is known about one program.
pub(crate) struct Report {
    pub(crate) source: Option<Source>,
    pub(crate) limits: Limits,
    /// What it took to build it.
    pub(crate) notes: Vec<Text>,
    pub(crate) compile_error: Option<Text>,
    /// Its failure gives the verdict.
    pub(crate) findings: Findings,
    pub(crate) rest: Rest,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) mending: Option<Mending>,
}

/// How the rest of a program does, if a fault such as extra output hides it.
pub(crate) enum Rest {
    NotHidden,
    Unknown,
    Right,
    Wrong(Box<Failure>),
}

impl Report {
    pub(crate) fn new(source: Option<Source>, limits: Limits) -> Self {
        let (notes, findings, diagnosis) = Default::default();
        Self {
            source,
            limits,
            notes,
            compile_error: None,
            findings,
            rest: Rest::NotHidden,
            diagnosis,
            mending: None,
        }
    }

    /// What a judge would say.
    pub(crate) fn verdict(&self) -> &'static str {
        match (&self.compile_error, &self.findings.failure) {
            (Some(_), _) => "CE",
            (None, Some(failure)) => failure.trial.verdict.code(),
            (None, None) => "AC",
        }
    }

    /// The failure whose map has to do with a fault.
    pub(crate) fn counterexample(&self) -> Option<&Failure> {
        match &self.rest {
            Rest::NotHidden => self.findings.failure.as_ref(),
            Rest::Wrong(failure) => Some(failure),
            Rest::Unknown | Rest::Right => None,
        }
    }

    /// The lines of the source that it points at.
    pub(crate) fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> =
            self.diagnosis.causes.iter().flat_map(|cause| cause.lines.clone()).collect();
        if let (Some(Mending::Found(patch)), Some(source)) = (&self.mending, &self.source) {
            lines.extend(patch.lines(source));
        }
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    pub(crate) fn can_be_mended(&self) -> bool {
        let writes_a_file = self.diagnosis.names().contains(&diagnose::WRITES_A_FILE.name);
        self.findings.failure.as_ref().is_some_and(|it| it.solvers_answer.is_none())
            && !writes_a_file
    }

    pub(crate) fn add(&mut self, mending: Mending) {
        let (Mending::Found(Patch { causes, .. }) | Mending::Nothing { causes, .. }) = &mending;
        self.diagnosis.causes.extend(causes.iter().cloned());
        self.diagnosis.merge_repeats();
        self.mending = Some(mending);
    }
}
