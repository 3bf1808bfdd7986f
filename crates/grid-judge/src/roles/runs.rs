//! The recordings of one program, and how often something holds in them.

use std::collections::BTreeSet;

use crate::problems::NO_DAMS;
use crate::record::{Recording, Site};

/// A role counts only if it holds on several cases.
const LEAST_CASES: usize = 3;

/// A program's sites, and its runs.
pub(crate) struct Runs<'a> {
    pub(crate) sites: &'a [Site<'a>],
    pub(crate) recordings: Vec<Recording>,
    /// The numbers in its source that may join a row and a column, as in `row * 100 + col`.
    pub(crate) strides: BTreeSet<i64>,
    /// Whether it takes input in a way that no probe sees.
    pub(crate) has_unseen_reads: bool,
}

/// On how many of the cases something holds, in percent. The program is wrong, so a role that it
/// plays may still fail on a few.
#[derive(Clone, Copy)]
pub(super) enum Often {
    Sometimes = 30,
    Mostly = 60,
    NearlyAlways = 90,
    Always = 100,
}

impl Runs<'_> {
    /// Whether something is true that often, among the recordings that have anything to say.
    pub(super) fn holds(&self, often: Often, test: impl Fn(&Recording) -> Option<bool>) -> bool {
        often.is_reached_by(share(self.recordings.iter().filter_map(test)))
    }

    /// The same, or there are too few to tell.
    pub(super) fn allows(&self, often: Often, test: impl Fn(&Recording) -> Option<bool>) -> bool {
        let share = share(self.recordings.iter().filter_map(test));
        share.is_none() || often.is_reached_by(share)
    }

    /// How often a site was passed in all.
    pub(super) fn count(&self, site: usize) -> usize {
        self.recordings.iter().map(|run| run.times(site).len()).sum()
    }
}

impl Often {
    pub(super) fn is_reached_by(self, share: Option<usize>) -> bool {
        share >= Some(self as usize)
    }
}

/// The percentage of the results that are true, if there are enough of them.
pub(super) fn share(results: impl Iterator<Item = bool>) -> Option<usize> {
    let results: Vec<bool> = results.collect();
    let true_ones = results.iter().filter(|&&result| result).count();
    (results.len() >= LEAST_CASES).then(|| 100 * true_ones / results.len())
}

/// Whether it gives a right answer that a broken program would not give by luck.
pub(super) fn passes_on_merit(run: &Recording) -> bool {
    !run.trial.fails() && !["0", NO_DAMS].contains(&run.trial.case.expected.as_str())
}
