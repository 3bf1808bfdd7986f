//! A patch is proved by building it as a judge would, and judging it in full under another seed.

use anyhow::Result;

use super::edits::{Edit, Kind};
use super::{Patch, Task};
use crate::diagnose::Cause;
use crate::judge::{Care, Failure, Findings, Trial, Verdict, plan};
use crate::problems::{OVERFLOW, SMALL_INFINITY, Stage};

pub(super) enum Proof {
    Holds(Patch),
    Fails(Box<Trial>),
    DoesNotCompile,
}

impl Task<'_> {
    pub(super) fn prove(&self, edits: &[&Edit]) -> Result<Proof> {
        let (Some(text), problem) = (self.text(edits), self.judge.problem) else {
            return Ok(Proof::DoesNotCompile);
        };
        let patched = self.subject.source.with_text(text.clone());
        let Some(built) = patched.build(self.judge.limits)?.ok() else {
            return Ok(Proof::DoesNotCompile);
        };
        let mut judge = self.judge.facing(&built.program);
        (judge.seed, judge.care) = (judge.seed.wrapping_add(1), judge.care.max(Care::Warm));
        if let Some(Failure { trial, .. }) = self.failure
            && let Some(trial) = Some(judge.real(trial.case.clone())?).filter(Trial::fails)
        {
            return Ok(Proof::Fails(Box::new(trial)));
        }

        // The stage that was to be mended must pass. Those after it may still fail.
        let plan = plan(problem, judge.seed, judge.max_side, &[], problem.usual_cases)?;
        let required = self.failure.map_or(Stage::Ordinary, |it| it.stage);
        let mut findings = Findings::default();
        let still_assumes = match judge.first_failure(&plan, &mut findings)? {
            Some((entry, trial)) if entry.stage() <= required => {
                return Ok(Proof::Fails(Box::new(trial)));
            }
            failure => failure.is_some(),
        };
        let causes = edits.first().filter(|_| edits.len() == 1).and_then(|it| self.cured_by(it));
        let cases = findings.cases - usize::from(still_assumes);
        Ok(Proof::Holds(Patch { text, cases, still_assumes, causes: Vec::from_iter(causes) }))
    }

    /// The mistake that a patch of just this edit proves.
    fn cured_by(&self, edit: &Edit) -> Option<Cause> {
        let trial = Some(&self.failure?.trial).filter(|it| it.verdict == Verdict::WrongAnswer)?;
        let widens_to_64_bits = edit.splices.iter().any(|splice| splice.text.contains("long"));
        let overflow = self.judge.problem.mistakes.iter().find(|it| it.name == OVERFLOW).copied();
        let mistake = match edit.kind {
            Kind::LargerInfinity => &SMALL_INFINITY,
            Kind::WiderType if widens_to_64_bits && !trial.case.is_small() => overflow?,
            _ => return None,
        };
        Some(Cause::of(mistake))
    }
}
