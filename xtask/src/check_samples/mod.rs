//! `cargo xtask check-samples`: runs the real binaries on every fixture.

mod snapshot;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use grid_io::page::counted;

use crate::text::{BAD, GOOD, escape_lines, show_path};
use crate::workspace::{self, SOLVERS, files_in, is_error_fixture};
use crate::{Outcome, child};
pub use snapshot::read as read_snapshot;

const TIME_LIMIT: Duration = Duration::from_secs(5);

/// A case is also run with `--explain` if it has a `<case>.explain.snap`, and so on.
const OTHER_OUTPUTS: [&str; 3] = ["explain", "json", "svg"];

/// A solver's binary, and the folder of its fixtures.
pub struct Suite {
    /// The program to run.
    pub binary: PathBuf,
    /// Where the `.in` and `.snap` files are.
    pub folder: PathBuf,
}

/// One run of a solver, and the snapshot that it must match.
struct Check {
    input: PathBuf,
    output: Option<&'static str>,
    snapshot: PathBuf,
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
    let suite = |(solver, binary)| Suite { binary, folder: workspace::fixtures().join(solver) };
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
        let mut checks = Vec::new();
        for input in self.files(".in")? {
            checks.push(Check {
                snapshot: input.with_extension("snap"),
                input: input.clone(),
                output: None,
            });
            for output in OTHER_OUTPUTS {
                let snapshot = input.with_extension(format!("{output}.snap"));
                if snapshot.exists() {
                    checks.push(Check { snapshot, input: input.clone(), output: Some(output) });
                }
            }
        }
        Ok(checks)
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
            Failure::new(&path, "a snapshot without an input; delete it, or restore the .in")
        });
        let nothing =
            checks.is_empty().then(|| Failure::new(&self.folder, "no fixtures; add a <case>.in"));
        Ok(orphans.chain(nothing).collect())
    }

    fn files(&self, suffix: &str) -> Result<Vec<PathBuf>> {
        if self.folder.exists() { files_in(&self.folder, suffix) } else { Ok(Vec::new()) }
    }
}

impl Check {
    fn run(&self, suite: &Suite) -> Result<Option<Failure>> {
        snapshot::remove_pending(&self.snapshot)?;
        let name = self.input.file_name().unwrap_or_default();
        let mut command = Command::new(&suite.binary);
        command.args(self.output.map(|output| format!("--{output}")));
        command.args(name.as_encoded_bytes().starts_with(b"error-strict-").then_some("--strict"));
        // A bare file name keeps the checkout's path out of the messages.
        command.arg("--").arg(name).current_dir(&suite.folder);
        let run = child::run(command, TIME_LIMIT)?;

        // Only a run that ended as its name promises may be offered as a snapshot.
        let fail = |reason: String| Ok(Some(Failure::new(&self.input, reason.trim_end())));
        let actual = match (run.is_too_slow, run.status.code(), is_error_fixture(&self.input)) {
            (true, ..) => return fail("went over the limit on time".into()),
            (false, Some(0), false) => run.stdout,
            (false, Some(1), true) if run.stdout.is_empty() => {
                format!("exit code: 1\n{}", run.stderr)
            }
            (false, _, true) => {
                return fail(format!(
                    "must be refused with exit code 1 and no output, but ended with {}",
                    run.status
                ));
            }
            (false, _, false) => {
                return fail(format!("ended with {}\n{}", run.status, escape_lines(&run.stderr)));
            }
        };
        if actual.strip_suffix('\n') != Some(actual.trim_end()) {
            return fail(
                "the output must end in exactly one newline, which a snapshot cannot show".into(),
            );
        }
        let difference = snapshot::compare(&self.snapshot, &self.input, &actual)?;
        Ok(difference.map(|reason| Failure {
            path: self.snapshot.clone(),
            reason,
            awaits_review: true,
        }))
    }
}

impl Failure {
    fn new(path: &Path, reason: &str) -> Self {
        Self { path: path.to_owned(), reason: reason.to_owned(), awaits_review: false }
    }
}
