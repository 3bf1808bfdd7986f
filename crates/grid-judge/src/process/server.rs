//! A child that stays, and runs a program for each line that it is sent: from the file `in` in its
//! folder to the file `out`. It says `ready` once, and then `ended`, `crashed` or `slow` for each.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::{Crash, Excess, Limits, OUTPUT_LIMIT, Run, Usage, WATCH_INTERVAL};
use super::{must_give_up, os, spawn, was_interrupted};

const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_FINISH: Duration = Duration::from_millis(100);

/// It gets this much longer than the program, to stop that by itself.
const GRACE: Duration = Duration::from_millis(400);

/// It is ended, with all that it started, when it is dropped.
pub(crate) struct Server {
    tree: os::Tree,
    lines: Receiver<String>,
    pub(crate) folder: TempDir,
    /// If not, it is gone or still busy, and of no further use.
    pub(crate) is_idle: bool,
}

impl Server {
    pub(crate) fn start(mut command: Command, folder: TempDir, limits: Limits) -> Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree = spawn(command.current_dir(&folder), limits)?;
        let (sender, lines) = mpsc::sync_channel(0);
        if let Some(pipe) = tree.child.stdout.take() {
            let mut lines = BufReader::new(pipe.take(OUTPUT_LIMIT)).lines().map_while(Result::ok);
            thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        }
        let is_idle = lines.recv_timeout(TIME_TO_START).is_ok();
        Ok(Self { tree, lines, folder, is_idle })
    }

    /// Gives `None` if it could not see the run through.
    pub(crate) fn run(&mut self, target: &str, input: &str, limits: Limits) -> Result<Option<Run>> {
        ensure!(!was_interrupted(), "interrupted");
        let Some(pipe) = self.tree.child.stdin.as_mut().filter(|_| self.is_idle) else {
            return Ok(None);
        };
        let files = ["in", "out"].map(|name| self.folder.path().join(name));
        // A new file costs more than an emptied one. ext4 goes to the disk for a file that is
        // emptied and filled in one opening, so whoever writes these only appends.
        for file in &files {
            File::create(file)?;
        }
        File::options().append(true).open(&files[0])?.write_all(input.as_bytes())?;
        // If it is gone, listening will tell.
        let _ = pipe.write_all(format!("{target} {}\n", limits.time.as_millis()).as_bytes());

        let limits = Limits { time: limits.time.saturating_add(GRACE), ..limits };
        let (reply, mut run) = self.listen(limits)?;
        self.is_idle = false;
        match reply.as_str() {
            _ if run.excess.is_some() => return Ok(Some(run)),
            "ended" => {}
            "crashed" => run.crash = Some(Crash::Code(1)),
            "slow" => run.excess = Some(Excess::Time),
            _ => return Ok(None),
        }
        run.stdout = String::from_utf8_lossy(&fs::read(&files[1]).unwrap_or_default()).into();
        self.is_idle = true;
        Ok(Some(run))
    }

    /// Waits until it replies, goes away or goes over a limit.
    fn listen(&self, limits: Limits) -> Result<(String, Run)> {
        // Most replies come sooner than the system could tell what they used.
        let start = Instant::now();
        if let Ok(line) = self.lines.recv_timeout(WATCH_INTERVAL) {
            let wall = start.elapsed();
            let usage = Usage { wall, cpu: wall.min(WATCH_INTERVAL), peak_bytes: 0 };
            return Ok((line, Run { usage, ..Run::default() }));
        }
        let before = self.tree.usage();
        loop {
            let line = self.lines.recv_timeout(WATCH_INTERVAL);
            let (now, wall) = (self.tree.usage(), start.elapsed());
            let cpu = WATCH_INTERVAL + now.cpu.saturating_sub(before.cpu);
            let usage = Usage { wall, cpu, ..now };
            // A short wait is cheaper than a new server.
            ensure!(wall < TIME_TO_FINISH || !must_give_up(), "interrupted");
            let written = fs::metadata(self.folder.path().join("out")).map_or(0, |it| it.len());
            let is_busy = line == Err(RecvTimeoutError::Timeout);
            let excess = limits.excess(usage, written).filter(|&it| is_busy || it != Excess::Time);
            if excess.is_some() || !is_busy {
                return Ok((line.unwrap_or_default(), Run { excess, usage, ..Run::default() }));
            }
        }
    }
}
