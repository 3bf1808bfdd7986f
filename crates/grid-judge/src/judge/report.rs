//! The report, for a person or as JSON.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grid_io::page::{Colors, counted};
use serde_json::{Value, json};

use super::{Args, Counterexample, Findings, Trial, Verdict};
use crate::problems::Case;
use crate::process::{Excess, Limits, MIB};
use crate::text::{BAD, BOLD, GOOD, escape_lines, shell_word, shorten, show_path};

const LARGEST_SIDE_SHOWN: usize = 30;
const MOST_EXPLANATION_LINES: usize = 60;
const MOST_COMPILER_LINES: usize = 40;
const MOST_OUTPUT_LINES: usize = 8;
const MOST_LINE_CHARACTERS: usize = 160;
const MOST_JSON_OUTPUT_CHARACTERS: usize = 10_000;
const PROSE_WIDTH: usize = 88;

pub(super) fn compile_error(args: &Args, message: &str, out: &mut dyn Write) -> io::Result<()> {
    if args.json {
        return write_json(json!({ "verdict": "CE", "cases": 0, "message": message }), out);
    }
    writeln!(
        out,
        "{BAD}CE{BAD:#}: the program does not compile.\n\n{}",
        clip(message, MOST_COMPILER_LINES)
    )
}

pub(super) fn findings(
    args: &Args,
    limits: Limits,
    findings: &Findings,
    out: &mut dyn Write,
) -> Result<()> {
    let Findings { cases, largest_side, counterexample } = findings;
    let Some(found) = counterexample else {
        if args.json {
            return Ok(write_json(json!({ "verdict": "AC", "cases": cases }), out)?);
        }
        let cases = counted(cases, "case");
        writeln!(
            out,
            "{GOOD}AC{GOOD:#}: no difference in {cases}, with sides up to {largest_side}."
        )?;
        writeln!(out, "That is evidence, not proof. Another --seed tries other cases.")?;
        return Ok(());
    };

    let Trial { case, actual, verdict, .. } = &found.trial;
    let saved = save(args, case)?;
    if args.json {
        let fields = json!({
            "verdict": verdict.code(),
            "cases": cases,
            "input": case.input,
            "expected": case.expected,
            "actual": actual.chars().take(MOST_JSON_OUTPUT_CHARACTERS).collect::<String>(),
            "mistake": found.diagnosis.map(|diagnosis| diagnosis.name),
            "advice": found.diagnosis.map(|diagnosis| diagnosis.advice),
            "message": what_happened(&found.trial, limits) + &stderr_tail(&found.trial),
            "file": saved.to_string_lossy(),
        });
        return Ok(write_json(fields, out)?);
    }

    let shrunk = if found.is_shrunk { "shrunk from " } else { "" };
    writeln!(
        out,
        "{BAD}{}{BAD:#}: {} on a {} map",
        verdict.code(),
        what_happened(&found.trial, limits),
        case.size
    )?;
    writeln!(out, "(case {cases}, {shrunk}{})\n", found.origin)?;
    write_evidence(found, out)?;
    if *verdict == Verdict::WrongAnswer {
        write_explanation(args, case, &saved, out)?;
    }
    writeln!(out, "The input is in {}. To run it again:", show_path(&saved))?;
    writeln!(out, "  {}", args.command_to_retry(saved.parent().unwrap_or(&saved)))?;
    Ok(())
}

/// Every report has every key.
fn write_json(fields: Value, out: &mut dyn Write) -> io::Result<()> {
    let keys =
        ["verdict", "cases", "input", "expected", "actual", "mistake", "advice", "message", "file"];
    let report: Value = keys.into_iter().map(|key| (key, fields[key].clone())).collect();
    writeln!(out, "{report:#}")
}

fn what_happened(trial: &Trial, limits: Limits) -> String {
    match trial.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => "wrong answer".to_owned(),
        Verdict::RuntimeError => format!("ended with {}", trial.run.status),
        Verdict::Exceeded(Excess::Time) => {
            format!("still running after {} s", limits.time.as_secs_f64())
        }
        Verdict::Exceeded(Excess::Memory) => {
            format!("more than {} MiB of heap and stack", limits.memory_bytes / MIB)
        }
        Verdict::Exceeded(Excess::Output) => "far too much output".to_owned(),
    }
}

