//! The input, what the program made of it, and the right steps.

use anyhow::Result;
use grid_io::page::Colors;
use grid_io::{Text, say};

use super::Prose;
use crate::judge::{Failure, Trial, Verdict};
use crate::text::{BOLD, clip, pad, reveal, tail};

const LARGEST_SIDE_SHOWN: usize = 30;
const MOST_EXPLANATION_LINES: usize = 45;
const MOST_OUTPUT_LINES: usize = 8;

impl Prose<'_> {
    pub(super) fn counterexample(self) -> String {
        let Some(Failure { trial, origin, is_shrunk, other_run, .. }) =
            self.report.counterexample()
        else {
            return String::new();
        };
        let (lang, Text { en, ko }, size) = (self.lang, origin.text(), trial.case.size);
        let from = match is_shrunk {
            true => say!(lang, "shrunk from a case of {en}", "{ko}의 케이스를 줄인 것"),
            false => say!(lang, "from {en}", "출처: {ko}"),
        };
        let title =
            say!(lang, "{BOLD}Counterexample{BOLD:#} ({from})\n", "{BOLD}반례{BOLD:#} ({from})\n");
        let input = match size.side() {
            ..=LARGEST_SIDE_SHOWN => trial.case.input.clone(),
            _ => say!(
                lang,
                "The map is {size}, too large to show.\n",
                "지도가 너무 커서({size}) 생략합니다.\n"
            ),
        };
        let again =
            other_run.iter().map(|other| self.field("Next time", "다시 실행", &other.actual));
        title + &input + "\n" + &self.outputs_with(trial, again.collect())
    }

    pub(super) fn outputs(self, trial: &Trial) -> String {
        self.outputs_with(trial, String::new())
    }

    fn outputs_with(self, trial: &Trial, more: String) -> String {
        let mut text = self.field("Expected", "정답", &trial.case.expected);
        let actual = self.report.output_of(trial);
        if trial.verdict == Verdict::WrongAnswer || !actual.is_empty() {
            text += &self.field("Actual", "내 출력", actual);
        }
        text + &more + &self.stderr(trial) + "\n"
    }

    fn field(self, en: &str, ko: &str, value: &str) -> String {
        let (lang, shown) =
            (self.lang, reveal(&clip(value, MOST_OUTPUT_LINES)).replace('\n', "\n           "));
        let shown = if value.is_empty() { lang.pick("(nothing)", "(없음)") } else { &shown };
        format!("{BOLD}{}{BOLD:#} {shown}\n", pad(lang.pick(en, ko), 10))
    }

    /// Learners put their traces there, and runtimes their complaints.
    pub(in crate::report) fn stderr(self, trial: &Trial) -> String {
        match tail(&trial.run.stderr, MOST_OUTPUT_LINES) {
            end if end.is_empty() => end,
            end => say!(
                self.lang,
                "\nThe end of its standard error:\n{end}\n",
                "\n표준 에러의 끝부분:\n{end}\n"
            ),
        }
    }

    pub(super) fn steps(self) -> Result<String> {
        let is_of_use = |it: &&Failure| {
            it.trial.verdict == Verdict::WrongAnswer
                && it.trial.case.size.side() <= LARGEST_SIDE_SHOWN
        };
        let Some(failure) = self.report.counterexample().filter(is_of_use) else {
            return Ok(String::new());
        };
        let steps =
            (self.report.problem.solver.explain)(&failure.trial.case, self.lang, Colors::Ansi)?;
        let title = self.title("The right answer, step by step", "정답이 나오는 과정");
        Ok(if steps.lines().count() <= MOST_EXPLANATION_LINES {
            title + &steps + "\n"
        } else {
            String::new()
        })
    }
}
