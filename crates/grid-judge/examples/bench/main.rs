//! `cargo xtask bench`: whole processes, interleaved runs, medians. It is here because it needs the
//! judge's generators and its way to measure a process, and is no part of the installed judge.

mod measure;
mod workloads;

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, bail, ensure};
use grid_judge::problems::{PROBLEMS, Problem, Rng};
use grid_judge::process::{self, MIB};
use lexopt::{Arg, ValueExt};

use measure::Figures;
use workloads::Workload;

/// Each is measured, and the judge's largest side too.
const SIDES: [usize; 3] = [250, 1000, 3000];
const SEED: u64 = 1;

const BOLD: Style = Style::new().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

struct Args {
    /// Measure this solver only.
    solver: Option<&'static Problem>,
    /// The user's own program, to run within the judge's bounds.
    against: Option<String>,
    /// The folder of the solvers' release builds.
    binaries: PathBuf,
}

fn main() -> ExitCode {
    process::catch_interrupts();
    match Args::parse().and_then(|args| run(&args, &mut anstream::stdout())) {
        _ if process::was_interrupted() => ExitCode::from(130),
        Ok(all_agree) => ExitCode::from(u8::from(!all_agree)),
        Err(error) => {
            let _ = writeln!(
                std::io::stderr(),
                "error: {}",
                grid_io::escape_lines(&format!("{error:#}"))
            );
            ExitCode::from(2)
        }
    }
}

impl Args {
    fn parse() -> Result<Self> {
        let mut args = Self { solver: None, against: None, binaries: PathBuf::new() };
        let mut parser = lexopt::Parser::from_env();
        while let Some(arg) = parser.next()? {
            match arg {
                Arg::Value(name) if args.solver.is_none() => {
                    let solver = solvers().find(|problem| name == problem.name);
                    args.solver =
                        Some(solver.with_context(|| format!("there is no solver {name:?}"))?);
                }
                Arg::Long("against") => args.against = Some(parser.value()?.string()?),
                Arg::Long("binaries") => args.binaries = parser.value()?.into(),
                // Like every command of the judge it takes a language, but its table has few words.
                Arg::Long("lang") => drop(parser.value()?),
                other => bail!(other.unexpected()),
            }
        }
        ensure!(args.solver.is_some() || args.against.is_none(), "--against needs a SOLVER");
        Ok(args)
    }
}

/// Prints a table for each solver, and says whether the rival, if any, always agreed.
fn run(args: &Args, out: &mut dyn Write) -> Result<bool> {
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
        for (name, workload) in &workloads::of(problem) {
            for side in sides(problem) {
                let is_within_bounds = write_input(problem, workload, side, &path)?;
                let rival = rival.as_deref().filter(|_| is_within_bounds);
                let measured = measure::side_by_side(&[binary.clone().into()], rival, &path)?;

                let megabytes = fs::metadata(&path)?.len() as f64 / 1e6;
                let (seconds, peak) = (measured.ours.seconds, mebibytes(&measured.ours));
                let (millis, rate) = (seconds * 1e3, megabytes / seconds);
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
    Ok(all_agree)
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
    let input = workload(&mut Rng::new(SEED, side as u64), side);
    let is_within_bounds = problem.admit(&input).is_ok();
    fs::write(path, input)?;
    process::release_free_memory();
    Ok(is_within_bounds)
}

fn mebibytes(figures: &Figures) -> String {
    format!("{:.1}", figures.peak_bytes as f64 / MIB as f64)
}

/// The solver here is a stand-in that reads nothing, so that a map of side 3,000 takes no time.
#[test]
#[cfg(unix)]
fn only_a_program_that_agrees_gets_a_ratio() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/bin/echo", folder.path().join("simba-solver")).unwrap();
    let bench = |rival: &str| {
        let (solver, binaries) = (solvers().next(), folder.path().to_owned());
        let mut table = Vec::new();
        let agrees =
            run(&Args { solver, against: Some(rival.into()), binaries }, &mut table).unwrap();
        (agrees, String::from_utf8(table).unwrap())
    };
    let (agrees, table) = bench("echo");
    assert_eq!(
        (agrees, table.lines().count(), table.matches('×').count()),
        (true, 9, 2),
        "{table}"
    );
    let (agrees, table) = bench("echo 7");
    assert!(!agrees && table.contains("yours printed") && !table.contains('×'), "{table}");
}
