//! A notebook that runs in Jupyter is judged, or is told why it cannot be. It is never accused.

use serde_json::{Value, json};

use crate::{DAM_PY, Desk, assert_told, is_skipped, judge_source};

const FOUR_CELLS: [&str; 4] = ["--max-side=2", "--cases=0", "--no-patch", "-j1"];

fn notebook(cells: &[&str]) -> Value {
    let cell = |text| json!({ "cell_type": "code", "source": text });
    json!({ "cells": Value::from_iter(cells.iter().map(cell)) })
}

#[track_caller]
fn assert_verdict(notebook: &Value, verdict: &str) {
    let report = judge_source("dam", "a.ipynb", notebook.to_string(), &FOUR_CELLS);
    assert_eq!(report["verdict"], verdict, "{report:#}");
}

#[test]
fn what_is_for_jupyter_is_left_out() {
    if is_skipped("python3") {
        return;
    }
    let (imports, solution) = DAM_PY.split_once("\n\n").unwrap();
    let mut notebook = notebook(&[
        "!pip list \nfiles = !ls",
        "pip install numpy",
        &format!("%%capture\n{imports}\nprint('ready')"),
        "deque?",
        "%%writefile input.txt\nnot Python",
        &format!("%%time\n{solution}"),
    ]);
    notebook["cells"][0]["outputs"] = json!([{ "data": { "image/png": "A".repeat(2 << 20) } }]);
    let heading = json!({ "cell_type": "markdown", "source": ["# 댐\n", "not Python"] });
    notebook["cells"].as_array_mut().unwrap().push(heading);
    assert_told(&judge_source("dam", "a.ipynb", notebook.to_string(), &FOUR_CELLS), "AC", &[]);
}

#[test]
fn a_file_that_it_writes_may_be_the_solution_or_a_module() {
    if !is_skipped("python3") {
        let written = format!("%%writefile dam.py\n{DAM_PY}");
        assert_verdict(&notebook(&[&written, "!python dam.py < input.txt"]), "AC");
        assert_verdict(&notebook(&[&written, "import dam"]), "AC");
    }
}

#[test]
fn one_that_needs_jupyter_is_not_judged() {
    if is_skipped("python3") {
        return;
    }
    for (file, reason) in [
        (notebook(&["files = !ls\nlen(files)", DAM_PY]), "`files`"),
        (notebook(&[DAM_PY, "display(dams)"]), "`display`"),
        (notebook(&["from google.colab import drive", DAM_PY]), "the module google"),
        (notebook(&["import asyncio\nawait asyncio.sleep(0)", DAM_PY]), "'await'"),
        (notebook(&["%run dam.py"]), "no Python code"),
        (json!({ "cells": [], "metadata": { "kernelspec": { "language": "R" } } }), "in Python"),
        (json!(DAM_PY), "not a notebook"),
    ] {
        let options = [&FOUR_CELLS[..], &["a.ipynb"]].concat();
        let ran = Desk::new().write("a.ipynb", file.to_string()).judge("dam", &options);
        assert_eq!(ran.code, Some(2), "{}", ran.stdout);
        assert!(ran.stderr.contains("not judged") && ran.stderr.contains(reason), "{}", ran.stderr);
    }
}

#[test]
fn what_fails_in_jupyter_too_is_judged() {
    if !is_skipped("python3") {
        assert_verdict(&notebook(&["!ls", "print(answer)"]), "RE");
        assert_verdict(&notebook(&["!ls", "print(1 +)"]), "CE");
    }
}
