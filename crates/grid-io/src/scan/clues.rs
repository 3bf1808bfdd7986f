//! Finds why an input was refused, where the place of the failure would mislead.
//!
//! A count of cases, read as a side, fails as "the map has no Simba". So the scanner keeps a few
//! lines as clues, and looks at them once it has failed. They never change what is accepted.

use std::iter;

use super::Scanner;
use super::line::Line;
use super::lines::Lines;
use crate::error::wording::cause::{
    COUNT_FIRST, CP949, ESCAPES, LABELLED, LIST, NUMBERED, SEVERAL_CASES, SPREADSHEET,
};
use crate::{ErrorKind, ParseError};

/// So many lines from the header on are enough to tell every cause.
const OPENING_LINES: usize = 4;

/// No spaced row is longer, so no more of a line is kept.
const LONGEST_CLUE: usize = 1 << 15;

/// How .xlsx and .ods begin, and .xls when it is taken for UTF-8.
const SPREADSHEET_SIGNATURES: [&str; 2] = ["PK\x03\x04", "\u{fffd}\u{fffd}\x11\u{871}"];

impl Scanner<'_> {
    /// Keeps the current line as a skipped one, or refuses a file that is not text at all.
    pub(super) fn keep_heading(&mut self) -> Result<(), ParseError> {
        if SPREADSHEET_SIGNATURES.iter().any(|it| self.line().text.starts_with(it)) {
            return Err(SPREADSHEET.at(self.line().start()));
        }
        self.headings.push(clipped(self.line()));
        Ok(())
    }

    pub(super) fn keep_as_clue(&mut self) {
        if self.opening.len() < OPENING_LINES {
            self.opening.push(clipped(self.line()));
        }
    }

    /// What to say in place of an error on this line, if its cause is a known one.
    pub(super) fn cause_of_failure_on(&mut self, line: usize) -> Option<ParseError> {
        if let Some(cause) = foreign_notation(self.line()).filter(|_| line == self.line().number) {
            return Some(cause);
        }
        let foreign = self.headings.iter().find_map(foreign_notation);
        // Of the headings with the most numbers, the last may be the header, with words beside it.
        let with_numbers = self.headings.iter().filter(|line| !numbers_in(line).is_empty());
        let label = with_numbers.max_by_key(|line| numbers_in(line).len());
        // A header that is simply past a limit is refused without waiting for more.
        let is_plain = |header: &Line| matches!(header_numbers(header).len(), 1 | 3);
        if matches!(&self.opening[..], [only] if is_plain(only)) && label.is_none() {
            return foreign;
        }
        let missing = OPENING_LINES - self.opening.len();
        self.opening.extend(lines_ahead(&mut self.lines).take(missing));

        let failed_early = self.opening.get(1).is_none_or(|first_row| line <= first_row.number);
        let (cause, line) = match (&self.opening[..], label) {
            ([count, case @ ..], _) if header_numbers(count).len() == 1 && is_a_case(case) => {
                (COUNT_FIRST, count)
            }
            ([header, row, ..], _) if opens_a_map(header, row) => return None,
            _ if failed_early && foreign.is_some() => return foreign,
            (_, Some(label)) if self.announces_the_map(label) => (LABELLED, label),
            (all, _) if are_numbered(all) => (NUMBERED, &all[0]),
            ([_, rows @ ..], _) if failed_early && are_numbered(rows) => (NUMBERED, &rows[0]),
            _ => return None,
        };
        Some(cause.at(line.start()))
    }

    /// Whether the numbers of a heading fit the lines after it better than our header does.
    fn announces_the_map(&self, label: &Line) -> bool {
        let (numbers, is_header) = (numbers_in(label), self.is_header);
        match &self.opening[..] {
            [] => numbers.len() >= 3,
            [ours, ..] if is_header(&numbers[..numbers.len().min(3)]) => {
                !is_header(&ours.opening())
            }
            [one, other, ..] => {
                let side = one.cells(0).count();
                let is_announced = numbers.iter().any(|number| number.parse() == Ok(side));
                side > 1 && other.cells(0).count() == side && is_announced
            }
            _ => false,
        }
    }

    /// The error for a second case, if one begins at about the current line. `before` was taken
    /// for an answer, but may have been its header.
    pub(super) fn another_case(
        &mut self,
        before: Option<Line>,
        is_one_line: bool,
    ) -> Option<ParseError> {
        let known = before.into_iter().chain([clipped(self.line())]);
        let ahead: Vec<Line> =
            known.chain(lines_ahead(&mut self.lines)).take(OPENING_LINES).collect();
        let on_one_line = ahead.iter().find(|line| is_one_line && line.opening().len() == 3);
        let pair = ahead.windows(2).find(|pair| opens_a_map(&pair[0], &pair[1]));
        let header = pair.map(|pair| &pair[0]).or(on_one_line)?;
        Some(SEVERAL_CASES.at(header.start()).of_kind(ErrorKind::ExtraInput))
    }
}

