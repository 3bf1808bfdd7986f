//! Verdicts whose diagnosis would take long, and is not what is tested.

use super::*;
use crate::judge::{Origin, Verdict};

const CORRIDOR: &str = "2\n0 0\n1 1\n1 1\n1\n";

#[test]
fn a_program_that_sleeps_is_stopped_by_the_clock() {
    let clinic = Clinic::new("dam").only_on(ONE_CELL).within_millis(50);
    let source = format!("{DAM_PY}import time\nif t > 1: time.sleep(99)");
    let Some(((judge, ..), mut report)) = clinic.judge("a.py", &source) else { return };
    let trial = judge.real(judge.problem.admit(CORRIDOR).unwrap()).unwrap();
    report.judgement.failure = Some(Failure::new(trial, Origin::Fixture));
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
    let exits = format!("try {{ if (t == 2) System.exit(0); }} finally {{ {print} }}");
    let writes = format!("if (t == 2) System.out.write('1'); else {print}");
    let clinic = Clinic::new("dam").only_on(ONE_CELL);
    for ending in [exits, writes] {
        let source = spoil(DAM_JAVA, &[(print, &ending)]);
        let Some(((judge, ..), _)) = clinic.judge("a.java", &source) else { return };
        let warm = judge.quick(judge.problem.admit(CORRIDOR).unwrap()).unwrap();
        assert_eq!((warm.verdict, &*warm.actual), (Verdict::WrongAnswer, ""));
    }
}
