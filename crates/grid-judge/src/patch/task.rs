//! A program to mend, and the versions of it that edits make.

use anyhow::Result;

use super::edits::Edit;
use crate::code::{Splice, apply};
use crate::diagnose::{Diagnosis, Subject};
use crate::judge::{Failure, Judge};
use crate::program::Program;

/// A program to mend.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    /// Its contestant is the program with `splices` made.
    pub(crate) judge: &'a Judge<'a>,
    pub(crate) subject: Subject<'a>,
    /// What is known to be needed.
    pub(crate) splices: &'a [Splice],
    /// How it fails even so.
    pub(crate) failure: Option<&'a Failure>,
    pub(crate) diagnosis: &'a Diagnosis,
}

impl Task<'_> {
    /// The source with these edits, unless two of them collide.
    pub(super) fn text(&self, edits: &[&Edit]) -> Option<String> {
        let splices = self.splices.iter().chain(edits.iter().flat_map(|edit| &edit.splices));
        apply(&self.subject.source.text, splices)
    }

    pub(super) fn draft(&self, edits: &[&Edit]) -> Result<Option<Program>> {
        self.text(edits).map_or(Ok(None), |text| self.subject.draft(text))
    }
}
