//! `--dir`.

use crate::{Desk, assert_told, learner, text};

const TWO_DAMS: &str = "2\n0 0\n0 0\n1 1\n1\n";

fn options() -> [&'static str; 8] {
    ["--cases", "0", "--max-side", "2", "--dir", "own", "--", learner("dam-flood")]
}

#[test]
fn files_are_cleaned_or_skipped_and_warnings_are_passed_on() {
    let desk = Desk::new();
    desk.write("own/a.in", "Sample\r\n2\r\n00\r\n00\r\n1 1\r\n1\r\n")
        .write("own/a.ans", b"\xff\xfe2\0\r\0\n\0");
    desk.write("own/b.in", "1\n0\n1 1\n0\n").write("own/c.in", "2\n0 0 0\n0\n1 1\n1\n");
    let ran = desk.judge("dam", &options());
    assert_eq!(ran.code, Some(0), "{}", ran.stdout);
    let [cleaned, skipped, warned, _] = ran.stderr.lines().collect::<Vec<_>>()[..] else {
        panic!("{}", ran.stderr)
    };
    assert!(cleaned.contains("a.in") && cleaned.contains("CRLF"), "{cleaned}");
    assert!(skipped.contains("b.in") && skipped.contains("outside the judge's bounds"));
    assert!(warned.contains("c.in: warning"));
}

#[test]
fn an_answer_is_found_under_each_usual_name_and_doubted_if_it_is_not_ours() {
    for (input, answer) in [
        ("a.in", "a.out"),
        ("input1.txt", "ans1.txt"),
        ("in2.txt", "out2.txt"),
        ("input.txt", "output.txt"),
    ] {
        let desk = Desk::new();
        let report = desk
            .write(&format!("own/{input}"), TWO_DAMS)
            .write(&format!("own/{answer}"), "7\n")
            .report("dam", &options());
        assert_told(&report, "WA", &[]);
        assert_eq!(
            [&report["expected"], &report["actual"], &report["solver_answer"]],
            ["7", "2", "2"]
        );
        assert!(text(&report, "message").contains("may be wrong"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_named_pipe_or_a_huge_file_is_skipped() {
    let desk = Desk::new();
    desk.write("own/a.in", TWO_DAMS).write("own/b.in", TWO_DAMS);
    assert!(
        std::process::Command::new("mkfifo")
            .args([desk.path("own/a.out"), desk.path("own/c.in")])
            .status()
            .unwrap()
            .success()
    );
    for name in ["own/b.out", "own/d.in"] {
        std::fs::File::create(desk.path(name)).unwrap().set_len(64 << 30).unwrap();
    }
    let ran = desk.judge("dam", &options());
    assert_eq!(
        (ran.code, ran.stderr.matches("note: skipped").count()),
        (Some(0), 4),
        "{}",
        ran.stderr
    );
}

#[test]
fn in_a_checkout_baby_shark_gets_simbas_fixtures() {
    let desk = Desk::new();
    desk.write("fixtures/simba-solver/a.in", "2\n9 1\n0 0\n");
    let options =
        ["baby-shark", "--json", "--cases", "0", "--max-side", "3", "--", learner("simba")];
    let cases = |before: &[&str]| {
        let ran = desk.run(&[before, &options].concat());
        serde_json::from_str::<serde_json::Value>(&ran.stdout).expect(&ran.stderr)["cases"].as_u64()
    };
    assert_eq!(cases(&["--checkout", "."]), cases(&[]).map(|cases| cases + 1));
}
