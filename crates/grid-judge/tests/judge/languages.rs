//! Programs as people save them, in each language. A build is slow, so one often tries many things.

#[cfg(unix)]
mod links;
mod warm;

use encoding_rs::EUC_KR;
use serde_json::{Value, json};

use crate::{
    DAM_C, DAM_CPP, DAM_JAVA, DAM_JS, DAM_PY, Desk, assert_told, is_skipped, judge_source, line_of,
    run, spoil, text,
};

/// Enough to show whether a program reads its input rightly.
const FOUR_CELLS: [&str; 3] = ["--max-side=2", "--cases=4", "--no-patch"];

#[track_caller]
fn judge(name: &str, source: impl AsRef<[u8]>) -> Value {
    Desk::new().write(name, source).report_on_one_cell(name)
}

#[track_caller]
fn accepted(name: &str, source: impl AsRef<[u8]>) -> Value {
    let report = judge(name, source);
    assert_told(&report, "AC", &[]);
    report
}

/// The advice on a compile error, which must point at the line that has `culprit`.
#[track_caller]
fn advice(name: &str, source: &str, culprit: &str) -> String {
    let report = judge(name, source);
    assert!(report["verdict"] == "CE" && text(&report, "message").contains(name), "{report:#}");
    assert_eq!(report["lines"], json!([line_of(source, culprit)]), "{report:#}");
    text(&report, "advice").to_owned()
}

fn from_windows(source: &str) -> Vec<u8> {
    EUC_KR.encode(&source.replace('\n', "\r\n")).0.into()
}

