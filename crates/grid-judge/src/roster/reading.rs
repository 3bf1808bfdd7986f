//! How a class is read: one rule, the same for all, that says whose each file is.

use grid_io::page::counted;
use grid_io::{Text, escape, text};

use super::export::Export;
use super::file::{File, Kind};
use super::level::{self, Level};
use super::words::is_a_name_for_work;
use crate::problems::Problem;

pub(super) struct Reading {
    /// The students are the entries at this level, unless the export names them.
    pub(super) level: Level,
    pub(super) export: Option<Export>,
}

/// The student that a file belongs to.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Owner {
    /// With the folders above, so that no two students have the same.
    pub(super) full_name: String,
    pub(super) name: String,
}

impl Reading {
    /// `given_level` is the teacher's word, which settles it.
    pub(super) fn of(files: &[File], problem: &Problem, given_level: Option<usize>) -> Self {
        let certain = |number: usize| Level { number, is_a_guess: false };
        if let Some(number) = given_level {
            return Self { level: certain(number), export: None };
        }
        let Some(export) = Export::of(files) else {
            return Self { level: level::find(files, problem), export: None };
        };
        // What the teacher has added by hand lies beside the export's own entries.
        let labels = files.iter().filter_map(|file| export.label(file));
        let number = labels.map(|label| label.level).min().unwrap_or(1);
        Self { level: certain(number), export: Some(export) }
    }

    /// There is none for what lies beside the students and is plainly not one, such as a README.
    pub(super) fn owner(&self, file: &File, problem: &Problem) -> Option<Owner> {
        let owner = |level: usize, name: &str, full_name: &str| {
            let mut names: Vec<&str> =
                file.place.names[..level].iter().skip(1).map(String::as_str).collect();
            names.push(full_name);
            Owner { full_name: names.join("/"), name: name.to_owned() }
        };
        if let Some(label) = self.export.as_ref().and_then(|export| export.label(file)) {
            return Some(owner(label.level, &label.name, &label.full_name));
        }
        let level = self.level.number.min(file.level());
        let name = file.stem(level);
        let is_nobodys = match file.kind {
            _ if file.level() > level => false,
            Kind::Clutter => true,
            Kind::NotASource => {
                let is_above_the_students = level < self.level.number;
                is_above_the_students || self.export.is_some() || is_a_name_for_work(name, problem)
            }
            _ => false,
        };
        if is_nobodys { None } else { Some(owner(level, name, name)) }
    }

    /// The names that the student chose: those of a file's folders, and its own.
    pub(super) fn own_names(&self, file: &File) -> Vec<String> {
        let names = &file.place.names;
        let Some(label) = self.export.as_ref().and_then(|export| export.label(file)) else {
            return names[(self.level.number + 1).min(file.level())..].to_vec();
        };
        let mut own = names[label.level + 1..].to_vec();
        if !label.file.is_empty() {
            own.insert(0, label.file);
        }
        if own.is_empty() { vec![names[label.level].clone()] } else { own }
    }

    /// The line that tells the teacher.
    pub(super) fn describe(&self, count: usize, example: &Owner) -> Text {
        let students = counted(count, "student");
        if let Some(Export { platform, .. }) = self.export {
            return text!(
                "{students}, by the names in an export from {platform}. --level N goes by folders instead.",
                "학생 {count}명: {platform}에서 내려받은 파일의 이름으로 구분했습니다. 폴더로 구분하려면 --level N을 붙이세요."
            );
        }
        let (number, example) = (self.level.number, escape(&example.full_name));
        let Text { en, ko } = if self.level.is_a_guess {
            Text::new(
                "That is a guess, so every program is judged; --level N settles it.",
                "확실하지 않아서 모든 프로그램을 채점합니다. --level N으로 단계를 정해 주세요.",
            )
        } else {
            Text::new("--level N changes that.", "--level N으로 바꿀 수 있습니다.")
        };
        text!(
            "{students}: the entries at level {number}, such as {example}. {en}",
            "학생 {count}명: {number}단계의 폴더나 파일(예: {example})을 학생으로 보았습니다. {ko}"
        )
    }
}
