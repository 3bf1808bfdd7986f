//! Which of a student's files are judged, and why each of the others is not.

use std::path::{Path, PathBuf};

use grid_io::{Text, escape, text};

use super::file::{File, Kind};
use super::reading::Reading;
use super::words::names_the_problem;
use crate::problems::Problem;
use crate::report::class::{Handed, OtherFile, Student};
use crate::text::{join, show_name};

const HEADER_EXTENSIONS: [&str; 3] = ["h", "hh", "hpp"];

/// How many of their files are named for a student who has no source.
const MOST_REASONS: usize = 3;

/// A source's claim to be the one to judge. The first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    names_the_problem: bool,
    has_main: bool,
}

/// What is the same for each student of a class.
pub(super) struct Sorter<'a> {
    pub(super) class: &'a [File],
    pub(super) reading: &'a Reading,
    pub(super) problem: &'a Problem,
}

impl Sorter<'_> {
    /// Puts each of `files` among the student's programs, or else among the other files.
    pub(super) fn student(&self, name: String, files: &[&File]) -> Student {
        let best = files.iter().filter_map(|file| self.claim(file)).max();
        let mut student = Student { name, programs: Vec::new(), other_files: Vec::new() };
        for file in files {
            let (path, name) = (file.place.path.clone(), self.name_of(file));
            if best.is_some() && self.claim(file) == best {
                student.programs.push(Handed { path, name, source: source_of(file) });
            } else {
                let why = self.why_not(file, best);
                let is_unused = !matches!(file.kind, Kind::PartOf(_) | Kind::Clutter);
                let is_unused = is_unused && !is_a_header(&path);
                student.other_files.push(OtherFile { path, name, why, is_unused });
            }
        }
        if student.programs.is_empty() {
            let path = shared_path(files);
            let source = Err(why_no_source(files));
            student.programs.push(Handed { path, name: String::new(), source });
        }
        student
    }

    fn claim(&self, file: &File) -> Option<Claim> {
        let has_main = match file.kind {
            Kind::Program | Kind::Unreadable(_) => true,
            Kind::WithoutMain => false,
            Kind::Test => return Some(Claim { names_the_problem: false, has_main: false }),
            _ => return None,
        };
        // If this student may be a whole section, the other programs may be classmates'.
        let may_prefer = !self.reading.level.is_a_guess;
        let names = self.reading.own_names(file);
        let is_named = names.iter().any(|name| names_the_problem(name, self.problem));
        Some(Claim { names_the_problem: may_prefer && is_named, has_main })
    }

    fn why_not(&self, file: &File, best: Option<Claim>) -> Text {
        let is_named = |claim: Option<Claim>| claim.is_some_and(|claim| claim.names_the_problem);
        let Text { en, ko } = match &file.kind {
            Kind::PartOf(program) => {
                let program = escape(&self.name_of(&self.class[*program]));
                return text!("part of {program}", "{program}의 일부");
            }
            Kind::NotASource if is_a_header(&file.place.path) => {
                return Text::new("used only where it is included", "#include한 곳에서만 씀");
            }
            Kind::NotASource => {
                Text::new("not a source that can be judged", "채점할 수 있는 소스가 아님")
            }
            Kind::Test => Text::new("named as a test", "테스트 코드로 보임"),
            Kind::EmptyFolder => Text::new("empty", "비어 있음"),
            Kind::Clutter => {
                Text::new("hidden, or made by a tool", "숨김 파일이거나 도구가 만든 것")
            }
            Kind::Unreadable(why) => why.clone(),
            _ if is_named(best) && !is_named(self.claim(file)) => Text::new(
                "another source has the problem's name",
                "문제 이름이 붙은 소스가 따로 있음",
            ),
            _ => Text::new("it is empty, or has no main", "비어 있거나 main이 없음"),
        };
        text!("not used: {en}", "쓰지 않음: {ko}")
    }

    fn name_of(&self, file: &File) -> String {
        self.reading.own_names(file).join("/")
    }
}

fn source_of(file: &File) -> Result<PathBuf, Text> {
    file.on_disk.clone().ok_or_else(|| why_no_source(&[file]))
}

/// The first few reasons why none of `files` can be judged.
pub(super) fn why_no_source(files: &[&File]) -> Text {
    let reason = |file: &&File| {
        let shown = show_name(&file.place.path);
        match &file.kind {
            Kind::Unreadable(why) => why.clone(),
            Kind::EmptyFolder => text!("{shown} is empty.", "{shown} 폴더가 비어 있습니다."),
            Kind::Clutter => text!("{shown} is ignored.", "{shown} 항목은 채점하지 않습니다."),
            _ => text!(
                "{shown} is not a source in a language that can be judged.",
                "{shown} 파일은 채점할 수 있는 언어의 소스가 아닙니다."
            ),
        }
    };
    let mut files = files.to_vec();
    files.sort_by_key(|file| (!file.may_be_a_program(), file.is_clutter()));
    let reasons: Vec<Text> = files.iter().take(MOST_REASONS).map(reason).collect();
    join(&reasons)
}

/// The one file, or the folder that holds them all.
fn shared_path(files: &[&File]) -> PathBuf {
    let holds_all = |path: &&Path| files.iter().all(|file| file.place.path.starts_with(path));
    files[0].place.path.ancestors().find(holds_all).unwrap_or(Path::new("")).to_owned()
}

fn is_a_header(path: &Path) -> bool {
    HEADER_EXTENSIONS.iter().any(|header| path.extension() == Some(header.as_ref()))
}
