//! What proves this crate right when it is tested alone.

mod answers;
mod cases;
mod explanations;
mod input;
mod oracle;
mod page;
mod plain;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// What the real command prints for a clean input.
fn solver(args: &[&str], input: &str) -> String {
    run(env!("CARGO_BIN_EXE_boss-loot").as_ref(), args, input)
}

fn run(program: &Path, args: &[&str], input: &str) -> String {
    let mut command = Command::new(program);
    command.args(args).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?} on\n{input}");
    String::from_utf8(output.stdout).unwrap()
}
