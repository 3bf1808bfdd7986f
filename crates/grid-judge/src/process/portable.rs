//! With the standard library alone: memory is not measured, and only the program itself is ended.

use std::io;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::{Limits, Usage, WATCH_INTERVAL};

/// Runs `command` until it ends or `must_stop`, given the time and memory so far, says so.
pub(super) fn supervise(
    mut command: Command,
    _: Limits,
    mut must_stop: impl FnMut(Duration, u64) -> bool + Send,
) -> io::Result<(ExitStatus, Usage)> {
    let start = Instant::now();
    let mut child = command.spawn()?;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok((status, Usage { wall: start.elapsed(), cpu: None, peak_bytes: None }));
        }
        if must_stop(start.elapsed(), 0) {
            child.kill()?;
        }
        thread::sleep(WATCH_INTERVAL.min(start.elapsed() / 10));
    }
}

pub(super) fn own_peak_bytes() -> u64 {
    0
}

pub(crate) fn release_free_memory() {}
