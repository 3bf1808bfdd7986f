//! Finds why an input was refused, where the place of the failure would mislead.
//!
//! A count of cases, read as a side, fails as "the map has no Simba". So the scanner keeps a few
//! lines as clues, and looks at them once it has failed. They never change what is accepted.

use std::iter;

use super::line::{Line, is_separator};
use super::lines::Lines;
use crate::error::wording::cause::{
    COUNT_FIRST, CP949, ESCAPES, LABELLED, LIST, NUMBERED, SEVERAL_CASES, SPREADSHEET,
};
use crate::{ErrorKind, ParseError};

/// So many lines from the header on are enough to tell every cause.
const OPENING_LINES: usize = 4;

/// No spaced row is longer. A longer line is not worth a copy.
const LONGEST_CLUE: usize = 1 << 15;

#[derive(Default)]
pub(super) struct Clues {
    /// The first heading that looks like data in a notation that we do not read.
    foreign: Option<ParseError>,
    /// Of the headings with the most numbers, the last: it may be the header, with words beside it.
    label: Option<Line>,
    /// What was taken for the header, and the lines after it.
    opening: Vec<Line>,
    /// That header passed the problem's own test.
    is_header_sure: bool,
    /// The numbers of the label would have.
    label_would_pass: bool,
}

impl Clues {
    /// Takes note of a skipped line, or refuses a file that is not text at all.
    pub(super) fn see_heading(&mut self, line: &Line) -> Result<(), ParseError> {
        // The signatures of .xlsx and .ods, and of .xls as it reads when taken for UTF-8.
        if line.text.starts_with("PK\x03\x04")
            || line.text.starts_with("\u{fffd}\u{fffd}\x11\u{871}")
        {
            return Err(SPREADSHEET.at(line.start()));
        }
        self.foreign = self.foreign.take().or_else(|| foreign_notation(line));
        let count = |line: &Line| numbers_in(line).count();
        if line.text.len() <= LONGEST_CLUE && count(line) >= self.label.as_ref().map_or(1, count) {
            self.label = Some(line.clone());
        }
        Ok(())
    }

    pub(super) fn see_header(&mut self, line: &Line, is_header: fn(&[&str]) -> bool) {
        let label: Vec<&str> = self.label.iter().flat_map(numbers_in).take(3).collect();
        self.label_would_pass = is_header(&label);
        self.is_header_sure = is_header(&line.opening());
        self.see(line);
    }

    pub(super) fn see(&mut self, line: &Line) {
        if self.opening.len() < OPENING_LINES {
            let text = if line.text.len() <= LONGEST_CLUE { &line.text } else { "…" };
            self.opening.push(Line::new(line.number, text.into()));
        }
    }

    /// What to say in place of `error`, if its cause is a known one.
    pub(super) fn cause_of(mut self, error: &ParseError, lines: &mut Lines) -> Option<ParseError> {
        if matches!(error.kind(), ErrorKind::Io | ErrorKind::TooLong) {
            return None;
        }
        let line = error.place().line();
        if let Some(cause) =
            foreign_notation(&lines.current).filter(|_| line == lines.current.number)
        {
            return Some(cause);
        }
        // A header that is simply past a limit is refused without waiting for more.
        let is_plain = |header: &Line| matches!(header_numbers(header).len(), 1 | 3);
        if matches!(&self.opening[..], [only] if is_plain(only)) && self.label.is_none() {
            return self.foreign;
        }
        while (1..OPENING_LINES).contains(&self.opening.len()) && lines.advance().unwrap_or(false) {
            self.see(&lines.current);
        }
        let failed_early = self.opening.get(1).is_none_or(|first_row| line <= first_row.number);
        match &self.opening[..] {
            [count, case @ ..] if header_numbers(count).len() == 1 && is_a_case(case) => {
                Some(COUNT_FIRST.at(count.start()))
            }
            [header, row, ..] if opens_a_map(header, row) => None,
            _ if failed_early && self.foreign.is_some() => self.foreign,
            _ if self.label_is_the_header() => self.label.map(|label| LABELLED.at(label.start())),
            all @ [first, ..] if are_numbered(all) => Some(NUMBERED.at(first.start())),
            [_, rows @ ..] if failed_early && are_numbered(rows) => {
                Some(NUMBERED.at(rows[0].start()))
            }
            _ => None,
        }
    }

    /// Whether the lines after the label are the map that its numbers would announce.
    fn label_is_the_header(&self) -> bool {
        let numbers = || self.label.iter().flat_map(numbers_in);
        match &self.opening[..] {
            [] => numbers().count() >= 3,
            _ if self.label_would_pass => !self.is_header_sure,
            [one, other, ..] => {
                let side = cell_count(one);
                side > 1 && cell_count(other) == side && numbers().any(|n| n.parse() == Ok(side))
            }
            _ => false,
        }
    }
}

/// The error for a second case, if one begins at about the current line. `before` was taken for
/// an answer, but may have been its header.
pub(super) fn another_case(
    before: Option<Line>,
    lines: &mut Lines,
    is_one_line: bool,
) -> Option<ParseError> {
    let known = before.into_iter().chain([lines.current.clone()]);
    let later = iter::from_fn(|| lines.advance().ok()?.then(|| lines.current.clone()));
    let ahead: Vec<Line> = known.chain(later).take(OPENING_LINES).collect();
    let on_one_line = ahead.iter().find(|line| is_one_line && line.words(0).nth(2).is_some());
    let header = ahead.windows(2).find(|pair| opens_a_map(&pair[0], &pair[1])).map(|pair| &pair[0]);
    Some(SEVERAL_CASES.at(header.or(on_one_line)?.start()).of_kind(ErrorKind::ExtraInput))
}

fn foreign_notation(line: &Line) -> Option<ParseError> {
    let bare: String =
        line.text.chars().filter(|c| !c.is_whitespace()).take(LONGEST_CLUE).collect();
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
    cell_count(row) == cols && is_lettered == (header.opening().len() == 3)
}

/// The numbers of a short line that has nothing else, and no leading zero as a row may have.
fn header_numbers(line: &Line) -> Vec<usize> {
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    line.words(0).take(4).map(|word| number(word.text)).collect::<Option<_>>().unwrap_or_default()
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

fn numbers_in(line: &Line) -> impl Iterator<Item = &str> {
    line.text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

fn cell_count(line: &Line) -> usize {
    line.text.chars().filter(|&c| !is_separator(c)).count()
}
