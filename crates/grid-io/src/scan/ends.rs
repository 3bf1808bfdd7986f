//! The text before the header and after the last value.

use super::line::Line;
use super::lines::Part;
use super::{Scanner, clues, is_whole_number};
use crate::error::quote;
use crate::{ErrorKind, ParseError, Text, text};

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
        self.note_headings(&skipped);
        if !found {
            self.last = self.line().text.len()..self.line().text.len();
            return Ok(());
        }
        if let Some(mark) = self.lines.unwrap_header().as_deref().map(quote) {
            self.notes.skipped(text!(
                "skipped the {mark} that the input stands behind",
                "입력 앞에 붙은 {mark} 표시는 건너뛰었습니다"
            ));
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
                self.notes.skipped(text!(
                    "skipped line {line} and what follows it",
                    "{line}번째 줄부터 끝까지는 건너뛰었습니다"
                ));
                break;
            }
            if answer.is_some() || !self.is_at_marked_answer() {
                let error = self.extra_input();
                let cause =
                    is_new_line.then(|| clues::another_case(answer, &mut self.lines, is_one_line));
                return Err(cause.flatten().unwrap_or(error));
            }
            (self.last.end, answer) = (self.line().text.len(), Some(self.line().clone()));
        }
        if let Some(Line { number, .. }) = answer {
            self.notes.skipped(text!(
                "skipped the answer on line {number}",
                "{number}번째 줄에 적힌 정답은 건너뛰었습니다"
            ));
        }
        Ok(())
    }

    fn is_at_marked_answer(&self) -> bool {
        let rest = self.line().text[self.last.end..].trim();
        let lost_its_mark =
            self.last.end == 0 && self.line().had_margin && self.lines.wrapping.margin == "#";
        let answer = ANSWER_MARKS.iter().find_map(|mark| rest.strip_prefix(mark));
        answer
            .or(lost_its_mark.then_some(rest))
            .is_some_and(|answer| is_whole_number(answer.trim()))
    }

    fn extra_input(&mut self) -> ParseError {
        self.last = self.next_word_on_line().unwrap_or_default();
        let extra = quote(self.last_word());
        let message = text!(
            "expected the end of the input, found {extra}",
            "입력이 끝나야 하는데 값이 더 있습니다: {extra}"
        );
        let hint = Text::new(
            "does the header give the right size, or was the answer pasted along?",
            "첫 줄의 크기가 맞는지, 정답까지 함께 붙여 넣지 않았는지 확인하세요",
        );
        self.error(ErrorKind::ExtraInput, message).with_hint(Some(hint))
    }

    fn note_headings(&mut self, skipped: &[usize]) {
        match skipped {
            [] => {}
            [only] => self.notes.skipped(text!(
                "skipped line {only} above the header",
                "입력 앞에 있는 {only}번째 줄은 건너뛰었습니다"
            )),
            [first, .., last] => self.notes.skipped(text!(
                "skipped lines {first}-{last} above the header",
                "입력 앞에 있는 {first}~{last}번째 줄은 건너뛰었습니다"
            )),
        }
    }
}
