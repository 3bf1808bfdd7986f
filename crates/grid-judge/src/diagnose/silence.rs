//! A program that never prints: a draft with no output yet, or a function that nobody calls.

use grid_io::text;

use super::compile::FUNCTION_NOT_CALLED;
use super::crash::{self, NO_OUTPUT};
use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::{Trial, Verdict};
use crate::source::{Code, Form, Function, Node, Syntax};
use crate::toolchain::Source;

/// Any name that has one of these in it may be a way to print.
const SIGNS_OF_OUTPUT: [&str; 9] =
    ["console", "cout", "fstream", "print", "putc", "puts", "putw", "stdout", "write"];

/// What keeps the program from ever printing. Nothing more can be learnt from its answers.
pub(crate) fn explain(experiment: &Experiment, failure: &Trial) -> Vec<Finding> {
    let is_silent = experiment.sample.iter().all(|trial| trial.run.stdout.is_empty());
    let (Some(source), true) = (experiment.source(), is_silent) else { return Vec::new() };
    let code = source.code();
    let always_ends = experiment.sample.iter().all(|trial| trial.run.ended_well());
    if always_ends && let Some(name) = uncalled_solution(&code) {
        return vec![Finding::of(&FUNCTION_NOT_CALLED).under(name)];
    }
    if may_print(source) {
        return Vec::new();
    }
    let advice = text!(
        "The source has no statement that prints. A judge sees only standard output: print the answer there.",
        "소스에 출력하는 문장이 하나도 없습니다. 채점기는 표준 출력만 보므로 답을 출력하세요."
    );
    let mut findings = vec![Finding { text: Some(advice), ..Finding::of(&NO_OUTPUT) }];
    if failure.verdict == Verdict::RuntimeError {
        findings.extend(crash::explain(failure, Some(source)));
    }
    findings
}

/// What was not read, such as a header or text that did not parse, may.
fn may_print(source: &Source) -> bool {
    let code = source.code();
    let is_understood = code.root().is_some_and(|root| !root.has_error());
    if !is_understood || !source.companions.is_empty() || source.dangerous_line().is_some() {
        return true;
    }
    let is_a_sign = |node: Node| {
        let is_a_name = node.kind().ends_with("identifier") && node.children().is_empty();
        let name = node.text().to_lowercase().replace("input", "");
        let has_a_sign = SIGNS_OF_OUTPUT.iter().any(|sign| name.contains(sign));
        let is_javas_stream = code.syntax == Syntax::Java && name == "out";
        let is_imported = || node.ancestors().any(|outer| outer.kind() == "import_declaration");
        is_a_name && (has_a_sign || is_javas_stream) && !is_imported()
    };
    code.nodes().chain(code.macro_bodies().nodes()).any(is_a_sign)
}

/// The name of a function that is the solution, and that nothing outside it mentions.
fn uncalled_solution<'a>(code: &'a Code) -> Option<Node<'a>> {
    if code.syntax.needs_semicolons() || code.is_too_long() {
        return None;
    }
    let mentions = |function: &Function<'a>| {
        let is_its_name =
            |node: &Node| matches!(node.form(), Form::Name) && Some(node.text()) == function.name;
        Vec::from_iter(code.nodes().filter(is_its_name))
    };
    let is_unused = |function: &Function<'a>| {
        let definition = function.node.statement();
        function.node.function().is_none()
            && mentions(function).iter().all(|&mention| definition.contains(mention))
    };
    let named = code.functions().filter(|function| function.name.is_some());
    let longest = named.filter(is_unused).max_by_key(|function| function.node.bytes().len())?;
    let is_most_of_it = 2 * longest.node.descendants().count() > code.nodes().count();
    if longest.name != Some("solution") && !is_most_of_it {
        return None;
    }
    mentions(&longest).first().copied()
}
