//! Starting the programs that were built.

use std::io::{self, Read};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// A solver that writes more finds its pipe closed.
const MOST_OUTPUT_BYTES: u64 = 8 << 20;

/// What came of running a solver.
pub(crate) struct Run {
    pub(crate) is_too_slow: bool,
    pub(crate) status: ExitStatus,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// Runs a solver with no standard input, and ends it if it takes longer than `limit`.
pub(crate) fn run(mut command: Command, limit: Duration) -> Result<Run> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().with_context(|| format!("cannot run {command:?}"))?;
    let (stdout, stderr) = (collect(child.stdout.take()), collect(child.stderr.take()));

    let (start, mut is_too_slow) = (Instant::now(), false);
    while child.try_wait()?.is_none() && !is_too_slow {
        is_too_slow = start.elapsed() > limit;
        thread::sleep(start.elapsed() / 10);
    }
    child.kill()?;
    Ok(Run { is_too_slow, status: child.wait()?, stdout: stdout()?, stderr: stderr()? })
}

/// Lets `command` take this process's place, so that it gets the signals and gives the exit code.
pub fn hand_over(mut command: Command) -> Result<ExitCode> {
    #[cfg(unix)]
    let status: io::Result<ExitStatus> =
        Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    let status = command.status();
    let code = status.with_context(|| format!("cannot run {command:?}"))?.code();
    Ok(code.map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

/// Empties a pipe as it fills. The function that it returns waits for the text.
fn collect(pipe: Option<impl Read + Send + 'static>) -> impl FnOnce() -> io::Result<String> {
    let reader = thread::spawn(|| {
        let mut bytes = Vec::new();
        pipe.map(|pipe| pipe.take(MOST_OUTPUT_BYTES).read_to_end(&mut bytes)).transpose()?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    });
    || reader.join().expect("reading a pipe does not panic")
}
