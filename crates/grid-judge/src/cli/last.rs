//! Remembers a program's counterexample until it is judged again.

use std::fs;
use std::path::{self, PathBuf};

use super::Options;
use crate::files::{fingerprint, write_whole};
use crate::pipeline::Settings;
use crate::problems::Case;
use crate::report::Report;

/// A file beside the saved reports. It is named for where the program is, which a fix leaves alone.
pub(super) struct LastCounterexample(PathBuf);

impl LastCounterexample {
    pub(super) fn of(args: &Options) -> Self {
        let place = path::absolute(args.sources.first().unwrap_or(&".".into())).unwrap_or_default();
        let hash = fingerprint(&format!("{place:?} {:?}", args.command));
        Self(args.save.join(format!(".last-{}-{hash:08x}", args.settings.problem.name)))
    }

    pub(super) fn read(&self, settings: &Settings) -> Option<Case> {
        let case = settings.problem.admit(&fs::read_to_string(&self.0).ok()?).ok();
        case.filter(|it| it.size.side() <= settings.max_side)
    }

    /// If this fails, so has saving the report, which gave the warning.
    pub(super) fn update(&self, report: &Report) {
        let _ = match report.failure() {
            Some(it) if it.solvers_answer.is_none() => write_whole(&self.0, &it.trial.case.input),
            None if report.compile_error.is_some() => Ok(()),
            _ => fs::remove_file(&self.0),
        };
    }
}
