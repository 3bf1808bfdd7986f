//! How a fixed text differs from the learner's source.

use std::ops::Range;

use serde_json::{Value, json};
use similar::{Change, DiffTag, TextDiff};

use crate::toolchain::Source;

const CONTEXT_LINES: usize = 3;

/// For a template: each group of changed lines, with the lines around it.
pub(super) fn hunks(source: &Source, fixed: &str) -> Value {
    let row = |change: Change<&str>| {
        let line = change.old_index().or(change.new_index()).map(|index| index + 1);
        json!({ "sign": change.tag().to_string(), "line": line, "text": change.value().trim_end() })
    };
    let diff = TextDiff::from_lines(&*source.text, fixed);
    let rows = |ops: &Vec<_>| ops.iter().flat_map(|op| diff.iter_changes(op)).map(row).collect();
    diff.grouped_ops(CONTEXT_LINES).iter().map::<Value, _>(rows).collect()
}

/// The lines of the source that change, or below which a line is added.
pub(super) fn lines(source: &Source, fixed: &str) -> Vec<usize> {
    let diff = TextDiff::from_lines(&*source.text, fixed);
    let changed = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal);
    let lines = |old: Range<usize>| (old.start + 1).min(old.end.max(1))..=old.end.max(1);
    changed.flat_map(|op| lines(op.old_range())).collect()
}

/// In the form that the `patch` command applies.
pub(super) fn unified(source: &Source, fixed: &str) -> String {
    let mark = if source.has_mark { "\u{feff}" } else { "" };
    let [old, new] = [&source.text, fixed].map(|text| format!("{mark}{text}"));
    // The tab tells `patch` where a name with spaces in it ends.
    let name = grid_io::escape(&source.name()) + "\t";
    TextDiff::from_lines(&old, &new).unified_diff().header(&name, &name).to_string()
}
