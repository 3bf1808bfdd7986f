//! Another keyword, method or literal in the place of one.

use super::Kind::{Comparison, Idiom, Operator};
use super::operators::partner;
use super::{Editor, is_a_jump};
use crate::problems::{NO_DAMS, Prediction};
use crate::source::{Call, Form, Node, Splice, Syntax};

const OPPOSITES: [[&str; 2]; 11] = [
    ["true", "false"],
    ["True", "False"],
    ["min", "max"],
    ["less", "greater"],
    ["any", "all"],
    ["floor", "ceil"],
    ["MIN_VALUE", "MAX_VALUE"],
    ["INT_MIN", "INT_MAX"],
    ["front", "back"],
    ["isupper", "islower"],
    ["isUpperCase", "isLowerCase"],
];

/// After these, the players `x` and `b` look like a wall and the boss.
const CASE_FOLDERS: [&str; 6] =
    ["lower", "tolower", "toLowerCase", "upper", "toupper", "toUpperCase"];

impl<'a> Editor<'a> {
    pub(super) fn words(&mut self, node: Node<'a>) {
        if let Some(opposite) = partner(&OPPOSITES, node.text())
            && !self.variables.all().any(|variable| variable.text() == node.text())
        {
            self.replace(Operator, node, opposite);
        }
        if node.kind() == "type_identifier" && node.text() == "set" {
            self.replace(Idiom, node, "multiset");
        }
        if let Some(table) = shallowly_copied_by(node) {
            self.replace(Idiom, node, format!("[row[:] for row in {}]", table.text()));
        }
        self.clone_each_row(node);
        if let Some(field) = given_itself_by(node) {
            let this = if self.code.syntax == Syntax::C { "this->" } else { "this." };
            self.replace(Idiom, field, format!("{this}{}", field.text()));
        }
        match node.form() {
            Form::Call(call) => self.method(&call),
            Form::Quoted => self.quoted(node),
            Form::If { body: Some(_), .. } => self.branch(node),
            Form::Loop { .. } if node.kind().starts_with("while") => {
                self.replace_keyword(node, "if");
            }
            _ if node.is_statement() && is_a_jump(node) => self.jump(node.expression()),
            _ => {}
        }
    }

    /// Java's `table.clone()` shares its rows too.
    fn clone_each_row(&mut self, node: Node<'a>) {
        let call = node.as_call().filter(|call| call.name == "clone");
        let Some(table) = call.and_then(|call| self.variables.of(call.receiver?)) else { return };
        if table.declared_type().is_some_and(|it| it.text() == "int[][]") {
            let rows = format!("java.util.Arrays.stream({})", table.text());
            self.replace(Idiom, node, format!("{rows}.map(int[]::clone).toArray(int[][]::new)"));
        }
    }

    fn replace_keyword(&mut self, node: Node, new: &str) {
        let keyword = node.pieces().first().copied();
        self.add(Operator, keyword.map(|keyword| keyword.replace(new)));
    }

    fn jump(&mut self, jump: Node) {
        if jump.is_in_a_loop() && jump.children().is_empty() {
            self.replace_keyword(jump, "continue");
            self.replace_keyword(jump, "break");
        }
    }

    /// Parts an `else if` from its `if` or drops it, joins two `if`s, or repeats one.
    fn branch(&mut self, branch: Node) {
        if branch.kind() == "elif_clause" {
            self.replace_keyword(branch, "if");
            self.add(Operator, [branch.delete()]);
            return;
        }
        let before = self.code.text[..branch.bytes().start].trim_end();
        if let Some(rest) = before.strip_suffix("else") {
            let bytes = rest.len()..branch.bytes().start;
            self.add(Operator, [Splice { bytes, text: String::new() }]);
        }
        if branch.field("alternative").is_some() {
            return;
        }
        // A jump would then leave the new loop, and so only be switched off.
        let leaves_a_loop = |node: Node| {
            let its_loop = node.loops().next().filter(|_| is_a_jump(node));
            its_loop.is_some_and(|its_loop| its_loop.contains(branch))
        };
        if !branch.descendants().any(leaves_a_loop) {
            let keyword = branch.pieces().first().copied();
            self.add(Operator, keyword.map(|keyword| keyword.replace("while")));
        }
        if let Some(next) = branch.next_statement()
            && matches!(next.form(), Form::If { .. })
        {
            let prefix = if self.is_python() { "el" } else { "else " };
            self.add(Comparison, [next.replace(format!("{prefix}{}", next.text()))]);
        }
    }

