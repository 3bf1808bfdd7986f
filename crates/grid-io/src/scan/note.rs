//! Remarks on an input that was read all the same.

use std::fmt;

use crate::{Text, text};

/// Something to tell the user about an input that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Text around the puzzle was left out.
    Skipped(String),
    /// The puzzle may not be the one that the user meant.
    Warning(String),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Skipped(message) => write!(f, "note: {message}"),
            Self::Warning(message) => write!(f, "warning: {message}"),
        }
    }
}

/// The notes so far: as the library gives them, and as lines in both languages.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) english: Vec<Note>,
    pub(super) texts: Vec<Text>,
}

impl Notes {
    pub(super) fn skipped(&mut self, Text { en, ko }: Text) {
        let note = Note::Skipped(en.into());
        self.texts.push(text!("{note}", "참고: {ko}"));
        self.english.push(note);
    }

    pub(super) fn warn(&mut self, Text { en, ko }: Text) {
        let note = Note::Warning(en.into());
        self.texts.push(text!("{note}", "경고: {ko}"));
        self.english.push(note);
    }
}
