//! One program's way through the judge, from its source to its report.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::diagnose::{self, other_judges, output, sanitizer, streams};
use crate::experiment::Experiment;
use crate::judge::{Care, Entry, Failure, Judge, plan};
use crate::problems::{Case, Problem, Stage};
use crate::process::{self, Limits, MIB};
use crate::progress::Progress;
use crate::repair;
use crate::report::{Report, Rest};
use crate::subject::Subject;
use crate::toolchain::{Language, Program, Source};

/// Most diagnoses take a second or two. One that is cut short keeps what it has proved.
const TIME_TO_DIAGNOSE: Duration = Duration::from_secs(30);

/// What is the same for every program of one command.
pub(crate) struct Settings {
    pub(crate) problem: &'static Problem,
    pub(crate) seed: u64,
    pub(crate) cases: usize,
    pub(crate) max_side: usize,
    pub(crate) jobs: usize,
    /// The user's own limits, in the place of the problem's.
    pub(crate) time: Option<Duration>,
    pub(crate) memory_mib: Option<u64>,
    /// The command that runs a source, in the place of its language's usual one.
    pub(crate) interpreter: Option<OsString>,
    /// The user's own cases, and a checkout's.
    pub(crate) given: Vec<Entry>,
    /// If there is one, it is all of `given`, and the only case to judge.
    pub(crate) input: Option<Case>,
    pub(crate) last_counterexample: Option<Case>,
    pub(crate) searches_for_a_patch: bool,
    pub(crate) gives_only_a_hint: bool,
    pub(crate) progress: Progress,
}

/// What is to be judged.
pub(crate) enum Submission {
    File(PathBuf),
    Command(Vec<OsString>),
}

/// `on_diagnosis` gets the report before a patch is looked for, as that may take a while.
pub(crate) fn run(
    settings: &Settings,
    submission: &Submission,
    on_diagnosis: &mut dyn FnMut(&Report) -> Result<()>,
) -> Result<Report> {
    let mut report = settings.blank_report(submission)?;
    let mut experiment = None;
    if let Some(Ready { mut judge, subject, plan }) = build(settings, submission, &mut report)? {
        report.judgement = judge.examine(&plan)?;
        if let Some(last) = &settings.last_counterexample {
            report.passes_last = Some(judge.retry(last, &mut report.judgement)?);
        }
        match report.judgement.failure.clone() {
            None => warn(&judge, subject.as_ref(), &mut report)?,
            // Only the user's own file calls the answer wrong.
            Some(failure) if failure.solvers_answer.is_some() => {}
            Some(failure) => {
                let first = Experiment::new(judge, subject, &failure, deadline())?;
                let behind = look_behind_input_and_output(first, &failure, &plan, &mut report)?;
                experiment = behind.map(|it| diagnose(it, &plan, &mut report)).transpose()?;
            }
        }
    }
    if settings.gives_only_a_hint {
        report.cut_to_a_hint();
    }
    settings.progress.clear();
    on_diagnosis(&report)?;

    if let Some(experiment) =
        experiment.filter(|it| settings.searches_for_a_patch && it.judge.filter.is_none())
    {
        // After Ctrl-C, what is known is still worth having.
        match repair::search(experiment, &report.diagnosis.findings, &settings.given) {
            Err(_) if process::was_interrupted() => {}
            repair => report.add(repair?),
        }
        settings.progress.clear();
    }
    Ok(report)
}

struct Ready {
    judge: Judge,
    subject: Option<Subject>,
    plan: Vec<Entry>,
}

/// Gives `None` after a compile error. The cases are made while the compiler is at work.
fn build(
    settings: &Settings,
    submission: &Submission,
    report: &mut Report,
) -> Result<Option<Ready>> {
    let Settings { problem, seed, max_side, cases, jobs: cores, ref given, .. } = *settings;
    let limits = report.limits;
    let (build, plan) = thread::scope(|scope| {
        let build = scope.spawn(|| report.source.as_ref().map(|it| it.build(limits)).transpose());
        let plan = match settings.input {
            Some(_) => given.clone(),
            None => plan(problem, seed, max_side, given, cases)?,
        };
        anyhow::Ok((build.join().expect("the build does not panic")?, plan))
    })?;
    // Starting a program takes longer for each page that this process holds.
    process::release_free_memory();

    let (program, subject) = match (build.zip(report.source.clone()), submission) {
        (Some((Ok(built), source)), _) => {
            report.notes = built.notes;
            (built.program, Some(Subject { source, builder: built.builder, fixes: Vec::new() }))
        }
        (Some((Err(complaint), source)), _) => {
            report.diagnosis.findings.extend(diagnose::compile::explain(&source, &complaint.en));
            report.compile_error = Some(complaint);
            return Ok(None);
        }
        (None, Submission::Command(words)) => (Program::command(words), None),
        (None, Submission::File(_)) => unreachable!("a file has a source"),
    };
    let (runner, care, progress) = (Arc::new(program), Care::Hurried, settings.progress.clone());
    let judge =
        Judge { problem, runner, limits, seed, max_side, cores, filter: None, care, progress };
    Ok(Some(Ready { judge, subject, plan }))
}

