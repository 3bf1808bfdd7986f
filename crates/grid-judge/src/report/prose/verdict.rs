//! The first lines of a report.

use grid_io::page::counted;
use grid_io::{Text, say, text};

use super::Prose;
use crate::judge::{Failure, Judgement, Trial};
use crate::process::{Excess, MIB};
use crate::report::{Report, Rest};
use crate::text::{BAD, GOOD, clip};

const MOST_COMPILER_LINES: usize = 40;

impl Prose<'_> {
    pub(super) fn verdict(self) -> String {
        let (Report { judgement, notes, compile_error, .. }, lang) = (self.report, self.lang);
        let (code, summary) = (self.report.verdict(), self.summary());
        let style = if code == "AC" { GOOD } else { BAD };
        let mut parts = vec![format!("{style}{code}{style:#}: {summary}\n")];
        if let Some(complaint) = compile_error {
            parts.push(format!("\n{}\n", clip(complaint.get(lang), MOST_COMPILER_LINES)));
        } else if judgement.failure.is_none() {
            let (used, limit) =
                (judgement.slowest.as_secs_f64(), self.report.limits.time.as_secs_f64());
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
    pub(in crate::report) fn summary(self) -> String {
        let (Judgement { cases, largest_side, failure, .. }, lang) =
            (&self.report.judgement, self.lang);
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
            Rest::NotHidden => say!(lang, "{en} on a {size} map", "{size} 지도에서 {ko}"),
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
                "시간 초과, {waited:.0}초가 지나도 끝나지 않음(CPU 시간은 {used:.2}초, 대기 상태로 보임)"
            ),
            (Some(Excess::Memory), _) => {
                let limit = limits.memory_bytes / MIB;
                text!("more than {limit} MiB of memory", "메모리 초과(제한 {limit} MiB)")
            }
            (Some(Excess::Output), _) => text!("far too much output", "출력 초과"),
        }
    }
}
