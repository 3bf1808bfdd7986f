//! Mends a source by small edits, and offers a patch only when it is proved.
//!
//! Drafts are screened on a few cases. One that mends some of them becomes the base for further
//! edits, and one that mends them all must pass a whole judging under another seed.

mod edits;
mod lead;
mod likeness;
mod order;
mod proof;
mod record;
mod screen;
mod search;
mod task;

use std::collections::BTreeSet;
use std::time::Instant;

use anyhow::Result;
use similar::{ChangeTag, TextDiff};

use crate::code::Splice;
use crate::diagnose::{Cause, sightings};
use crate::languages::Source;
use proof::Proof;
pub(crate) use task::Task;

/// What came of the search for a patch.
pub(crate) enum Mending {
    Found(Patch),
    /// So many drafts were tried, and at best they showed some causes.
    Nothing {
        drafts: usize,
        causes: Vec<Cause>,
    },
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

/// Looks for a patch, for about half a minute at most.
pub(crate) fn search(task: &Task) -> Result<Mending> {
    let (start, nothing) = (Instant::now(), Mending::Nothing { drafts: 1, causes: Vec::new() });
    let traps = sightings(&task.subject.source.code()).into_iter();
    let mends: Vec<Splice> =
        traps.filter(|it| it.is_blamed_in(task.diagnosis)).flat_map(|it| it.splices).collect();
    if let Some(failure) = task.failure.filter(|_| mends.is_empty()) {
        return search::among_edits(task, &failure.trial, failure.stage, start);
    }

    // What is known to be needed may be all that is.
    let task = Task { splices: &[task.splices, &mends].concat(), ..*task };
    match (task.prove(&[])?, task.failure) {
        (Proof::Holds(patch), _) => Ok(Mending::Found(patch)),
        (Proof::Fails(trial), Some(failure)) => match task.draft(&[])? {
            Some(draft) => {
                let task = Task { judge: &task.judge.facing(&draft), ..task };
                search::among_edits(&task, &trial, failure.stage, start)
            }
            None => Ok(nothing),
        },
        _ => Ok(nothing),
    }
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
