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
use crate::ParseError;
use crate::error::wording::stream;

/// How a block comment or a long string opens and closes.
pub(super) const BLOCKS: [[&str; 2]; 3] = [["/*", "*/"], [r#"""""#; 2], ["'''"; 2]];

/// Ends the input, as it does on Windows, if it stands last on a line of values.
const CTRL_Z: char = '\x1a';

#[derive(Default)]
pub(super) struct Wrapping {
    /// What stands before every line, such as `#`, `> >` or the `*` of a block comment.
    pub(super) margin: Option<String>,
    /// What closes the block that the case is in.
    closer: Option<&'static str>,
    is_past_header: bool,
    /// After the puzzle, a line may do without the margin.
    pub(super) is_past_puzzle: bool,
    /// Ctrl-Z was met.
    pub(super) has_ended: bool,
}

impl Wrapping {
    /// Learns whether a line above the header, or the header itself, opens a block.
    pub(super) fn notice(&mut self, line: &Line) {
        let opened = BLOCKS.iter().find(|[opener, _]| line.text.contains(opener));
        self.closer = opened.map(|&[_, closer]| closer).or(self.closer);
    }

    /// Unwraps the header, and returns the opener or the margin that it stood behind.
    pub(super) fn open(&mut self, header: &mut Line) -> Option<String> {
        let has_star = self.closer == Some("*/") && header.text.trim_start().starts_with('*');
        let mark = mark_of(header).or(has_star.then_some("*")).map(str::to_owned);
        self.is_past_header = true;
        if let Some(mark) = &mark {
            blank_out(header, mark);
        }
        self.strip(header);
        self.margin = mark.clone().filter(|mark| BLOCKS.iter().all(|[opener, _]| opener != mark));
        mark
    }

    /// Unwraps a later line. The one that closes a block needs no margin.
    pub(super) fn strip(&mut self, line: &mut Line) {
        if !self.is_past_header {
            return;
        }
        let closes = self.closer.is_some_and(|closer| line.text.trim_start().starts_with(closer));
        line.had_margin = self.margin.as_ref().is_some_and(|it| closes || blank_out(line, it));
        if let Some(values) = line.text.trim_end().strip_suffix(CTRL_Z) {
            line.text.truncate(values.len());
            self.has_ended = true;
        }
        let values = self.closer.and_then(|closer| line.text.trim_end().strip_suffix(closer));
        if let Some(values) = values.filter(|values| !values.trim().is_empty()) {
            line.text.truncate(values.len());
        }
    }

    /// A line without the margin is no part of a case that has one: the `#1` above it was a title.
    pub(super) fn check_margin(&self, line: &Line) -> Result<(), ParseError> {
        let lacking = self.margin.as_ref().filter(|_| !line.had_margin && !self.is_past_puzzle);
        lacking.map_or(Ok(()), |margin| Err(stream::lacks_margin(line.place(0), margin)))
    }
}

/// The line without its opener or margin, if it has one.
pub(super) fn unwrapped(line: &Line) -> Option<Line> {
    let (mark, mut bare) = (mark_of(line)?, line.clone());
    blank_out(&mut bare, mark).then_some(bare)
}

fn mark_of(line: &Line) -> Option<&str> {
    let text = line.text.trim_start();
    let opener = BLOCKS.iter().map(|&[opener, _]| opener).find(|&it| text.starts_with(it));
    let margin = text.split(|c: char| !"#/>".contains(c) && !c.is_whitespace()).next()?.trim_end();
    opener.or((margin.starts_with(['#', '>']) || margin.starts_with("//")).then_some(margin))
}

fn blank_out(line: &mut Line, mark: &str) -> bool {
    let start = line.text.len() - line.text.trim_start().len();
    let is_there = line.text[start..].starts_with(mark);
    if is_there {
        line.text.replace_range(start..start + mark.len(), &" ".repeat(mark.chars().count()));
    }
    is_there
}
