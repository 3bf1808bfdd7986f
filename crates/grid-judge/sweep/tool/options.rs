//! The command line.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, bail, ensure};
use lexopt::{Arg, ValueExt};

use super::base::Set;

const USAGE: &str = "usage: sweep [--judge PATH] [--set open|kept|all] [--sample N] [--seed N] \
[-j N] [--out DIR] [--reuse] [--list | --bases] [FILTER...] [-- JUDGE_OPTION...]";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    /// Judge the mutants.
    Sweep,
    /// Only print them.
    List,
    /// Check that the bases themselves are right.
    Bases,
}

/// What to run, and how. The README explains each option.
pub(crate) struct Options {
    pub(super) task: Task,
    pub(super) judge: PathBuf,
    pub(super) judge_options: Vec<OsString>,
    pub(super) set: Set,
    pub(super) sample: usize,
    pub(super) seed: u64,
    pub(super) jobs: usize,
    pub(super) out: PathBuf,
    pub(super) reuse: bool,
    filters: Vec<String>,
}

impl Options {
    pub(crate) fn parse(args: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        let mut args: Vec<OsString> = args.into_iter().map(Into::into).collect();
        let mut options = Self::defaults();
        if let Some(dashes) = args.iter().position(|arg| arg == "--") {
            options.judge_options = args.split_off(dashes + 1);
        }

        let mut parser = lexopt::Parser::from_args(args);
        while let Some(arg) = parser.next()? {
            match arg {
                Arg::Long("judge") => options.judge = parser.value()?.into(),
                Arg::Long("set") => options.set = parser.value()?.parse()?,
                Arg::Long("sample") => options.sample = parser.value()?.parse()?,
                Arg::Long("seed") => options.seed = parser.value()?.parse()?,
                Arg::Long("jobs") | Arg::Short('j') => options.jobs = parser.value()?.parse()?,
                Arg::Long("out") => options.out = parser.value()?.into(),
                Arg::Long("reuse") => options.reuse = true,
                Arg::Long("list") => options.task = Task::List,
                Arg::Long("bases") => options.task = Task::Bases,
                Arg::Value(filter) => options.filters.push(filter.string()?),
                other => bail!("{}\n{USAGE}", other.unexpected()),
            }
        }
        ensure!(options.jobs > 0, "--jobs must be at least 1");
        ensure!(options.sample > 0, "--sample must be at least 1");
        options.out = std::path::absolute(&options.out)?;
        Ok(options)
    }

    fn defaults() -> Self {
        let target = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target");
        Self {
            task: Task::Sweep,
            judge: target.join(format!("release/grid-judge{EXE_SUFFIX}")),
            judge_options: Vec::new(),
            set: Set::Open,
            sample: usize::MAX,
            seed: 1,
            jobs: thread::available_parallelism().map_or(1, usize::from),
            out: target.join("sweep"),
            reuse: false,
            filters: Vec::new(),
        }
    }

    pub(super) fn selects(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter))
    }
}
