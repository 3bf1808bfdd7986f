//! Runs a program that may hang, fork, flood its output or never read its input.
//!
//! All three standard streams are files, so that nothing can block on a full pipe. While the
//! program runs, a watchdog looks at the clock, its memory and the size of those files.
//! This is no sandbox: the program can do whatever its user can.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod os;

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub(crate) use os::release_free_memory;

/// Bytes in a mebibyte.
pub const MIB: u64 = 1 << 20;

const OUTPUT_LIMIT: u64 = 8 * MIB;
const STDERR_KEPT: u64 = 64 * 1024;
const WATCH_INTERVAL: Duration = Duration::from_millis(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What a program may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// By the wall clock.
    pub time: Duration,
    /// Resident, which is how judges count it. A cap on address space would break the JVM.
    pub memory_bytes: u64,
}

/// The limit that a program went over. If it broke several, this is the first in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// More than 8 MiB on standard output.
    Output,
    /// Too much memory.
    Memory,
    /// Too much time.
    Time,
}

impl fmt::Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Output => "output",
            Self::Memory => "memory",
            Self::Time => "time",
        })
    }
}

/// What came of running a program.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// The limit that it went over, if any.
    pub excess: Option<Excess>,
    /// How it ended.
    pub status: ExitStatus,
    /// Its standard output, up to the limit.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// What it used.
    pub usage: Usage,
}

/// What a program used, as far as the system tells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// From its start to its end.
    pub wall: Duration,
    /// On a processor.
    pub cpu: Option<Duration>,
    /// Its peak resident memory, or that of this process when it forked, if that was more.
    pub peak_bytes: Option<u64>,
}

/// Whether Ctrl-C was pressed. From then on, [`run`] ends its program and fails.
pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Runs `command` on the text `input`.
pub fn run(command: Command, input: &str, limits: Limits) -> Result<Run> {
    let mut file = scratch_file()?;
    file.write_all(input.as_bytes())
        .and_then(|()| file.rewind())
        .context("cannot write a temporary file")?;
    run_on_file(command, file, limits)
}

/// Runs `command` with `input` as its standard input. Nothing that it starts is left running.
pub fn run_on_file(mut command: Command, input: File, limits: Limits) -> Result<Run> {
    static CATCH_INTERRUPTS: Once = Once::new();
    CATCH_INTERRUPTS.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))));

    let (stdout, stderr) = (scratch_file()?, scratch_file()?);
    command.stdin(input).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let program = command.get_program().to_string_lossy().into_owned();

    let mut most_resident = 0;
    let must_stop = |elapsed: Duration, resident: u64| {
        most_resident = most_resident.max(resident);
        // Debugging output is no offence, but it must not fill the disk.
        if length(&stderr) > OUTPUT_LIMIT {
            let _ = stderr.set_len(0).and_then(|()| (&stderr).rewind());
        }
        elapsed > limits.time
            || resident > limits.memory_bytes
            || length(&stdout) > OUTPUT_LIMIT
            || was_interrupted()
    };
    let (status, usage) = os::supervise(command, limits, must_stop)
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(!was_interrupted(), "interrupted");

    let peaked_too_high = |peak| peak > limits.memory_bytes && peak > os::own_peak_bytes();
    let excesses = [
        (length(&stdout) > OUTPUT_LIMIT).then_some(Excess::Output),
        (most_resident > limits.memory_bytes || usage.peak_bytes.is_some_and(peaked_too_high))
            .then_some(Excess::Memory),
        (usage.wall > limits.time).then_some(Excess::Time),
    ];
    Ok(Run {
        excess: excesses.into_iter().flatten().next(),
        status,
        stdout: read_from(&stdout, 0)?,
        stderr: read_from(&stderr, length(&stderr).saturating_sub(STDERR_KEPT))?,
        usage,
    })
}

/// Whether a program could not be started because there is no such program.
pub(crate) fn is_not_found(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::NotFound)
}

fn scratch_file() -> Result<File> {
    tempfile::tempfile().context("cannot create a temporary file")
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn read_from(mut file: &File, start: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