fn warn(judge: &Judge, subject: Option<&Subject>, report: &mut Report) -> Result<()> {
    if let Some(subject) = subject {
        report.diagnosis.findings.extend(sanitizer::warn(judge, subject)?);
    }
    Ok(())
}

/// A file in the place of a standard stream, or extra output, hides all else. If there is such a
/// mistake, the program is judged again without it. Gives the experiment to go on with, if any.
fn look_behind_input_and_output(
    mut experiment: Experiment,
    failure: &Failure,
    plan: &[Entry],
    report: &mut Report,
) -> Result<Option<Experiment>> {
    let findings = &mut report.diagnosis.findings;
    for find in [streams::find, other_judges::find_count_of_cases, output::find] {
        if let Some((found, without)) =
            find(&experiment)?.filter(|_| failure.stage == Stage::Ordinary)
        {
            findings.extend(found);
            experiment = without;
        }
    }
    let unfixable = streams::missing_file(&experiment, &failure.trial)
        .or_else(|| other_judges::uncalled(&experiment));
    if let Some(finding) = unfixable.filter(|_| findings.all().is_empty()) {
        findings.extend([finding]);
        report.rest = Rest::Unknown;
        return Ok(None);
    }
    if findings.all().is_empty() {
        return Ok(Some(experiment));
    }

    let Experiment { mut judge, mut subject, .. } = experiment;
    if let Some(edited) = subject.as_ref().filter(|it| !it.fixes.is_empty())
        && let Some((rebuilt, program)) = edited.rebuild(judge.limits)?
    {
        (subject, judge.runner) = (Some(rebuilt), Arc::new(program));
    }
    let Some(failure) = judge.examine(plan)?.failure else {
        report.rest = Rest::Right;
        return Ok(Some(Experiment::without_cases(judge, subject)));
    };
    let as_printed = judge
        .filter
        .map(|_| Judge { filter: None, ..judge.clone() }.quick(failure.trial.case.clone()))
        .transpose()?;
    let experiment = Experiment::new(judge, subject, &failure, deadline())?;
    report.rest =
        Rest::Wrong { failure: Box::new(failure), printed: as_printed.map(|it| it.actual) };
    Ok(Some(experiment))
}

/// Gives the experiment on the program with the fixes that the diagnosis has proved.
fn diagnose(experiment: Experiment, plan: &[Entry], report: &mut Report) -> Result<Experiment> {
    let Some(failure) = report.counterexample().cloned() else { return Ok(experiment) };
    report.dangerous_line = experiment.subject.as_ref().and_then(Subject::dangerous_line);
    let fixed = diagnose::diagnose(&experiment, &failure, &mut report.diagnosis)?;

    // A program that relies on one assumption may rely on the later ones too.
    let (Experiment { mut judge, subject, .. }, mut stage) = (experiment, failure.stage);
    while stage != Stage::Ordinary {
        let later = &plan[plan.partition_point(|entry| entry.stage <= stage)..];
        let Some(next) = judge.examine(later)?.failure.filter(|it| it.stage > stage) else { break };
        let (experiment, mut more) = (
            Experiment::new(judge.clone(), subject.clone(), &next, deadline())?,
            Default::default(),
        );
        diagnose::diagnose(&experiment, &next, &mut more)?;
        report
            .diagnosis
            .findings
            .extend(more.findings.all().iter().filter(|it| it.name.is_some()).cloned());
        stage = next.stage;
    }
    Ok(fixed)
}

fn deadline() -> Instant {
    Instant::now() + TIME_TO_DIAGNOSE
}

impl Settings {
    fn blank_report(&self, submission: &Submission) -> Result<Report> {
        let (source, language, command) = match submission {
            Submission::File(path) => Source::read(path, self.interpreter.as_deref())
                .map(|it| (Some(it.clone()), Some(it.language), &[][..]))?,
            Submission::Command(words) => {
                (None, Language::run_by(Path::new(&words[0])), &words[..])
            }
        };
        let usual = Language::limits(language, self.problem);
        let memory_bytes = self.memory_mib.map_or(usual.memory_bytes, |mib| mib * MIB);
        let limits = Limits { time: self.time.unwrap_or(usual.time), memory_bytes };
        Ok(Report::new(self.problem, source, command.to_vec(), limits, self.input.clone()))
    }
}
