//! A best-first search over sets of edits. A base that fails few cases is worth many tries, but
//! each try makes it a little less so, and in the end the others have their turn.

use std::time::{Duration, Instant};

use anyhow::Result;
use grid_io::text;

use super::edits::{self, Edit, Kind};
use super::screen::{Failing, Screen};
use super::{Mending, Patch};
use crate::code::{Splice, apply};
use crate::diagnose::{Cause, Subject};
use crate::judge::{Care, Failure, Judge, Verdict};
use crate::parallel;
use crate::problems::{Case, OVERFLOW, SMALL_INFINITY, Stage};

const EFFORT: Duration = Duration::from_secs(28);
const MOST_EDITS: usize = 3;

/// After so many tries, a base looks half as promising.
const PATIENCE: usize = 150;

/// A program to mend.
pub(crate) struct Task<'a> {
    /// Its contestant is the program with `splices` made.
    pub(crate) judge: &'a Judge<'a>,
    pub(crate) subject: Subject<'a>,
    /// What is known to be needed.
    pub(crate) splices: &'a [Splice],
    /// How it fails even so.
    pub(crate) failure: Option<&'a Failure>,
    /// Where the diagnosis points.
    pub(crate) lines: Vec<usize>,
}

/// Some edits that mend some cases.
struct Base {
    edits: Vec<Edit>,
    failing: Failing,
    /// The further edits to try, the likeliest last.
    untried: Vec<Edit>,
    tries: usize,
}

enum Proof {
    Holds(Patch),
    FailsOn(Case),
    DoesNotCompile,
}

pub(crate) fn search(task: &Task) -> Result<Mending> {
    let Task { judge, subject, .. } = *task;
    let Some(failure) = task.failure else {
        return Ok(match task.prove(&[])? {
            Proof::Holds(patch) => Mending::Found(patch),
            _ => Mending::Nothing(1),
        });
    };
    let (start, mut tried) = (Instant::now(), 0);
    let all = edits::all(&subject.source.code(), judge.problem);
    let (mut screen, failing) = Screen::new(judge, &failure.trial.case, failure.stage)?;
    let mut bases = vec![task.base(Vec::new(), failing, &all, &screen)];

    while start.elapsed() < EFFORT
        && let Some(base) =
            bases.iter_mut().filter(|it| !it.untried.is_empty()).min_by_key(|it| it.cost())
    {
        judge
            .progress
            .begin(&text!("looking for a patch", "고칠 곳 찾는 중"), EFFORT.as_millis() as usize);
        judge.progress.advance(start.elapsed().as_millis() as usize);
        let count = base.untried.len().min(subject.workshop.batch() * judge.jobs());
        let next: Vec<Edit> = base.untried.drain(base.untried.len() - count..).rev().collect();
        (base.tries, tried) = (base.tries + count, tried + count);

        for (edits, mut failing) in task.try_out(base, &next, &screen, start + EFFORT)? {
            if failing.is_empty() && start.elapsed() < EFFORT {
                match task.prove(&task.without_needless(edits.clone(), &screen)?)? {
                    Proof::Holds(patch) => return Ok(Mending::Found(patch)),
                    Proof::FailsOn(case) => failing = screen.add(case),
                    Proof::DoesNotCompile => {}
                }
            }
            if edits.len() < MOST_EDITS
                && !failing.is_empty()
                && bases.iter().all(|it| it.failing != failing)
            {
                bases.push(task.base(edits, failing, &all, &screen));
            }
        }
    }
    Ok(Mending::Nothing(tried))
}

impl Base {
    fn cost(&self) -> usize {
        (self.failing.len() + 2) * (self.tries + PATIENCE) * (self.edits.len() + 2)
    }
}

