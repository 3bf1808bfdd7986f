//! The report for a person. The terminal's text and the page are two templates of the same values.

use anyhow::Result;
use grid_io::lesson::{self, Lesson};
use grid_io::page::Colors;
use serde_json::{Value, json};

use super::{Prose, Saved, diff};
use crate::finding::Finding;
use crate::judge::{Failure, Verdict};
use crate::problems::Case;
use crate::repair::Repair;
use crate::syntax::apply;
use crate::template::render;
use crate::text::{show_name, show_path};

const LARGEST_SIDE_IN_TEXT: usize = 30;

/// What can be said before a patch is looked for.
pub(crate) fn opening(prose: Prose) -> Result<String> {
    render("report/opening.txt", prose.lang, &values(prose)?)
}

/// The rest: the patch, the files, and the command to retry.
pub(crate) fn closing(prose: Prose, kept: Option<(Saved, String)>) -> Result<String> {
    let mut values = values(prose)?;
    values["unfinished_search"] = json!(prose.unfinished_search().map(|it| prose.say(&it)));
    values["saved"] = json!(kept.map(|(it, retry)| {
        json!({ "input": it.input.as_deref().map(show_path), "page": show_path(&it.page), "retry": retry })
    }));
    render("report/closing.txt", prose.lang, &values)
}

/// All of the text, with the patch beside the cause.
pub(super) fn whole(prose: Prose) -> Result<String> {
    render("report/whole.txt", prose.lang, &values(prose)?)
}

pub(super) fn page(prose: Prose, student: Value) -> Result<String> {
    let mut values = values(prose)?;
    values["student"] = student;
    let player = |it: Lesson| json!({ "head": lesson::HEAD, "body": it.player("run") });
    values["player"] = json!(runs(prose)?.map(player));
    render("report/page.html", prose.lang, &values)
}

fn values(prose @ Prose { report, lang, .. }: Prose) -> Result<Value> {
    let (source, say) = (report.source.as_ref(), |text| prose.say(text));
    let case = |Case { input, expected, size }: &Case| {
        let is_large = size.side() > LARGEST_SIDE_IN_TEXT;
        json!({ "input": input, "expected": expected, "size": size.to_string(), "is_large": is_large })
    };
    let patch = report.patch().map(|(source, it)| {
        json!({ "hunks": diff::hunks(source, &it.text), "cases": it.cases, "still_assumes": it.still_assumes })
    });
    Ok(json!({
        "name": source.map_or(report.problem.name.to_owned(), |it| show_name(&it.path)),
        "source": source.map(|it| Vec::from_iter(it.text.lines())),
        "lines": report.lines(),
        "passes_last": report.passes_last,
        "verdict": report.verdict(),
        "summary": prose.summary(),
        "slowest": report.judgement.slowest.as_secs_f64(),
        "time_limit": report.limits.time.as_secs_f64().to_string(),
        "compile_error": report.compile_error.as_ref().map(|it| it.get(lang)),
        "notes": Value::from_iter(report.notes.iter().map(say)),
        "findings": Value::from_iter(report.diagnosis.findings.all().iter().map(|it| finding(prose, it))),
        "caveats": Value::from_iter(prose.caveats().iter().map(|it| prose.say(it))),
        "case": report.case().map(case),
        "is_own_input": report.input.is_some(),
        "failure": report.failure().map(|it| failure(prose, it)),
        "right_steps": right_steps(prose)?,
        "patch": patch,
        "edits_tried": if let Some(Repair::NotFound(tries)) = report.repair { tries } else { 0 },
        "is_hint": report.is_hint,
    }))
}

fn finding(prose @ Prose { report, shows_fixes, .. }: Prose, it: &Finding) -> Value {
    let source = report.source.as_ref().filter(|_| shows_fixes && !it.fix.is_empty());
    json!({
        "name": it.name(),
        "is_step": it.step.as_ref().is_some_and(|step| step.is_seen),
        "text": prose.all_of(it),
        "lines": it.lines(),
        "hunks": source.and_then(|source| Some(diff::hunks(source, &apply(&source.text, &it.fix)?))),
    })
}

fn failure(prose @ Prose { report, lang, .. }: Prose, it: &Failure) -> Value {
    let actual = report.output_of(&it.trial);
    json!({
        "is_counterexample": report.counterexample().is_some(),
        "origin": it.origin.text().get(lang),
        "is_shrunk": it.is_shrunk,
        "is_in_doubt": it.solvers_answer.is_some(),
        "actual": (it.trial.verdict == Verdict::WrongAnswer || !actual.is_empty()).then_some(actual),
        "next_time": it.other_run.as_ref().map(|other| &other.actual),
        "stderr": prose.stderr(&it.trial),
    })
}

/// They are of use after a wrong answer, or if the user has asked about this input.
fn right_steps(Prose { report, lang, .. }: Prose) -> Result<Option<String>> {
    let is_wrong = report.counterexample().map(|it| it.trial.verdict) == Some(Verdict::WrongAnswer);
    let case = report.case_to_explain().filter(|_| is_wrong || report.input.is_some());
    let explain = |case| (report.problem.solver.explain)(case, lang, Colors::Ansi);
    case.filter(|it| it.size.side() <= LARGEST_SIDE_IN_TEXT).map(explain).transpose()
}

/// The right run beside the learner's, or else alone.
fn runs(Prose { report, lang, .. }: Prose) -> Result<Option<Lesson>> {
    let case = report.case_to_explain().filter(|it| it.size.side() <= lesson::LARGEST_SIDE);
    let Some(case) = case else { return Ok(None) };
    let solvers = (report.problem.solver.lesson)(case, lang)?;
    Ok(super::runs::two_runs(report, lang).or(solvers))
}
