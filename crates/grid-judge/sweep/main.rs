//! The sweep: judges one-fault mutants of right programs, and scores what the judge tells of them.

mod tool;

use std::io;
use std::process::ExitCode;

use anyhow::Result;

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Whether all was well.
fn run() -> Result<bool> {
    let options = tool::Options::parse(std::env::args_os().skip(1))?;
    let totals = tool::run(&options, &mut io::stdout())?;
    Ok(totals.all_is_well())
}
