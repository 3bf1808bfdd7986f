//! A learner's source with the fixes made so far, and the only way to run copies of it.
//!
//! A source that may harm a file or start a process runs only as it was written. Every other
//! build comes from [`Subject::builder_of_copies`], which is where that rule is kept.

use std::sync::Arc;

use anyhow::Result;

use crate::finding::{Finding, Label};
use crate::parallel;
use crate::problems::Mistake;
use crate::process::Limits;
use crate::source::{Splice, after_others, apply, apply_keeping_lines};
use crate::toolchain::{Builder, Program, Source, Workshop};

/// The source that is being looked into.
#[derive(Clone)]
pub struct Subject {
    /// As the learner wrote it. All splices and lines refer to this text.
    pub(crate) source: Source,
    pub(crate) fixes: Vec<Splice>,
    builder: Arc<dyn Builder>,
    workshop: Arc<Workshop>,
    dangerous_line: Option<usize>,
    /// Without a tree, nothing in it can be shown to be harmless.
    has_a_tree: bool,
}

impl Subject {
    pub(crate) fn new(source: Source, builder: Arc<dyn Builder>, workshop: Arc<Workshop>) -> Self {
        let dangerous_line = source.dangerous_line();
        let has_a_tree = source.code().root().is_some();
        Self { source, fixes: Vec::new(), builder, workshop, dangerous_line, has_a_tree }
    }

    /// The text with the fixes and `edit` made, unless two of them collide.
    pub(crate) fn text_with(&self, edit: &[Splice]) -> Option<String> {
        apply(&self.source.text, self.fixes.iter().chain(edit))
    }

    /// The source with the fixes made, in which every line keeps its number.
    pub(crate) fn fixed_source(&self) -> Source {
        let text = apply_keeping_lines(&self.source.text, &self.fixes);
        self.source.with_text(text.expect("fixes were applied together before they were kept"))
    }

    /// The line that rules out all copies, as it may harm a file. If another of the program's
    /// files may, it is the line that leads there.
    pub(crate) fn dangerous_line(&self) -> Option<usize> {
        self.dangerous_line
    }

    pub(crate) fn runs_only_as_written(&self) -> bool {
        self.builder_of_copies().is_none()
    }

    /// A quick build for each edit, or `None` where it collides or does not compile.
    pub(crate) fn copies(&self, edits: &[&[Splice]], jobs: usize) -> Result<Vec<Option<Program>>> {
        let Some(builder) = self.builder_of_copies() else { return Ok(vec![None; edits.len()]) };
        let base = self.text_with(&[]).unwrap_or_default();
        let moved: Vec<Option<Vec<Splice>>> =
            edits.iter().map(|edit| after_others(edit, &self.fixes)).collect();
        let valid: Vec<Vec<Splice>> = moved.iter().flatten().cloned().collect();
        let batches: Vec<_> = valid.chunks(valid.len().div_ceil(jobs).max(1)).collect();
        let built = parallel::map(jobs, &batches, |edits| builder.copies(&base, edits))?;

        let mut built = built.into_iter().flatten();
        let mut copies = Vec::new();
        for edit in moved {
            let copy = if edit.is_some() { built.next().flatten() } else { None };
            copies.push(copy.map(Program::confined));
        }
        Ok(copies)
    }

    /// A build of the fixed source with probes in it.
    pub(crate) fn probed(&self, text: &str) -> Result<Option<Program>> {
        let Some(builder) = self.builder_of_copies() else { return Ok(None) };
        Ok(builder.probed(text)?.map(Program::confined))
    }

    /// A build that tells where it misuses memory, if its language has one.
    pub(crate) fn sanitized(&self) -> Result<Option<Program>> {
        let Some(builder) = self.builder_of_copies() else { return Ok(None) };
        Ok(builder.sanitized()?.map(Program::confined))
    }

    /// The fixed source, built as a judge would.
    pub(crate) fn exact(&self) -> Result<Option<Program>> {
        let Some(builder) = self.builder_of_copies() else { return Ok(None) };
        Ok(builder.exact(&self.fixed_source().text)?.map(Program::confined))
    }

    /// The same from the very beginning, for fixes that change how it can be run.
    pub(crate) fn rebuild(&self, limits: Limits) -> Result<Option<(Self, Program)>> {
        if self.runs_only_as_written() {
            return Ok(None);
        }
        let Ok(built) = self.fixed_source().build(&self.workshop, limits, 1)? else {
            return Ok(None);
        };
        Ok(Some((Self { builder: built.builder, ..self.clone() }, built.program.confined())))
    }

    /// A mistake that `fix` has proved, with a label on what it changes.
    pub(crate) fn blame(&self, mistake: &'static Mistake, fix: &[Splice]) -> Finding {
        let code = self.source.code();
        let label = |splice: &Splice| Label {
            columns: code.columns_changed_by(splice),
            ..Label::on(code.line_changed_by(splice))
        };
        let mut labels: Vec<Label> = fix.iter().map(label).collect();
        labels.dedup_by_key(|label| label.line);
        Finding { labels, fix: fix.to_vec(), ..Finding::of(mistake) }
    }

    fn builder_of_copies(&self) -> Option<&dyn Builder> {
        let is_harmless = self.has_a_tree && self.dangerous_line.is_none();
        is_harmless.then_some(&*self.builder)
    }
}
