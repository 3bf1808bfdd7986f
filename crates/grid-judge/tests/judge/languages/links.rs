//! Tools that are found in unusual ways. Symbolic links stand in for them.

use std::os::unix::fs::symlink;
use std::process::Command;

use super::*;

/// On a town of one cell, the water always stops at once.
const SIDE_1: [&str; 3] = ["--max-side=1", "--cases=2", "--no-patch"];

fn real_python() -> String {
    run(Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"])).stdout
}

#[test]
fn a_missing_tool_or_a_stub_is_no_compile_error() {
    let desk = Desk::new();
    desk.write("a.cpp", DAM_CPP).write("a.py", DAM_PY).write("a.java", DAM_JAVA);
    for stub in ["python3", "javac"] {
        symlink("/usr/bin/false", desk.path(stub)).unwrap();
    }
    let judge = |file| {
        run(desk.command(&[&["dam", file], &SIDE_1[..]].concat()).env("PATH", desk.path("")))
    };
    for (file, tool) in [("a.cpp", "g++"), ("a.py", "python3"), ("a.java", "javac")] {
        let ran = judge(file);
        assert!(ran.code == Some(2) && ran.stderr.contains(&format!("To install {tool}: ")));
    }
    if !is_skipped("python3") {
        symlink(real_python(), desk.path("py")).unwrap();
        assert_eq!(judge("a.py").code, Some(0));
    }
}

#[test]
fn a_command_gets_the_allowance_of_the_interpreter_that_it_names() {
    let desk = Desk::new();
    for (name, seconds, mib) in [
        ("a.out", 1, 256),
        ("java", 3, 528),
        ("kotlin", 3, 528),
        ("python3.12", 5, 544),
        ("pypy3", 5, 640),
        ("node.exe", 5, 512),
    ] {
        symlink("/bin/sh", desk.path(name)).unwrap();
        let name = format!("./{name}");
        let judge = |problem, options: &[&str], script| {
            desk.judge(problem, &[options, &["--", &name, "-c", script]].concat()).stdout
        };
        let right = judge("dam", &SIDE_1, "echo OH, MY GOD");
        assert!(right.contains(&format!("of the {seconds} s allowed")), "{right}");
        let greedy = judge("dam", &SIDE_1, "echo java.lang.OutOfMemoryError >&2; exit 1");
        assert!(greedy.starts_with(&format!("MLE: more than {mib} MiB")), "{greedy}");
    }
}

#[test]
fn another_interpreter_brings_its_allowance_to_its_own_language_only() {
    if is_skipped("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", "raise MemoryError");
    symlink(real_python(), desk.path("pypy3")).unwrap();
    let judge = |with| desk.judge("dam", &[&SIDE_1[..], &["--with", with, "a.py"]].concat());
    assert!(judge("./pypy3").stdout.contains("more than 640 MiB"));
    assert!(judge("node").stdout.contains("--with was not used"));
    assert!(judge("./pypy9").stderr.contains("needs ./pypy9"));
}

#[test]
fn a_small_stack_and_a_linked_temporary_folder_do_not_show_in_a_report() {
    if is_skipped("python3") {
        return;
    }
    let deep = "import sys\nsys.setrecursionlimit(10**6)\n\
                def dive(n): return n and dive(*[n - 1])\nprint(dive(9000) or 'OH, MY GOD')";
    let desk = Desk::new();
    desk.write("deep.py", deep).write("crash.py", "\n[][0]").write("real/empty", "");
    symlink(desk.path("real"), desk.path("link")).unwrap();
    let judge = |file| {
        let script = r#"ulimit -s 1024; exec "$0" dam --json --save saved "$@""#;
        let mut sh = Command::new("sh");
        sh.args(["-c", script, env!("CARGO_BIN_EXE_grid-judge"), file]).args(SIDE_1);
        let ran = run(sh.current_dir(desk.path("")).env("TMPDIR", desk.path("link")));
        serde_json::from_str::<Value>(&ran.stdout).expect(&ran.stderr)
    };
    assert_told(&judge("deep.py"), "AC", &[]);
    let report = judge("crash.py");
    assert!(text(&report, "message").contains(":\n  File \"crash.py\", line 2"), "{report:#}");
}
