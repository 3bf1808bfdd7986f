//! A run that ends without an answer: what its traceback or its stack trace says.

use std::collections::BTreeSet;

use grid_io::{Text, text};

use super::streams::READS_A_FILE;
use crate::finding::{Finding, Label};
use crate::judge::{Trial, Verdict};
use crate::problems::Mistake;
use crate::process::Crash;
use crate::syntax::{Code, ORDERINGS, Statement};
use crate::text::is_in_a_runtime;
use crate::toolchain::Source;

pub(super) static OUT_OF_BOUNDS: Mistake = Mistake::general(
    "out-of-bounds",
    Text::new("An index is outside its array", "인덱스가 배열 범위를 벗어남"),
    "The program indexes outside an array, or into an empty one. Test the bounds before you index, \
     check that rows and columns are not swapped, and size each array and queue for the largest input.",
    "배열 범위를 벗어난 곳이나 빈 배열에 접근합니다. 인덱스를 쓰기 전에 범위부터 검사하는지, 행과 열이 \
     뒤바뀌지 않았는지, 배열과 큐가 가장 큰 입력에도 충분한지 확인하세요.",
);

static MISREADS_INPUT: Mistake = Mistake::general(
    "misreads-input",
    Text::new("The input is misread", "입력을 잘못 읽음"),
    "The program reads something other than what it expects, or reads past the end of the input. \
     Follow its reads through the input below, one by one.",
    "예상과 다른 값을 읽거나 입력이 끝난 뒤에도 읽습니다. 아래 입력을 프로그램이 어떤 순서로 \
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

static NO_OUTPUT: Mistake = Mistake::general(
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

/// The words by which runtimes tell of each mistake, with a `|` between them.
static SIGNS: [(&Mistake, &str); 6] = [
    (&MISSING_RETURN, "without returning a value"),
    (&READS_A_FILE, "FileNotFoundError|FileNotFoundException|NoSuchFileException|ENOENT"),
    (&RECURSION_TOO_DEEP, "RecursionError|StackOverflowError|Maximum call stack|stack-overflow"),
    (
        &MISREADS_INPUT,
        "EOFError|invalid literal for int|NumberFormatException|java.util.Scanner.|\
         StringTokenizer.nextToken",
    ),
    (&OUT_OF_BOUNDS, "index out of range|IndexOutOfBounds|index out of bounds|out_of_range"),
    (
        &MISSING_VALUE,
        "NullPointerException|NoSuchElementException|NoneType|KeyError|empty sequence|\
         argument is empty|pop from",
    ),
];

pub(super) fn explain(trial: &Trial, source: Option<&Source>) -> Option<Finding> {
    let Trial { run, actual, case, verdict } = trial;
    let is_right = run.stderr.is_empty() && *actual == case.expected;
    if let Some(Crash::Code(number)) = run.crash.filter(|_| is_right) {
        let line = |code: Code| {
            let exits = code.statements_with("exit _exit exitCode return");
            exits.filter(|it| code.mentions(it, &number.to_string())).last().map(|it| code.line(it))
        };
        Some(Finding::of(&NONZERO_EXIT).at(source.map(Source::tokens).and_then(line)))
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
    let frames = source.map_or(Vec::new(), |source| lines_in(stderr, source));
    let line = frames.first().copied();
    let text = line.and_then(|line| source?.text.lines().nth(line - 1)).unwrap_or_default();
    // JavaScript complains only at the second index of `map[row][col]`.
    let has_no_such_row = stderr.contains("properties of undefined") && text.contains("][");
    // A file that cannot be written gives the same complaint as one that cannot be read.
    let writes = source.map(Source::tokens).is_some_and(|code| {
        let is_on_the_line = |&at: &usize| Some(code.tokens[at].line) == line;
        (0..code.tokens.len()).filter(is_on_the_line).any(|at| code.opens_to_write(at))
    });

    let sign = SIGNS.iter().find(|it| !writes && it.1.split('|').any(|it| stderr.contains(it)));
    let crashes_here = text!("The program crashes here.", "프로그램이 여기서 비정상 종료합니다.");
    match sign.map(|&(mistake, _)| mistake).or(has_no_such_row.then_some(&OUT_OF_BOUNDS)) {
        // A stack may fill up on any line, so the call before that one counts too.
        Some(it) if it.name == RECURSION_TOO_DEEP.name => {
            Some(Finding::of(it).at(BTreeSet::from_iter(frames.into_iter().take(2))))
        }
        Some(mistake) => Some(Finding::of(mistake).at(line)),
        None => Some(Finding::fact(crashes_here).at([line?])),
    }
}

/// To the line of a stray index, adds the test of that index and where its array is made.
pub(super) fn add_the_bounds(finding: &mut Finding, code: &Code) {
    let known = finding.lines();
    let line = known.first().filter(|_| finding.name() == Some(OUT_OF_BOUNDS.name));
    let arrays = Vec::from_iter(code.find("_ [").filter(|&at| Some(&code.tokens[at].line) == line));
    let guards = arrays.iter().flat_map(|&at| code.statement_at(at)).flat_map(|it| code.guards(it));
    let has_an_index = |it: &&Statement| arrays.iter().any(|at| code.mentions(it, code.at(at + 2)));
    let is_a_bound = |it: &&Statement| code.mentions(it, ORDERINGS) && Some(&code.line(it)) != line;
    let test = guards.filter(has_an_index).find(is_a_bound);
    let is_made = |&at: &usize| code.is_variable(at) && code.is_any(at + 1, "= [");
    let made = arrays.iter().filter_map(|&at| code.find(code.at(at)).find(is_made)).take(1);
    let lines = test.map(|it| code.line(it)).into_iter().chain(made.map(|at| code.tokens[at].line));
    finding.labels.extend(lines.filter(|line| !known.contains(line)).map(Label::on));
}

/// The lines of `source` in a trace, the innermost first. Python has them the other way round.
pub(super) fn lines_in(trace: &str, source: &Source) -> Vec<usize> {
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let after = |gap: &str| -> Vec<usize> {
        let place = source.name() + gap;
        // `Main.java` also ends the name `MyMain.java`.
        let is_whole = |before: &str| !before.ends_with(char::is_alphanumeric);
        let own = trace.lines().filter(|it| !is_in_a_runtime(it));
        let places = own.filter_map(|it| it.split_once(&place)).filter(|it| is_whole(it.0));
        places.filter_map(|(_, rest)| number(rest)).collect()
    };
    let (lines, last) = (after("\", line ").into_iter().rev(), source.text.lines().count());
    lines.chain(after(":")).take_while(|line| (1..=last).contains(line)).collect()
}