    fn method(&mut self, call: &Call) {
        let is_the_name = |node: &Node| node.text() == call.name && node.is_a_member();
        if let Some(name) = call.node.descendants().filter(is_the_name).last() {
            for &new in likely_meant(call.name, self.code.syntax) {
                self.replace(Idiom, name, new);
            }
        }
        if CASE_FOLDERS.contains(&call.name)
            && let Some(letter) = call.arguments.first().copied().or(call.receiver)
        {
            self.replace(Idiom, call.node, letter.text());
        }
        if let ("reversed", Some(order)) = (call.name, call.receiver) {
            self.add(
                Operator,
                [Splice { bytes: order.bytes().end..call.node.bytes().end, text: String::new() }],
            );
        }
        if call.name == "pop_back" {
            self.take_from_the_front(call);
        }
        if !self.is_python() {
            return;
        }
        if let ("pop", Some(queue)) = (call.name, call.receiver) {
            let queue = queue.text();
            self.replace(Idiom, call.node, format!("{queue}.pop(0)"));
            self.replace(Operator, call.node, format!("{queue}.pop()"));
        }
        for (index, argument) in call.arguments.iter().enumerate() {
            let keyword = argument.field("name").map(Node::text);
            if matches!(keyword, Some("key" | "reverse")) {
                let previous = call.arguments[..index].last();
                let start = previous.map_or(argument.bytes().start, |node| node.bytes().end);
                let bytes = start..argument.bytes().end;
                self.add(Idiom, [Splice { bytes, text: String::new() }]);
            }
        }
    }

    /// C++ looks at an item with one call, and takes it out with another.
    fn take_from_the_front(&mut self, pop: &Call) {
        let (Some(queue), Some(block)) = (pop.receiver, pop.node.statement().parent()) else {
            return;
        };
        let queue = queue.text();
        let look = format!("{queue}.back()");
        let looks = block.descendants().filter(|node| node.text() == look);
        let looks = looks.map(|node| node.replace(format!("{queue}.front()")));
        self.add(Idiom, looks.chain([pop.node.replace(format!("{queue}.pop_front()"))]));
    }

    fn quoted(&mut self, literal: Node) {
        let text = literal.text();
        let inside = text.trim_matches(['"', '\'', '`']);
        match inside {
            "x" | "b" => self.replace(Operator, literal, text.to_uppercase()),
            "0" | "1" | "9" => self.replace(Operator, literal, inside),
            _ => {}
        }
        // Without a space before it, `scanf`'s `%c` takes the end of the last line.
        if inside.starts_with("%c") {
            self.add(Idiom, [Splice::insert(literal.bytes().start + "\"".len(), " ")]);
        }
        let words = inside.trim_end_matches("\\n");
        if Prediction::Misspelt(NO_DAMS).fits(words) {
            self.replace(Idiom, literal, text.replace(words, NO_DAMS));
        }
    }
}

/// The methods for a queue's other end, for keeping an entry, and for a narrower class of letters.
fn likely_meant(method: &str, syntax: Syntax) -> &'static [&'static str] {
    match (method, syntax) {
        ("pop", Syntax::Python) => &["popleft"],
        ("pop", Syntax::JavaScript) => &["shift"],
        ("push", Syntax::Java) => &["add"],
        ("put", Syntax::Java) => &["putIfAbsent"],
        ("appendleft", _) => &["append"],
        ("unshift", _) => &["push"],
        ("push_front", _) => &["push_back"],
        ("emplace_front", _) => &["emplace_back"],
        ("pop_back", _) => &["pop_front"],
        ("pollLast", _) => &["pollFirst", "poll"],
        ("peekLast", _) => &["peekFirst"],
        ("removeLast", _) => &["removeFirst"],
        ("addFirst", _) => &["addLast"],
        ("offerFirst", _) => &["offerLast"],
        ("isalpha", _) => &["islower"],
        ("isLetter", _) => &["isLowerCase"],
        _ => &[],
    }
}

/// The `table` of Python's `table[:]`, `table.copy()` or `copy(table)`, whose rows are then shared.
fn shallowly_copied_by(node: Node) -> Option<Node> {
    let table = match node.form() {
        Form::Index { base, .. } if node.text().ends_with("[:]") => Some(base),
        Form::Call(call) if call.name == "copy" => {
            call.arguments.first().copied().or(call.receiver)
        }
        _ => None,
    };
    table.filter(|_| node.syntax() == Syntax::Python)
}

/// The first `far` of a constructor's `far = far`, which leaves the field as it is.
fn given_itself_by(node: Node) -> Option<Node> {
    let Form::Assign { target, value, .. } = node.form() else { return None };
    let is_a_name = matches!(target.form(), Form::Name) && node.syntax() != Syntax::Python;
    (is_a_name && target.text() == value.text()).then_some(target)
}
