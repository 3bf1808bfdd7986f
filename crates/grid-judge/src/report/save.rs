//! Keeps each report and its counterexample in a folder of their own.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;

use super::{Prose, view};
use crate::files::{fingerprint, write_all};

/// The last two are there only if the report has a case.
pub(super) const REPORT_FILES: [&str; 4] = ["report.html", "report.txt", "case.in", "case.out"];

pub(crate) struct Saved {
    /// `case.in`, with `case.out` beside it, if there is a case to show.
    pub(crate) input: Option<PathBuf>,
    /// `report.html`, with `report.txt` beside it.
    pub(crate) page: PathBuf,
}

/// The folder's name follows from the program and the case, so no other report replaces this one.
pub(crate) fn save(prose @ Prose { report, .. }: Prose, root: &Path) -> Result<Saved> {
    let mut identity = match &report.source {
        Some(source) => format!("{}\n{}", source.path.display(), source.text),
        None => format!("{:?} {:?}", env::current_dir().ok(), report.command),
    };
    if let Some(case) = report.case() {
        identity += &case.input;
        identity += &case.expected;
    }
    let name = format!("{}-{:08x}", report.problem.name, fingerprint(&identity));
    save_in(&root.join(name), prose, Value::Null)
}

/// `student` is what the page tells of its author, in a class.
pub(super) fn save_in(folder: &Path, prose: Prose, student: Value) -> Result<Saved> {
    let [page, text, input, output] = REPORT_FILES;
    let plain_text = anstream::adapter::strip_str(&view::terminal_text(prose, None)?).to_string();
    let mut files = vec![(page, view::page(prose, student)?), (text, plain_text)];
    let case = prose.report.case();
    if let Some(case) = case {
        files.push((input, case.input.clone()));
        files.push((output, format!("{}\n", case.expected)));
    }
    write_all(folder, &files)?;
    Ok(Saved { input: case.and(Some(folder.join(input))), page: folder.join(page) })
}
