//! The judge's main command, and one program's full report.

use std::io::Write;

use anyhow::Result;

use super::last::LastCounterexample;
use super::{Format, Options, Outcome, class};
use crate::judge::{self, Entry, Origin};
use crate::pipeline::{self, Settings, Submission};
use crate::progress::Progress;
use crate::{process, report, roster};

pub(super) fn run(args: &Options, out: &mut dyn Write) -> Result<Outcome> {
    let settings = with_own_cases(args)?;
    // Not before, so that Ctrl-C still ends the wait for an input.
    process::catch_interrupts();
    match &args.sources[..] {
        [] => one(args, settings, Submission::Command(args.command.clone()), out),
        [file] if !file.is_dir() && !roster::is_zip(file) && args.format != Format::Csv => {
            one(args, settings, Submission::File(file.clone()), out)
        }
        _ => class::run(args, settings, out),
    }
}

fn with_own_cases(args: &Options) -> Result<Settings> {
    let (problem, max_side, lang) = (args.settings.problem, args.settings.max_side, args.lang);
    let input = args.input.as_ref().map(|it| judge::one_input(problem, it, lang)).transpose()?;
    let stored = input.clone().map(|it| Entry::stored(problem, Origin::Input, it));
    let mut given = Vec::from_iter(stored);
    for folder in &args.dirs {
        given.extend(judge::own_cases(problem, folder, max_side, lang)?);
    }
    if let (Some(checkout), None) = (&args.checkout, &input) {
        given.extend(judge::fixtures(problem, checkout, max_side)?);
    }
    Ok(Settings { given, input, ..args.settings.clone() })
}

fn one(
    args: &Options,
    settings: Settings,
    work: Submission,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let last = settings.input.is_none().then(|| LastCounterexample::of(args));
    let last_counterexample = last.as_ref().and_then(|it| it.read(&settings));
    let settings = Settings { last_counterexample, progress: Progress::new(args.lang), ..settings };
    let mut findings_told = 0;
    let report = pipeline::run(&settings, &work, &mut |report| {
        findings_told = report.diagnosis.findings.all().len();
        if args.format == Format::Prose {
            write!(out, "{}", report::opening(args.prose(report))?)?;
        }
        Ok(out.flush()?)
    })?;

    let prose = args.prose(&report);
    let saved = report.case().and_then(|_| report::save(prose, &args.save));
    last.inspect(|it| it.update(&report));
    if args.format == Format::Json {
        writeln!(out, "{:#}", report::json(prose, saved.as_ref()))?;
    } else if report.case().is_some() {
        let retry = saved.as_ref().map(|it| args.command_to_retry(&it.folder));
        write!(out, "\n{}", report::closing(prose, findings_told, saved.as_ref(), retry)?)?;
    }
    Ok(if report.verdict() == "AC" { Outcome::AllIsWell } else { Outcome::FailureFound })
}
