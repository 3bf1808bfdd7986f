//! A class for a browser: its table, and what a student's page tells beyond one program's report.

use std::path::Path;

use anyhow::Result;
use grid_io::{Lang, escape};
use serde_json::{Value, json};

use super::{Named, OtherFile, Results, Row, State, Student, Tally};
use crate::template::render;

/// The class's table, to be saved in `folder`.
pub(super) fn index(results: &Results, folder: &Path) -> Result<String> {
    let Results { class, lang, .. } = *results;
    let values = json!({
        "problem": class.problem.name,
        "reading": class.reading.get(lang),
        "totals": results.totals(),
        "strays": class.note_on_strays(lang),
        "rows": Value::from_iter(results.rows.iter().map(|each| row(each, folder))),
        "tallies": Value::from_iter(results.tallies().iter().map(tally)),
    });
    render("class/index.html", lang, &values)
}

/// The page of a student who has several reports, or none. It is to be saved in `folder`.
pub(super) fn overview(rows: &[Row], folder: &Path, lang: Lang) -> Result<String> {
    let values = json!({
        "student": student(rows[0].student, "..", lang),
        "rows": Value::from_iter(rows.iter().map(|each| row(each, folder))),
    });
    render("class/overview.html", lang, &values)
}

/// For each of a student's pages. `way_up` leads from there to the class's folder.
pub(super) fn student(student: &Student, way_up: &str, lang: Lang) -> Value {
    let other = |file: &OtherFile| json!({ "name": escape(&file.name), "why": file.why.get(lang) });
    json!({
        "name": escape(&student.name),
        "way_up": way_up,
        "other_files": Value::from_iter(student.other_files.iter().map(other)),
    })
}

fn row(row: &Row, folder: &Path) -> Value {
    json!({
        "student": escape(&row.student.name),
        "file": escape(&row.program.name),
        "unused_files": row.unused_files(),
        "verdict": row.verdict(),
        "is_reached": row.state != State::NotReached,
        "mistakes": Value::from_iter(row.mistakes.iter().map(named)),
        "line": row.line(),
        "note": row.note,
        "link": row.page.as_deref().and_then(|page| link(page, folder)),
    })
}

fn tally(Tally { mistake, students }: &Tally) -> Value {
    json!({ "mistake": named(mistake), "students": students })
}

fn named(Named { name, title }: &Named) -> Value {
    json!({ "name": name, "title": title })
}

/// The address of `page` from `folder`. Of what a saved name may hold, only these two signs mean
/// something else in an address.
fn link(page: &Path, folder: &Path) -> Option<String> {
    let names = page.strip_prefix(folder).ok()?.iter().map(|name| name.to_string_lossy());
    let address = names.collect::<Vec<_>>().join("/");
    Some(format!("./{}", address.replace('%', "%25").replace('#', "%23")))
}
