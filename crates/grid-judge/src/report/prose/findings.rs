//! What is wrong, and where.

use grid_io::{Text, say, text};

use super::Prose;
use crate::finding::Finding;
use crate::judge::Failure;
use crate::problems::Stage;
use crate::report::{Rest, diff};
use crate::syntax::apply;
use crate::text::{BOLD, clip};

impl Prose<'_> {
    pub(super) fn findings(self) -> String {
        let mut parts = vec![self.findings_after(0)];
        if let (Rest::Unknown | Rest::Right, Some(Failure { trial, .. })) =
            (&self.report.rest, &self.report.judgement.failure)
        {
            parts.push(self.outputs(trial));
        }
        parts.extend(self.caveats().iter().map(|caveat| self.paragraph(caveat) + "\n"));
        if let Some(step) = self
            .report
            .diagnosis
            .first_wrong_step
            .as_ref()
            .filter(|_| !self.report.diagnosis.is_watched)
        {
            let title = self.title(
                "The first wrong step, inferred from its answers",
                "정답 과정과 처음 달라지는 곳 (내 출력을 보고 추정)",
            );
            parts.push(title + &self.paragraph(step) + "\n");
        }
        parts.concat()
    }

    /// All but the first `told`. A patch may add one after the others were printed.
    pub(crate) fn findings_after(self, told: usize) -> String {
        self.report.diagnosis.findings.all().iter().skip(told).map(|it| self.finding(it)).collect()
    }

    fn finding(self, Finding { name, text, lines, fix, step }: &Finding) -> String {
        let title = name.map(|name| {
            say!(self.lang, "{BOLD}Mistake: {name}{BOLD:#}\n", "{BOLD}원인: {name}{BOLD:#}\n")
        });
        let title = title.or(step.map(|_| {
            self.title("A wrong step, as seen in its run", "실행을 지켜보다가 찾은 잘못된 동작")
        }));
        let place = self.report.source.as_ref().map(|source| {
            let quote = |&line: &usize| {
                Some(format!(
                    "  {line:>4} | {}\n",
                    clip(source.text.lines().nth(line - 1)?.trim(), 1)
                ))
            };
            match apply(&source.text, fix).filter(|_| self.shows_fixes && !fix.is_empty()) {
                Some(fixed) => diff::rows(source, &fixed),
                None => lines.iter().filter_map(quote).collect(),
            }
        });
        title.unwrap_or_default() + &self.paragraph(text) + &place.unwrap_or_default() + "\n"
    }

    /// What the verdict alone would be misread without.
    pub(in crate::report) fn caveats(self) -> Vec<Text> {
        let mut caveats = Vec::from_iter(match self.report.rest {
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
        });
        caveats.extend(self.report.dangerous_line.map(|line| text!(
            "No edited copy was run, as line {line} may change files or start a process.",
            "{line}번 줄이 파일을 바꾸거나 다른 프로그램을 실행할 수 있어서, 소스를 고쳐서 실행해 보지는 않았습니다."
        )));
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
}
