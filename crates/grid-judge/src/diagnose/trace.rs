//! Reads the places and the messages in what a compiler or a runtime has written.

use std::ops::Range;

use grid_io::Text;

use crate::finding::{Elsewhere, Finding, Label};
use crate::text::{is_in_a_runtime, lines_of};
use crate::toolchain::Source;

/// The lines of `source` in a trace, the innermost first. Python has them the other way round.
pub(super) fn lines_in(trace: &str, source: &Source) -> Vec<usize> {
    let name = source.name();
    let last = lines_of(&source.text).len();
    let frames = frames(trace);
    let lines = frames.iter().filter_map(|frame| line_in(frame, &name));
    lines.take_while(|line| (1..=last).contains(line)).collect()
}

/// Points a finding at the place of a crash, and says `what` happened there.
pub(super) fn locate(
    finding: Finding,
    trace: &str,
    source: &Source,
    what: Option<Text>,
) -> Finding {
    let label_in = |file: &Source, text: Option<Text>| {
        let line = *lines_in(trace, file).first()?;
        Some(Label { line, columns: carets(trace, file, line), text })
    };
    let Some(other) = companion_at_fault(trace, source) else {
        return Finding { labels: Vec::from_iter(label_in(source, what)), ..finding };
    };
    let leads_there = Text::new("it gets there from here", "여기서 호출했습니다");
    Finding {
        elsewhere: label_in(other, what).map(|label| Elsewhere { source: other.clone(), label }),
        labels: Vec::from_iter(label_in(source, Some(leads_there))),
        ..finding
    }
}

/// The runtime's own words for a crash, as in `KeyError: 'c'`.
pub(super) fn exception(trace: &str) -> Option<Text> {
    let names_one = |word: &&str| word.ends_with("Error") || word.ends_with("Exception");
    let message = |line: &str| {
        // Java puts the thread and the package before the name.
        let head = line.split(": ").next()?;
        let name = head.rsplit([' ', '.']).next().filter(names_one)?;
        Some(line[head.len() - name.len()..].into())
    };
    trace.lines().rev().filter(|line| !line.starts_with([' ', '\t'])).find_map(message)
}

/// The known causes of a compile error, with the compiler's first error marked on its line.
pub(crate) fn with_first_error(
    mut causes: Vec<Finding>,
    source: &Source,
    complaint: &str,
) -> Vec<Finding> {
    let Some(error) = first_error(complaint, source) else { return causes };
    let mut labels = causes.iter_mut().flat_map(|cause| &mut cause.labels);
    match labels.find(|label| label.line == error.line) {
        Some(label) if label.text.is_some() => {}
        Some(label) => {
            label.text = error.text;
            label.columns = label.columns.take().or(error.columns);
        }
        None => {
            let text =
                Text::new("The compiler stops at this line.", "컴파일러가 이 줄에서 멈췄습니다.");
            causes.push(Finding { labels: vec![error], ..Finding::fact(text) });
        }
    }
    causes
}

fn first_error(complaint: &str, source: &Source) -> Option<Label> {
    let rows: Vec<&str> = complaint.lines().collect();
    let is_an_error = |row: &&str| {
        row.starts_with("error") || row.contains(" error: ") || exception(row).is_some()
    };
    let index = rows.iter().position(is_an_error)?;
    let name = source.name();
    // GCC and javac give the place beside the message, rustc below it, and Python and node above.
    let below = rows.get(index + 1).filter(|row| row.trim_start().starts_with("-->"));
    let mut nearby =
        [rows[index]].into_iter().chain(below.copied()).chain(rows[..index].iter().copied().rev());
    let line = nearby.find_map(|row| line_in(row, &name))?;
    if !(1..=lines_of(&source.text).len()).contains(&line) {
        return None;
    }
    let message = rows[index].split_once("error: ").map_or(rows[index], |(_, message)| message);
    // The line and its carets are at most two rows below. Later ones belong to other errors.
    let so_far = rows[..rows.len().min(index + 3)].join("\n");
    Some(Label { line, columns: carets(&so_far, source, line), text: Some(message.into()) })
}

/// The rows of a trace that may name a place, the innermost first.
fn frames(trace: &str) -> Vec<&str> {
    let own = trace.lines().filter(|row| !is_in_a_runtime(row));
    let (mut frames, others): (Vec<&str>, Vec<&str>) =
        own.partition(|row| row.contains("\", line "));
    frames.reverse();
    frames.extend(others);
    frames
}

/// The line of the file `name` that one row of a trace tells of.
fn line_in(row: &str, name: &str) -> Option<usize> {
    ["\", line ", ":"].into_iter().find_map(|gap| {
        let (before, after) = row.split_once(&format!("{name}{gap}"))?;
        // `Main.java` also ends the name `MyMain.java`.
        if before.ends_with(char::is_alphanumeric) {
            return None;
        }
        after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

/// The other file of the program that has the innermost frame, if it is not `source` itself.
fn companion_at_fault<'a>(trace: &str, source: &'a Source) -> Option<&'a Source> {
    for frame in frames(trace) {
        if line_in(frame, &source.name()).is_some() {
            return None;
        }
        let mut others = source.companions.iter().map(|(_, other)| other);
        if let Some(other) = others.find(|other| line_in(frame, &other.name()).is_some()) {
            return Some(other);
        }
    }
    None
}

/// Python and GCC repeat a line, with `~~^^^` under the expression that they mean.
fn carets(trace: &str, source: &Source, line: usize) -> Option<Range<usize>> {
    underlined(trace, lines_of(&source.text).get(line - 1)?)
}

fn underlined(trace: &str, line: &str) -> Option<Range<usize>> {
    let code = line.trim();
    // Otherwise a column on the screen is not a byte.
    if code.is_empty() || !code.is_ascii() || code.contains('\t') {
        return None;
    }
    let rows: Vec<&str> = trace.lines().collect();
    let repeat = rows.iter().rposition(|row| row.trim_end().ends_with(code))?;
    let margin = rows[repeat].trim_end().len() - code.len();
    let under = rows.get(repeat + 1)?.trim_end().get(margin..)?;
    let marks = under.trim_start();
    // A lone caret gives only a point, which may lie past the end.
    if marks.len() < 2 || under.len() > code.len() || marks.contains(|c| c != '~' && c != '^') {
        return None;
    }
    let end = line.len() - line.trim_start().len() + under.len();
    Some(end - marks.len()..end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_underlined_expression_is_found_in_the_indented_line() {
        let line = "        if seen[r][c]:";
        let trace = "  File \"a.py\", line 7\n    if seen[r][c]:\n       ~~~~~~~^^^\nIndexError";
        assert_eq!(&line[underlined(trace, line).unwrap()], "seen[r][c]");
        assert_eq!(underlined("    if seen[r][c]:\nIndexError", line), None);
    }

    #[test]
    fn an_exception_is_given_without_its_thread_and_package() {
        let java = "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\tat A";
        assert_eq!(exception(java).unwrap().en, "ArithmeticException: / by zero");
        assert_eq!(exception("    raise KeyError\nKeyError: 'c'").unwrap().en, "KeyError: 'c'");
        assert_eq!(exception("size: 3"), None);
    }
}
