//! What the three solvers share. Each one's answers and explanations are tested in its own crate.

mod broken_rules;
mod cases;
mod command_line;
mod forms;
mod limits;
mod oracles;
mod page;
mod pictures;
#[cfg(unix)]
mod terminal;

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::thread;

use xtask::workspace::{self, SOLVERS};

fn command(solver: &str) -> Command {
    static BINARIES: LazyLock<Vec<PathBuf>> =
        LazyLock::new(|| workspace::build(&SOLVERS, "dev").unwrap());
    let mut command =
        Command::new(&BINARIES[SOLVERS.iter().position(|&name| name == solver).unwrap()]);
    command.env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// Runs a real binary. The input may be endless.
fn run(solver: &str, args: &[&str], mut input: impl Read + Send) -> Ran {
    let mut child = command(solver).args(args).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let Output { status, stdout, stderr } = thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
}
