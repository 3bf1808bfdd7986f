//! The causes of a compile error that a learner cannot see in the compiler's message.

use grid_io::{Text, text};

use super::trace::lines_in;
use crate::finding::Finding;
use crate::problems::Mistake;
use crate::syntax::{Code, Syntax};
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

const WINDOWS_HEADERS: &str = "conio.h windows.h Windows.h stdafx.h tchar.h";

/// Names in the C and C++ libraries that people give to their own globals.
const LIBRARY_NAMES: &str = "time clock index y0 y1 yn j0 j1 link read next prev count map queue \
    size data distance left right move rank begin end min max visit array list set stack";

pub(crate) fn explain(source: &Source, complaint: &str) -> Vec<Finding> {
    let (code, line) = (source.tokens(), lines_in(complaint, source).first().copied());
    let line_of = |at: usize| code.tokens[at].line;
    let mut findings = Vec::from_iter(line.and_then(|line| pasted_characters(source, line)));

    let stopped_at = line.and_then(|line| source.text.lines().nth(line - 1)).unwrap_or_default();
    let is_missing = |it: &&str| stopped_at.contains(it) && complaint.contains("fatal error");
    findings.extend(WINDOWS_HEADERS.split(' ').find(is_missing).map(|header| Finding::fact(text!(
        "{header} is for Windows only, and judges do not have it. Remove this line and the calls that need it, such as _getch().",
        "{header}는 Windows 전용 헤더라서 채점 서버에는 없습니다. 이 줄을 지우고, _getch()처럼 이 헤더가 필요한 호출도 함께 지우세요."
    )).at(line)));
    for name in LIBRARY_NAMES.split(' ').filter(|name| clashes(name, complaint)) {
        let global =
            code.find(name).find(|&it| code.opener(it).is_none() && code.before(it) != "<");
        findings.extend(global.map(|at| Finding::fact(text!(
            "The standard library already uses the name `{name}`. Rename your global, say to `my_{name}`.",
            "전역에 선언한 `{name}` 이름이 표준 라이브러리의 이름과 겹칩니다. `my_{name}`처럼 다른 이름으로 바꾸세요."
        )).at([line_of(at)])));
    }
    if let [only] = code.find("solution (").collect::<Vec<_>>()[..]
        && code.syntax.needs_semicolons()
        && !code.contains("main (")
    {
        findings.push(Finding::of(&FUNCTION_NOT_CALLED).at([line_of(only)]));
    }
    findings
}

/// If the compiler stopped at `line`, and its code has a character that passes for another or none.
fn pasted_characters(source: &Source, line: usize) -> Option<Finding> {
    let syntax = source.language.syntax;
    let is_legal = |c: char| syntax == Syntax::JavaScript && (c.is_whitespace() || c == '\u{feff}');
    let is_pasted = |c: char| "“”‘’".contains(c) || is_unseen(c);
    // The tokeniser passes over spaces of any kind, but over this only in a comment or a string.
    let marked = source.text.replace(|c| is_pasted(c) && !is_legal(c), "\0");
    let code = Code::new(&marked, syntax);
    let mut lines: Vec<usize> = code.find("\0").map(|at| code.tokens[at].line).collect();
    lines.dedup();
    let advice = text!(
        "There is a character here that only looks like a space, a quote or nothing. Such ones come with code that is copied from a web page. Delete each of these lines, and type it again.",
        "공백이나 따옴표처럼 보이거나 아예 보이지 않는 특수 문자가 섞여 있습니다. 웹 페이지에서 코드를 복사할 때 딸려 오는 문자입니다. 아래 줄을 지우고 직접 다시 입력하세요."
    );
    lines.contains(&line).then(|| Finding::fact(advice).at(lines))
}

/// Whether GCC or clang says that `name` means two things.
fn clashes(name: &str, complaint: &str) -> bool {
    let tells = |line: &&str| line.contains("as different kind") || line.contains("reference to");
    let errors = complaint.lines().filter_map(|line| Some(line.split_once("error: ")?.1));
    errors.filter(tells).any(|it| it.split([' ', '\'', '‘', '’']).any(|word| word == name))
}
