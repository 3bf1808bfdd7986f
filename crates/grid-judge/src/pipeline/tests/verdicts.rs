//! Verdicts whose diagnosis would take long, and is not what is tested.

use super::*;
use crate::judge::Verdict;

#[test]
fn a_program_that_sleeps_is_stopped_by_the_clock() {
    // A large case is run in a fresh process from the first.
    let town = ("0 ".repeat(19) + "0\n").repeat(20);
    let clinic = Clinic::new("dam").only_on(&format!("20\n{town}1 1\n1\n")).within_millis(100);
    let Some((_, report)) = clinic.judge("a.py", "import time\ntime.sleep(99)") else { return };
    let report = in_json(&report);
    assert!(
        report["verdict"] == "TLE" && text(&report, "message").contains("asleep"),
        "{report:#}"
    );
}

/// Most cases get no real run, so the warm one must lose what a real one would.
#[test]
fn what_java_leaves_in_a_buffer_is_lost_in_a_warm_run_too() {
    let print = "System.out.println(dams > 0 ? \"\" + dams : \"OH, MY GOD\");";
    let exits = format!("try {{ if (t == 5) System.exit(0); }} finally {{ {print} }}");
    let writes = format!("if (t == 5) System.out.write('1'); else {print}");
    let clinic = Clinic::new("dam").only_on("1\n0\n1 1\n1\n");
    let corridor = "5\n0 0 0 0 0\n".to_owned() + &"1 1 1 1 1\n".repeat(4) + "1 1\n1\n";
    for ending in [exits, writes] {
        let source = spoil(DAM_JAVA, &[(print, &ending)]);
        let Some(((judge, ..), _)) = clinic.judge("a.java", &source) else { return };
        let warm = judge.quick(judge.problem.admit(&corridor).unwrap()).unwrap();
        assert_eq!((warm.verdict, &*warm.actual), (Verdict::WrongAnswer, ""));
    }
}
