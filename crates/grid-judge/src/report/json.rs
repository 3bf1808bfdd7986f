//! The report for a program. Every report has every key.

use std::path::Path;

use serde_json::{Value, json};

use super::{Prose, Saved, diff};

const KEYS: &str = "verdict cases input expected actual mistake advice message file mistakes \
    line lines patch source page solver_answer first_wrong_step watched student other_files";

const MOST_OUTPUT_CHARACTERS: usize = 10_000;

pub(crate) fn json(prose: Prose, saved: Option<&Saved>) -> Value {
    let Prose { report, lang, .. } = prose;
    let (findings, failure) = (report.diagnosis.findings.all(), report.failure());
    let trial = failure.map(|failure| &failure.trial);

    let complaint = report.compile_error.as_ref().map(|it| it.get(lang).to_owned());
    let mut message = Vec::from_iter(complaint);
    message.extend(failure.map(|_| prose.summary()));
    message.extend(
        prose
            .the_rest()
            .iter()
            .chain(&prose.caveats())
            .chain(&report.notes)
            .map(|it| prose.say(it)),
    );
    message.extend(trial.map(|trial| prose.stderr(trial)).filter(|it| !it.is_empty()));

    let advice =
        findings.iter().filter(|it| !it.is_only_a_name()).map(|it| prose.all_of(it)).collect();
    let first_step = findings.iter().find_map(|it| it.step.as_ref());
    let steps = findings.iter().filter_map(|it| {
        let step = it.step.as_ref().filter(|step| step.is_seen)?;
        let marked = it.labels.first();
        Some(json!({
            "kind": step.fault.name(),
            "text": prose.say(&step.text),
            "input": it.trial.as_ref().or(trial).map(|trial| &trial.case.input),
            "line": marked.map(|label| label.line),
            "why": marked.and_then(|label| label.text.as_ref()).map(|why| prose.say(why)),
            "lines": Value::from_iter(it.shown_labels().iter().map(|label| label.line)),
        }))
    });
    let names = report.diagnosis.findings.names();
    let lines = |parts: Vec<String>| (!parts.is_empty()).then(|| parts.join("\n"));
    complete(json!({
        "verdict": report.verdict(),
        "cases": report.judgement.cases,
        "input": trial.map(|it| &it.case.input),
        "expected": trial.map(|it| &it.case.expected),
        "actual": trial.map(|it| report.output_of(it).chars().take(MOST_OUTPUT_CHARACTERS).collect::<String>()),
        "mistake": names.first(),
        "advice": lines(advice).filter(|_| !report.is_hint),
        "message": lines(message),
        "file": saved.and_then(|it| it.input.as_deref()).map(Path::to_string_lossy),
        "mistakes": names,
        "line": report.line(),
        "lines": report.lines(),
        "patch": report.patch().map(|(source, patch)| diff::unified(source, &patch.text)),
        "source": report.source.as_ref().map(|it| it.path.to_string_lossy()),
        "page": saved.map(|it| it.page.to_string_lossy()),
        "solver_answer": failure.and_then(|it| it.solvers_answer.as_ref()),
        "first_wrong_step": first_step.map(|step| prose.say(&step.text)),
        "watched": report.diagnosis.is_watched.then(|| Value::from_iter(steps)),
    }))
}

/// For one of a class that could not be judged, as when its compiler is missing.
pub(super) fn json_of_failure_to_run(source: &Path, reason: &str) -> Value {
    let path = source.to_string_lossy();
    complete(json!({ "cases": 0, "message": reason, "mistakes": [], "lines": [], "source": path }))
}

fn complete(fields: Value) -> Value {
    KEYS.split(' ').map(|key| (key, fields[key].clone())).collect()
}
