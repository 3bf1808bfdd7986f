//! A patch is proved by building it as a judge would, and judging it in full under another seed.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use crate::experiment::Experiment;
use crate::judge::{Care, Entry, Judgement, plan};
use crate::source::Splice;

/// A proof that has begun may outlast the search by so much.
const OVERTIME: Duration = Duration::from_secs(2);

/// Beyond this side the suite's cases are enough, unless the fault itself needs a large map.
const LONGEST_GENERATED_SIDE: usize = 120;

/// A source that passes, and is nearly the learner's.
#[derive(Clone)]
pub(crate) struct Patch {
    pub(crate) text: String,
    /// What makes that of the learner's source.
    pub(crate) edits: Vec<Splice>,
    /// How many cases it passed under another seed.
    pub(crate) cases: usize,
    /// It still relies on something that the original tests probably kept to.
    pub(crate) still_assumes: bool,
}

/// A patch, if the experiment's subject passes everything with its fixes, and the user's `given`
/// cases too. A case that refutes it joins the sample.
pub(super) fn prove(experiment: &mut Experiment, given: &[Entry]) -> Result<Option<Patch>> {
    let Experiment { judge, subject: Some(subject), stage, .. } = &*experiment else {
        return Ok(None);
    };
    if experiment.failing().next().is_some() {
        return Ok(None);
    }
    let Some((program, text)) = subject.exact()?.zip(subject.text_with(&[])) else {
        return Ok(None);
    };
    let edits = subject.fixes.clone();
    let (problem, mut judge) = (judge.problem, judge.with_runner(Arc::new(program)));
    (judge.seed, judge.care) = (judge.seed.wrapping_add(1), judge.care.max(Care::Warm));

    judge.last_call = Some(experiment.deadline + OVERTIME);

    // The stage that was to be fixed must pass. Those after it may still fail.
    let mut plan = plan(problem, judge.seed, judge.max_side, given, problem.usual_cases)?;
    if experiment.sample.iter().all(|trial| trial.case.is_small()) {
        plan.retain(|entry| {
            entry.generated_side().is_none_or(|side| side <= LONGEST_GENERATED_SIDE)
        });
    }
    plan.iter_mut().for_each(Entry::relax);
    let mut judgement = Judgement::default();
    let failure = judge.first_failure(&plan, &mut judgement)?;
    let still_assumes = failure.is_some();
    let is_late = experiment.is_over() && failure.as_ref().is_some_and(|(_, it)| it.is_late());
    if let Some((_, trial)) = failure.filter(|(entry, _)| entry.stage <= *stage || is_late) {
        *experiment = experiment.clone().with_failure(trial);
        return Ok(None);
    }
    Ok(Some(Patch {
        text,
        edits,
        cases: judgement.cases - usize::from(still_assumes),
        still_assumes,
    }))
}

/// Enough for an edit's line: the copy as it is, on the small cases of a judging under another seed.
/// One that refutes it joins the sample.
pub(super) fn passes_more_small_cases(experiment: &mut Experiment) -> Result<bool> {
    let Experiment { judge, stage, .. } = &*experiment;
    let (problem, seed) = (judge.problem, judge.seed.wrapping_add(1));
    let mut plan = plan(problem, seed, judge.max_side, &[], problem.usual_cases)?;
    plan.retain(|entry| entry.is_small() && entry.stage <= *stage && !entry.needs_a_real_run());
    let Some((_, trial)) = judge.first_failure(&plan, &mut Judgement::default())? else {
        return Ok(true);
    };
    *experiment = experiment.clone().with_failure(trial);
    Ok(false)
}
