//! The faults that take new code to mend.

use super::*;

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
    check(Syntax::Python, "prey.sort(key=lambda t: t[1], reverse=True)\n", &[("t[1]", "t")]);
    let waits = "while ring and (found < count or hp > 0):\n    ring.append(ring.pop(0))\n";
    check(
        Syntax::Python,
        waits,
        &[("ring and (found < count or hp > 0)", "found < count or hp > 0")],
    );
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
    let start = "x, y = map(int, input().split())\ny -= 1; x -= 1\nqueue = [(y, x)]\n";
    check(Syntax::Python, start, &[("y -= 1; x -= 1\n", "")]);
    let start =
        "int main() {\n  int x, y;\n  cin >> x >> y;\n  y -= 1; x -= 1;\n  wet[y][x] = 1;\n}";
    check(Syntax::C, start, &[("  y -= 1; x -= 1;\n", "")]);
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
    let count = "total = 0\nwhile hp > 0:\n    ate += 1\n    size += ate == size\n    \
                 for i in range(26):\n        total += dps[i]\n";
    let afresh = ("total = 0\nwhile hp > 0:\n", "while hp > 0:\n    total = 0\n");
    let special = ("else:", "elif len(fish) == 1:\n    eat()\nelse:");
    check(Syntax::Python, "if not fish:\n    stop()\nelse:\n    search()\n", &[special]);
    check(Syntax::Python, count, &[("+= 1", "+= sea[r][c]"), ("(26)", "(p)"), afresh]);
}

#[test]
fn a_player_who_never_arrives_is_skipped_and_not_waited_for() {
    let python = "\
far = {}
while ring and found < players:
    for cell in ring:
        ring.append(cell)
for id, dps in lines:
    if id not in far: continue
    arrivals.append(far[id])
while True:
    heappush(prey, cell)
    if not prey: break
    meal = heappop(prey)
";
    let faults = [
        ("ring and ", ""),
        ("    if id not in far: continue\n", ""),
        ("    if not prey: break\n", ""),
    ];
    check(Syntax::Python, python, &faults);
    let java = "\
class Main {
    void fight(Player[] all, List<Player> come) {
        for (Player one : all) {
            one.far = far[one.cell];
            if (one.far == 0) continue;
            come.add(one);
        }
        come.sort((o1, o2) -> Long.compare(o1.far, o2.far));
        for (int i = 0; i < count; i++) hp -= come.get(i).far;
    }
}
";
    let sort = "        come.sort((o1, o2) -> Long.compare(o1.far, o2.far));\n";
    check(Syntax::Java, java, &[("            if (one.far == 0) continue;\n", ""), (sort, "")]);
}

#[test]
fn a_flood_gets_its_test_and_its_room() {
    let cpp = "\
int wet[22][22], dams[402];
void spread(int hour, int r, int c) {
    if (wet[r][c] == -1 || wet[r][c] == hour) return;
    wet[r + 1][c] = hour;
    dams[hour]++;
}
";
    let faults = [
        (" || wet[r][c] == hour", ""),
        ("dams[402]", "dams[8]"),
        ("dams[402]", "dams[SIDE * SIDE]"),
        ("dams[hour]++;", "if (r > 0) dams[hour]++;"),
    ];
    check(Syntax::C, cpp, &faults);
}

#[test]
fn a_recursion_is_let_back_in_and_a_fight_keeps_all_that_it_needs() {
    let python = "\
def flow(r, c, hour):
    if wet[r][c] != -1 and wet[r][c] <= hour:
        return
    wet[r][c] = hour
joins = defaultdict(list)
before = first[0]
for now, id in arrivals:
    hp -= (now - before) * total
    if field[id] != 'X':
        joins[now] += [id]
    before = now
";
    let faults = [
        (" and wet[r][c] <= hour", ""),
        ("    before = now\n", ""),
        ("field[id]", "field[id].upper()"),
        ("+= [id]", "= [id]"),
    ];
    check(Syntax::Python, python, &faults);
    let java = "class A { void go() { heads.put(now, heads.getOrDefault(now, 0) + 1); } }";
    check(Syntax::Java, java, &[("heads.getOrDefault(now, 0) + ", "")]);
}

#[test]
fn a_hunter_passes_its_equals_and_does_not_eat_itself() {
    let python = "\
if sea[r][c] == 0 or sea[r][c] == size:
    ring.append(cell)
elif sea[r][c] < size and sea[r][c] != 9:
    sea[r][c] = 9
";
    check(Syntax::Python, python, &[(" or sea[r][c] == size", ""), (" and sea[r][c] != 9", "")]);
}

#[test]
fn what_a_row_has_is_given_to_the_column() {
    let inside = "def inside(r, c):\n    if r < 0 or r >= n:\n        return False\n    \
                  if c >= n or c < 0:\n        return False\n    return True\n";
    check(Syntax::Python, inside, &[(" or c < 0", "")]);
}

#[test]
fn a_comparator_decides_both_ways() {
    let cpp = "bool before(Cell a, Cell b) {\n  if (a.y < b.y) return true;\n  \
               if (b.y < a.y) return false;\n  return a.x < b.x;\n}\n";
    check(Syntax::C, cpp, &[("  if (b.y < a.y) return false;\n", "")]);
}

