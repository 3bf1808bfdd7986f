//! A program may import the learner's own files beside it.

use serde_json::Value;

use crate::{DAM_JS, DAM_PY, Desk, is_skipped, spoil, text};

/// Judges the first of the files.
fn judge(files: &[(&str, &str)]) -> Value {
    let desk = Desk::new();
    for (name, source) in files {
        desk.write(name, source);
    }
    desk.report_on_one_cell(files[0].0)
}

#[test]
fn python_gets_its_modules_and_packages_but_no_namesake_of_a_standard_one() {
    if is_skipped("python3") {
        return;
    }
    let solution = spoil(DAM_PY, &[("\"OH, MY GOD\"", "NONE")]);
    let report = judge(&[
        ("main.py", "import queue, solution as solved"),
        ("solution.py", &format!("from 도구.words import NONE\n{solution}")),
        ("도구/words.py", "from .more import NONE"),
        ("도구/more.py", "NONE = 'OH, MY GOD'"),
        ("queue.py", "raise SystemExit(1)"),
    ]);
    assert_eq!(report["verdict"], "AC", "{report:#}");
    assert!(text(&report, "message").contains("solution.py"), "{report:#}");
}

#[test]
fn a_module_that_can_do_harm_counts() {
    if !is_skipped("python3") {
        let main = format!("import helper\n{}", spoil(DAM_PY, &[("== k:", "<= k:")]));
        let helper = "import os\ndef clean(path): os.remove(path)";
        let report = judge(&[("main.py", &main), ("helper.py", helper)]);
        assert_eq!(report["verdict"], "WA", "{report:#}");
        assert!(text(&report, "message").contains("Line 1 may change a file"), "{report:#}");
    }
}

#[test]
fn node_gets_its_modules_of_either_kind() {
    if is_skipped("node") {
        return;
    }
    let script = spoil(DAM_JS, &[("'OH, MY GOD'", "require('./lib/words')")]);
    let words = ("lib/words.js", "module.exports = require('../none.js');");
    let report = judge(&[("a.js", &script), words, ("none.js", "module.exports = 'OH, MY GOD';")]);
    assert_eq!(report["verdict"], "AC", "{report:#}");

    let module = spoil(DAM_JS, &[("'OH, MY GOD'", "none"), ("require('fs')", "fs")]);
    let module = format!("import fs from 'fs';\nimport none from './none.js';\n{module}");
    let report = judge(&[("a.js", &module), ("none.js", "export default 'OH, MY GOD';")]);
    assert_eq!(report["verdict"], "AC", "{report:#}");
}

#[test]
fn rust_gets_its_modules() {
    let desk = Desk::new();
    desk.write("a.rs", "mod words; fn main() { print!(\"{}\", words::inner::NONE) }")
        .write("words.rs", "pub mod inner;")
        .write("words/inner.rs", "pub const NONE: &str = \"OH, MY GOD\";");
    assert_eq!(desk.report_on_one_cell("a.rs")["verdict"], "AC");
}