#[test]
fn rust_is_read_in_utf_16() {
    let source = "\u{feff}fn main() { println!(\"OH, MY GOD\"); } // 댐\r\n";
    accepted("댐 1.rs", source.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
}

#[test]
fn java_starts_the_class_that_a_judge_would() {
    if is_skipped("javac") {
        return;
    }
    let helper = "package 백준.bfs;\nimport java.util.*;\n\
                  public class 풀이 { int main; public static void main(String[] a) {} }";
    let anonymous = "static int dams; static Comparator<int[]> order = new Comparator<int[]>() \
                     { public int compare(int[] main, int[] b) { return 0; } };";
    let changes = [
        ("import java.util.*;", helper),
        ("public class Dam", "class Main"),
        ("static int dams;", anonymous),
    ];
    accepted("댐 1.java", from_windows(&spoil(DAM_JAVA, &changes)));
}

#[test]
fn java_is_built_with_the_files_that_it_uses_and_a_crash_or_a_danger_in_one_is_told() {
    if is_skipped("javac") {
        return;
    }
    let main = spoil(DAM_JAVA, &[("\"OH, MY GOD\"", "Words.none()")]);
    let desk = Desk::new();
    desk.write("Dam.java", &main)
        .write("Words.java", "class Words {\nstatic String none() { return Log.ALL[7]; }\n}")
        .write("Log.java", "class Log { static String[] ALL = {}; ProcessBuilder unused; }")
        .write("ArrayDeque.java", "class ArrayDeque { public static void main(String[] a) {} }");
    let report = desk.report_on_one_cell("Dam.java");
    let (message, line) = (text(&report, "message"), line_of(&main, "Words"));
    assert!(message.contains("built with Words.java, Log.java."), "{message}");
    assert!(message.contains(&format!("Line {line} may change a file")), "{message}");

    let prose = desk.prose(&report);
    assert!(prose.contains("Words.java\n2 | static String none()"), "{prose}");
    assert!(prose.contains(&format!("Dam.java\n{line} | ")), "{prose}");
}

#[test]
fn cpp_gets_the_standard_that_it_needs_and_says_so() {
    if is_skipped("g++") {
        return;
    }
    let with = |global: &str| {
        format!("#include <stdio.h>\n{global}\nint main() {{ puts(\"OH, MY GOD\"); }}")
    };
    for (name, global, note) in [
        ("a.cpp", "template <auto N> int f(); int requires;", None),
        ("a.cpp", "consteval int f() { return 1; }", Some("C++20")),
        ("a.cpp", "void f() throw(int);", Some("C++14")),
        ("a.c", "class A {};", Some("only as C++")),
    ] {
        let report = accepted(name, with(global));
        assert!(
            note.map_or(report["message"].is_null(), |it| text(&report, "message").contains(it))
        );
    }
}

#[test]
fn c_may_be_old_and_from_visual_studio_and_keep_a_work_file_and_recurse_deeply() {
    if is_skipped("gcc") {
        return;
    }
    let old = "int dive(int n) { volatile char pad[1000] = {0}; return n ? dive(n - 1) + pad[n % 9] : 0; }\n\
               main() { int *p = abs(dive(40000));";
    let appends = r#"FILE *f = fopen("work", "a"); while ((x = getchar()) != EOF) fputc(x, f); fclose(f); freopen("work", "r", stdin); scanf("%d", &t);"#;
    let with_sizes = "char gap; scanf_s(\"%d%c%d %d\", &x, &gap, 1, &y, &k)";
    let changes = [
        ("int main(void) {", old),
        ("scanf(\"%d\", &t);", appends),
        ("scanf(\"%d %d %d\", &x, &y, &k)", with_sizes),
    ];
    let source = format!("\u{feff}{}", spoil(DAM_C, &changes));
    let desk = Desk::new();
    desk.write("댐 1.c", source).write("in.txt", "2\n0 0\n0 1\n1 1\n1\n");
    let report = desk.report("dam", &["--input=in.txt", "댐 1.c"]);
    assert!(report["verdict"] == "AC" && text(&report, "message").contains("scanf_s"));
}

/// The judge takes it only where the compiler has no such header of its own.
#[test]
fn the_stand_in_for_bits_stdcpp_compiles() {
    if !is_skipped("g++") {
        let header = concat!(env!("CARGO_MANIFEST_DIR"), "/src/toolchain/support/stdc++.h");
        let ran = run(std::process::Command::new("g++").args(["-std=gnu++17", "-M", header]));
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    }
}

#[test]
fn a_compile_error_with_a_hidden_cause_gets_advice() {
    if !is_skipped("g++") {
        let clash = "#include <time.h>\nint time;\nint main() {}";
        assert!(advice("댐 1.cpp", clash, "int time").contains("`my_time`"));
        let header = "int main() {}\n#include \"stdafx.h\"";
        assert!(advice("a.cpp", header, "stdafx").contains("Windows only"));
        let report = judge("a.cpp", "int solution(int n) { return n; }");
        assert_told(&report, "CE", &["function-not-called"]);
    }
    if !is_skipped("javac") {
        let programmers = "class Solution {\n  int solution(int n) { return n; }\n}";
        let report = judge("a.java", programmers);
        assert_told(&report, "CE", &["function-not-called"]);
    }
    if !is_skipped("python3") {
        let pasted = "# a\u{a0}b\nprint('\u{a0}')\nk\u{a0}= 1\n";
        assert!(advice("댐 1.py", pasted, "= 1").contains("web page"));
    }
    if !is_skipped("node") {
        let report = judge("a.js", "let\u{a0}k = oops )");
        assert_eq!(report["verdict"], "CE", "{report:#}");
        assert!(!text(&report, "advice").contains("web page"), "{report:#}");
    }
}

#[test]
fn node_reads_its_input_in_any_of_the_usual_ways_and_prints_no_colour() {
    if is_skipped("node") {
        return;
    }
    let by_platform =
        ("'/dev/stdin'", "process.platform === 'linux' ? 'dev/stdin' : './input.txt'");
    let module = ("const text = require('fs')", "import fs from 'fs';\nconst text = fs");
    let by_line = "\nconst all = []; require('readline').createInterface({ input: process.stdin })\
                   .on('line', (it) => all.push(it))\
                   .on('close', () => { solve(all.join(' ')); process.exit(); });";
    let first_line = DAM_JS.lines().next().unwrap();
    accepted("a.js", spoil(DAM_JS, &[module, by_platform]));

    let desk = Desk::new();
    desk.write("댐 1.js", spoil(DAM_JS, &[(first_line, ""), ("\nsolve(text);", by_line)]));
    let mut judge = desk.command(&["dam", "--save=saved", "댐 1.js"]);
    assert_eq!(run(judge.args(FOUR_CELLS).env("FORCE_COLOR", "1")).code, Some(0));
}

#[test]
fn javascript_is_a_module_if_its_name_or_its_code_says_so() {
    if !is_skipped("node") {
        let source = spoil(DAM_JS, &[("require('fs')", "(await import('fs'))")]);
        accepted("a.mjs", &source);
        accepted("a.js", &source);
        let report = judge("a.js", "import fs from 'fs';\nlet k = );");
        assert!(text(&report, "message").contains("a.js:2"), "{report:#}");
    }
}

#[test]
fn a_compile_error_says_nothing_of_our_own_options() {
    for (tool, name) in [("gcc", "a.c"), ("g++", "a.cpp")] {
        if !is_skipped(tool) {
            let report = judge(name, "int main() { return oops; }");
            let message = text(&report, "message");
            assert!(message.contains("oops") && !message.contains("-Wno-"), "{message}");
        }
    }
}

#[test]
fn a_reference_that_outlives_its_item_gets_a_warning() {
    if crate::lacks_sanitizers() {
        return;
    }
    let source = "#include <cstdio>\n#include <deque>\nint main() {\n\
                  std::deque<int> queue(5000);\n\
                  while (!queue.empty()) { int& front = queue.front(); queue.pop_front();\n\
                  volatile int copy = front; }\n\
                  puts(\"OH, MY GOD\"); }";
    let report = accepted("a.cpp", source);
    assert!(text(&report, "advice").contains("after pop()"), "{report:#}");
    assert_eq!(report["lines"], json!([line_of(source, "copy = front")]));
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
        let source = from_windows(&format!("# -*- coding: cp949 -*-\n{DAM_PY}{ending}\n"));
        assert_told(
            &judge_source("dam", "a.py", source, &["--max-side=1", "--cases=2"]),
            "AC",
            &[],
        );
    }
}

#[test]
fn kotlin() {
    if !is_skipped("kotlinc") {
        accepted(
            "댐 1.kt",
            from_windows("package boj\nfun main() = println(\"OH, MY GOD\") // 댐"),
        );
    }
}

#[test]
fn an_array_that_is_one_short_keeps_its_verdict_and_gets_a_warning() {
    if !crate::lacks_sanitizers() {
        let source = spoil(
            DAM_CPP,
            &[
                ("town[100][100];", "town[100][100], spare[5];"),
                ("town[r][c] = 1;", "town[r][c] = 1, x = spare[r];"),
            ],
        );
        let report = judge_source("dam", "a.cpp", &source, &["--max-side=6", "--cases=0"]);
        assert_told(&report, "AC", &[]);
        assert_eq!(report["lines"], json!([line_of(&source, "spare[r]")]));
    }
}
