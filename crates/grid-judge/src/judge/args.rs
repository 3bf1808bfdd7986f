//! The judge's command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;

use crate::parallel;
use crate::problems::{Problem, problem_parser};
use crate::text::{shell_word, shorten};

/// The command line.
#[derive(clap::Args)]
#[command(
    override_usage = "grid-judge <PROBLEM> [OPTIONS] <SOURCE_FILE>\n       \
                      grid-judge <PROBLEM> [OPTIONS] -- <COMMAND> [ARG]...",
    after_help = "This is not a sandbox: the program runs as you."
)]
pub struct Args {
    /// The problem that your program solves
    #[arg(value_parser = problem_parser())]
    pub(super) problem: &'static Problem,
    /// Your solution in C, C++, Rust, Java or Python
    #[arg(value_name = "SOURCE_FILE", required_unless_present = "command")]
    pub(super) source: Option<PathBuf>,
    /// Any other program that reads standard input
    #[arg(last = true, conflicts_with = "source")]
    pub(super) command: Vec<OsString>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    /// How many cases to generate, after the fixtures
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(..=1_000_000))]
    pub(super) cases: u32,
    /// The longest side of any map [default: the judge's largest]
    #[arg(long, value_name = "N")]
    max_side: Option<usize>,
    /// The time limit [default: the judge's; more for Java and Python]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) tle: Option<Duration>,
    /// The memory limit [default: the judge's; more for Java and Python]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub(super) mle: Option<u64>,
    /// How many cases to run at a time [default, and at most: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Also run each NAME.in in this folder, against NAME.out or NAME.ans if there is one
    #[arg(long, value_name = "DIR")]
    pub(super) dir: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// The checkout from which `cargo xtask` started the judge
    #[arg(skip)]
    pub checkout: Option<PathBuf>,
}

impl Args {
    pub(super) fn max_side(&self) -> Result<usize> {
        let (smallest, largest) = self.problem.sides.clone().into_inner();
        let side = self.max_side.unwrap_or(largest);
        ensure!(
            side >= smallest,
            "--max-side must be at least {smallest} for {}",
            self.problem.name
        );
        Ok(side.min(largest))
    }

    /// More programs than cores would slow each other down, and be blamed for it.
    pub(super) fn jobs(&self) -> usize {
        self.jobs.map_or(usize::MAX, NonZeroUsize::get).min(parallel::cores())
    }

    /// The command that judges the same program again, starting with the cases in `folder`.
    pub(super) fn command_to_retry(&self, folder: &Path) -> String {
        let judge = if self.checkout.is_some() { "cargo xtask judge" } else { "grid-judge" };
        let mut words = vec![format!("{judge} {}", self.problem.name)];
        words.push(format!("--cases 0 --dir {}", shell_word(shorten(folder))));
        words.extend(self.max_side.map(|side| format!("--max-side {side}")));
        words.extend(self.tle.map(|time| format!("--tle {}", time.as_secs_f64())));
        words.extend(self.mle.map(|mib| format!("--mle {mib}")));
        match &self.source {
            Some(source) => words.push(shell_word(source)),
            None => words
                .extend(["--".to_owned()].into_iter().chain(self.command.iter().map(shell_word))),
        }
        words.join(" ")
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
