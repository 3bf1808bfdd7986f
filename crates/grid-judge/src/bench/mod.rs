//! `cargo xtask bench`: whole processes, interleaved runs, medians.

mod measure;

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::Outcome;
use crate::cli::{Word, Words};
use crate::problems::{Dice, PROBLEMS, Problem, Workload};
use crate::process::{self, MIB};
use crate::text::{BAD, BOLD};
use measure::Figures;

/// Each is measured, and the judge's largest side too.
const SIDES: [usize; 3] = [250, 1000, 3000];
const SEED: u64 = 1;

pub(crate) struct Args {
    /// Measure this solver only.
    solver: Option<&'static Problem>,
    /// The user's own program, to run within the judge's bounds.
    against: Option<String>,
    /// The folder of the solvers' release builds.
    binaries: PathBuf,
}

impl Args {
    pub(crate) fn parse(mut words: Words) -> Result<Self> {
        let mut args = Self { solver: None, against: None, binaries: PathBuf::new() };
        while let Some(word) = words.next()? {
            match (word.name(), &word) {
                (_, Word::Value(name)) if args.solver.is_none() => {
                    let solver = solvers().find(|problem| name == problem.name);
                    args.solver = Some(solver.ok_or_else(|| word.unexpected())?);
                }
                ("--against", _) => args.against = Some(words.value()?.to_string_lossy().into()),
                ("--binaries", _) => args.binaries = words.value()?.into(),
                _ => return Err(word.unexpected()),
            }
        }
        ensure!(args.solver.is_some() || args.against.is_none(), "--against needs a SOLVER");
        Ok(args)
    }
}

/// Prints a table for each solver.
pub(crate) fn run(args: &Args, out: &mut dyn Write) -> Result<Outcome> {
    let rival = args.against.as_deref().map(split_command).transpose()?;
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("input");

    let mut all_agree = true;
    for problem in solvers().filter(|it| args.solver.is_none_or(|chosen| chosen.name == it.name)) {
        let binary = args.binaries.join(problem.solver.name);
        let yours = if rival.is_some() { "   yours ms  yours MiB  yours / ours" } else { "" };
        writeln!(
            out,
            "{BOLD}{:12}   side   input MB       ms     MB/s   peak MiB{yours}{BOLD:#}",
            problem.name
        )?;
        for workload in problem.workloads {
            for side in sides(problem) {
                let is_within_bounds = write_input(problem, workload, side, &path)?;
                let rival = rival.as_deref().filter(|_| is_within_bounds);
                let measured = measure::side_by_side(&[binary.clone().into()], rival, &path)?;

                let megabytes = fs::metadata(&path)?.len() as f64 / 1e6;
                let (seconds, peak) = (measured.ours.seconds, mebibytes(&measured.ours));
                let (name, millis, rate) = (workload.name, seconds * 1e3, megabytes / seconds);
                write!(
                    out,
                    "  {name:10} {side:6} {megabytes:10.3} {millis:8.2} {rate:8.0} {peak:>10}"
                )?;
                match measured.theirs {
                    None => writeln!(out)?,
                    Some(Ok(theirs)) => {
                        let (millis, ratio) = (theirs.seconds * 1e3, theirs.seconds / seconds);
                        writeln!(out, " {millis:10.2} {:>10} {ratio:12.1}×", mebibytes(&theirs))?;
                    }
                    Some(Err(complaint)) => {
                        writeln!(out, "   {BAD}yours {complaint}{BAD:#}")?;
                        all_agree = false;
                    }
                }
            }
        }
    }
    if !all_agree {
        writeln!(out, "\nA wrong program gets no ratio. The judge can find out why it fails.")?;
    }
    Ok(Outcome::well_if(all_agree))
}

/// For each solver, the problem that shares its name.
fn solvers() -> impl Iterator<Item = &'static Problem> {
    PROBLEMS.into_iter().filter(|problem| problem.name == problem.solver.name)
}

fn split_command(command: &str) -> Result<Vec<OsString>> {
    let words = if Path::new(command).is_file() {
        Some(vec![command.to_owned()])
    } else {
        shlex::split(command)
    };
    let words = words
        .filter(|words| !words.is_empty())
        .context("--against needs a command, with its quotes closed")?;
    Ok(words.into_iter().map(OsString::from).collect())
}

fn sides(problem: &Problem) -> Vec<usize> {
    let mut sides = [&SIDES[..], &[*problem.sides.end()]].concat();
    sides.sort_unstable();
    sides.dedup();
    sides
}

/// Returns whether the input is within the judge's bounds.
fn write_input(problem: &Problem, workload: &Workload, side: usize, path: &Path) -> Result<bool> {
    let input = (workload.make)(&mut Dice::new(SEED, side as u64), side);
    let is_within_bounds = problem.admit(&input).is_ok();
    fs::write(path, input)?;
    process::release_free_memory();
    Ok(is_within_bounds)
}

fn mebibytes(figures: &Figures) -> String {
    format!("{:.1}", figures.peak_bytes as f64 / MIB as f64)
}
