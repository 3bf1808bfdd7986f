//! A class at a glance: a table for the terminal, or a file for a spreadsheet.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use grid_io::page::Column::{Left, Right};
use grid_io::page::{Colors, Label, Page};
use grid_io::{Ink, Lang, escape, say};
use serde_json::Value;

use super::{Named, Results, Row, Tally};
use crate::text::{readable, show_path};

/// `index` is the class's page, if that was saved.
pub(crate) fn write_table(
    results: &Results,
    index: Option<&Path>,
    out: &mut dyn Write,
) -> Result<()> {
    let Results { class, ref rows, lang } = *results;
    let mut page = Page::new(out, Colors::Ansi, lang);
    page.say(class.reading.get(lang))?;

    // The longest column goes last, where it pushes no other aside.
    let titles = lang.pick(
        ["student", "verdict", "file", "line", "mistakes"],
        ["학생", "결과", "파일", "줄", "원인"],
    );
    page.table(titles.map(Left), || rows.iter().map(|row| labels(row, lang)))?;
    page.say(results.totals())?;
    if let Some(note) = class.note_on_strays(lang) {
        page.say(note)?;
    }

    let tallies = results.tallies();
    let [students, mistake] = lang.pick(["students", "mistake"], ["학생 수", "원인"]);
    let labels = |Tally { mistake, students }: &Tally| {
        [Label::plain(students), Label::plain(&mistake.title), Label::new(mistake.name, Ink::Grey)]
    };
    page.table([Right(students), Left(mistake), Left("")], || tallies.iter().map(labels))?;

    if let Some(index) = index.map(show_path) {
        let whereabouts = say!(
            lang,
            "For a browser, the table and each student's page are in {index}",
            "브라우저로 보는 표와 학생별 보고서: {index}"
        );
        writeln!(out, "{whereabouts}")?;
    }
    Ok(())
}

fn labels(row: &Row, lang: Lang) -> [Label; 5] {
    let ink = if row.has_passed() { Ink::Blue } else { Ink::Vermilion };
    let name = end_of(&row.program.name);
    let file = match row.unused_files() {
        unused @ 1.. if !name.is_empty() => {
            say!(lang, "{name} (+{unused} not used)", "{name} (+{unused}개 안 씀)")
        }
        _ => name,
    };
    let titled = |Named { name, title }: &Named| format!("{title} ({name})");
    let mistakes: Vec<String> = row.mistakes.iter().map(titled).collect();
    let is_told = !mistakes.is_empty() || row.has_passed();
    [
        Label::plain(end_of(&row.student.name)),
        Label::new(row.verdict().unwrap_or("?"), ink),
        Label::plain(file),
        Label::plain(row.line()),
        Label::plain(if is_told { mistakes.join(", ") } else { row.note.clone() }),
    ]
}

/// One long name must not widen every row.
fn end_of(name: &str) -> String {
    const MOST_LETTERS: usize = 40;
    match name.char_indices().nth_back(MOST_LETTERS) {
        Some((start, _)) if start > 0 => format!("…{}", escape(&name[start..])),
        _ => escape(name),
    }
}

/// Excel takes a file for UTF-8 only if it begins with a byte-order mark.
pub(crate) fn write_csv(results: &Results, out: &mut dyn Write) -> Result<()> {
    let mark = Vec::from("\u{feff}");
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(mark);
    csv.write_record(results.lang.pick(
        ["source", "verdict", "mistakes", "line", "report", "note", "student"],
        ["소스", "결과", "원인", "줄", "보고서", "설명", "학생"],
    ))?;
    for row in &results.rows {
        let mistakes: Vec<&str> = row.mistakes.iter().map(|mistake| mistake.name).collect();
        let lines = row.json["lines"].as_array().into_iter().flatten();
        let lines: Vec<String> = lines.map(Value::to_string).collect();
        let page = row.page.clone().unwrap_or_default();
        csv.write_record([
            &never_a_formula(&readable(&row.program.path).to_string_lossy()),
            row.verdict().unwrap_or_default(),
            &mistakes.join(" "),
            &lines.join("; "),
            &never_a_formula(&page.to_string_lossy()),
            &never_a_formula(&row.note),
            &never_a_formula(&row.student.name),
        ])?;
    }
    Ok(out.write_all(&csv.into_inner()?)?)
}

/// Only a file's name can start with such a sign. `./=1+1.py` is the same file as `=1+1.py`, and a
/// spreadsheet takes it for text.
fn never_a_formula(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    escape(&if is_formula { format!("./{cell}") } else { cell.to_owned() })
}
