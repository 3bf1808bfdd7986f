//! The faults that show in the source itself. Their edits are tried first, wherever they stand.

use super::*;

#[track_caller]
fn check_first(syntax: Syntax, right: &str, (old, new): (&str, &str)) {
    assert!(right.contains(old), "{old}");
    assert!(first_texts(syntax, &right.replace(old, new)).iter().any(|text| text == right));
}

fn first_texts(syntax: Syntax, text: &str) -> Vec<String> {
    let edits = all(&Code::new(text, syntax), PROBLEMS[0]);
    let first = edits.iter().filter(|edit| edit.kind == Kind::Idiom);
    first.filter_map(|edit| apply(text, &edit.splices)).collect()
}

const SEARCH: &str = "\
class Main {
    static List<int[]> prey = new ArrayList<>();
    static void search(int r, int c) {
        prey.clear();
        boolean[][] seen = new boolean[9][9];
        while (!queue.isEmpty()) {
            if (r < 0) continue;
            if (sea[r][c] > size || seen[r][c]) continue;
            seen[r][c] = true;
            prey.add(new int[] {r, c});
        }
    }
}
";

#[test]
fn a_list_that_is_never_emptied_is_emptied_where_the_search_begins() {
    check_first(Syntax::Java, SEARCH, ("        prey.clear();\n", ""));
    let twice = |text: &String| text.matches("prey.clear()").count() == 2;
    assert!(!first_texts(Syntax::Java, SEARCH).iter().any(twice));
}

#[test]
fn marks_that_nothing_looks_at_are_tested() {
    check_first(Syntax::Java, SEARCH, (" || seen[r][c]", ""));
    let set = "for cell in near:\n    if cell in streets and cell not in wet:\n        \
               wet.add(cell)\n        edge.append(cell)\n";
    check_first(Syntax::Python, set, (" and cell not in wet", ""));
    let dictionary = "far = {}\nfor cell in near:\n    if cell in walls or cell in far:\n        \
                      continue\n    far[cell] = hour\n    edge.append(cell)\n";
    check_first(Syntax::Python, dictionary, (" or cell in far", ""));
    let keys =
        "for (key of near) { if (open(key) && !wet.has(key)) { wet.add(key); q.push(key); } }";
    check_first(Syntax::JavaScript, keys, (" && !wet.has(key)", ""));
}

#[test]
fn a_char_that_holds_a_distance_is_widened() {
    let table = "int far[9][9]; char town[9][9]; void go() { far[1][1] = far[0][1] + 1; }";
    check_first(Syntax::C, table, ("int far", "char far"));
}

#[test]
fn a_sign_behind_its_equals_is_put_in_front() {
    check_first(Syntax::Python, "total = 0\nfor hit in hits:\n    total += hit\n", ("+=", "=+"));
}

#[test]
fn a_best_so_far_keeps_what_it_was_compared_with() {
    check_first(Syntax::C, "void f() { if (r - 1 < top) top = r - 1; }", ("= r - 1", "= r"));
}

#[test]
fn a_quotient_is_rounded_up_only_if_something_is_left_over() {
    check_first(Syntax::Python, "need = (hp - 1) // dps + 1\n", ("(hp - 1)", "hp"));
}

#[test]
fn what_a_recursion_gives_back_is_returned() {
    let hunt = "def hunt(clock):\n    if prey:\n        return hunt(clock + 1)\n    return clock\n";
    check_first(Syntax::Python, hunt, ("return hunt", "hunt"));
}

#[test]
fn a_meal_that_is_never_cleared_is_cleared_beside_its_count() {
    let cpp = "\
int sea[20][20], eaten;
int main() {
  for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
    int size = read();
    if (size == 9) shark = {i, j}; else sea[i][j] = size;
  }
  for (Fish now : ring) add(sea[now.y][now.x]);
  while (true) {
    Fish meal = search();
    wait(meal.far);
    eaten++;
    sea[meal.y][meal.x] = 0;
  }
}
";
    check_first(Syntax::C, cpp, ("    sea[meal.y][meal.x] = 0;\n", ""));
    let python = "\
sea = [[0] * n for _ in range(n)]
for r in range(n):
    if 9 in sea[r]:
        c = sea[r].index(9)
while prey:
    r, c = prey.pop()
    if 0 < sea[r][c] < size:
        eaten += 1
        sea[r][c] = 0
";
    check_first(Syntax::Python, python, ("        sea[r][c] = 0\n", ""));
}

#[test]
fn a_constructor_sets_its_field_and_a_copy_gets_rows_of_its_own() {
    let copy = "java.util.Arrays.stream(town).map(int[]::clone).toArray(int[][]::new)";
    let java = format!(
        "class Hour {{ int far; int[][] next;\n\
         Hour(int far, int[][] town) {{ this.far = far; next = {copy}; }} }}"
    );
    check_first(Syntax::Java, &java, ("this.far", "far"));
    check_first(Syntax::Java, &java, (copy, "town.clone()"));
}
