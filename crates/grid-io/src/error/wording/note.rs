//! Remarks on an input that was read all the same.

use std::fmt;

use crate::error::quote;
use crate::{ParseError, Size, Text, text};

/// Something to tell the user about an input that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Text around the puzzle was left out.
    Skipped(Text),
    /// The puzzle may not be the one that the user meant.
    Warning(Text),
}

impl Note {
    /// The line that `Display` gives, in both languages.
    pub fn text(&self) -> Text {
        match self {
            Self::Skipped(Text { en, ko }) => text!("note: {en}", "참고: {ko}"),
            Self::Warning(Text { en, ko }) => text!("warning: {en}", "경고: {ko}"),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// The notes so far.
#[derive(Default)]
pub(crate) struct Notes(pub(crate) Vec<Note>);

impl Notes {
    pub(crate) fn skipped_headings(&mut self, lines: &[usize]) {
        match lines {
            [] => {}
            [only] => self.skipped(text!(
                "skipped line {only} above the header",
                "{only}번째 줄은 제목이나 설명으로 보고 건너뛰었습니다"
            )),
            [first, .., last] => self.skipped(text!(
                "skipped lines {first}-{last} above the header",
                "{first}~{last}번째 줄은 제목이나 설명으로 보고 건너뛰었습니다"
            )),
        }
    }

    pub(crate) fn skipped_mark(&mut self, mark: &str) {
        let mark = quote(mark);
        self.skipped(text!(
            "skipped the {mark} that the input stands behind",
            "입력 앞에 붙은 {mark} 표시는 건너뛰었습니다"
        ));
    }

    pub(crate) fn skipped_answer(&mut self, number: usize) {
        self.skipped(text!(
            "skipped the answer on line {number}",
            "{number}번째 줄에 적힌 정답은 건너뛰었습니다"
        ));
    }

    pub(crate) fn skipped_from(&mut self, line: usize) {
        self.skipped(text!(
            "skipped line {line} and what follows it",
            "{line}번째 줄부터 끝까지는 건너뛰었습니다"
        ));
    }

    pub(crate) fn read_sideways(&mut self, Size { rows, cols }: Size) {
        self.warn(text!(
            "the map is written as {cols} rows of {rows} cells, and was read in order as {rows} \
         rows of {cols} (does the header have rows and columns swapped?)",
            "지도가 {cols}행 {rows}열로 적혀 있지만 순서대로 {rows}행 {cols}열로 읽었습니다 (첫 \
         줄에서 행의 수와 열의 수가 바뀌지 않았는지 확인하세요)"
        ));
    }

    pub(crate) fn forgave(&mut self, uneven: &ParseError) {
        self.warn(Text::from_fn(|lang| {
            let read = lang.pick(
                "; the cells add up, so they were read in order",
                ". 전체 칸 수는 맞으므로 순서대로 읽었습니다",
            );
            let hint = uneven.hint.as_ref().map(|hint| format!(" ({})", hint.get(lang)));
            format!("{}{read}{}", uneven.text().get(lang), hint.unwrap_or_default())
        }));
    }

    fn skipped(&mut self, message: Text) {
        self.0.push(Note::Skipped(message));
    }

    pub(crate) fn warn(&mut self, message: Text) {
        self.0.push(Note::Warning(message));
    }
}
