//! The judge's main command: one program with its full report, or a class with a table.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use grid_io::{Text, text};
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use crate::cli::{Format, JudgeArgs};
use crate::inquest::Inquest;
use crate::languages::Language;
use crate::progress::Progress;
use crate::report::{self, Prose, Report, Row};
use crate::text::{describe, show_path, tell};
use crate::{Outcome, judge, process};

/// Folders that tools leave beside a student's work.
const CLUTTER: [&str; 4] = ["__MACOSX", "node_modules", "venv", "CMakeFiles"];

pub(crate) fn run(args: &JudgeArgs, out: &mut dyn Write) -> Result<Outcome> {
    let JudgeArgs { problem, max_side, lang, .. } = *args;
    let mut given = Vec::new();
    if let Some(folder) = &args.dir {
        given.extend(judge::own_cases(problem, folder, max_side, lang)?);
    }
    if let Some(checkout) = &args.checkout {
        given.extend(judge::fixtures(problem, checkout, max_side)?);
    }
    let inquest = Inquest { args, given, progress: Progress::new(lang) };
    match &args.sources[..] {
        [] => one(&inquest, None, out),
        [file] if !file.is_dir() && args.format != Format::Csv => one(&inquest, Some(file), out),
        paths => class(&inquest, &programs_in(paths)?, out),
    }
}

fn one(inquest: &Inquest, source: Option<&Path>, out: &mut dyn Write) -> Result<Outcome> {
    let (args, mut causes_told) = (inquest.args, 0);
    let report = inquest.hold(source, &mut |report| {
        if args.format == Format::Prose {
            let findings = Prose { args, report }.findings()?;
            write!(
                out,
                "{}",
                if report.findings.failure.is_some() { &findings } else { findings.trim_end() }
            )?;
            out.flush()?;
        }
        causes_told = report.diagnosis.causes.len();
        Ok(args.wants_patch)
    })?;

    let prose = Prose { args, report: &report };
    let saved = report.findings.failure.as_ref().and_then(|_| report::save(prose));
    if args.format == Format::Json {
        writeln!(out, "{:#}", report::json(prose, saved.as_ref()))?;
    } else {
        let whereabouts = saved.map(|saved| prose.whereabouts(&saved)).unwrap_or_default();
        writeln!(
            out,
            "{}",
            [prose.late_causes(causes_told), prose.mending(), whereabouts].concat().trim_end()
        )?;
    }
    Ok(Outcome::well_if(report.verdict() == "AC"))
}

/// One program that cannot be judged does not stop the rest, and Ctrl-C keeps those that were.
fn class(inquest: &Inquest, sources: &[PathBuf], out: &mut dyn Write) -> Result<Outcome> {
    let (args, count) = (inquest.args, sources.len());
    let (mut rows, mut list) = (Vec::new(), Vec::new());
    for (number, source) in (1..).zip(sources) {
        tell(&format!("[{number}/{count}] {}", show_path(source)).into(), args.lang);
        let (row, json) = match inquest.hold(Some(source), &mut |_| Ok(false)) {
            Err(_) if process::was_interrupted() => break,
            Err(error) => not_judged(source, &describe(&error), args),
            Ok(report) => judged(source, &report, args),
        };
        inquest.progress.clear();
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
        false if rows.iter().any(|row| row.verdict.is_err()) => Outcome::CouldNotRun,
        has_failed => Outcome::well_if(!has_failed),
    })
}

fn judged(source: &Path, report: &Report, args: &JudgeArgs) -> (Row, Value) {
    let prose = Prose { args, report };
    let saved = report::save(prose);
    let json = report::json(prose, saved.as_ref());
    let (verdict, mistakes, folder) =
        (Ok(report.verdict()), report.diagnosis.names(), saved.map(|it| it.folder));
    (Row { source: source.to_owned(), verdict, mistakes, lines: report.lines(), folder }, json)
}

fn not_judged(source: &Path, reason: &Text, args: &JudgeArgs) -> (Row, Value) {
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
