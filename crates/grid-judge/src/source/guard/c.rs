//! C and C++: the standard headers are trusted, less the functions that are listed here.

use super::{arguments_of, is_a_mode_to_read, is_a_work_file, is_defined, words};
use crate::source::{Form, Node, Variables};

/// These change files, start processes, or run code that the source does not show.
#[rustfmt::skip]
const HARMFUL: &[&str] = &[
    "__asm", "__asm__", "asm", "chdir", "chmod", "chown", "clone", "creat", "daemon", "dlopen",
    "dlsym", "execl", "execle", "execlp", "execv", "execve", "execvp", "execvpe", "fchdir",
    "fchmod", "fchmodat", "fexecve", "filebuf", "filesystem", "fopen64", "fork", "freopen64",
    "ftruncate", "lchown", "link", "linkat", "mkdir", "mkdirat", "mkdtemp", "mkfifo", "mknod",
    "mkstemp", "open", "open64", "openat", "popen", "posix_spawn", "posix_spawnp", "remove",
    "rename", "renameat", "renameat2", "rmdir", "spawnl", "spawnlp", "spawnv", "spawnvp", "symlink",
    "symlinkat", "syscall", "system", "truncate", "unlink", "unlinkat", "utime", "utimes", "vfork",
    "wfopen", "wfreopen", "wopen", "wpopen", "wremove", "wrename", "wsystem", "wunlink",
];

const OPENERS: [&str; 4] = ["fopen", "freopen", "fopen_s", "freopen_s"];

#[rustfmt::skip]
const WRITING_STREAMS: [&str; 7] = [
    "basic_filebuf", "basic_fstream", "basic_ofstream", "fstream", "ofstream", "wfstream",
    "wofstream",
];

/// Besides C++'s own, which have no `.h`.
#[rustfmt::skip]
const STANDARD_HEADERS: [&str; 22] = [
    "assert.h", "bits/stdc++.h", "conio.h", "ctype.h", "errno.h", "float.h", "inttypes.h",
    "limits.h", "locale.h", "malloc.h", "math.h", "memory.h", "stdarg.h", "stdbool.h", "stddef.h",
    "stdint.h", "stdio.h", "stdlib.h", "string.h", "strings.h", "time.h", "unistd.h",
];

/// People put these in quotes too. Any other header in quotes is a file beside the source.
const OFTEN_QUOTED: [&str; 4] = ["bits/stdc++.h", "iostream", "stdio.h", "stdlib.h"];

pub(super) fn is_dangerous<'a>(node: Node<'a>, variables: &Variables<'a>) -> bool {
    match node.kind() {
        "preproc_include" => !node.field("path").is_some_and(|path| is_standard(path.text())),
        "preproc_arg" => has_a_dangerous_word(node.text()),
        "gnu_asm_expression" => true,
        // The parser was not shown what stands in the brackets of a macro such as `rep(i, n)`.
        "if_statement" if !node.text().starts_with("if") => has_a_dangerous_word(node.text()),
        "field_identifier" => node.text() == "open" && opens_a_stream_to_write(node),
        "identifier" | "type_identifier" | "namespace_identifier" => {
            is_a_dangerous_name(node, variables)
        }
        _ => false,
    }
}

/// With no tree to say how a word is used, even one in a comment counts.
pub(super) fn line_with_a_dangerous_word(text: &str) -> Option<usize> {
    let is_dangerous = |line: &str| {
        let directive = line.trim().strip_prefix('#').map(str::trim_start);
        match directive.and_then(|directive| directive.strip_prefix("include")) {
            Some(header) => !is_standard(header.trim()),
            None => has_a_dangerous_word(line),
        }
    };
    Some(text.lines().position(is_dangerous)? + 1)
}

/// `##`, or a `\` inside a word, puts together a word that is nowhere to be seen.
fn has_a_dangerous_word(text: &str) -> bool {
    let splits_a_word = |line: &str| {
        line.strip_suffix('\\').is_some_and(|rest| rest.ends_with(char::is_alphanumeric))
    };
    let is_listed =
        |word: &str| is_harmful(word) || OPENERS.contains(&word) || WRITING_STREAMS.contains(&word);
    text.contains("##") || text.lines().any(splits_a_word) || words(text).any(is_listed)
}

