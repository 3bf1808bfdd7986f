//! A learner's source with the fixes made so far, and the only way to run edited copies of it.

use std::sync::Arc;

use anyhow::Result;

use crate::finding::Finding;
use crate::parallel;
use crate::problems::Mistake;
use crate::process::Limits;
use crate::syntax::{Splice, apply, apply_keeping_lines};
use crate::toolchain::{Builder, Program, Source};

/// The source that is being looked into.
#[derive(Clone)]
pub struct Subject {
    /// As the learner wrote it. All splices and lines refer to this text.
    pub(crate) source: Source,
    pub(crate) builder: Arc<dyn Builder>,
    pub(crate) fixes: Vec<Splice>,
}

impl Subject {
    /// The text with the fixes and `edit` made, unless two of them collide.
    pub(crate) fn text_with(&self, edit: &[Splice]) -> Option<String> {
        apply(&self.source.text, self.fixes.iter().chain(edit))
    }

    /// The source with the fixes made, in which every line keeps its number.
    pub(crate) fn fixed_source(&self) -> Source {
        let text = apply_keeping_lines(&self.source.text, &self.fixes);
        self.source.with_text(text.expect("fixes were applied together before they were kept"))
    }

    /// The line that rules out edited runs, as an edit could make it harm a file. If another
    /// of the program's files could, it is the line that leads there.
    pub(crate) fn dangerous_line(&self) -> Option<usize> {
        self.fixed_source().dangerous_line()
    }

    /// A quick build for each edit, or `None` where it collides or does not compile.
    pub(crate) fn copies(&self, edits: &[&[Splice]], jobs: usize) -> Result<Vec<Option<Program>>> {
        let base = self.text_with(&[]).unwrap_or_default();
        let texts: Vec<Option<String>> = edits.iter().map(|edit| self.text_with(edit)).collect();
        let valid: Vec<String> = texts.iter().flatten().cloned().collect();
        let batches: Vec<&[String]> = valid.chunks(valid.len().div_ceil(jobs).max(1)).collect();
        let built = parallel::map(jobs, &batches, |texts| self.builder.copies(&base, texts))?;
        let mut built = built.into_iter().flatten().map(|it| Some(it?.confined()));
        Ok(texts.iter().map(|text| text.as_ref().and_then(|_| built.next()?)).collect())
    }

    /// A build of the fixed source with probes in it.
    pub(crate) fn probed(&self, text: &str) -> Result<Option<Program>> {
        if self.dangerous_line().is_some() {
            return Ok(None);
        }
        Ok(self.builder.probed(text)?.map(Program::confined))
    }

    /// The fixed source, built as a judge would.
    pub(crate) fn rebuild(&self, limits: Limits) -> Result<Option<(Self, Program)>> {
        let built = self.fixed_source().build(limits)?.ok();
        Ok(built.map(|it| (Self { builder: it.builder, ..self.clone() }, it.program.confined())))
    }

    /// A mistake that `fix` has proved, on the lines that it changes.
    pub(crate) fn blame(&self, mistake: &'static Mistake, fix: &[Splice]) -> Finding {
        let code = self.source.tokens();
        let mut lines: Vec<usize> = fix.iter().map(|it| code.line_changed_by(it)).collect();
        lines.dedup();
        Finding { fix: fix.to_vec(), ..Finding::of(mistake).at(lines) }
    }
}
