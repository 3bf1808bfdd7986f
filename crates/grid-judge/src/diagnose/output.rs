//! Other output beside the answer hides every other fault. Prints are taken out for as long as the
//! answer stays. Where the source cannot be edited, the answer is picked out of the output instead.

use std::slice;

use anyhow::Result;
use grid_io::Text;

use super::Behind;
use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::Trial;
use crate::problems::{Mistake, NO_DAMS};
use crate::syntax::{Code, Kind, PRINTERS, Splice};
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
    let code = experiment.source().map(Source::tokens);
    for splice in code.iter().flat_map(|code| removals(code, &output)) {
        if is_clean(&quiet) {
            break;
        }
        let copy = quiet.try_edits(&[slice::from_ref(&splice)], |it| it.hangs > 0)?.pop();
        if let Some(copy) = copy.filter(|it| line.is_kept(&quiet.sample, &it.trials)) {
            quiet = quiet.after(copy);
            fix.push(splice);
        }
    }
    let blamed = experiment.subject.as_ref().map(|it| it.blame(&EXTRA_OUTPUT, &fix));
    quiet.judge.filter = (!is_clean(&quiet)).then(|| line.filter());
    Ok(Some((vec![blamed.unwrap_or(Finding::of(&EXTRA_OUTPUT))], quiet)))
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
            let single = share(&|it| numbers(end.line(&it.actual)).count() <= 1);
            (right > 50, single == 100, share(&|it| is_bare(end.line(&it.actual))), right)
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

/// Changes that could each take something out of `output`: a print deleted, or a label in one.
fn removals(code: &Code, output: &str) -> Vec<Splice> {
    let prints = code.statements.iter().filter(|it| !it.is_head && code.mentions(it, PRINTERS));
    let strings = (0..code.tokens.len()).filter(|&at| code.is(at, Kind::Quoted));
    let labels = strings.filter_map(|at| unlabel(code, at, output));
    prints.map(|it| code.delete(it)).chain(labels).collect()
}

fn unlabel(code: &Code, index: usize, output: &str) -> Option<Splice> {
    let literal = code.at(index);
    let (quote, inside) = (&literal[..1], literal.get(1..literal.len() - 1)?);
    let (label, rest) = inside.split_at(inside.find(['%', '{', '$']).unwrap_or(inside.len()));
    let words = label.trim_end_matches("\\n").trim();
    let is_joined = code.is_any(index + 1, ", + <<");
    (!words.is_empty() && output.contains(words)).then(|| match rest {
        "" if is_joined => code.replace(index..index + 3, code.at(index + 2)),
        "" if code.before(index) == "(" => code.retype(index, ""),
        _ => code.retype(index, format!("{quote}{rest}{quote}")),
    })
}
