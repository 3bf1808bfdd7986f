//! The judge's main command: one program with its full report, or a class with a table.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use grid_io::{Text, text};
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use super::{Format, Options, Outcome};
use crate::pipeline::{self, Settings, Submission};
use crate::progress::Progress;
use crate::report::{self, Prose, Report, Row};
use crate::text::{describe, show_path, tell};
use crate::toolchain::Language;
use crate::{judge, process};

/// Folders that tools leave beside a student's work.
const CLUTTER: [&str; 4] = ["__MACOSX", "node_modules", "venv", "CMakeFiles"];

pub(super) fn run(args: &Options, out: &mut dyn Write) -> Result<Outcome> {
    let Options { problem, seed, cases, max_side, jobs, time, memory_mib, lang, .. } = *args;
    let mut given = Vec::new();
    if let Some(folder) = &args.dir {
        given.extend(judge::own_cases(problem, folder, max_side, lang)?);
    }
    if let Some(checkout) = &args.checkout {
        given.extend(judge::fixtures(problem, checkout, max_side)?);
    }
    let (searches_for_a_patch, progress) = (args.wants_patch, Progress::new(lang));
    let settings = Settings {
        problem,
        seed,
        cases,
        max_side,
        jobs,
        time,
        memory_mib,
        interpreter: args.interpreter.clone(),
        given,
        searches_for_a_patch,
        progress,
    };
    match &args.sources[..] {
        [] => one(args, &settings, &Submission::Command(args.command.clone()), out),
        [file] if !file.is_dir() && args.format != Format::Csv => {
            one(args, &settings, &Submission::File(file.clone()), out)
        }
        paths => class(
            args,
            &Settings { searches_for_a_patch: false, ..settings },
            &programs_in(paths)?,
            out,
        ),
    }
}

fn one(
    args: &Options,
    settings: &Settings,
    submission: &Submission,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let mut findings_told = 0;
    let report = pipeline::run(settings, submission, &mut |report| {
        findings_told = report.diagnosis.findings.all().len();
        if args.format == Format::Prose {
            let diagnosis = prose(args, report).diagnosis()?;
            write!(
                out,
                "{}",
                if report.judgement.failure.is_some() { &diagnosis } else { diagnosis.trim_end() }
            )?;
        }
        Ok(out.flush()?)
    })?;

    let prose = prose(args, &report);
    let saved = report.judgement.failure.as_ref().and_then(|_| report::save(prose, &args.save));
    if args.format == Format::Json {
        writeln!(out, "{:#}", report::json(prose, saved.as_ref()))?;
    } else {
        let paths = saved.map(|it| prose.paths(&it, &args.command_to_retry(&it.folder)));
        let rest = [prose.findings_after(findings_told), prose.repair(), paths.unwrap_or_default()];
        writeln!(out, "{}", rest.concat().trim_end())?;
    }
    Ok(if report.verdict() == "AC" { Outcome::AllIsWell } else { Outcome::FailureFound })
}

fn prose<'a>(args: &Options, report: &'a Report) -> Prose<'a> {
    Prose { report, lang: args.lang, shows_fixes: args.wants_patch }
}

/// One program that cannot be judged does not stop the rest, and Ctrl-C keeps those that were.
fn class(
    args: &Options,
    settings: &Settings,
    sources: &[PathBuf],
    out: &mut dyn Write,
) -> Result<Outcome> {
    let (mut rows, mut list, count) = (Vec::new(), Vec::new(), sources.len());
    for (number, source) in (1..).zip(sources) {
        tell(&format!("[{number}/{count}] {}", show_path(source)).into(), args.lang);
        let (row, json) =
            match pipeline::run(settings, &Submission::File(source.clone()), &mut |_| Ok(())) {
                Err(_) if process::was_interrupted() => break,
                Err(error) => not_judged(source, &describe(&error), args),
                Ok(report) => judged(source, &report, args),
            };
        settings.progress.clear();
        rows.push(row);
        list.push(json);
    }
    match args.format {
        Format::Prose => report::write_table(&rows, &args.save, args.lang, out)?,
        Format::Json => writeln!(out, "{:#}", Value::from(list))?,
        Format::Csv => report::write_csv(&rows, args.lang, out)?,
    }
    let has_failed = |row: &Row| row.verdict.as_ref().is_ok_and(|&verdict| verdict != "AC");
    Ok(match rows.iter().any(has_failed) {
        true => Outcome::FailureFound,
        false if rows.iter().any(|row| row.verdict.is_err()) => Outcome::CouldNotRun,
        false => Outcome::AllIsWell,
    })
}

fn judged(source: &Path, report: &Report, args: &Options) -> (Row, Value) {
    let prose = prose(args, report);
    let saved = report::save(prose, &args.save);
    let json = report::json(prose, saved.as_ref());
    let (verdict, mistakes, folder) =
        (Ok(report.verdict()), report.diagnosis.findings.names(), saved.map(|it| it.folder));
    (Row { source: source.to_owned(), verdict, mistakes, lines: report.lines(), folder }, json)
}

fn not_judged(source: &Path, reason: &Text, args: &Options) -> (Row, Value) {
    if args.format == Format::Csv {
        tell(reason, args.lang);
    }
    let (reason, mistakes, lines) = (reason.get(args.lang), Vec::new(), Vec::new());
    let row = Row {
        source: source.to_owned(),
        verdict: Err(reason.to_owned()),
        mistakes,
        lines,
        folder: None,
    };
    (row, report::json_of_failure_to_run(source, reason))
}

/// The source files among `paths`, and at any depth in those that are folders.
fn programs_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_clutter = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0 && (name.starts_with('.') || CLUTTER.contains(&&*name))
    };
    let mut programs = Vec::new();
    for entry in paths.iter().flat_map(|path| {
        WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|it| !is_clutter(it))
    }) {
        // What cannot be read gets a row that says so.
        match entry {
            Ok(entry) if entry.path().is_dir() || Language::of_file(entry.path()).is_none() => {}
            Ok(entry) => programs.push(entry.into_path()),
            Err(error) => programs.extend(error.path().map(Path::to_owned)),
        }
    }
    ensure!(
        !programs.is_empty(),
        text!("there is no source file to judge there", "채점할 소스 파일이 없습니다")
    );
    Ok(programs)
}
