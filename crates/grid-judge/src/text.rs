//! Showing text that came from a user or from a user's program.

use std::env;
use std::ffi::OsStr;
use std::path::Path;

use anstyle::{AnsiColor, Style};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// Escapes whatever could act on a terminal, but keeps the line breaks.
pub fn escape_lines(text: &str) -> String {
    let lines: Vec<String> =
        text.lines().map(|line| grid_io::escape(&line.replace('\t', "    "))).collect();
    lines.join("\n")
}

/// A path to show, relative to the current folder if it is inside that.
pub(crate) fn show_path(path: &Path) -> String {
    grid_io::escape(&shorten(path).to_string_lossy())
}

pub(crate) fn shorten(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

/// One argument, written so that it can be pasted into a shell.
pub(crate) fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let quoted = shlex::try_quote(&word).unwrap_or_else(|_| word.clone());
    grid_io::escape(&quoted)
}