/// Windows puts a `_` before many of them.
fn is_harmful(name: &str) -> bool {
    HARMFUL.contains(&name) || name.strip_prefix('_').is_some_and(|rest| HARMFUL.contains(&rest))
}

/// `header` has its brackets or quotes.
fn is_standard(header: &str) -> bool {
    let Some(rest) = header.strip_prefix('<') else {
        return header.starts_with('"') && OFTEN_QUOTED.contains(&header.trim_matches('"'));
    };
    let name = rest.split('>').next().unwrap_or_default();
    STANDARD_HEADERS.contains(&name) || !name.contains(['.', '/'])
}

fn is_a_dangerous_name<'a>(node: Node<'a>, variables: &Variables<'a>) -> bool {
    let name = node.text();
    let is_qualified = node.parent().is_some_and(|it| it.kind() == "qualified_identifier");
    if OPENERS.contains(&name) {
        return !opens_harmlessly(node);
    }
    if WRITING_STREAMS.contains(&name) {
        return !declares_harmless_streams(node);
    }
    if is_qualified && ["out", "app", "trunc"].contains(&name) {
        // Such a mode makes even an `ifstream` write.
        let list = node.ancestors().find(|outer| outer.kind() == "argument_list");
        return !list.and_then(|list| list.child(0)).is_some_and(is_a_work_file);
    }
    if !is_harmful(name) || !is_qualified && variables.of(node).is_some() {
        return false;
    }
    match arguments_of(node) {
        // The algorithm of that name takes three arguments.
        Some(arguments) if name == "remove" && arguments.len() == 3 => false,
        Some(arguments) => {
            let may_be_a_path = |&argument: &Node<'a>| may_be_text(argument, variables);
            is_qualified || !is_defined(node) || arguments.iter().any(may_be_a_path)
        }
        None => !is_the_name_of_a_definition(node),
    }
}

fn opens_harmlessly(opener: Node) -> bool {
    let arguments = arguments_of(opener).unwrap_or_default();
    // Visual Studio's versions take the stream first.
    let first = usize::from(opener.text().ends_with("_s"));
    match arguments.get(first..first + 2) {
        Some(&[name, mode]) => is_a_work_file(name) || is_a_mode_to_read(mode),
        _ => false,
    }
}

/// Whether this type only declares streams that are given a work file, or none yet.
fn declares_harmless_streams(stream_type: Node) -> bool {
    let outer = stream_type.ancestors().find(|outer| outer.kind() != "qualified_identifier");
    let Some(declaration) = outer.filter(|outer| outer.kind().ends_with("declaration")) else {
        return false;
    };
    let is_harmless = |declarator: Node| match declarator.field("value") {
        Some(arguments) => arguments.child(0).is_some_and(is_a_work_file),
        // `ofstream out(path);` reads as the declaration of a function.
        None => matches!(declarator.kind(), "identifier" | "reference_declarator"),
    };
    declaration.fields("declarator").into_iter().all(is_harmless)
}

fn opens_a_stream_to_write(open: Node) -> bool {
    let Some(arguments) = arguments_of(open) else { return false };
    let has_a_writer = open.code().nodes().any(|node| WRITING_STREAMS.contains(&node.text()));
    has_a_writer && !arguments.first().copied().is_some_and(is_a_work_file)
}

/// A function of the learner's own may share its name with the library's, which takes text.
fn may_be_text<'a>(argument: Node<'a>, variables: &Variables<'a>) -> bool {
    argument.descendants().any(|part| match part.form() {
        Form::Quoted | Form::Call(_) => true,
        Form::Name if !part.is_a_member() => {
            let declared = variables.of(part).and_then(|variable| variable.declared_type());
            declared.is_none_or(|it| it.text().contains("char") || it.text() == "auto")
        }
        _ => false,
    })
}

fn is_the_name_of_a_definition(name: Node) -> bool {
    let is_declared = name.parent().is_some_and(|parent| parent.kind() == "function_declarator");
    is_declared && is_defined(name)
}
