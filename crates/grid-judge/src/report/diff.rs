//! How a fixed text differs from the learner's source.

use similar::{ChangeTag, DiffTag, TextDiff};

use crate::text::{BAD, GOOD, clip};
use crate::toolchain::Source;

/// The lines that are taken out and put in, for a terminal.
pub(super) fn rows(source: &Source, fixed: &str) -> String {
    let row = |change: similar::Change<&str>| {
        let (sign, style) = match change.tag() {
            ChangeTag::Equal => return None,
            ChangeTag::Insert => ('+', GOOD),
            ChangeTag::Delete => ('-', BAD),
        };
        let line = change.old_index().or(change.new_index())? + 1;
        Some(format!("{style}{sign} {line:>4}{style:#} | {}\n", clip(change.value().trim_end(), 1)))
    };
    TextDiff::from_lines(&*source.text, fixed).iter_all_changes().filter_map(row).collect()
}

/// The lines of the source that change, or below which a line is added.
pub(super) fn lines(source: &Source, fixed: &str) -> Vec<usize> {
    let diff = TextDiff::from_lines(&*source.text, fixed);
    let changed =
        diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal).map(|op| op.old_range());
    changed.flat_map(|old| (old.start + 1).min(old.end.max(1))..=old.end.max(1)).collect()
}

/// In the form that the `patch` command applies.
pub(super) fn unified(source: &Source, fixed: &str) -> String {
    let mark = if source.has_mark { "\u{feff}" } else { "" };
    let [old, new] = [&source.text, fixed].map(|text| format!("{mark}{text}"));
    // The tab tells `patch` where a name with spaces in it ends.
    let name = grid_io::escape(&source.name()) + "\t";
    TextDiff::from_lines(&old, &new).unified_diff().header(&name, &name).to_string()
}
