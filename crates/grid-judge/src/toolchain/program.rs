//! A learner's program, ready to run: in a fresh process, or warm in a server that stays.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;

use super::{Job, Pool};
use crate::process::{self, Excess, Limits, Run};

/// How Python, Java and node say that they have run out of memory.
const OUT_OF_MEMORY: [&str; 2] = ["MemoryError", "heap out of memory"];

/// Whatever is being judged.
pub trait Runner: Send + Sync {
    /// Runs it on one input.
    fn run(&self, input: &str, limits: Limits, start: Start) -> Result<Run>;

    /// Whether each run has a folder of its own. If not, two runs may share a work file.
    fn keeps_runs_apart(&self) -> bool {
        false
    }
}

/// How a run may begin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// In a server that is already running, if there is one for this program.
    Warm,
    /// In a fresh process.
    Cold,
}

#[derive(Clone, Default)]
pub(crate) struct Program {
    pub(super) words: Vec<OsString>,
    env: Vec<(&'static str, String)>,
    /// A built program has one, and each of its runs gets an empty working folder. A command runs
    /// where the user is.
    job: Option<Job>,
    /// Its servers, and how they know this program.
    pub(super) warm: Option<(Arc<Pool>, String)>,
    is_confined: bool,
    /// What its probes are to do, if it has any.
    orders: Option<String>,
}

impl Program {
    /// The user's own command line.
    pub(crate) fn command(words: &[OsString]) -> Self {
        Self { words: words.to_vec(), ..Self::default() }
    }

    pub(super) fn built(job: &Job, words: Vec<OsString>) -> Self {
        Self { words, job: Some(job.clone()), ..Self::default() }
    }

    /// Where the system can see to it, it may change no file outside its own folder.
    pub(crate) fn confined(self) -> Self {
        Self { is_confined: true, ..self }
    }

    pub(crate) fn with_env(mut self, name: &'static str, value: &str) -> Self {
        self.env.push((name, value.to_owned()));
        self
    }

    pub(crate) fn with_orders(self, orders: String) -> Self {
        Self { orders: Some(orders), ..self }
    }

    pub(super) fn warm_in(self, pool: Option<&Arc<Pool>>, target: String) -> Self {
        Self { warm: pool.map(|pool| (Arc::clone(pool), target)), ..self }
    }

    fn run_cold(&self, input: &str, limits: Limits) -> Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.env.iter().cloned());
        let Some(job) = &self.job else { return process::run(command, input, limits) };

        let folder = tempfile::tempdir_in(job.folder.path())?;
        give_orders(folder.path(), self.orders.as_deref())?;
        command.current_dir(&folder);
        if self.is_confined {
            process::confine(&mut command, folder.path());
        }
        let run = process::run(command, input, limits)?;
        Ok(Run {
            stderr: job.as_the_user_knows_it(&run.stderr),
            recording: take_recording(folder.path()),
            ..run
        })
    }
}

impl Runner for Program {
    fn run(&self, input: &str, limits: Limits, start: Start) -> Result<Run> {
        if let (Some((pool, target)), Start::Warm) = (&self.warm, start)
            && let Some(run) = pool.run(target, input, self.orders.as_deref(), limits)?
        {
            return Ok(run);
        }
        let mut run = self.run_cold(input, limits)?;
        if run.crash.is_some() && OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) {
            run.excess = run.excess.filter(|&it| it == Excess::Output).or(Some(Excess::Memory));
        }
        Ok(run)
    }

    fn keeps_runs_apart(&self) -> bool {
        self.job.is_some()
    }
}

/// Writes the file that the probes of a watched copy read in its working folder.
pub(super) fn give_orders(folder: &Path, orders: Option<&str>) -> Result<()> {
    let path = folder.join("judge.orders");
    if let Some(orders) = orders {
        // Some file systems go to the disk for a file that is overwritten, but not for a new one.
        let _ = fs::remove_file(&path);
        fs::write(path, orders)?;
    }
    Ok(())
}

/// Reads and removes the file that the probes of a watched copy write in its working folder.
pub(super) fn take_recording(folder: &Path) -> String {
    let path = folder.join("judge.recording");
    fs::read_to_string(&path).inspect(|_| drop(fs::remove_file(&path))).unwrap_or_default()
}
