//! A right program is spoilt in one place, and some edit must give it back.

mod fights;
mod first;
mod hunts;
mod searches;
mod ties;

use super::*;
use crate::problems::PROBLEMS;
use crate::source::{Syntax, apply};

const PYTHON: &str = "\
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 0, 1]
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            sr, sc = i, j
            sea[i][j] = 0
size, eaten, clock = 2, 0, 0
while True:
    seen = [[False] * n for _ in range(n)]
    queue = deque([(sr, sc, 0)])
    seen[sr][sc] = True
    prey = []
    while queue:
        r, c, far = queue.popleft()
        for d in range(4):
            nr, nc = r + dr[d], c + dr[3 - d]
            if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc]:
                if sea[nr][nc] > size:
                    continue
                queue.append((nr, nc, far + 1))
                seen[nr][nc] = True
                if sea[nr][nc] < size and sea[nr][nc] != 0:
                    prey.append((far + 1, nr, nc))
    if not prey:
        break
    prey.sort()
    far, r, c = prey[0]
    clock += far
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
    sr, sc = r, c
    sea[r][c] = 0
print(clock)
";

const CPP: &str = "\
#define INF 1000000000
struct Cell { int y, x; };
int far[22][22], n, m;
long long total;
bool before(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
void search(int y, int x) {
    memset(far, 0, sizeof(far));
    deque<Cell> q;
    while (!q.empty()) {
        Cell at = q.front();
        q.pop_front();
        if (at.x < 0 || at.y < 0 || at.y >= n || at.x >= m) continue;
        far[at.y][at.x] = far[y][x] + 1;
        total += far[y][x];
    }
    printf(\"%lld\", total);
}
";

const JAVA: &str = "\
class Main {
    static int[][] far;
    int compareTo(Main other) { return this.row - other.row; }
    void go(Deque<int[]> q, int n) {
        far = new int[n][n];
        int[] at = q.pollFirst();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) far[i][j] = at[2];
    }
}
";

const FIGHT: &str = "\
row, col = 0, 0
def move(r, c):
    global hp, row, col
    row, col = r, c
joins = {}
for cell, far in found:
    if cell != 'X':
        joins[far] = joins.get(far, 0) + dps[cell]
        queue.append(cell)
    elif far > 0:
        walls += 1
        queue.append(cell)
arrivals = [0] * 26
arrivals.sort(key=lambda t: t[1])
last, best = 0, 1000000000
for far, hit in arrivals:
    hp -= (far - last) * hit
    if far < best:
        best = far
    last = far
";

fn edited_texts(syntax: Syntax, text: &str) -> Vec<String> {
    let problem = PROBLEMS.iter().find(|problem| *problem.sides.end() == 20).unwrap();
    let edits = all(&Code::new(text, syntax), problem);
    edits.iter().filter_map(|edit| apply(text, &edit.splices)).collect()
}

/// Each fault is some text of the right program, and what is written in its place.
#[track_caller]
fn check(syntax: Syntax, right: &str, faults: &[(&str, &str)]) {
    let mut missed = Vec::new();
    for (old, new) in faults {
        assert!(right.contains(old), "{old}");
        let texts = edited_texts(syntax, &right.replace(old, new));
        if !texts.iter().any(|text| text == right) {
            missed.push((old, new));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn operators_and_numbers_are_put_right() {
    let faults = [
        ("> size", ">= size"),
        ("> size", "== size"),
        ("0 <= nr < n and 0 <= nc", "0 < nr < n and 0 < nc"),
        ("size and", "size or"),
        ("not seen", "seen"),
        ("while queue", "while not queue"),
        ("r + dr", "r - dr"),
        ("= 2, 0", "= 3, 0"),
        ("nc < n ", "nc < n - 1 "),
        ("[-1, 0", "[1, 0"),
        ("0, 0, 1]", "0, 1, 1]"),
        ("range(4)", "range(3)"),
        ("(far + 1, nr", "(far, nr"),
        ("clock +=", "clock ="),
        ("continue", "break"),
        ("popleft()", "pop()"),
    ];
    check(Syntax::Python, PYTHON, &faults);
    check(Syntax::C, CPP, &[("1000000000", "99"), ("[22][22]", "[10][10]"), (">= m", ">= m - 1")]);
}

#[test]
fn names_are_put_right() {
    let faults = [
        ("seen[nr][nc] = ", "seen[nc][nr] = "),
        ("seen[nr][nc] = ", "seen[r][nc] = "),
        ("(far + 1, nr, nc)", "(far + 1, nc, nr)"),
        ("clock += far", "clock += size"),
        ("sr, sc = i, j", "sc, sr = i, j"),
    ];
    check(Syntax::Python, PYTHON, &faults);
    check(
        Syntax::C,
        CPP,
        &[("a.x < b.x", "a.y < b.x"), ("a.x < b.x", "a.x < a.x"), (">= m", ">= n")],
    );
    let faults = [("this.row - other.row", "other.row - this.row"), ("j++", "i++"), ("[2]", "[0]")];
    check(Syntax::Java, JAVA, &faults);
}

#[test]
fn types_and_the_ends_of_queues_are_put_right() {
    let narrow = CPP.replace("long long", "int").replace("%lld", "%d");
    let back = ("front();\n        q.pop_front", "back();\n        q.pop_back");
    check(Syntax::C, CPP, &[(CPP, &narrow), ("int far", "short far"), back]);
    let narrow = JAVA.replace("int[][]", "byte[][]").replace("new int", "new byte");
    check(Syntax::Java, JAVA, &[(JAVA, &narrow), ("pollFirst", "pollLast")]);
}

#[test]
fn no_edit_only_switches_a_jump_or_a_test_off() {
    let texts = edited_texts(Syntax::Python, PYTHON);
    assert!(texts.iter().any(|text| text.contains("while eaten == size")));
    assert!(!texts.iter().any(|text| text.contains("while not prey")));

    let bounds = "int n, m, x, y; void go() { if (x < n && y < n) x = y + m; }";
    let texts = edited_texts(Syntax::C, bounds);
    assert!(texts.iter().any(|text| text.contains("x < n && y < m")));
    assert!(!texts.iter().any(|text| text.contains("x < n && x < n")));
}

#[test]
fn every_edit_can_be_parsed() {
    let sources =
        [(Syntax::Python, PYTHON), (Syntax::Python, FIGHT), (Syntax::C, CPP), (Syntax::Java, JAVA)];
    for (syntax, text) in sources {
        for edit in all(&Code::new(text, syntax), PROBLEMS[0]) {
            let edited = apply(text, &edit.splices).unwrap();
            assert!(!Code::new(&edited, syntax).root().unwrap().has_error(), "{edited}");
        }
    }
}
