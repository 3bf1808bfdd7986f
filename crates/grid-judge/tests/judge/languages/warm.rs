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

/// No case of side 5 is sure to get a real run, so the warm one must lose what a real one would.
#[test]
fn what_java_leaves_in_a_buffer_is_lost_in_a_warm_run_too() {
    if is_skipped("javac") {
        return;
    }
    let print = "System.out.println(dams > 0 ? \"\" + dams : \"OH, MY GOD\");";
    let exits = format!("try {{ if (t == 5) System.exit(0); }} finally {{ {print} }}");
    let writes = format!("if (t == 5 && dams == 1) System.out.write('1'); else {print}");
    for ending in [exits, writes] {
        let source = spoil(DAM_JAVA, &[(print, &ending)]);
        let options = ["--max-side=5", "--cases=0", "--hint"];
        assert_eq!(judge_source("dam", "Dam.java", source, &options)["verdict"], "WA");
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
