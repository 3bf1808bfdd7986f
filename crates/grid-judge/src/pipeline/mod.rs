//! One program's way through the judge, from its source to its report.

mod settings;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::diagnose::{self, Diagnosis, other_judges, output, sanitizer, silence, streams, trace};
use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::{Entry, Failure, Judge, plan};
use crate::problems::Stage;
use crate::process;
use crate::repair::{self, Goal, Repair};
use crate::report::{Report, Rest};
use crate::subject::Subject;
use crate::toolchain::{Program, Workshop};
pub(crate) use settings::Settings;

/// Most diagnoses take a second or two. One that is cut short keeps what it has proved.
const TIME_TO_DIAGNOSE: Duration = Duration::from_secs(30);

/// Judges the source in `file`, or else the settings' command.
pub(crate) fn run(
    settings: &Settings,
    workshop: &Arc<Workshop>,
    file: Option<&Path>,
) -> Result<Report> {
    let mut report = settings.blank_report(file)?;
    if let Some(ready) = build(settings, workshop, &mut report)? {
        judge_and_explain(settings, ready, &mut report)?;
    }
    if settings.gives_only_a_hint {
        report.cut_to_a_hint();
    }
    settings.progress.clear();
    Ok(report)
}

/// The program's judge, its source if it has one, and the cases to run.
type Ready = (Judge, Option<Subject>, Vec<Entry>);

/// Gives `None` after a compile error. The cases are made while the compiler is at work.
fn build(
    settings: &Settings,
    workshop: &Arc<Workshop>,
    report: &mut Report,
) -> Result<Option<Ready>> {
    let Settings { problem, seed, max_side, cases, jobs: cores, ref given, .. } = *settings;
    let (source, limits) = (report.source.as_ref(), report.limits);
    let (build, plan) = thread::scope(|scope| {
        let build = scope.spawn(|| source.map(|it| it.build(workshop, limits, cores)).transpose());
        let plan = match settings.input {
            Some(_) => given.clone(),
            None => plan(problem, seed, max_side, given, cases)?,
        };
        anyhow::Ok((build.join().expect("the build does not panic")?, plan))
    })?;
    // Starting a program takes longer for each page that this process holds.
    process::release_free_memory();

    let (program, subject) = match build.zip(report.source.clone()) {
        Some((Ok(built), source)) => {
            report.notes.extend(built.notes);
            (built.program, Some(Subject::new(source, built.builder, Arc::clone(workshop))))
        }
        Some((Err(complaint), source)) => {
            source.ensure_it_needs_no_jupyter(&complaint.en)?;
            let causes = diagnose::compile::explain(&source, &complaint.en);
            report.diagnosis.findings.extend(trace::with_first_error(
                causes,
                &source,
                &complaint.en,
            ));
            report.compile_error = Some(complaint);
            return Ok(None);
        }
        None => (Program::command(&settings.command), None),
    };
    let progress = settings.progress.clone();
    let judge =
        Judge { seed, cores, progress, ..Judge::new(problem, Arc::new(program), limits, max_side) };
    Ok(Some((judge, subject, plan)))
}

fn judge_and_explain(settings: &Settings, ready: Ready, report: &mut Report) -> Result<()> {
    let (mut judge, subject, plan) = ready;
    let explain = |judge: &Judge, failure: &Failure, report: &mut Report| {
        let experiment = find_causes(judge.clone(), subject.clone(), failure, &plan, report)?;
        experiment.map_or(Ok(()), |experiment| search_for_a_patch(settings, experiment, report))
    };
    // A failure that is foreseen may yet be refuted, so it is explained in a draft.
    let mut finished_draft = None;
    let mut foresee = |judge: &Judge, failure: &Failure| {
        let mut draft = report.clone();
        draft.judgement.failure = Some(failure.clone());
        explain(judge, failure, &mut draft)?;
        finished_draft = Some(draft);
        Ok(())
    };
    let mut judgement = judge.examine_foreseeing(&plan, &mut foresee)?;
    let retry = |last| judge.retry(last, &mut judgement);
    let passes_last = settings.last_counterexample.as_ref().map(retry).transpose()?;

    if judgement.failure.as_ref().is_some_and(|failure| failure.was_foreseen)
        && let Some(draft) = finished_draft
    {
        *report = Report { judgement, passes_last, ..draft };
        return Ok(());
    }
    report.judgement = judgement;
    report.passes_last = passes_last;
    match report.judgement.failure.clone() {
        Some(failure) => explain(&judge, &failure, report)?,
        None => report.diagnosis.findings.extend(sanitizer::warn(&judge, subject.as_ref())?),
    }
    Ok(())
}

