//! A warm run must not accept what a fresh process would fail.

use super::*;

/// Such small cases run warm, where a program does not really exit.
#[test]
fn what_a_program_does_as_it_exits_counts_on_every_case() {
    let at_exit = "import atexit\nif t == 2: atexit.register(print, 1)";
    for (tool, name, source, verdict) in [
        ("python3", "a.py", format!("{DAM_PY}if t == 2: sys.exit('')"), "RE"),
        ("python3", "a.py", format!("{DAM_PY}{at_exit}"), "WA"),
        ("node", "a.js", format!("{DAM_JS}if (text[0] === '2') process.exitCode = 1;"), "RE"),
    ] {
        if !is_skipped(tool) {
            assert_eq!(judge_source("dam", name, source, &FOUR_CELLS)["verdict"], verdict);
        }
    }
}

/// This one can tell a server from a process.
#[test]
fn a_warm_run_alone_accepts_no_extreme_case() {
    if !is_skipped("python3") {
        let source = format!("{DAM_PY}import os\nif t == 1: os.environ['JUDGE_WARM']");
        assert_eq!(judge_source("dam", "a.py", source, &FOUR_CELLS)["verdict"], "RE");
    }
}
