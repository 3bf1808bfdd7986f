//! A child that stays, and answers each line that it is sent with a line.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::{
    Excess, Lifetime, Limits, OUTPUT_LIMIT, Usage, WATCH_INTERVAL, must_give_up, os, spawn,
    was_interrupted,
};

const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_FINISH: Duration = Duration::from_millis(100);

/// It is ended, with all that it started, when it is dropped.
pub(crate) struct Server {
    tree: os::Tree,
    lines: Receiver<String>,
    /// Its first line.
    pub(crate) greeting: String,
}

pub(crate) enum Reply {
    Line(String),
    /// It is still busy, and of no further use.
    Exceeded(Excess),
    Gone,
}

impl Server {
    /// Starts it, and waits for its first line. Gives `None` if that does not come.
    pub(crate) fn start(mut command: Command, limits: Limits) -> Result<Option<Self>> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree = spawn(command, limits, Lifetime::ManyRuns)?;
        let (sender, lines) = mpsc::sync_channel(0);
        if let Some(pipe) = tree.child.stdout.take() {
            let mut lines = BufReader::new(pipe.take(OUTPUT_LIMIT)).lines().map_while(Result::ok);
            thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        }
        let server = Self { tree, lines, greeting: String::new() };
        let limits = Limits { time: TIME_TO_START, ..limits };
        Ok(match server.listen(limits, None)? {
            (Reply::Line(greeting), _) => Some(Self { greeting, ..server }),
            _ => None,
        })
    }

    /// The limits count from now. The one on output holds for the file `output`.
    pub(crate) fn ask(
        &mut self,
        request: &str,
        limits: Limits,
        output: &Path,
    ) -> Result<(Reply, Usage)> {
        ensure!(!was_interrupted(), "interrupted");
        if let Some(pipe) = &mut self.tree.child.stdin {
            // If it is gone, listening will tell.
            let _ = pipe.write_all(format!("{request}\n").as_bytes());
        }
        self.listen(limits, Some(output))
    }

    fn listen(&self, limits: Limits, output: Option<&Path>) -> Result<(Reply, Usage)> {
        // Most replies come sooner than the system could tell what they used.
        let start = Instant::now();
        if let Ok(line) = self.lines.recv_timeout(WATCH_INTERVAL) {
            let wall = start.elapsed();
            let usage = Usage { wall, cpu: wall.min(WATCH_INTERVAL), peak_bytes: 0 };
            return Ok((Reply::Line(line), usage));
        }
        let before = self.tree.usage();
        loop {
            let line = self.lines.recv_timeout(WATCH_INTERVAL);
            let (now, wall) = (self.tree.usage(), start.elapsed());
            let cpu = WATCH_INTERVAL + now.cpu.saturating_sub(before.cpu);
            let usage = Usage { wall, cpu, ..now };
            // A short wait is cheaper than a new server.
            ensure!(wall < TIME_TO_FINISH || !must_give_up(), "interrupted");
            let written = output.and_then(|path| fs::metadata(path).ok()).map_or(0, |it| it.len());
            let reply = match (line, limits.excess(usage, written)) {
                (_, Some(excess @ (Excess::Output | Excess::Memory))) => Reply::Exceeded(excess),
                (Ok(line), _) => Reply::Line(line),
                (Err(RecvTimeoutError::Disconnected), _) => Reply::Gone,
                (Err(RecvTimeoutError::Timeout), Some(excess)) => Reply::Exceeded(excess),
                (Err(RecvTimeoutError::Timeout), None) => continue,
            };
            return Ok((reply, usage));
        }
    }
}
