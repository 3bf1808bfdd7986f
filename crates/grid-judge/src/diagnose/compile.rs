//! The causes of a compile error that a learner cannot see in the compiler's message.

use grid_io::{Text, text};

use super::trace::lines_in;
use crate::finding::{Finding, Label};
use crate::problems::Mistake;
use crate::source::{Code, Form, Node, Syntax};
use crate::text::is_unseen;
use crate::toolchain::Source;

pub(crate) static FUNCTION_NOT_CALLED: Mistake = Mistake::general(
    "function-not-called",
    Text::new("The solution is never called", "풀이 함수를 호출하지 않음"),
    "The program defines its solution and never runs it. On Programmers the site calls the \
     function, but here nobody does. Add code, in `main` if the language has one, that reads \
     standard input, calls the function and prints its result.",
    "풀이 함수를 정의만 하고 호출하지 않습니다. 프로그래머스에서는 사이트가 함수를 호출해 주지만 \
     여기서는 직접 호출해야 합니다. 표준 입력을 읽고 함수를 호출한 뒤 결과를 출력하는 코드를 \
     추가하세요. main이 필요한 언어라면 main 안에 넣으면 됩니다.",
);

/// A report shows only the first few lines that have one.
const MOST_PASTED_CHARACTERS: usize = 1000;

const WINDOWS_HEADERS: [&str; 5] = ["conio.h", "windows.h", "Windows.h", "stdafx.h", "tchar.h"];

/// Names in the C and C++ libraries that people give to their own globals.
#[rustfmt::skip]
const LIBRARY_NAMES: [&str; 31] = [
    "array", "begin", "clock", "count", "data", "distance", "end", "index", "j0", "j1", "left",
    "link", "list", "map", "max", "min", "move", "next", "prev", "queue", "rank", "read", "right",
    "set", "size", "stack", "time", "visit", "y0", "y1", "yn",
];

pub(crate) fn explain(source: &Source, complaint: &str) -> Vec<Finding> {
    let code = source.code();
    let mut findings = Vec::new();
    if let Some(&line) = lines_in(complaint, source).first() {
        findings.extend(pasted_characters(&code, line));
        findings.extend(windows_header(&code, line, complaint));
    }
    for name in LIBRARY_NAMES.into_iter().filter(|name| clashes(name, complaint)) {
        findings.extend(taken_name(&code, name));
    }
    findings.extend(solution_without_main(&code));
    findings
}

/// If the compiler stopped at `line`, and its code has a character that passes for another or none.
fn pasted_characters(code: &Code, line: usize) -> Option<Finding> {
    let is_legal =
        |c: char| code.syntax == Syntax::JavaScript && (c.is_whitespace() || c == '\u{feff}');
    let is_pasted = |c: char| ("“”‘’".contains(c) || is_unseen(c)) && !is_legal(c);
    let mut labels: Vec<Label> = Vec::new();
    for (at, character) in code.text.match_indices(is_pasted).take(MOST_PASTED_CHARACTERS) {
        if code.is_in_code(at) {
            let before = &code.text[..at];
            let column = at - before.rfind('\n').map_or(0, |newline| newline + 1);
            let columns = Some(column..column + character.len());
            labels.push(Label { columns, ..Label::on(before.matches('\n').count() + 1) });
        }
    }
    labels.dedup_by_key(|label| label.line);
    let advice = text!(
        "There is a character here that only looks like a space, a quote or nothing. Such ones come with code that is copied from a web page. Delete each of these lines, and type it again.",
        "공백이나 따옴표처럼 보이거나 아예 보이지 않는 특수 문자가 섞여 있습니다. 웹 페이지에서 코드를 복사할 때 딸려 오는 문자입니다. 아래 줄을 지우고 직접 다시 입력하세요."
    );
    let is_the_cause = labels.iter().any(|label| label.line == line);
    is_the_cause.then(|| Finding { labels, ..Finding::fact(advice) })
}

fn windows_header(code: &Code, line: usize, complaint: &str) -> Option<Finding> {
    let stopped_at = code.text.lines().nth(line - 1)?;
    let header = WINDOWS_HEADERS.into_iter().find(|header| stopped_at.contains(header))?;
    let advice = text!(
        "{header} is for Windows only, and judges do not have it. Remove this line and the calls that need it, such as _getch().",
        "{header}는 Windows 전용 헤더라서 채점 서버에는 없습니다. 이 줄을 지우고, _getch()처럼 이 헤더가 필요한 호출도 함께 지우세요."
    );
    complaint.contains("fatal error").then(|| Finding::fact(advice).at([line]))
}

fn taken_name(code: &Code, name: &str) -> Option<Finding> {
    let makes_it_local = |outer: Node| {
        matches!(outer.kind(), "compound_statement" | "parameter_list" | "field_declaration_list")
    };
    let is_declared = |node: &Node| {
        node.parent().is_some_and(|parent| parent.fields("declarator").contains(node))
    };
    let mut declared = code.nodes().filter(|node| node.text() == name).filter(is_declared);
    let global = declared.find(|node| !node.ancestors().any(makes_it_local))?;
    let advice = text!(
        "The standard library already uses the name `{name}`. Rename your global, say to `my_{name}`.",
        "전역에 선언한 `{name}` 이름이 표준 라이브러리의 이름과 겹칩니다. `my_{name}`처럼 다른 이름으로 바꾸세요."
    );
    Some(Finding::fact(advice).under(global))
}

/// In a language that needs a `main`.
fn solution_without_main(code: &Code) -> Option<Finding> {
    let named = |name| code.functions().find(|function| function.name == Some(name));
    let is_called = code.calls().any(|call| call.name == "solution");
    if !code.syntax.needs_semicolons() || is_called || named("main").is_some() {
        return None;
    }
    let is_its_name = |node: &Node| matches!(node.form(), Form::Name) && node.text() == "solution";
    let name = named("solution")?.node.descendants().find(is_its_name)?;
    Some(Finding::of(&FUNCTION_NOT_CALLED).under(name))
}

/// Whether GCC or clang says that `name` means two things.
fn clashes(name: &str, complaint: &str) -> bool {
    let tells = |line: &&str| line.contains("as different kind") || line.contains("reference to");
    let errors = complaint.lines().filter_map(|line| Some(line.split_once("error: ")?.1));
    errors.filter(tells).any(|it| it.split([' ', '\'', '‘', '’']).any(|word| word == name))
}
