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

/// What was seen on the edit's line tells more than that the edit helps.
fn credit(finding: &mut Finding, edit: &Edit, code: &Code, suspects: &[Label]) {
    let edited = label_of(edit, code);
    let overlaps = |label: &&Label| match (&label.columns, &edited.columns) {
        (Some(seen), Some(changed)) => seen.start <= changed.end && changed.start <= seen.end,
        _ => true,
    };
    // The line above a new statement is innocent, unless it is marked for what is missing there.
    let suspects = suspects.iter().filter(|it| it.text.is_some() && !edit.adds_a_statement());
    let known = finding.labels.iter().chain(suspects);
    let is_there = |label: &&Label| label.line == edited.line || edit.lines.contains(&label.line);
    let seen = known.filter(is_there).find(overlaps).cloned();
    let marked = seen.unwrap_or(edited);
    // Any test or number on the way to a wrong count can put it right, so that tells nothing more.
    let is_a_count = finding.fault() == Some(Fault::Answer);
    finding.labels.truncate(usize::from(!is_a_count));
    // Where the program gives an answer, another line matters only if the edit reaches it.
    if finding.trial.as_ref().is_some_and(Trial::has_an_answer) {
        let changed = aim::changed_by(edit, code);
        finding.labels.retain(|label| aim::is_any_under(label, &changed, code));
    }
    finding.labels.retain(|label| label.line != marked.line);
    finding.labels.insert(0, marked);
    finding.fix.clone_from(&edit.splices);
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
    let start = splice.bytes.start
        - code.text[..splice.bytes.start].rfind(['\r', '\n']).map_or(0, |end| end + 1);
    let is_within_the_line =
        !splice.bytes.is_empty() && !code.text[splice.bytes.clone()].contains('\n');
    let columns = is_within_the_line.then(|| start..start + splice.bytes.len());
    let fact = text!("a small change here mends it", "여기를 조금 고치면 해결됩니다");
    Label { line, columns, text: Some(fact) }
}

/// A new statement goes below `line`. Of its two neighbours, one that is as deep is marked. A guard
/// belongs to the statement that it guards.
fn label_beside(new: &str, line: usize, code: &Code) -> Label {
    let depth = |text: &str| text.find(|c: char| !c.is_whitespace());
    let is_as_deep = |line: usize| {
        let text = line.checked_sub(1).and_then(|index| code.text.lines().nth(index));
        text.is_some_and(|text| depth(text) == depth(new))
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
