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
use crate::judge::{Care, Failure, Judge, Verdict, plan};
use crate::parallel;
use crate::problems::{Case, DIRECTION_MISSING, OVERFLOW, SMALL_INFINITY, Stage};

const EFFORT: Duration = Duration::from_secs(28);
const MOST_EDITS: usize = 3;
const FIRST_BATCH: usize = 16;

/// After so many tries, a base looks half as promising.
const PATIENCE: usize = 300;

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
    /// The mistakes that it names.
    pub(crate) mistakes: Vec<&'static str>,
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

    let mut found = None;
    while start.elapsed() < EFFORT
        && let Some(base) =
            bases.iter_mut().filter(|it| !it.untried.is_empty()).min_by_key(|it| it.cost())
    {
        judge
            .progress
            .begin(&text!("looking for a patch", "고칠 곳 찾는 중"), EFFORT.as_millis() as usize);
        judge.progress.advance(start.elapsed().as_millis() as usize);
        // The first batch is small, as the likeliest edits should not wait for the rest to compile.
        let count = (subject.workshop.batch() * judge.jobs())
            .min(FIRST_BATCH + 3 * base.tries)
            .min(base.untried.len());
        let next: Vec<Edit> = base.untried.drain(base.untried.len() - count..).rev().collect();
        (base.tries, tried) = (base.tries + count, tried + count);

        let fails = base.failing.len();
        for (edits, mut failing) in task.try_out(base, &next, &screen, start + EFFORT)? {
            if failing.is_empty() && start.elapsed() < EFFORT {
                let edits = task.without_needless(edits.clone(), &screen)?;
                match task.prove(&edits)? {
                    Proof::Holds(patch) if edits.len() <= task.mistakes.len().max(1) => {
                        return Ok(Mending::Found(patch));
                    }
                    // Two edits may only make up for each other, where one likely edit would do.
                    Proof::Holds(patch) => {
                        found = Some(patch);
                        bases.retain(|base| base.edits.len() + 1 < edits.len());
                        bases
                            .iter_mut()
                            .for_each(|it| it.untried.retain(|edit| edit.kind <= Kind::Deletion));
                        break;
                    }
                    Proof::FailsOn(case) => failing = screen.add(case),
                    Proof::DoesNotCompile => {}
                }
            }
            if edits.len() < MOST_EDITS
                && found.is_none()
                && 8 * failing.len() <= 7 * fails.max(2)
                && !failing.is_empty()
                && bases.iter().all(|it| it.failing != failing)
            {
                bases.push(task.base(edits, failing, &all, &screen));
            }
        }
    }
    Ok(found.map_or(Mending::Nothing(tried), Mending::Found))
}

impl Base {
    fn cost(&self) -> usize {
        (self.failing.len() + 2) * (self.tries + PATIENCE) * (self.edits.len() + 1)
    }
}

impl Task<'_> {
    /// Orders the edits by the evidence. A fault that needs a large map is one of room.
    fn base(&self, edits: Vec<Edit>, failing: Failing, all: &[Edit], screen: &Screen) -> Base {
        let (code, needs_room) = (self.subject.source.code(), screen.all_are_large(&failing));
        let is_indicated = |edit: &Edit| match edit.kind {
            Kind::LongerArray => needs_room || !self.lines.is_empty(),
            Kind::LargerInfinity | Kind::WiderType | Kind::Idiom if needs_room => true,
            Kind::TableEntry => self.mistakes.contains(&DIRECTION_MISSING.name),
            Kind::OffByOne | Kind::LongShot => false,
            _ => edit.splices.iter().any(|it| self.lines.contains(&code.line_of(it.bytes.start))),
        };
        let mut untried = all.to_vec();
        untried.sort_by_cached_key(|edit| !is_indicated(edit));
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
        let (plan, mut findings) = (
            plan(problem, judge.seed, judge.max_side, &[], problem.usual_cases)?,
            Default::default(),
        );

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
