//! The report for a person. The terminal's text and the page are two templates of the same values.

use anyhow::Result;
use grid_io::lesson;
use grid_io::page::Colors;
use serde_json::{Value, json};

use super::block::{self, Block};
use super::{Prose, Report, Saved, diff, runs};
use crate::judge::{Failure, Trial, Verdict};
use crate::problems::Case;
use crate::template::render;
use crate::text::{lines_of, show_code, show_name, show_path};

const LARGEST_SIDE_IN_TEXT: usize = 30;

/// The whole report, which ends with the paths of its saved files, if it has any.
pub(crate) fn terminal_text(prose: Prose, saved: Option<&Saved>) -> Result<String> {
    let blocks = block::blocks(prose);
    let mut values = values(prose, &blocks);
    values["right_run"] = right_run(prose, &blocks)?;
    if let Some(Saved { input, page, .. }) = saved {
        let input = input.as_deref().map(show_path);
        values["saved"] = json!({ "input": input, "page": show_path(page) });
    }
    render("report/terminal.txt", prose.lang, &values)
}

pub(super) fn page(prose: Prose, student: Value) -> Result<String> {
    let report = prose.report;
    let blocks = block::blocks(prose);
    let mut values = values(prose, &blocks);
    values["student"] = student;
    values["line"] = json!(report.line());
    if let Some(source) = &report.source {
        values["source"] = lines_of(&source.text).into_iter().map(show_code).collect();
    }
    if let Some(Example { case, block, .. }) = Example::of(report, &blocks)
        && let Some(lesson) = runs::lesson(prose, case, block.map(|block| block.finding))?
    {
        values["player"] = json!({
            "head": lesson::HEAD,
            "has_the_step": lesson.bookmark.is_some(),
            "body": lesson.player("run"),
            "block": block.and_then(|block| block.number),
        });
    }
    render("report/page.html", prose.lang, &values)
}

/// An input, its answer, and what the program printed for it.
pub(super) fn trial(report: &Report, trial: &Trial) -> Value {
    let mut values = case(&trial.case);
    let actual = report.output_of(trial);
    if trial.verdict == Verdict::WrongAnswer || !actual.is_empty() {
        values["actual"] = json!(actual);
    }
    values["verdict"] = json!(trial.verdict.code());
    if let Some(failure) = report.failure().filter(|failure| failure.trial.case == trial.case) {
        values["is_saved"] = json!(true);
        values["next_time"] = json!(failure.other_run.as_ref().map(|other| &other.actual));
    }
    values
}

fn case(Case { input, expected, size }: &Case) -> Value {
    let is_large = size.side() > LARGEST_SIDE_IN_TEXT;
    json!({ "input": input, "expected": expected, "size": size.to_string(), "is_large": is_large })
}

fn values(prose: Prose, blocks: &[Block]) -> Value {
    let Prose { report, lang, .. } = prose;
    let name = match &report.source {
        Some(source) => show_name(&source.path),
        None => report.problem.name.to_owned(),
    };
    let say = |text| prose.say(text);
    json!({
        "name": name,
        "lines": report.lines(),
        "passes_last": report.passes_last,
        "verdict": report.verdict(),
        "summary": prose.summary(),
        "slowest": report.judgement.slowest.as_secs_f64(),
        "time_limit": report.limits.time.as_secs_f64().to_string(),
        "compile_error": report.compile_error.as_ref().map(|complaint| complaint.get(lang)),
        "blocks": Value::from_iter(blocks.iter().map(|block| block.values(prose))),
        "the_rest": prose.the_rest().map(|text| prose.say(&text)),
        "patch": patch(report, blocks),
        "caveats": Value::from_iter(prose.caveats().iter().map(|text| prose.say(text))),
        "notes": Value::from_iter(report.notes.iter().map(say)),
        "other_case": other_case(report, blocks),
        "is_own_input": report.input.is_some(),
        "failure": report.failure().map(|found| failure(prose, found)),
        "is_hint": report.is_hint,
    })
}

/// The counterexample or the user's own input, unless a block has shown it.
fn other_case(report: &Report, blocks: &[Block]) -> Option<Value> {
    let Some(failure) = report.failure() else { return report.input.as_ref().map(case) };
    let is_shown = blocks.iter().any(|block| block.shows(&failure.trial));
    (!is_shown).then(|| trial(report, &failure.trial))
}

/// What a patch is known to do, and those of its edits that no block shows.
fn patch(report: &Report, blocks: &[Block]) -> Option<Value> {
    let (source, patch) = report.patch()?;
    let shown = block::fixes_in(blocks);
    let mut others = patch.edits.clone();
    others.retain(|edit| !shown.contains(edit));
    let rows = diff::edit(&source.text, &shown, &others);
    Some(json!({
        "fix": Value::from_iter(rows.iter().map(diff::Row::values)),
        "follows_fixes": !shown.is_empty(),
        "cases": patch.cases,
        "still_assumes": patch.still_assumes,
    }))
}

fn failure(prose: Prose, failure: &Failure) -> Value {
    json!({
        "is_counterexample": prose.report.counterexample().is_some(),
        "origin": failure.origin.text().get(prose.lang),
        "is_shrunk": failure.is_shrunk,
        "is_in_doubt": failure.solvers_answer.is_some(),
        "stderr": prose.stderr(&failure.trial),
    })
}

/// It is of use after a wrong answer, or if the user has asked about this input.
fn right_run(Prose { report, lang, .. }: Prose, blocks: &[Block]) -> Result<Value> {
    let Some(example) = Example::of(report, blocks) else { return Ok(Value::Null) };
    let is_of_use = example.is_answered_wrongly || report.input.is_some();
    if !is_of_use || example.case.size.side() > LARGEST_SIDE_IN_TEXT {
        return Ok(Value::Null);
    }
    let steps = (report.problem.solver.explain)(example.case, lang, Colors::Ansi)?;
    Ok(json!({ "steps": steps, "block": example.block.and_then(|block| block.number) }))
}

/// The case on which the right run is shown.
struct Example<'a> {
    case: &'a Case,
    /// The block that shows this case.
    block: Option<&'a Block<'a>>,
    is_answered_wrongly: bool,
}

impl<'a> Example<'a> {
    /// That of the first wrong step, or else of the first mistake whose map has to do with it.
    fn of(report: &'a Report, blocks: &'a [Block<'a>]) -> Option<Self> {
        let mut candidates =
            blocks.iter().filter(|block| block.trial.is_some() && !block.finding.hides_the_rest);
        let with_a_step = candidates.clone().find(|block| block.finding.step.is_some());
        let block = with_a_step.or_else(|| candidates.next());
        let trial = match block {
            Some(block) => block.trial,
            None => report.counterexample().map(|failure| &failure.trial),
        };
        Some(Self {
            case: trial.map(|trial| &trial.case).or(report.input.as_ref())?,
            block,
            is_answered_wrongly: trial.is_some_and(|trial| trial.verdict == Verdict::WrongAnswer),
        })
    }
}
