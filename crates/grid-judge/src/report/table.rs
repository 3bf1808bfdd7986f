//! A class at a glance: a table for the terminal, or a file for a spreadsheet.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use grid_io::page::Column::{Left, Right};
use grid_io::page::{Colors, Label, Page};
use grid_io::{Ink, Lang, escape, say};

use crate::text::show_path;

/// One program of a class.
pub(crate) struct Row {
    pub(crate) source: PathBuf,
    /// Or why it could not be judged.
    pub(crate) verdict: Result<&'static str, String>,
    pub(crate) mistakes: Vec<&'static str>,
    pub(crate) lines: Vec<usize>,
    /// The folder of its full report.
    pub(crate) folder: Option<PathBuf>,
}

fn titles(lang: Lang) -> [&'static str; 5] {
    lang.pick(
        ["source", "verdict", "mistakes", "line", "report"],
        ["소스", "결과", "원인", "줄", "보고서"],
    )
}

pub(crate) fn write_table(
    rows: &[Row],
    saved_in: &Path,
    lang: Lang,
    out: &mut dyn Write,
) -> Result<()> {
    let mut page = Page::new(out, Colors::Ansi).in_language(lang);
    let labels = |row: &Row| {
        let folder = row.folder.as_ref().and_then(|it| it.file_name()).unwrap_or_default();
        [
            Label::plain(show_path(&row.source)),
            Label::new(
                row.verdict_text(),
                if row.verdict == Ok("AC") { Ink::Blue } else { Ink::Vermilion },
            ),
            Label::plain(row.mistakes.join(", ")),
            Label::plain(row.lines_text()),
            Label::new(folder.to_string_lossy(), Ink::Grey),
        ]
    };
    page.table(titles(lang).map(Left), || rows.iter().map(labels))?;
    for (source, reason) in rows
        .iter()
        .filter_map(|row| Some((show_path(&row.source), escape(row.verdict.as_ref().err()?))))
    {
        page.say(say!(
            lang,
            "{source} was not judged: {reason}",
            "{source} 파일은 채점하지 못했습니다: {reason}"
        ))?;
    }

    let (passed, all) = (rows.iter().filter(|row| row.verdict == Ok("AC")).count(), rows.len());
    page.say(say!(lang, "{passed} of {all} passed.", "{all}개 중 {passed}개가 맞았습니다."))?;
    let mut counts = BTreeMap::new();
    rows.iter()
        .flat_map(|row| &row.mistakes)
        .for_each(|&name| *counts.entry(name).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let columns = [Right(lang.pick("programs", "프로그램 수")), Left(lang.pick("mistake", "원인"))];
    page.table(columns, || {
        counts.iter().map(|&(name, count)| [Label::plain(count), Label::plain(name)])
    })?;

    let folder = show_path(saved_in);
    let whereabouts = say!(
        lang,
        "The full reports are in {folder}, as report.html and report.txt in those folders.",
        "자세한 보고서는 {folder} 아래, 표에 적힌 폴더의 report.html과 report.txt에 있습니다."
    );
    if rows.iter().any(|row| row.folder.is_some()) {
        writeln!(out, "{whereabouts}")?;
    }
    Ok(())
}

/// Excel takes a file for UTF-8 only if it begins with a byte-order mark.
pub(crate) fn write_csv(rows: &[Row], lang: Lang, out: &mut dyn Write) -> Result<()> {
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    csv.write_record(titles(lang))?;
    for row in rows {
        let report = row.folder.as_ref().map(|folder| never_a_formula(&folder.join("report.html")));
        let verdict = row.verdict.as_ref().map_or("", |verdict| verdict).to_owned();
        csv.write_record([
            never_a_formula(&row.source),
            verdict,
            row.mistakes.join(" "),
            row.lines_text(),
            report.unwrap_or_default(),
        ])?;
    }
    Ok(out.write_all(&csv.into_inner()?)?)
}

/// `./=1+1.py` is the same file as `=1+1.py`, and a spreadsheet takes it for text.
fn never_a_formula(path: &Path) -> String {
    let shown = escape(&path.to_string_lossy());
    if shown.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("./{shown}")
    } else {
        shown
    }
}

impl Row {
    fn verdict_text(&self) -> &'static str {
        self.verdict.as_ref().map_or("?", |verdict| verdict)
    }

    fn lines_text(&self) -> String {
        self.lines.iter().map(usize::to_string).collect::<Vec<_>>().join("; ")
    }
}
