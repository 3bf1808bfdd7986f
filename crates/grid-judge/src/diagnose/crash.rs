//! A run that ends without an answer: what its traceback or its stack trace says.

use grid_io::{Text, text};

use super::stray_index::{OUT_OF_BOUNDS, StrayIndex, add_the_array};
use super::streams::READS_A_FILE;
use super::trace;
use crate::finding::{Finding, Label};
use crate::judge::{Trial, Verdict};
use crate::problems::Mistake;
use crate::process::Crash;
use crate::source::{Form, Node};
use crate::text::lines_of;
use crate::toolchain::Source;

static MISREADS_INPUT: Mistake = Mistake::general(
    "misreads-input",
    Text::new("The input is misread", "입력을 잘못 읽음"),
    "The program reads something other than what it expects, or reads past the end of the input. \
     Follow its reads through the input, one by one.",
    "예상과 다른 값을 읽거나 입력이 끝난 뒤에도 읽습니다. 입력을 프로그램이 어떤 순서로 \
     읽는지 하나씩 따라가 보세요.",
);

static MISSING_VALUE: Mistake = Mistake::general(
    "missing-value",
    Text::new("It uses a value that is not there", "없는 값을 사용함"),
    "The program uses a value that is not there: null, None or undefined, a key that was never \
     stored, or an item of an empty list. Think of a search that finds nothing, and test for that.",
    "없는 값을 쓰고 있습니다(null, None, undefined, 저장한 적 없는 키, 빈 리스트의 원소). 탐색이 \
     아무것도 찾지 못하는 경우를 먼저 검사하세요.",
);

static RECURSION_TOO_DEEP: Mistake = Mistake::general(
    "recursion-too-deep",
    Text::new("The recursion is too deep", "재귀가 너무 깊음"),
    "The program recurses until its stack is full. Shortest distances need no recursion: use a BFS \
     with a queue, inside a loop.",
    "재귀가 너무 깊어져 스택이 넘칩니다. 최단 거리는 재귀 없이 반복문과 큐(BFS)로 구하세요.",
);

static NONZERO_EXIT: Mistake = Mistake::general(
    "nonzero-exit",
    Text::new("The exit code is not 0", "종료 코드가 0이 아님"),
    "The answer is right, but the program ends with an exit code other than 0, which a judge calls \
     a runtime error. End with exit code 0.",
    "답은 맞지만 종료 코드가 0이 아니어서 런타임 에러로 채점됩니다. 종료 코드 0으로 끝내세요.",
);

pub(super) static NO_OUTPUT: Mistake = Mistake::general(
    "no-output",
    Text::new("It prints nothing", "아무것도 출력하지 않음"),
    "On some inputs the program ends without printing anything. Check that every way through it \
     prints the answer, also when a loop runs to its end.",
    "어떤 입력에서는 아무것도 출력하지 않고 끝납니다. 반복문이 끝까지 도는 경우를 포함해서, 어느 \
     경로로 끝나든 답을 출력하는지 확인하세요.",
);

static MISSING_RETURN: Mistake = Mistake::general(
    "missing-return",
    Text::new("A function ends without its value", "함수가 값을 반환하지 않고 끝남"),
    "This function must return a value, and the program reaches its end without one. An optimising \
     C++ compiler then lets anything happen. Return a value on every way out, or make it void.",
    "값을 반환해야 하는 함수가 return 없이 끝납니다. C++에서는 최적화를 켜면 이때 무슨 일이든 일어날 수 \
     있습니다. 모든 경로에서 값을 반환하거나, 반환형을 void로 바꾸세요.",
);

/// The words by which runtimes tell of each mistake.
static SIGNS: [(&Mistake, &[&str]); 6] = [
    (&MISSING_RETURN, &["without returning a value"]),
    (
        &READS_A_FILE,
        &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"],
    ),
    (
        &RECURSION_TOO_DEEP,
        &["RecursionError", "StackOverflowError", "Maximum call stack", "stack-overflow"],
    ),
    (
        &MISREADS_INPUT,
        &[
            "EOFError",
            "invalid literal for int",
            "NumberFormatException",
            "java.util.Scanner.",
            "StringTokenizer.nextToken",
        ],
    ),
    (
        &OUT_OF_BOUNDS,
        &["index out of range", "IndexOutOfBounds", "index out of bounds", "out_of_range"],
    ),
    (
        &MISSING_VALUE,
        &[
            "NullPointerException",
            "NoSuchElementException",
            "NoneType",
            "KeyError",
            "empty sequence",
            "argument is empty",
            "pop from",
        ],
    ),
];

/// A file that cannot be written gives the same complaint as one that cannot be read, but its
/// trace has one of these.
const SIGNS_OF_WRITING: [&str; 10] = [
    "'w'",
    "\"w\"",
    "'a'",
    "\"a\"",
    "write_text",
    "writeFile",
    "appendFile",
    "WriteStream",
    "OutputStream",
    "Writer",
];

