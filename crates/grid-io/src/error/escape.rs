//! Keeps users' text from acting on the terminal that shows it.

/// The most characters of one value that a message repeats.
const LONGEST_QUOTE: usize = 24;

/// Spells out the characters that would control a terminal or reorder its line.
///
/// ```
/// assert_eq!(grid_io::escape("심바\x1b[2J"), r"심바\u{1b}[2J");
/// ```
pub fn escape(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let steers_layout = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || steers_layout {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The same for several lines, whose breaks are kept.
pub fn escape_lines(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(|line| escape(&line.replace('\t', "    "))).collect();
    lines.join("\n")
}

/// A value from the input, shortened and escaped, in backticks.
pub(super) fn quote(value: &str) -> String {
    match value.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("`{}…`", escape(&value[..cut])),
        None => format!("`{}`", escape(value)),
    }
}
