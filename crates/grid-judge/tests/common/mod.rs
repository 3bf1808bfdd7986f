//! What the tests of the command share with those of the diagnosis, in `src/pipeline/tests`.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::{LazyLock, Mutex};
use std::{env, fs};

use serde_json::Value;

/// Right programs, which the tests spoil in one way or another.
pub(crate) const BOSS_PY: &str = include_str!("../programs/boss.py");
pub(crate) const DAM_C: &str = include_str!("../programs/dam.c");
pub(crate) const DAM_CPP: &str = include_str!("../programs/dam.cpp");
pub(crate) const DAM_JAVA: &str = include_str!("../programs/Dam.java");
pub(crate) const DAM_JS: &str = include_str!("../programs/dam.js");
pub(crate) const DAM_PY: &str = include_str!("../programs/dam.py");
pub(crate) const SHARK_PY: &str = include_str!("../programs/shark.py");

/// A town in which the water stops at once, for tests that are about how a program is built.
pub(crate) const ONE_CELL: &str = "1\n0\n1 1\n1\n";

/// `source` with each pair's first text, which must be there, replaced by its second.
#[track_caller]
pub(crate) fn spoil(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

#[track_caller]
pub(crate) fn line_of(source: &str, text: &str) -> usize {
    source.lines().position(|line| line.contains(text)).unwrap() + 1
}

/// A fresh machine has only Rust, and perhaps stubs that fail. CI has all but Kotlin.
pub(crate) fn is_skipped(tool: &'static str) -> bool {
    static WORKS: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    let version = if tool.starts_with(['j', 'k']) { "-version" } else { "--version" };
    let try_it = || Command::new(tool).arg(version).output().is_ok_and(|it| it.status.success());
    let is_missing = !*WORKS.lock().unwrap().entry(tool).or_insert_with(try_it);
    if is_missing {
        assert!(env::var_os("CI").is_none() || tool == "kotlinc", "{tool} is not installed");
        eprintln!("skipped, because {tool} is not installed");
    }
    is_missing
}

/// MinGW has none, and there a stray index in a plain array goes unseen.
pub(crate) fn lacks_sanitizers() -> bool {
    static ARE_REFUSED: LazyLock<bool> = LazyLock::new(|| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
        let mut compiler = Command::new("g++");
        compiler.args(["-fsanitize=bounds", "a.cpp"]).current_dir(&folder);
        !compiler.output().unwrap().status.success()
    });
    if is_skipped("g++") {
        return true;
    }
    if *ARE_REFUSED {
        eprintln!("skipped, because g++ has no sanitizers");
    }
    *ARE_REFUSED
}

pub(crate) fn text<'a>(report: &'a Value, key: &str) -> &'a str {
    report[key].as_str().unwrap_or_else(|| panic!("no {key} in {report:#}"))
}

/// The lines that the report points at for a cause or a patch, and not only for a step that was seen.
#[track_caller]
pub(crate) fn assert_blames(report: &Value, expected: &[usize]) {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let seen = Vec::from_iter(list(&report["watched"]).iter().flat_map(|it| list(&it["lines"])));
    let expected = Vec::from_iter(expected.iter().map(|&it| Value::from(it)));
    let mut lines = list(&report["lines"]);
    lines.retain(|it| expected.contains(it) || !seen.contains(it));
    assert_eq!(lines, expected, "{report:#}");
}

/// Checks the verdict, and that the mistakes are these and no others, in any order.
#[track_caller]
pub(crate) fn assert_told(report: &Value, verdict: &str, mistakes: &[&str]) {
    let mut told: Vec<&str> =
        report["mistakes"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    let mut mistakes = mistakes.to_vec();
    told.sort_unstable();
    mistakes.sort_unstable();
    assert_eq!((text(report, "verdict"), told), (verdict, mistakes), "{report:#}");
}
