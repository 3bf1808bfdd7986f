//! What the user has asked for.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::diagnose::Diagnosis;
use crate::judge::{Entry, Judgement};
use crate::problems::{Case, Problem};
use crate::process::{Limits, MIB};
use crate::progress::Progress;
use crate::report::{Report, Rest};
use crate::toolchain::{Language, Source};

/// What is the same for every program of one command.
#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) problem: &'static Problem,
    pub(crate) seed: u64,
    pub(crate) cases: usize,
    pub(crate) max_side: usize,
    /// More programs than cores would slow each other down, so this is at most that.
    pub(crate) jobs: usize,
    /// The user's own limits, in the place of the problem's.
    pub(crate) time: Option<Duration>,
    pub(crate) memory_mib: Option<u64>,
    /// The command that runs a source, in the place of its language's usual one.
    pub(crate) interpreter: Option<OsString>,
    /// The words after `--`, which run a program whose source is not given.
    pub(crate) command: Vec<OsString>,
    /// The user's own cases, and a checkout's.
    pub(crate) given: Vec<Entry>,
    /// If there is one, it is all of `given`, and the only case to judge.
    pub(crate) input: Option<Case>,
    pub(crate) last_counterexample: Option<Case>,
    pub(crate) searches_for_a_patch: bool,
    pub(crate) gives_only_a_hint: bool,
    pub(crate) progress: Progress,
}

impl Settings {
    /// The report on the source in `file`, or else on the command, before anything has run.
    pub(super) fn blank_report(&self, file: Option<&Path>) -> Result<Report> {
        let source = file.map(|it| Source::read(it, self.interpreter.as_deref())).transpose()?;
        let run_by = || Language::run_by(Path::new(self.command.first()?));
        let language = source.as_ref().map(|it| it.language).or_else(run_by);
        let usual = Language::limits(language, self.problem);
        let memory_bytes = self.memory_mib.map_or(usual.memory_bytes, |mib| mib * MIB);
        Ok(Report {
            problem: self.problem,
            source,
            command: self.command.clone(),
            limits: Limits { time: self.time.unwrap_or(usual.time), memory_bytes },
            input: self.input.clone(),
            passes_last: None,
            notes: self.given.iter().filter_map(Entry::note).collect(),
            compile_error: None,
            judgement: Judgement::default(),
            rest: Rest::NotHidden,
            diagnosis: Diagnosis::default(),
            dangerous_line: None,
            is_diagnosis_cut_short: false,
            repair: None,
            is_search_cut_short: false,
            is_hint: false,
        })
    }
}
