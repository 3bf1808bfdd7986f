//! One of the things that a class handed in.

use std::path::{Path, PathBuf};

use grid_io::Text;

use crate::source::Syntax;
use crate::toolchain::{Language, Source};

/// What tools leave beside a student's work, besides names that start with a dot.
const CLUTTER: &str =
    "__MACOSX __pycache__ node_modules venv env site-packages CMakeFiles Thumbs.db desktop.ini";

pub(super) const DEEPEST_FOLDER: usize = 64;

/// A file, or a folder whose files are not looked at one by one.
pub(super) struct File {
    pub(super) place: Place,
    pub(super) kind: Kind,
    /// Where its bytes are, which may be in a temporary folder.
    pub(super) on_disk: Option<PathBuf>,
}

/// Where the teacher would look for a file. A zip stands as a folder.
#[derive(Clone)]
pub(super) struct Place {
    /// It starts with a path from the command line.
    pub(super) path: PathBuf,
    /// The name at each level. Level 0 is the folder that holds the whole class.
    pub(super) names: Vec<String>,
}

pub(super) enum Kind {
    /// A source that can be started.
    Program,
    /// A source that cannot.
    WithoutMain,
    /// A source that tests another, by its name.
    Test,
    /// A source that the program at this index of the class's files needs.
    PartOf(usize),
    /// It may be a program, or hold one, for all we know.
    Unreadable(Text),
    NotASource,
    EmptyFolder,
    Clutter,
}

impl File {
    pub(super) fn read(place: Place, on_disk: PathBuf) -> Self {
        let kind = match Source::read(&on_disk, None) {
            _ if Language::of_file(&on_disk).is_none() => Kind::NotASource,
            Ok(source) if !has_main(&source) => Kind::WithoutMain,
            _ if place.names.last().is_some_and(|name| is_a_test(name)) => Kind::Test,
            // If it cannot be read, judging it will say why.
            _ => Kind::Program,
        };
        Self { place, kind, on_disk: Some(on_disk) }
    }

    pub(super) fn unread(place: Place, kind: Kind) -> Self {
        Self { place, kind, on_disk: None }
    }

    /// Where the other files are that it needs, if it is a program.
    pub(super) fn parts(&self) -> Vec<PathBuf> {
        let (Kind::Program, Some(path)) = (&self.kind, &self.on_disk) else { return Vec::new() };
        let companions = Source::read(path, None).map(|source| source.companions);
        companions.into_iter().flatten().map(|(_, part)| part.path).collect()
    }

    pub(super) fn is_a_source(&self) -> bool {
        matches!(self.kind, Kind::Program | Kind::WithoutMain | Kind::Test | Kind::PartOf(_))
    }

    pub(super) fn may_be_a_program(&self) -> bool {
        matches!(self.kind, Kind::Program | Kind::Unreadable(_))
    }

    pub(super) fn is_clutter(&self) -> bool {
        matches!(self.kind, Kind::Clutter)
    }

    /// The level of its own name.
    pub(super) fn level(&self) -> usize {
        self.place.names.len() - 1
    }

    /// The name at `level`, less the extension of a file or a zip: `kim.py`, `kim.pdf` and
    /// `kim.zip` are all by `kim`.
    pub(super) fn stem(&self, level: usize) -> &str {
        let name = &self.place.names[level];
        let is_a_file = level == self.level() && !matches!(self.kind, Kind::EmptyFolder);
        match name.rsplit_once('.') {
            Some((stem, _)) if is_a_file || has_zip_extension(Path::new(name)) => stem,
            _ => name,
        }
    }
}

impl Place {
    pub(super) fn join(&self, name: &str) -> Self {
        let mut inner = self.clone();
        // Not `push`, which on Windows would take a name such as `c:` for a new start.
        inner.path.as_mut_os_string().push(self.separator());
        inner.path.as_mut_os_string().push(name);
        inner.names.push(name.to_owned());
        inner
    }

    fn separator(&self) -> &'static str {
        let has_one = self.path.to_string_lossy().ends_with(std::path::is_separator);
        if has_one { "" } else { std::path::MAIN_SEPARATOR_STR }
    }
}

pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.split(' ').any(|clutter| clutter == name)
}

pub(super) fn has_zip_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// A test needs the program, and so would pass for the file that starts it.
fn is_a_test(name: &str) -> bool {
    name.starts_with("test_") || name.contains(".test.")
}

fn has_main(source: &Source) -> bool {
    // A script starts at its first line, if it has one.
    if matches!(source.language.syntax, Syntax::Python | Syntax::JavaScript) {
        return !source.text.trim().is_empty();
    }
    let code = source.code();
    match code.root() {
        Some(root) if !root.has_error() => {
            code.functions().any(|function| function.name == Some("main"))
        }
        _ => source.text.contains("main"),
    }
}
