//! Edited copies run as the user, so no edit may change what a program does to the machine.

use super::files::is_risky;
use crate::code::{Code, Splice};

/// The lines that no edit may touch: imports, those that write or delete files or start a process,
/// and the heads above them.
pub(crate) struct Barred<'a> {
    code: &'a Code<'a>,
    lines: Vec<usize>,
}

impl<'a> Barred<'a> {
    pub(crate) fn of(code: &'a Code) -> Self {
        let is_barred = |index: usize| {
            is_risky(code, index)
                || ["import", "include", "package", "using", "require"].contains(&code.at(index))
        };
        let mut lines = Vec::new();
        for (number, statement) in code.statements.iter().enumerate() {
            if statement.tokens.clone().any(is_barred) {
                let above = code.statements[..number].iter().rev().take_while(|it| it.is_head);
                let tokens = above.chain([statement]).flat_map(|it| it.tokens.clone());
                lines.extend(tokens.map(|index| code.tokens[index].line));
            }
        }
        Self { code, lines }
    }

    pub(crate) fn touches(&self, splices: &[Splice]) -> bool {
        splices.iter().any(|Splice { bytes, .. }| {
            let ends_a_line = !bytes.is_empty() && self.code.text[..bytes.end].ends_with('\n');
            let last = self.code.line_of(bytes.end) - usize::from(ends_a_line);
            self.lines.iter().any(|line| (self.code.line_of(bytes.start)..=last).contains(line))
        })
    }
}
