//! Java: a few packages are trusted, less the classes and methods that are listed here.

use super::is_a_work_file;
use crate::source::{Call, Form, Node, Variables};

#[rustfmt::skip]
const TRUSTED_PACKAGES: [&str; 13] = [
    "java.awt", "java.io", "java.lang", "java.math", "java.nio.charset", "java.nio.file",
    "java.text", "java.time", "java.util", "java.util.concurrent", "java.util.function",
    "java.util.regex", "java.util.stream",
];

/// How the names of the JDK's packages begin.
const ROOTS: [&str; 5] = ["java.", "javax.", "jdk.", "sun.", "com.sun."];

#[rustfmt::skip]
const HARMFUL_CLASSES: [&str; 6] = [
    "ClassLoader", "Desktop", "FileSystems", "ProcessBuilder", "RandomAccessFile", "ServiceLoader",
];

/// Of `File`, `Path`, `Runtime` and `Class`.
#[rustfmt::skip]
const HARMFUL_METHODS: [&str; 22] = [
    "createNewFile", "createTempFile", "deleteOnExit", "exec", "forName", "getClassLoader",
    "getConstructor", "getConstructors", "getDeclaredConstructor", "getDeclaredMethod",
    "getDeclaredMethods", "getFileSystem", "getMethod", "getMethods", "loadLibrary", "mkdir",
    "mkdirs", "renameTo", "setLastModified", "setReadOnly", "setReadable", "setWritable",
];

/// The methods of `Files` that only read.
const READERS: [&str; 6] =
    ["exists", "lines", "newBufferedReader", "readAllBytes", "readAllLines", "readString"];

/// Each can be given the name of a file to write.
const WRITERS: [&str; 5] =
    ["FileOutputStream", "FileWriter", "Formatter", "PrintStream", "PrintWriter"];

pub(super) fn is_dangerous<'a>(node: Node<'a>, variables: &Variables<'a>) -> bool {
    match node.form() {
        Form::Call(call) => is_a_harmful_call(&call),
        Form::New { class, arguments } if WRITERS.contains(&class) => {
            arguments.first().is_some_and(|&target| !is_a_harmless_target(target, variables))
        }
        _ => match node.kind() {
            "identifier" | "type_identifier" => {
                variables.of(node).is_none() && is_a_dangerous_name(node)
            }
            "method_reference" | "superclass" => node.descendants().any(|part| {
                let name = part.text();
                WRITERS.contains(&name) || HARMFUL_METHODS.contains(&name) || name == "delete"
            }),
            "import_declaration" => !is_trusted(imported_by(node)),
            "field_access" | "scoped_type_identifier" => is_in_a_strange_package(node),
            _ => false,
        },
    }
}

fn is_a_harmful_call(call: &Call) -> bool {
    // A `StringBuilder`'s `delete` takes arguments.
    let deletes = call.name == "delete" && call.arguments.is_empty();
    let is_the_learners = call.receiver.is_none()
        && call.node.code().functions().any(|function| function.name == Some(call.name));
    (deletes || HARMFUL_METHODS.contains(&call.name)) && !is_the_learners
}

fn is_a_dangerous_name(node: Node) -> bool {
    if node.text() != "Files" {
        return HARMFUL_CLASSES.contains(&node.text());
    }
    let is_imported = node.ancestors().any(|outer| {
        outer.kind() == "import_declaration" && imported_by(outer).ends_with(".Files")
    });
    let call = node.ancestors().take(2).find_map(Node::as_call);
    !is_imported && !call.is_some_and(|call| READERS.contains(&call.name))
}

/// A work file, or a stream, whose own making is looked at where it stands.
fn is_a_harmless_target<'a>(target: Node<'a>, variables: &Variables<'a>) -> bool {
    let is_a_stream =
        |class: &str| ["Writer", "Stream", "Builder"].iter().any(|it| class.ends_with(it));
    match target.form() {
        Form::New { class: "File", arguments } => {
            matches!(arguments[..], [name] if is_a_work_file(name))
        }
        Form::New { class, .. } => is_a_stream(class),
        Form::Field { base, .. } => {
            ["System", "FileDescriptor"].iter().any(|it| base.text().ends_with(it))
        }
        Form::Name => {
            let declared = variables.of(target).and_then(|variable| variable.declared_type());
            declared.is_some_and(|class| is_a_stream(class.text()))
        }
        _ => is_a_work_file(target),
    }
}

/// `java.util.*` of `import java.util.*;`.
fn imported_by(import: Node<'_>) -> &str {
    let words = import.text().trim_end_matches(';').split_whitespace();
    words.last().unwrap_or_default()
}

fn is_in_a_strange_package(name: Node) -> bool {
    let is_whole = name.parent().is_none_or(|parent| parent.kind() != name.kind());
    is_whole && ROOTS.iter().any(|root| name.text().starts_with(root)) && !is_trusted(name.text())
}

/// A package of the learner's own can hold only the files beside the source, which are read too.
fn is_trusted(full_name: &str) -> bool {
    let is_a_package = |part: &&str| part.starts_with(char::is_lowercase);
    let parts: Vec<&str> = full_name.split('.').take_while(is_a_package).collect();
    let is_the_jdks = ROOTS.iter().any(|root| full_name.starts_with(root));
    !is_the_jdks || TRUSTED_PACKAGES.contains(&parts.join(".").as_str())
}
