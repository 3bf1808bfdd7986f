//! A problem as it is set: for a learner to read, or as a package for another judge to import.

use anyhow::Result;
use grid_io::Lang;
use serde_json::{Value, json};

use crate::problems::{Case, Problem};
use crate::template::render;

/// The files of a package that have a template of the same name.
const PACKAGE: [&str; 5] = [
    "problem.yaml",
    "domjudge-problem.ini",
    "problem_statement/problem.en.tex",
    "input_validators/format.ctd",
    "submissions/accepted/solution.cpp",
];

/// The rules, the format, the bounds and the samples.
pub(crate) fn text(problem: &Problem, lang: Lang) -> Result<String> {
    render("statement.txt", lang, &facts(problem)?)
}

/// Each file's path and text, in Kattis's format. Cases get numbers, as a name would tell a mistake.
pub(crate) fn package(problem: &Problem, lang: Lang) -> Result<Vec<(String, String)>> {
    // DOMjudge shows this one. Kattis typesets the English one, as its LaTeX has no Hangul.
    let mut files = vec![("problem.txt".to_owned(), text(problem, lang)?)];
    for name in PACKAGE {
        let text = render(&format!("package/{name}"), Lang::English, &facts(problem)?)?;
        files.push((name.to_owned(), text));
    }
    let suite = problem.suite(*problem.sides.end())?.into_iter().map(|it| it.case).collect();
    for (group, cases) in [("sample", samples(problem)?), ("secret", suite)] {
        for (number, Case { input, expected, .. }) in (1..).zip(cases) {
            files.push((format!("data/{group}/{number:02}.in"), input));
            files.push((format!("data/{group}/{number:02}.ans"), expected + "\n"));
        }
    }
    Ok(files)
}

fn facts(problem: &Problem) -> Result<Value> {
    let sample = |it: Case| json!({ "input": it.input, "answer": it.expected });
    Ok(json!({
        "problem": problem.name,
        "folder": problem.solver.name,
        "sides": [problem.sides.start(), problem.sides.end()],
        "seconds": problem.time_limit.as_secs(),
        "mebibytes": problem.memory_limit_mib,
        "samples": Value::from_iter(samples(problem)?.into_iter().map(sample)),
    }))
}

fn samples(problem: &Problem) -> Result<Vec<Case>> {
    let inputs =
        render(&format!("{}/samples.txt", problem.solver.name), Lang::English, &json!({}))?;
    inputs.split("\n\n").map(|input| problem.admit(input)).collect()
}
