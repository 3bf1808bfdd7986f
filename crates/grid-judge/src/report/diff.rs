//! How a fixed text differs from the learner's source.

use std::ops::Range;

use serde_json::{Value, json};
use similar::{DiffOp, DiffTag, TextDiff};

use crate::source::{Splice, apply};
use crate::text::{lines_of, show_code};
use crate::toolchain::Source;

/// One line of an edit.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// `-` for a line to take out, `+` for one to put in, `|` for the one above an insertion.
    sign: char,
    /// In the learner's source. A new line has the number of the one that it replaces or follows.
    pub(super) line: usize,
    code: String,
}

/// Some lines of the old text, and those of the new one in their place. They count from 0.
struct Change {
    removed: Range<usize>,
    added: Range<usize>,
}

/// The lines that `edits` change, once the `earlier` ones are made. There are none if they collide.
pub(super) fn edit(source: &str, earlier: &[Splice], edits: &[Splice]) -> Vec<Row> {
    if apply(source, earlier.iter().chain(edits)).is_none() {
        return Vec::new();
    }
    // An earlier edit that adds or takes out lines would only put the numbers out of step.
    let earlier = earlier.iter().filter(|edit| is_within_a_line(source, edit));
    let before = apply(source, earlier.clone());
    let after = apply(source, earlier.chain(edits));
    let (Some(before), Some(after)) = (before, after) else { return Vec::new() };
    let old = lines_of(&before);
    let new = lines_of(&after);

    let mut rows = Vec::new();
    let mut last_end = None;
    for Change { removed, added } in changes(TextDiff::from_slices(&old, &new).ops()) {
        // A statement that moves past one line is shown with that line.
        let follows_a_gap_of_one = last_end.is_some_and(|end| end + 1 == removed.start);
        last_end = Some(removed.end);
        let mut anchor = removed.start;
        if (removed.is_empty() || follows_a_gap_of_one) && anchor > 0 {
            rows.push(Row::new('|', anchor, old[anchor - 1]));
            anchor -= usize::from(removed.is_empty());
        }
        rows.extend(removed.map(|index| Row::new('-', index + 1, old[index])));
        rows.extend(added.map(|index| Row::new('+', anchor + 1, new[index])));
    }
    rows
}

/// The lines are counted here: once `similar` has shifted an insertion, its place may be stale.
fn changes(ops: &[DiffOp]) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut start = 0;
    for op in ops {
        let removed = start..start + op.old_range().len();
        start = removed.end;
        if op.tag() != DiffTag::Equal {
            changes.push(Change { removed, added: op.new_range() });
        }
    }
    changes
}

fn is_within_a_line(source: &str, edit: &Splice) -> bool {
    let breaks_a_line = |text: &str| text.contains(['\r', '\n']);
    !breaks_a_line(&source[edit.bytes.clone()]) && !breaks_a_line(&edit.text)
}

impl Row {
    fn new(sign: char, line: usize, code: &str) -> Self {
        Self { sign, line, code: show_code(code.trim_end_matches([' ', '\t'])) }
    }

    /// For a template.
    pub(super) fn values(&self) -> Value {
        json!({ "sign": self.sign, "line": self.line, "code": self.code })
    }
}

/// The lines of the source that change, or below which a line is added.
pub(super) fn lines(source: &Source, fixed: &str) -> Vec<usize> {
    let diff = TextDiff::from_lines(&*source.text, fixed);
    let lines = |old: Range<usize>| (old.start + 1).min(old.end.max(1))..=old.end.max(1);
    changes(diff.ops()).into_iter().flat_map(|change| lines(change.removed)).collect()
}

/// In the form that the `patch` command applies.
pub(super) fn unified(source: &Source, fixed: &str) -> String {
    let mark = if source.has_mark { "\u{feff}" } else { "" };
    let saved = source.as_saved.as_ref().unwrap_or(&source.text);
    let [old, new] = [saved, fixed].map(|text| format!("{mark}{text}"));
    // The tab tells `patch` where a name with spaces in it ends.
    let name = grid_io::escape(&source.name()) + "\t";
    if source.as_saved.is_some() {
        return format!("--- {name}\n+++ {name}\n{}", replacing_all(&old, &new));
    }
    TextDiff::from_lines(&old, &new).unified_diff().header(&name, &name).to_string()
}

/// To `patch`, unlike `similar`, a CR alone ends no line.
fn replacing_all(old: &str, new: &str) -> String {
    let count = |text: &str| text.split_inclusive('\n').count();
    let mut hunk = format!("@@ -1,{} +1,{} @@\n", count(old), count(new));
    for (sign, text) in [('-', old), ('+', new)] {
        hunk.extend(text.split_inclusive('\n').map(|line| format!("{sign}{line}")));
        if !text.ends_with('\n') {
            hunk += "\n\\ No newline at end of file\n";
        }
    }
    hunk
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "print(0)\na = 1 < 2\nb = 3\n";

    fn replace(old: &str, new: &str) -> Splice {
        let start = SOURCE.find(old).unwrap();
        Splice { bytes: start..start + old.len(), text: new.to_owned() }
    }

    #[test]
    fn an_edit_builds_on_the_earlier_ones_and_keeps_the_numbers_of_the_source() {
        let earlier = [replace("print(0)\n", ""), replace("<", "<=")];
        let rows = edit(SOURCE, &earlier, &[replace("2", "5")]);
        assert_eq!(rows, [Row::new('-', 2, "a = 1 <= 2"), Row::new('+', 2, "a = 1 <= 5")]);
    }

    #[test]
    fn a_line_that_becomes_like_the_next_is_not_shown_as_both_gone_and_kept() {
        let rows = edit(SOURCE, &[], &[replace("a = 1 < 2", "b = 3")]);
        assert!(rows.contains(&Row::new('-', 2, "a = 1 < 2")), "{rows:?}");
        assert!(!rows.contains(&Row::new('|', 2, "a = 1 < 2")), "{rows:?}");
    }

    #[test]
    fn the_one_line_between_two_changes_is_shown() {
        let rows = edit(SOURCE, &[], &[replace("0", "7"), replace("3", "4")]);
        assert_eq!(rows[2], Row::new('|', 2, "a = 1 < 2"), "{rows:?}");
    }

    #[test]
    fn a_new_line_is_shown_below_the_one_that_it_follows() {
        let rows = edit(SOURCE, &[], &[replace("b", "c = 0\nb")]);
        assert_eq!(rows, [Row::new('|', 2, "a = 1 < 2"), Row::new('+', 2, "c = 0")]);
    }
}
