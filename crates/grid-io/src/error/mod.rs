//! What is wrong with an input, and where.

mod escape;
mod place;
pub(crate) mod wording;

use std::fmt;

use escape::quote;
pub use escape::{escape, escape_lines};
pub use place::Place;

use crate::{Lang, Text, say, text};

/// Why an input was refused.
///
/// `Display` gives one line. [`ParseError::report`] adds the offending line, a caret and a hint.
/// Both are English, unless [`ParseError::in_language`] says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    kind: ErrorKind,
    place: Place,
    /// Boxed, so that a `Result` with this error stays small.
    message: Box<Text>,
    hint: Option<Box<Text>>,
    lang: Lang,
}

/// The kinds of [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read.
    Io,
    /// The input ends where a value was expected.
    UnexpectedEnd,
    /// Something else stands where a number or a player's letter belongs.
    BadValue,
    /// A number is negative, too small or too large.
    OutOfRange,
    /// A row is too short or too long.
    UnevenRow,
    /// The map has too few rows.
    MissingRow,
    /// A cell means nothing in this problem.
    UnknownCell,
    /// Something that must appear once appears twice.
    Duplicate,
    /// Something that must appear does not.
    Missing,
    /// Values follow a complete input.
    ExtraInput,
    /// A line, a run of skipped lines or the whole input is too long.
    TooLong,
    /// The puzzle is valid, but the original judge would not ask it.
    OutsideJudgeBounds,
}

impl ParseError {
    /// An error that says, in the problem's own words, what was expected at `place`.
    pub fn new(kind: ErrorKind, place: Place, message: Text) -> Self {
        Self { kind, message: Box::new(message), place, hint: None, lang: Lang::default() }
    }

    /// Names the likely cause, if one is known.
    #[must_use]
    pub fn with_hint(self, hint: Option<Text>) -> Self {
        Self { hint: hint.map(Box::new).or(self.hint), ..self }
    }

    /// The same error, for a reader of `lang`.
    #[must_use]
    pub fn in_language(self, lang: Lang) -> Self {
        Self { lang, ..self }
    }

    pub(crate) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where the fault is.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The message for a terminal, over several lines, for an input called `file_name`.
    pub fn report(&self, file_name: &str) -> String {
        let lang = self.lang;
        let Self { message, place, hint, .. } = self;
        let (line, column) = (place.line(), place.column());
        let margin = " ".repeat(line.to_string().len());
        let mut report = [
            message.get(lang),
            &format!("{margin}--> {}:{line}:{column}", escape(file_name)),
            &format!("{margin} |"),
            format!("{line} | {}", place.excerpt).trim_end(),
            &format!("{margin} | {}", place.caret()),
        ]
        .join("\n");
        if let Some(hint) = hint {
            let hint = hint.get(lang);
            report += &say!(lang, "\n{margin} = hint: {hint}", "\n{margin} = 힌트: {hint}");
        }
        report
    }

    /// The one line that `Display` gives, in both languages.
    pub fn text(&self) -> Text {
        let (line, column) = (self.place.line(), self.place.column());
        let Text { en, ko } = &*self.message;
        text!("line {line}, column {column}: {en}", "{line}번째 줄 {column}번째 글자: {ko}")
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().get(self.lang).fmt(f)
    }
}

impl std::error::Error for ParseError {}
