//! A learner's way: the statement, an input of their own, a hint, and judging again.

use std::fs::{self, File};

use grid_judge::problems::PROBLEMS;
use serde_json::json;

use crate::{BRIEFLY, Desk, SHARK_PY, is_skipped, learner, run, spoil, text};

const OWN_INPUT: &str = "3\n0 0 0\n0 1 0\n0 1 1\n3 1\n1\n";

#[test]
fn each_statement_has_its_own_bounds_and_its_samples() {
    for problem in PROBLEMS {
        for (lang, sample) in [("en", "## Sample output 2\n"), ("ko", "## 예제 출력 2\n")] {
            let statement = Desk::new().run(&["statement", problem.name, "--lang", lang]).stdout;
            let bound = format!("≤ {}", problem.sides.end());
            assert!(statement.replace("≤\n", "≤ ").contains(&bound), "{statement}");
            assert!(statement.contains(sample) && !statement.contains("BFS"), "{statement}");
        }
    }
}

#[test]
fn an_own_input_is_judged_alone_and_not_shrunk() {
    let desk = Desk::new();
    desk.write("mine.txt", "예제 입력\r\n3\r\n000\r\n010\r\n111\r\n2 1\r\n1\r\n");
    let options = ["--max-side", "4", "--input", "mine.txt", "--", learner("dam-flood")];
    let report = desk.report("dam", &[&options[..], &["x-y-swapped"]].concat());
    assert_eq!((&report["verdict"], &report["cases"]), (&json!("WA"), &json!(1)));
    assert_eq!(report["input"], "3\n0 0 0\n0 1 0\n1 1 1\n2 1\n1\n");
}

#[test]
fn a_report_says_what_was_changed_in_an_own_input() {
    let message_on = |input: &str| {
        let options = ["--input", "mine.txt", "--", learner("dam-flood")];
        Desk::new().write("mine.txt", input).report("dam", &options)["message"].to_string()
    };
    assert_eq!(message_on(OWN_INPUT), "null");
    assert!(message_on(&OWN_INPUT.replace('\n', "\r\n")).contains("CRLF"));
    assert!(message_on(&format!("\u{feff}{OWN_INPUT}")).contains("encoding"));
    assert!(message_on(OWN_INPUT.trim_end()).contains("a line end was added"));
    assert!(message_on(&OWN_INPUT.replace("0 0 0", "000")).contains("spacing"));
}

#[test]
fn an_own_input_that_passes_is_explained() {
    let desk = Desk::new();
    let input = File::open(desk.write("mine.txt", OWN_INPUT).path("mine.txt")).unwrap();
    let args = ["dam", "--save", "saved", "--input", "-", "--", learner("dam-flood")];
    let ran = run(desk.command(&args).stdin(input));
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    for part in ["No other case", OWN_INPUT, "step by step", "report.html"] {
        assert!(ran.stdout.contains(part), "{}", ran.stdout);
    }
}

#[test]
fn no_argument_is_ignored() {
    let desk = Desk::new();
    desk.write("mine.txt", OWN_INPUT)
        .write("cut.txt", "2\n0 0\n")
        .write("a.py", "#".repeat(2 << 20));
    for (line, complaint) in [
        ("statement dam boss", "boss"),
        ("statement dam --hint", "--hint"),
        ("dam --input mine.txt --input mine.txt a.py", "--input"),
        ("dam --input mine.txt --cases 5 a.py", "--cases"),
        ("dam --input cut.txt a.py", "cut.txt"),
        ("dam --input none.txt a.py", "none.txt"),
        ("dam --with pypy3 -- a.out", "--with"),
        ("dam --save saved a.py mine.txt", "--input"),
        ("gen dam --package --seed 2 --out dam", "--package"),
        ("gen dam --package --suite --out dam", "--suite"),
    ] {
        let ran = desk.run(&Vec::from_iter(line.split(' ')));
        assert!(ran.code == Some(2) && ran.stderr.contains(complaint), "{line}: {}", ran.stderr);
    }
}

#[test]
fn a_hint_gives_the_step_and_keeps_the_name_out_of_every_file() {
    let desk = Desk::new();
    let options = [&BRIEFLY[..], &["--hint", "--", learner("dam-flood"), "x-y-swapped"]].concat();
    let report = desk.report("dam", &options);
    assert!(report["advice"].is_null() && report["mistakes"] == json!([]), "{report:#}");
    let step =
        text(&report, "first_wrong_step").split(' ').skip(1).take(3).collect::<Vec<_>>().join(" ");
    for name in ["report.txt", "report.html"] {
        let saved = desk.path(text(&report, "page")).with_file_name(name);
        let saved = fs::read_to_string(saved).unwrap();
        assert!(saved.contains(&step) && !saved.contains("x-y-swapped"), "{saved}");
    }
}

#[test]
fn a_hint_keeps_back_the_line_of_a_crash() {
    let desk = Desk::new();
    desk.write("a.rs", "fn main() { panic!() }");
    let report = desk.report("dam", &["--max-side", "1", "--hint", "a.rs"]);
    assert_eq!((&report["verdict"], &report["lines"]), (&json!("RE"), &json!([])));
    let everything = report.to_string() + &desk.read(text(&report, "page"));
    assert!(!everything.contains("a.rs:1") && !everything.contains(r#"class="blamed""#));
}

#[test]
fn judging_again_starts_with_the_last_counterexample() {
    let desk = Desk::new();
    let first_line = |source: &str| {
        let options = ["--max-side", "1", "--cases", "0", "--no-patch", "a.rs"];
        let stdout = desk.write("a.rs", source).judge("dam", &options).stdout;
        stdout.lines().next().unwrap().to_owned()
    };
    let (wrong, right) = ("fn main() { print!(\"7\") }", "fn main() { print!(\"OH, MY GOD\") }");
    assert!(first_line(wrong).starts_with("WA"));
    assert_eq!(first_line(wrong), "The last counterexample still fails.");
    assert!(first_line("fn main( {").starts_with("CE"));
    assert_eq!(first_line(right), "The last counterexample now passes.");
    assert!(first_line(right).starts_with("AC"));
}

#[test]
fn a_hint_has_the_step_but_not_its_line() {
    if is_skipped("python3") {
        return;
    }
    let (desk, source) = (Desk::new(), spoil(SHARK_PY, &[("<= size and", "< size and")]));
    let ran = desk.write("shark.py", source).judge("baby-shark", &["--hint", "shark.py"]);
    assert!(ran.stdout.contains("never enters"), "{}", ran.stdout);
    assert!(!ran.stdout.contains("line") && !ran.stdout.contains("0 <= nr"), "{}", ran.stdout);
}
