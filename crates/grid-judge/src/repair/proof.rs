//! A patch is proved by building it as a judge would, and judging it in full under another seed.

use std::sync::Arc;

use anyhow::Result;

use super::edits::{Edit, Kind};
use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::{Care, Entry, Judgement, Trial, plan};
use crate::problems::{OVERFLOW, SMALL_INFINITY};

/// A source that passes, and is nearly the learner's.
pub(crate) struct Patch {
    pub(crate) text: String,
    /// How many cases it passed under another seed.
    pub(crate) cases: usize,
    /// It still relies on something that the original tests probably kept to.
    pub(crate) still_assumes: bool,
    /// The mistake that its one edit is the fix for.
    pub(crate) finding: Option<Finding>,
}

pub(super) enum Proof {
    Holds(Patch),
    Fails(Box<Trial>),
    DoesNotCompile,
}

/// The experiment's subject has the `edits` among its fixes. The user's `given` cases count too.
pub(super) fn prove(experiment: &Experiment, edits: &[&Edit], given: &[Entry]) -> Result<Proof> {
    let Experiment { judge, subject: Some(subject), stage, .. } = experiment else {
        return Ok(Proof::DoesNotCompile);
    };
    let built = subject.rebuild(judge.limits)?.zip(subject.text_with(&[]));
    let Some(((_, program), text)) = built else { return Ok(Proof::DoesNotCompile) };
    let (problem, mut judge) = (judge.problem, judge.with_runner(Arc::new(program)));
    (judge.seed, judge.care) = (judge.seed.wrapping_add(1), judge.care.max(Care::Warm));

    // The stage that was to be fixed must pass. Those after it may still fail.
    let plan = plan(problem, judge.seed, judge.max_side, given, problem.usual_cases)?;
    let mut judgement = Judgement::default();
    let failure = judge.first_failure(&plan, &mut judgement)?;
    let still_assumes = failure.is_some();
    if let Some((_, trial)) = failure.filter(|(entry, _)| entry.stage <= *stage) {
        return Ok(Proof::Fails(Box::new(trial)));
    }
    let makes_long = |edit: &Edit| edit.splices.iter().any(|it| it.text.contains("long"));
    let mistake = match edits {
        [edit] if edit.kind == Kind::LargerInfinity => Some(&SMALL_INFINITY),
        [edit] if edit.kind == Kind::WiderType && makes_long(edit) => {
            problem.mistakes.iter().find(|it| it.name == OVERFLOW).copied()
        }
        _ => None,
    };
    let cases = judgement.cases - usize::from(still_assumes);
    Ok(Proof::Holds(Patch { text, cases, still_assumes, finding: mistake.map(Finding::of) }))
}
