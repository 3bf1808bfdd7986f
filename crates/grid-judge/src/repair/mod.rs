//! Fixes a source by small edits, and offers a patch only when it is proved.
//!
//! This is a best-first search. An edit that fixes some cases of the sample becomes the base for
//! further edits, and one that fixes them all must pass a whole judging under another seed.

mod edits;
mod proof;

use std::time::{Duration, Instant};

use anyhow::Result;
use grid_io::text;

use crate::experiment::{Comparison, Experiment, Tally};
use crate::finding::Findings;
use crate::judge::{Entry, Trial};
use crate::syntax::Splice;
use edits::{Edit, Kind};
pub(crate) use proof::Patch;
use proof::{Proof, prove};

/// The learner is waiting, and has the diagnosis already.
const TIME_TO_SEARCH: Duration = Duration::from_secs(15);

/// With more, a patch is no longer the learner's program.
const MOST_EDITS: usize = 3;

/// The first batch on a base is small, so that the likeliest edits need not wait for the rest.
const FIRST_BATCH: usize = 40;

/// The likeliest edits come first, so after this many in a row that do not help, hardly any will.
const MOST_TRIES_IN_VAIN: usize = 240;

const KINDS_OF_ROOM: [Kind; 3] = [Kind::LargerInfinity, Kind::LongerArray, Kind::WiderType];

/// What came of the search for a patch.
pub(crate) enum Repair {
    Found(Patch),
    /// So many edits were tried in vain.
    NotFound(usize),
}

/// A version of the program that further edits are tried on.
struct Base<'a> {
    experiment: Experiment,
    edits: Vec<&'a Edit>,
    /// The likeliest first.
    untried: Vec<&'a Edit>,
    tries: usize,
}

/// The subject of the experiment has the fixes that the diagnosis proved.
pub(crate) fn search(
    mut experiment: Experiment,
    known: &Findings,
    own: &[Entry],
) -> Result<Repair> {
    let (start, mut tries, mut last_help) = (Instant::now(), 0, 0);
    experiment.deadline = start + TIME_TO_SEARCH;
    let Some(subject) = experiment.subject.clone() else { return Ok(Repair::NotFound(0)) };
    if experiment.failing().next().is_none() {
        match prove(&experiment, &[], own)? {
            Proof::Holds(patch) => return Ok(Repair::Found(patch)),
            Proof::Fails(trial) => experiment = experiment.with_failure(*trial),
            Proof::DoesNotCompile => return Ok(Repair::NotFound(0)),
        }
    }
    // Each edit of a slow program would cost a whole time limit.
    if experiment.is_slow() || subject.dangerous_line().is_some() {
        return Ok(Repair::NotFound(0));
    }

    let judge = experiment.judge.clone();
    let all = edits::all(&subject.source.code(), judge.problem);
    let activity = text!("looking for a patch", "고칠 곳 찾는 중");
    let mut bases = vec![Base::new(experiment, Vec::new(), &all, known)];
    while let Some(base) = bases.iter_mut().filter(|it| it.is_open()).min_by_key(|it| it.cost())
        && tries < last_help + MOST_TRIES_IN_VAIN
    {
        judge.progress.begin(&activity, TIME_TO_SEARCH.as_millis() as usize);
        judge.progress.advance(start.elapsed().as_millis() as usize);
        let batch = base.next_batch(subject.source.language.batch * judge.jobs());
        tries += batch.len();

        let mut better = Vec::new();
        for (edit, mut experiment) in base.try_edits(&batch)? {
            let edits = [&base.edits[..], &[edit]].concat();
            if experiment.failing().next().is_none() && !experiment.is_over() {
                match prove(&experiment, &edits, own)? {
                    Proof::Holds(patch) => return Ok(Repair::Found(patch)),
                    Proof::Fails(trial) => experiment = experiment.with_failure(*trial),
                    Proof::DoesNotCompile => {}
                }
                // The batch ended at this edit.
                let rest = batch.iter().skip_while(|it| it.splices != edit.splices).skip(1);
                base.untried.splice(..0, rest.copied());
            }
            better.push(Base::new(experiment, edits, &all, known));
        }
        for new in better.into_iter().filter(|it| it.edits.len() < MOST_EDITS) {
            if !bases.iter().any(|it| it.fails_like(&new)) {
                bases.push(new);
                last_help = tries;
            }
        }
    }
    Ok(Repair::NotFound(tries))
}

impl<'a> Base<'a> {
    fn new(experiment: Experiment, made: Vec<&'a Edit>, all: &'a [Edit], known: &Findings) -> Self {
        // A fault that needs a large map is one of room, and any other hardly ever is.
        let needs_room = experiment.failing().all(|it| !it.case.is_small());
        let is_blamed = |line| known.all().iter().any(|it| it.lines.contains(line));
        let mut untried = Vec::from_iter(all);
        untried.sort_by_key(|edit| match edit.kind {
            kind if needs_room && KINDS_OF_ROOM.contains(&kind) => (0, kind),
            kind if kind <= Kind::Edge => (1, kind),
            kind if kind < Kind::OtherName && edit.lines.iter().any(is_blamed) => (2, kind),
            kind => (3, kind),
        });
        Self { experiment, edits: made, untried, tries: 0 }
    }

    fn is_open(&self) -> bool {
        !self.untried.is_empty() && !self.experiment.is_over()
    }

    /// A base that fails few cases is worth many tries, but each try makes it less so.
    fn cost(&self) -> usize {
        let failing = self.experiment.failing().count();
        (failing + FIRST_BATCH) * (self.tries + FIRST_BATCH) * (self.edits.len() + 1)
    }

    fn next_batch(&mut self, most: usize) -> Vec<&'a Edit> {
        let count = (FIRST_BATCH + 2 * self.tries).min(most).min(self.untried.len());
        self.tries += count;
        self.untried.drain(..count).collect()
    }

    /// The edits that fix more cases than they break, each with the experiment on its copy.
    fn try_edits(&self, batch: &[&'a Edit]) -> Result<Vec<(&'a Edit, Experiment)>> {
        let splices: Vec<&[Splice]> = batch.iter().map(|it| &it.splices[..]).collect();
        let copies = self.experiment.try_edits(&splices, is_hopeless)?.into_iter();
        let helpful = copies.filter(|it| it.tally.fixed > 2 * it.tally.broken);
        let with_edit = |copy: Comparison| {
            Some((*batch.iter().find(|it| it.splices == copy.edit)?, self.experiment.after(copy)))
        };
        Ok(helpful.filter_map(with_edit).collect())
    }

    fn fails_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.experiment.failing(), other.experiment.failing());
        let outcome: fn(&Trial) -> (&str, &str) = |it| (&it.case.input, &it.actual);
        ours.map(outcome).eq(theirs.map(outcome))
    }
}

/// Most edits are refuted by a few runs. Another fault may hide an edit's effect for a few more.
fn is_hopeless(Tally { failing, fixed, changed, broken, hangs }: Tally) -> bool {
    const CHANCES: usize = 5;
    hangs > fixed.min(2)
        || broken > fixed + 1
        || changed == 0 && failing >= CHANCES
        || fixed == 0 && failing >= 3 * CHANCES
}
