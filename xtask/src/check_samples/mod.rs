//! `cargo xtask check-samples`: runs the real binaries on every fixture.

mod check;
mod review;
mod snapshot;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use grid_io::page::counted;

use crate::Outcome;
use crate::text::{BAD, GOOD, show_path};
use crate::workspace::{self, SOLVERS, files_in};
use check::Check;
pub use snapshot::read as read_snapshot;

/// A solver's binary, and the folder of its fixtures.
pub struct Suite {
    /// The program to run.
    pub binary: PathBuf,
    /// Where the `.in` and `.snap` files are.
    pub folder: PathBuf,
    /// Where to put the pictures and pages that have to be looked at.
    pub gallery: PathBuf,
}

struct Failure {
    path: PathBuf,
    reason: String,
    awaits_review: bool,
}

/// Builds the solvers and checks their fixtures.
pub fn run(solvers: &[&str], out: &mut dyn Write) -> Result<Outcome> {
    for path in files_in(&workspace::fixtures(), "")? {
        let is_known = SOLVERS.iter().any(|solver| path.ends_with(solver));
        if !is_known
            && (path.is_dir() || path.extension().is_some_and(|it| it == "in" || it == "snap"))
        {
            writeln!(
                out,
                "{BAD}{}{BAD:#}: no solver would run this; move it into a solver's folder",
                show_path(&path)
            )?;
            return Ok(Outcome::FailureFound);
        }
    }
    let binaries = workspace::build(solvers, "dev")?;
    let suite = |(solver, binary)| Suite {
        binary,
        folder: workspace::fixtures().join(solver),
        gallery: workspace::root().join("target").join("check-samples").join(solver),
    };
    check(&solvers.iter().zip(binaries).map(suite).collect::<Vec<_>>(), out)
}

/// Checks every fixture of every suite, and writes a report.
pub fn check(suites: &[Suite], out: &mut dyn Write) -> Result<Outcome> {
    let (mut summary, mut failures) = (String::new(), Vec::new());
    for suite in suites {
        let checks = suite.checks()?;
        let results = checks.iter().map(|check| check.run(suite)).collect::<Result<Vec<_>>>()?;
        let passed = results.iter().filter(|failure| failure.is_none()).count();
        let failed: Vec<Failure> =
            results.into_iter().flatten().chain(suite.loose_ends(&checks)?).collect();

        let name = suite.folder.file_name().unwrap_or_default().to_string_lossy();
        summary += &match failed.len() {
            0 => format!("{GOOD}ok  {GOOD:#} {name:12} {passed} passed\n"),
            count => format!("{BAD}FAIL{BAD:#} {name:12} {passed} passed, {count} failed\n"),
        };
        failures.extend(failed);
    }

    for Failure { path, reason, .. } in &failures {
        writeln!(out, "{BAD}{}{BAD:#}: {reason}\n", show_path(path))?;
    }
    write!(out, "{summary}")?;
    let pending = failures.iter().filter(|failure| failure.awaits_review).count();
    if pending > 0 {
        writeln!(out, "\n{} to review. Next: cargo insta review", counted(pending, "snapshot"))?;
        writeln!(out, "(Without cargo-insta, rename a .snap.new that is right to .snap.)")?;
    }
    Ok(Outcome::well_if(failures.is_empty()))
}

impl Suite {
    fn checks(&self) -> Result<Vec<Check>> {
        Ok(self.files(".in")?.iter().flat_map(|input| Check::all_of(input)).collect())
    }

    /// What is wrong with the folder itself. Pending snapshots of cases that are gone are removed.
    fn loose_ends(&self, checks: &[Check]) -> Result<Vec<Failure>> {
        let is_orphan = |path: &Path| checks.iter().all(|check| check.snapshot != path);
        for pending in self.files(".snap.new")? {
            if is_orphan(&pending.with_extension("")) {
                fs::remove_file(pending)?;
            }
        }
        let orphans = self.files(".snap")?.into_iter().filter(|path| is_orphan(path));
        let orphans = orphans.map(|path| {
            Failure::new(
                &path,
                "a snapshot without an input; rename it, delete it, or restore the .in",
            )
        });
        let nothing =
            checks.is_empty().then(|| Failure::new(&self.folder, "no fixtures; add a <case>.in"));
        Ok(orphans.chain(nothing).collect())
    }

    fn files(&self, suffix: &str) -> Result<Vec<PathBuf>> {
        if self.folder.exists() { files_in(&self.folder, suffix) } else { Ok(Vec::new()) }
    }
}

impl Failure {
    fn new(path: &Path, reason: &str) -> Self {
        Self { path: path.to_owned(), reason: reason.to_owned(), awaits_review: false }
    }
}
