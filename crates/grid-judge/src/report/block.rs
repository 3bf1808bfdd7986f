//! One block for each finding: its title, its input, what the program did, the source and the fix.

use grid_io::{Lang, Text};
use serde_json::{Value, json};

use super::excerpt::Excerpt;
use super::{Prose, Report, diff};
use crate::finding::{Finding, Label, Step};
use crate::judge::Trial;
use crate::problems::account::Fault;
use crate::source::Splice;
use crate::text::clip_prose;

/// A finding, and what it shares with those before it.
pub(super) struct Block<'a> {
    pub(super) finding: &'a Finding,
    /// Mistakes are counted from 1. A mere clue has no number.
    pub(super) number: Option<usize>,
    /// The run on which it is shown.
    pub(super) trial: Option<&'a Trial>,
    /// An earlier block has shown the same input and output.
    repeats_an_input: bool,
    /// That block's number, if it has one.
    input_is_in: Option<usize>,
    /// The edits that it shows. No earlier block has any of them.
    pub(super) fix: Vec<Splice>,
    earlier_fixes: Vec<Splice>,
}

/// The blocks of a report, the one to mend first coming first.
pub(super) fn blocks(prose: Prose<'_>) -> Vec<Block<'_>> {
    let mut blocks: Vec<Block> = Vec::new();
    let findings = prose.report.diagnosis.findings.all();
    for finding in findings.iter().filter(|finding| !finding.is_only_a_name()) {
        let mistakes_so_far = blocks.iter().filter(|block| block.number.is_some()).count();
        let trial = prose.report.trial_of(finding);
        let same_input = trial.and_then(|trial| blocks.iter().find(|block| block.shows(trial)));
        let earlier_fixes = fixes_in(&blocks);
        blocks.push(Block {
            finding,
            number: finding.is_a_mistake().then_some(mistakes_so_far + 1),
            trial,
            repeats_an_input: same_input.is_some(),
            input_is_in: same_input.and_then(|block| block.number),
            fix: new_edits(prose, finding, &earlier_fixes),
            earlier_fixes,
        });
    }
    blocks
}

/// All the edits that these blocks show.
pub(super) fn fixes_in(blocks: &[Block]) -> Vec<Splice> {
    blocks.iter().flat_map(|block| block.fix.clone()).collect()
}

/// Beside a patch only its own edits are shown, as only those are known to work together.
fn new_edits(prose: Prose, finding: &Finding, shown: &[Splice]) -> Vec<Splice> {
    if !prose.shows_fixes {
        return Vec::new();
    }
    let patch = prose.report.patch();
    let mut edits = Vec::new();
    for edit in &finding.fix {
        let fits_the_patch = patch.is_none_or(|(_, patch)| patch.edits.contains(edit));
        if fits_the_patch && !shown.contains(edit) && !edits.contains(edit) {
            edits.push(edit.clone());
        }
    }
    edits
}

impl Block<'_> {
    /// Whether it shows this input and output. Behind a mistake in reading, the output may differ.
    pub(super) fn shows(&self, trial: &Trial) -> bool {
        let Some(own) = self.trial else { return false };
        own.case.input == trial.case.input
            && own.verdict == trial.verdict
            && own.actual == trial.actual
    }

    /// For a template.
    pub(super) fn values(&self, prose: Prose) -> Value {
        let finding = self.finding;
        let report = prose.report;
        let fix = match &report.source {
            Some(source) => diff::edit(&source.text, &self.earlier_fixes, &self.fix),
            None => Vec::new(),
        };
        let step = |step: &Step| json!({ "text": sentence(prose, step), "is_seen": step.is_seen });
        let own_input = self.trial.filter(|_| !self.repeats_an_input).map(|trial| {
            let mut values = super::view::trial(report, trial);
            values["only_shows_waste"] =
                json!(finding.fault() == Some(Fault::Repeat) && !trial.fails());
            values
        });
        json!({
            "number": self.number,
            "title": title(finding).map(|title| prose.say(&title)),
            "name": finding.name(),
            "trial": own_input,
            "input_is_in": self.input_is_in,
            "step": finding.step.as_ref().map(step),
            "excerpts": Value::from_iter(self.excerpts(prose, &fix).iter().map(Excerpt::values)),
            "text": finding.text.as_ref().map(|text| clip_prose(&prose.say(text))),
            "fix": Value::from_iter(fix.iter().map(diff::Row::values)),
            "hides_the_rest": finding.hides_the_rest,
        })
    }

    /// A line that the fix shows anyway is left out, unless its label has something to say.
    fn excerpts(&self, prose: Prose, fix: &[diff::Row]) -> Vec<Excerpt> {
        let Some(source) = &prose.report.source else { return Vec::new() };
        let mut excerpts = Vec::new();
        if let Some(elsewhere) = &self.finding.elsewhere {
            let label = std::slice::from_ref(&elsewhere.label);
            excerpts.extend(Excerpt::of(&elsewhere.source, label, prose).map(Excerpt::named));
        }
        let labels = self.finding.shown_labels();
        let is_in_the_fix = |label: &Label| fix.iter().any(|row| row.line == label.line);
        if !labels.iter().all(|label| label.text.is_none() && is_in_the_fix(label)) {
            let excerpt = Excerpt::of(source, labels, prose);
            let has_two_files = !excerpts.is_empty();
            excerpts.extend(if has_two_files { excerpt.map(Excerpt::named) } else { excerpt });
        }
        excerpts
    }
}

impl Report {
    /// A mere clue is tied to no run, unless it brings its own.
    fn trial_of<'a>(&'a self, finding: &'a Finding) -> Option<&'a Trial> {
        if finding.trial.is_some() {
            return finding.trial.as_ref();
        }
        let failure = if finding.hides_the_rest {
            self.judgement.failure.as_ref()
        } else if finding.is_a_mistake() {
            self.counterexample()
        } else {
            None
        };
        failure.map(|failure| &failure.trial)
    }
}

/// A step's text, as a sentence of its own.
pub(super) fn sentence(prose: Prose, step: &Step) -> String {
    let mut text = clip_prose(&prose.say(&step.text));
    // One letter may be a player's name.
    let begins_with_a_word = text.bytes().take_while(u8::is_ascii_lowercase).count() > 1;
    if prose.lang == Lang::English && begins_with_a_word {
        text[..1].make_ascii_uppercase();
    }
    text
}

fn title(finding: &Finding) -> Option<Text> {
    match finding.mistake {
        Some(mistake) => Some(mistake.title.clone()),
        None => finding.fault().map(title_of_a_step),
    }
}

fn title_of_a_step(fault: Fault) -> Text {
    match fault.name() {
        "start" => Text::new("It starts from something wrong", "시작할 때의 값이 틀림"),
        "path" => Text::new("The search goes wrong", "탐색이 틀림"),
        "choice" => Text::new("It picks the wrong meal", "먹이를 잘못 고름"),
        "clock" => Text::new("The time is wrong", "시간 계산이 틀림"),
        "growth" => Text::new("The size is wrong after a meal", "먹은 뒤의 크기가 틀림"),
        "stop" => Text::new("It stops too early", "너무 일찍 끝냄"),
        "count" => Text::new("The answer is worked out wrongly", "답을 잘못 계산함"),
        "repeat" => Text::new("It repeats its work", "같은 일을 되풀이함"),
        _ => Text::new("A step goes wrong", "규칙과 다르게 동작함"),
    }
}
