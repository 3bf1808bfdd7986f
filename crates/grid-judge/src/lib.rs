//! The parts of the `grid-judge` command. They are a library only so that the tests can reach
//! them: this Rust API is not offered to users, and changes without notice.

#![doc(hidden)]

mod bench;
mod cli;
mod code;
pub mod diagnose;
mod files;
mod generate;
mod inquest;
pub mod judge;
mod judging;
mod languages;
mod parallel;
mod patch;
pub mod problems;
pub mod process;
mod program;
pub mod progress;
mod report;
mod text;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use grid_io::{Lang, Text, text};

use cli::Command;

/// How the command ended. Its number is the exit code.
#[derive(Clone, Copy)]
enum Outcome {
    AllIsWell = 0,
    FailureFound = 1,
    CouldNotRun = 2,
    Interrupted = 130,
}

/// The whole of `main`, given the arguments.
pub fn run(words: &[OsString]) -> ExitCode {
    process::catch_interrupts();
    let lang = cli::language(words);
    let outcome = match dispatch(words, lang, &mut anstream::stdout()) {
        _ if process::was_interrupted() => Outcome::Interrupted,
        Ok(outcome) => outcome,
        Err(error) => {
            if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
                let Text { en, ko } = text::describe(&error);
                text::tell(&text!("error: {en}", "오류: {ko}"), lang);
            }
            Outcome::CouldNotRun
        }
    };
    ExitCode::from(outcome as u8)
}

fn dispatch(words: &[OsString], lang: Lang, out: &mut dyn Write) -> Result<Outcome> {
    match cli::parse(words, lang)? {
        Command::Help => write!(out, "{}", cli::help(lang))?,
        Command::Version => writeln!(out, "grid-judge {}", env!("CARGO_PKG_VERSION"))?,
        Command::Judge(args) => return judging::run(&args, out),
        Command::Gen(args) => return generate::run(&args, out),
        Command::Bench(args) => return bench::run(&args, out),
    }
    Ok(Outcome::AllIsWell)
}

impl Outcome {
    fn well_if(condition: bool) -> Self {
        if condition { Self::AllIsWell } else { Self::FailureFound }
    }
}
