//! Adding, moving and deleting whole statements, so that the source still looks like its author's.

use std::ops::Range;

use super::{Code, Form, Node, Splice, Syntax, apply};

impl Code<'_> {
    /// The line that a splice changes, or below which it adds one.
    pub(crate) fn line_changed_by(&self, splice: &Splice) -> usize {
        let before = &self.text[..splice.bytes.start];
        let adds_a_line = splice.bytes.is_empty() && before.ends_with('\n');
        before.matches('\n').count() + usize::from(!adds_a_line)
    }

    /// The bytes of that line that it replaces, without the white space around them.
    pub(crate) fn columns_changed_by(&self, splice: &Splice) -> Option<Range<usize>> {
        let old = self.text[splice.bytes.clone()].lines().next()?;
        let start = splice.bytes.start - self.line_start(splice.bytes.start);
        let columns = start + old.len() - old.trim_start().len()..start + old.trim_end().len();
        (!columns.is_empty()).then_some(columns)
    }

    /// `text` as a statement: with a semicolon, if this source has them.
    pub(crate) fn terminated(&self, text: &str) -> String {
        let has_semicolons = self.syntax == Syntax::JavaScript && self.text.contains(");");
        if has_semicolons || self.syntax.needs_semicolons() {
            format!("{text};")
        } else {
            text.to_owned()
        }
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Where the next line begins.
    fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find('\n').map_or(self.text.len(), |newline| offset + newline + 1)
    }

    fn newline(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }
}

impl<'a> Node<'a> {
    /// The white space at the start of its first line.
    pub(crate) fn indent(self) -> &'a str {
        let code = self.code();
        let line = &code.text[code.line_start(self.bytes().start)..];
        let rest = line.trim_start_matches([' ', '\t']);
        &line[..line.len() - rest.len()]
    }

    /// The statements of a block. Any other body is its own one statement.
    pub(crate) fn statements(self) -> Vec<Self> {
        if matches!(self.form(), Form::Block) { self.children() } else { vec![self] }
    }

    /// The statement after this one in its block.
    pub(crate) fn next_statement(self) -> Option<Self> {
        let siblings = self.parent().filter(|_| self.is_in_a_block())?.children();
        siblings.into_iter().skip_while(|&sibling| sibling != self).nth(1)
    }

    /// The statements before this one in its block.
    pub(crate) fn earlier_statements(self) -> impl Iterator<Item = Self> {
        let siblings = self.parent().map(Self::children).unwrap_or_default();
        siblings.into_iter().take_while(move |&sibling| sibling != self)
    }

    pub(crate) fn is_in_a_block(self) -> bool {
        self.parent().is_some_and(|parent| matches!(parent.form(), Form::Block))
    }

    /// Takes out a statement, and its lines if it has those to itself. One that is a whole body
    /// leaves an empty one behind.
    pub(crate) fn delete(self) -> Splice {
        let has_lines = self.begins_its_line() && self.ends_its_line();
        if self.syntax() == Syntax::Python {
            let is_alone = self.parent().is_some_and(|block| block.children().len() == 1);
            if is_alone || !has_lines {
                return self.replace("pass");
            }
        } else if !self.is_in_a_block() {
            return self.replace("{}");
        }
        let bytes = if has_lines { self.whole_lines() } else { self.bytes() };
        Splice { bytes, text: String::new() }
    }

    /// Adds `statement` after this one, and as deep.
    pub(crate) fn put_after(self, statement: &str) -> Splice {
        if self.needs_braces() {
            return self.replace(format!("{{ {} {statement} }}", self.with_a_semicolon()));
        }
        let is_on_its_heads_line = self.syntax() == Syntax::Python && !self.begins_its_line();
        if is_on_its_heads_line || !self.ends_its_line() {
            return self.replace(format!("{} {statement}", self.with_a_semicolon()));
        }
        let code = self.code();
        let end = self.whole_lines().end;
        let newline = code.newline();
        let missing = if code.text[..end].ends_with('\n') { "" } else { newline };
        Splice::insert(end, format!("{missing}{}{statement}{newline}", self.indent()))
    }

    /// Adds `statement` before this one, and as deep.
    pub(crate) fn put_before(self, statement: &str) -> Splice {
        if self.begins_its_line() && !self.needs_braces() {
            let line = format!("{}{statement}{}", self.indent(), self.code().newline());
            return Splice::insert(self.whole_lines().start, line);
        }
        let separator = if statement.ends_with([';', '}']) { "" } else { ";" };
        let both = format!("{statement}{separator} {}", self.text());
        self.replace(if self.needs_braces() { format!("{{ {both} }}") } else { both })
    }

    /// Its text, with the lines after the first as deep as they would be beside `neighbour`.
    pub(crate) fn text_beside(self, neighbour: Self) -> String {
        let old = format!("\n{}", self.indent());
        let new = format!("\n{}", neighbour.indent());
        self.text().replace(&old, &new)
    }

    /// Its text with changes to some of its parts.
    pub(crate) fn text_with(self, splices: &[Splice]) -> String {
        let start = self.bytes().start;
        let from_its_start = |Splice { bytes, text }: &Splice| Splice {
            bytes: bytes.start - start..bytes.end - start,
            text: text.clone(),
        };
        apply(self.text(), &Vec::from_iter(splices.iter().map(from_its_start))).unwrap_or_default()
    }

    /// Whether it is the whole body of an `if` or a loop, with no room for a second statement.
    fn needs_braces(self) -> bool {
        let is_a_member = self.parent().is_some_and(|parent| parent.kind() == "class_body");
        !self.is_in_a_block() && !is_a_member
    }

    fn with_a_semicolon(self) -> String {
        let semicolon = if self.text().ends_with([';', '}']) { "" } else { ";" };
        format!("{}{semicolon}", self.text())
    }

    fn begins_its_line(self) -> bool {
        self.whole_lines().start + self.indent().len() == self.bytes().start
    }

    fn ends_its_line(self) -> bool {
        let rest = self.code().text[self.bytes().end..self.whole_lines().end].trim();
        rest.is_empty() || rest == ";" || rest.starts_with("//") || rest.starts_with('#')
    }

    fn whole_lines(self) -> Range<usize> {
        let code = self.code();
        code.line_start(self.bytes().start)..code.line_end(self.bytes().end)
    }
}
