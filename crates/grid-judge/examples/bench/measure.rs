//! Times our program and a rival on one input, in turns, so that both meet the same noise.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use grid_judge::judge::normalise;
use grid_judge::process::{self, Limits, MIB, Run, Usage};

const LIMITS: Limits = Limits { time: Duration::from_secs(20), memory_bytes: 2048 * MIB };
const LEAST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 41;
const TIME_FOR_MORE_ROUNDS: Duration = Duration::from_millis(700);

pub(super) struct Figures {
    /// The median.
    pub(super) seconds: f64,
    /// The highest.
    pub(super) peak_bytes: u64,
}

pub(super) struct Measured {
    pub(super) ours: Figures,
    /// If there is a rival: its figures, or what it did wrong.
    pub(super) theirs: Option<Result<Figures, String>>,
}

pub(super) fn side_by_side(
    ours: &[OsString],
    rival: Option<&[OsString]>,
    input: &Path,
) -> Result<Measured> {
    let run = |words: &[OsString]| {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        process::run_on_file(command, File::open(input)?, LIMITS)
    };
    // This run also warms the caches.
    let answer = normalise(&run(ours)?.stdout);

    let (mut our_runs, mut their_runs, mut complaint) = (Vec::new(), Vec::new(), None);
    let start = Instant::now();
    while our_runs.len() < LEAST_ROUNDS
        || our_runs.len() < MOST_ROUNDS && start.elapsed() < TIME_FOR_MORE_ROUNDS
    {
        our_runs.push(
            usage_if_right(&run(ours)?, &answer)
                .map_err(|complaint| anyhow!("the solver {complaint}"))?,
        );
        if let Some(rival) = rival.filter(|_| complaint.is_none()) {
            match usage_if_right(&run(rival)?, &answer) {
                Ok(usage) => their_runs.push(usage),
                Err(wrong) => complaint = Some(wrong),
            }
        }
    }
    let theirs = rival.map(|_| complaint.map_or_else(|| Ok(figures(their_runs)), Err));
    Ok(Measured { ours: figures(our_runs), theirs })
}

fn usage_if_right(run: &Run, answer: &str) -> Result<Usage, String> {
    let output = normalise(&run.stdout);
    match (run.excess, run.crash) {
        (Some(excess), _) => Err(format!("went over the limit on {excess:?}").to_lowercase()),
        (_, Some(crash)) => Err(format!("ended with {}", crash.text())),
        _ if output != answer => Err(format!(
            "printed {:?}, not {answer:?}",
            output.chars().take(20).collect::<String>()
        )),
        _ => Ok(run.usage),
    }
}

fn figures(mut runs: Vec<Usage>) -> Figures {
    runs.sort_by_key(|usage| usage.wall);
    let peak_bytes = runs.iter().map(|usage| usage.peak_bytes).max().unwrap_or(0);
    Figures { seconds: runs[runs.len() / 2].wall.as_secs_f64(), peak_bytes }
}
