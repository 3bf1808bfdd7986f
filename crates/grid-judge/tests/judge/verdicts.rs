//! Each verdict for a real child process, and the judge's manners.

use serde_json::Value;

use crate::{BRIEFLY, Desk, ONE_CELL, assert_told, judge_learner, learner, side_of, text};

fn judge_dam(options: &[&str], behaviour: &str) -> Value {
    judge_learner("dam-flood", options, behaviour)
}

#[test]
fn a_right_program_is_accepted_in_honest_words() {
    for problem in ["simba-solver", "baby-shark", "boss-loot", "dam-flood"] {
        let ran = Desk::new().judge(problem, &["--cases", "100", "--", learner(problem)]);
        assert!(
            ran.code == Some(0) && ran.stdout.starts_with("AC: no difference in 1"),
            "{}",
            ran.stdout
        );
    }
}

#[test]
fn time_is_the_processors() {
    let spins = judge_dam(&["--tle", "0.1"], "spins");
    assert_told(&spins, "TLE", &["endless-loop"]);
    assert!(text(&spins, "message").contains("of processor time, over the limit of 0.1 s"));

    let naps = ["--tle", "0.1", "--input", "in.txt", "--", learner("dam-flood"), "naps"];
    assert_told(&Desk::new().write("in.txt", ONE_CELL).report("dam", &naps), "AC", &[]);
}

#[test]
fn a_slow_programs_case_is_not_shrunk_to_the_edge() {
    let report = judge_dam(&["--tle", "0.1", "--cases", "20"], "slow-when-large");
    assert_told(&report, "TLE", &["too-slow"]);
    assert_eq!(side_of(&report), 100);
}

#[test]
fn a_flood_of_output_gets_ole() {
    assert_eq!(judge_dam(&["--tle", "20", "--max-side", "1"], "floods")["verdict"], "OLE");
}

#[test]
fn only_the_programs_own_memory_counts_towards_mle() {
    assert_told(
        &judge_dam(&["--mle", "32", "--tle", "20", "--max-side", "1"], "hoards"),
        "MLE",
        &[],
    );
    #[cfg(target_os = "linux")]
    assert_told(&judge_dam(&["--mle", "4", "--cases", "50"], ""), "AC", &[]);
}

#[test]
fn a_crash_is_shrunk_to_its_threshold_and_shows_standard_error() {
    let report = judge_dam(&["--cases", "40"], "crashes-when-large");
    assert_eq!((text(&report, "verdict"), side_of(&report)), ("RE", 40));
    let message = text(&report, "message");
    assert!(message.contains("101") && message.contains("the array is too small"), "{message}");
    assert_told(
        &judge_dam(&["--cases", "40", "--max-side", "39"], "crashes-when-large"),
        "AC",
        &[],
    );
}

#[test]
fn answers_that_vary_are_called_unsteady() {
    assert_told(&judge_dam(&[], "guesses"), "WA", &["unsteady-output"]);
}

#[test]
fn a_command_whose_runs_disturb_each_other_is_run_alone() {
    assert_told(&judge_dam(&["--max-side", "6", "--cases", "40"], "keeps-a-work-file"), "AC", &[]);
}

#[test]
fn what_cannot_be_seen_is_spelt_out_and_what_could_act_is_not_let_to() {
    let report = |behaviour| {
        Desk::new()
            .judge("dam", &[&BRIEFLY[..], &["--", learner("dam-flood"), behaviour]].concat())
            .stdout
    };
    assert!(report("misspelt-message").contains(r"OH,\u{a0}MY GOD"));
    assert!(report("x-y-swapped traces").contains("standard error:\nmy own trace"));
    let escapes = report("escapes");
    assert!(escapes.contains(r"\u{1b}[2J") && !escapes.contains('\x1b'), "{escapes}");
}

#[test]
fn a_report_is_not_lost_to_a_failed_save() {
    let desk = Desk::new();
    let ran = desk
        .write("saved", "a file")
        .judge("dam", &["--max-side", "5", "--", learner("dam-flood"), "x-y-swapped"]);
    assert!(
        ran.code == Some(1)
            && ran.stdout.contains("x-y-swapped")
            && ran.stderr.starts_with("warning: cannot save")
    );
}

#[test]
fn wrong_usage_exits_2() {
    let desk = Desk::new();
    for args in [
        &[][..],
        &["dam-flood"],
        &["tetris", "a.c"],
        &["dam-flood", "missing.c"],
        &["dam-flood", "notes.txt"],
        &["dam-flood", "."],
        &["dam-flood", "--", "no-such-program"],
        &["dam-flood", "a.c", "--", "rustc"],
        &["dam-flood", "--tle", "0", "--", "rustc"],
        &["dam-flood", "--tle", "NaN", "--", "rustc"],
        &["dam-flood", "--json=1", "--", "rustc"],
        &["dam-flood", "--lang", "fr", "--", "rustc"],
        &["boss-loot", "--max-side", "5", "--", "rustc"],
        &["gen", "baby-shark", "--side", "21"],
        &["gen", "dam-flood", "--shape", "round"],
        &["gen", "dam-flood", "--count", "2"],
        &["gen", "dam-flood", "--suite"],
    ] {
        let ran = desk.write("notes.txt", "").run(args);
        assert!(
            ran.code == Some(2) && ran.stdout.is_empty() && ran.stderr.starts_with("error: "),
            "{args:?}"
        );
    }
    assert_eq!(
        desk.judge("dam", &[&BRIEFLY[..], &["-j1", "--", learner("dam-flood")]].concat()).code,
        Some(0)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_outlives_a_time_out_or_ctrl_c() {
    use std::fs;

    use rustix::process::{Pid, Signal, kill_process};

    for (time_limit, presses_ctrl_c) in [("0.1", false), ("60", true)] {
        let desk = Desk::new();
        let tag = desk.0.path().to_str().unwrap();
        let args = [
            "dam",
            "--save",
            tag,
            "--tle",
            time_limit,
            "--max-side",
            "1",
            "--",
            learner("dam-flood"),
            "forks",
            tag,
        ];
        let mut judge = desk.command(&args).stdout(std::process::Stdio::null()).spawn().unwrap();
        while !desk.path("started").exists() {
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

#[test]
fn only_trailing_white_space_is_ignored() {
    assert_eq!(grid_judge::judge::normalise("OH, MY GOD \t\r\n\r\n\n"), "OH, MY GOD");
    assert_eq!(grid_judge::judge::normalise("\n 3 \r\n4"), "\n 3\n4");
}
