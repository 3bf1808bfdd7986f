//! Fixes a source by small edits, and offers a patch only when it is proved.
//!
//! Each round tries the likeliest edits, and keeps the one that leaves the fewest cases of the
//! sample failing. One that leaves none must pass a whole judging under another seed.

mod edits;
mod proof;

use std::time::{Duration, Instant};

use anyhow::Result;
use grid_io::text;

use crate::experiment::{Experiment, Tally};
use crate::finding::Findings;
use crate::judge::Entry;
use edits::{Edit, Kind};
pub(crate) use proof::Patch;
use proof::prove;

/// The learner is waiting, and has the diagnosis already.
const TIME_TO_SEARCH: Duration = Duration::from_secs(15);

/// With more, a patch is no longer the learner's program.
const MOST_EDITS: usize = 3;

/// Only the likeliest edits are tried in a round, as hardly any of the others ever helps.
const MOST_TRIES_IN_A_ROUND: usize = 100;

/// What came of the search for a patch.
#[derive(Clone)]
pub(crate) enum Repair {
    Found(Patch),
    /// So many edits were tried in vain.
    NotFound(usize),
    /// Time ran out before all had been tried.
    CutShort,
}

/// The subject of the experiment has the fixes that the diagnosis proved.
pub(crate) fn search(mut base: Experiment, known: &Findings, own: &[Entry]) -> Result<Repair> {
    let (start, mut tries) = (Instant::now(), 0);
    base.deadline = start + TIME_TO_SEARCH;
    let Some(subject) = base.subject.clone() else { return Ok(Repair::NotFound(0)) };
    if let Some(patch) = prove(&mut base, own)? {
        return Ok(Repair::Found(patch));
    }

    let all = edits::all(&subject.source.code(), base.judge.problem);
    let size = subject.source.language.batch * base.judge.jobs();
    // Each edit of a slow program would cost a whole time limit, and no small one makes it fast.
    let is_too_slow = known.names().contains(&"too-slow");
    for _ in 0..MOST_EDITS {
        if is_too_slow || base.is_slow() || subject.dangerous_line().is_some() {
            break;
        }
        let (edits, mut next) = (likeliest(&all, &base, known), 0);
        let (mut helpful, mut is_settled) = (Vec::new(), false);
        while next < edits.len() && !is_settled && !base.is_over() {
            let activity = text!("looking for a patch", "고칠 곳 찾는 중");
            base.judge.progress.begin(&activity, TIME_TO_SEARCH.as_millis() as usize);
            base.judge.progress.advance(start.elapsed().as_millis() as usize);

            let batch = Vec::from_iter(edits[next..].iter().take(size).map(|it| &it.splices[..]));
            let mut end = next + batch.len();
            for copy in base.try_edits(&batch, is_hopeless)? {
                let index = edits.iter().position(|it| it.splices == copy.edit).unwrap_or_default();
                let Tally { failing, fixed, broken, .. } = copy.tally;
                let mut edited = base.after(copy);
                if let Some(patch) = prove(&mut edited, own)? {
                    return Ok(Repair::Found(patch));
                }
                // A batch ends at an edit that passes the sample. Any other that breaks nothing
                // has surely fixed one fault of several.
                end = if fixed == failing && broken == 0 { index + 1 } else { end };
                is_settled |= (1..failing).contains(&fixed) && broken == 0;
                helpful.extend((fixed > 2 * broken).then_some(edited));
            }
            (tries, next) = (tries + end - next, end);
        }
        let Some(best) = helpful.into_iter().min_by_key(|it| it.failing().count()) else { break };
        base = best;
    }
    Ok(if base.is_over() { Repair::CutShort } else { Repair::NotFound(tries) })
}

fn likeliest<'a>(all: &'a [Edit], base: &Experiment, known: &Findings) -> Vec<&'a Edit> {
    // A fault that needs a large map is one of room, and any other hardly ever is.
    let needs_room = base.failing().all(|it| !it.case.is_small());
    let is_blamed = |line| known.all().iter().any(|it| it.lines().contains(line));
    let mut edits = Vec::from_iter(all);
    edits.sort_by_key(|edit| match edit.kind {
        Kind::LargerInfinity | Kind::LongerArray if needs_room => 0,
        Kind::Idiom => 1,
        kind if kind <= Kind::TwinName && edit.lines.iter().any(is_blamed) => 2,
        Kind::Edge => 3,
        _ if edit.lines.iter().any(is_blamed) => 4,
        _ => 5,
    });
    edits.truncate(MOST_TRIES_IN_A_ROUND);
    edits
}

/// Most edits are refuted by a few runs. Another fault may hide an edit's effect for a few more.
fn is_hopeless(Tally { failing, fixed, changed, broken, hangs }: Tally) -> bool {
    const CHANCES: usize = 5;
    hangs > fixed.min(2)
        || broken > fixed + 1
        || changed == 0 && failing >= CHANCES
        || fixed == 0 && failing >= 3 * CHANCES
}
