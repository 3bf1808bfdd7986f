//! `check-samples` on folders of its own, with the real dam solver.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use xtask::check_samples::{Suite, check};
use xtask::{Outcome, workspace};

const TWO_DAMS: &str = "2\n0 0\n0 0\n1 1\n1\n";

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path(name), text).unwrap());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Checks the outcome, and that the report has each of `phrases`.
    #[track_caller]
    fn check(&self, expected: Outcome, phrases: &[&str]) {
        let binary = workspace::build(&["dam-flood"], "dev").unwrap().remove(0);
        let mut report = anstream::StripStream::new(Vec::new());
        let outcome =
            check(&[Suite { binary, folder: self.0.path().into() }], &mut report).unwrap();
        let report = String::from_utf8(report.into_inner()).unwrap();
        assert_eq!(outcome, expected, "{report}");
        assert!(phrases.iter().all(|phrase| report.contains(phrase)), "{report}");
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
fn a_mismatch_shows_a_diff_and_leaves_the_snapshot_alone() {
    let folder = Folder::with(&[("a.in", TWO_DAMS), ("a.snap", &snapshot("5"))]);
    folder.check(Outcome::FailureFound, &["-5\n  +2", "cargo insta review"]);
    assert_eq!(fs::read_to_string(folder.path("a.snap")).unwrap(), snapshot("5"));
    assert!(folder.path("a.snap.new").exists());

    fs::write(folder.path("a.snap"), snapshot("2")).unwrap();
    folder.check(Outcome::AllIsWell, &["1 passed"]);
    assert!(!folder.path("a.snap.new").exists());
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