impl Task<'_> {
    /// Orders the edits by the evidence: a fault that needs a large map is one of room.
    fn base(&self, edits: Vec<Edit>, failing: Failing, all: &[Edit], screen: &Screen) -> Base {
        let (code, needs_room) = (self.subject.source.code(), screen.all_are_large(&failing));
        let mut untried = all.to_vec();
        untried.sort_by_cached_key(|edit| {
            let gives_room =
                matches!(edit.kind, Kind::LongerArray | Kind::LargerInfinity | Kind::WiderType);
            let is_pointed_at =
                edit.splices.iter().any(|it| self.lines.contains(&code.line_of(it.bytes.start)));
            (
                gives_room != needs_room && (needs_room || edit.kind == Kind::LongerArray),
                !is_pointed_at || edit.kind >= Kind::OffByOne,
            )
        });
        untried.reverse();
        Base { edits, failing, untried, tries: 0 }
    }

    /// The sets of edits that do better than `base`, and what each still fails.
    fn try_out(
        &self,
        base: &Base,
        next: &[Edit],
        screen: &Screen,
        deadline: Instant,
    ) -> Result<Vec<(Vec<Edit>, Failing)>> {
        let base_text = self.text(&base.edits).unwrap_or_default();
        let with = |edit: &Edit| [&base.edits[..], std::slice::from_ref(edit)].concat();
        let (sets, texts): (Vec<_>, Vec<_>) =
            next.iter().map(with).filter_map(|it| self.text(&it).map(|text| (it, text))).unzip();

        let (jobs, workshop) = (self.judge.jobs(), self.subject.workshop);
        let batches: Vec<&[String]> = texts.chunks(texts.len().div_ceil(jobs).max(1)).collect();
        let drafts =
            parallel::map(jobs, &batches, |texts| workshop.drafts(&base_text, texts))?.concat();
        let screen = |draft: &Option<_>| match draft {
            Some(draft) if Instant::now() < deadline => {
                screen.try_draft(&self.judge.facing(draft), &base.failing)
            }
            _ => Ok(None),
        };
        let results = parallel::map::<Option<crate::program::Program>, _>(jobs, &drafts, screen)?;
        Ok(sets
            .into_iter()
            .zip(results)
            .filter_map(|(edits, failing)| Some((edits, failing?)))
            .collect())
    }

    /// The last edit may mend by itself what an earlier one only eased.
    fn without_needless(&self, mut edits: Vec<Edit>, screen: &Screen) -> Result<Vec<Edit>> {
        for index in (0..edits.len() - 1).rev() {
            let fewer = [&edits[..index], &edits[index + 1..]].concat();
            let text = Vec::from_iter(self.text(&fewer));
            if let Some(draft) =
                self.subject.workshop.drafts(&self.subject.source.text, &text)?.pop().flatten()
                && screen.try_draft(&self.judge.facing(&draft), &vec![0])?.is_some()
            {
                edits = fewer;
            }
        }
        Ok(edits)
    }

    /// Builds it as a judge would, and judges it in full under another seed.
    fn prove(&self, edits: &[Edit]) -> Result<Proof> {
        let (text, problem) = (self.text(edits).unwrap_or_default(), self.judge.problem);
        let Some(built) =
            self.subject.source.with_text(text.clone()).build(self.judge.limits)?.ok()
        else {
            return Ok(Proof::DoesNotCompile);
        };
        let mut judge = self.judge.facing(&built.program);
        (judge.seed, judge.care) = (judge.seed.wrapping_add(1), judge.care.max(Care::Warm));
        let (plan, mut findings) = (judge.plan(&[], problem.usual_cases)?, Default::default());

        // The stage that was to be mended must pass. Those after it may still fail.
        let required = self.failure.map_or(Stage::Ordinary, |it| it.stage);
        let still_assumes = match judge.first_failure(&plan, &mut findings)? {
            Some((entry, trial))
                if entry.stage() == Stage::Ordinary || entry.stage() <= required =>
            {
                return Ok(Proof::FailsOn(trial.case));
            }
            failure => failure.is_some(),
        };
        if let Some(Failure { trial, .. }) = self.failure
            && judge.real(trial.case.clone())?.fails()
        {
            return Ok(Proof::FailsOn(trial.case.clone()));
        }
        let causes =
            edits.iter().filter_map(|edit| self.cause_cured_by(edit, edits.len())).collect();
        Ok(Proof::Holds(Patch {
            text,
            cases: findings.cases - usize::from(still_assumes),
            still_assumes,
            causes,
        }))
    }

    fn cause_cured_by(&self, edit: &Edit, edits: usize) -> Option<Cause> {
        let trial = &self.failure?.trial;
        let is_alone_and_wrong = edits == 1 && trial.verdict == Verdict::WrongAnswer;
        let widens_to_64_bits = edit.splices.iter().any(|splice| splice.text.contains("long"));
        let overflow = self.judge.problem.mistakes.iter().find(|it| it.name == OVERFLOW).copied();
        let mistake = match edit.kind {
            Kind::LargerInfinity if is_alone_and_wrong => &SMALL_INFINITY,
            Kind::WiderType
                if is_alone_and_wrong && widens_to_64_bits && !trial.case.is_small() =>
            {
                overflow?
            }
            _ => return None,
        };
        Some(Cause::of(mistake))
    }

    fn text(&self, edits: &[Edit]) -> Option<String> {
        apply(
            &self.subject.source.text,
            self.splices.iter().chain(edits.iter().flat_map(|edit| &edit.splices)),
        )
    }
}
