//! Each table gives a source and what the model must make of it.

use super::Syntax::{C, Java, JavaScript, Python, Rust};
use super::*;

/// The statement in a whole source of its language.
fn in_a_function(statement: &str, syntax: Syntax) -> String {
    match syntax {
        C => format!("void f() {{ {statement} }}"),
        Java => format!("class A {{ void f() {{ {statement} }} }}"),
        Rust => format!("fn f() {{ {statement} }}"),
        _ => statement.to_owned(),
    }
}

fn texts(nodes: &[Node]) -> String {
    nodes.iter().map(|node| node.text()).collect::<Vec<_>>().join(" | ")
}

/// A node's form and its parts, for the forms that have parts worth comparing.
fn describe(node: Node) -> Option<String> {
    let (name, parts) = match node.form() {
        Form::Index { base, indices } => ("index", [vec![base], indices].concat()),
        Form::Field { base, name } => ("field", vec![base, name]),
        Form::Call(call) => (call.name, call.receiver.into_iter().chain(call.arguments).collect()),
        Form::Group(items) => ("group", items),
        Form::New { class, arguments } => (class, arguments),
        Form::Binary { left, operator, right } => (operator.text(), vec![left, right]),
        Form::Chain(operands) => ("chain", operands),
        Form::Unary { operator, operand } => (operator, vec![operand]),
        Form::Choice { test, then, otherwise } => ("choice", vec![test, then, otherwise]),
        Form::Assign { target, operator, value } => (operator.text(), vec![target, value]),
        Form::Step { target, operator } => (operator.text(), vec![target]),
        Form::Declare { target, value } => ("declare", [target].into_iter().chain(value).collect()),
        Form::If { test, .. } => ("if", vec![test.bare()]),
        Form::Loop { test, .. } => ("loop", test.map(Node::bare).into_iter().collect()),
        Form::ForEach { target, items, .. } => ("each", vec![target, items]),
        Form::Function(function) => (function.name.unwrap_or("lambda"), function.parameters),
        _ => return None,
    };
    Some(format!("{name}: {}", texts(&parts)))
}

#[test]
fn each_language_has_the_same_forms() {
    for (syntax, statement, expected) in [
        (Python, "a[r, c] += 1", "index: a | r | c"),
        (Python, "a[r][c] += 1", "+=: a[r][c] | 1"),
        (Python, "a: int = 1", "=: a | 1"),
        (Python, "if 0 <= r < n: pass", "chain: 0 | r | n"),
        (Python, "if a not in b: pass", "not in: a | b"),
        (Python, "x = a if not b else c", "choice: not b | a | c"),
        (Python, "for r, c in q: pass", "each: r, c | q"),
        (Python, "q.append((r, c))", "append: q | (r, c)"),
        (Python, "def go(r, c=0, *rest): pass", "go: r | c | rest"),
        (C, "std::max<int>(a, b);", "max: a | b"),
        (C, "p->x++;", "++: p->x"),
        (C, "int *p, a[9][9];", "declare: a"),
        (C, "auto [r, c] = q.front();", "declare: [r, c] | q.front()"),
        (C, "for (auto &f : fish) {}", "each: f | fish"),
        (C, "while (!q.empty()) {}", "loop: !q.empty()"),
        (C, "auto go = [&](int r, int &c) {};", "go: r | c"),
        (C, "q.push({r, c});", "group: r | c"),
        (Java, "q.add(new int[]{r, c});", "group: r | c"),
        (Java, "x = new java.util.ArrayList<>(n);", "ArrayList: n"),
        (Java, "for (int[] f : fish) {}", "each: f | fish"),
        (Java, "a.sort((p, q) -> p.x - q.x);", "lambda: p | q"),
        (Java, "if (a[r][c] == 9) {}", "if: a[r][c] == 9"),
        (JavaScript, "const [r, c] = q.shift()", "declare: [r, c] | q.shift()"),
        (JavaScript, "for (let i = 0; i < n; i++) {}", "loop: i < n"),
        (JavaScript, "for (;;) {}", "loop: "),
        (JavaScript, "const go = r => r", "go: r"),
        (Rust, "let mut n: usize = 0;", "declare: n | 0"),
        (Rust, "for (r, c) in cells {}", "each: (r, c) | cells"),
        (Rust, "far[r][c] += p.0;", "field: p | 0"),
    ] {
        let text = in_a_function(statement, syntax);
        let code = Code::new(&text, syntax);
        let forms: Vec<String> = code.nodes().filter_map(describe).collect();
        assert!(forms.iter().any(|form| form == expected), "{statement} has {forms:#?}");
    }
}

