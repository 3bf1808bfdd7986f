//! `grid-judge`: reads the command line, and turns each tool's outcome into an exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use grid_judge::{Outcome, bench, generate, judge, process};

/// Find a tiny input on which your program goes wrong, and name the mistake
#[derive(Parser)]
#[command(after_help = EXIT_CODES, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    judge: Option<judge::Args>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write test cases
    Gen(generate::Args),
    /// Measure the solvers' speed and memory, perhaps against your program
    #[command(hide = true)]
    Bench(bench::Args),
}

const EXIT_CODES: &str =
    "Exit code: 0 all is well, 1 a failure was found, 2 wrong usage or could not run.";
const COULD_NOT_RUN: u8 = 2;
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let out = &mut anstream::stdout();
    let mut words: Vec<_> = std::env::args_os().collect();
    let is_in_checkout = words.len() > 2 && words[1] == "--checkout";
    let checkout = is_in_checkout.then(|| words.drain(1..3).next_back()).flatten();
    let cli = Cli::parse_from(words);
    let outcome = match (cli.command, cli.judge) {
        (Some(Command::Gen(args)), _) => generate::run(&args, out),
        (Some(Command::Bench(args)), _) => bench::run(&args, out),
        (None, Some(mut args)) => {
            args.checkout = checkout.map(Into::into);
            judge::run(&args, out)
        }
        (None, None) => Err(anyhow::anyhow!("name a problem and a program")),
    };
    match outcome {
        _ if process::was_interrupted() => ExitCode::from(INTERRUPTED),
        Ok(Outcome::AllIsWell) => ExitCode::SUCCESS,
        Ok(Outcome::FailureFound) => ExitCode::FAILURE,
        Err(error) => {
            let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
            if !error.downcast_ref().is_some_and(is_closed_pipe) {
                let _ = writeln!(
                    io::stderr(),
                    "error: {}",
                    grid_judge::escape_lines(&format!("{error:#}"))
                );
            }
            ExitCode::from(COULD_NOT_RUN)
        }
    }
}
