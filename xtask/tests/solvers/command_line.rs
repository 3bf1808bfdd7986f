//! The flags, streams and exit codes of the real binaries.

use std::fs;
use std::io::{self, Write};

use crate::oracles::answer;
use crate::{SOLVERS, cases, command, run};

#[test]
fn a_file_or_standard_input_gives_the_answer_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("예제 입력.txt");
    for solver in SOLVERS {
        let input = (cases::of(solver).make)(9, 1);
        fs::write(&path, &input).unwrap();
        let answer = answer(solver, &input);
        let input = input.as_bytes();
        for (args, input) in
            [(&[][..], input), (&["-", "--strict"], input), (&[path.to_str().unwrap()], b"")]
        {
            let ran = run(solver, args, input);
            assert_eq!(
                (ran.code, ran.stdout, ran.stderr),
                (Some(0), format!("{answer}\n"), String::new())
            );
        }
    }
}

#[test]
fn the_example_in_the_help_has_the_answer_that_it_claims() {
    for solver in SOLVERS {
        let help = run(solver, &["--help"], io::empty()).stdout;
        let (heading, table) = help[help.find("Input  ").unwrap()..].split_once('\n').unwrap();
        let column = heading.find("Example").unwrap();
        let example: Vec<&str> =
            table.lines().take_while(|line| !line.is_empty()).map(|line| &line[column..]).collect();
        let claimed = heading.rsplit(' ').next().unwrap();
        let example = example.iter().map(|line| line.trim().to_owned() + "\n").collect::<String>();
        assert_eq!(answer(solver, &example), claimed);
        assert_eq!(run(solver, &[], example.as_bytes()).stdout.trim(), claimed);
    }
}

#[test]
fn the_version_names_the_solver() {
    let version = run("boss-loot", &["-V"], io::empty()).stdout;
    assert_eq!(version, concat!("boss-loot ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn wrong_usage_exits_2() {
    for args in [
        &["--fast"][..],
        &["--json", "--svg"],
        &["a.in", "b.in"],
        &["--strict=yes"],
        &["--\x1b[2J"],
    ] {
        let ran = run("dam-flood", args, io::empty());
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{args:?}");
        assert!(ran.stderr.contains("Usage: dam-flood") && !ran.stderr.contains('\x1b'));
    }
}

#[test]
fn an_unreadable_file_exits_1_and_its_name_stays_text() {
    for (name, message) in
        [("no\x1b[2Jfile", r"cannot open no\u{1b}[2Jfile"), (".", "it is a folder")]
    {
        let ran = run("dam-flood", &[name], io::empty());
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(1), ""));
        assert!(ran.stderr.contains(message), "{}", ran.stderr);
    }
}

#[test]
fn a_lake_on_a_building_is_answered_with_a_warning() {
    let ran = run("dam-flood", &[], "2\n0 1\n0 0\n2 1\n1\n".as_bytes());
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(0), "2\n"));
    assert!(ran.stderr.starts_with("warning: ") && ran.stderr.contains("swapped"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for args in [&[][..], &["--explain"], &["--json"], &["--svg"]] {
        let mut child = command("simba-solver").args(args).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(b"2\n9 1\n1 1\n").unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}
