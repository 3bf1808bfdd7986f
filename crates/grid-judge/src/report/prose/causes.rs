//! What is wrong, and where.

use grid_io::{Text, say, text};

use super::Prose;
use crate::diagnose::Cause;
use crate::judge::Failure;
use crate::problems::Stage;
use crate::report::{Report, Rest};
use crate::text::{BOLD, clip};

impl Prose<'_> {
    pub(super) fn causes(self) -> String {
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
                "정답 과정과 처음 달라지는 곳 (내 출력을 보고 추정)",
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
    pub(in crate::report) fn caveats(self) -> Vec<Text> {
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

    /// The names that a patch brought to light, after the findings were printed.
    pub(crate) fn late_causes(self, known: usize) -> String {
        self.report.diagnosis.causes[known..].iter().map(|cause| self.cause(cause)).collect()
    }
}
