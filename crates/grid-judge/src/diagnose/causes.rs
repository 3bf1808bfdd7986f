//! The mistakes that have nothing to do with a problem's rules, and so have no variants.

use grid_io::{Size, text};

use super::Cause;
use crate::problems::Mistake;

pub(super) const fn mistake(name: &'static str, en: &'static str, ko: &'static str) -> Mistake {
    Mistake::new(name, Vec::new, en, ko)
}

pub(super) static READS_A_FILE: Mistake = mistake(
    "reads-a-file",
    "The program takes its input from a file, which a judge does not have. Read standard input.",
    "입력을 파일에서 읽습니다. 채점기에는 그 파일이 없으니 표준 입력에서 읽으세요.",
);

pub(crate) static WRITES_A_FILE: Mistake = mistake(
    "writes-a-file",
    "The program sends its output to a file, where a judge does not look. Write to standard output.",
    "출력을 파일로 보냅니다. 채점기는 그 파일을 보지 않으니 표준 출력에 쓰세요.",
);

pub(super) static EXTRA_OUTPUT: Mistake = mistake(
    "extra-output",
    "The program prints other things besides its answer, and a judge compares all of it. Print the \
     answer alone, once; traces can go to standard error.",
    "정답 말고 다른 것도 출력합니다. 채점기는 출력 전체를 비교하므로 정답만 한 번 출력하세요. \
     디버깅용 출력은 표준 에러로 보내면 됩니다.",
);

pub(super) static NO_OUTPUT: Mistake = mistake(
    "no-output",
    "On some inputs the program ends without printing anything. Check that every way through it \
     prints the answer, also when a loop runs to its end.",
    "어떤 입력에서는 아무것도 출력하지 않고 끝납니다. 반복문이 끝까지 도는 경우를 포함해서, 어느 \
     경로로 끝나든 답을 출력하는지 확인하세요.",
);

pub(super) static MISSING_VALUE: Mistake = mistake(
    "missing-value",
    "The program uses a value that is not there: null, None or undefined, a key that was never \
     stored, or an item of an empty list. Think of a search that finds nothing, and test for that.",
    "없는 값을 쓰고 있습니다(null, None, undefined, 저장한 적 없는 키, 빈 리스트의 원소). 탐색이 \
     아무것도 찾지 못하는 경우를 먼저 검사하세요.",
);

pub(super) static UNSTEADY_OUTPUT: Mistake = mistake(
    "unsteady-output",
    "The program answers the same input differently from run to run. Look for a variable that is \
     never initialised, an index outside an array, or a set or a map whose order matters.",
    "같은 입력에 실행할 때마다 다른 답을 냅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, \
     순서가 정해지지 않은 set이나 map이 있는지 찾아보세요.",
);

pub(super) static OUT_OF_BOUNDS: Mistake = mistake(
    "out-of-bounds",
    "The program indexes outside an array. Test the bounds before you index, check that rows and \
     columns are not swapped, and size each array and queue for the largest input.",
    "배열 범위를 벗어난 곳에 접근합니다. 인덱스를 쓰기 전에 범위부터 검사하는지, 행과 열이 \
     뒤바뀌지 않았는지, 배열과 큐가 가장 큰 입력에도 충분한지 확인하세요.",
);

pub(super) static MISREADS_INPUT: Mistake = mistake(
    "misreads-input",
    "The program reads something other than what it expects, or reads past the end of the input. \
     Follow its reads through the input below, one by one.",
    "예상과 다른 값을 읽거나 입력이 끝난 뒤에도 읽습니다. 아래 입력을 프로그램이 어떤 순서로 \
     읽는지 하나씩 따라가 보세요.",
);

pub(super) static RECURSION_TOO_DEEP: Mistake = mistake(
    "recursion-too-deep",
    "The program recurses until its stack is full. Shortest distances need no recursion: use a BFS \
     with a queue, inside a loop.",
    "재귀가 너무 깊어져 스택이 넘칩니다. 최단 거리는 재귀 없이 반복문과 큐(BFS)로 구하세요.",
);

pub(super) static NONZERO_EXIT: Mistake = mistake(
    "nonzero-exit",
    "The answer is right, but the program ends with an exit code other than 0, which a judge calls \
     a runtime error. End with exit code 0.",
    "답은 맞지만 종료 코드가 0이 아니어서 런타임 에러로 채점됩니다. 종료 코드 0으로 끝내세요.",
);

pub(super) static ENDLESS_LOOP: Mistake = mistake(
    "endless-loop",
    "The map is so small that no honest work could take this long: a loop never ends, or goes over \
     the same cells again and again.",
    "이렇게 작은 지도에서는 정상적인 계산이 이만큼 걸릴 수 없습니다. 반복문이 끝나지 않거나 같은 \
     칸을 계속 다시 방문하고 있습니다.",
);

pub(super) static TOO_SLOW: Mistake = mistake(
    "too-slow",
    "The program is right on small maps, and runs out of time on large ones.",
    "작은 지도에서는 맞지만 큰 지도에서는 시간 초과가 납니다.",
);

pub(super) static TOO_MUCH_MEMORY: Mistake = mistake(
    "too-much-memory",
    "The program is right on small maps, and runs out of memory on large ones. Most often a cell \
     enters the queue many times: mark it as visited when you put it in, not when you take it out.",
    "작은 지도에서는 맞지만 큰 지도에서는 메모리 초과가 납니다. 흔한 원인은 같은 칸이 큐에 여러 번 \
     들어가는 것입니다. 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요.",
);

pub(super) fn more_on(size: Size) -> Cause {
    Cause::remark(text!(
        "That is not all: on a {size} map the program goes wrong in some other way. Judge it again when the rest is mended.",
        "이것이 전부는 아닙니다. {size} 지도에서는 다른 이유로도 틀립니다. 위의 원인을 고친 뒤 다시 채점해 보세요."
    ))
}
