//! A right program is spoilt in one place, and some edit must give it back.

use super::*;
use crate::problems::PROBLEMS;
use crate::source::apply;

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
fn what_is_forgotten_or_out_of_place_is_put_right() {
    let faults = [
        ("            sea[i][j] = 0\n", ""),
        ("    seen[sr][sc] = True\n", ""),
        ("                seen[nr][nc] = True\n", ""),
        ("    prey.sort()\n", ""),
        ("        eaten = 0\n", ""),
        ("    eaten += 1\n", ""),
        ("    sea[r][c] = 0\n", ""),
        (" and not seen[nr][nc]", ""),
        (" and sea[nr][nc] != 0", ""),
        ("        eaten = 0", "    eaten = 0"),
        ("    sr, sc = r, c", "        sr, sc = r, c"),
        ("    clock += far\n", "    clock += far\n    size += 1\n"),
        (
            "    prey.sort()\n    far, r, c = prey[0]\n",
            "    prey.sort(reverse=True)\n    far, r, c = prey[0]\n",
        ),
    ];
    check(Syntax::Python, PYTHON, &faults);
    let moves_last = PYTHON.replace("    sea[r][c] = 0\n", "");
    check(Syntax::Python, &moves_last, &[("    sr, sc = r, c\n", "")]);
    check(Syntax::C, CPP, &[("    memset(far, 0, sizeof(far));\n", ""), ("at.x < 0 || ", "")]);
}

#[test]
fn what_does_not_follow_the_run_is_put_right() {
    let faults = [
        (", row, col\n", "\n"),
        ("joins.get(far, 0) + ", ""),
        ("walls += 1\n        queue.append(cell)", "walls += 1"),
        ("!= 'X'", "== '.'"),
        ("* 26", "* count"),
        ("key=lambda t: t[1]", ""),
        ("t[1]", "t[0]"),
        ("1000000000", "2 * row"),
        ("    last = far\n", ""),
    ];
    check(Syntax::Python, FIGHT, &faults);
    let cpp = "int best[2] = {0, 1}; Cell at; void clear() {}\n\
               int main() {\n while (go(at.y)) {\n  clear();\n  at.x = best[0];\n  at.y = best[1];\n }\n}";
    check(Syntax::C, cpp, &[("  clear();\n", ""), ("  at.y = best[1];\n", "")]);
    check(Syntax::C, "int main() { scanf(\" %c\", &id); }", &[(" %c", "%c")]);
}

#[test]
fn a_rule_for_ties_is_completed() {
    let choice = "top = left = 9\nfor r, c in prey:\n    if r < top:\n        top, left = r, c\n    \
                  elif r == top and c < left:\n        top, left = r, c\n";
    check(Syntax::Python, choice, &[("r == top and ", "")]);
    let nearer = "if r < top or (r == top and c <= left):\n    top, left = r, c\n";
    check(Syntax::Python, nearer, &[("< top or (r == top and c <= left)", "<= top and c <= left")]);
    let fields = "class Fish { int compareTo(Fish o) { this.c = 0; \
                  return this.r == o.r ? this.c - o.c : this.r - o.r; } }";
    check(Syntax::Java, fields, &[("this.r == o.r ? this.c - o.c : ", "")]);
    let chain = "class A { Object order = first.thenComparing(f -> f.r).thenComparing(f -> f.c); }";
    let keys = ("f.r).thenComparing(f -> f.c", "f.c).thenComparing(f -> f.r");
    check(Syntax::Java, chain, &[keys]);
    let items = "prey.sort((a, b) => a[0] === b[0] ? a[1] - b[1] : a[0] - b[0]);";
    check(Syntax::JavaScript, items, &[("a[0] === b[0] ? a[1] - b[1] : ", "")]);
}

#[test]
fn a_forgotten_guard_is_put_in() {
    let rings = "\
wet = set()
ring = [lake]
wet.add(lake)
while ring:
    for _ in range(len(ring)):
        while heap and heap[0] <= now:
            heappop(heap)
        r, c = ring.pop(0)
        for d in range(4):
            prey.append(d)
    if prey: break
while queue:
    r, c = queue.pop(0)
    if seen[r][c]: continue
    seen[r][c] = True
for r, c in players:
    if far[r][c] == -1: continue
    arrivals.append(far[r][c])
for arrival, dps in arrivals:
    if now > arrival: damage += (now - arrival) * dps
arrivals = [1000000000] * 26
def go(r, c, steps):
    if far[r][c] <= steps:
        return
    far[r][c] = steps
";
    let faults = [
        ("wet.add(lake)\n", ""),
        ("while heap and ", "if "),
        ("    if prey: break\n", ""),
        ("    if seen[r][c]: continue\n", ""),
        ("    if far[r][c] == -1: continue\n", ""),
        ("<= steps", "!= -1"),
        ("if now > arrival: ", ""),
        ("[1000000000]", "[0]"),
    ];
    check(Syntax::Python, rings, &faults);
}

#[test]
fn what_a_round_or_a_fight_needs_first_is_put_in() {
    let cpp = "\
int q[999], head, tail;
int best = 99, row;
void start() {
    row = 99;
    best = 99;
}
void search() {
    head = tail = 0;
    q[tail++] = best = row = q[head++];
}
int main() {
    vector<User> users(count);
    sort(users.begin(), users.end(), [](auto &p, auto &q) { return p.far < q.far; });
    for (auto &user : users) hp -= user.far;
}
";
    let sort = cpp.lines().find(|line| line.contains("sort")).unwrap().to_owned() + "\n";
    let faults = [("    best = 99;\n", ""), ("    head = tail = 0;\n", ""), (&sort, "")];
    check(Syntax::C, cpp, &faults);
    let start = "x, y = read()\nseen = {(y - 1, x - 1)}\nqueue = [(y - 1, x - 1)]\n";
    check(Syntax::Python, start, &[(" - 1", "")]);
}

#[test]
fn a_round_of_a_hunt_is_completed() {
    let hunt = "\
while True:
    old = [row[:] for row in sea]
    for cell in fish:
        far = bfs(cell)
        if far == -1: continue
        if far < best:
            best = far
    prey.append(cell)
    if not prey: break
    r, c = prey[0]
    sea[r][c] = 0
    if shark.eaten == shark.size:
        shark.size += 1
        shark.eaten = 0
";
    let faults = [
        ("[row[:] for row in sea]", "sea[:]"),
        ("[row[:] for row in sea]", "copy.copy(sea)"),
        ("        if far == -1: continue\n", ""),
        ("    if not prey: break\n", ""),
        ("] = 0", "] = 9"),
        ("        shark.eaten = 0\n", ""),
    ];
    check(Syntax::Python, hunt, &faults);
}

#[test]
fn a_count_and_a_special_case_are_put_right() {
    let count = "total = 0\nwhile hp > 0:\n    ate += 1\n    for i in range(26):\n        total += dps[i]\n";
    let afresh = ("total = 0\nwhile hp > 0:\n", "while hp > 0:\n    total = 0\n");
    let special = ("else:", "elif len(fish) == 1:\n    eat()\nelse:");
    check(Syntax::Python, "if not fish:\n    stop()\nelse:\n    search()\n", &[special]);
    check(Syntax::Python, count, &[("+= 1", "+= sea[r][c]"), ("(26)", "(p)"), afresh]);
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
