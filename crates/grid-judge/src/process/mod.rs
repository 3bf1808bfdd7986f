//! Runs a program that may hang, fork, flood its output or never read its input.
//!
//! All three standard streams are files, so that nothing can block on a full pipe. While the
//! program runs, a watchdog looks at its processor time, its memory and the size of those files.
//! This is no sandbox: the program can do whatever its user can.

mod limits;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod precautions;
mod server;
mod system;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grid_io::{Text, text};

use crate::parallel;
pub use limits::{Excess, Limits, MIB, Usage};
pub(crate) use os::can_raise_stack;
pub(crate) use precautions::confine;
pub use precautions::release_free_memory;
pub(crate) use server::Server;
pub(crate) use system::{for_this_system, linker_options, scratch_folder};

const OUTPUT_LIMIT: u64 = 8 * MIB;
const STDERR_KEPT: u64 = 64 * 1024;
const NO_SCRATCH: Text = Text::new("cannot write a temporary file", "임시 파일을 만들 수 없습니다");
const WATCH_INTERVAL: Duration = Duration::from_millis(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What came of running a program.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// The limit that it went over, if any.
    pub excess: Option<Excess>,
    /// How it ended, unless that was well.
    pub crash: Option<Crash>,
    /// Its standard output, up to the limit.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// What the probes of a watched copy wrote.
    pub recording: String,
    /// What it used.
    pub usage: Usage,
}

/// An end that judges call a runtime error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// An exit code other than 0.
    Code(i32),
    /// A signal, or on Windows an exception.
    Named(&'static str),
}

impl Crash {
    fn of(status: ExitStatus) -> Option<Self> {
        os::signal(status).or(status.code().filter(|&code| code != 0).map(Self::Code))
    }

    /// The crash as a noun, such as "exit code 1".
    pub fn text(self) -> Text {
        match self {
            Self::Code(code) => text!("exit code {code}", "종료 코드 {code}"),
            Self::Named(name) => text!("{name}", "{name}"),
        }
    }
}

impl Run {
    /// Whether it ended by itself, with exit code 0 and within its limits.
    pub fn ended_well(&self) -> bool {
        self.excess.is_none() && self.crash.is_none()
    }
}

/// From now on, Ctrl-C makes every run end its program and fail.
pub fn catch_interrupts() {
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
}

/// Whether Ctrl-C was pressed.
pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Runs `command` on the text `input`.
pub fn run(command: Command, input: &str, limits: Limits) -> Result<Run> {
    let mut file = scratch_file()?;
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).context(NO_SCRATCH)?;
    run_on_file(command, file, limits)
}

/// Runs `command` with `input` as its standard input. Nothing that it starts is left running.
pub fn run_on_file(mut command: Command, input: File, limits: Limits) -> Result<Run> {
    let (stdout, stderr) = (scratch_file()?, scratch_file()?);
    command.stdin(input).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    precautions::leave_no_orphans(&mut command);
    let mut tree = spawn(&mut command, limits)?;

    let (mut seen, mut stopped_for) = (Usage::default(), None);
    let (ended, has_ended) = mpsc::channel();
    let wall = thread::scope(|scope| {
        scope.spawn(|| {
            tree.wait_for_end();
            ended.send(tree.started.elapsed())
        });
        loop {
            match has_ended.recv_timeout(WATCH_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => seen = seen.at_least(tree.usage()),
                wall => return wall.unwrap_or_default(),
            }
            // Debugging output is no offence, but it must not fill the disk.
            if length(&stderr) > OUTPUT_LIMIT {
                let _ = stderr.set_len(0).and_then(|()| (&stderr).rewind());
            }
            stopped_for = stopped_for.or(limits.excess(seen, length(&stdout)));
            if stopped_for.is_some() || must_give_up() {
                tree.kill();
            }
        }
    });
    let (status, in_the_end) = tree.finish()?;
    ensure!(!must_give_up(), "interrupted");

    let usage = Usage { wall, ..seen.at_least(in_the_end) };
    Ok(Run {
        excess: limits.excess(usage, length(&stdout)).or(stopped_for),
        crash: Crash::of(status),
        stdout: read_from(&stdout, 0)?,
        stderr: read_from(&stderr, length(&stderr).saturating_sub(STDERR_KEPT))?,
        recording: String::new(),
        usage,
    })
}

fn spawn(command: &mut Command, limits: Limits) -> Result<os::Tree> {
    system::MEDDLING_VARIABLES.split(' ').for_each(|name| _ = command.env_remove(name));
    let program = command.get_program().to_string_lossy().into_owned();
    os::Tree::spawn(command, limits)
        .with_context(|| text!("cannot run {program}", "{program} 프로그램을 실행할 수 없습니다"))
}

fn must_give_up() -> bool {
    was_interrupted() || parallel::is_abandoned()
}

fn scratch_file() -> Result<File> {
    tempfile::tempfile().context(NO_SCRATCH)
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
