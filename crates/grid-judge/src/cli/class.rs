//! Judges a class: a row for each student, and a saved report for each program.

use std::io::Write;

use anyhow::Result;
use grid_io::text;
use serde_json::Value;

use super::{Format, Options, Outcome};
use crate::pipeline::{self, Settings};
use crate::report::{self, Row};
use crate::roster::{Roster, Work};
use crate::text::{describe, show_name, tell};
use crate::{parallel, process};

/// One program that cannot be judged does not stop the rest, and Ctrl-C keeps those that were.
pub(super) fn run(args: &Options, out: &mut dyn Write) -> Result<Outcome> {
    let mut roster = Roster::new(&args.save);
    let class = Vec::from_iter((1..).zip(roster.read(&args.sources)?));
    // Much of one program's judging uses a single core, so programs go side by side.
    let (count, cores) = (class.len(), args.settings.jobs);
    let jobs = (cores / count.max(1)).max(1);
    let settings = Settings { jobs, searches_for_a_patch: false, ..args.settings.clone() };
    let judge = |(number, work): &(usize, Work)| {
        tell(&format!("[{number}/{count}] {}", show_name(&work.name)).into(), args.lang);
        Ok(Some(row(args, &settings, work)).filter(|_| !process::was_interrupted()))
    };
    let rows = parallel::map_until(cores, &class, judge, Option::is_none)?;
    let rows: Vec<Row> = rows.into_iter().flatten().collect();

    let index = args.or_warn(report::save_index(&rows, settings.problem, &args.save, args.lang));
    let reports = rows.iter().map(|it| it.json.clone());
    match args.format {
        Format::Prose => report::write_table(&rows, index.as_deref(), args.lang, out)?,
        Format::Json => writeln!(out, "{:#}", Value::from_iter(reports))?,
        Format::Csv => report::write_csv(&rows, args.lang, out)?,
    }
    let mut extensions = args.sources.iter().filter_map(|path| path.extension());
    if extensions.any(|it| it == "txt" || it == "in") {
        let note = text!(
            "note: to try an input of your own, put --input before its file",
            "참고: 직접 만든 입력으로 채점하려면 그 파일 앞에 --input을 붙이세요"
        );
        tell(&note, args.lang);
    }
    Ok(match rows.iter().any(|row| row.verdict.is_some_and(|it| it != "AC")) {
        true => Outcome::FailureFound,
        false if rows.iter().any(|row| row.verdict.is_none()) => Outcome::CouldNotRun,
        false => Outcome::AllIsWell,
    })
}

fn row(args: &Options, settings: &Settings, Work { name, file }: &Work) -> Row {
    let file = match file {
        Ok(file) => file,
        Err(reason) => return Row::not_judged(name, reason.get(args.lang)),
    };
    // The teacher knows a file by its place in the zip, not by where it was unpacked.
    match pipeline::run(settings, Some(file), &mut |_| Ok(())) {
        Ok(mut report) => {
            report.source.iter_mut().for_each(|source| source.path.clone_from(name));
            let prose = args.prose(&report);
            Row::judged(name, prose, args.or_warn(report::save(prose, &args.save)))
        }
        Err(error) => {
            let (reason, unpacked) = (describe(&error), file.to_string_lossy());
            Row::not_judged(name, &reason.get(args.lang).replace(&*unpacked, &show_name(name)))
        }
    }
}
