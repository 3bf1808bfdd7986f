//! Right programs as people save them, in each language.

use encoding_rs::EUC_KR;
use serde_json::Value;

use crate::{
    BRIEFLY, DAM_C, DAM_CPP, DAM_JAVA, DAM_JS, DAM_PY, Desk, assert_told, is_skipped, judge_source,
    spoil, text,
};

/// On a town of one cell, the water always stops at once.
const ONE_CELL: [&str; 5] = ["--max-side", "1", "--cases", "2", "--no-patch"];

#[track_caller]
fn accepted(name: &str, source: impl AsRef<[u8]>) -> Value {
    let options =
        if name.ends_with(".java") { ["--max-side", "2", "--cases", "10"] } else { BRIEFLY };
    let report = judge_source("dam", name, source, &options);
    assert_told(&report, "AC", &[]);
    report
}

fn utf16(source: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(source.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn each_language_is_read_in_each_encoding_and_its_errors_name_the_users_file() {
    let rust = "fn main() { println!(\"OH, MY GOD\"); } // 댐\n";
    let python = format!("# -*- coding: cp949 -*-\n{DAM_PY}");
    for (tool, name, source) in [
        ("gcc", "댐 1.c", DAM_C),
        ("g++", "댐 1.cpp", DAM_CPP),
        ("rustc", "댐 1.rs", rust),
        ("javac", "댐 1.java", DAM_JAVA),
        ("python3", "댐 1.py", &python),
        ("node", "댐 1.js", DAM_JS),
    ] {
        if is_skipped(tool) {
            continue;
        }
        let windows = source.replace('\n', "\r\n");
        let marked = format!("\u{feff}{source}").into_bytes();
        // One decoder serves them all, so the slow compiler is spared some of this.
        for bytes in [EUC_KR.encode(&windows).0.into(), utf16(&windows), marked]
            .iter()
            .take(if tool == "javac" { 1 } else { 3 })
        {
            assert_told(&judge_source("dam", name, bytes, &ONE_CELL), "AC", &[]);
        }
        let report = judge_source("dam", name, format!("{source}\noops )\n"), &ONE_CELL);
        assert!(report["verdict"] == "CE" && text(&report, "message").contains(name), "{report:#}");
    }
}

#[test]
fn java_starts_the_class_that_a_judge_would() {
    if is_skipped("javac") {
        return;
    }
    let helper =
        "class A { int main; public static void main(String[] a) { System.out.println(0); } }\n";
    let anonymous = "static int dams; static Comparator<int[]> order = new Comparator<int[]>() { public int compare(int[] main, int[] b) { return 0; } };";
    let solution = spoil(
        DAM_JAVA,
        &[
            ("public class Dam", &format!("{helper}public class 댐_풀이")),
            ("static int dams;", anonymous),
        ],
    );
    accepted("풀이.java", EUC_KR.encode(&format!("package 백준.bfs;\n{solution}")).0);
    let exits = ("\"OH, MY GOD\");", "\"OH, MY GOD\"); System.exit(0);");
    accepted(
        "a.java",
        spoil(DAM_JAVA, &[("public class Dam", &format!("public {helper}class Main")), exits]),
    );
}

#[test]
fn javas_out_of_memory_error_is_mle() {
    if !is_skipped("javac") {
        let greedy = spoil(
            DAM_JAVA,
            &[("static int dams;", "static int dams; static long[] all = new long[2000000000];")],
        );
        assert_eq!(judge_source("dam", "a.java", greedy, &ONE_CELL)["verdict"], "MLE");
    }
}

#[test]
fn cpp_gets_the_standard_that_it_needs_and_says_so() {
    if is_skipped("g++") {
        return;
    }
    let with =
        |global: &str| spoil(DAM_CPP, &[("int main() {", &format!("{global}\nint main() {{"))]);
    assert_eq!(
        accepted("a.cpp", with("int ssize; int f() { return ssize; }"))["message"],
        Value::Null
    );
    assert!(
        text(&accepted("a.cpp", with("consteval int f() { return 1; }")), "message")
            .contains("C++20")
    );
    assert!(
        text(&accepted("a.cpp", with("int size; int f() { return size; }")), "message")
            .contains("C++14")
    );
    assert!(text(&accepted("a.c", DAM_CPP), "message").contains("only as C++"));

    let broken =
        judge_source("dam", "a.cpp", with("int size; int f() { return size + oops; }"), &ONE_CELL);
    assert!(
        text(&broken, "message").contains("ambiguous"),
        "the errors are those under C++17: {broken:#}"
    );
}

#[test]
fn c_may_be_old_or_from_visual_studio_or_keep_a_work_file_or_recurse_deeply() {
    if is_skipped("gcc") {
        return;
    }
    accepted("a.c", spoil(DAM_C, &[("int main(void) {", "main() { int *p = abs(0);")]));
    let with_sizes = (
        "scanf(\"%d %d %d\", &x, &y, &k)",
        "char gap; scanf_s(\"%d%c%d %d\", &x, &gap, 1, &y, &k)",
    );
    assert!(text(&accepted("a.c", spoil(DAM_C, &[with_sizes])), "message").contains("scanf_s"));

    let appends = r#"FILE *f = fopen("work", "a"); while ((x = getchar()) != EOF) fputc(x, f); fclose(f); freopen("work", "r", stdin); scanf("%d", &t);"#;
    accepted("a.c", spoil(DAM_C, &[("scanf(\"%d\", &t);", appends)]));

    let dive = "int dive(int n) { volatile char pad[1000] = {0}; return n ? dive(n - 1) + pad[n % 9] : 0; }\nint main(void) { k = dive(40000);";
    assert_told(
        &judge_source("dam", "a.c", spoil(DAM_C, &[("int main(void) {", dive)]), &ONE_CELL),
        "AC",
        &[],
    );
}

/// The compiler takes it only where it has no such header of its own.
#[test]
fn the_stand_in_for_bits_stdcpp_compiles() {
    if !is_skipped("g++") {
        let includes = include_str!("../../src/toolchain/support/stdc++.h");
        accepted(
            "a.cpp",
            format!(
                "{includes}{}",
                spoil(DAM_CPP, &[("#include <cstdio>\n#include <vector>\n", "")])
            ),
        );
    }
}

#[test]
fn node_reads_its_input_in_any_of_the_usual_ways() {
    if is_skipped("node") {
        return;
    }
    let by_platform = spoil(
        DAM_JS,
        &[("'/dev/stdin'", "process.platform === 'linux' ? 'dev/stdin' : './input.txt'")],
    );
    let lines = "const all = []; require('readline').createInterface({ input: process.stdin }).on('line', (it) => all.push(it))";
    let first_line = DAM_JS.lines().next().unwrap();
    let by_line = spoil(
        DAM_JS,
        &[
            (first_line, ""),
            (
                "\nsolve(text);",
                &format!("{lines}.on('close', () => {{ solve(all.join(' ')); process.exit(); }});"),
            ),
        ],
    );
    let module =
        spoil(DAM_JS, &[("const text = require('fs')", "import fs from 'fs';\nconst text = fs")]);
    [by_platform, by_line, module].iter().for_each(|source| drop(accepted("a.js", source)));
}

#[test]
fn python_that_cannot_run_warm_runs_cold() {
    if is_skipped("python3") {
        return;
    }
    for ending in [
        "import os; sys.stdout.flush(); os._exit(0)",
        "sys.runs = getattr(sys, 'runs', 0) + 1; assert sys.runs == 1",
    ] {
        accepted("a.py", format!("{DAM_PY}{ending}\n"));
    }
}

#[test]
fn kotlin() {
    if !is_skipped("kotlinc") {
        let source = "package boj\nfun main() = println(\"OH, MY GOD\") // 댐";
        assert_told(&judge_source("dam", "댐 1.kt", EUC_KR.encode(source).0, &ONE_CELL), "AC", &[]);
    }
}

#[test]
#[cfg(unix)]
fn a_missing_tool_or_a_stub_is_no_compile_error() {
    let desk = Desk::new();
    desk.write("a.cpp", DAM_CPP).write("a.py", DAM_PY).write("a.java", DAM_JAVA);
    for stub in ["python3", "javac"] {
        std::os::unix::fs::symlink("/usr/bin/false", desk.path(stub)).unwrap();
    }
    let judge = |file| {
        crate::run(
            desk.command(&[&["dam", file], &ONE_CELL[..]].concat()).env("PATH", desk.path("")),
        )
    };
    for (file, advice) in
        [("a.cpp", "install GCC"), ("a.py", "install Python 3"), ("a.java", "install JDK")]
    {
        let ran = judge(file);
        assert!(ran.code == Some(2) && ran.stderr.contains(advice), "{}", ran.stderr);
    }
    if !is_skipped("python3") {
        let real = crate::run(
            std::process::Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
        );
        std::os::unix::fs::symlink(real.stdout.trim(), desk.path("py")).unwrap();
        assert_eq!(judge("a.py").code, Some(0));
    }
}

/// Such small cases run warm, where a program does not really exit.
#[test]
fn what_a_program_does_as_it_exits_counts_on_every_case() {
    for (tool, name, source, verdict) in [
        ("python3", "a.py", format!("{DAM_PY}if t == 3: sys.exit('')"), "RE"),
        (
            "python3",
            "a.py",
            format!("{DAM_PY}import atexit\nif t == 3: atexit.register(print, 1)"),
            "WA",
        ),
        ("node", "a.js", format!("{DAM_JS}if (text[0] === '3') process.exitCode = 1;"), "RE"),
    ] {
        if !is_skipped(tool) {
            let options = [&BRIEFLY[..], &["--no-patch"]].concat();
            assert_eq!(judge_source("dam", name, source, &options)["verdict"], verdict);
        }
    }
}
