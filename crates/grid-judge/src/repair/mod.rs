//! Fixes a source by small edits. One that is proved is the best evidence of where the fault is.
//!
//! Each round tries the likeliest edits, and keeps the one that leaves the fewest cases of the
//! sample failing. One that leaves none must pass a whole judging under another seed.

mod aim;
mod credit;
mod edits;
mod proof;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use grid_io::text;

use crate::diagnose::{Diagnosis, TOO_MUCH_MEMORY, TOO_SLOW};
use crate::experiment::{Cutoff, Experiment, Tally};
use crate::finding::Finding;
use crate::judge::{Entry, Trial};
use crate::source::Code;
use edits::Edit;
pub(crate) use proof::Patch;
use proof::{passes_more_small_cases, prove};

/// The learner is waiting.
const TIME_FOR_A_PATCH: Duration = Duration::from_secs(8);
const TIME_FOR_A_LINE: Duration = Duration::from_secs(5);

/// Beside a run to the time limit, the search ends with that run, if it has had this long.
const LEAST_TIME: Duration = Duration::from_secs(2);

/// With more, a patch is no longer the learner's program.
const MOST_EDITS: usize = 3;

/// An edit that puts right so many cases of the sample, and leaves none, has not done so by luck.
const ENOUGH_FOR_A_LINE: usize = 10;

/// An edit that mends one of several faults ends a round only after so many, as they may be one.
const LEAST_EDITS_TRIED: usize = 100;

/// What came of the search for a patch.
#[derive(Clone)]
pub(crate) enum Repair {
    Found(Patch),
    NotFound,
    /// Time ran out before all had been tried.
    CutShort,
}

/// What the search is for.
#[derive(Clone, Copy)]
pub(crate) struct Goal<'a> {
    /// If not, only the edit's line is wanted, which takes less proof.
    pub(crate) is_a_patch: bool,
    /// The user's own cases, which a patch must pass too.
    pub(crate) own_cases: &'a [Entry],
}

/// What an edit must pass to be the last.
#[derive(Clone, Copy)]
struct Standard<'a> {
    goal: Goal<'a>,
    /// The lines that other evidence points to.
    marked: &'a BTreeSet<usize>,
}

/// An edit that helps, and the experiment on the program with it.
struct Progress<'a> {
    edit: &'a Edit,
    after: Experiment,
    /// Whether nothing is left to mend.
    is_final: bool,
    patch: Option<Patch>,
}

/// The subject of the experiment has the fixes that the diagnosis proved. The edits that are found
/// go into the findings that they mend.
pub(crate) fn search(
    mut base: Experiment,
    diagnosis: &mut Diagnosis,
    goal: Goal,
) -> Result<Repair> {
    base.deadline = Instant::now() + time_to_search(&base, goal);
    let Some(subject) = base.subject.clone() else { return Ok(Repair::NotFound) };
    if goal.is_a_patch
        && let Some(patch) = prove(&mut base, goal.own_cases)?
    {
        return Ok(Repair::Found(patch));
    }
    // Each edit of a slow program would cost a whole time limit, and no small one makes it fast.
    let names = diagnosis.findings.names();
    let is_wasteful = names.contains(&TOO_SLOW.name) || names.contains(&TOO_MUCH_MEMORY.name);
    let is_only_slow = base.is_slow() || is_wasteful && base.failing().all(Trial::overran);
    if is_only_slow || subject.runs_only_as_written() {
        return Ok(Repair::NotFound);
    }

    let code = subject.source.code();
    let all = edits::all(&code, base.judge.problem);
    let mut kept = edits_that_help(&base, &all, &code, diagnosis, goal)?;
    let is_mended = kept.last().is_some_and(|last| last.is_final);
    if is_mended {
        credit::to_the_findings(&kept, &base, &code, diagnosis);
    }
    if let Some(patch) = kept.last_mut().and_then(|last| last.patch.take()) {
        return Ok(Repair::Found(patch));
    }
    credit::keep_only_their_lines(&kept, diagnosis);
    let has_its_goal = is_mended && !goal.is_a_patch;
    Ok(if base.is_over() && !has_its_goal { Repair::CutShort } else { Repair::NotFound })
}

