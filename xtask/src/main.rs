//! `cargo xtask`: checks the fixtures, packs a release, and starts the judge and its bench.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, ExitCode};

use anyhow::{Result, bail};
use xtask::workspace::{self, SOLVERS};
use xtask::{Outcome, check_samples, child, dist};

const HELP: &str = "\
Usage: cargo xtask COMMAND

  check-samples [SOLVER]              Run the solvers on every fixture, and compare with the snapshots
  bench [SOLVER] [--against COMMAND]  Measure their speed and memory, perhaps against your program
  dist [TARGET]                       Make a wheel and an archive for this machine or another, in target/dist/
  judge …                             The same as `grid-judge …`, with the fixtures as further cases
  gen …                               The same as `grid-judge gen …`

Exit code: 0 all is well, 1 a failure was found, 2 wrong usage or could not run.";

const COULD_NOT_RUN: u8 = 2;

fn main() -> ExitCode {
    dispatch(&env::args_os().skip(1).collect::<Vec<_>>()).unwrap_or_else(|error| {
        let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
        if !error.downcast_ref().is_some_and(is_closed_pipe) {
            let _ =
                writeln!(io::stderr(), "error: {}", grid_io::escape_lines(&format!("{error:#}")));
        }
        ExitCode::from(COULD_NOT_RUN)
    })
}

fn dispatch(words: &[OsString]) -> Result<ExitCode> {
    let texts: Vec<&str> = words.iter().map(|word| word.to_str().unwrap_or_default()).collect();
    match texts[..] {
        ["help" | "-h" | "--help", ..]
        | ["check-samples" | "bench" | "dist", .., "-h" | "--help"] => {
            writeln!(io::stdout(), "{HELP}")?;
            Ok(ExitCode::SUCCESS)
        }
        ["check-samples"] => check(&SOLVERS),
        ["check-samples", solver] if SOLVERS.contains(&solver) => check(&[solver]),
        ["check-samples", ..] => bail!("check-samples takes one of {}", SOLVERS.join(", ")),
        ["dist"] | ["dist", _] => {
            let folder = dist::run(texts.get(1).copied())?;
            writeln!(io::stdout(), "The wheel and the archive are in {folder}")?;
            Ok(ExitCode::SUCCESS)
        }
        ["judge", ..] => judge(&words[1..]),
        ["gen", ..] => judge(words),
        ["bench", ..] => {
            let named = SOLVERS.into_iter().find(|solver| texts.contains(solver));
            let binaries =
                workspace::build(named.as_ref().map_or(&SOLVERS, std::slice::from_ref), "release")?;
            let mut bench = Command::new(workspace::build_bench()?);
            bench.args(&words[1..]).arg("--binaries").arg(binaries[0].with_file_name(""));
            child::hand_over(bench)
        }
        _ => bail!("expected a command\n\n{HELP}"),
    }
}

fn check(solvers: &[&str]) -> Result<ExitCode> {
    Ok(match check_samples::run(solvers, &mut anstream::stdout())? {
        Outcome::AllIsWell => ExitCode::SUCCESS,
        Outcome::FailureFound => ExitCode::FAILURE,
    })
}

fn judge(words: &[OsString]) -> Result<ExitCode> {
    let mut judge = Command::new(workspace::build(&["grid-judge"], "dev")?.remove(0));
    judge.arg("--checkout").arg(workspace::root()).args(words);
    child::hand_over(judge)
}
