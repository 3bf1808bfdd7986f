//! A report, and its forms: for a terminal, as JSON, as a page, and as a row of a class's table.

mod block;
pub(crate) mod class;
mod diff;
mod excerpt;
mod json;
mod prose;
mod runs;
mod save;
mod view;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::mem;

use grid_io::Text;

use crate::diagnose::Diagnosis;
use crate::finding::Finding;
use crate::judge::{Failure, Judgement, Trial};
use crate::problems::{Case, Problem};
use crate::process::Limits;
use crate::repair::{Patch, Repair};
use crate::toolchain::Source;
pub(crate) use json::json;
pub(crate) use prose::Prose;
pub(crate) use save::{Saved, save};
pub(crate) use view::terminal_text;

/// All that is known about one program.
#[derive(Clone)]
pub(crate) struct Report {
    pub(crate) problem: &'static Problem,
    /// There is either a source or a command.
    pub(crate) source: Option<Source>,
    pub(crate) command: Vec<OsString>,
    pub(crate) limits: Limits,
    /// The only case, if the user gave one.
    pub(crate) input: Option<Case>,
    /// Whether it passes the counterexample from when it was last judged, if there was one.
    pub(crate) passes_last: Option<bool>,
    /// What it took to build it.
    pub(crate) notes: Vec<Text>,
    pub(crate) compile_error: Option<Text>,
    /// Its failure gives the verdict.
    pub(crate) judgement: Judgement,
    pub(crate) rest: Rest,
    pub(crate) diagnosis: Diagnosis,
    /// No edited copy was run, because of what this line can do.
    pub(crate) dangerous_line: Option<usize>,
    /// The diagnosis ran out of time, so there may be more to find.
    pub(crate) is_diagnosis_cut_short: bool,
    pub(crate) repair: Option<Repair>,
    /// The search for a patch ran out of time or was interrupted, so there may yet be one.
    pub(crate) is_search_cut_short: bool,
    pub(crate) is_hint: bool,
}

/// How the rest of a program does, if a mistake such as extra output hides it.
#[derive(Clone, Default)]
pub(crate) enum Rest {
    #[default]
    NotHidden,
    Unknown,
    Right,
    Wrong {
        failure: Box<Failure>,
        /// The whole output, if the failure has only the answer that was picked out of it.
        printed: Option<String>,
    },
}

impl Report {
    /// What a judge would say.
    pub(crate) fn verdict(&self) -> &'static str {
        match (&self.compile_error, &self.judgement.failure) {
            (Some(_), _) => "CE",
            (None, Some(failure)) => failure.trial.verdict.code(),
            (None, None) => "AC",
        }
    }

    /// The failure whose map has to do with a fault.
    pub(crate) fn counterexample(&self) -> Option<&Failure> {
        match &self.rest {
            Rest::NotHidden => self.judgement.failure.as_ref(),
            Rest::Wrong { failure, .. } => Some(failure),
            Rest::Unknown | Rest::Right => None,
        }
    }

    /// The failure to show.
    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.counterexample().or(self.judgement.failure.as_ref())
    }

    /// The case to show: that of the failure, or the user's own.
    pub(crate) fn case(&self) -> Option<&Case> {
        self.failure().map(|it| &it.trial.case).or(self.input.as_ref())
    }

    /// Forgets all but the counterexample and the first wrong step, so that no form can show more.
    pub(crate) fn cut_to_a_hint(&mut self) {
        // Behind a mistake in input or output, the steps are those of a mended copy.
        if !matches!(mem::take(&mut self.rest), Rest::NotHidden) {
            self.diagnosis = Diagnosis::default();
        }
        let findings = mem::take(&mut self.diagnosis.findings);
        let step = findings.all().iter().find(|it| it.step.is_some());
        let bare = step.map(|it| Finding {
            step: it.step.clone(),
            trial: it.trial.clone(),
            ..Finding::default()
        });
        self.diagnosis.findings.extend(bare);
        // A stack trace names the line.
        self.judgement.failure.iter_mut().for_each(|it| it.trial.run.stderr.clear());
        (self.dangerous_line, self.is_hint) = (None, true);
    }

    /// The lines of the source that it points at.
    pub(crate) fn lines(&self) -> Vec<usize> {
        let labels = self.diagnosis.findings.all().iter().flat_map(Finding::shown_labels);
        let mut lines: BTreeSet<usize> = labels.map(|label| label.line).collect();
        if let Some((source, patch)) = self.patch() {
            lines.extend(diff::lines(source, &patch.text));
        }
        Vec::from_iter(lines)
    }

    /// The one line to look at first.
    pub(crate) fn line(&self) -> Option<usize> {
        let mut findings = self.diagnosis.findings.all().iter();
        findings.find_map(|finding| finding.labels.first()).map(|label| label.line)
    }

    /// What the program printed in a trial.
    fn output_of<'a>(&'a self, trial: &'a Trial) -> &'a str {
        match &self.rest {
            Rest::Wrong { failure, printed: Some(printed) } if failure.trial.case == trial.case => {
                printed
            }
            _ => &trial.actual,
        }
    }

    fn patch(&self) -> Option<(&Source, &Patch)> {
        let Some(Repair::Found(patch)) = &self.repair else { return None };
        Some((self.source.as_ref()?, patch))
    }
}
