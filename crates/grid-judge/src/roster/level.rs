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

use std::collections::HashSet;

use super::file::{File, Kind};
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
    /// Of this many students.
    Section(usize),
    /// One program in a folder: a student with a project, or a section of one.
    Either,
    /// One program, and nothing to tell by.
    Plain,
}

/// How the entries at one level look. Only those with a program are counted.
#[derive(Default)]
struct Votes {
    students: usize,
    sections: usize,
    in_sections: usize,
    either: usize,
    plain: usize,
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
        let votes = Votes::of(&voters, problem);
        // With no classmate to compare, a folder of programs may always be a whole class.
        let is_alone = matches!(voters[..], [only] if only.programs().count() > 1);

        let goes_down = match entries[..] {
            // A lone folder only wraps the class, unless it is plainly one student's.
            [only] => only.is_a_folder() && (is_alone || votes.students == 0),
            _ => votes.are_for_sections(),
        };
        if !goes_down {
            let is_contested = has_passed_sections || votes.sections > 0;
            let has_a_majority = 2 * votes.students > voters.len();
            let is_by_problem = are_by_problem(&voters, problem);
            let is_a_guess = is_alone || is_by_problem || (is_contested && !has_a_majority);
            return Level { number, is_a_guess };
        }
        has_passed_sections |= voters.len() > 1;
        entries = entries.iter().flat_map(Entry::inside).collect();
        number += 1;
    }
}

/// Whether the entries may be problems and not people, as in one learner's repository. The
/// teacher's own solution beside the students' folders is no sign of that.
fn are_by_problem(entries: &[Entry], problem: &Problem) -> bool {
    let (ours, others): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().partition(|entry| entry.has_the_problems_name(problem));
    let is_alike =
        |one: &&Entry| others.iter().any(|other| other.is_a_folder() == one.is_a_folder());
    ours.iter().any(is_alike)
}

impl Votes {
    fn of(voters: &[Entry], problem: &Problem) -> Self {
        let mut votes = Self::default();
        for voter in voters {
            match voter.look(voters, problem) {
                Look::Student => votes.students += 1,
                Look::Section(size) => {
                    votes.sections += 1;
                    votes.in_sections += size;
                }
                Look::Either => votes.either += 1,
                Look::Plain => votes.plain += 1,
            }
        }
        votes
    }

    fn are_for_sections(&self) -> bool {
        self.sections > self.students
            && self.sections >= self.plain
            && self.in_sections >= self.either
    }
}

impl<'a> Entry<'a> {
    fn look(&self, neighbours: &[Entry], problem: &Problem) -> Look {
        let holders = self.holders();
        let inner_look = match holders[..] {
            [only] if only.is_a_folder() => Some(only.look(&[], problem)),
            _ => None,
        };
        if let Some(section @ Look::Section(_)) = inner_look {
            return section;
        }
        if holders.iter().any(|holder| holder.is_work(problem)) {
            return Look::Student;
        }
        if holders.len() > 1 {
            // Classmates solve the same problems, and each solves ours once.
            let solutions = holders.iter().filter(|held| held.names_the_problem(problem)).count();
            let is_a_student = solutions <= 1 && self.mostly_shares_names_with(neighbours);
            return if is_a_student { Look::Student } else { Look::Section(holders.len()) };
        }
        if inner_look != Some(Look::Student) {
            return Look::Plain;
        }
        // The folders beside that student's may be those of classmates with no program.
        let folders = self.inside().into_iter().filter(Entry::is_a_folder);
        match folders.filter(|folder| !folder.is_work(problem)).count() {
            1 => Look::Either,
            size => Look::Section(size),
        }
    }

    fn mostly_shares_names_with(&self, neighbours: &[Entry]) -> bool {
        let others = neighbours.iter().filter(|other| !std::ptr::eq(other.files, self.files));
        let theirs: HashSet<&str> =
            others.flat_map(Entry::holders).map(|held| held.name()).collect();
        let ours = self.holders();
        // Every section has a student number 1.
        let is_shared =
            |held: &&Entry| theirs.contains(held.name()) && !held.is_a_numbered_folder();
        2 * ours.iter().filter(is_shared).count() > ours.len()
    }

    fn is_work(&self, problem: &Problem) -> bool {
        // `a.py` is work, where a folder `A` may be a section.
        let is_one_letter =
            matches!(self.name().as_bytes(), [letter] if letter.is_ascii_alphabetic());
        is_a_name_for_work(self.name(), problem) || (is_one_letter && !self.is_a_folder())
    }

    /// No student has that name, so the entries beside it may well be other problems.
    fn has_the_problems_name(&self, problem: &Problem) -> bool {
        self.is_work(problem) && names_the_problem(self.name(), problem)
    }

    fn is_a_numbered_folder(&self) -> bool {
        self.is_a_folder() && self.name().trim_end_matches('번').parse::<u8>().is_ok()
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
        self.files
            .iter()
            .any(|file| file.level() > self.level || matches!(file.kind, Kind::EmptyFolder))
    }

    fn has_a_program(&self) -> bool {
        self.programs().next().is_some()
    }

    fn programs(&self) -> impl Iterator<Item = &'a File> {
        self.files.iter().copied().filter(|file| file.may_be_a_program())
    }
}
