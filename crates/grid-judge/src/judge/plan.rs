//! The cases to run, in order: the user's own, the fixtures, and then generated ones.

use std::io::{self, Write};
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};

use super::{Judge, normalise};
use crate::files::files_in;
use crate::problems::{Case, Problem, Recipe};
use crate::text::{escape_lines, show_path};

pub(super) enum Entry {
    Stored { name: String, case: Case },
    Generated(Recipe),
}

impl Entry {
    pub(super) fn case(&self, problem: &Problem) -> Result<Case> {
        match self {
            Self::Stored { case, .. } => Ok(case.clone()),
            Self::Generated(recipe) => recipe.make(problem),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stored { name, .. } => name.fmt(f),
            Self::Generated(recipe) => recipe.fmt(f),
        }
    }
}

pub(super) fn entries(
    judge: &Judge,
    own_cases: Vec<Entry>,
    generated: usize,
) -> Result<Vec<Entry>> {
    let Judge { problem, seed, max_side, .. } = *judge;
    let mut entries = own_cases;
    entries.extend(problem.ladder(seed, generated, max_side).into_iter().map(Entry::Generated));
    ensure!(!entries.is_empty(), "there is no case to run; raise --cases");
    entries.sort_by_cached_key(|entry| match entry {
        Entry::Stored { case, .. } => problem.stage_of_case(case),
        Entry::Generated(recipe) => problem.stage_of_shape(recipe.shape),
    });
    Ok(entries)
}

/// The cases in `--dir`. A file that the judge could not have asked is skipped with a note.
pub(super) fn own_cases(problem: &Problem, folder: &Path, max_side: usize) -> Result<Vec<Entry>> {
    let paths = files_in(folder, ".in")?;
    ensure!(!paths.is_empty(), "{} has no NAME.in file", folder.display());
    let mut entries = Vec::new();
    for path in paths {
        match read_case(problem, &path, max_side) {
            Ok(mut case) => {
                let answer = ["out", "ans"].map(|extension| path.with_extension(extension));
                if let Some(answer) = answer.iter().find(|path| path.exists()) {
                    case.expected = normalise(&read_text(answer)?);
                }
                entries.push(Entry::Stored { name: show_path(&path), case });
            }
            Err(reason) => {
                let reason = escape_lines(&reason.to_string());
                writeln!(io::stderr(), "note: skipped {}: {reason}", show_path(&path))?;
            }
        }
    }
    Ok(entries)
}

/// The fixtures within bounds, smallest first. Those that differ only in form count once.
pub(super) fn fixtures(problem: &Problem, checkout: &Path, max_side: usize) -> Result<Vec<Entry>> {
    let mut cases = Vec::new();
    for path in files_in(&checkout.join("fixtures").join(problem.solver.name), ".in")? {
        if !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"error-"))
            && let Ok(case) = read_case(problem, &path, max_side)
        {
            let name = grid_io::escape(&path.file_stem().unwrap_or_default().to_string_lossy());
            cases.push((case, name));
        }
    }
    cases.sort_by_cached_key(|(case, name)| {
        (case.size.area(), case.input.clone(), name.starts_with("form-"))
    });
    cases.dedup_by(|(a, _), (b, _)| a == b);
    Ok(cases
        .into_iter()
        .map(|(case, name)| Entry::Stored { name: format!("the fixture {name}"), case })
        .collect())
}

fn read_case(problem: &Problem, path: &Path, max_side: usize) -> Result<Case> {
    ensure!(path.is_file(), "it is not a file");
    let case = problem.admit(fs::read(path)?)?;
    ensure!(case.size.side() <= max_side, "it is larger than --max-side");
    Ok(case)
}

/// An answer may have been saved by Notepad or PowerShell, just as an input may.
fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let units = |from: fn([u8; 2]) -> u16| {
        bytes.as_chunks().0.iter().copied().map(from).collect::<Vec<_>>()
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] => String::from_utf16_lossy(&units(u16::from_le_bytes)),
        [0xFE, 0xFF, ..] => String::from_utf16_lossy(&units(u16::from_be_bytes)),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