/// Adds to the report why the program fails. Gives the experiment to go on with, if any.
fn find_causes(
    judge: Judge,
    subject: Option<Subject>,
    failure: &Failure,
    plan: &[Entry],
    report: &mut Report,
) -> Result<Option<Experiment>> {
    // Only the user's own file calls the answer wrong.
    if failure.solvers_answer.is_some() {
        return Ok(None);
    }
    if let Some(subject) = &subject {
        subject.source.ensure_it_needs_no_jupyter(&failure.trial.run.stderr)?;
    }
    let first = Experiment::new(judge, subject, failure, deadline())?;
    let behind = look_behind_input_and_output(first, failure, plan, report)?;
    behind.map(|experiment| diagnose(experiment, plan, report)).transpose()
}

/// A proved edit gives its line, even where the edit itself is not to be shown.
fn search_for_a_patch(
    settings: &Settings,
    experiment: Experiment,
    report: &mut Report,
) -> Result<()> {
    // An answer that is picked out of other output is no proof of an edit.
    if settings.gives_only_a_hint || experiment.judge.filter.is_some() {
        return Ok(());
    }
    let goal = Goal { is_a_patch: settings.searches_for_a_patch, own_cases: &settings.given };
    let repair = match repair::search(experiment, &mut report.diagnosis, goal) {
        // After Ctrl-C, what is known is still worth having.
        Err(_) if process::was_interrupted() => Repair::CutShort,
        repair => repair?,
    };
    let is_cut_short = matches!(repair, Repair::CutShort);
    if settings.searches_for_a_patch {
        report.is_search_cut_short = is_cut_short;
        report.repair = Some(repair);
    } else {
        report.is_diagnosis_cut_short |= is_cut_short;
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
    let in_front = |finding| Finding { hides_the_rest: true, ..finding };
    for find in [streams::find, other_judges::find_count_of_cases, output::find] {
        let found = find(&experiment)?.filter(|_| failure.stage == Stage::Ordinary);
        if let Some((found, without)) = found {
            findings.extend(found.into_iter().map(in_front));
            experiment = without;
        }
    }
    report.is_diagnosis_cut_short |= experiment.is_over();
    report.dangerous_line = experiment.subject.as_ref().and_then(Subject::dangerous_line);
    let mut dead_ends = Vec::new();
    if findings.all().is_empty() {
        dead_ends = streams::without_a_copy(&experiment, &failure.trial);
    }
    if dead_ends.is_empty() {
        dead_ends = silence::explain(&experiment, &failure.trial);
    }
    if !dead_ends.is_empty() {
        findings.extend(dead_ends.into_iter().map(in_front));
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
    let as_printed = |_| Judge { filter: None, ..judge.clone() }.quick(failure.trial.case.clone());
    let printed = judge.filter.map(as_printed).transpose()?.map(|it| it.actual);
    let experiment = Experiment::new(judge, subject, &failure, deadline())?;
    report.rest = Rest::Wrong { failure: Box::new(failure), printed };
    Ok(Some(experiment))
}

/// Gives the experiment on the program with the fixes that the diagnosis has proved.
fn diagnose(experiment: Experiment, plan: &[Entry], report: &mut Report) -> Result<Experiment> {
    let Some(failure) = report.counterexample().cloned() else { return Ok(experiment) };
    let fixed = diagnose::diagnose(&experiment, &failure, &mut report.diagnosis)?;
    report.is_diagnosis_cut_short |= experiment.is_over();
    if failure.stage == Stage::Ordinary {
        keep_to_one_input(&experiment.judge, report)?;
    }

    // A program that relies on one assumption may rely on the later ones too.
    let (Experiment { mut judge, subject, .. }, mut stage) = (experiment, failure.stage);
    while stage != Stage::Ordinary {
        let later = &plan[plan.partition_point(|entry| entry.stage <= stage)..];
        let Some(next) = judge.examine(later)?.failure.filter(|it| it.stage > stage) else { break };
        let experiment = Experiment::new(judge.clone(), subject.clone(), &next, deadline())?;
        let mut more = Diagnosis::default();
        diagnose::diagnose(&experiment, &next, &mut more)?;
        report.is_diagnosis_cut_short |= experiment.is_over();
        let named = more.findings.all().iter().filter(|it| it.mistake.is_some());
        report.diagnosis.findings.extend(named.cloned());
        stage = next.stage;
    }
    Ok(fixed)
}

/// A lone mistake may be shown on another case than the counterexample. One input is easier to follow.
fn keep_to_one_input(judge: &Judge, report: &mut Report) -> Result<()> {
    match (report.diagnosis.findings.all(), &report.rest, &mut report.judgement.failure) {
        ([Finding { trial: Some(shown), .. }], Rest::NotHidden, Some(failure)) => {
            judge.prefer(shown, failure)
        }
        _ => Ok(()),
    }
}

fn deadline() -> Instant {
    Instant::now() + TIME_TO_DIAGNOSE
}
