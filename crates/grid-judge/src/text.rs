//! Showing text, much of which came from a user or from a user's program.

use std::env;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use encoding_rs::EUC_KR;
use grid_io::{Lang, Text, escape_lines, text};
use textwrap::{WordSplitter, core::display_width};
use unicode_normalization::UnicodeNormalization;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

const PROSE_WIDTH: usize = 88;
const MOST_LINE_CHARACTERS: usize = 160;
const MOST_PROSE_CHARACTERS: usize = 600;

/// `ensure!`, with its message in both languages.
macro_rules! require {
    ($condition:expr, $en:literal, $ko:literal) => {
        anyhow::ensure!($condition, grid_io::text!($en, $ko))
    };
}
pub(crate) use require;

/// Writes a line to standard error. `eprintln!` would panic if that were closed.
pub(crate) fn tell(message: &Text, lang: Lang) {
    let _ = writeln!(io::stderr(), "{}", escape_lines(message.get(lang)));
}

/// An error's message, and the system's reason if it has one.
pub(crate) fn describe(error: &anyhow::Error) -> Text {
    match (error.downcast_ref::<Text>(), error.root_cause().downcast_ref().map(grid_io::cause_of)) {
        (Some(Text { en, ko }), Some(Text { en: why, ko: wae })) => {
            text!("{en}: {why}", "{ko}: {wae}")
        }
        (Some(text), None) => text.clone(),
        (None, reason) => reason.unwrap_or_else(|| format!("{error:#}").into()),
    }
}

/// The first lines of a program's text, cut to a readable length and made safe for a terminal.
pub(crate) fn clip(text: &str, most_lines: usize) -> String {
    let cut = |line: &str| match line.char_indices().nth(MOST_LINE_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let more = text.lines().nth(most_lines).map(|_| "…".to_owned());
    escape_lines(&text.lines().take(most_lines).map(cut).chain(more).collect::<Vec<_>>().join("\n"))
}

/// A sentence may quote a program's output, which can be of any length.
pub(crate) fn clip_prose(prose: &str) -> String {
    let mut shown: String = prose.chars().take(MOST_PROSE_CHARACTERS).collect();
    if shown.len() < prose.len() {
        shown.push('…');
    }
    escape_lines(&shown.replace('\n', " "))
}

/// The lines of a source, which may end in CR, LF or both.
pub(crate) fn lines_of(source: &str) -> Vec<&str> {
    source.lines().flat_map(|line| line.split('\r')).collect()
}

/// A piece of one line of a source, with all of its characters visible and harmless.
pub(crate) fn show_code(code: &str) -> String {
    grid_io::escape(&reveal(&code.replace('\t', "    ")))
}

/// The last lines of a program's text. Those inside a runtime's own code only push out the rest.
pub(crate) fn tail(text: &str, most_lines: usize) -> String {
    let lines: Vec<&str> = text.trim().lines().filter(|line| !is_in_a_runtime(line)).collect();
    clip(&lines[lines.len().saturating_sub(most_lines)..].join("\n"), most_lines)
}

/// Whether this is a frame of a stack trace inside the JDK, node or our prelude for node.
pub(crate) fn is_in_a_runtime(line: &str) -> bool {
    let signs = ["at java.", "at sun.", "at jdk.", "(node:", "at node:", "as_on_linux.cjs:"];
    signs.iter().any(|sign| line.contains(sign))
}

/// Whether a character only looks like a space, or like nothing.
pub(crate) fn is_unseen(c: char) -> bool {
    !c.is_ascii() && (c.is_whitespace() || c == '\u{ad}' || display_width(&c.to_string()) == 0)
}

/// Spells out such characters.
pub(crate) fn reveal(text: &str) -> String {
    let shown = |c: char| if is_unseen(c) { c.escape_unicode().to_string() } else { c.into() };
    text.chars().map(shown).collect()
}

pub(crate) fn wrap(prose: &str) -> String {
    let options = textwrap::Options::new(PROSE_WIDTH).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(prose, options.break_words(false))
}

/// Fills a number of terminal columns, of which Hangul takes two.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(display_width(text)))
}

/// A path to show, relative to the current folder if it is inside that.
pub(crate) fn show_path(path: &Path) -> String {
    grid_io::escape(&shorten(path).to_string_lossy())
}

/// The same for a path that is read as a student's name.
pub(crate) fn show_name(path: &Path) -> String {
    grid_io::escape(&readable(shorten(path)).to_string_lossy())
}

/// Korean Windows writes names in CP949, and a Mac takes each syllable apart.
pub(crate) fn readable(path: &Path) -> PathBuf {
    let part = |name: &OsStr| match name.to_str() {
        Some(name) => name.nfc().collect(),
        None => EUC_KR.decode(name.as_encoded_bytes()).0.into_owned(),
    };
    path.iter().map(part).collect()
}

pub(crate) fn shorten(path: &Path) -> &Path {
    let inside = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    inside.filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path)
}

/// Sentences as one text.
pub(crate) fn join<'a>(sentences: impl IntoIterator<Item = &'a Text>) -> Text {
    let sentences = Vec::from_iter(sentences);
    Text::from_fn(|lang| sentences.iter().map(|it| it.get(lang)).collect::<Vec<_>>().join(" "))
}
