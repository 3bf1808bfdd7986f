//! The learner's program, ready to run under its limits.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::compile::{self, Compiled, Language};
use super::{Args, Contestant};
use crate::process::{self, Excess, Limits, MIB, Run};

pub(super) enum Prepared {
    Ready(Program),
    CompileError(String),
}

pub(super) struct Program {
    words: Vec<OsString>,
    /// Where a compiled program lives and runs. A command runs where the user is.
    folder: Option<TempDir>,
    language: Option<Language>,
    pub(super) limits: Limits,
    /// Shared by ordinary runs, and taken alone to run without competition.
    machine: RwLock<()>,
}

pub(super) fn prepare(args: &Args) -> Result<Prepared> {
    let ready = |words, folder, language| {
        let limits = limits(args, language);
        Prepared::Ready(Program { words, folder, language, limits, machine: RwLock::new(()) })
    };
    let Some(source) = &args.source else {
        let language = Language::run_by(Path::new(&args.command[0]));
        return Ok(ready(args.command.clone(), None, language));
    };
    let language = Language::of(source)?;
    let folder = tempfile::Builder::new().prefix("judge-").tempdir()?;
    Ok(match compile::compile(language, source, folder.path(), limits(args, Some(language)))? {
        Compiled::Command(words) => ready(words, Some(folder), Some(language)),
        Compiled::Error(message) => Prepared::CompileError(message),
    })
}

/// The judge's limits, with the allowance that Baekjoon gives Java and Python, or the user's own.
fn limits(args: &Args, language: Option<Language>) -> Limits {
    let (time, mib) = (args.problem.time_limit, args.problem.memory_limit_mib);
    let (time, mib) = match language {
        Some(Language::Java) => (2 * time + Duration::from_secs(1), 2 * mib + 16),
        Some(Language::Python) => (3 * time + Duration::from_secs(2), 2 * mib + 32),
        _ => (time, mib),
    };
    Limits { time: args.tle.unwrap_or(time), memory_bytes: args.mle.unwrap_or(mib) * MIB }
}

impl Contestant for Program {
    fn run(&self, input: &str) -> Result<Run> {
        let run = {
            let _shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
            self.run_once(input)?
        };
        // A program that ran out of time without having had a core may only have been kept waiting.
        let had_a_core = run.usage.cpu.is_some_and(|cpu| cpu >= self.limits.time.mul_f64(0.9));
        if run.excess != Some(Excess::Time) || had_a_core {
            return Ok(run);
        }
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        self.run_once(input)
    }

    fn starts_slowly(&self) -> bool {
        matches!(self.language, Some(Language::Java | Language::Python))
    }
}

impl Program {
    fn run_once(&self, input: &str) -> Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let Some(folder) = &self.folder else { return process::run(command, input, self.limits) };
        // A backtrace would push a Rust panic's message out of the report.
        command.current_dir(folder).env_remove("RUST_BACKTRACE");
        let mut run = process::run(command, input, self.limits)?;
        run.stderr = compile::without_folder(&run.stderr, folder.path());
        Ok(run)
    }
}
