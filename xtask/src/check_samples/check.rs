//! One run of a solver on one fixture.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use grid_io::escape_lines;

use super::{Failure, Suite, review, snapshot};
use crate::child::{self, Run};
use crate::workspace::is_error_fixture;

const TIME_LIMIT: Duration = Duration::from_secs(5);

/// A case is also run with `--explain` if it has a `<case>.explain.snap`, and so on.
const OUTPUTS: [Option<&str>; 5] = [None, Some("explain"), Some("json"), Some("svg"), Some("html")];

/// Likewise with `--lang ko`, if it has a `<case>.ko.snap` or a `<case>.explain.ko.snap`.
const LANGUAGES: [Option<&str>; 2] = [None, Some("ko")];

/// How to run a solver, and the snapshot that it must match.
pub(super) struct Check {
    input: PathBuf,
    output: Option<&'static str>,
    language: Option<&'static str>,
    pub(super) snapshot: PathBuf,
}

impl Check {
    /// The run with no flags, and every other that has a snapshot.
    pub(super) fn all_of(input: &Path) -> Vec<Self> {
        let mut checks = Vec::new();
        for output in OUTPUTS {
            for language in LANGUAGES {
                let suffixes: Vec<&str> =
                    output.into_iter().chain(language).chain(["snap"]).collect();
                let snapshot = input.with_extension(suffixes.join("."));
                if output.or(language).is_none() || snapshot.exists() {
                    checks.push(Self { input: input.to_owned(), output, language, snapshot });
                }
            }
        }
        checks
    }

    pub(super) fn run(&self, suite: &Suite) -> Result<Option<Failure>> {
        snapshot::remove_pending(&self.snapshot)?;
        let actual = match self.accept(child::run(self.command(suite), TIME_LIMIT)?) {
            Ok(actual) => actual,
            Err(reason) => return Ok(Some(Failure::new(&self.input, reason.trim_end()))),
        };
        let expected = snapshot::read(&self.snapshot);
        if expected.as_ref() == Some(&actual) {
            return Ok(None);
        }

        snapshot::write_pending(&self.snapshot, &self.input, &actual)?;
        let change = review::Change { expected: expected.as_deref(), actual: &actual };
        let reason = match self.output {
            Some(format @ ("svg" | "html")) if !is_error_fixture(&self.input) => {
                let case = self.input.file_stem().unwrap_or_default().to_string_lossy();
                let name = self.language.map_or(case.to_string(), |code| format!("{case}.{code}"));
                change.as_files(&suite.gallery, &name, format)?
            }
            _ => change.as_diff(&self.input),
        };
        Ok(Some(Failure { path: self.snapshot.clone(), reason, awaits_review: true }))
    }

    fn command(&self, suite: &Suite) -> Command {
        let name = self.input.file_name().unwrap_or_default();
        let mut command = Command::new(&suite.binary);
        // The language of a snapshot must not depend on who checks it.
        command.env("LC_ALL", "C");
        command.args(self.output.map(|output| format!("--{output}")));
        command.args(self.language.into_iter().flat_map(|code| ["--lang", code]));
        command.args(name.as_encoded_bytes().starts_with(b"error-strict-").then_some("--strict"));
        // A bare file name keeps the checkout's path out of the messages.
        command.arg("--").arg(name).current_dir(&suite.folder);
        command
    }

    /// The text for a snapshot. Only a run that ended as its name promises may offer one.
    fn accept(&self, run: Run) -> Result<String, String> {
        let Run { is_too_slow, status, stdout, stderr } = run;
        let text = match (status.code(), is_error_fixture(&self.input)) {
            _ if is_too_slow => Err("went over the limit on time".to_owned()),
            (Some(0), false) => Ok(stdout),
            (Some(1), true) if stdout.is_empty() => Ok(format!("exit code: 1\n{stderr}")),
            (_, true) => Err(format!(
                "must be refused with exit code 1 and no output, but ended with {status}"
            )),
            (_, false) => Err(format!("ended with {status}\n{}", escape_lines(&stderr))),
        }?;
        if text.strip_suffix('\n') == Some(text.trim_end()) {
            Ok(text)
        } else {
            Err("the output must end in exactly one newline, which a snapshot cannot show".into())
        }
    }
}
