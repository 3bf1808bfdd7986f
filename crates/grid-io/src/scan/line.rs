//! One line of text: its words, and whether it is data at all.

use std::iter;

use super::wrapping::{BLOCKS, Wrapping};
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

/// A run of characters between separators.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) start: usize,
    pub(super) text: &'a str,
}

impl Word<'_> {
    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }
}

impl Line {
    /// Zero-width characters vanish. Bytes that are not UTF-8, such as CP949 Hangul, become `�`.
    pub(super) fn new(number: usize, bytes: Vec<u8>) -> Self {
        let (mut text, has_cp949_values) = match String::from_utf8(bytes) {
            Ok(text) => (text, false),
            Err(invalid) => {
                let bytes = invalid.as_bytes();
                (String::from_utf8_lossy(bytes).into_owned(), are_cp949_values(bytes))
            }
        };
        if !text.is_ascii() {
            text.retain(|c| !matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}'));
        }
        Self { number, text, had_margin: false, has_cp949_values }
    }

    pub(super) fn into_buffer(self) -> Vec<u8> {
        self.text.into_bytes()
    }

    pub(super) fn place(&self, offset: usize) -> Place {
        Place::new(self.number, &self.text, offset)
    }

    /// The place of the first word.
    pub(super) fn start(&self) -> Place {
        self.place(self.words(0).next().map_or(0, |word| word.start))
    }

    /// The place just after the last word, where a missing one would have stood.
    pub(super) fn end(&self) -> Place {
        self.place(self.text.trim_end_matches(is_separator).len())
    }

    pub(super) fn words(&self, mut offset: usize) -> impl Iterator<Item = Word<'_>> {
        iter::from_fn(move || {
            let rest = self.text[offset..].trim_start_matches(is_separator);
            let text = rest.split(is_separator).next().filter(|text| !text.is_empty())?;
            let word = Word { start: self.text.len() - rest.len(), text };
            offset = word.end();
            Some(word)
        })
    }

    /// The first few words: enough to recognise a line by.
    pub(super) fn opening(&self) -> Vec<&str> {
        self.words(0).take(3).map(|word| word.text).collect()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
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

    /// Whether it has a margin such as `#`, with nothing behind it but perhaps a rule or a fence.
    pub(super) fn is_only_a_margin(&self) -> bool {
        self.unwrapped().is_some_and(|line| line.is_blank() || line.is_heading())
    }

    /// Whether it has a margin or an opener, with a header behind it.
    pub(super) fn holds_wrapped(&self, is_header: fn(&[&str]) -> bool) -> bool {
        self.unwrapped().is_some_and(|line| is_header(&line.opening()))
    }

    fn unwrapped(&self) -> Option<Self> {
        let may_be_wrapped = self.text.trim_start().starts_with(|c: char| c.is_ascii_punctuation());
        let mut line = may_be_wrapped.then(|| self.clone())?;
        Wrapping::default().open(&mut line).map(|_| line)
    }
}

fn are_cp949_values(bytes: &[u8]) -> bool {
    let others: Vec<u8> = bytes.iter().copied().filter(|byte| !byte.is_ascii()).collect();
    others.chunks(2).all(|pair| matches!(pair, [0xA1, 0xA1] | [0xA3, 0xB0..=0xB9]))
}

/// White space of any script, and what spreadsheets put between values.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}
