//! Judges a class: a row for each program, and a page for each student.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use grid_io::{Lang, escape, text};
use serde_json::Value;

use super::{Format, Options, Outcome};
use crate::pipeline::{self, Settings};
use crate::report::Report;
use crate::report::class::{self, Class, Handed, Results, Row, Shelf, Student};
use crate::roster::Roster;
use crate::text::{describe, show_name, tell};
use crate::toolchain::Workshop;
use crate::{parallel, process};

/// One program's turn to be judged.
struct Turn<'a> {
    /// The student's place in the class, counted from 1.
    number: usize,
    student: &'a Student,
    program: &'a Handed,
}

/// One program that cannot be judged does not stop the rest, and Ctrl-C keeps those that were.
pub(super) fn run(args: &Options, out: &mut dyn Write) -> Result<Outcome> {
    let lang = args.lang;
    let mut roster = Roster::new(args.settings.problem, args.level);
    let class = roster.read(&args.sources, &args.save)?;
    if process::was_interrupted() {
        return Ok(Outcome::Interrupted);
    }

    let shelf = args.or_warn(Shelf::open(&args.save, &class, &args.sources[0]));
    let rows = judge_all(args, &class, shelf.as_ref())?;
    let mut results = Results { class: &class, rows, lang };
    let index = shelf.and_then(|shelf| {
        args.or_warn(shelf.save_overviews(&mut results));
        args.or_warn(shelf.save_index(&results))
    });

    match args.format {
        Format::Prose => class::write_table(&results, index.as_deref(), out)?,
        Format::Json => {
            writeln!(out, "{:#}", Value::from_iter(results.rows.iter().map(Row::json)))?
        }
        Format::Csv => class::write_csv(&results, out)?,
    }
    if args.format != Format::Prose {
        tell_how_it_was_read(&class, lang);
    }
    tell_of_inputs_among_the_sources(args);
    Ok(outcome(&results.rows))
}

fn judge_all<'a>(args: &Options, class: &'a Class, shelf: Option<&Shelf>) -> Result<Vec<Row<'a>>> {
    let mut turns = Vec::new();
    for (number, student) in (1..).zip(&class.students) {
        turns.extend(student.programs.iter().map(|program| Turn { number, student, program }));
    }
    // Much of one program's judging uses a single core, so programs go side by side.
    let cores = args.settings.jobs;
    let jobs = (cores / turns.len()).max(1);
    let settings = Settings { jobs, searches_for_a_patch: false, ..args.settings.clone() };

    let workshop = Workshop::open()?;
    let report_on = |file: &Path| pipeline::run(&settings, &workshop, Some(file));
    let count = class.students.len();
    parallel::map(cores, &turns, |turn| {
        let Turn { number, student, program } = *turn;
        if process::was_interrupted() {
            return Ok(Row::not_reached(student, program, args.lang));
        }
        tell(&format!("[{number}/{count}] {}", escape(&student.name)).into(), args.lang);
        Ok(judge(args, report_on, turn, shelf))
    })
}

fn judge<'a>(
    args: &Options,
    report_on: impl Fn(&Path) -> Result<Report>,
    turn: &Turn<'a>,
    shelf: Option<&Shelf>,
) -> Row<'a> {
    let Turn { student, program, .. } = *turn;
    let file = match &program.source {
        Ok(file) => file,
        Err(reason) => return Row::not_judged(student, program, reason.get(args.lang)),
    };
    let report = report_on(file);
    // Ctrl-C reaches the program and its compiler too, so what they did then proves nothing.
    if process::was_interrupted() {
        return Row::not_reached(student, program, args.lang);
    }
    // The teacher knows a file by its place in the zip, not by where it was unpacked.
    match report {
        Ok(mut report) => {
            if let Some(source) = &mut report.source {
                source.path.clone_from(&program.path);
            }
            let prose = args.prose(&report);
            let saved = shelf.and_then(|shelf| args.or_warn(shelf.save(student, program, prose)));
            Row::judged(student, program, prose, saved)
        }
        Err(error) => {
            let reason = describe(&error).get(args.lang).to_owned();
            let reason = reason.replace(&*file.to_string_lossy(), &show_name(&program.path));
            Row::not_judged(student, program, &reason)
        }
    }
}

fn tell_how_it_was_read(class: &Class, lang: Lang) {
    tell(&class.reading, lang);
    if let Some(note) = class.note_on_strays(lang) {
        tell(&note.into(), lang);
    }
}

fn tell_of_inputs_among_the_sources(args: &Options) {
    let mut extensions = args.sources.iter().filter_map(|path| path.extension());
    if extensions.any(|extension| extension == "txt" || extension == "in") {
        let note = text!(
            "note: to try an input of your own, put --input before its file",
            "참고: 직접 만든 입력으로 채점하려면 그 파일 앞에 --input을 붙이세요"
        );
        tell(&note, args.lang);
    }
}

fn outcome(rows: &[Row]) -> Outcome {
    if rows.iter().all(Row::has_passed) {
        Outcome::AllIsWell
    } else if rows.iter().any(|row| row.verdict().is_some() && !row.has_passed()) {
        Outcome::FailureFound
    } else {
        Outcome::CouldNotRun
    }
}
