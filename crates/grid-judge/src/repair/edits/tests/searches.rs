//! A search's marks, its bounds and its queue.

use super::*;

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
fn what_a_row_has_is_given_to_the_column() {
    let inside = "def inside(r, c):\n    if r < 0 or r >= n:\n        return False\n    \
                  if c >= n or c < 0:\n        return False\n    return True\n";
    check(Syntax::Python, inside, &[(" or c < 0", "")]);
    let chains = "def inside(r, c):\n    return 0 <= r < n and 0 <= c < n\n";
    check(Syntax::Python, chains, &[("0 <= c", "c"), ("0 <= r", "r")]);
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
