//! Running the judge on one source, and reading its report.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Options;
use super::base::{Base, Language};

/// Few and small cases: the sweep measures the diagnosis, not the search for a failure.
const CHEAP: [&str; 6] = ["-j", "1", "--cases", "60", "--max-side", "10"];

pub(super) struct Report {
    pub(super) verdict: String,
    /// The one marked line.
    pub(super) line: Option<usize>,
    /// All the lines that are shown.
    pub(super) lines: Vec<usize>,
    /// The wrong steps, the earliest first.
    pub(super) steps: Vec<Step>,
}

pub(super) struct Step {
    pub(super) kind: String,
    pub(super) text: String,
    /// The case on which it was seen.
    pub(super) input: Option<String>,
}

/// Judges the source in `folder`, and leaves `report.json` and `stderr.txt` beside it.
pub(super) fn run(base: &Base, folder: &Path, options: &Options) -> Result<()> {
    let seconds = if base.language == Language::Java { "1.5" } else { "0.5" };
    let output = Command::new(&options.judge)
        .args([base.problem.name(), "--no-patch", "--json", "--lang", "en", "--tle", seconds])
        .args(CHEAP)
        .arg("--save")
        .arg(folder.join("saved"))
        .args(&options.judge_options)
        .arg(folder.join(base.language.file_name()))
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot run {}; see --judge", options.judge.display()))?;
    fs::write(folder.join("report.json"), output.stdout)?;
    fs::write(folder.join("stderr.txt"), output.stderr)?;
    Ok(())
}

/// A small case from the judge's generator.
pub(super) fn generate(base: &Base, seed: u64, options: &Options) -> Result<String> {
    let output = Command::new(&options.judge)
        .args(["gen", base.problem.name(), "--side", "8", "--seed", &seed.to_string()])
        .output()?;
    ensure!(output.status.success(), "gen failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

impl Report {
    /// `None` if the judge has left no report in `folder`.
    pub(super) fn read(folder: &Path) -> Option<Self> {
        let bytes = fs::read(folder.join("report.json")).ok()?;
        let json: Value = serde_json::from_slice(&bytes).ok()?;
        Some(Self {
            verdict: text(&json["verdict"])?,
            line: line_number(&json["line"]),
            lines: items(&json["lines"]).filter_map(line_number).collect(),
            steps: items(&json["watched"]).map(Step::read).collect::<Option<_>>()?,
        })
    }
}

impl Step {
    fn read(json: &Value) -> Option<Self> {
        Some(Self {
            kind: text(&json["kind"])?,
            text: text(&json["text"])?,
            input: text(&json["input"]),
        })
    }
}

fn text(json: &Value) -> Option<String> {
    json.as_str().map(str::to_owned)
}

fn line_number(json: &Value) -> Option<usize> {
    json.as_u64()?.try_into().ok()
}

fn items(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}
