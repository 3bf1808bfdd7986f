//! What one version of a program does on the screen, and how that compares with another.

use crate::judge::{Trial, Verdict};

/// The cases of the screen that one version fails, and how.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Record {
    pub(super) failures: Vec<Miss>,
    /// The fewest known slips that would give the same answers, if any would.
    pub(super) slips: Option<usize>,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Miss {
    pub(super) case: usize,
    verdict: Verdict,
    pub(super) actual: String,
}

/// Counts the cases on which a draft has been compared with its base.
#[derive(Default)]
pub(super) struct Tally {
    /// The base fails them.
    pub(super) hopes: usize,
    pub(super) mended: usize,
    pub(super) changed: usize,
    pub(super) broken: usize,
    /// Hangs, and crashes that are new.
    pub(super) breakdowns: usize,
}

impl Record {
    pub(super) fn failing(&self) -> usize {
        self.failures.len()
    }

    /// How many cases it fails that `other` passes.
    pub(super) fn broken_since(&self, other: &Self) -> usize {
        self.failures.iter().filter(|it| other.miss(it.case).is_none()).count()
    }

    pub(super) fn miss(&self, case: usize) -> Option<&Miss> {
        self.failures.iter().find(|it| it.case == case)
    }
}

impl Tally {
    pub(super) fn add(&mut self, before: Option<&Miss>, now: Option<&Miss>) {
        self.hopes += usize::from(before.is_some());
        self.mended += usize::from(before.is_some() && now.is_none());
        self.changed += usize::from(before.is_some() && before != now);
        self.broken += usize::from(before.is_none() && now.is_some());
        self.breakdowns += usize::from(match now.map(|it| it.verdict) {
            Some(Verdict::RuntimeError) => {
                before.is_none_or(|it| it.verdict != Verdict::RuntimeError)
            }
            verdict => matches!(verdict, Some(Verdict::Exceeded(_))),
        });
    }
}

impl Miss {
    pub(super) fn of(case: usize, trial: &Trial) -> Self {
        Self { case, verdict: trial.verdict, actual: trial.actual.clone() }
    }
}
