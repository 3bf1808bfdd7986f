//! Who is in a class: one entry for each program, and one for each student who has none.
//!
//! Nothing says which folder is a student's, so its contents decide. One with a single program is
//! one student's, and its other files are not counted. So is one with no program at all. In any
//! other, and in the class's own, every file counts.

mod archive;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use grid_io::{Text, text};

use crate::files::files_in;
use crate::syntax::Syntax;
use crate::text::{describe, join, require, show_name};
use crate::toolchain::{Language, Source};
use archive::Unpacker;
pub(crate) use archive::is_zip;

/// What tools leave beside a student's work, besides names that start with a dot.
const CLUTTER: &str = "__MACOSX __pycache__ node_modules venv CMakeFiles Thumbs.db desktop.ini";

/// How many of its files are named for a folder that has no program.
const MOST_REASONS: usize = 3;

/// What one student handed in.
pub(crate) struct Work {
    /// The path as it was found, in which a zip stands as a folder.
    pub(crate) name: PathBuf,
    /// The source on disk, or why there is none.
    pub(crate) file: Result<PathBuf, Text>,
}

/// Finds a class's work. What it has unpacked is removed when it is dropped.
pub(crate) struct Roster {
    /// Our own reports are nobody's work.
    reports: Option<PathBuf>,
    unpacker: Unpacker,
    /// The real paths of the folders that are being read, outermost first.
    open_folders: Vec<PathBuf>,
}

impl Roster {
    pub(crate) fn new(reports: &Path) -> Self {
        let reports = reports.canonicalize().ok();
        Self { reports, unpacker: Unpacker::default(), open_folders: Vec::new() }
    }

    /// The work in `paths`. It is an error only if there is no program at all.
    pub(crate) fn read(&mut self, paths: &[PathBuf]) -> Result<Vec<Work>> {
        let mut class = match paths {
            [only] => self.work_in(only, only, true)?,
            _ => paths.iter().flat_map(|path| self.work_or_reason(path, path, false)).collect(),
        };
        if let Some(reasons) = why_no_program(&class) {
            let none = text!("there is no source file to judge.", "채점할 소스 파일이 없습니다.");
            bail!(join([&none, &reasons]));
        }
        // A Java program in several files goes by the one that has `main`.
        let parts = class.iter().filter_map(java_source).flat_map(|it| it.companions);
        let parts = Vec::from_iter(parts.map(|(_, it)| it.path));
        class.retain(|work| !work.file.as_ref().is_ok_and(|it| parts.contains(it)));
        Ok(class)
    }

    fn work_or_reason(&mut self, name: &Path, path: &Path, is_class: bool) -> Vec<Work> {
        let unread = |error| vec![Work { name: name.to_owned(), file: Err(describe(&error)) }];
        self.work_in(name, path, is_class).unwrap_or_else(unread)
    }

    fn work_in(&mut self, name: &Path, path: &Path, is_class: bool) -> Result<Vec<Work>> {
        let shown = show_name(name);
        let unread = || text!("cannot read {shown}", "{shown} 파일을 읽을 수 없습니다");
        let real = path.canonicalize().with_context(unread)?;
        if path.is_dir() {
            self.folder(name, real, is_class)
        } else if is_zip(path) {
            let folder = self.unpacker.unpack(&real, &shown)?;
            self.folder(name, folder, is_class)
        } else if Language::of_file(path).is_some() {
            Ok(vec![Work { name: name.to_owned(), file: Ok(path.to_owned()) }])
        } else {
            bail!(text!(
                "{shown} is not a source in a language that can be judged.",
                "{shown} 파일은 채점할 수 있는 언어의 소스가 아닙니다."
            ))
        }
    }

    fn folder(&mut self, name: &Path, real: PathBuf, is_class: bool) -> Result<Vec<Work>> {
        let shown = show_name(name);
        require!(
            !self.open_folders.iter().any(|open| open.starts_with(&real)),
            "{shown} is a link to a folder above it",
            "{shown} 링크가 상위 폴더를 가리킵니다"
        );
        let mut paths = files_in(&real)?;
        paths.retain(|path| !is_clutter(path) && Some(path) != self.reports.as_ref());
        require!(!paths.is_empty(), "{shown} is empty.", "{shown} 폴더가 비어 있습니다.");

        // An export often wraps the class in one more folder.
        let wraps_class = is_class && paths.len() == 1;
        self.open_folders.push(real);
        let name_of = |path: &Path| name.join(path.file_name().unwrap_or_default());
        let work_in = |path: &PathBuf| self.work_or_reason(&name_of(path), path, wraps_class);
        let work = paths.iter().flat_map(work_in).collect();
        self.open_folders.pop();
        Ok(if is_class { work } else { as_one_students(name, work) })
    }
}

/// A folder's work as one entry, unless it has several programs.
fn as_one_students(name: &Path, mut work: Vec<Work>) -> Vec<Work> {
    let has_main = |it: Source| it.tokens().contains("void main (");
    let is_program = |it: &Work| it.file.is_ok() && java_source(it).is_none_or(has_main);
    if work.iter().filter(|it| is_program(it)).count() == 1 {
        work.retain(is_program);
    } else if let Some(reason) = why_no_program(&work).filter(|_| work.len() > 1) {
        return vec![Work { name: name.to_owned(), file: Err(reason) }];
    }
    work
}

/// The first few reasons, if none of `work` is a program.
fn why_no_program(work: &[Work]) -> Option<Text> {
    let reasons: Option<Vec<_>> = work.iter().map(|it| it.file.as_ref().err()).collect();
    Some(join(reasons?.into_iter().take(MOST_REASONS)))
}

fn java_source(work: &Work) -> Option<Source> {
    let source = Source::read(work.file.as_ref().ok()?, None).ok()?;
    (source.language.syntax == Syntax::Java).then_some(source)
}

fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || CLUTTER.split(' ').any(|it| it == name)
}
