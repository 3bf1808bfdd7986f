//! The text before the header and after the last value.

use super::line::Line;
use super::lines::Part;
use super::{Scanner, clues, is_whole_number};
use crate::ParseError;
use crate::error::wording::value;

/// What people put before an answer that they keep with its case.
const ANSWER_MARKS: [&str; 4] = ["->", "=>", "→", "#"];

impl Scanner<'_> {
    /// Moves to the header, past any headings above it.
    pub fn skip_headings(&mut self) -> Result<(), ParseError> {
        self.skip_headings_unless(|_| false)
    }

    /// The same, for a problem whose data has letters: `is_header` sees a line's first three words.
    pub fn skip_headings_unless(
        &mut self,
        is_header: fn(&[&str]) -> bool,
    ) -> Result<(), ParseError> {
        let is_data = |line: &Line| !line.is_heading() || is_header(&line.opening());
        let (mut skipped, mut wrapped_heading) = (Vec::new(), None);
        let mut found = self.lines.advance()?;
        while found {
            self.lines.wrapping.notice(&self.lines.current);
            if is_data(self.line()) && !self.line().is_only_a_margin() {
                break;
            }
            self.clues.see_heading(&self.lines.current)?;
            if wrapped_heading.is_none() && self.line().holds_wrapped(is_header) {
                wrapped_heading = Some(self.line().clone());
            }
            skipped.push(self.line().number);
            found = self.lines.skip()?;
        }
        // A whole input behind `#` has letters, like a heading. It counts if there is no other.
        if let Some(line) = wrapped_heading.filter(|_| !found) {
            skipped.retain(|&number| number != line.number);
            (self.lines.current, found) = (line, true);
        }
        self.notes.skipped_headings(&skipped);
        if !found {
            self.last = self.line().text.len()..self.line().text.len();
            return Ok(());
        }
        if let Some(mark) = self.lines.unwrap_header() {
            self.notes.skipped_mark(&mark);
        }
        self.header_line = self.line().number;
        self.clues.see_header(&self.lines.current, is_header);
        Ok(())
    }

    /// Accepts what may follow a complete input: a marked answer, and a heading with all after it.
    pub(super) fn expect_end(&mut self) -> Result<(), ParseError> {
        self.lines.part = Part::Rest;
        let (is_one_line, mut answer) = (self.line().number == self.header_line, None);
        while self.next_word_on_line().is_some() || self.next_line()? {
            let (line, is_new_line) = (self.line().number, self.last.end == 0);
            if is_new_line && self.line().is_heading() {
                self.notes.skipped_from(line);
                break;
            }
            if answer.is_some() || !self.is_at_marked_answer() {
                self.last = self.next_word_on_line().unwrap_or_default();
                let error = value::extra(self.place(), self.last_word());
                let cause =
                    is_new_line.then(|| clues::another_case(answer, &mut self.lines, is_one_line));
                return Err(cause.flatten().unwrap_or(error));
            }
            (self.last.end, answer) = (self.line().text.len(), Some(self.line().clone()));
        }
        if let Some(Line { number, .. }) = answer {
            self.notes.skipped_answer(number);
        }
        Ok(())
    }

    fn is_at_marked_answer(&self) -> bool {
        let rest = self.line().text[self.last.end..].trim();
        let lost_its_mark =
            self.last.end == 0 && self.line().had_margin && self.lines.wrapping.margin == "#";
        let answer = ANSWER_MARKS.iter().find_map(|mark| rest.strip_prefix(mark));
        let is_words =
            |text: &str| text.starts_with(char::is_alphabetic) && !text.contains(char::is_numeric);
        let answer = answer.or(lost_its_mark.then_some(rest)).map(str::trim);
        answer.is_some_and(|answer| is_whole_number(answer) || is_words(answer))
    }
}
