//! The report for a person: the verdict, the cause, the counterexample, the steps, the patch.

use anyhow::Result;
use grid_io::page::{Colors, counted};
use grid_io::{Text, say, text};

use super::Saved;
use crate::cli::JudgeArgs;
use crate::diagnose::Cause;
use crate::inquest::{Report, Rest};
use crate::judge::{Failure, Findings, Trial, Verdict};
use crate::languages::Source;
use crate::patch::{Change, Mending, Patch};
use crate::problems::Stage;
use crate::process::{Excess, MIB};
use crate::text::{BAD, BOLD, GOOD, clip, pad, reveal, show_path, tail, wrap};

const LARGEST_SIDE_SHOWN: usize = 30;
const MOST_EXPLANATION_LINES: usize = 45;
const MOST_COMPILER_LINES: usize = 40;
const MOST_OUTPUT_LINES: usize = 8;

/// Puts one report into words. Each part ends in a blank line, or is empty.
#[derive(Clone, Copy)]
pub(crate) struct Prose<'a> {
    pub(crate) args: &'a JudgeArgs,
    pub(crate) report: &'a Report,
}

impl Prose<'_> {
    /// What can be said before a patch is looked for.
    pub(crate) fn findings(self) -> Result<String> {
        Ok([self.verdict(), self.causes(), self.counterexample(), self.steps()?].concat())
    }

    /// All of it, with the patch beside the cause.
    pub(crate) fn whole(self) -> Result<String> {
        Ok([self.verdict(), self.causes(), self.mending(), self.counterexample(), self.steps()?]
            .concat())
    }

    fn verdict(self) -> String {
        let (Report { findings, notes, compile_error, .. }, lang) = (self.report, self.args.lang);
        let (code, summary) = (self.report.verdict(), self.summary());
        let style = if code == "AC" { GOOD } else { BAD };
        let mut parts = vec![format!("{style}{code}{style:#}: {summary}\n")];
        if let Some(complaint) = compile_error {
            parts.push(format!("\n{}\n", clip(complaint.get(lang), MOST_COMPILER_LINES)));
        } else if findings.failure.is_none() {
            let (used, limit) =
                (findings.slowest.as_secs_f64(), self.report.limits.time.as_secs_f64());
            parts.push(say!(
                lang,
                "The slowest took {used:.2} s of the {limit} s allowed.\nThat is evidence, not proof. Another --seed tries other cases.\n",
                "가장 오래 걸린 케이스는 {used:.2}초였습니다(제한 {limit}초).\n정답이라는 증명은 아닙니다. --seed를 바꾸면 다른 케이스로 채점합니다.\n"
            ));
        }
        parts.extend(notes.iter().map(|note| self.paragraph(note)));
        parts.concat() + "\n"
    }

    /// What happened, in a line.
    pub(super) fn summary(self) -> String {
        let (Findings { cases, largest_side, failure, .. }, lang) =
            (&self.report.findings, self.args.lang);
        let Some(Failure { trial, .. }) = failure else {
            let count = counted(cases, "case");
            return match self.report.compile_error {
                Some(_) => say!(lang, "the program does not compile.", "컴파일 에러"),
                None => say!(
                    lang,
                    "no difference in {count}, with sides up to {largest_side}.",
                    "맞았습니다. 케이스 {cases}개를 모두 통과했습니다(한 변 최대 {largest_side})."
                ),
            };
        };
        let (Text { en, ko }, size) = (self.what_happened(trial), trial.case.size);
        match self.report.rest {
            Rest::NotHidden => say!(lang, "{en} on a {size} map", "{ko} ({size} 지도)"),
            _ => say!(lang, "{en}", "{ko}"),
        }
    }

    fn what_happened(self, Trial { run, .. }: &Trial) -> Text {
        let limits = self.report.limits;
        let [limit, used, waited] =
            [limits.time, run.usage.cpu, run.usage.wall].map(|time| time.as_secs_f64());
        match (run.excess, run.crash) {
            (None, None) => text!("wrong answer", "틀렸습니다"),
            (None, Some(crash)) => {
                let Text { en, ko } = crash.text();
                text!("ended with {en}", "런타임 에러, {ko}")
            }
            (Some(Excess::Time), _) if used > limit => text!(
                "stopped after {used:.2} s of processor time, over the limit of {limit} s,",
                "시간 초과, CPU 시간 {used:.2}초에서 중단(제한 {limit}초)"
            ),
            (Some(Excess::Time), _) => text!(
                "still asleep or waiting after {waited:.0} s, with {used:.2} s of processor time,",
                "시간 초과, CPU 시간은 {used:.2}초뿐인데 {waited:.0}초가 지나도록 무언가를 기다림"
            ),
            (Some(Excess::Memory), _) => {
                let limit = limits.memory_bytes / MIB;
                text!("more than {limit} MiB of memory", "메모리 초과(제한 {limit} MiB)")
            }
            (Some(Excess::Output), _) => text!("far too much output", "출력 초과"),
        }
    }

    fn causes(self) -> String {
        let Report { diagnosis, rest, findings, .. } = self.report;
        let mut parts: Vec<String> =
            diagnosis.causes.iter().map(|cause| self.cause(cause)).collect();
        if let (Rest::Unknown | Rest::Right, Some(Failure { trial, .. })) =
            (rest, &findings.failure)
        {
            parts.push(self.outputs(trial));
        }
        parts.extend(self.caveats().iter().map(|caveat| self.paragraph(caveat) + "\n"));
        if let Some(parting) = diagnosis.variant.as_ref().and_then(|it| it.parting.as_ref()) {
            let title = self.title(
                "The first wrong step, inferred from its answers",
                "처음 어긋나는 곳 (프로그램의 답들로 추정)",
            );
            parts.push(title + &self.paragraph(&parting.text) + "\n");
        }
        parts.concat()
    }

    fn cause(self, Cause { name, advice, lines }: &Cause) -> String {
        let lang = self.args.lang;
        let title = name.map(|name| {
            say!(lang, "{BOLD}Mistake: {name}{BOLD:#}\n", "{BOLD}원인: {name}{BOLD:#}\n")
        });
        let quote = |&line: &usize| {
            let text = self.report.source.as_ref()?.text.lines().nth(line - 1)?;
            Some(format!("  {line:>4} | {}\n", clip(text.trim(), 1)))
        };
        title.unwrap_or_default()
            + &self.paragraph(advice)
            + &lines.iter().filter_map(quote).collect::<String>()
            + "\n"
    }

    /// What the verdict alone would be misread without.
    pub(super) fn caveats(self) -> Vec<Text> {
        let mut caveats = Vec::from_iter(match self.report.rest {
            Rest::NotHidden => None,
            Rest::Unknown => Some(text!(
                "Until that is mended, the rest of the program cannot be judged.",
                "이것을 고치기 전에는 나머지 부분이 맞는지 알 수 없습니다."
            )),
            Rest::Right => Some(text!(
                "The rest is right: with that set aside, the program passes every case.",
                "나머지는 맞습니다. 이것만 빼면 모든 케이스를 통과합니다."
            )),
            Rest::Wrong(_) => Some(text!(
                "The rest is not right either. What follows is how the program does with its input and output mended.",
                "나머지에도 틀린 곳이 있습니다. 아래는 입출력 문제를 고쳤다고 치고 채점한 결과입니다."
            )),
        });
        let Some(failure) = self.report.counterexample() else { return caveats };
        caveats.extend((failure.stage != Stage::Ordinary).then(|| text!(
            "Everything else passed. The statement allows such input, but the original tests probably had none, so the original judge may well have accepted this program.",
            "그 밖의 케이스는 모두 통과했습니다. 문제의 조건으로는 가능한 입력이지만 원래 채점 데이터에는 없었을 가능성이 높아서, 원래 채점기에서는 맞았을 수도 있습니다."
        )));
        caveats.extend(failure.solvers_answer.as_ref().map(|ours| text!(
            "The expected output is from your own file, and may be wrong: our solver answers {ours}.",
            "여기 적힌 정답은 직접 넣은 파일에서 읽은 것이라 틀렸을 수 있습니다. 채점기가 구한 답: {ours}"
        )));
        caveats
    }

    fn counterexample(self) -> String {
        let Some(Failure { trial, origin, is_shrunk, other_run, .. }) =
            self.report.counterexample()
        else {
            return String::new();
        };
        let (lang, Text { en, ko }, size) = (self.args.lang, origin.text(), trial.case.size);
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
                "{size} 지도라서 너무 커서 생략합니다.\n"
            ),
        };
        let again =
            other_run.iter().map(|other| self.field("Next time", "다시 실행", &other.actual));
        title + &input + "\n" + &self.outputs_with(trial, again.collect())
    }

    fn outputs(self, trial: &Trial) -> String {
        self.outputs_with(trial, String::new())
    }

    fn outputs_with(self, trial: &Trial, more: String) -> String {
        let mut text = self.field("Expected", "정답", &trial.case.expected);
        if trial.verdict == Verdict::WrongAnswer || !trial.actual.is_empty() {
            text += &self.field("Actual", "내 출력", &trial.actual);
        }
        text + &more + &self.stderr(trial) + "\n"
    }

    fn field(self, en: &str, ko: &str, value: &str) -> String {
        let (lang, shown) = (
            self.args.lang,
            reveal(&clip(value, MOST_OUTPUT_LINES)).replace('\n', "\n           "),
        );
        let shown = if value.is_empty() { lang.pick("(nothing)", "(없음)") } else { &shown };
        format!("{BOLD}{}{BOLD:#} {shown}\n", pad(lang.pick(en, ko), 10))
    }

    /// Learners put their traces there, and runtimes their complaints.
    pub(super) fn stderr(self, trial: &Trial) -> String {
        match tail(&trial.run.stderr, MOST_OUTPUT_LINES) {
            end if end.is_empty() => end,
            end => say!(
                self.args.lang,
                "\nThe end of its standard error:\n{end}\n",
                "\n표준 에러의 끝부분:\n{end}\n"
            ),
        }
    }

    fn steps(self) -> Result<String> {
        let is_of_use = |it: &&Failure| {
            it.trial.verdict == Verdict::WrongAnswer
                && it.trial.case.size.side() <= LARGEST_SIDE_SHOWN
        };
        let Some(failure) = self.report.counterexample().filter(is_of_use) else {
            return Ok(String::new());
        };
        let steps =
            (self.args.problem.solver.explain)(&failure.trial.case, self.args.lang, Colors::Ansi)?;
        let title = self.title("The right answer, step by step", "정답이 나오는 과정");
        Ok(if steps.lines().count() <= MOST_EXPLANATION_LINES {
            title + &steps + "\n"
        } else {
            String::new()
        })
    }

    /// The patch, or else what was ruled out and what to try.
    pub(crate) fn mending(self) -> String {
        let Report { mending, source, diagnosis, .. } = self.report;
        if let (Some(Mending::Found(patch)), Some(source)) = (mending, source) {
            return self.patch(patch, source);
        }
        let mut sentences = Vec::new();
        let is_unexplained = diagnosis.names().is_empty()
            && self.report.counterexample().is_some_and(|it| it.solvers_answer.is_none());
        sentences.extend((is_unexplained && diagnosis.has_ruled_out_variants).then(|| {
            text!(
                "No known mistake, nor any two or three together, explains its answers.",
                "알려진 실수 하나로도, 두세 개의 조합으로도 이 프로그램의 답을 설명하지 못했습니다."
            )
        }));
        if let Some(Mending::Nothing(drafts)) = mending {
            sentences.push(text!(
                "None of the {drafts} small edits that were tried mends the whole program.",
                "소스를 조금씩 고쳐 {drafts}가지를 시험했지만 전부 통과하는 것은 없었습니다."
            ));
        }
        sentences.extend(is_unexplained.then(|| text!(
            "Next, print your program's steps on the counterexample to standard error, and find the first that differs from the right ones.",
            "반례를 넣고 중간 과정을 표준 에러로 출력해서, 정답 과정과 처음 달라지는 곳을 찾아보세요."
        )));
        let joined = Text::from_fn(|lang| {
            sentences.iter().map(|it| it.get(lang)).collect::<Vec<_>>().join(" ")
        });
        if sentences.is_empty() { String::new() } else { self.paragraph(&joined) + "\n" }
    }

    fn patch(self, patch: &Patch, source: &Source) -> String {
        let row = |Change { is_added, line, text }: Change| {
            let (sign, style) = if is_added { ('+', GOOD) } else { ('-', BAD) };
            format!("{style}{sign} {line:>4}{style:#} | {}\n", clip(&text, 1))
        };
        let cases = patch.cases;
        let mut proof = self.paragraph(&text!(
            "With this change it passes {cases} cases under another seed. Your file is as it was.",
            "이렇게 고치면 다른 시드의 케이스 {cases}개를 통과합니다. 원본 파일은 바꾸지 않았습니다."
        ));
        if patch.still_assumes {
            proof += &self.paragraph(&text!(
                "It still fails on unusual input that the original tests probably lacked; judge it again to see.",
                "다만 원래 채점 데이터에는 없었을 특이한 입력에서는 여전히 틀립니다. 고친 뒤 다시 채점하면 볼 수 있습니다."
            ));
        }
        self.title("Patch", "이렇게 고쳐 보세요")
            + &patch.changes(source).into_iter().map(row).collect::<String>()
            + &proof
            + "\n"
    }

    /// Where the files are, and how to judge the program again.
    pub(crate) fn whereabouts(self, saved: &Saved) -> String {
        let (lang, page, command) =
            (self.args.lang, show_path(&saved.page), self.args.command_to_retry(&saved.folder));
        let input = saved
            .input
            .as_deref()
            .map(show_path)
            .map(|input| say!(lang, "The input is in {input}\n", "반례 파일: {input}\n"));
        input.unwrap_or_default()
            + &say!(
                lang,
                "To step through it, open {page}\nTo judge the program again:\n  {command}\n",
                "브라우저에서 한 단계씩 보기: {page}\n다시 채점하려면:\n  {command}\n"
            )
    }

    /// The names that a patch brought to light, after the findings were printed.
    pub(crate) fn late_causes(self, known: usize) -> String {
        self.report.diagnosis.causes[known..].iter().map(|cause| self.cause(cause)).collect()
    }

    fn title(self, en: &str, ko: &str) -> String {
        format!("{BOLD}{}{BOLD:#}\n", self.args.lang.pick(en, ko))
    }

    fn paragraph(self, text: &Text) -> String {
        wrap(&self.args.problem.say(text, self.args.lang)) + "\n"
    }
}
