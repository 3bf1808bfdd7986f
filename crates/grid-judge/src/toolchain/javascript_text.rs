//! What a JavaScript source has to become to run warm, in a server that stays.

use crate::source::{Code, Node, Splice, Syntax, apply};

pub(super) fn has_import_or_export(text: &str) -> bool {
    let code = Code::new(text, Syntax::JavaScript);
    code.nodes().any(|node| matches!(node.kind(), "import_statement" | "export_statement"))
}

/// A server could not load a module afresh for each run. So it gets a script that does the same,
/// which is possible if the module only imports.
pub(super) fn as_a_script(module: &str) -> Option<String> {
    let code = Code::new(module, Syntax::JavaScript);
    let mut splices = Vec::new();
    for node in code.nodes() {
        match node.kind() {
            "import_statement" => splices.push(node.replace(as_a_require(node)?)),
            "export_statement" | "meta_property" | "hash_bang_line" => return None,
            _ if node.text().starts_with("await") || node.text().starts_with("for await") => {
                return None;
            }
            _ => {}
        }
    }
    Some(format!("'use strict'; {}", apply(module, &splices)?))
}

fn as_a_require(import: Node) -> Option<String> {
    let [imported] = import.child(0)?.children()[..] else { return None };
    let target = match imported.kind() {
        "namespace_import" => imported.child(0)?.text().to_owned(),
        _ => imported.text().replace(" as ", ": "),
    };
    Some(format!("const {target} = require({});", import.field("source")?.text()))
}

/// The server has no other way to stop a loop than to be called from it.
pub(super) fn with_ticks(script: &str) -> String {
    let code = Code::new(script, Syntax::JavaScript);
    let mut ticks = Vec::new();
    for body in code.nodes().filter_map(Node::loop_body) {
        ticks.push(Splice::insert(body.bytes().start, "{ judgeTick(); "));
        ticks.push(Splice::insert(body.bytes().end, " }"));
    }
    apply(script, &ticks).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_that_only_imports_becomes_a_script() {
        for (module, script) in [
            ("import fs from 'fs'", "const fs = require('fs');"),
            ("import * as fs from 'node:fs';", "const fs = require('node:fs');"),
            ("import { a, b as c } from 'fs';", "const { a, b: c } = require('fs');"),
        ] {
            assert_eq!(as_a_script(module).unwrap(), format!("'use strict'; {script}"));
        }
        for module in
            ["export const a = 1;", "await f();", "f(import.meta.url)", "import a, { b } from 'fs'"]
        {
            assert_eq!(as_a_script(module), None);
        }
    }
}
