//! One program's way through the judge, from its source to its report.
//!
//! ```text
//!     build → examine → look behind the surface → diagnose → (first report) → patch
//! ```

use std::path::Path;
use std::thread;

use anyhow::Result;

use crate::cli::JudgeArgs;
use crate::diagnose::{self, Diagnosis, Subject, Surface};
use crate::judge::{Care, Entry, Findings, Judge, plan};
use crate::languages::{Build, Built, Language, Source};
use crate::patch::{self, Task};
use crate::problems::Stage;
use crate::process::{self, Limits};
use crate::program::Program;
use crate::progress::Progress;
use crate::report::{Report, Rest};

/// What is the same for every program of one command.
pub(crate) struct Inquest<'a> {
    pub(crate) args: &'a JudgeArgs,
    /// The user's own cases, and a checkout's.
    pub(crate) given: Vec<Entry>,
    pub(crate) progress: Progress,
}

impl Inquest<'_> {
    /// Judges a file, or else the command. `so_far` hears the report before a patch is looked for,
    /// and says whether to look.
    pub(crate) fn hold(
        &self,
        path: Option<&Path>,
        so_far: &mut dyn FnMut(&Report) -> Result<bool>,
    ) -> Result<Report> {
        let (args, source) = (self.args, path.map(Source::read).transpose()?);
        let language = match &source {
            Some(source) => Some(source.language),
            None => Language::run_by(Path::new(&args.command[0])),
        };
        let mut report = Report::new(source.clone(), args.limits(language));
        let (build, plan) = self.build_and_plan(source.as_ref(), report.limits)?;
        let (program, workshop) = match build {
            None => (Program::new(args.command.clone(), language, None), None),
            Some(Build::Ready(built)) => {
                report.notes = built.notes;
                (built.program, Some(built.workshop))
            }
            Some(Build::Failed(complaint)) => {
                report.compile_error = Some(complaint);
                return so_far(&report).map(|_| report);
            }
        };
        let subject = source
            .as_ref()
            .zip(workshop.as_deref())
            .map(|(source, workshop)| Subject { source, workshop });

        let mut judge = self.judge(&program, report.limits);
        report.findings = judge.examine(&plan)?;
        let surface = match &report.findings.failure {
            Some(failure)
                if failure.solvers_answer.is_none() && failure.stage == Stage::Ordinary =>
            {
                diagnose::surface(&judge, &failure.trial, subject)?
            }
            _ => None,
        };
        let mended = self.build_mended(surface.as_ref(), subject, report.limits)?;
        let unhidden = mended.as_ref().map_or(&program, |(_, built)| &built.program);
        match &surface {
            None => report.diagnosis = diagnose_all(&mut judge, &plan, &report.findings, subject)?,
            Some(surface) => {
                let subject = mended
                    .as_ref()
                    .map(|(source, built)| Subject { source, workshop: &*built.workshop })
                    .or(subject);
                look_behind(&judge.facing(unhidden), &plan, surface, subject, &mut report)?;
            }
        }
        self.progress.clear();

        let wants_a_patch = so_far(&report)?;
        if let Some(subject) = subject.filter(|_| wants_a_patch && report.can_be_mended()) {
            let (splices, failure) = match &surface {
                None => (&[][..], report.counterexample()),
                // An assumption behind the surface is no reason to withhold the patch for that.
                Some(it) if it.is_mended() => (
                    &it.splices[..],
                    report.counterexample().filter(|it| it.stage == Stage::Ordinary),
                ),
                Some(it) => (&it.splices[..], report.findings.failure.as_ref()),
            };
            let (judge, diagnosis) = (&judge.facing(unhidden), &report.diagnosis);
            let task = Task { judge, subject, splices, failure, diagnosis };
            // After Ctrl-C, what is known is still worth having.
            match patch::search(&task) {
                Err(_) if process::was_interrupted() => {}
                mending => report.add(mending?),
            }
            self.progress.clear();
        }
        Ok(report)
    }

    /// The suite is made while the compiler is at work.
    fn build_and_plan(
        &self,
        source: Option<&Source>,
        limits: Limits,
    ) -> Result<(Option<Build>, Vec<Entry>)> {
        let JudgeArgs { problem, seed, max_side, cases, .. } = *self.args;
        thread::scope(|scope| {
            let build = scope.spawn(|| source.map(|it| it.build(limits)).transpose());
            let plan = plan(problem, seed, max_side, &self.given, cases)?;
            // Starting a program takes longer for each page that this process holds.
            process::release_free_memory();
            Ok((build.join().expect("the build does not panic")?, plan))
        })
    }

    fn judge<'b>(&'b self, program: &'b Program, limits: Limits) -> Judge<'b> {
        let JudgeArgs { problem, seed, max_side, jobs: cores, .. } = *self.args;
        Judge {
            problem,
            contestant: program,
            limits,
            seed,
            max_side,
            cores,
            care: Care::Hurried,
            progress: &self.progress,
        }
    }

    fn build_mended(
        &self,
        surface: Option<&Surface>,
        subject: Option<Subject>,
        limits: Limits,
    ) -> Result<Option<(Source, Built)>> {
        let Some((surface, Subject { source, .. })) =
            surface.filter(|it| !it.splices.is_empty()).zip(subject)
        else {
            return Ok(None);
        };
        let mended = source.with_text(surface.mended(&source.text));
        Ok(mended.build(limits)?.ok().map(|built| (mended, built)))
    }
}

/// Judges the program again as if its surface were mended.
fn look_behind(
    judge: &Judge,
    plan: &[Entry],
    surface: &Surface,
    subject: Option<Subject>,
    report: &mut Report,
) -> Result<()> {
    report.rest = Rest::Unknown;
    if let Some(behind) = surface.behind(judge.contestant) {
        let mut judge = judge.facing(behind.contestant());
        let findings = judge.examine(plan)?;
        // Another version of the source would have the extra output too.
        report.diagnosis =
            diagnose_all(&mut judge, plan, &findings, subject.filter(|_| surface.is_mended()))?;
        report.rest =
            findings.failure.map_or(Rest::Right, |failure| Rest::Wrong(Box::new(failure)));
    }
    report.diagnosis.causes.splice(..0, surface.causes.iter().cloned());
    Ok(())
}

/// A program that relies on one assumption may rely on the later ones too.
fn diagnose_all(
    judge: &mut Judge,
    plan: &[Entry],
    findings: &Findings,
    subject: Option<Subject>,
) -> Result<Diagnosis> {
    let Some(first) = &findings.failure else { return Ok(Diagnosis::default()) };
    let (mut diagnosis, mut stage) = (diagnose::diagnose(judge, first, subject)?, first.stage);
    while stage != Stage::Ordinary {
        let later = &plan[plan.partition_point(|entry| entry.stage() <= stage)..];
        let Some(next) = judge.examine(later)?.failure.filter(|it| it.stage > stage) else { break };
        diagnosis.causes.extend(diagnose::diagnose(judge, &next, subject)?.causes);
        stage = next.stage;
    }
    diagnosis.merge_repeats();
    Ok(diagnosis)
}
