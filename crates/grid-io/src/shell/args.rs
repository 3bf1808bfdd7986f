//! The flags.

use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};

use crate::scan::Bounds;

pub(super) const OPTIONS: &str = "\
With no FILE, or with -, the input is read from standard input.

Options:
      --explain  Show the steps that lead to the answer
      --json     Print the answer and its steps as one JSON object
      --svg      Print an animated picture
      --strict   Refuse an input outside the judge's bounds
  -h, --help     Print this help
  -V, --version  Print the version

Exit code: 0 answered, 1 bad or unreadable input, 2 wrong usage.";

pub(super) fn usage(name: &str) -> String {
    format!("Usage: {name} [--explain | --json | --svg] [--strict] [FILE]")
}

pub(super) enum Command {
    Help,
    Version,
    Solve { file: Option<PathBuf>, bounds: Bounds, output: Output },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Output {
    Answer,
    Explain,
    Json,
    Svg,
}

impl Command {
    pub(super) fn from_env() -> Result<Self, lexopt::Error> {
        let (mut file, mut bounds, mut output) = (None, Bounds::Solver, Output::Answer);
        let mut parser = lexopt::Parser::from_env();
        while let Some(arg) = parser.next()? {
            match arg {
                Short('h') | Long("help") => return Ok(Self::Help),
                Short('V') | Long("version") => return Ok(Self::Version),
                Long("explain") => output.choose(Output::Explain)?,
                Long("json") => output.choose(Output::Json)?,
                Long("svg") => output.choose(Output::Svg)?,
                Long("strict") => bounds = Bounds::Judge,
                Value(path) if file.is_none() => file = Some(path),
                _ => return Err(arg.unexpected()),
            }
        }
        let file = file.filter(|path| path != "-").map(PathBuf::from);
        Ok(Self::Solve { file, bounds, output })
    }
}

impl Output {
    fn choose(&mut self, choice: Self) -> Result<(), lexopt::Error> {
        if *self != Self::Answer && *self != choice {
            return Err("choose one of --explain, --json and --svg".into());
        }
        *self = choice;
        Ok(())
    }
}
