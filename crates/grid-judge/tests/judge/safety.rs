//! No run of an edited copy harms a user's file.

use crate::{BRIEFLY, DAM_C, DAM_JAVA, DAM_JS, DAM_PY, Desk, assert_told, is_skipped, spoil, text};

/// Judges a program that one edit would fix, in which `PATH` stands for a file of the user's.
#[track_caller]
fn judge_beside_a_file(name: &str, source: &str) -> serde_json::Value {
    let desk = Desk::new();
    let path =
        desk.write("notes.txt", "mine").path("notes.txt").to_str().unwrap().replace('\\', "/");
    let report = desk
        .write(name, source.replace("PATH", &path))
        .report("dam", &[&BRIEFLY[..], &[name]].concat());
    assert_eq!(desk.read("notes.txt"), "mine");
    report
}

#[test]
fn a_source_that_can_harm_a_file_gets_no_edited_run() {
    let python = |head: &str| format!("{head}\n{}", spoil(DAM_PY, &[("== k:", "<= k:")]));
    let c = spoil(
        DAM_C,
        &[("nr > t", "nr >= t"), ("    int x, y,", "if (0) remove(\"PATH\");\nint x, y,")],
    );
    let java = spoil(
        DAM_JAVA,
        &[("at[2] == k)", "at[2] <= k || k < 0 && new java.io.File(\"PATH\").delete())")],
    );
    let node = spoil(DAM_JS, &[("nc >= t", "nc > t")]) + "if (false) require('fs').rmSync('PATH');";
    for (tool, name, source) in [
        ("python3", "a.py", python("import os\nDEBUG = False\nif DEBUG: os.remove('PATH')")),
        ("python3", "a.py", python("import os\ndef clean(): os.remove('PATH')\nif 0: clean()")),
        ("python3", "a.py", python("log_x, log_y = 'log', 'PATH'\nopen(log_x, 'w')")),
        ("python3", "a.py", python("if 0: open('PATH', encoding='utf8', mode='w')")),
        ("python3", "a.py", python("open('PATH', 'w' if 0 else 'r')")),
        ("gcc", "a.c", c),
        ("javac", "a.java", java),
        ("node", "a.js", node),
    ] {
        if !is_skipped(tool) {
            let report = judge_beside_a_file(name, &source);
            assert!(
                report["patch"].is_null() && text(&report, "message").contains("No edited copy"),
                "{report:#}"
            );
        }
    }
}

#[test]
fn a_work_file_is_no_harm_and_a_redirection_is_switched_off() {
    if !is_skipped("python3") {
        let source =
            spoil(DAM_PY, &[("0 <= nc", "0 < nc"), ("t = int", "open('log', 'w')\nt = int")]);
        assert!(text(&judge_beside_a_file("a.py", &source), "patch").contains("0 <= nc"));
        let source = spoil(DAM_PY, &[("t = int", "sys.stdout = open('PATH.out', 'w')\nt = int")]);
        assert_told(&judge_beside_a_file("a.py", &source), "WA", &["writes-a-file"]);
    }
}

/// The name is put together, so no reading of the source can find it.
#[test]
#[cfg(target_os = "linux")]
fn landlock_stops_what_the_source_does_not_show() {
    use landlock::{ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if !is_skipped("python3") && required.handle_access(AccessFs::from_write(ABI::V3)).is_ok() {
        let hidden = "import io\nif False: vars(io)['op' + 'en']('PATH', 'w')\nt = int";
        let source =
            spoil(DAM_PY, &[("t = int", hidden), ("dams += 1", "dams += dams * dams + 1")]);
        assert!(!text(&judge_beside_a_file("a.py", &source), "message").contains("No edited copy"));
    }
}
