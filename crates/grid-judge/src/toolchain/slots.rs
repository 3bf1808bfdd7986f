//! The places in a C, C++ or Java source that can hold several versions, of which a run picks one.

use std::ops::Range;

use crate::source::{Code, Form, Node, Splice, Syntax, apply};

/// A conditional would widen a constant that is given to one of these.
const NARROW_IN_JAVA: [&str; 4] = ["byte", "char", "short", "var"];

pub(super) struct Slot {
    pub(super) bytes: Range<usize>,
    /// The same with the white space around it, which an edit may touch too.
    reach: Range<usize>,
    pub(super) shape: Shape,
}

/// What may stand in a slot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// The first value of a variable.
    Value,
    /// The test of an `if` or a loop.
    Test,
    /// One statement, as the body of an `if`.
    Statement,
    /// Any number of statements, as in a block.
    Statements,
}

/// What one copy has in a slot.
pub(super) struct Filling<'a> {
    pub(super) slot: &'a Slot,
    pub(super) text: String,
}

/// All the slots of a source, the shortest first.
pub(super) struct Slots<'a> {
    base: &'a str,
    syntax: Syntax,
    all: Vec<Slot>,
}

impl<'a> Slots<'a> {
    /// C works out a global's value while it compiles, so only C++ and Java have slots there.
    pub(super) fn new(base: &'a str, syntax: Syntax, has_global_slots: bool) -> Self {
        let code = Code::new(base, syntax);
        let mut all = Vec::new();
        for node in code.nodes() {
            let is_in_a_function = node.function().is_some();
            if is_in_a_function {
                all.extend(statement_slots(node));
                all.extend(test_of(node).map(|test| Slot::on(test, Shape::Test)));
            }
            if is_in_a_function || has_global_slots {
                all.extend(first_values(node).into_iter().map(|it| Slot::on(it, Shape::Value)));
            }
        }
        all.sort_by_key(|slot| slot.bytes.len());
        Self { base, syntax, all }
    }

    /// The fillings that together make an edit, if each of its splices is in a slot.
    pub(super) fn fillings(&self, edit: &[Splice]) -> Option<Vec<Filling<'_>>> {
        let mut fillings: Vec<Filling> = Vec::new();
        for splice in edit {
            if fillings.iter().any(|filling| filling.slot.has(splice)) {
                continue;
            }
            let mut around = self.all.iter().filter(|slot| slot.has(splice));
            let filling = around.find_map(|slot| self.fill(slot, edit))?;
            fillings.retain(|inner| !is_within(&inner.slot.reach, &filling.slot.reach));
            fillings.push(filling);
        }
        // Two statements share the white space between them, and so what is put there.
        let is_made_once =
            |splice: &Splice| fillings.iter().filter(|it| it.slot.has(splice)).count() == 1;
        edit.iter().all(is_made_once).then_some(fillings)
    }

    fn fill<'s>(&self, slot: &'s Slot, edit: &[Splice]) -> Option<Filling<'s>> {
        let start = slot.reach.start;
        let from_its_start = |Splice { bytes, text }: &Splice| Splice {
            bytes: bytes.start - start..bytes.end - start,
            text: text.clone(),
        };
        let inside: Vec<Splice> =
            edit.iter().filter(|splice| slot.has(splice)).map(from_its_start).collect();
        let text = apply(&self.base[slot.reach.clone()], &inside)?;
        self.fits(slot.shape, &text).then_some(Filling { slot, text })
    }

    fn fits(&self, shape: Shape, filling: &str) -> bool {
        if matches!(shape, Shape::Value | Shape::Test) {
            return true;
        }
        let text = format!("void f() {{ {filling}\n }}");
        let code = Code::new(&text, self.syntax);
        let Some(function) = code.functions().next() else { return false };
        if code.root().is_some_and(Node::has_error) || function.node.text() != text {
            return false;
        }
        let statements = function.body.statements();
        let has_room = shape == Shape::Statements || statements.len() == 1;
        has_room && statements.into_iter().all(can_be_repeated)
    }
}

impl Slot {
    fn on(node: Node, shape: Shape) -> Self {
        Self { bytes: node.bytes(), reach: node.bytes(), shape }
    }

    fn has(&self, splice: &Splice) -> bool {
        is_within(&splice.bytes, &self.reach)
    }
}

