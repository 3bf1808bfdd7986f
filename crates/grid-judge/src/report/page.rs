//! The report as a page: above the right run and the learner's, or else above the solver's own.

use anyhow::Result;
use grid_io::lesson::{self, Lesson};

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
        let solvers = (problem.solver.lesson)(case, lang)?;
        page = report.diagnosis.two_runs(problem, case, lang).or(solvers).unwrap_or(page);
    }
    Ok(Lesson { title: format!("{}: {name}", report.verdict()), report: text, ..page }.to_string())
}