#[test]
fn macros_are_read() {
    let text = "#define rep(i, n) for (int i = 0; i < n; i++)\n#define N 20\n\
                int main() { rep(r, N) a[r] = 0; }";
    let code = Code::new(text, C);
    assert!(!code.root().unwrap().has_error());
    let bodies = code.macro_bodies();
    let numbers = bodies.nodes().filter_map(|node| Some((node.line(), node.as_integer()?)));
    assert_eq!(numbers.collect::<Vec<_>>(), [(1, 0), (2, 20)]);
}

#[test]
fn a_variable_is_visible_in_its_scope() {
    for (syntax, text, expected) in [
        (Python, "a = 1\ndef f(b):\n for c in b: d = 0\n here\n e = 0\ng = 2", "a | b | c | d | g"),
        (Python, "x = [i for i in y]\nhere", "x"),
        (
            C,
            "int a, b[2]; void f(int c) { { int d; } for (int e;;) here; } int g;",
            "a | b | c | e",
        ),
        (Java, "class A { void f(int a) { for (int b : a) {} here(); } int c; }", "a | c"),
        (JavaScript, "const {a, b: c} = d; for (const [e] of d) here", "a | c | e"),
        (Rust, "fn f(a: u8) { let (b, mut c) = a; here; let d = 0; }", "a | b | c"),
    ] {
        let code = Code::new(text, syntax);
        let here = code.nodes().filter(|node| node.text() == "here").last().unwrap();
        let names: Vec<Node> = code.variables().visible_at(here).map(|it| it.name).collect();
        assert_eq!(texts(&names), expected, "{text}");
    }
}

#[test]
fn statements_come_and_go_in_the_sources_own_layout() {
    // Each is the source, and then that without `a()`, with `b()` before it, and with it after.
    for (syntax, [text, deleted, before, after]) in [
        (Python, ["if x:\n a()", "if x:\n pass", "if x:\n b()\n a()", "if x:\n a()\n b()\n"]),
        (Python, ["if x: a()", "if x: pass", "if x: b(); a()", "if x: a(); b()"]),
        (Python, ["a()\r\nc\r\n", "c\r\n", "b()\r\na()\r\nc\r\n", "a()\r\nb()\r\nc\r\n"]),
        (C, ["if (x) a();", "if (x) {}", "if (x) { b(); a(); }", "if (x) { a(); b(); }"]),
        (JavaScript, ["{ a() }", "{  }", "{ b(); a() }", "{ a(); b() }"]),
    ] {
        let code = Code::new(text, syntax);
        let statement = code.calls().next().unwrap().node.statement();
        let new = code.terminated("b()");
        assert_eq!(apply(text, [&statement.delete()]).unwrap(), deleted);
        assert_eq!(apply(text, [&statement.put_before(&new)]).unwrap(), before);
        assert_eq!(apply(text, [&statement.put_after(&new)]).unwrap(), after);
    }
}

#[test]
fn a_call_by_a_macros_name_is_what_that_stands_for() {
    let code = Code::new("#define pb push_back\nvoid f() { list.pb(1); }", C);
    assert_eq!(Vec::from_iter(code.calls().map(|call| call.name)), ["push_back"]);
}
