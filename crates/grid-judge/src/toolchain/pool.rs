//! Warm starts. Starting a program takes far longer than a small case, so a server in its
//! language stays, and runs the program afresh for each request. That is not quite the real thing,
//! so it only serves to look for failures, and a fresh process confirms each.

use std::ffi::OsString;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use parking_lot::Mutex;
use tempfile::TempDir;

use super::program::{give_orders, take_recording};
use crate::process::{self, Limits, Run, Server};

/// After so many servers in a row were lost, the program is taken to be one that cannot run warm.
const MOST_LOSSES: usize = 8;

/// The servers for one program and its copies. There are as many as are needed at once.
pub(super) struct Pool {
    words: Vec<OsString>,
    idle: Mutex<Vec<Server>>,
    losses: AtomicUsize,
    /// The servers' folders are inside this one, so that requests can name files without a path.
    home: Arc<TempDir>,
}

impl Pool {
    pub(super) fn new(home: &Arc<TempDir>, words: Vec<OsString>) -> Arc<Self> {
        let (idle, losses) = Default::default();
        Arc::new(Self { words, idle, losses, home: Arc::clone(home) })
    }

    /// Starts a server, and tells whether it is ready.
    pub(super) fn can_start(&self, limits: Limits) -> Result<bool> {
        let server = self.start(limits)?;
        let is_ready = server.is_idle;
        if is_ready {
            self.idle.lock().push(server);
        }
        Ok(is_ready)
    }

    /// Gives `None` if no server could see it through.
    pub(super) fn run(
        &self,
        target: &str,
        input: &str,
        orders: Option<&str>,
        limits: Limits,
    ) -> Result<Option<Run>> {
        if self.losses.load(Relaxed) >= MOST_LOSSES {
            return Ok(None);
        }
        let idle = self.idle.lock().pop();
        let mut server = idle.map_or_else(|| self.start(limits), Ok)?;
        give_orders(server.folder.path(), orders)?;
        let run = server.run(target, input, limits)?;
        let run = run.map(|run| Run { recording: take_recording(server.folder.path()), ..run });
        self.losses.store(if run.is_some() { 0 } else { self.losses.load(Relaxed) + 1 }, Relaxed);
        if server.is_idle {
            self.idle.lock().push(server);
        }
        Ok(run)
    }

    fn start(&self, limits: Limits) -> Result<Server> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("JUDGE_WARM", "1");
        process::confine(&mut command, self.home.path());
        Server::start(command, tempfile::tempdir_in(self.home.path())?, limits)
    }
}
