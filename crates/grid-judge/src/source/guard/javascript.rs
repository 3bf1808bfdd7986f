//! JavaScript: a few modules are trusted, and `fs` and `process` only for what is listed here.

use super::{arguments_of, is_a_work_file, is_defined, literal, member_of, words};
use crate::source::{Form, Node, Variables};

const TRUSTED_MODULES: [&str; 6] =
    ["assert", "events", "path", "readline", "readline/promises", "util"];

/// `writeSync` takes only the number of a file that is open already.
const HARMLESS_IN_FS: [&str; 6] =
    ["createReadStream", "existsSync", "readFile", "readFileSync", "readSync", "writeSync"];

#[rustfmt::skip]
const HARMLESS_IN_PROCESS: [&str; 13] = [
    "argv", "cwd", "env", "exit", "exitCode", "hrtime", "memoryUsage", "nextTick", "on", "platform",
    "stderr", "stdin", "stdout",
];

/// Through these, anything can be reached without its name.
const BACK_DOORS: [&str; 4] = ["eval", "Function", "global", "globalThis"];

pub(super) fn is_dangerous<'a>(node: Node<'a>, variables: &Variables<'a>) -> bool {
    match node.kind() {
        "import_statement" | "export_statement" => is_a_dangerous_import(node),
        "import" => is_a_dangerous_load(node),
        "property_identifier" => node.text() == "constructor" && arguments_of(node).is_some(),
        "identifier" | "shorthand_property_identifier" => {
            is_a_dangerous_global(node) && variables.of(node).is_none() && !is_defined(node)
        }
        _ => false,
    }
}

fn is_a_dangerous_global(node: Node) -> bool {
    let member = || member_of(node).map(Node::text);
    match node.text() {
        "require" => member() != Some("main") && is_a_dangerous_load(node),
        "process" => !member().is_some_and(|name| HARMLESS_IN_PROCESS.contains(&name)),
        "module" => member().is_some_and(|name| name != "exports"),
        name => BACK_DOORS.contains(&name),
    }
}

fn module_named_by(specifier: Node<'_>) -> Option<&str> {
    Some(literal(specifier)?.trim_start_matches("node:"))
}

/// For the `require` of `require('fs')`, or the `import` of `import('fs')`.
fn is_a_dangerous_load(loader: Node) -> bool {
    let specifier = arguments_of(loader).and_then(|arguments| arguments.first().copied());
    let (Some(module), Some(call)) = (specifier.and_then(module_named_by), loader.parent()) else {
        return true;
    };
    if module != "fs" {
        return !TRUSTED_MODULES.contains(&module);
    }
    let wraps = |it: &Node| matches!(it.kind(), "await_expression" | "parenthesized_expression");
    let loaded = call.ancestors().take_while(wraps).last().unwrap_or(call);
    match loaded.parent().map(Node::form) {
        Some(Form::Declare { target, .. }) => !is_bound_harmlessly(target),
        _ => !is_a_harmless_use_of_fs(loaded),
    }
}

fn is_a_dangerous_import(statement: Node) -> bool {
    let Some(specifier) = statement.field("source") else { return false };
    match module_named_by(specifier) {
        Some("fs") => {
            let clause = statement.child(0).filter(|it| it.kind() == "import_clause");
            !clause.is_some_and(|clause| clause.children().into_iter().all(is_bound_harmlessly))
        }
        Some(module) => !TRUSTED_MODULES.contains(&module),
        None => true,
    }
}

/// `target` is a name for all of `fs`, or a list of the members that are taken from it.
fn is_bound_harmlessly(target: Node) -> bool {
    match target.kind() {
        "identifier" => {
            let is_a_use = |node: &Node| {
                node.text() == target.text() && *node != target && !node.is_a_member()
            };
            let names = target.code().nodes().filter(|node| matches!(node.form(), Form::Name));
            names.filter(is_a_use).all(is_a_harmless_use_of_fs)
        }
        "namespace_import" => target.child(0).is_some_and(is_bound_harmlessly),
        _ => target.children().into_iter().all(|member| {
            words(member.text()).next().is_some_and(|name| HARMLESS_IN_FS.contains(&name))
                && !member.text().starts_with("...")
        }),
    }
}

fn is_a_harmless_use_of_fs(fs: Node) -> bool {
    let Some(member) = member_of(fs) else { return false };
    let arguments = arguments_of(member).unwrap_or_default();
    if ["writeFileSync", "appendFileSync"].contains(&member.text()) {
        let is_harmless = |&file: &Node| is_a_work_file(file) || file.as_integer().is_some();
        return arguments.first().is_some_and(is_harmless);
    }
    // With a flag, even a reader may empty its file.
    let has_a_flag = arguments.iter().skip(1).any(|options| options.text().contains("flag"));
    HARMLESS_IN_FS.contains(&member.text()) && !has_a_flag
}
