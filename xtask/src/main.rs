//! `cargo xtask`: reads the command line, and turns each tool's outcome into an exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use xtask::{Outcome, bench, check_samples, generate, judge, process};

/// Tools for the three solvers, and for checking your own solution.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", after_help = EXIT_CODES)]
enum Command {
    /// Run the solvers on every fixture, and compare with the snapshots
    CheckSamples(check_samples::Args),
    /// Find a tiny input on which your program goes wrong, and name the mistake
    Judge(judge::Args),
    /// Write test cases
    Gen(generate::Args),
    /// Measure the solvers' speed and memory, perhaps against your program
    Bench(bench::Args),
}

const EXIT_CODES: &str =
    "Exit code: 0 all is well, 1 a failure was found, 2 wrong usage or could not run.";
const COULD_NOT_RUN: u8 = 2;
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let out = &mut anstream::stdout();
    let outcome = match Command::parse() {
        Command::CheckSamples(args) => check_samples::run(&args, out),
        Command::Judge(args) => judge::run(&args, out),
        Command::Gen(args) => generate::run(&args, out),
        Command::Bench(args) => bench::run(&args, out),
    };
    match outcome {
        _ if process::was_interrupted() => ExitCode::from(INTERRUPTED),
        Ok(Outcome::AllIsWell) => ExitCode::SUCCESS,
        Ok(Outcome::FailureFound) => ExitCode::FAILURE,
        Err(error) => {
            let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
            if !error.downcast_ref().is_some_and(is_closed_pipe) {
                let _ =
                    writeln!(io::stderr(), "error: {}", xtask::escape_lines(&format!("{error:#}")));
            }
            ExitCode::from(COULD_NOT_RUN)
        }
    }
}
