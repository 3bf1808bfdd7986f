//! The report as a page: above the right run and the learner's, or else above the solver's own.

use anyhow::Result;
use grid_io::lesson::{self, Lesson, Run};

use super::Prose;

pub(super) fn page(Prose { report, lang, .. }: Prose, text: String) -> Result<String> {
    let problem = report.problem;
    let name = report.source.as_ref().map_or(problem.name.to_owned(), |source| source.name());
    let mut page = Lesson::new(lang, "");
    if let Some(case) = report
        .counterexample()
        .map(|it| &it.trial.case)
        .filter(|it| it.size.side() <= lesson::LARGEST_SIDE)
    {
        match &report.diagnosis.variants[..] {
            [] => page = (problem.solver.lesson)(case, lang)?.unwrap_or(page),
            variants => {
                let model = (problem.model)(&case.input);
                let run = |en: &str, ko, variants| Run {
                    caption: lang.pick(en, ko).to_owned(),
                    steps: model.steps(variants, lang),
                };
                page.runs = vec![
                    run("By the rules", "규칙대로", &[][..]),
                    run("Your program (inferred)", "내 프로그램 (추정)", variants),
                ];
                page.board = model.board(&|text| problem.say(&text, lang));
                page.opening_step = model.parting(variants).map_or(0, |parting| parting.step);
            }
        }
    }
    Ok(Lesson { title: format!("{}: {name}", report.verdict()), report: text, ..page }.to_string())
}
