//! Warm starts. Starting a program takes far longer than a small case, so a server in its
//! language stays, and runs the program afresh for each request.
//!
//! That is not quite the real thing, so it only serves to look for failures, and a fresh process
//! confirms each. A server reads the input from its file `in`, writes to `out`, and replies
//! `ended`, `crashed` or `slow`.

use std::ffi::OsString;
use std::fs;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::program::take_recording;
use crate::process::{self, Crash, Excess, Limits, Reply, Run, Server};

/// After so many servers in a row were lost, the program is taken to be one that cannot run warm.
const MOST_LOSSES: usize = 8;

/// A server that greets with `keeping time` gets this much longer, to stop a program by itself.
const GRACE: Duration = Duration::from_millis(400);

/// The servers for one program and its copies. There are as many as are needed at once.
pub(crate) struct Pool {
    words: Vec<OsString>,
    idle: Mutex<Vec<Worker>>,
    losses: AtomicUsize,
    /// The workers' folders are inside this one, so that requests can name files without a path.
    home: Arc<TempDir>,
}

struct Worker {
    server: Server,
    folder: TempDir,
}

impl Pool {
    pub(crate) fn new(words: Vec<OsString>, home: Arc<TempDir>) -> Self {
        Self { words, idle: Mutex::default(), losses: AtomicUsize::new(0), home }
    }

    /// Gives `None` if no server could see it through.
    pub(crate) fn run(&self, target: &str, input: &str, limits: Limits) -> Result<Option<Run>> {
        if self.losses.load(Relaxed) >= MOST_LOSSES {
            return Ok(None);
        }
        let run = self.try_once(target, input, limits)?;
        self.losses.store(if run.is_some() { 0 } else { self.losses.load(Relaxed) + 1 }, Relaxed);
        Ok(run)
    }

    fn try_once(&self, target: &str, input: &str, limits: Limits) -> Result<Option<Run>> {
        let idle = self.idle().pop();
        let Some(mut worker) =
            idle.map_or_else(|| self.start(limits), |worker| Ok(Some(worker)))?
        else {
            return Ok(None);
        };
        let (request, out) =
            (format!("{target} {}", limits.time.as_millis()), worker.folder.path().join("out"));
        let time = limits.time.saturating_add(if worker.server.greeting == "keeping time" {
            GRACE
        } else {
            Duration::ZERO
        });
        // Some file systems go to the disk for a file that is overwritten, but not for a new one.
        let _ = ["in", "out"].map(|name| fs::remove_file(worker.folder.path().join(name)));
        fs::write(worker.folder.path().join("in"), input)?;

        let (reply, usage) = worker.server.ask(&request, Limits { time, ..limits }, &out)?;
        let (excess, crash) = match reply {
            Reply::Exceeded(excess) => {
                return Ok(Some(Run { excess: Some(excess), usage, ..Run::default() }));
            }
            Reply::Line(line) if line == "ended" => (None, None),
            Reply::Line(line) if line == "crashed" => (None, Some(Crash::Code(1))),
            Reply::Line(line) if line == "slow" => (Some(Excess::Time), None),
            Reply::Line(_) | Reply::Gone => return Ok(None),
        };
        let stdout = String::from_utf8_lossy(&fs::read(out).unwrap_or_default()).into_owned();
        let recording = take_recording(worker.folder.path());
        self.idle().push(worker);
        Ok(Some(Run { excess, crash, stdout, recording, usage, stderr: String::new() }))
    }

    fn start(&self, limits: Limits) -> Result<Option<Worker>> {
        let folder = tempfile::tempdir_in(self.home.path())?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&folder).env("JUDGE_WARM", "1");
        process::confine(&mut command, self.home.path());
        Ok(Server::start(command, limits)?.map(|server| Worker { server, folder }))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
