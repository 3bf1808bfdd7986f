//! What a case is wrapped in when it is copied out of a program or a mail.
//!
//! ```text
//!     # 2          > 2          /* 2          case = """
//!     # 9 1        > 9 1           9 1        2
//!     # 0 0        > 0 0           0 0 */     9 1
//!                                             0 0"""
//! ```
//!
//! The wrapping is overwritten with spaces, so that every value keeps its column.

use super::line::Line;

/// How a block comment or a long string opens and closes.
pub(super) const BLOCKS: [[&str; 2]; 3] = [["/*", "*/"], [r#"""""#; 2], ["'''"; 2]];

#[derive(Default)]
pub(super) struct Wrapping {
    /// What stands before every line, such as `#`, `> >` or the `*` of a block comment; or nothing.
    pub(super) margin: String,
    /// What closes the block that the case is in.
    closer: Option<&'static str>,
}

impl Wrapping {
    /// Learns whether a line above the header, or the header itself, opens a block.
    pub(super) fn notice(&mut self, line: &Line) {
        let opened = BLOCKS.iter().find(|[opener, _]| line.text.contains(opener));
        self.closer = opened.map(|&[_, closer]| closer).or(self.closer);
    }

    /// Takes the opener or the margin off what may be the header, and returns which it was.
    pub(super) fn open(&mut self, line: &mut Line) -> Option<String> {
        let text = line.text.trim_start();
        let opener = BLOCKS.iter().map(|&[opener, _]| opener).find(|&it| text.starts_with(it));
        let is_mark = |c: char| matches!(c, '#' | '/' | '>') || c.is_whitespace();
        let star = (self.closer == Some("*/") && text.starts_with('*')).then_some("*");
        let margin = text[..text.len() - text.trim_start_matches(is_mark).len()].trim_end();
        let is_margin = margin.starts_with(['#', '>']) || margin.starts_with("//");
        let mark = opener.or(star).or(is_margin.then_some(margin))?.to_owned();
        self.margin = if opener.is_some() { String::new() } else { mark.clone() };
        blank_out(line, &mark);
        Some(mark)
    }

    /// Takes the margin off a later line, if it has it. The line that closes a block needs none.
    pub(super) fn strip_margin(&self, line: &mut Line) {
        let closes = self.closer.is_some_and(|closer| line.text.trim_start().starts_with(closer));
        line.had_margin = !self.margin.is_empty() && (closes || blank_out(line, &self.margin));
    }

    /// Takes the block's closer off a line that also has values.
    pub(super) fn strip_closer(&self, line: &mut Line) {
        let values = self.closer.and_then(|closer| line.text.trim_end().strip_suffix(closer));
        if let Some(values) = values.filter(|values| !values.trim().is_empty()) {
            line.text.truncate(values.len());
        }
    }
}

fn blank_out(line: &mut Line, mark: &str) -> bool {
    let start = line.text.len() - line.text.trim_start().len();
    let is_there = line.text[start..].starts_with(mark);
    if is_there {
        line.text.replace_range(start..start + mark.len(), &" ".repeat(mark.chars().count()));
    }
    is_there
}
