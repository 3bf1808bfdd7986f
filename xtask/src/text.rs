//! Showing text that came from a user or from a user's program.

use std::env;
use std::path::Path;

use anstyle::{AnsiColor, Style};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// A path to show, relative to the current folder if it is inside that.
pub(crate) fn show_path(path: &Path) -> String {
    let inside = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    grid_io::escape(&inside.unwrap_or(path).to_string_lossy())
}
