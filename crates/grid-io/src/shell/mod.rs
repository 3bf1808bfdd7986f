//! The command line that all the solvers share.

mod args;
mod terminal;

use std::env;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use crate::page::{Colors, Page};
use crate::scan::{Bounds, Note};
use crate::{JsonObject, Parsed, Problem, escape, parse};
use args::{Command, Output};

const BAD_INPUT: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Beyond the largest side that any of the judges uses, a cell is smaller than a pixel.
const LARGEST_PICTURE_SIDE: usize = 1000;

/// The whole of a solver's `main`: reads the arguments and the input, and prints what was asked.
pub fn run<P: Problem>() -> ExitCode {
    let command = match Command::from_env() {
        Ok(command) => command,
        Err(error) => {
            let (error, usage) = (escape(&error.to_string()), args::usage(P::NAME));
            tell(format!("error: {error}\n{usage}\nTry `{} --help`.", P::NAME));
            return ExitCode::from(WRONG_USAGE);
        }
    };
    let mut notes = Vec::new();
    let status = match execute::<P>(command, &mut notes) {
        Err(error) if !is_closed_pipe(&error) => {
            tell(format!("error: {error:#}"));
            ExitCode::from(BAD_INPUT)
        }
        _ => ExitCode::SUCCESS,
    };
    notes.iter().for_each(tell);
    status
}

fn execute<P: Problem>(command: Command, notes: &mut Vec<Note>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match command {
        Command::Help => {
            writeln!(out, "{}\n{}\n\n{}", P::HELP, args::usage(P::NAME), args::OPTIONS)
        }
        Command::Version => writeln!(out, "{} {}", P::NAME, P::VERSION),
        Command::Solve { file, bounds, output } => {
            let puzzle = load::<P>(file.as_deref(), bounds, notes)?;
            ensure!(
                output != Output::Svg || puzzle.size().side() <= LARGEST_PICTURE_SIDE,
                "a {} map is too large to draw: --svg takes sides up to {LARGEST_PICTURE_SIDE}",
                puzzle.size(),
            );
            write(&puzzle, output, &mut out)
        }
    };
    written.and_then(|()| out.flush()).context("cannot write the output")
}

fn load<P: Problem>(file: Option<&Path>, bounds: Bounds, notes: &mut Vec<Note>) -> Result<P> {
    let name = file.map_or("<stdin>".into(), Path::to_string_lossy);
    let parsed = match file {
        None => read(io::stdin(), bounds),
        Some(path) => {
            let cannot_open = || format!("cannot open {}", escape(&name));
            ensure!(!path.is_dir(), "{}: it is a folder", cannot_open());
            read(File::open(path).with_context(cannot_open)?, bounds)
        }
    };
    *notes = parsed.notes;
    parsed.puzzle.map_err(|error| anyhow!(error.report(&name)))
}

fn read<P: Problem>(input: impl Read + IsTerminal + Send + 'static, bounds: Bounds) -> Parsed<P> {
    if input.is_terminal() { terminal::parse(input, bounds) } else { parse(input, bounds) }
}

fn write(puzzle: &impl Problem, output: Output, out: &mut dyn Write) -> io::Result<()> {
    match output {
        Output::Answer => writeln!(out, "{}", puzzle.answer()),
        Output::Explain => puzzle.explain(&mut Page::new(out, colors())),
        Output::Json => JsonObject::write(out, |object| puzzle.json(object)),
        Output::Svg => write!(out, "{}", puzzle.picture()),
    }
}

fn colors() -> Colors {
    let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|term| term == "dumb");
    if io::stdout().is_terminal() && !declined { Colors::Ansi } else { Colors::None }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// `eprintln!` would panic if standard error were closed.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
