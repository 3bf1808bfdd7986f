//! A learner's program, ready to run: in a fresh process, or warm in a server that stays.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;
use tempfile::TempDir;

use super::{Language, Pool};
use crate::process::{self, Excess, Limits, Run};

/// Whatever is being judged.
pub trait Runner: Send + Sync {
    /// Runs it on one input.
    fn run(&self, input: &str, limits: Limits, start: Start) -> Result<Run>;
}

/// How a run may begin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// In a server that is already running, if there is one for this program.
    Warm,
    /// In a fresh process.
    Cold,
}

#[derive(Clone)]
pub(crate) struct Program {
    pub(super) words: Vec<OsString>,
    env: Vec<(&'static str, String)>,
    language: Option<&'static Language>,
    /// A built program has one, and each of its runs gets an empty working folder. A command runs
    /// where the user is.
    home: Option<Home>,
    warm: Option<Warm>,
    is_confined: bool,
}

/// Where a program was built.
#[derive(Clone)]
pub(crate) struct Home {
    folder: Arc<TempDir>,
    /// The name of the source's copy there, and that of the original.
    copy: String,
    original: String,
}

#[derive(Clone)]
struct Warm {
    pool: Arc<Pool>,
    /// How the pool's servers know this program.
    target: String,
}

impl Program {
    pub(crate) fn new(
        words: Vec<OsString>,
        language: Option<&'static Language>,
        home: Option<Home>,
    ) -> Self {
        Self { words, env: Vec::new(), language, home, warm: None, is_confined: false }
    }

    /// The user's own command line.
    pub(crate) fn command(words: &[OsString]) -> Self {
        Self::new(words.to_vec(), Language::run_by(Path::new(&words[0])), None)
    }

    /// Where the system can see to it, it may change no file outside its own folder.
    pub(crate) fn confined(self) -> Self {
        Self { is_confined: true, ..self }
    }

    pub(crate) fn with_env(mut self, name: &'static str, value: &str) -> Self {
        self.env.push((name, value.to_owned()));
        self
    }

    pub(crate) fn warm_in(self, pool: Option<Arc<Pool>>, target: String) -> Self {
        Self { warm: pool.map(|pool| Warm { pool, target }), ..self }
    }

    /// Lets another build of the same source stand in for its warm runs.
    pub(crate) fn warm_as(self, twin: Option<Self>) -> Self {
        Self { warm: twin.and_then(|twin| twin.warm), ..self }
    }

    fn run_cold(&self, input: &str, limits: Limits) -> Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.env.iter().cloned());
        let Some(home) = &self.home else { return process::run(command, input, limits) };

        let folder = tempfile::tempdir_in(home.folder.path())?;
        // A backtrace would push a Rust panic's message out of the report.
        command.current_dir(&folder).env_remove("RUST_BACKTRACE");
        if self.is_confined {
            process::confine(&mut command, folder.path());
        }
        let run = process::run(command, input, limits)?;
        Ok(Run {
            stderr: home.as_the_user_knows_it(&run.stderr),
            recording: take_recording(folder.path()),
            ..run
        })
    }
}

impl Runner for Program {
    fn run(&self, input: &str, limits: Limits, start: Start) -> Result<Run> {
        if let (Some(Warm { pool, target }), Start::Warm) = (&self.warm, start)
            && let Some(run) = pool.run(target, input, limits)?
        {
            return Ok(run);
        }
        let mut run = self.run_cold(input, limits)?;
        let sign = self.language.and_then(|language| language.out_of_memory);
        if run.crash.is_some() && sign.is_some_and(|sign| run.stderr.contains(sign)) {
            run.excess = run.excess.filter(|&it| it == Excess::Output).or(Some(Excess::Memory));
        }
        Ok(run)
    }
}

/// Reads and removes the file that the probes of a watched copy write in its working folder.
pub(super) fn take_recording(folder: &Path) -> String {
    let path = folder.join("judge.recording");
    std::fs::read_to_string(&path)
        .inspect(|_| drop(std::fs::remove_file(&path)))
        .unwrap_or_default()
}

impl Home {
    pub(crate) fn new(folder: Arc<TempDir>, copy: &str, original: String) -> Self {
        Self { folder, copy: copy.to_owned(), original }
    }

    /// A tool's message, with the user's file in the place of our copy.
    pub(crate) fn as_the_user_knows_it(&self, message: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        message.replace(&folder, "").replace(&self.copy, &self.original)
    }
}
