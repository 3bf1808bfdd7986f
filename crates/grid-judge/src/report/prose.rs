//! The sentences that every form of a report has.

use grid_io::page::counted;
use grid_io::{Lang, Text, say, text};

use super::{Report, Rest};
use crate::finding::Finding;
use crate::judge::{Failure, Judgement, Trial, Verdict};
use crate::problems::Stage;
use crate::process::{Excess, MIB};
use crate::text::{join, tail};

const MOST_OUTPUT_LINES: usize = 8;

/// One report, and how it is to be put into words.
#[derive(Clone, Copy)]
pub(crate) struct Prose<'a> {
    pub(crate) report: &'a Report,
    pub(crate) lang: Lang,
    /// Whether a finding that an edit proved shows that edit.
    pub(crate) shows_fixes: bool,
}

impl Prose<'_> {
    /// A text in the report's language, and in its problem's terms.
    pub(super) fn say(self, text: &Text) -> String {
        self.report.problem.say(text, self.lang)
    }

    /// A finding's step and its advice.
    pub(super) fn all_of(self, finding: &Finding) -> String {
        let step = finding.step.as_ref().map(|step| &step.text);
        self.say(&join(step.into_iter().chain(&finding.text)))
    }

    /// What happened, in a line.
    pub(super) fn summary(self) -> String {
        let Judgement { cases, largest_side, failure, .. } = &self.report.judgement;
        let lang = self.lang;
        let Some(Failure { trial, .. }) = failure else {
            let count = counted(cases, "case");
            return match self.report.compile_error {
                Some(_) => say!(lang, "the program does not compile.", "컴파일 에러"),
                None if self.report.input.is_some() => say!(
                    lang,
                    "right on your input. No other case was tried.",
                    "이 입력에서는 맞았습니다. 다른 케이스는 채점하지 않았습니다."
                ),
                None => say!(
                    lang,
                    "no difference in {count}, with sides up to {largest_side}.",
                    "맞았습니다. 케이스 {cases}개를 모두 통과했습니다(한 변 최대 {largest_side})."
                ),
            };
        };
        let Text { en, ko } = self.what_happened(trial);
        let size = self.first_shown(trial).case.size;
        match self.report.rest {
            Rest::NotHidden => say!(lang, "{en} on a {size} map", "{size} 지도에서 {ko}"),
            _ => say!(lang, "{en}", "{ko}"),
        }
    }

    /// The first block's input follows the verdict, so that is the wrong answer to speak of.
    fn first_shown<'t>(&'t self, counterexample: &'t Trial) -> &'t Trial {
        let is_a_wrong_answer = |trial: &Trial| trial.verdict == Verdict::WrongAnswer;
        let first = self.report.diagnosis.findings.all().first();
        match first.and_then(|finding| finding.trial.as_ref()) {
            Some(own) if is_a_wrong_answer(own) && is_a_wrong_answer(counterexample) => own,
            _ => counterexample,
        }
    }

    fn what_happened(self, Trial { run, .. }: &Trial) -> Text {
        let limits = self.report.limits;
        let seconds = [limits.time, run.usage.cpu, run.usage.wall].map(|it| it.as_secs_f64());
        let [limit, used, waited] = seconds;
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
                "시간 초과, {waited:.0}초가 지나도 끝나지 않음(CPU 시간은 {used:.2}초, 대기 상태로 보임)"
            ),
            (Some(Excess::Memory), _) => {
                let limit = limits.memory_bytes / MIB;
                text!("more than {limit} MiB of memory", "메모리 초과(제한 {limit} MiB)")
            }
            (Some(Excess::Output), _) => text!("far too much output", "출력 초과"),
        }
    }

    /// How the program does behind a mistake in its input or output.
    pub(super) fn the_rest(self) -> Option<Text> {
        match self.report.rest {
            Rest::NotHidden => None,
            Rest::Unknown => Some(text!(
                "Until that is fixed, the rest of the program cannot be judged.",
                "이것을 고치기 전에는 나머지 부분이 맞는지 알 수 없습니다."
            )),
            Rest::Right => Some(text!(
                "The rest is right: with that set aside, the program passes every case.",
                "나머지는 맞습니다. 이것만 빼면 모든 케이스를 통과합니다."
            )),
            Rest::Wrong { .. } => Some(text!(
                "The rest is not right either. What follows is how the program does with its input and output fixed.",
                "나머지에도 틀린 곳이 있습니다. 아래는 입출력 문제를 고쳤다고 치고 채점한 결과입니다."
            )),
        }
    }

    /// What the verdict alone would be misread without.
    pub(super) fn caveats(self) -> Vec<Text> {
        let mut caveats = Vec::new();
        caveats.extend(self.report.dangerous_line.map(|line| text!(
            "Line {line} may change a file or start a process, so the program ran only as written. No edited copy was run: its steps were not watched, and no fix was tried.",
            "{line}번 줄이 파일을 바꾸거나 다른 프로그램을 실행할 가능성이 있어서, 소스를 있는 그대로만 실행했습니다. 그래서 실행 과정을 살펴보거나 고쳐서 실행해 보지는 못했습니다."
        )));
        caveats.extend(self.report.diagnosis.unwatched.clone());
        if self.report.is_diagnosis_cut_short {
            caveats.push(text!(
                "The diagnosis ran out of time and was cut short, so there may be more to find.",
                "시간이 모자라 원인 찾기를 도중에 멈췄습니다. 찾지 못한 원인이 더 있을 수 있습니다."
            ));
        }
        caveats.extend(self.unfinished_search());
        let Some(failure) = self.report.counterexample() else { return caveats };
        caveats.extend((failure.stage != Stage::Ordinary && self.report.input.is_none()).then(|| text!(
            "Everything else passed. The statement allows such input, but the original tests probably had none, so the original judge may well have accepted this program.",
            "그 밖의 케이스는 모두 통과했습니다. 문제의 조건으로는 가능한 입력이지만 원래 채점 데이터에는 없었을 가능성이 높아서, 원래 채점기에서는 맞았을 수도 있습니다."
        )));
        caveats.extend(failure.solvers_answer.as_ref().map(|ours| text!(
            "The expected output is from your own file, and may be wrong: our solver answers {ours}.",
            "여기 적힌 정답은 직접 넣은 파일에서 읽은 것이라 틀렸을 수 있습니다. 채점기가 구한 답: {ours}"
        )));
        caveats
    }

    fn unfinished_search(self) -> Option<Text> {
        self.report.is_search_cut_short.then(|| {
            text!(
                "The search for a patch was cut short, so a small edit may still fix the program.",
                "고칠 곳 찾기를 도중에 멈췄습니다. 조금만 고쳐서 통과하는 방법이 아직 있을 수도 있습니다."
            )
        })
    }

    /// Learners put their traces there, and runtimes their complaints.
    pub(super) fn stderr(self, trial: &Trial) -> String {
        let end = tail(&trial.run.stderr, MOST_OUTPUT_LINES);
        let told = say!(self.lang, "The end of its standard error:", "표준 에러의 끝부분:");
        if end.is_empty() { end } else { format!("{told}\n{end}") }
    }
}
