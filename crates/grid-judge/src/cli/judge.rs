//! The judge's main command, and one program's full report.

use std::fs;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::Result;

use super::{Format, Options, Outcome, class};
use crate::files::{fingerprint, write_whole};
use crate::pipeline::{self, Settings};
use crate::progress::Progress;
use crate::toolchain::Workshop;
use crate::{judge, process, report, roster};

pub(super) fn run(mut args: Options, out: &mut dyn Write) -> Result<Outcome> {
    read_own_cases(&mut args)?;
    // Not before, so that Ctrl-C still ends the wait for an input.
    process::catch_interrupts();
    let is_one = |it: &Path| !it.is_dir() && !roster::is_zip(it) && args.format != Format::Csv;
    match &args.sources[..] {
        [] => one(&args, None, out),
        [file] if is_one(file) => one(&args, Some(file), out),
        _ => class::run(&args, out),
    }
}

fn read_own_cases(args: &mut Options) -> Result<()> {
    let Settings { problem, max_side, ref mut given, ref mut input, .. } = args.settings;
    if let Some(path) = &args.input {
        let entry = judge::one_input(problem, path, args.lang)?;
        *input = Some(entry.case(problem)?);
        given.push(entry);
    }
    for folder in &args.dirs {
        given.extend(judge::own_cases(problem, folder, max_side, args.lang)?);
    }
    if let (Some(checkout), None) = (&args.checkout, input) {
        given.extend(judge::fixtures(problem, checkout, max_side)?);
    }
    Ok(())
}

fn one(args: &Options, file: Option<&Path>, out: &mut dyn Write) -> Result<Outcome> {
    let mut settings = Settings { progress: Progress::new(args.lang), ..args.settings.clone() };
    let last = settings.input.is_none().then(|| file_of_last_counterexample(args));
    let input = last.as_ref().and_then(|it| fs::read_to_string(it).ok());
    let case = input.and_then(|it| settings.problem.admit(&it).ok());
    settings.last_counterexample = case.filter(|it| it.size.side() <= settings.max_side);

    let report = pipeline::run(&settings, &Workshop::open()?, file)?;

    let prose = args.prose(&report);
    let mut saved = None;
    if report.case().is_some() || report.compile_error.is_some() {
        saved = args.or_warn(report::save(prose, &args.save));
    }
    // If this fails, so has saving the report, which gave the warning.
    let _ = last.map(|last| match report.failure() {
        Some(it) if it.solvers_answer.is_none() => write_whole(&last, &it.trial.case.input),
        None if report.compile_error.is_some() => Ok(()),
        _ => fs::remove_file(&last),
    });
    if args.format == Format::Json {
        writeln!(out, "{:#}", report::json(prose, saved.as_ref()))?;
    } else {
        write!(out, "{}", report::terminal_text(prose, saved.as_ref())?)?;
    }
    Ok(if report.verdict() == "AC" { Outcome::AllIsWell } else { Outcome::FailureFound })
}

/// Keeps a program's counterexample until it is judged again. It is named for where the program
/// is, which a fix leaves alone.
fn file_of_last_counterexample(args: &Options) -> PathBuf {
    let place = path::absolute(args.sources.first().unwrap_or(&".".into())).unwrap_or_default();
    let hash = fingerprint(&format!("{place:?} {:?}", args.settings.command));
    args.save.join(format!(".last-{}-{hash:08x}", args.settings.problem.name))
}
