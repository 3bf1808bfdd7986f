//! One program's way through the judge, from its source to its report.
//!
//! ```text
//!     build → examine → look behind the surface → diagnose → (first report) → patch
//! ```

use std::path::Path;

use anyhow::Result;
use grid_io::Text;

use crate::cli::JudgeArgs;
use crate::diagnose::{self, Diagnosis, Subject, Surface};
use crate::judge::{Care, Entry, Failure, Findings, Judge};
use crate::languages::{Build, Built, Language, Source};
use crate::patch::{self, Mending, Task};
use crate::problems::Stage;
use crate::process::{self, Limits};
use crate::program::Program;
use crate::progress::Progress;

/// All that is known about one program.
pub(crate) struct Report {
    pub(crate) source: Option<Source>,
    pub(crate) limits: Limits,
    /// What it took to build it.
    pub(crate) notes: Vec<Text>,
    pub(crate) compile_error: Option<Text>,
    /// Its failure gives the verdict.
    pub(crate) findings: Findings,
    pub(crate) rest: Rest,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) mending: Option<Mending>,
}

/// How the rest of a program does, if a fault such as extra output hides it.
pub(crate) enum Rest {
    NotHidden,
    Unknown,
    Right,
    Wrong(Box<Failure>),
}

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
        let (program, workshop) =
            match source.as_ref().map(|it| it.build(report.limits)).transpose()? {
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
        let plan = judge.plan(&self.given, args.cases)?;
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
            let splices = surface.as_ref().map_or(&[][..], |it| &it.splices);
            let failure = if surface.as_ref().is_some_and(Surface::is_mended) {
                report.counterexample()
            } else {
                report.findings.failure.as_ref()
            };
            let task = Task {
                judge: &judge.facing(unhidden),
                subject,
                splices,
                failure,
                lines: report.lines(),
            };
            // After Ctrl-C, what is known is still worth having.
            match patch::search(&task) {
                Err(_) if process::was_interrupted() => {}
                mending => report.add(mending?),
            }
            self.progress.clear();
        }
        Ok(report)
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

impl Report {
    fn new(source: Option<Source>, limits: Limits) -> Self {
        let (notes, findings, diagnosis) = Default::default();
        Self {
            source,
            limits,
            notes,
            compile_error: None,
            findings,
            rest: Rest::NotHidden,
            diagnosis,
            mending: None,
        }
    }

    /// What a judge would say.
    pub(crate) fn verdict(&self) -> &'static str {
        match (&self.compile_error, &self.findings.failure) {
            (Some(_), _) => "CE",
            (None, Some(failure)) => failure.trial.verdict.code(),
            (None, None) => "AC",
        }
    }

    /// The failure whose map has to do with a fault.
    pub(crate) fn counterexample(&self) -> Option<&Failure> {
        match &self.rest {
            Rest::NotHidden => self.findings.failure.as_ref(),
            Rest::Wrong(failure) => Some(failure),
            Rest::Unknown | Rest::Right => None,
        }
    }

    /// The lines of the source that it points at.
    pub(crate) fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> =
            self.diagnosis.causes.iter().flat_map(|cause| cause.lines.clone()).collect();
        if let (Some(Mending::Found(patch)), Some(source)) = (&self.mending, &self.source) {
            lines.extend(patch.lines(source));
        }
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    fn can_be_mended(&self) -> bool {
        let writes_a_file = self.diagnosis.names().contains(&diagnose::WRITES_A_FILE.name);
        self.findings.failure.as_ref().is_some_and(|it| it.solvers_answer.is_none())
            && !writes_a_file
    }

    fn add(&mut self, mending: Mending) {
        if let Mending::Found(patch) = &mending {
            self.diagnosis.causes.extend(patch.causes.iter().cloned());
            self.diagnosis.merge_repeats();
        }
        self.mending = Some(mending);
    }
}
