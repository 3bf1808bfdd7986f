//! What a traceback or a stack trace says.

use grid_io::text;

use super::Cause;
use super::causes::{
    MISREADS_INPUT, MISSING_VALUE, NONZERO_EXIT, OUT_OF_BOUNDS, READS_A_FILE, RECURSION_TOO_DEEP,
};
use crate::judge::Trial;
use crate::languages::Source;
use crate::problems::Mistake;
use crate::process::Crash;

/// The words by which runtimes tell of each mistake.
static SIGNS: [(&Mistake, &[&str]); 5] = [
    (
        &READS_A_FILE,
        &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"],
    ),
    (
        &RECURSION_TOO_DEEP,
        &["RecursionError", "StackOverflowError", "Maximum call stack", "stack-overflow"],
    ),
    (
        &MISREADS_INPUT,
        &[
            "EOFError",
            "invalid literal for int",
            "NumberFormatException",
            "java.util.Scanner.",
            "StringTokenizer.nextToken",
        ],
    ),
    (
        &OUT_OF_BOUNDS,
        &["index out of range", "IndexOutOfBounds", "index out of bounds", "out_of_range"],
    ),
    (
        &MISSING_VALUE,
        &[
            "NullPointerException",
            "NoSuchElementException",
            "NoneType",
            "KeyError",
            "empty sequence",
            "argument is empty",
            "pop from",
        ],
    ),
];

pub(super) fn explain(trial: &Trial, source: Option<&Source>) -> Option<Cause> {
    let stderr = &trial.run.stderr;
    if trial.actual == trial.case.expected
        && stderr.is_empty()
        && matches!(trial.run.crash, Some(Crash::Code(_)))
    {
        return Some(Cause::of(&NONZERO_EXIT));
    }
    from_trace(stderr, source)
}

pub(super) fn from_trace(stderr: &str, source: Option<&Source>) -> Option<Cause> {
    let line = source.and_then(|source| line_in(stderr, source));
    let code = line.and_then(|line| source?.text.lines().nth(line - 1)).unwrap_or_default();
    // JavaScript complains only at the second index of `map[row][col]`.
    let has_no_such_row = stderr.contains("properties of undefined") && code.contains("][");
    // The same complaints come of a file that cannot be written.
    let writes = source.is_some_and(|source| {
        line.is_some_and(|line| super::files::writes_on(&source.code(), line))
    });

    let sign =
        SIGNS.iter().find(|(_, signs)| signs.iter().any(|sign| stderr.contains(sign)) && !writes);
    match sign.map(|&(mistake, _)| mistake).or(has_no_such_row.then_some(&OUT_OF_BOUNDS)) {
        Some(mistake) => Some(Cause::of(mistake).at(line)),
        None => Some(
            Cause::remark(text!(
                "The program crashes here.",
                "프로그램이 여기서 비정상 종료합니다."
            ))
            .at([line?]),
        ),
    }
}

/// The innermost line of `source` in a trace. Python puts that last, and the others first.
pub(super) fn line_in(trace: &str, source: &Source) -> Option<usize> {
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let after = |gap: &str| -> Vec<usize> {
        trace.split(&(source.name() + gap)).skip(1).filter_map(number).collect()
    };
    let line = after("\", line ").last().or(after(":").first()).copied();
    line.filter(|line| (1..=source.text.lines().count()).contains(line))
}
