//! Changes to a source text.

use std::ops::Range;

use super::{Code, Splice, Statement, Syntax};

impl Code<'_> {
    /// The line that a splice changes, or below which it adds one.
    pub(crate) fn line_changed_by(&self, Splice { bytes, .. }: &Splice) -> usize {
        let adds_a_line = bytes.is_empty() && self.text[..bytes.start].ends_with('\n');
        self.text[..bytes.start].matches('\n').count() + usize::from(!adds_a_line)
    }

    pub(crate) fn replace(&self, tokens: Range<usize>, text: impl Into<String>) -> Splice {
        Splice { bytes: self.span(tokens), text: text.into() }
    }

    pub(crate) fn retype(&self, index: usize, text: impl Into<String>) -> Splice {
        self.replace(index..index + 1, text)
    }

    pub(crate) fn append(&self, index: usize, text: impl Into<String>) -> Splice {
        let end = self.span(index..index + 1).end;
        Splice { bytes: end..end, text: text.into() }
    }

    /// Takes out a statement, and its lines if it has those to itself. One that is a whole body
    /// leaves an empty one behind.
    pub(crate) fn delete(&self, statement: &Statement) -> Splice {
        let (tokens, bytes) = (statement.whole(), self.span(statement.whole()));
        let Range { start, end } = tokens;
        let follows_a_head = self.statement_at(start.wrapping_sub(1)).is_some_and(|it| it.is_head);
        let has_a_sibling = end < self.tokens.len() && self.indent(end) == self.indent(start);
        let (lines, is_python) = (self.lines_of(statement), self.syntax == Syntax::Python);
        if is_python && (lines.is_none() || follows_a_head && !has_a_sibling) {
            self.replace(tokens, "pass")
        } else if !is_python && follows_a_head {
            self.replace(tokens, "{}")
        } else {
            Splice { bytes: lines.unwrap_or(bytes), text: String::new() }
        }
    }

    /// Puts `text` on a new line, as deep as the token `beside`, below the line of token `above`.
    pub(crate) fn insert_line(&self, above: usize, beside: usize, text: &str) -> Splice {
        let end = self.line_end(self.span(above..above + 1).end);
        let newline = if self.text[..end].ends_with("\r\n") { "\r\n" } else { "\n" };
        let missing = if self.text[..end].ends_with('\n') { "" } else { newline };
        Splice { bytes: end..end, text: format!("{missing}{}{text}{newline}", self.indent(beside)) }
    }

    /// Puts a statement first in each loop that has braces.
    pub(crate) fn in_every_loop(&self, statement: &str) -> Vec<Splice> {
        let heads = self.find("for (").chain(self.find("while ("));
        let bodies = heads.filter_map(|at| Some(self.closer(at + 1)? + 1));
        bodies.filter(|&it| self.at(it) == "{").map(|it| self.append(it, statement)).collect()
    }

    /// The white space at the start of a token's line.
    pub(crate) fn indent(&self, index: usize) -> &str {
        let line = &self.text[self.line_start(self.span(index..index + 1).start)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The whole lines of a statement, if it shares them with no other.
    pub(crate) fn lines_of(&self, statement: &Statement) -> Option<Range<usize>> {
        let tokens = statement.whole();
        let line = |index: usize| self.tokens.get(index).map(|token| token.line);
        let is_alone = line(tokens.start.wrapping_sub(1)) != line(tokens.start)
            && line(tokens.end) != line(tokens.end - 1);
        let bytes = self.span(tokens);
        is_alone.then(|| self.line_start(bytes.start)..self.line_end(bytes.end))
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find('\n').map_or(self.text.len(), |newline| offset + newline + 1)
    }
}
