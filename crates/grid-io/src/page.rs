//! Explanations as text: sentences, a map with row and column numbers, and tables.

use std::fmt::Display;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::{Grid, Ink, Lang, Size, say};

/// A map that needs more terminal columns than this wraps on most screens, and is left out.
const WIDEST_MAP: usize = 132;

/// Whether text is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    /// Plain text.
    None,
    /// Text with ANSI escape codes.
    Ansi,
}

/// What stands in one cell of a map or a table.
#[derive(Clone, Debug)]
pub struct Label {
    text: String,
    ink: Ink,
}

impl Label {
    /// Text in a colour.
    pub fn new(text: impl Display, ink: Ink) -> Self {
        Self { text: text.to_string(), ink }
    }

    /// Text in no particular colour.
    pub fn plain(text: impl Display) -> Self {
        Self::new(text, Ink::Plain)
    }
}

/// A table's column, with its title.
#[derive(Clone, Copy, Debug)]
pub enum Column {
    /// Aligned on the left, for words.
    Left(&'static str),
    /// Aligned on the right, for numbers.
    Right(&'static str),
}

/// A page that is written from top to bottom, with a blank line after each part.
pub struct Page<'a> {
    out: &'a mut dyn Write,
    colors: Colors,
    lang: Lang,
}

impl<'a> Page<'a> {
    /// An empty page, for a reader of `lang`.
    pub fn new(out: &'a mut dyn Write, colors: Colors, lang: Lang) -> Self {
        Self { out, colors, lang }
    }

    /// The language to write in.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Writes a paragraph, and sends it on at once: the next part may take long to work out.
    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}\n")?;
        self.out.flush()
    }

    /// Writes the last line.
    pub fn answer(&mut self, answer: impl Display) -> io::Result<()> {
        write!(self.out, "{}: ", self.lang.pick("Answer", "답"))?;
        self.label(&Label::new(answer, Ink::Blue))?;
        writeln!(self.out)
    }

    /// Writes a map under its caption, or says that it is too wide. Then `labels` may go uncalled.
    pub fn map(
        &mut self,
        caption: &str,
        size: Size,
        labels: impl FnOnce() -> Grid<Label>,
    ) -> io::Result<()> {
        let cols = size.cols;
        let too_wide = say!(
            self.lang,
            "The map is left out: {cols} columns are too wide to read.",
            "열이 {cols}개라 화면에 들어가지 않으므로 지도는 생략합니다."
        );
        let margin = size.rows.to_string().len();
        let fits = |cell_width: usize| margin + 3 + size.cols * (cell_width + 1) <= WIDEST_MAP;
        if !fits(1) {
            return self.say(too_wide);
        }
        let labels = labels();
        let widths = labels.rows().flatten().map(|label| label.text.width());
        let width = widths.fold(size.cols.to_string().len(), usize::max);
        if !fits(width) {
            return self.say(too_wide);
        }

        self.say(caption)?;
        let numbers: Vec<_> = (1..=size.cols).map(|col| Label::new(col, Ink::Grey)).collect();
        self.map_row(&" ".repeat(margin + 3), &numbers, width)?;
        for (row, labels) in (1..).zip(labels.rows()) {
            self.map_row(&format!(" {row:>margin$} |"), labels, width)?;
        }
        writeln!(self.out)
    }

    /// Writes a table, unless it has no rows. They are asked for twice, to measure and to print,
    /// so that millions of them need no memory.
    pub fn table<const N: usize, Rows: Iterator<Item = [Label; N]>>(
        &mut self,
        columns: [Column; N],
        rows: impl Fn() -> Rows,
    ) -> io::Result<()> {
        if rows().next().is_none() {
            return Ok(());
        }
        let titles = columns
            .map(|(Column::Left(title) | Column::Right(title))| Label::new(title, Ink::Grey));
        let with_titles = || [titles.clone()].into_iter().chain(rows());
        let widths = with_titles().fold([0; N], |widths, row| {
            std::array::from_fn(|index| row[index].text.width().max(widths[index]))
        });
        for row in with_titles() {
            // Spaces are owed until text follows them, so that no line ends in any.
            let mut owed = 0;
            for ((label, column), width) in row.iter().zip(columns).zip(widths) {
                let padding = width - label.text.width();
                if label.text.is_empty() {
                    owed += 2 + padding;
                    continue;
                }
                let before = if let Column::Right(_) = column { padding } else { 0 };
                write!(self.out, "{:1$}", "", owed + 2 + before)?;
                self.label(label)?;
                owed = padding - before;
            }
            writeln!(self.out)?;
        }
        writeln!(self.out)?;
        self.out.flush()
    }

    fn map_row(&mut self, margin: &str, labels: &[Label], width: usize) -> io::Result<()> {
        self.label(&Label::new(margin, Ink::Grey))?;
        for label in labels {
            write!(self.out, "{:1$}", "", 1 + width - label.text.width())?;
            self.label(label)?;
        }
        writeln!(self.out)
    }

    fn label(&mut self, Label { text, ink }: &Label) -> io::Result<()> {
        match self.colors {
            Colors::None => write!(self.out, "{text}"),
            Colors::Ansi => write!(self.out, "{0}{text}{0:#}", ink.terminal_style()),
        }
    }
}

/// A count with its noun, for nouns whose plural ends in a plain s.
///
/// ```
/// use grid_io::page::counted;
///
/// assert_eq!([counted(1, "dam"), counted(3, "dam")], ["1 dam", "3 dams"]);
/// ```
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
