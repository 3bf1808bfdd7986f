//! The order in which prey is chosen.

use super::*;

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
fn a_comparator_decides_both_ways() {
    let cpp = "bool before(Cell a, Cell b) {\n  if (a.y < b.y) return true;\n  \
               if (b.y < a.y) return false;\n  return a.x < b.x;\n}\n";
    check(Syntax::C, cpp, &[("  if (b.y < a.y) return false;\n", "")]);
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
