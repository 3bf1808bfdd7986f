//! A hunt's meals, its growth and its end.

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