fn is_within(inner: &Range<usize>, outer: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// A block has a slot for each statement, and an empty one for each gap between them.
fn statement_slots(node: Node) -> Vec<Slot> {
    let mut slots = Vec::new();
    if !node.is_in_a_block() && can_be_repeated(node) && !must_stay_as_it_is(node) {
        slots.push(Slot::on(node, Shape::Statement));
    }
    if !matches!(node.form(), Form::Block) || must_stay_as_it_is(node) {
        return slots;
    }
    // With its braces, so that each statement has a piece on either side.
    let pieces = node.pieces();
    for pair in pieces.windows(2) {
        let gap = pair[0].bytes().end..pair[1].bytes().start;
        slots.push(Slot { bytes: gap.start..gap.start, reach: gap, shape: Shape::Statements });
    }
    for window in pieces.windows(3).filter(|window| can_be_repeated(window[1])) {
        let reach = window[0].bytes().end..window[2].bytes().start;
        slots.push(Slot { reach, ..Slot::on(window[1], Shape::Statements) });
    }
    slots
}

/// Java's label has to stand right on its loop, and a `switch` right around its cases.
fn must_stay_as_it_is(node: Node) -> bool {
    let parent = node.parent().map_or("", Node::kind);
    ["labeled_statement", "switch_statement"].contains(&parent)
}

/// A declaration would be lost in the braces of a branch, and C's labels may stand only once.
fn can_be_repeated(node: Node) -> bool {
    let is_a_label = |inner: Node| match inner.kind() {
        "labeled_statement" => inner.syntax() == Syntax::C,
        "case_statement" => {
            let switch = inner.ancestors().find(|outer| outer.kind() == "switch_statement");
            !switch.is_some_and(|switch| node.contains(switch))
        }
        _ => false,
    };
    let is_a_statement = match node.kind() {
        "block" | "for_range_loop" => true,
        "init_statement" => false,
        kind => kind.ends_with("_statement"),
    };
    is_a_statement && !node.descendants().any(is_a_label)
}

/// Java counts on `while (true)` never to end.
fn test_of(head: Node) -> Option<Node> {
    let (Form::If { test, .. } | Form::Loop { test: Some(test), .. }) = head.form() else {
        return None;
    };
    let test = if let Form::Wrapped(inner) = test.form() { inner } else { test };
    (!test.is_literal() && test.kind() != "declaration").then_some(test)
}

/// The value of a declared variable, or the items of its list. A constant may be an array's length.
fn first_values(node: Node) -> Vec<Node> {
    let Form::Declare { value: Some(value), .. } = node.form() else { return Vec::new() };
    let Some(declaration) = node.parent() else { return Vec::new() };
    let head = &declaration.text()[..value.bytes().start - declaration.bytes().start];
    let has_any = |wanted: &[&str]| {
        head.split(|c: char| !c.is_alphanumeric()).any(|word| wanted.contains(&word))
    };
    let is_narrow = node.syntax() == Syntax::Java && has_any(&NARROW_IN_JAVA);
    let is_a_constant =
        has_any(&["const", "final"]) && !is_a_list(value) && node.function().is_none();
    // A conditional of two types gives a new value, to which nothing can refer.
    let is_a_reference = head.contains('&');
    let has_no_slot = is_narrow || is_a_constant || is_a_reference || has_any(&["constexpr"]);
    if has_no_slot { Vec::new() } else { items_of(value) }
}

/// C copies a text into an array only if it is written out, and no two lambdas have one type.
fn items_of(value: Node) -> Vec<Node> {
    match value.form() {
        _ if is_a_list(value) => value.children().into_iter().flat_map(items_of).collect(),
        Form::Quoted | Form::Function(_) => Vec::new(),
        _ if value.kind() == "initializer_pair" => Vec::new(),
        _ => vec![value],
    }
}

fn is_a_list(value: Node) -> bool {
    matches!(value.kind(), "initializer_list" | "argument_list" | "array_initializer")
}

#[cfg(test)]
mod tests {
    use super::*;

    const CPP: &str = "const int N = 9; int d[] = {0, -1};\n\
                       int main() { int a = 1; int z; if (a > 4) b(); else c(); e(); }";

    const JAVA: &str = "class Main { static final int N = 9; int[] d = {0, -1};\n\
                        void f() { List<int[]> a = g(1); l: while (true) { b(); } } }";

    /// What is repeated for the copy that has each new text in the place of the old.
    fn repeated(base: &str, syntax: Syntax, changes: &[(&str, &str)]) -> Option<Vec<String>> {
        let splice = |&(old, new): &(&str, &str)| {
            let start = base.find(old).unwrap();
            Splice { bytes: start..start + old.len(), text: new.to_owned() }
        };
        let edit: Vec<Splice> = changes.iter().map(splice).collect();
        let slots = Slots::new(base, syntax, true);
        Some(slots.fillings(&edit)?.iter().map(|it| it.text.trim().to_owned()).collect())
    }

    #[test]
    fn only_the_smallest_parts_that_differ_are_repeated() {
        for (changes, expected) in [
            (&[("-1", "1")][..], &["1"][..]),
            (&[("0", "-1"), ("-1", "0")], &["-1", "0"]),
            (&[("4", "5")], &["a > 5"]),
            (&[("b();", "b(2);")], &["b(2);"]),
            (&[("else", "if (a)")], &["if (a > 4) b(); if (a) c();"]),
            (&[("e();", "")], &[""]),
            (&[("b();", "{ b(); e(); }"), ("e();", "")], &["{ b(); e(); }", ""]),
            (&[("e();", "int e;")], &["{ int a = 1; int z; if (a > 4) b(); else c(); int e; }"]),
        ] {
            assert_eq!(repeated(CPP, Syntax::C, changes).unwrap(), expected);
        }
        assert_eq!(repeated(JAVA, Syntax::Java, &[("(1)", "(2)")]).unwrap(), ["g(2)"]);
        let loop_ = repeated(JAVA, Syntax::Java, &[("true", "false")]).unwrap();
        assert_eq!(loop_, ["l: while (false) { b(); }"]);
    }

    #[test]
    fn a_statement_between_two_declarations_has_a_slot_of_its_own() {
        let slots = Slots::new(CPP, Syntax::C, true);
        let edit = [Splice::insert(CPP.find("int z").unwrap(), "f();")];
        assert_eq!(slots.fillings(&edit).unwrap()[0].text, " f();");
    }

    #[test]
    fn a_reference_is_repeated_with_its_whole_block() {
        let base = "int main() { char &c = a[0]; c = 1; }";
        let repeated = repeated(base, Syntax::C, &[("a[0]", "b[0]")]);
        assert_eq!(repeated.unwrap(), ["{ char &c = b[0]; c = 1; }"]);
    }

    #[test]
    fn a_constant_has_no_slot() {
        assert_eq!(repeated(CPP, Syntax::C, &[("9", "10")]), None);
        assert_eq!(repeated(JAVA, Syntax::Java, &[("9", "10")]), None);
    }
}
