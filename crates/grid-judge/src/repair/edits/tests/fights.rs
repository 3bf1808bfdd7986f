//! A fight's arrivals, its clock and its damage.

use super::*;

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
fn a_sum_that_is_never_read_is_tried_early() {
    let wrong =
        "total = hp = 0\nfor added in rings:\n    total += added\n    hp -= added\nprint(hp)\n";
    let edits = all(&Code::new(wrong, Syntax::Python), PROBLEMS[0]);
    let mends_it = |edit: &&Edit| apply(wrong, &edit.splices).unwrap().contains("hp -= total");
    assert_eq!(edits.iter().find(mends_it).unwrap().kind, Kind::Idiom);
}

#[test]
fn a_product_and_its_sum_are_widened_together() {
    let narrow = "int f(int far, int dps) { int sum = 0; sum += far * dps; return sum > 9; }";
    let wide = narrow.replace("int sum", "long long sum").replace("+= far", "+= 1LL * far");
    assert!(edited_texts(Syntax::C, narrow).contains(&wide));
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
