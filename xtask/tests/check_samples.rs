//! `check-samples` on folders of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use xtask::check_samples::{Suite, check};
use xtask::{Outcome, workspace};

const TWO_DAMS: &str = "2\n0 0\n0 0\n1 1\n1\n";

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs the real dam solver. Checks the outcome, and that the report has each of `phrases`.
    #[track_caller]
    fn check(&self, expected: Outcome, phrases: &[&str]) -> String {
        let binary = workspace::build(&["dam-flood"], "dev").unwrap().remove(0);
        let mut report = anstream::StripStream::new(Vec::new());
        let suite = Suite { binary, folder: self.0.path().into(), gallery: self.path("gallery") };
        let outcome = check(&[suite], &mut report).unwrap();
        let report = String::from_utf8(report.into_inner()).unwrap();
        assert_eq!(outcome, expected, "{report}");
        assert!(phrases.iter().all(|phrase| report.contains(phrase)), "{report}");
        report
    }
}

/// A checkout whose solver prints its locale and its arguments.
struct Checkout(Folder);

impl Checkout {
    fn new() -> Self {
        let main = r#"fn main() {
            let args: Vec<String> = std::env::args().skip(1).collect();
            println!("{} {}", std::env::var("LC_ALL").unwrap(), args.join(" "));
        }"#;
        Self(Folder::with(&[
            ("Cargo.toml", "[package]\nname = 'dam-flood'\nedition = '2024'\n[workspace]"),
            ("src/main.rs", main),
            ("fixtures/dam-flood/a.in", ""),
            ("fixtures/dam-flood/a.snap", &snapshot("C -- a.in")),
        ]))
    }

    /// Runs the real command. Checks the exit code, and that the report has `phrase`.
    #[track_caller]
    fn check(&self, variables: &[(&str, &str)], code: i32, phrase: &str) {
        let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args(["check-samples", "dam-flood"])
            .env("CARGO_MANIFEST_DIR", self.0.path("xtask"))
            .env("CARGO_TARGET_DIR", self.0.path("target"))
            .env("LC_ALL", "C")
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(code), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stdout).contains(phrase), "{output:?}");
    }
}

fn snapshot(text: &str) -> String {
    format!("---\nsource: fixtures/check.rs\n---\n{text}\n")
}

#[test]
fn a_new_case_fails_until_its_snapshot_is_accepted() {
    let folder = Folder::with(&[("a.in", TWO_DAMS), ("a.json.snap", "")]);
    folder.check(
        Outcome::FailureFound,
        &["no snapshot", "2 snapshots to review", "cargo insta review"],
    );
    for name in ["a.snap", "a.json.snap"] {
        fs::rename(folder.path(&format!("{name}.new")), folder.path(name)).unwrap();
    }
    folder.check(Outcome::AllIsWell, &["2 passed"]);
}

#[test]
fn a_mismatch_shows_a_diff_and_the_input_and_leaves_the_snapshot_alone() {
    let folder = Folder::with(&[("a.in", TWO_DAMS), ("a.snap", &snapshot("5"))]);
    folder.check(
        Outcome::FailureFound,
        &["-5\n  +2", "a.in:\n  2\n  0 0\n  0 0\n  1 1\n  1\n", "cargo insta review"],
    );
    assert_eq!(folder.read("a.snap"), snapshot("5"));
    assert!(folder.path("a.snap.new").exists());

    folder.write("a.snap", &snapshot("2"));
    folder.check(Outcome::AllIsWell, &["1 passed"]);
    assert!(!folder.path("a.snap.new").exists());
}

#[test]
fn a_large_input_is_only_named_and_a_small_one_stays_text() {
    let large = format!("40\n{}1 1\n1\n", format!("{}\n", "0".repeat(40)).repeat(40));
    let folder = Folder::with(&[("a.in", &large), ("b.in", &format!("Case\x1b[2J\n{TWO_DAMS}"))]);
    let report = folder.check(Outcome::FailureFound, &["a.in\n", r"Case\u{1b}[2J"]);
    assert!(!report.contains("0000"), "{report}");
}

#[test]
fn a_changed_picture_is_shown_as_two_files() {
    let folder = Folder::with(&[("a.in", TWO_DAMS), ("a.svg.snap", &snapshot("<svg/>"))]);
    let report = folder.check(Outcome::FailureFound, &["a.old.svg", "a.new.svg"]);
    assert!(!report.contains("<svg"), "{report}");

    let new = folder.read("gallery/a.new.svg");
    assert!(new.starts_with("<svg") && folder.read("a.svg.snap.new").ends_with(&new));
    assert_eq!(folder.read("gallery/a.old.svg"), "<svg/>\n");
}

/// `cargo insta` warns of a legacy format when a snapshot does not begin with `---`.
#[test]
fn a_blank_snapshot_gets_a_header_and_still_fails() {
    for blank in ["", "\n", "\u{feff}\r\n"] {
        let folder = Folder::with(&[("a.in", TWO_DAMS), ("a.snap", blank)]);
        folder.check(Outcome::FailureFound, &["no snapshot yet"]);
        assert!(folder.read("a.snap").starts_with("---\n"));
        folder.check(Outcome::FailureFound, &["no snapshot yet"]);
    }
}

#[test]
fn an_orphan_or_an_empty_folder_fails() {
    let two = snapshot("2");
    Folder::with(&[("a.in", TWO_DAMS), ("a.snap", &two), ("b.svg.snap", &two)])
        .check(Outcome::FailureFound, &["b.svg.snap", "without an input"]);
    Folder::with(&[]).check(Outcome::FailureFound, &["no fixtures"]);
}

#[test]
fn a_case_that_belies_its_name_cannot_be_accepted() {
    let folder = Folder::with(&[("error-a.in", TWO_DAMS), ("b.in", "2\n0")]);
    folder.check(Outcome::FailureFound, &["must be refused", "row 1 has 1 cell"]);
    assert_eq!(workspace::files_in(folder.0.path(), ".new").unwrap(), [] as [PathBuf; 0]);
}

#[test]
fn the_name_of_a_snapshot_chooses_the_flags_and_the_locale_has_no_say() {
    let checkout = Checkout::new();
    for (suffix, flags) in [
        ("ko", "--lang ko"),
        ("html", "--html"),
        ("explain.ko", "--explain --lang ko"),
        ("svg.ko", "--svg --lang ko"),
    ] {
        let output = snapshot(&format!("C {flags} -- a.in"));
        checkout.0.write(&format!("fixtures/dam-flood/a.{suffix}.snap"), &output);
    }
    checkout.check(&[("LC_ALL", "ko_KR.UTF-8")], 0, "5 passed");
}

#[test]
fn no_variable_of_insta_lets_a_wrong_output_pass() {
    let (checkout, name) = (Checkout::new(), "fixtures/dam-flood/a.snap");
    checkout.0.write(name, &snapshot("5"));
    for variable in
        [("INSTA_UPDATE", "always"), ("INSTA_UPDATE", "force"), ("INSTA_FORCE_PASS", "1")]
    {
        checkout.check(&[variable], 1, "differs from the snapshot");
        assert_eq!(checkout.0.read(name), snapshot("5"));
    }
}

#[test]
fn a_fixture_that_no_solver_would_run_is_refused() {
    for stray in ["b.in", "b.snap", "dam/b.in"] {
        let checkout = Checkout::new();
        checkout.0.write(&format!("fixtures/{stray}"), "");
        checkout.check(&[], 1, "no solver would run this");
    }
}
