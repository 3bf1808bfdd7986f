//! The lines of a source that a finding points at, with a label under each marked expression.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::{Value, json};
use textwrap::Options;
use textwrap::core::display_width;

use super::Prose;
use crate::finding::Label;
use crate::text::{clip, lines_of, show_code};
use crate::toolchain::Source;

/// The columns of a terminal that an excerpt may fill.
const WIDTH: usize = 100;

/// Those of them that the line numbers take.
const MARGIN: usize = 6;

/// The labelled lines of one file.
pub(super) struct Excerpt {
    file: String,
    /// The file's name is shown only if a finding lies in more than one.
    is_named: bool,
    /// In the order of the source.
    rows: Vec<Row>,
}

struct Row {
    line: usize,
    /// The line, made safe to show.
    code: String,
    /// The bytes of `code` that the label is about.
    marked: Range<usize>,
    label: Option<String>,
    /// This is the one line to look at.
    is_first: bool,
}

impl Excerpt {
    /// Gives `None` if no label is on a line of the source.
    pub(super) fn of(source: &Source, labels: &[Label], prose: Prose) -> Option<Self> {
        let lines = lines_of(&source.text);
        let mut rows = Vec::new();
        for label in labels {
            let Some(line) = label.line.checked_sub(1).and_then(|index| lines.get(index)) else {
                continue;
            };
            rows.push(Row::new(line, label, rows.is_empty(), prose));
        }
        rows.sort_by_key(|row| row.line);
        let indent = rows.iter().map(Row::indent).min()?;
        for row in &mut rows {
            row.outdent(indent);
        }
        let file = grid_io::escape(&source.name());
        Some(Self { file, is_named: false, rows })
    }

    pub(super) fn named(self) -> Self {
        Self { is_named: true, ..self }
    }

    /// For a template: the rows for a page, and the whole drawn for a terminal.
    pub(super) fn values(&self) -> Value {
        json!({
            "file": self.is_named.then_some(&self.file),
            "rows": Value::from_iter(self.rows.iter().map(Row::values)),
            "drawn": self.draw(),
        })
    }

    fn draw(&self) -> String {
        let digits = self.rows.iter().map(Row::digits).max().unwrap_or(0);
        let lines: Vec<String> = self.rows.iter().flat_map(|row| row.draw(digits)).collect();
        lines.join("\n")
    }
}

impl Row {
    fn new(line: &str, label: &Label, is_first: bool, prose: Prose) -> Self {
        let line = line.trim_end_matches([' ', '\t']);
        let whole = line.len() - line.trim_start_matches([' ', '\t']).len()..line.len();
        let columns =
            label.columns.clone().map(|columns| columns.start..columns.end.min(line.len()));
        let columns =
            columns.filter(|columns| line.get(columns.clone()).is_some()).unwrap_or(whole);
        let start = show_code(&line[..columns.start]).len();
        let end = show_code(&line[..columns.end]).len();
        Self {
            line: label.line,
            code: show_code(line),
            marked: start..end,
            label: label.text.as_ref().map(|text| clip(&prose.say(text).replace('\n', " "), 1)),
            is_first,
        }
    }

    /// The line and its label, behind a margin with room for a number of so many digits.
    fn draw(&self, digits: usize) -> Vec<String> {
        let beside = self.label.as_deref().filter(|label| self.has_room_for(label));
        let annotation = self.kind().span(self.marked.clone()).label(beside);
        let snippet = Snippet::source(&self.code).line_start(self.line).annotation(annotation);
        let group = Group::with_level(Level::ERROR).element(snippet);
        let drawn = Renderer::styled().term_width(WIDTH).render(&[group]);

        let padding = " ".repeat(digits - self.digits());
        let lines = drawn.lines().filter(|line| !is_spacing(line));
        let mut lines: Vec<String> = lines.map(|line| format!("{padding}{line}")).collect();
        if let Some(label) = &self.label
            && beside.is_none()
        {
            let indent = display_width(&self.code[..self.marked.start]).min(WIDTH / 3);
            let margin = format!("{:digits$} | {:indent$}", "", "");
            let options = Options::new(WIDTH).initial_indent(&margin).subsequent_indent(&margin);
            lines.push(textwrap::fill(label, options));
        }
        lines
    }

    fn digits(&self) -> usize {
        self.line.to_string().len()
    }

    /// Another line is underlined only if there is something to say about it.
    fn kind(&self) -> AnnotationKind {
        match (self.is_first, &self.label) {
            (true, _) => AnnotationKind::Primary,
            (false, Some(_)) => AnnotationKind::Context,
            (false, None) => AnnotationKind::Visible,
        }
    }

    fn indent(&self) -> usize {
        let spaces = self.code.len() - self.code.trim_start_matches(' ').len();
        spaces.min(self.marked.start)
    }

    fn outdent(&mut self, spaces: usize) {
        self.code.drain(..spaces);
        self.marked = self.marked.start - spaces..self.marked.end - spaces;
    }

    fn has_room_for(&self, label: &str) -> bool {
        MARGIN + display_width(&self.code[..self.marked.end]) + display_width(label) < WIDTH
    }

    fn values(&self) -> Value {
        json!({
            "line": self.line,
            "before": &self.code[..self.marked.start],
            "marked": &self.code[self.marked.clone()],
            "after": &self.code[self.marked.end..],
            "label": self.label,
            "is_first": self.is_first,
        })
    }
}

/// The first screen has no room for lines that hold only the margin's bar.
fn is_spacing(line: &str) -> bool {
    anstream::adapter::strip_str(line).to_string().trim() == "|"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(line: usize, code: &str, marked: &str, label: &str, is_first: bool) -> Row {
        let start = code.find(marked).unwrap();
        let marked = start..start + marked.len();
        Row { line, code: code.to_owned(), marked, label: Some(label.to_owned()), is_first }
    }

    fn draw(rows: Vec<Row>) -> String {
        let excerpt = Excerpt { file: String::new(), is_named: false, rows };
        anstream::adapter::strip_str(&excerpt.draw()).to_string()
    }

    #[test]
    fn a_label_stands_under_its_expression_after_hangul() {
        let rows = vec![
            row(9, "크기 = 3", "3", "set here", false),
            row(28, "if 거리 < best:", "< best", "false, as 2 < 2", true),
        ];
        let expected = [
            " 9 | 크기 = 3",
            "   |        - set here",
            "28 | if 거리 < best:",
            "   |         ^^^^^^ false, as 2 < 2",
        ];
        assert_eq!(draw(rows), expected.join("\n"));
    }

    #[test]
    fn a_long_label_is_wrapped_below() {
        let drawn = draw(vec![row(3, "a = b", "b", &"word ".repeat(30), true)]);
        assert!(drawn.starts_with("3 | a = b\n  |     ^\n  |     word"), "{drawn}");
        assert!(drawn.lines().all(|line| line.len() <= WIDTH), "{drawn}");
    }
}