/// Why this trial gave no answer, as far as its own run tells.
pub(super) fn explain(trial: &Trial, source: Option<&Source>) -> Option<Finding> {
    Some(Finding { trial: Some(trial.clone()), ..cause(trial, source)? })
}

fn cause(trial: &Trial, source: Option<&Source>) -> Option<Finding> {
    let Trial { run, actual, case, verdict, .. } = trial;
    let is_right = run.stderr.is_empty() && *actual == case.expected;
    if is_right && let Some(Crash::Code(number)) = run.crash {
        let line = source.and_then(|source| line_of_exit(source, number));
        Some(Finding::of(&NONZERO_EXIT).at(line))
    } else if run.stderr.contains("please define the main method as") {
        Some(Finding::fact(text!(
            "This JDK starts only a `public static void main(String[] args)`. Shorter forms need Java 25.",
            "이 JDK는 `public static void main(String[] args)`만 실행합니다. 더 짧은 형태는 Java 25부터 쓸 수 있습니다."
        )))
    } else if run.crash == Some(Crash::Named("STACK_OVERFLOW")) && source.is_some() {
        // A command's stack may be so small that one array fills it.
        Some(Finding::of(&RECURSION_TOO_DEEP))
    } else if *verdict == Verdict::RuntimeError || run.stderr.contains("Exception in thread") {
        // An exception ends only its own thread, and the program then exits as if all were well.
        from_trace(&run.stderr, source)
    } else if run.stdout.is_empty() {
        Some(Finding::of(&NO_OUTPUT))
    } else {
        trial.prints_no_value().then(|| Finding::of(&MISSING_VALUE))
    }
}

pub(super) fn from_trace(stderr: &str, source: Option<&Source>) -> Option<Finding> {
    let lines = source.map(|source| trace::lines_in(stderr, source)).unwrap_or_default();
    let line = lines.first().copied();
    let code = line.and_then(|line| lines_of(&source?.text).get(line - 1).copied());
    let mistake = mistake_in(stderr, code.unwrap_or_default());
    let is = |known: &Mistake| mistake.is_some_and(|mistake| mistake.name == known.name);
    let stray = if is(&OUT_OF_BOUNDS) { StrayIndex::told_in(stderr) } else { None };

    let finding = match (stray, mistake) {
        (Some(stray), _) => stray.finding(line),
        (None, Some(mistake)) => Finding::of(mistake),
        (None, None) if line.is_some() => {
            Finding::fact(text!("The program crashes.", "프로그램이 비정상 종료합니다."))
        }
        (None, None) => return None,
    };
    let Some(source) = source else { return Some(finding) };
    let what = stray.map(StrayIndex::values).or_else(|| trace::exception(stderr));
    let mut finding = trace::locate(finding, stderr, source, what);
    if is(&OUT_OF_BOUNDS) {
        add_the_array(&mut finding, source, stray);
    }
    // A stack may fill up on any line, so the call before that one is marked.
    if is(&RECURSION_TOO_DEEP)
        && let [last, call, ..] = lines[..]
        && call != last
    {
        let fact = text!("the stack fills up inside this call", "이 호출 안에서 스택이 넘칩니다");
        finding.labels.insert(0, Label { text: Some(fact), ..Label::on(call) });
    }
    Some(finding)
}

/// The mistake that a trace tells of. `code` is the line at which the program stopped.
fn mistake_in(stderr: &str, code: &str) -> Option<&'static Mistake> {
    let has_any = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    // JavaScript complains only at the second index of `map[row][col]`.
    let has_no_such_row = stderr.contains("properties of undefined") && code.contains("][");
    match SIGNS.iter().find(|(_, signs)| has_any(signs)) {
        Some((mistake, _)) if mistake.name == READS_A_FILE.name && has_any(&SIGNS_OF_WRITING) => {
            None
        }
        Some(&(mistake, _)) => Some(mistake),
        None => has_no_such_row.then_some(&OUT_OF_BOUNDS),
    }
}

/// The last line that can end the program with this exit code.
fn line_of_exit(source: &Source, exit_code: i32) -> Option<usize> {
    let code = source.code();
    let written = exit_code.to_string();
    let ends_so =
        |node: &Node| exit_value(*node).is_some_and(|value| value.bare().text() == written);
    code.nodes().filter(ends_so).last().map(Node::line)
}

/// The exit code that this node gives, if it gives one.
fn exit_value(node: Node<'_>) -> Option<Node<'_>> {
    match node.form() {
        Form::Call(call) if matches!(call.name, "exit" | "_exit" | "quit") => {
            call.arguments.first().copied()
        }
        Form::Assign { target, value, .. } if target.text().ends_with("exitCode") => Some(value),
        Form::Return(value) if node.function()?.name == Some("main") => value,
        _ => None,
    }
}