fn write_evidence(found: &Counterexample, out: &mut dyn Write) -> io::Result<()> {
    let Trial { case, actual, verdict, .. } = &found.trial;
    if case.size.side() <= LARGEST_SIDE_SHOWN {
        writeln!(out, "{BOLD}Input{BOLD:#}\n{}", case.input)?;
    }
    let show = |text: &str| clip(text, MOST_OUTPUT_LINES).replace('\n', "\n          ");
    writeln!(out, "{BOLD}Expected{BOLD:#}  {}", show(&case.expected))?;
    if *verdict == Verdict::WrongAnswer || !actual.is_empty() {
        writeln!(
            out,
            "{BOLD}Actual{BOLD:#}    {}",
            if actual.is_empty() { "(nothing)".into() } else { show(actual) }
        )?;
    }
    writeln!(out, "{}", stderr_tail(&found.trial))?;

    if let Some(ours) = &found.disputed_answer {
        writeln!(
            out,
            "The expected output is from your own file, and may be wrong: our solver answers {ours}.\n"
        )?;
    }
    match found.diagnosis {
        Some(diagnosis) => writeln!(
            out,
            "{BOLD}Likely mistake: {}{BOLD:#}\n{}\n",
            diagnosis.name,
            wrap(diagnosis.advice)
        ),
        None if *verdict == Verdict::WrongAnswer => {
            writeln!(out, "No known mistake behaves like this program.\n")
        }
        None => Ok(()),
    }
}

fn write_explanation(args: &Args, case: &Case, saved: &Path, out: &mut dyn Write) -> Result<()> {
    let solver = &args.problem.solver;
    let explanation = (solver.explain)(&case.input, Colors::Ansi)?;
    writeln!(out, "{BOLD}The right answer, step by step{BOLD:#}")?;
    if explanation.lines().count() <= MOST_EXPLANATION_LINES {
        writeln!(out, "{explanation}")?;
    } else {
        let file = shell_word(shorten(saved));
        writeln!(out, "It is long: cargo run -q -p {} -- --explain {file}\n", solver.name)?;
    }
    Ok(())
}

/// For a crash, the end of standard error on lines of its own.
fn stderr_tail(trial: &Trial) -> String {
    let lines: Vec<&str> = trial.run.stderr.trim().lines().collect();
    if trial.verdict != Verdict::RuntimeError || lines.is_empty() {
        return String::new();
    }
    let tail = lines[lines.len().saturating_sub(MOST_OUTPUT_LINES)..].join("\n");
    format!("\nThe end of its standard error:\n{}\n", clip(&tail, MOST_OUTPUT_LINES))
}

/// The folder is named after the case, so that a later counterexample never replaces this one.
fn save(args: &Args, case: &Case) -> Result<PathBuf> {
    let problem = args.problem.name;
    // FNV-1a, because the standard hasher may change from one Rust to the next.
    let bytes = case.input.bytes().chain(case.expected.bytes());
    let hash = bytes
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let folder = args
        .checkout
        .as_ref()
        .map_or_else(std::env::temp_dir, |root| root.join("target"))
        .join("judge")
        .join(format!("{problem}-{hash:08x}"));
    let input = folder.join("case.in");
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&input, &case.input))
        .and_then(|()| fs::write(input.with_extension("out"), format!("{}\n", case.expected)))
        .with_context(|| format!("cannot save the counterexample in {}", folder.display()))?;
    Ok(input)
}

/// The first lines of a program's text, cut to a readable length and made safe for a terminal.
fn clip(text: &str, most_lines: usize) -> String {
    let cut = |line: &str| match line.char_indices().nth(MOST_LINE_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let more = text.lines().nth(most_lines).map(|_| "…".to_owned());
    escape_lines(&text.lines().take(most_lines).map(cut).chain(more).collect::<Vec<_>>().join("\n"))
}

fn wrap(prose: &str) -> String {
    let mut lines = Vec::<String>::new();
    for word in prose.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < PROSE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
