//! Source files in each language, at a path with a space and Hangul in it.

use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::{judge, run, xtask_command};

/// On a town of one cell, the water always stops at once.
const ONE_CELL: [&str; 4] = ["--max-side", "1", "--cases", "2"];

fn judge_source(name: &str, source: &str) -> Value {
    let folder = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, source).unwrap();
    let report = judge("dam-flood", &[&ONE_CELL[..], &[path.to_str().unwrap()]].concat());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "nothing is left beside the source");
    report
}

/// A fresh machine has only Rust. CI has everything, and skips nothing.
fn is_skipped(tool: &str) -> bool {
    let is_missing = Command::new(tool).arg("--version").output().is_err();
    if is_missing {
        assert!(env::var_os("CI").is_none(), "{tool} is not installed");
        eprintln!("skipped, because {tool} is not installed");
    }
    is_missing
}

/// `source` prints the word ANSWER.
#[track_caller]
fn check(tool: &str, name: &str, source: &str) {
    if is_skipped(tool) {
        return;
    }
    assert_eq!(judge_source(name, &source.replace("ANSWER", "OH, MY GOD"))["verdict"], "AC");
    let report = judge_source(name, &source.replace("ANSWER", "\" oops ("));
    assert_eq!(report["verdict"], "CE");
    assert!(report["message"].as_str().unwrap().contains("oops"), "{report:#}");
}

#[test]
fn c() {
    check("gcc", "댐 1.c", "#include <stdio.h>\nint main(void) { puts(\"ANSWER\"); }");
}

#[test]
fn cpp() {
    check("g++", "댐 1.cpp", "#include <cstdio>\nint main() { std::puts(\"ANSWER\"); }");
}

#[test]
fn rust() {
    check("rustc", "댐 1.rs", "fn main() { println!(\"ANSWER\"); }");
}

#[test]
fn python() {
    check("python3", "댐 1.py", "print(\"ANSWER\")");
}

#[test]
fn java_with_any_class_and_package() {
    let main = "public static void main(String[] args) { System.out.println(\"ANSWER\"); }";
    check(
        "javac",
        "댐 1.java",
        &format!("package boj.bfs; class A {{}} public class Solution {{ {main} }}"),
    );
}

#[test]
fn a_missing_compiler_is_named() {
    let source = tempfile::Builder::new().suffix(".cpp").tempfile().unwrap();
    let ran = run(xtask_command(&["dam-flood"]).arg(source.path()).env("PATH", "nowhere"));
    assert_eq!(ran.code, Some(2));
    assert!(ran.stderr.contains("needs g++"), "{}", ran.stderr);
}

#[test]
#[cfg(unix)]
fn the_run_in_the_readme_is_real() {
    if is_skipped("g++") {
        return;
    }
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let (_, rest) = readme.split_once("$ cargo xtask judge ").unwrap();
    let (args, shown) = rest[..rest.find("```").unwrap()].split_once('\n').unwrap();
    assert_eq!(
        run(xtask_command(&args.split(' ').collect::<Vec<_>>()).current_dir(root)).stdout,
        shown
    );
}
