//! Finds the level of folders at which a class's students are.
//!
//! ```text
//!     level 1   level 2   level 3
//!     A         kim       dam.py       A holds programs under two names that may be people's,
//!     A         lee       main.py      so it looks like a section. kim holds a name for work,
//!     B         park      dam.py       so it looks like a student. B could be either.
//! ```
//!
//! We go down from level 1 for as long as the entries look like sections more than like students.

use super::file::File;
use super::words::{is_a_name_for_work, names_the_problem};
use crate::problems::Problem;

/// Where the students are.
pub(super) struct Level {
    pub(super) number: usize,
    /// The class could as well be read at another level.
    pub(super) is_a_guess: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Student,
    Section,
    Either,
}

/// The files at or under one name.
#[derive(Clone, Copy)]
struct Entry<'a> {
    files: &'a [&'a File],
    level: usize,
}

/// `files` are sorted.
pub(super) fn find(files: &[File], problem: &Problem) -> Level {
    let files: Vec<&File> = files.iter().filter(|file| !file.is_clutter()).collect();
    let mut entries = Entry { files: &files, level: 0 }.inside();
    let mut number = 1;
    let mut has_passed_sections = false;
    loop {
        let voters: Vec<Entry> = entries.iter().copied().filter(Entry::has_a_program).collect();
        let looks: Vec<Look> = voters.iter().map(|entry| entry.look(&voters, problem)).collect();
        let count = |wanted: Look| looks.iter().filter(|&&look| look == wanted).count();
        let (students, sections) = (count(Look::Student), count(Look::Section));

        let goes_down = match entries[..] {
            // A lone folder only wraps the class, unless it is plainly one student's.
            [only] => only.is_a_folder() && (students == 0 || only.programs().count() > 1),
            _ => sections > students && sections >= count(Look::Either),
        };
        if !goes_down {
            let has_a_majority = 2 * students > voters.len();
            let is_contested = sections > 0 || has_passed_sections;
            // With no classmate to compare, a folder of programs may always be a whole class.
            let is_alone = matches!(voters[..], [only] if only.programs().count() > 1);
            return Level { number, is_a_guess: is_alone || (is_contested && !has_a_majority) };
        }
        has_passed_sections |= voters.len() > 1;
        entries = entries.iter().flat_map(Entry::inside).collect();
        number += 1;
    }
}

impl<'a> Entry<'a> {
    fn look(&self, neighbours: &[Entry], problem: &Problem) -> Look {
        let holders = self.holders();
        if let [only] = holders[..]
            && only.look(&[], problem) == Look::Section
        {
            return Look::Section;
        }
        if holders.iter().any(|holder| is_a_name_for_work(holder.name(), problem)) {
            return Look::Student;
        }
        if holders.len() <= 1 {
            return Look::Either;
        }
        // Classmates solve the same problems, and each solves ours once.
        let solutions = holders.iter().filter(|holder| holder.names_the_problem(problem)).count();
        if solutions <= 1 && self.mostly_shares_names_with(neighbours) {
            Look::Student
        } else {
            Look::Section
        }
    }

    fn mostly_shares_names_with(&self, neighbours: &[Entry]) -> bool {
        let others = neighbours.iter().filter(|other| !std::ptr::eq(other.files, self.files));
        let theirs: Vec<&str> = others.flat_map(Entry::holders).map(|held| held.name()).collect();
        let ours = self.holders();
        let shared = ours.iter().filter(|held| theirs.contains(&held.name())).count();
        2 * shared > ours.len()
    }

    fn names_the_problem(&self, problem: &Problem) -> bool {
        let mut names = self.programs().flat_map(|file| &file.place.names[self.level..]);
        names.any(|name| names_the_problem(name, problem))
    }

    fn name(&self) -> &'a str {
        self.files[0].stem(self.level)
    }

    /// The entries one level down.
    fn inside(&self) -> Vec<Entry<'a>> {
        let level = self.level + 1;
        let groups = self
            .files
            .chunk_by(|one, other| one.place.names.get(level) == other.place.names.get(level));
        let groups = groups.filter(|files| files[0].level() >= level);
        groups.map(|files| Entry { files, level }).collect()
    }

    /// Those of them that are a program, or hold one.
    fn holders(&self) -> Vec<Entry<'a>> {
        self.inside().into_iter().filter(Entry::has_a_program).collect()
    }

    fn is_a_folder(&self) -> bool {
        self.files.iter().any(|file| file.level() > self.level)
    }

    fn has_a_program(&self) -> bool {
        self.programs().next().is_some()
    }

    fn programs(&self) -> impl Iterator<Item = &'a File> {
        self.files.iter().copied().filter(|file| file.may_be_a_program())
    }
}
