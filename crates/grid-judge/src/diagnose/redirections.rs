//! The places where a source puts a file in the place of a standard stream, and how to undo each.

use crate::source::{Call, Code, Form, Node, Splice, Syntax};

pub(super) struct Redirection<'a> {
    pub(super) node: Node<'a>,
    pub(super) fix: Splice,
}

pub(super) fn of_input<'a>(code: &'a Code) -> Vec<Redirection<'a>> {
    let mut found: Vec<Redirection> = Vec::new();
    for node in code.nodes() {
        let is_undone = found.last().is_some_and(|last| node.bytes().start < last.fix.bytes.end);
        if !is_undone && let Some(fix) = back_to_standard_input(node) {
            found.push(Redirection { node, fix });
        }
    }
    found
}

pub(super) fn of_output<'a>(code: &'a Code) -> Vec<Redirection<'a>> {
    let redirections = code.nodes().filter(|&node| replaces(node, "stdout", "setOut"));
    redirections.filter_map(|node| Some(Redirection { node, fix: deletion(node)? })).collect()
}

impl Redirection<'_> {
    /// Whether every run gets to it, with a file that the program has not made itself.
    pub(super) fn is_certain(&self) -> bool {
        let is_a_condition = |outer: Node| match outer.form() {
            Form::Function(function) => function.name != Some("main"),
            Form::If { .. } | Form::Choice { .. } | Form::Loop { .. } | Form::ForEach { .. } => {
                true
            }
            _ => outer.kind().starts_with("preproc") || outer.kind().starts_with("try"),
        };
        let file = self.node.descendants().find(|part| matches!(part.form(), Form::Quoted));
        let is_named_once =
            file.is_some_and(|file| self.node.code().text.matches(file.text()).count() == 1);
        let has_a_choice =
            self.node.descendants().any(|it| matches!(it.form(), Form::Choice { .. }));
        is_named_once && !has_a_choice && !self.node.ancestors().any(is_a_condition)
    }
}

fn back_to_standard_input(node: Node) -> Option<Splice> {
    if replaces(node, "stdin", "setIn") {
        return deletion(node);
    }
    match node.form() {
        Form::Call(call) => undo_call(&call),
        Form::New { class: "FileReader", .. } => {
            Some(node.replace("new java.io.InputStreamReader(System.in)"))
        }
        Form::New { class: "FileInputStream", .. } if !node.text().contains("FileDescriptor") => {
            Some(node.replace("System.in"))
        }
        Form::New { class: "File", .. } => {
            let Form::New { class: "Scanner", .. } = node.parent()?.parent()?.form() else {
                return None;
            };
            Some(node.replace("System.in"))
        }
        _ => match stream_declared_by(node)? {
            "cin" => Some(node.delete()),
            name => Some(node.replace(format!("std::istream& {name} = std::cin;"))),
        },
    }
}

/// Whether it is `freopen(…, stream)`, `sys.stream = open(…)` or Java's `System.setter(…)`.
fn replaces(node: Node, stream: &str, setter: &str) -> bool {
    match node.form() {
        Form::Call(call) if call.name.starts_with("freopen") => {
            call.arguments.last().is_some_and(|last| last.text() == stream)
        }
        Form::Call(call) => call.name == setter,
        Form::Assign { target, value, .. } => {
            let opens =
                value.as_call().is_some_and(|call| call.name == "open" && is_on_a_file(&call));
            opens && target.as_place().is_some_and(|place| place.name == stream)
        }
        _ => false,
    }
}

fn undo_call(call: &Call) -> Option<Splice> {
    let node = call.node;
    let stream = || call.receiver.filter(|&receiver| is_a_file_stream(receiver));
    match call.name {
        "open" | "close" if stream().is_some() => return deletion(node),
        "is_open" => return Some(node.replace(format!("{}.good()", stream()?.text()))),
        _ => {}
    }
    if !is_on_a_file(call) || may_write(call) {
        return None;
    }
    match call.name {
        "open" if node.syntax() == Syntax::Python => Some(node.replace("open(0)")),
        "fopen" => Some(node.replace("stdin")),
        "readFileSync" | "createReadStream" => {
            Some(call.arguments.first()?.replace("'/dev/stdin'"))
        }
        _ => None,
    }
}

fn is_on_a_file(call: &Call) -> bool {
    let is_standard = |file: &Node| {
        file.as_integer().is_some() || file.is_literal() && file.text().contains("/dev/std")
    };
    call.arguments.first().is_some_and(|file| !is_standard(file))
}

fn may_write(call: &Call) -> bool {
    let is_a_mode_to_write = |option: &Node| {
        let mode = option.bare().text().trim_matches(['"', '\'']);
        mode.len() <= "wb+".len() && mode.contains(['w', 'a', 'x', '+'])
    };
    call.arguments.iter().skip(1).any(is_a_mode_to_write)
}

/// The name in C++'s `ifstream name(…);`.
fn stream_declared_by(node: Node<'_>) -> Option<&str> {
    if node.kind() != "declaration" || !node.field("type")?.text().ends_with("ifstream") {
        return None;
    }
    let name = node.field("declarator")?.descendants().find(|part| part.kind() == "identifier")?;
    Some(name.text())
}

fn is_a_file_stream(name: Node) -> bool {
    name.syntax() == Syntax::C
        && name.code().nodes().any(|node| stream_declared_by(node) == Some(name.text()))
}

/// Takes out the statement, if it is only this expression.
fn deletion(expression: Node) -> Option<Splice> {
    let statement = expression.statement();
    (statement.expression().bare() == expression).then(|| statement.delete())
}
