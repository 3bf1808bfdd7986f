//! Rust: a path through `fs`, `File` or `process` is trusted only for what is listed here.

use super::words;
use crate::source::{Node, Variables};

#[rustfmt::skip]
const HARMLESS_WORDS: [&str; 12] = [
    "ExitCode", "File", "SUCCESS", "abort", "exit", "from_raw_fd", "fs", "open", "process",
    "read_to_string", "self", "std",
];

const PARTS_OF_A_PATH: [&str; 5] = [
    "scoped_identifier",
    "scoped_type_identifier",
    "scoped_use_list",
    "use_as_clause",
    "use_wildcard",
];

pub(super) fn is_dangerous<'a>(node: Node<'a>, _: &Variables<'a>) -> bool {
    match node.kind() {
        "extern_modifier" | "extern_crate_declaration" => true,
        "mod_item" => node.field("body").is_none(),
        "macro_invocation" => {
            words(node.text()).any(|name| name.ends_with("asm") || name == "include")
        }
        "identifier" if ["fs", "File", "process"].contains(&node.text()) => leads_to_harm(node),
        _ => false,
    }
}

fn leads_to_harm(name: Node) -> bool {
    // What a macro is given has no tree.
    if name.parent().is_some_and(|parent| parent.kind() == "token_tree") {
        return name.code().text[name.bytes().end..].trim_start().starts_with("::");
    }
    let path = name.ancestors().take_while(|outer| PARTS_OF_A_PATH.contains(&outer.kind())).last();
    path.is_some_and(|path| {
        path.text().contains('*') || words(path.text()).any(|word| !HARMLESS_WORDS.contains(&word))
    })
}
