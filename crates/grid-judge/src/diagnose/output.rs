//! Other output beside the answer hides every other fault. Prints are taken out for as long as the
//! answer stays. Where the source cannot be edited, the answer is picked out of the output instead.

use std::collections::BTreeSet;

use anyhow::Result;
use grid_io::Text;

use super::{Behind, prints};
use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::Trial;
use crate::problems::{Mistake, NO_DAMS};
use crate::toolchain::Source;

static EXTRA_OUTPUT: Mistake = Mistake::general(
    "extra-output",
    Text::new("It prints more than the answer", "답 이외의 것을 출력함"),
    "The program prints other things besides its answer, and a judge compares all of it. Print the \
     answer alone, once; traces can go to standard error.",
    "정답 말고 다른 것도 출력합니다. 채점기는 출력 전체를 비교하므로 정답만 한 번 출력하세요. \
     디버깅용 출력은 표준 에러로 보내면 됩니다.",
);

/// The line of its output on which a program has its answer.
#[derive(Clone, Copy, PartialEq)]
enum AnswerLine {
    First,
    Last,
}

/// The mistake, if there is an answer among the output, and the experiment on the program behind it.
pub(crate) fn find(experiment: &Experiment) -> Result<Behind> {
    let line = AnswerLine::of(&experiment.sample).filter(|_| !is_clean(experiment));
    let Some(line) = line else { return Ok(None) };
    let (mut quiet, mut fix) = (experiment.clone(), Vec::new());
    quiet.sample.sort_by_key(|it| is_bare(&it.actual));
    quiet = quiet.shortened();

    let output: String = quiet.sample.iter().map(|it| it.actual.as_str()).collect();
    let code = experiment.source().map(Source::code);
    for removal in code.iter().flat_map(|code| prints::removals(code, &output)) {
        if is_clean(&quiet) {
            break;
        }
        let copy = quiet.try_edits(&[&removal], |it| it.hangs > 0)?.pop();
        if let Some(copy) = copy.filter(|it| line.is_kept(&quiet.sample, &it.trials)) {
            quiet = quiet.after(copy);
            fix.extend(removal);
        }
    }
    let blamed = experiment.subject.as_ref().map(|it| it.blame(&EXTRA_OUTPUT, &fix));
    let mut finding = blamed.unwrap_or(Finding::of(&EXTRA_OUTPUT));
    if !is_clean(&quiet) {
        // An edit that leaves some of it in is no fix to show.
        finding.fix.clear();
        quiet.judge.filter = Some(line.filter());
    }
    Ok(Some((vec![finding], quiet)))
}

fn is_clean(experiment: &Experiment) -> bool {
    experiment.sample.iter().all(|it| !it.run.ended_well() || is_bare(&it.actual))
}

impl AnswerLine {
    fn filter(self) -> fn(&str) -> &str {
        match self {
            Self::First => |output| Self::First.answer(output),
            Self::Last => |output| Self::Last.answer(output),
        }
    }

    /// The end of the output that is often right, or else the one that always looks like an answer.
    fn of(trials: &[Trial]) -> Option<Self> {
        let ended = || trials.iter().filter(|it| it.run.ended_well() && !it.actual.is_empty());
        let share = |holds: &dyn Fn(&&Trial) -> bool| {
            100 * ended().filter(holds).count() / ended().count().max(1)
        };
        let merits = |end: Self| {
            let right = share(&|it| end.answer(&it.actual) == it.case.expected);
            // The numbers in a label such as `#1` are the same on every case.
            let labels: BTreeSet<_> = ended().map(|it| end.numbers_before(&it.actual)).collect();
            (right > 50, labels.len() == 1, share(&|it| is_bare(end.line(&it.actual))), right)
        };
        let best = [Self::First, Self::Last].into_iter().max_by_key(|&end| merits(end))?;
        matches!(merits(best), (true, ..) | (_, true, ..)).then_some(best)
    }

    /// Whether a copy prints less, and the same answers. Where the program had none, and the last
    /// number of a trace passed for one, the copy may print nothing.
    fn is_kept(self, before: &[Trial], after: &[Trial]) -> bool {
        let length = |trials: &[Trial]| trials.iter().map(|it| it.actual.len()).sum::<usize>();
        let changed = before.iter().zip(after).filter(|(old, new)| {
            old.run.ended_well() != new.run.ended_well()
                || self.answer(&old.actual) != self.answer(&new.actual)
        });
        let had_none = |(old, new): (&Trial, &Trial)| {
            new.actual.is_empty() && !is_bare(self.line(&old.actual))
        };
        let are_few = changed.clone().count() <= before.len() / 2;
        length(after) < length(before) && are_few && changed.into_iter().all(had_none)
    }

    /// The last number on the line, or the whole line if it has none.
    fn answer(self, output: &str) -> &str {
        let line = self.line(output);
        if line.ends_with(NO_DAMS) { NO_DAMS } else { numbers(line).last().unwrap_or(line) }
    }

    /// Those on the answer's line that are not the answer.
    fn numbers_before(self, output: &str) -> Vec<&str> {
        let mut numbers: Vec<&str> = numbers(self.line(output)).collect();
        if self.answer(output) != NO_DAMS {
            numbers.pop();
        }
        numbers
    }

    fn line(self, output: &str) -> &str {
        let mut lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
        let line = if self == Self::First { lines.next() } else { lines.next_back() };
        line.unwrap_or_default()
    }
}

fn numbers(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|it| it.parse::<i64>().is_ok())
}

/// Whether an output is one answer, right or wrong: a number, or a message.
fn is_bare(output: &str) -> bool {
    let visible: String = output.chars().filter(|&c| c.is_ascii() || c.is_alphanumeric()).collect();
    let is_a_message = !visible.contains(|c: char| c.is_ascii_digit() || c == '\n');
    is_a_message || visible.parse::<f64>().is_ok()
}
