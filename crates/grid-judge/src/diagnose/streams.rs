//! A file in the place of standard input or output hides every other fault. A copy without the
//! redirection shows the line, and lets the judge look behind it.

use std::collections::BTreeSet;

use anyhow::Result;
use grid_io::Text;

use super::redirections::{self, Redirection};
use super::{Behind, crash};
use crate::experiment::Experiment;
use crate::finding::{Finding, Label};
use crate::judge::Trial;
use crate::problems::Mistake;
use crate::source::Splice;
use crate::subject::Subject;

pub(super) static READS_A_FILE: Mistake = Mistake::general(
    "reads-a-file",
    Text::new("It reads its input from a file", "입력을 파일에서 읽음"),
    "The program takes its input from a file, which a judge does not have. Read standard input.",
    "입력을 파일에서 읽습니다. 채점기에는 그 파일이 없으니 표준 입력에서 읽으세요.",
);

static WRITES_A_FILE: Mistake = Mistake::general(
    "writes-a-file",
    Text::new("It writes its output to a file", "출력을 파일에 씀"),
    "The program sends its output to a file, where a judge does not look. Write to standard output.",
    "출력을 파일로 보냅니다. 채점기는 그 파일을 보지 않으니 표준 출력에 쓰세요.",
);

/// The redirections that matter, and the experiment on the program without them.
pub(crate) fn find(experiment: &Experiment) -> Result<Behind> {
    let Some(subject) = if_never_right(experiment) else { return Ok(None) };
    let code = subject.source.code();
    let reads = redirections::of_input(&code);
    let writes = if is_silent(experiment) { redirections::of_output(&code) } else { Vec::new() };
    let edit = [fixes(&reads), fixes(&writes)].concat();
    if edit.is_empty() {
        return Ok(None);
    }
    let Some(copy) = experiment.shortened().try_edits(&[&edit], |_| false)?.pop() else {
        return Ok(None);
    };

    // The copy may have other faults, and even crash. It is enough that it gets to its input.
    let lacks_its_file = |trial: &Trial| missing_file(experiment, trial).is_some();
    let gets_further =
        experiment.sample.iter().any(lacks_its_file) && !copy.trials.iter().any(lacks_its_file);
    let matters = copy.tally.changed > 0 || reads.iter().any(Redirection::is_certain);
    let heeds_its_input = ignores_its_input(experiment) && matters;
    if !(right_answers(&copy.trials) > 1 || gets_further || heeds_its_input) {
        return Ok(None);
    }
    let mut findings = Vec::new();
    for (mistake, places) in [(&READS_A_FILE, reads), (&WRITES_A_FILE, writes)] {
        let finding = on(mistake, &places);
        findings.extend(finding.map(|finding| Finding { fix: fixes(&places), ..finding }));
    }
    Ok(Some((findings, experiment.after(copy))))
}

/// Where no copy could show it, the crash may tell of a missing file. In a source of which no copy
/// may run, a redirection that always happens is evidence enough.
pub(crate) fn without_a_copy(experiment: &Experiment, failure: &Trial) -> Vec<Finding> {
    if let Some(finding) = missing_file(experiment, failure) {
        return vec![finding];
    }
    let subject = if_never_right(experiment).filter(|subject| subject.runs_only_as_written());
    let Some(subject) = subject else { return Vec::new() };
    let code = subject.source.code();
    let mut findings = Vec::new();
    if ignores_its_input(experiment) {
        let mut reads = redirections::of_input(&code);
        reads.retain(Redirection::is_certain);
        findings.extend(on(&READS_A_FILE, &reads));
    }
    if is_silent(experiment) {
        let mut writes = redirections::of_output(&code);
        writes.retain(Redirection::is_certain);
        findings.extend(on(&WRITES_A_FILE, &writes));
    }
    findings
}

fn missing_file(experiment: &Experiment, trial: &Trial) -> Option<Finding> {
    crash::explain(trial, experiment.source()).filter(|it| it.name() == Some(READS_A_FILE.name))
}

fn on(mistake: &'static Mistake, places: &[Redirection]) -> Option<Finding> {
    let mut labels: Vec<Label> = places.iter().map(|place| Label::under(place.node)).collect();
    labels.dedup_by_key(|label| label.line);
    (!labels.is_empty()).then(|| Finding { labels, ..Finding::of(mistake) })
}

fn fixes(places: &[Redirection]) -> Vec<Splice> {
    places.iter().map(|place| place.fix.clone()).collect()
}

fn is_silent(experiment: &Experiment) -> bool {
    experiment.sample.iter().all(|trial| trial.actual.is_empty())
}

fn ignores_its_input(experiment: &Experiment) -> bool {
    experiment.sample.iter().all(|trial| trial.ends_like(&experiment.sample[0]))
}

/// The subject, if it gets no more right than luck would.
pub(super) fn if_never_right(experiment: &Experiment) -> Option<&Subject> {
    experiment.subject.as_ref().filter(|_| right_answers(&experiment.sample) <= 1)
}

/// How many different answers it gets right. Any program gets one by luck.
pub(super) fn right_answers(trials: &[Trial]) -> usize {
    let right = trials.iter().filter(|it| it.actual.ends_with(&it.case.expected));
    BTreeSet::from_iter(right.map(|it| &it.case.expected)).len()
}
