//! The text before the header and after the last value.

use super::{Scanner, is_whole_number, wrapping};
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
        self.is_header = is_header;
        let mut wrapped_header = None;
        let mut found = self.lines.advance()?;
        while found {
            let (line, bare) = (&self.lines.current, wrapping::unwrapped(&self.lines.current));
            self.lines.wrapping.notice(line);
            let is_data = !line.is_heading() || is_header(&line.opening());
            if is_data && !bare.as_ref().is_some_and(|bare| bare.is_blank() || bare.is_heading()) {
                break;
            }
            if bare.is_some_and(|bare| is_header(&bare.opening())) {
                wrapped_header.get_or_insert_with(|| line.clone());
            }
            self.keep_heading()?;
            found = self.lines.skip()?;
        }
        let mut skipped: Vec<usize> = self.headings.iter().map(|line| line.number).collect();
        // A whole input behind `#` has letters, like a heading. It counts if there is no other.
        if let Some(line) = wrapped_header.filter(|_| !found) {
            skipped.retain(|&number| number != line.number);
            (self.lines.current, found) = (line, true);
        }
        self.notes.skipped_headings(&skipped);
        if !found {
            self.last = self.line().text.len()..self.line().text.len();
            return Ok(());
        }
        if let Some(mark) = self.lines.wrapping.open(&mut self.lines.current) {
            self.notes.skipped_mark(&mark);
        }
        self.keep_as_clue();
        Ok(())
    }

    /// Accepts what may follow a complete input: a marked answer, and a heading with all after it.
    pub(super) fn expect_end(&mut self) -> Result<(), ParseError> {
        self.lines.wrapping.is_past_puzzle = true;
        let (is_one_line, mut answer) = (self.is_on_header_line(), None);
        while self.seek_value()? {
            let is_new_line = self.last.end == 0;
            if is_new_line && self.line().is_heading() {
                self.notes.skipped_from(self.line().number);
                break;
            }
            if answer.is_some() || !self.is_at_marked_answer() {
                self.take_word();
                let error = value::extra(self.place(), self.last_word());
                let cause = is_new_line.then(|| self.another_case(answer, is_one_line));
                return Err(cause.flatten().unwrap_or(error));
            }
            (self.last.end, answer) = (self.line().text.len(), Some(self.line().clone()));
        }
        if let Some(answer) = answer {
            self.notes.skipped_answer(answer.number);
        }
        Ok(())
    }

    fn is_at_marked_answer(&self) -> bool {
        let rest = self.line().text[self.last.end..].trim();
        let is_hashed = self.line().had_margin && self.lines.wrapping.margin == Some("#".into());
        let lost_its_mark = is_hashed && self.last.end == 0;
        let answer = ANSWER_MARKS.iter().find_map(|mark| rest.strip_prefix(mark));
        let is_words =
            |text: &str| text.starts_with(char::is_alphabetic) && !text.contains(char::is_numeric);
        let answer = answer.or(lost_its_mark.then_some(rest)).map(str::trim);
        answer.is_some_and(|answer| is_whole_number(answer) || is_words(answer))
    }
}
