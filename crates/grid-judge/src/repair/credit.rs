//! Gives each edit of a patch to the finding that it mends. Its line then outranks all others.

use grid_io::text;

use super::edits::Edit;
use super::{Progress, aim};
use crate::diagnose::Diagnosis;
use crate::experiment::Experiment;
use crate::finding::{Finding, Label};
use crate::judge::Trial;
use crate::problems::account::Fault;
use crate::source::Code;

/// The experiment `before` is on the program without the edits.
pub(super) fn to_the_findings(
    kept: &[Progress],
    before: &Experiment,
    code: &Code,
    diagnosis: &mut Diagnosis,
) {
    let is_open = |finding: &Finding| finding.fix.is_empty() && !finding.hides_the_rest;
    let findings = diagnosis.findings.all_mut();
    if let [only] = kept {
        keep_one(findings, is_open);
        let first = findings.iter().position(is_open).unwrap_or(findings.len());
        if first == findings.len() {
            findings.push(Finding::fact(text!(
                "One small change makes the program pass every case that was tried with it.",
                "한 군데만 조금 고치면 시험해 본 케이스를 모두 통과합니다."
            )));
        }
        credit(&mut findings[first], only.edit, code, &diagnosis.suspects);
        // A crash or a hang that is gone with this edit was no second mistake.
        for later in findings[first + 1..].iter_mut().filter(|finding| is_open(finding)) {
            let trial = later.trial.as_ref().or(before.failing().next());
            if trial.is_some_and(|trial| !trial.has_an_answer() && only.after.passes(&trial.case)) {
                *later = Finding::in_name_only(later.mistake);
            }
        }
        return;
    }

    // With several edits, one may only make up for another, unless it mends a finding's own case.
    for Progress { edit, after, .. } in kept {
        let passes =
            |finding: &Finding| finding.trial.iter().any(|trial| after.passes(&trial.case));
        if let Some(finding) =
            findings.iter_mut().find(|finding| is_open(finding) && passes(finding))
        {
            credit(finding, edit, code, &diagnosis.suspects);
        }
    }
}

/// An edit that has passed only the sample is evidence for its line, and no fix to show.
pub(super) fn keep_only_their_lines(kept: &[Progress], diagnosis: &mut Diagnosis) {
    for finding in diagnosis.findings.all_mut() {
        if kept.iter().any(|progress| progress.edit.splices == finding.fix) {
            finding.fix.clear();
        }
    }
}

/// One edit mends one fault. Other steps only followed from it, and a set of mistakes in the rules
/// only gave the same answers.
fn keep_one(findings: &mut Vec<Finding>, is_open: fn(&Finding) -> bool) {
    let is_simulated =
        |finding: &Finding| finding.mistake.is_some_and(|it| !(it.variants)().is_empty());
    if findings.iter().filter(|finding| is_open(finding) && is_simulated(finding)).count() > 1 {
        for finding in
            findings.iter_mut().filter(|finding| is_open(finding) && is_simulated(finding))
        {
            (finding.mistake, finding.text) = (None, None);
        }
        findings.retain(|finding| {
            finding.mistake.is_some() || finding.step.as_ref().is_some_and(|it| it.is_seen)
        });
    }
    let mut is_the_first = true;
    findings.retain(|finding| {
        let stays = !is_open(finding) || is_the_first || finding.mistake.is_some();
        is_the_first &= !is_open(finding);
        stays
    });
}

/// The edit's line becomes the marked one, and the line that was marked may stay beside it.
fn credit(finding: &mut Finding, edit: &Edit, code: &Code, suspects: &[Label]) {
    let edited = label_of(edit, code);
    let marked = seen_at(&edited, edit, finding, suspects).unwrap_or(edited);
    let old = finding.labels.first().filter(|old| old.line != marked.line);
    let second = old.filter(|old| still_tells(old, finding, edit, code)).cloned();
    finding.labels = [marked].into_iter().chain(second).collect();
    finding.fix.clone_from(&edit.splices);
}

/// What was seen in the place of an edit tells more than that the edit helps.
fn seen_at(edited: &Label, edit: &Edit, finding: &Finding, suspects: &[Label]) -> Option<Label> {
    let is_there = |label: &&Label| label.line == edited.line || edit.lines.contains(&label.line);
    let overlaps = |label: &&Label| match (&label.columns, &edited.columns) {
        (Some(seen), Some(changed)) => seen.start <= changed.end && changed.start <= seen.end,
        _ => true,
    };
    // The line above a new statement is innocent, unless it is marked for what is missing there.
    let suspects = suspects.iter().filter(|it| it.text.is_some() && !edit.adds_a_statement());
    finding.labels.iter().chain(suspects).filter(is_there).find(overlaps).cloned()
}

/// A line that the edit leaves alone may show where a run stops, or what the edited value does.
fn still_tells(label: &Label, finding: &Finding, edit: &Edit, code: &Code) -> bool {
    // Any test or number on the way to a wrong count can put it right, so that tells nothing.
    if finding.fault() == Some(Fault::Answer) {
        return false;
    }
    let comes_to_an_answer = finding.trial.as_ref().is_some_and(Trial::has_an_answer);
    !comes_to_an_answer || aim::is_any_under(label, &aim::changed_by(edit, code), code)
}

fn label_of(edit: &Edit, code: &Code) -> Label {
    let (splice, line) = (&edit.splices[0], edit.lines[0]);
    if let Some(moved) = edit.moves() {
        let fact = text!("moving this statement mends it", "이 문장의 위치를 옮기면 고쳐집니다");
        return Label { text: Some(fact), ..Label::on(code.line_changed_by(moved)) };
    }
    if edit.adds_a_statement() {
        return label_beside(&splice.text, line, code);
    }
    let is_within_the_line = !code.text[splice.bytes.clone()].contains('\n');
    let columns = code.columns_changed_by(splice).filter(|_| is_within_the_line);
    let fact = text!("a small change here mends it", "여기를 조금 고치면 해결됩니다");
    Label { line, columns, text: Some(fact) }
}

/// A new statement goes below `line`. Of its two neighbours, one that is as deep is marked. A guard
/// belongs to the statement that it guards.
fn label_beside(new: &str, line: usize, code: &Code) -> Label {
    let depth = |text: &str| text.find(|c: char| !c.is_whitespace());
    let is_as_deep = |line: usize| {
        let text = line.checked_sub(1).and_then(|index| code.text.lines().nth(index));
        let has_code = code.nodes().any(|node| node.line() == line);
        text.is_some_and(|text| has_code && depth(text) == depth(new))
    };
    let is_a_guard = new.trim_start().starts_with("if ");
    if is_as_deep(line + 1) && (is_a_guard || !is_as_deep(line)) {
        let fact = text!(
            "one more statement before this line mends it",
            "이 줄 앞에 문장 하나를 더 넣으면 고쳐집니다"
        );
        return Label { text: Some(fact), ..Label::on(line + 1) };
    }
    let fact = text!(
        "one more statement after this line mends it",
        "이 줄 다음에 문장 하나를 더 넣으면 고쳐집니다"
    );
    Label { text: Some(fact), ..Label::on(line) }
}