#[test]
fn a_queue_in_an_array_and_a_dictionary_start_afresh() {
    let c = "int front, rear;\nint queue[99];\nvoid add(int cell) { queue[rear] = cell; rear++; }\n\
             int take(void) { return queue[front++]; }\n\
             void search(void) {\n  front = rear = 0;\n  add(0);\n  while (front != rear) take();\n}\n";
    check(Syntax::C, c, &[("  front = rear = 0;\n", "")]);
    let python = "far = defaultdict(int)\ndef search():\n    far.clear()\n    far[start] = 0\n";
    check(Syntax::Python, python, &[("    far.clear()\n", "")]);
}

#[test]
fn a_hunt_ends_without_prey_and_counts_only_the_sizes_that_there_are() {
    let python = "\
size, ring = 2, []
while any(left[kind] for kind in range(1, min(size, 7))):
    for cell in ring:
        if is_prey(cell):
            ring.clear()
            ring.append(cell)
            break
    if prey:
        size, eaten = size + 1, 0
    else: break
";
    let faults =
        [("min(size, 7)", "size"), ("    else: break\n", ""), ("            ring.clear()\n", "")];
    check(Syntax::Python, python, &faults);
    let cpp = "int size;\n\
               void eat(Shark &shark) { shark.eaten++; size++; }\n\
               void count() { for (int i = 1; i < size && i < 7; i++) add(left[i]); }";
    check(Syntax::C, cpp, &[(" && i < 7", ""), ("&shark", "shark")]);
}

#[test]
fn a_sum_that_is_never_read_is_tried_early() {
    let wrong =
        "total = hp = 0\nfor added in rings:\n    total += added\n    hp -= added\nprint(hp)\n";
    let edits = all(&Code::new(wrong, Syntax::Python), PROBLEMS[0]);
    let mends_it = |edit: &&Edit| apply(wrong, &edit.splices).unwrap().contains("hp -= total");
    assert_eq!(edits.iter().find(mends_it).unwrap().kind, Kind::Idiom);
}

#[test]
fn a_comparator_is_turned_in_both_its_returns() {
    let right = "class Fish { int x, y; int compareTo(Fish o) {\n\
                 if (y != o.y) return y - o.y;\n\
                 return x - o.x; } }";
    let turned = (
        "(y != o.y) return y - o.y;\nreturn x - o.x",
        "(x != o.x) return x - o.x;\nreturn y - o.y",
    );
    check(Syntax::Java, right, &[turned]);
}

#[test]
fn a_product_and_its_sum_are_widened_together() {
    let narrow = "int f(int far, int dps) { int sum = 0; sum += far * dps; return sum > 9; }";
    let wide = narrow.replace("int sum", "long long sum").replace("+= far", "+= 1LL * far");
    assert!(edited_texts(Syntax::C, narrow).contains(&wide));
}

#[test]
fn a_search_gets_back_its_loop_its_bounds_and_its_shorter_ways() {
    let python = "\
far = {}
def go(r, c, steps):
    if (r, c) in far and far[(r, c)] <= steps:
        return
    far[(r, c)] = steps
while queue:
    for r, c in near:
        if r < 0 or r >= n or not 0 <= c < n:
            continue
        eaten += 1
        if eaten == size:
            size += sea[r][c]
";
    let faults = [
        (" and far[(r, c)] <= steps", ""),
        ("while queue", "if queue"),
        ("r < 0 or r >= n or ", ""),
        ("+= 1", "+= fish[r]"),
    ];
    let python = format!("n = r = c = 0\n{python}");
    check(Syntax::Python, &python, &faults);
}

#[test]
fn a_first_value_or_a_clock_that_does_not_follow_the_fight_is_put_right() {
    let java = "\
class Main {
    static class Hero { int far = 1000000000; }
    static int best;
    static Object order = Comparator.comparingInt(Hero::far).thenComparing(first);
    static void note(int far) { if (far < best) { best = far; } }
    static void fight(int n, int[] arrivals) {
        best = 1000000000;
        int clock = 0;
        for (int arrival : arrivals) {
            int passed = arrival - clock;
            hp -= passed * total;
            clock = arrival;
            note(++n);
            note((clock + 1));
        }
    }
}
";
    let faults = [
        ("far = 1000000000", "far"),
        ("best = 1000000000", "best = n * 2"),
        ("clock = arrival;", "clock++;"),
        ("++n", "n++"),
        ("(clock + 1)", "++clock"),
        (".thenComparing", ".reversed().thenComparing"),
    ];
    check(Syntax::Java, java, &faults);
}

#[test]
fn a_special_case_that_ends_the_program_is_taken_out() {
    let shortcut = "if k > 2 * t:\n    print(none)\n    sys.exit()\nflood()";
    check(Syntax::Python, "flood()\n", &[("flood()", shortcut)]);
}

#[test]
fn a_value_is_not_read_after_its_use() {
    let cpp = "int k; int main() {\n  cin >> k;\n  if (k > 9) return 0;\n}";
    let is_read_late =
        |text: &String| text.find("cin") > text.find("if (k > 9)") && text.contains("if (k > 9)");
    let texts = edited_texts(Syntax::C, cpp);
    assert_eq!(texts.into_iter().find(is_read_late), None);
}
