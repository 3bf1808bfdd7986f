//! Each verdict for a real child process, and the judge's manners.

use std::fs;

use serde_json::Value;

use crate::{judge, learner, side_of, xtask};

fn judge_dam(options: &[&str], behaviour: &str) -> Value {
    judge("dam-flood", &[options, &["--", learner("dam-flood"), behaviour]].concat())
}

#[test]
fn a_program_that_spins_or_sleeps_gets_tle() {
    for behaviour in ["spins", "sleeps"] {
        assert_eq!(judge_dam(&["--tle", "0.2"], behaviour)["verdict"], "TLE");
    }
}

#[test]
fn a_flood_of_output_gets_ole() {
    assert_eq!(judge_dam(&["--tle", "20"], "floods")["verdict"], "OLE");
}

#[test]
#[cfg(target_os = "linux")]
fn only_the_programs_own_memory_counts_towards_mle() {
    assert_eq!(judge_dam(&["--mle", "64", "--tle", "20"], "hoards")["verdict"], "MLE");
    assert_eq!(judge_dam(&["--mle", "4", "--cases", "50"], "")["verdict"], "AC");
}

#[test]
fn a_crash_is_shrunk_to_its_threshold_and_shows_standard_error() {
    let report = judge_dam(&["--cases", "40"], "crashes-when-large");
    assert_eq!((report["verdict"].as_str(), side_of(&report)), (Some("RE"), 40));
    let message = report["message"].as_str().unwrap();
    assert!(message.contains("101") && message.contains("the array is too small"), "{message}");
    assert_eq!(
        judge_dam(&["--cases", "40", "--max-side", "39"], "crashes-when-large")["verdict"],
        "AC"
    );
}

#[test]
fn a_programs_output_stays_text() {
    let ran = xtask(&["dam-flood", "--", learner("dam-flood"), "escapes"]);
    assert!(ran.stdout.contains(r"\u{1b}[2J") && !ran.stdout.contains('\x1b'), "{}", ran.stdout);
}

#[test]
fn the_printed_command_finds_the_saved_counterexample_again() {
    let first = xtask(&["dam-flood", "--", learner("dam-flood"), "x-y-swapped"]).stdout;
    let words = shlex::split(first.lines().last().unwrap()).unwrap();
    let again = xtask(&words[3..].iter().map(String::as_str).collect::<Vec<_>>()).stdout;
    assert!(again.contains("(case 1, "), "{again}");
    assert!(first.lines().skip(2).eq(again.lines().skip(2)));
}

#[test]
fn own_cases_are_cleaned_compared_with_their_files_and_skipped_if_out_of_bounds() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let options = ["--cases", "0", "--dir", folder.path().to_str().unwrap()];
    write("a.in", "Sample\r\n2\r\n00\r\n00\r\n1 1\r\n1\r\n");
    write("a.ans", "\u{feff}2\r\n");
    write("b.in", "1\n0\n1 1\n0\n");
    let ran = xtask(&[&["dam-flood"], &options[..], &["--", learner("dam-flood")]].concat());
    assert_eq!(ran.code, Some(0), "{}", ran.stdout);
    assert!(ran.stderr.contains("b.in") && ran.stderr.contains("outside the judge's bounds"));

    write("a.out", "7\n");
    let report = judge_dam(&options, "");
    assert_eq!([&report["verdict"], &report["expected"], &report["actual"]], ["WA", "7", "2"]);
}

#[test]
fn wrong_usage_exits_2() {
    for args in [
        &["dam-flood"][..],
        &["tetris", "a.c"],
        &["dam-flood", "missing.c"],
        &["dam-flood", "Cargo.toml"],
        &["dam-flood", "--", "no-such-program"],
        &["dam-flood", "--tle", "0", "--", "rustc"],
        &["boss-loot", "--max-side", "5", "--", "rustc"],
        &["gen", "baby-shark", "--side", "21"],
        &["gen", "dam-flood", "--shape", "round"],
        &["gen", "dam-flood", "--count", "2"],
        &["bench", "--against", "rustc"],
    ] {
        let ran = xtask(args);
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{args:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_outlives_a_time_out_or_ctrl_c() {
    use rustix::process::{Pid, Signal, kill_process};

    for (time_limit, presses_ctrl_c) in [("0.3", false), ("60", true)] {
        let folder = tempfile::tempdir().unwrap();
        let tag = folder.path().to_str().unwrap();
        let args = ["dam-flood", "--tle", time_limit, "--", learner("dam-flood"), "forks", tag];
        let mut judge =
            crate::xtask_command(&args).stdout(std::process::Stdio::null()).spawn().unwrap();
        while !folder.path().join("started").exists() {
            assert_eq!(judge.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        if presses_ctrl_c {
            kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
        }
        assert_eq!(judge.wait().unwrap().code(), Some(if presses_ctrl_c { 130 } else { 1 }));

        let processes = fs::read_dir("/proc").unwrap().flatten();
        let mut command_lines =
            processes.flat_map(|entry| fs::read_to_string(entry.path().join("cmdline")));
        assert_eq!(command_lines.find(|line| line.contains(tag)), None);
    }
}
