//! `--html` and `--explain` at their limits, and the language of every output.

mod language;

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Two rabbits tie at distance 2. Having eaten both, Simba goes round the 7 to the 2.
const JUNGLE: &str = "3\n1 0 1\n0 9 7\n0 0 2\n";

fn html(input: &str) -> Output {
    run(&["--html", "--lang", "en"], &[], input)
}

fn run(args: &[&str], variables: &[(&str, &str)], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_simba-solver"));
    command.args(args).envs(variables.iter().copied());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A run that needs no input may be over before it is written.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

#[test]
fn a_map_beyond_side_100_is_refused_with_no_output() {
    let jungle = |side: usize| format!("{side} 9{}", "0".repeat(side * side - 1));
    assert!(html(&jungle(100)).status.success());
    let Output { status, stdout, stderr } = html(&jungle(101));
    assert_eq!((status.code(), stdout), (Some(1), vec![]));
    assert!(String::from_utf8(stderr).unwrap().contains("--html takes sides up to 100"));
}

#[test]
fn a_table_of_more_meals_than_the_judge_has_is_cut_short() {
    let jungle = format!("26 9{}", "1".repeat(26 * 26 - 1));
    let text = String::from_utf8(run(&["--explain", "--lang=en"], &[], &jungle).stdout).unwrap();
    assert!(text.contains("the first 624 of 675 meals"));
    assert!(text.contains("\n   624  (") && !text.contains("\n   625  ("));
}
