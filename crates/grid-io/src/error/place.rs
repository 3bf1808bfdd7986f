use unicode_width::UnicodeWidthStr;

use super::escape;

/// How many characters of a long line are kept on each side of the fault.
const CONTEXT: usize = 48;

/// A spot in the input, with enough of its line to show it after the line is gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    pub(super) excerpt: String,
    /// Terminal cells left of the caret: Hangul takes two each, an escape several.
    indent: usize,
}

impl Place {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character on that line, counted from 1. Zero-width characters do not count.
    pub fn column(&self) -> usize {
        self.column
    }

    pub(crate) fn new(line: usize, text: &str, offset: usize) -> Self {
        let show = |text: &str| escape(&text.replace('\t', " "));
        let (before, after) = text.split_at(offset);
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", show(&before[cut..])),
            None => show(before),
        };
        let after = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}…", show(&after[..cut])),
            None => show(after),
        };
        Self { line, column, indent: before.width(), excerpt: before + &after }
    }

    pub(super) fn caret(&self) -> String {
        " ".repeat(self.indent) + "^"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stays_under_its_character_after_hangul_and_escapes() {
        let place = Place::new(1, "심바\x07 ?", "심바\x07 ".len());
        assert_eq!(place.excerpt, r"심바\u{7} ?");
        assert_eq!(place.caret(), "          ^");
        assert_eq!(place.column(), 5);
    }

    #[test]
    fn a_long_line_is_cut_around_the_fault() {
        let line = format!("{0}?{0}", ".".repeat(5000));
        let place = Place::new(1, &line, 5000);
        assert_eq!(place.column(), 5001);
        assert_eq!(place.excerpt.chars().nth(place.indent), Some('?'));
        assert!(place.excerpt.chars().count() < 100);
    }
}
