//! Shows a changed output so that a person can tell whether it is right.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use grid_io::escape_lines;
use similar::TextDiff;

use crate::text::{BAD, GOOD, show_path};

const MOST_DIFF_LINES: usize = 40;

/// Enough for the largest jungle that the judge uses.
const MOST_INPUT_LINES: usize = 30;
const MOST_INPUT_COLUMNS: usize = 80;

/// An output that is not its snapshot.
pub(super) struct Change<'a> {
    /// `None` if there is no snapshot yet.
    pub(super) expected: Option<&'a str>,
    pub(super) actual: &'a str,
}

impl Change<'_> {
    /// For text: the lines that differ, and the input that they answer.
    pub(super) fn as_diff(&self, input: &Path) -> String {
        let heading = match self.expected {
            Some(_) => "the output (+) differs from the snapshot (-)",
            None => "no snapshot yet; the output is",
        };
        let diff = diff(self.expected.unwrap_or_default(), self.actual);
        let text = small_text(input).map(|text| format!(":\n{text}")).unwrap_or_default();
        format!("{heading}\n{diff}\nThe input is {}{text}", show_path(input))
    }

    /// For a picture or a page: files in `gallery` that a browser opens.
    pub(super) fn as_files(&self, gallery: &Path, name: &str, format: &str) -> Result<String> {
        let save = |age: &str, text: &str| -> Result<String> {
            let path = gallery.join(format!("{name}.{age}.{format}"));
            fs::create_dir_all(gallery)
                .and_then(|()| fs::write(&path, text))
                .with_context(|| format!("cannot write {}", path.display()))?;
            Ok(show_path(&path))
        };
        let new = save("new", self.actual)?;
        Ok(match self.expected {
            Some(expected) => format!(
                "the output differs from the snapshot; open both in a browser\n  \
                 snapshot  {}\n  output    {new}",
                save("old", expected)?
            ),
            None => format!("no snapshot yet; open the output in a browser\n  {new}"),
        })
    }
}

/// The file's lines, indented, if it is UTF-8 and can be taken in at a glance.
fn small_text(path: &Path) -> Option<String> {
    let text = escape_lines(&fs::read_to_string(path).ok()?);
    let is_small = (1..=MOST_INPUT_LINES).contains(&text.lines().count())
        && text.lines().all(|line| line.chars().count() <= MOST_INPUT_COLUMNS);
    is_small.then(|| format!("  {}", text.replace('\n', "\n  ")))
}

fn diff(expected: &str, actual: &str) -> String {
    let diff = escape_lines(&TextDiff::from_lines(expected, actual).unified_diff().to_string());
    let color = |line: &str| match line.chars().next() {
        Some('-') => format!("  {BAD}{line}{BAD:#}"),
        Some('+') => format!("  {GOOD}{line}{GOOD:#}"),
        _ => format!("  {line}"),
    };
    let mut lines: Vec<String> = diff.lines().skip(1).map(color).collect();
    if lines.len() > MOST_DIFF_LINES {
        let more = lines.split_off(MOST_DIFF_LINES).len();
        lines.push(format!("  … and {more} more lines"));
    }
    lines.join("\n")
}