/// The best edit of each round, up to one that leaves nothing to mend.
fn edits_that_help<'a>(
    base: &Experiment,
    all: &'a [Edit],
    code: &Code,
    diagnosis: &Diagnosis,
    goal: Goal,
) -> Result<Vec<Progress<'a>>> {
    let is_unmended = |finding: &&Finding| finding.is_a_mistake() && finding.fix.is_empty();
    let faults = diagnosis.findings.all().iter().filter(is_unmended).count();
    let standard = Standard { goal, marked: &aim::marked_lines(diagnosis) };
    let mut kept: Vec<Progress> = Vec::new();
    while kept.len() < MOST_EDITS && kept.last().is_none_or(|last| !last.is_final) {
        let so_far = kept.last().map_or(base, |last| &last.after);
        let mut edits = aim::likeliest_first(all, code, so_far, diagnosis);
        edits.truncate(base.source().map_or(0, |source| source.language.most_edits));
        let has_several_faults = faults > kept.len() + 1;
        let Some(best) = best_edit(so_far, &edits, has_several_faults, standard)? else { break };
        kept.push(best);
    }
    Ok(kept)
}

fn time_to_search(base: &Experiment, goal: Goal) -> Duration {
    let usual = if goal.is_a_patch { TIME_FOR_A_PATCH } else { TIME_FOR_A_LINE };
    match base.judge.beside.until {
        Some(end) => end.saturating_duration_since(Instant::now()).clamp(LEAST_TIME, usual),
        None => usual,
    }
}

/// The first edit that leaves nothing to mend, or else the one that helps the most.
fn best_edit<'a>(
    base: &Experiment,
    mut edits: &[&'a Edit],
    has_several_faults: bool,
    standard: Standard,
) -> Result<Option<Progress<'a>>> {
    let cutoff: Cutoff = if has_several_faults { is_hopeless_among_others } else { is_hopeless };
    let batch_size = base.source().map_or(1, |source| source.language.batch) * base.judge.jobs();
    base.judge.progress.begin(&text!("trying small edits", "고칠 곳 찾는 중"), edits.len());
    let (all_edits, mut has_mended_one) = (edits.len(), false);
    let mut helpful = Vec::new();
    while !edits.is_empty() && !base.is_over() {
        let batch = &edits[..edits.len().min(batch_size)];
        let splices: Vec<_> = batch.iter().map(|edit| &edit.splices[..]).collect();
        let mut tried = batch.len();
        for copy in base.try_edits(&splices, cutoff)? {
            let index = batch.iter().position(|edit| edit.splices == copy.edit).unwrap_or_default();
            let Tally { failing, fixed, broken, .. } = copy.tally;
            let progress = assess(batch[index], base.after(copy), base, standard)?;
            if progress.is_final {
                return Ok(Some(progress));
            }
            // A batch ends at an edit that passes the sample, so the rest of it is still to be tried.
            if fixed == failing && broken == 0 {
                tried = index + 1;
            }
            has_mended_one |= has_several_faults && fixed > 0 && broken == 0;
            if fixed > 2 * broken {
                helpful.push(progress);
            }
        }
        base.judge.progress.advance(tried);
        edits = &edits[tried..];
        if has_mended_one && all_edits - edits.len() >= LEAST_EDITS_TRIED {
            break;
        }
    }
    Ok(helpful.into_iter().min_by_key(|progress| progress.after.failing().count()))
}

fn assess<'a>(
    edit: &'a Edit,
    mut after: Experiment,
    before: &Experiment,
    Standard { goal, marked }: Standard,
) -> Result<Progress<'a>> {
    let small_failures = before.failing().filter(|trial| trial.case.is_small()).count();
    if goal.is_a_patch || small_failures == 0 {
        let patch = prove(&mut after, goal.own_cases)?;
        // If it is right now but too slow, that is another fault, and this edit's line stands.
        let is_only_slow =
            small_failures > 0 && after.failing().next().is_some() && after.is_slow();
        return Ok(Progress { edit, after, is_final: patch.is_some() || is_only_slow, patch });
    }
    // An edit away from the evidence, or with few cases to put right, may have been lucky.
    let agrees = marked.is_empty() || edit.lines.iter().any(|line| marked.contains(line));
    let is_beyond_luck = agrees && small_failures >= ENOUGH_FOR_A_LINE;
    let is_final = after.failing().next().is_none()
        && (is_beyond_luck || passes_more_small_cases(&mut after)?);
    Ok(Progress { edit, after, is_final, patch: None })
}

/// An edit that mends the only fault puts every case right, so one run refutes most others.
fn is_hopeless(Tally { failing, fixed, broken, .. }: Tally) -> bool {
    fixed < failing || broken > 0
}

/// Another fault may hide an edit's effect for a few more.
fn is_hopeless_among_others(Tally { failing, fixed, changed, broken, hangs }: Tally) -> bool {
    const CHANCES: usize = 5;
    hangs > fixed.min(2)
        || broken > fixed + 1
        || changed == 0 && failing >= CHANCES
        || fixed == 0 && failing >= 3 * CHANCES
}
