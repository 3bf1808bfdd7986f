//! Python: a few modules are trusted, and `os` and `open` only for what is listed here.

use super::{arguments_of, is_a_mode_to_read, is_a_work_file, member_of, words};
use crate::source::{Form, Node, Variables};

#[rustfmt::skip]
const TRUSTED_MODULES: [&str; 30] = [
    "__future__", "abc", "array", "atexit", "bisect", "cmath", "collections", "copy", "dataclasses",
    "datetime", "decimal", "enum", "fractions", "functools", "gc", "heapq", "io", "itertools",
    "math", "operator", "pprint", "queue", "random", "re", "resource", "string", "sys", "threading",
    "time", "typing",
];

/// As in the usual ways to read quickly. `write` takes only the number of a file that is open.
const HARMLESS_IN_OS: [&str; 8] =
    ["_exit", "environ", "fstat", "getcwd", "getenv", "path", "read", "write"];

/// Through these built-in functions, anything can be reached without its name.
const BACK_DOORS: [&str; 7] =
    ["breakpoint", "eval", "exec", "getattr", "globals", "locals", "vars"];

/// These are as dangerous after a dot, or in an `import`, as they are alone.
#[rustfmt::skip]
const HARMFUL_MEMBERS: [&str; 11] = [
    "FileIO", "__builtins__", "__dict__", "__getattribute__", "__globals__", "__import__",
    "__loader__", "__self__", "__subclasses__", "_os", "modules",
];

pub(super) fn is_dangerous<'a>(node: Node<'a>, variables: &Variables<'a>) -> bool {
    match node.kind() {
        "import_statement" => !node.fields("name").into_iter().all(is_imported_harmlessly),
        "import_from_statement" => !takes_harmless_names(node),
        "identifier" => is_a_dangerous_name(node, variables),
        _ => false,
    }
}

fn package_of(module: Node<'_>) -> &str {
    module.text().split(['.', ' ']).next().unwrap_or_default()
}

fn is_imported_harmlessly(module: Node) -> bool {
    if package_of(module) != "os" {
        return TRUSTED_MODULES.contains(&package_of(module));
    }
    let name = module.field("alias").map_or("os", Node::text);
    let is_a_use =
        |node: &Node| node.kind() == "identifier" && node.text() == name && !module.contains(*node);
    let is_harmless = |os| member_of(os).is_some_and(|it| HARMLESS_IN_OS.contains(&it.text()));
    let is_imported = |node: &Node| node.statement().kind().starts_with("import");
    module.code().nodes().filter(is_a_use).filter(|node| !is_imported(node)).all(is_harmless)
}

fn takes_harmless_names(import: Node) -> bool {
    let Some(module) = import.field("module_name") else { return false };
    if package_of(module) != "os" {
        return TRUSTED_MODULES.contains(&package_of(module));
    }
    let is_harmless =
        |name: &Node| words(name.text()).next().is_some_and(|name| HARMLESS_IN_OS.contains(&name));
    let names = import.fields("name");
    !names.is_empty() && names.iter().all(is_harmless)
}

fn is_a_dangerous_name<'a>(node: Node<'a>, variables: &Variables<'a>) -> bool {
    let name = node.text();
    match name {
        "open" => match arguments_of(node) {
            Some(arguments) => !opens_harmlessly(&arguments),
            // A queue may be called so, but the function must not get another name.
            None if node.is_a_member() => !is_a_member_of_a_variable(node, variables),
            None => variables.of(node).is_none(),
        },
        "os" => node.is_a_member(),
        _ if BACK_DOORS.contains(&name) => {
            let is_called = arguments_of(node).is_some();
            !node.is_a_member() && (is_called || variables.of(node).is_none())
        }
        _ => HARMFUL_MEMBERS.contains(&name) && variables.of(node).is_none(),
    }
}

fn is_a_member_of_a_variable<'a>(member: Node<'a>, variables: &Variables<'a>) -> bool {
    match member.parent().map(Node::form) {
        Some(Form::Field { base, .. }) => base.text() == "self" || variables.of(base).is_some(),
        _ => true,
    }
}

fn opens_harmlessly(arguments: &[Node]) -> bool {
    let Some((&file, options)) = arguments.split_first() else { return false };
    let is_a_stream = file.as_integer().is_some() || file.text().ends_with(".fileno()");
    let only_reads = |&option: &Node| match option.field("name").map(Node::text) {
        Some("encoding" | "errors" | "newline" | "buffering") => true,
        _ => is_a_mode_to_read(option.bare()),
    };
    let is_spread = file.text().starts_with('*') || file.kind() == "keyword_argument";
    is_a_stream || is_a_work_file(file) || !is_spread && options.iter().all(only_reads)
}
