//! Snapshot files in insta's format, compared here rather than by insta's macros, which
//! environment variables can tell to pass.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use insta::Snapshot;
use similar::TextDiff;

use crate::text::{BAD, GOOD, escape_lines};

const MOST_DIFF_LINES: usize = 40;

/// Returns how `actual` differs from the snapshot, if it does, and then leaves it for review.
pub(super) fn compare(path: &Path, input: &Path, actual: &str) -> Result<Option<String>> {
    let expected = read(path);
    if expected.as_deref() == Some(actual) {
        return Ok(None);
    }
    let input = serde_json::Value::from(input.file_name().unwrap_or_default().to_string_lossy());
    let header = format!("---\nsource: fixtures/check.rs\nexpression: {input}\n---\n");
    fs::write(pending(path), header + actual)
        .with_context(|| format!("cannot write beside {}", path.display()))?;

    Ok(Some(match expected {
        Some(expected) => {
            format!("the output (+) differs from the snapshot (-)\n{}", diff(&expected, actual))
        }
        None => format!("no snapshot yet; the output is\n{}", diff("", actual)),
    }))
}

/// An old pending snapshot must not be accepted by mistake.
pub(super) fn remove_pending(path: &Path) -> Result<()> {
    match fs::remove_file(pending(path)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// The text of a snapshot, with the final newline that insta trims.
pub fn read(path: &Path) -> Option<String> {
    // An empty file asks for a first snapshot. insta would take it for an old format, and warn.
    fs::metadata(path).ok().filter(|file| file.len() > 0)?;
    let text = Snapshot::from_file(path).ok()?.as_text()?.to_string();
    (!text.is_empty()).then(|| text + "\n")
}

fn pending(path: &Path) -> PathBuf {
    path.with_extension("snap.new")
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
