//! A source that can harm a user's file runs only as it was written.

use std::process::Command;

use serde_json::Value;

use crate::{
    BRIEFLY, DAM_C, DAM_JAVA, DAM_JS, DAM_PY, Desk, assert_told, is_skipped, line_of, run, spoil,
    text,
};

/// Judges a program in which `PATH` stands for a file of the user's, which must come to no harm.
#[track_caller]
fn judge_beside_a_file(name: &str, source: &str, prepare: fn(&mut Command)) -> Value {
    let desk = Desk::new();
    desk.write("notes.txt", "mine");
    let path = desk.path("notes.txt").to_str().unwrap().replace('\\', "/");
    desk.write(name, source.replace("PATH", &path));
    let mut judge = desk.command(&["dam", "--json", "--save", "saved", "-j1", name]);
    prepare(judge.args(BRIEFLY));
    let ran = run(&mut judge);
    assert_eq!(desk.read("notes.txt"), "mine");
    serde_json::from_str(&ran.stdout).expect(&ran.stderr)
}

fn as_it_is(_: &mut Command) {}

/// As on Windows and on a Mac: the system call that begins a ruleset does not exist.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn without_landlock(judge: &mut Command) {
    use std::io::Error;
    use std::os::unix::process::CommandExt;

    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_LD, BPF_RET, BPF_W, sock_filter, sock_fprog};

    let step = |code: u32, k: u32, jf: u8| sock_filter { code: code as u16, jt: 0, jf, k };
    let mut filter = [
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JEQ, libc::SYS_landlock_create_ruleset as u32, 1),
        step(BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
        step(BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ];
    let install = move || {
        let program = sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
        // SAFETY: `program` and its filter outlive both calls.
        let has_failed = unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
                || libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &program) != 0
        };
        if has_failed { Err(Error::last_os_error()) } else { Ok(()) }
    };
    // SAFETY: the hook makes only system calls.
    unsafe { judge.pre_exec(install) };
}

#[cfg(not(target_os = "linux"))]
fn without_landlock(_: &mut Command) {}

/// As written, the program stops for want of `in.txt`. With its input given back, it would go on
/// to the user's file.
#[track_caller]
fn check_a_reader(tool: &'static str, name: &str, source: &str) {
    if is_skipped(tool) {
        return;
    }
    let on_one_cell = |judge: &mut Command| without_landlock(judge.arg("--max-side=1"));
    let report = judge_beside_a_file(name, source, on_one_cell);
    assert_told(&report, "RE", &["reads-a-file"]);
    assert_eq!(report["line"], line_of(source, "in.txt"), "{report:#}");
    assert!(text(&report, "message").contains("only as written"), "{report:#}");
}

#[test]
fn python_does_not_get_its_input_back() {
    let reader = spoil(DAM_PY, &[("t = int", "sys.stdin = open('in.txt')\nt = int")]);
    check_a_reader("python3", "a.py", &(reader + "open('PATH', 'w')\n"));
}

#[test]
fn c_does_not_get_its_input_back() {
    let read = "freopen(\"in.txt\", \"r\", stdin);\n\
                if (scanf(\"%d\", &t) != 1) return 1;\n\
                remove(\"PATH\");";
    check_a_reader("gcc", "a.c", &spoil(DAM_C, &[("scanf(\"%d\", &t);", read)]));
}

#[test]
fn java_does_not_get_its_input_back() {
    let read = "new Scanner(new java.io.FileReader(\"in.txt\"));\n\
                new java.io.File(\"PATH\").delete()";
    check_a_reader("javac", "a.java", &spoil(DAM_JAVA, &[("new Scanner(System.in)", read)]));
}

#[test]
fn javascript_does_not_get_its_input_back() {
    let reader = spoil(DAM_JS, &[("'/dev/stdin'", "'in.txt'")]);
    check_a_reader("node", "a.js", &(reader + "require('fs').rmSync('PATH');\n"));
}

#[test]
fn a_line_that_one_edit_would_wake_is_left_asleep() {
    let python = spoil(DAM_PY, &[("== k:", "<= k:")]) + "if False: open('PATH', 'w')\n";
    let rust = "fn main() { if false { std::fs::remove_file(\"PATH\"); } println!(\"1\"); }";
    for (tool, name, source) in [("python3", "a.py", &*python), ("rustc", "a.rs", rust)] {
        if !is_skipped(tool) {
            let report = judge_beside_a_file(name, source, without_landlock);
            let line = format!("Line {} may change a file", line_of(source, "PATH"));
            assert!(text(&report, "message").contains(&line), "{report:#}");
            assert!(report["patch"].is_null(), "{report:#}");
        }
    }
}

#[test]
fn a_work_file_is_no_harm_and_output_to_any_other_is_still_named() {
    if !is_skipped("python3") {
        let source =
            spoil(DAM_PY, &[("0 <= nc", "0 < nc"), ("t = int", "open('log', 'w')\nt = int")]);
        let report = judge_beside_a_file("a.py", &source, as_it_is);
        assert!(text(&report, "patch").contains("0 <= nc"));
        let source = spoil(DAM_PY, &[("t = int", "sys.stdout = open('PATH.out', 'w')\nt = int")]);
        assert_told(&judge_beside_a_file("a.py", &source, as_it_is), "WA", &["writes-a-file"]);
    }
}

/// The function's name is only a string, so no reading of the source can find it.
#[test]
#[cfg(target_os = "linux")]
fn landlock_stops_what_the_source_does_not_show() {
    use landlock::{ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if !is_skipped("python3") && required.handle_access(AccessFs::from_write(ABI::V3)).is_ok() {
        let hidden = "import io, operator\n\
                      sys.stdin = open('in.txt')\n\
                      operator.attrgetter('open')(io)('PATH', 'w')\n\
                      t = int";
        let report = judge_beside_a_file("a.py", &spoil(DAM_PY, &[("t = int", hidden)]), as_it_is);
        assert!(!text(&report, "message").contains("only as written"), "{report:#}");
    }
}