fn lines_ahead(lines: &mut Lines) -> impl Iterator<Item = Line> {
    iter::from_fn(|| lines.advance().ok()?.then(|| clipped(&lines.current)))
}

fn clipped(line: &Line) -> Line {
    let end = (0..=line.text.len().min(LONGEST_CLUE)).rfind(|&end| line.text.is_char_boundary(end));
    Line { text: line.text[..end.unwrap_or(0)].into(), ..*line }
}

/// The error for a line of data in a notation that we do not read.
fn foreign_notation(line: &Line) -> Option<ParseError> {
    let bare = clipped(line).text.replace(char::is_whitespace, "");
    let has_list = ["[[", "{{", "=[", "={", "[\"", "['"].iter().any(|&it| bare.contains(it));
    let signs = [(line.has_cp949_values, CP949), (bare.contains(r"\n"), ESCAPES), (has_list, LIST)];
    signs.into_iter().find(|(is_there, _)| *is_there).map(|(_, cause)| cause.at(line.start()))
}

/// Whether these lines are a header and its first two rows. One row alone could be a coincidence.
fn is_a_case(lines: &[Line]) -> bool {
    let [header, rows @ ..] = lines else { return false };
    let wanted = if header_numbers(header).first() == Some(&1) { 1 } else { 2 };
    rows.get(..wanted).is_some_and(|rows| rows.iter().all(|row| opens_a_map(header, row)))
}

/// Whether `header` is a side or `rows columns players`, and `row` is as long as it says.
fn opens_a_map(header: &Line, row: &Line) -> bool {
    let (&[cols] | &[_, cols, _]) = &header_numbers(header)[..] else { return false };
    let is_lettered = row.text.contains(|c: char| c == '.' || c.is_ascii_alphabetic());
    row.cells(0).count() == cols && is_lettered == (header.opening().len() == 3)
}

/// The numbers of a short line that has nothing else, and no leading zero as a row may have.
fn header_numbers(line: &Line) -> Vec<usize> {
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    let numbers = line.words(0).take(4).map(|word| number(&line.text[word]));
    numbers.collect::<Option<_>>().unwrap_or_default()
}

/// Whether there are at least three lines, with values behind 1, 2, 3 or the like.
fn are_numbered(lines: &[Line]) -> bool {
    let number = |line: &Line| match line.opening()[..] {
        [first, _, ..] => first.trim_end_matches(['.', ':', ')', '|']).parse::<u32>().ok(),
        _ => None,
    };
    let counts_up = |pair: &[Line]| {
        number(&pair[0]).zip(number(&pair[1])).is_some_and(|(a, b)| b.checked_sub(a) == Some(1))
    };
    lines.len() >= 3 && lines.windows(2).all(counts_up)
}

fn numbers_in(line: &Line) -> Vec<&str> {
    line.text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}
