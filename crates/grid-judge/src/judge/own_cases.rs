//! Cases from files: the user's own, and a checkout's fixtures.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_io::{Lang, Text, text};

use super::cleaning::{Cleaning, Copying};
use super::{Entry, Origin, normalise};
use crate::files::files_in;
use crate::problems::{Case, Problem};
use crate::text::{describe, show_path, tell};
use crate::toolchain::decode;

const LONGEST_ANSWER: u64 = 4096;

/// A user's input, as a judge would give it to a program.
struct Admitted {
    case: Case,
    cleaning: Option<Cleaning>,
}

/// The cases in `--dir`. A file that the judge could not have asked is skipped with a note.
pub(crate) fn own_cases(
    problem: &Problem,
    folder: &Path,
    max_side: usize,
    lang: Lang,
) -> Result<Vec<Entry>> {
    let mut paths = files_in(folder)?;
    paths.retain(|path| !answer_files(path).is_empty());
    let shown = folder.display();
    ensure!(
        !paths.is_empty(),
        text!(
            "{shown} has no NAME.in, inputN.txt or inN.txt",
            "{shown} 폴더에 NAME.in, inputN.txt, inN.txt 파일이 하나도 없습니다"
        )
    );

    let mut entries = Vec::new();
    for path in paths {
        match read_pair(problem, &path, max_side, lang) {
            Ok(Admitted { case, cleaning }) => {
                if let Some(cleaning) = cleaning {
                    tell(&cleaning.note_on_a_file(&path), lang);
                }
                entries.push(Entry::stored(problem, Origin::Own(path), case));
            }
            Err(reason) => {
                let (shown, Text { en, ko }) = (show_path(&path), describe(&reason));
                let note =
                    text!("note: skipped {shown}: {en}", "참고: {shown} 파일은 건너뜁니다: {ko}");
                tell(&note, lang);
            }
        }
    }
    Ok(entries)
}

/// The case of `--input`, for which `-` is standard input.
pub(crate) fn one_input(problem: &Problem, path: &Path, lang: Lang) -> Result<Entry> {
    let is_stdin = path == Path::new("-");
    if is_stdin && io::stdin().is_terminal() {
        let prompt = text!(
            "Paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
            "입력을 붙여 넣고 Ctrl-D를 누르세요(Windows는 Ctrl-Z와 Enter)."
        );
        tell(&prompt, lang);
    }
    let input: &mut dyn Read = if is_stdin { &mut io::stdin() } else { &mut open(path)? };
    let admitted = admit(problem, input, path, lang);
    let Admitted { case, cleaning } = admitted.map_err(|error| about(path, describe(&error)))?;
    Ok(Entry::stored(problem, Origin::Input(cleaning), case))
}

fn about(path: &Path, Text { en, ko }: Text) -> Text {
    let shown = show_path(path);
    text!("{shown}: {en}", "{shown}: {ko}")
}

/// The fixtures within bounds, smallest first. Those that differ only in form count once.
pub(crate) fn fixtures(problem: &Problem, checkout: &Path, max_side: usize) -> Result<Vec<Entry>> {
    let is_a_case = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".in") && !name.starts_with("error-")
    };
    let paths = files_in(&checkout.join("fixtures").join(problem.solver.name))?;
    let read = |path: PathBuf| problem.admit_noting(&mut open(&path)?, &mut Vec::new());
    let mut cases: Vec<Case> = paths.into_iter().filter(is_a_case).flat_map(read).collect();
    cases.retain(|case| case.size.side() <= max_side);
    cases.sort_by_cached_key(|case| (case.size.area(), case.input.clone()));
    cases.dedup();
    Ok(cases.into_iter().map(|case| Entry::stored(problem, Origin::Fixture, case)).collect())
}

/// Where the answer to an input may be. There is no such place for a file that is no input.
fn answer_files(input: &Path) -> Vec<PathBuf> {
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    if name.ends_with(".in") {
        return ["out", "ans"].map(|extension| input.with_extension(extension)).into();
    }
    let rest = name.strip_prefix("input").or(name.strip_prefix("in")).unwrap_or_default();
    let number = rest.strip_suffix(".txt").filter(|it| !it.contains(char::is_alphabetic));
    let beside = |number| {
        ["output", "out", "ans"].map(|stem| input.with_file_name(format!("{stem}{number}.txt")))
    };
    number.into_iter().flat_map(beside).collect()
}

/// With the answer that lies beside it, or else with our own.
fn read_pair(problem: &Problem, path: &Path, max_side: usize, lang: Lang) -> Result<Admitted> {
    let mut admitted = admit(problem, &mut open(path)?, path, lang)?;
    let fits = admitted.case.size.side() <= max_side;
    ensure!(fits, text!("it is larger than --max-side", "--max-side보다 큽니다"));
    if let Some(answer) = read_answer(path)? {
        admitted.case.expected = answer;
    }
    Ok(admitted)
}

/// Passes the solver's warnings about the input on to the user.
fn admit(problem: &Problem, input: &mut dyn Read, path: &Path, lang: Lang) -> Result<Admitted> {
    let mut input = Copying::new(input);
    let mut warnings = Vec::new();
    let case = problem.admit_noting(&mut input, &mut warnings);
    for warning in warnings {
        tell(&about(path, warning), lang);
    }
    let case = case?;
    let cleaning = Cleaning::between(input.copy(), &case.input);
    Ok(Admitted { case, cleaning })
}

/// An answer may have been saved by Notepad or PowerShell, just as an input may.
fn read_answer(input: &Path) -> Result<Option<String>> {
    let Some(path) = answer_files(input).into_iter().find(|path| path.exists()) else {
        return Ok(None);
    };
    let (mut bytes, shown) = (Vec::new(), show_path(&path));
    open(&path)?.take(LONGEST_ANSWER + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= LONGEST_ANSWER,
        text!("{shown} is too long to be an answer", "{shown} 파일은 정답이라기에는 너무 깁니다")
    );
    Ok(Some(normalise(&decode(&bytes))))
}

/// Opening a named pipe would wait for a writer.
fn open(path: &Path) -> Result<File> {
    let shown = show_path(path);
    ensure!(
        path.is_file() || !path.exists(),
        text!("{shown} is not an ordinary file", "일반 파일이 아닙니다: {shown}")
    );
    File::open(path)
        .with_context(|| text!("cannot read {shown}", "{shown} 파일을 읽을 수 없습니다"))
}
