//! A class at a glance: a table for the terminal, a page, or a file for a spreadsheet.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use grid_io::page::Column::{Left, Right};
use grid_io::page::{Colors, Label, Page};
use grid_io::{Ink, Lang, escape, say};
use serde_json::{Value, json};

use super::json::{json, json_of_failure_to_run};
use super::{Prose, Saved};
use crate::problems::Problem;
use crate::template::render;
use crate::text::{readable, show_name, show_path};

/// One student of a class.
#[derive(Default)]
pub(crate) struct Row {
    source: PathBuf,
    /// There is none if it could not be judged.
    pub(crate) verdict: Option<&'static str>,
    mistakes: Vec<&'static str>,
    lines: String,
    /// The first wrong step, or else what happened, or why it could not be judged.
    note: String,
    /// The folder of its full report.
    folder: Option<PathBuf>,
    pub(crate) json: Value,
}

impl Row {
    pub(crate) fn judged(source: &Path, prose: Prose, saved: Option<Saved>) -> Self {
        let (report, json) = (prose.report, json(prose, saved.as_ref()));
        Self {
            source: source.to_owned(),
            verdict: Some(report.verdict()),
            mistakes: report.diagnosis.findings.names(),
            lines: report.lines().iter().map(usize::to_string).collect::<Vec<_>>().join("; "),
            note: json["first_wrong_step"].as_str().map_or_else(|| prose.summary(), str::to_owned),
            folder: saved.map(|it| it.folder),
            json,
        }
    }

    pub(crate) fn not_judged(source: &Path, reason: &str) -> Self {
        let json = json_of_failure_to_run(source, reason);
        Self { source: source.to_owned(), note: escape(reason), json, ..Self::default() }
    }

    fn folder_name(&self) -> Option<&str> {
        self.folder.as_ref()?.file_name()?.to_str()
    }
}

fn titles(lang: Lang) -> [&'static str; 6] {
    lang.pick(
        ["source", "verdict", "mistakes", "line", "report", "note"],
        ["소스", "결과", "원인", "줄", "보고서", "설명"],
    )
}

pub(crate) fn write_table(
    rows: &[Row],
    index: Option<&Path>,
    lang: Lang,
    out: &mut dyn Write,
) -> Result<()> {
    let mut page = Page::new(out, Colors::Ansi, lang);
    let labels = |row: &Row| {
        let ink = if row.verdict == Some("AC") { Ink::Blue } else { Ink::Vermilion };
        let is_named = !row.mistakes.is_empty() || row.verdict == Some("AC");
        [
            Label::plain(show_name(&row.source)),
            Label::new(row.verdict.unwrap_or("?"), ink),
            Label::plain(&row.lines),
            Label::new(row.folder_name().unwrap_or_default(), Ink::Grey),
            Label::plain(if is_named { row.mistakes.join(", ") } else { row.note.clone() }),
        ]
    };
    // The longest column goes last, where it pushes no other aside.
    let [source, verdict, mistakes, line, report, _] = titles(lang).map(Left);
    page.table([source, verdict, line, report, mistakes], || rows.iter().map(labels))?;

    let (passed, all) = (rows.iter().filter(|row| row.verdict == Some("AC")).count(), rows.len());
    page.say(say!(lang, "{passed} of {all} passed.", "{all}개 중 {passed}개가 맞았습니다."))?;
    let columns = [Right(lang.pick("programs", "프로그램 수")), Left(lang.pick("mistake", "원인"))];
    let labels = |(name, count)| [Label::plain(count), Label::plain(name)];
    page.table(columns, || by_frequency(rows).into_iter().map(labels))?;
    if let Some(index) = index.map(show_path) {
        let whereabouts = say!(
            lang,
            "For a browser, the table and each full report are in {index}",
            "브라우저로 보는 표와 학생별 보고서: {index}"
        );
        writeln!(out, "{whereabouts}")?;
    }
    Ok(())
}

pub(super) fn page(rows: &[Row], problem: &Problem, lang: Lang) -> Result<String> {
    let row = |it @ Row { verdict, mistakes, lines, note, .. }: &Row| {
        let (name, folder) = (show_name(&it.source), it.folder_name());
        json!({ "name": name, "verdict": verdict, "mistakes": mistakes, "lines": lines, "note": note, "folder": folder })
    };
    let (counts, rows) = (by_frequency(rows), Value::from_iter(rows.iter().map(row)));
    render("class.html", lang, &json!({ "problem": problem.name, "rows": rows, "counts": counts }))
}

/// Excel takes a file for UTF-8 only if it begins with a byte-order mark.
pub(crate) fn write_csv(rows: &[Row], lang: Lang, out: &mut dyn Write) -> Result<()> {
    let mark = Vec::from("\u{feff}");
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(mark);
    csv.write_record(titles(lang))?;
    for row in rows {
        let report = row.folder.as_ref().map(|it| it.join("report.html")).unwrap_or_default();
        csv.write_record([
            &never_a_formula(&readable(&row.source).to_string_lossy()),
            row.verdict.unwrap_or_default(),
            &row.mistakes.join(" "),
            &row.lines,
            &never_a_formula(&report.to_string_lossy()),
            &never_a_formula(&row.note),
        ])?;
    }
    Ok(out.write_all(&csv.into_inner()?)?)
}

/// Each mistake and how many made it, the commonest first.
fn by_frequency(rows: &[Row]) -> Vec<(&'static str, usize)> {
    let mut counts = BTreeMap::new();
    for &name in rows.iter().flat_map(|row| &row.mistakes) {
        *counts.entry(name).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// Only a path can start with such a sign. `./=1+1.py` is the same file as `=1+1.py`, and a
/// spreadsheet takes it for text.
fn never_a_formula(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    escape(&if is_formula { format!("./{cell}") } else { cell.to_owned() })
}
