//! Fixes a source by small edits. One that is proved is the best evidence of where the fault is.
//!
//! Each round tries the likeliest edits, and keeps the one that leaves the fewest cases of the
//! sample failing. One that leaves none must pass a whole judging under another seed.

mod aim;
mod credit;
mod edits;
mod proof;

use std::time::{Duration, Instant};

use anyhow::Result;
use grid_io::text;

use crate::diagnose::{Diagnosis, TOO_SLOW};
use crate::experiment::{Cutoff, Experiment, Tally};
use crate::judge::Entry;
use edits::Edit;
pub(crate) use proof::Patch;
use proof::prove;

/// The learner is waiting.
const TIME_TO_SEARCH: Duration = Duration::from_secs(10);

/// With more, a patch is no longer the learner's program.
const MOST_EDITS: usize = 3;

/// What came of the search for a patch.
#[derive(Clone)]
pub(crate) enum Repair {
    Found(Patch),
    NotFound,
    /// Time ran out before all had been tried.
    CutShort,
}

/// An edit that helps, and the experiment on the program with it.
struct Progress<'a> {
    edit: &'a Edit,
    after: Experiment,
    /// If nothing is left to mend.
    patch: Option<Patch>,
}

/// The subject of the experiment has the fixes that the diagnosis proved. The edits of a patch go
/// into the findings that they mend.
pub(crate) fn search(
    mut base: Experiment,
    diagnosis: &mut Diagnosis,
    own: &[Entry],
) -> Result<Repair> {
    base.deadline = Instant::now() + TIME_TO_SEARCH;
    let Some(subject) = base.subject.clone() else { return Ok(Repair::NotFound) };
    if let Some(patch) = prove(&mut base, own)? {
        return Ok(Repair::Found(patch));
    }
    // Each edit of a slow program would cost a whole time limit, and no small one makes it fast.
    let names = diagnosis.findings.names();
    let is_too_slow = names.contains(&TOO_SLOW.name) && base.failing().all(|trial| trial.overran());
    if is_too_slow || base.is_slow() || subject.runs_only_as_written() {
        return Ok(Repair::NotFound);
    }

    let code = subject.source.code();
    let all = edits::all(&code, base.judge.problem);
    let mut edits = aim::likeliest_first(&all, &code, &base, diagnosis);
    edits.truncate(subject.source.language.most_edits);
    let has_several_faults =
        diagnosis.findings.all().iter().filter(|it| it.fix.is_empty()).count() > 1;

    let mut kept: Vec<Progress> = Vec::new();
    for _ in 0..MOST_EDITS {
        let so_far = kept.last().map_or(&base, |progress| &progress.after);
        let Some(mut progress) = best_edit(so_far, &edits, has_several_faults, own)? else { break };
        let patch = progress.patch.take();
        kept.push(progress);
        if let Some(patch) = patch {
            credit::to_the_findings(&kept, &code, diagnosis);
            return Ok(Repair::Found(patch));
        }
    }
    Ok(if base.is_over() { Repair::CutShort } else { Repair::NotFound })
}

/// The first edit that is proved, or else the one that helps the most.
fn best_edit<'a>(
    base: &Experiment,
    mut edits: &[&'a Edit],
    has_several_faults: bool,
    own: &[Entry],
) -> Result<Option<Progress<'a>>> {
    let cutoff: Cutoff = if has_several_faults { is_hopeless_among_others } else { is_hopeless };
    let batch_size = base.source().map_or(1, |source| source.language.batch) * base.judge.jobs();
    base.judge.progress.begin(&text!("trying small edits", "고칠 곳 찾는 중"), edits.len());
    let mut helpful = Vec::new();
    while !edits.is_empty() && !base.is_over() {
        let batch = &edits[..edits.len().min(batch_size)];
        let splices: Vec<_> = batch.iter().map(|edit| &edit.splices[..]).collect();
        let mut tried = batch.len();
        let mut has_mended_one = false;
        for copy in base.try_edits(&splices, cutoff)? {
            let index = batch.iter().position(|edit| edit.splices == copy.edit).unwrap_or_default();
            let Tally { failing, fixed, broken, .. } = copy.tally;
            let mut after = base.after(copy);
            let patch = prove(&mut after, own)?;
            let progress = Progress { edit: batch[index], after, patch };
            if progress.patch.is_some() {
                return Ok(Some(progress));
            }
            // A batch ends at an edit that passes the sample, so the rest of it is still to be tried.
            if fixed == failing && broken == 0 {
                tried = index + 1;
            }
            let is_clean = fixed > 0 && broken == 0;
            has_mended_one |= is_clean && has_several_faults;
            if is_clean || has_several_faults && fixed > 2 * broken {
                helpful.push(progress);
            }
        }
        if has_mended_one {
            break;
        }
        base.judge.progress.advance(tried);
        edits = &edits[tried..];
    }
    Ok(helpful.into_iter().min_by_key(|progress| progress.after.failing().count()))
}

/// An edit that mends the only fault puts every failing case right, so a few runs refute the others.
fn is_hopeless(Tally { failing, fixed, broken, hangs, .. }: Tally) -> bool {
    const CHANCES: usize = 3;
    hangs > fixed.min(1) || broken > 0 || failing >= CHANCES * (fixed + 1)
}

/// Another fault may hide an edit's effect for a few more.
fn is_hopeless_among_others(Tally { failing, fixed, changed, broken, hangs }: Tally) -> bool {
    const CHANCES: usize = 5;
    hangs > fixed.min(2)
        || broken > fixed + 1
        || changed == 0 && failing >= CHANCES
        || fixed == 0 && failing >= 3 * CHANCES
}
