//! One line of text: its words, and whether it is data at all.

use std::iter;
use std::ops::Range;

use super::wrapping::BLOCKS;
use crate::Place;

#[derive(Clone)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    /// It stood behind the input's margin, which is now spaces.
    pub(super) had_margin: bool,
    /// All that was not ASCII in it was full-width spaces or digits in CP949.
    pub(super) has_cp949_values: bool,
}

impl Line {
    /// Zero-width characters vanish. Bytes that are not UTF-8, such as CP949 Hangul, become `�`.
    pub(super) fn new(number: usize, bytes: Vec<u8>) -> Self {
        let text = String::from_utf8(bytes);
        let has_cp949_values = text.as_ref().is_err_and(|it| are_cp949_values(it.as_bytes()));
        let mut text = text.unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into());
        if !text.is_ascii() {
            text.retain(|c| !matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}'));
        }
        Self { number, text, had_margin: false, has_cp949_values }
    }

    pub(super) fn place(&self, offset: usize) -> Place {
        Place::new(self.number, &self.text, offset)
    }

    /// The place of the first word.
    pub(super) fn start(&self) -> Place {
        self.place(self.cells(0).next().unwrap_or(0))
    }

    /// The place just after the last word, where a missing one would have stood.
    pub(super) fn end(&self) -> Place {
        self.place(self.text.trim_end_matches(is_separator).len())
    }

    /// Where the runs of characters between separators are, from `offset` on.
    pub(super) fn words(&self, mut offset: usize) -> impl Iterator<Item = Range<usize>> {
        iter::from_fn(move || {
            let start = offset + self.text[offset..].find(|c| !is_separator(c))?;
            offset = self.text[start..].find(is_separator).map_or(self.text.len(), |it| start + it);
            Some(start..offset)
        })
    }

    /// Where the characters other than separators are, from `start` on.
    pub(super) fn cells(&self, start: usize) -> impl Iterator<Item = usize> {
        self.text[start..].match_indices(|c| !is_separator(c)).map(move |(at, _)| start + at)
    }

    /// The first few words: enough to recognise a line by.
    pub(super) fn opening(&self) -> Vec<&str> {
        self.words(0).take(3).map(|word| &self.text[word]).collect()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells(0).next().is_none()
    }

    /// Whether it looks like the text around a sample: words, a fence or a rule.
    pub(super) fn is_heading(&self) -> bool {
        let text = self.text.trim_matches(is_separator);
        let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
        let is_stroke = |c: char| matches!(c, '-' | '=' | '*' | '_' | '─' | '━' | '—');
        let is_rule = text.chars().all(|c| is_stroke(c) || c == ' ')
            && text.chars().filter(|&c| is_stroke(c)).count() >= 3;
        let closes = |[_, closer]: [&str; 2]| {
            text.strip_prefix(closer)
                .is_some_and(|rest| !rest.contains(|c: char| c.is_ascii_digit()))
        };
        let is_fence = text.starts_with("```")
            || text.starts_with("~~~")
            || matches!(text, "/*" | "/**")
            || BLOCKS.into_iter().any(closes);
        text.contains(is_letter) || is_fence || is_rule
    }
}

fn are_cp949_values(bytes: &[u8]) -> bool {
    let others: Vec<u8> = bytes.iter().copied().filter(|byte| !byte.is_ascii()).collect();
    others.chunks(2).all(|pair| matches!(pair, [0xA1, 0xA1] | [0xA3, 0xB0..=0xB9]))
}

/// White space of any script, and what spreadsheets put between values.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}
