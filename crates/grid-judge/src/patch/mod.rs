//! Mends a source by small edits, and offers a patch only when it is proved.
//!
//! Drafts are screened on a few cases. One that mends some of them becomes the base for further
//! edits, and one that mends them all must pass a whole judging under another seed.

mod edits;
mod screen;
mod search;

use std::collections::BTreeSet;

use similar::{ChangeTag, TextDiff};

use crate::diagnose::Cause;
use crate::languages::Source;
pub(crate) use search::{Task, search};

/// What came of the search for a patch.
pub(crate) enum Mending {
    Found(Patch),
    /// So many drafts were tried in vain.
    Nothing(usize),
}

/// A source that passes, and is nearly the learner's.
pub(crate) struct Patch {
    pub(crate) text: String,
    /// How many cases it passed under another seed.
    pub(crate) cases: usize,
    /// It still relies on something that the original tests probably kept to.
    pub(crate) still_assumes: bool,
    /// The mistakes that its edits are the cure of.
    pub(crate) causes: Vec<Cause>,
}

/// One line that a patch takes out or puts in.
pub(crate) struct Change {
    pub(crate) is_added: bool,
    /// In the old text or the new, counted from 1.
    pub(crate) line: usize,
    pub(crate) text: String,
}

impl Patch {
    pub(crate) fn changes(&self, source: &Source) -> Vec<Change> {
        let diff = TextDiff::from_lines(&source.text, &self.text);
        let change = |it: similar::Change<&str>| {
            let line = it.old_index().or(it.new_index())? + 1;
            let (is_added, text) =
                (it.tag() == ChangeTag::Insert, it.value().trim_end().to_owned());
            (it.tag() != ChangeTag::Equal).then_some(Change { is_added, line, text })
        };
        diff.iter_all_changes().filter_map(change).collect()
    }

    /// The lines of the old text that change, or below which a line is added.
    pub(crate) fn lines(&self, source: &Source) -> BTreeSet<usize> {
        let diff = TextDiff::from_lines(&source.text, &self.text);
        let changed = diff
            .ops()
            .iter()
            .filter(|op| op.tag() != similar::DiffTag::Equal)
            .map(|op| op.old_range());
        changed.flat_map(|old| (old.start + 1).min(old.end.max(1))..=old.end.max(1)).collect()
    }

    /// In the form that the `patch` command applies.
    pub(crate) fn unified(&self, source: &Source) -> String {
        let mark = if source.has_mark { "\u{feff}" } else { "" };
        let [old, new] = [&source.text, &self.text].map(|text| format!("{mark}{text}"));
        // The tab tells `patch` where a name with spaces in it ends.
        let name = grid_io::escape(&source.name()) + "\t";
        TextDiff::from_lines(&old, &new).unified_diff().header(&name, &name).to_string()
    }
}
