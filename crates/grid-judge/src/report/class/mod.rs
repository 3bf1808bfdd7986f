//! A class: its students, and what became of each program that they handed in.

mod pages;
mod shelf;
mod table;

use std::cmp::Reverse;
use std::path::PathBuf;

use grid_io::{Lang, Text, escape, say};
use serde_json::{Value, json};

use super::json::{json, json_of_failure_to_run};
use super::{Prose, Saved};
use crate::problems::Problem;
use crate::text::show_name;
pub(crate) use shelf::{Shelf, saved_in};
pub(crate) use table::{write_csv, write_table};

/// Who handed in what.
pub(crate) struct Class {
    pub(crate) problem: &'static Problem,
    /// How the students were told apart, in a line.
    pub(crate) reading: Text,
    pub(crate) students: Vec<Student>,
    /// The files that are no student's. None is a source.
    pub(crate) strays: Vec<PathBuf>,
}

pub(crate) struct Student {
    /// No classmate has the same.
    pub(crate) name: String,
    /// Each gets a row, so there is always one, if only to say that there is nothing to judge.
    pub(crate) programs: Vec<Handed>,
    pub(crate) other_files: Vec<OtherFile>,
}

/// A program that was handed in.
pub(crate) struct Handed {
    /// As it was found, with a zip standing as a folder.
    pub(crate) path: PathBuf,
    /// The part of that path which the student chose.
    pub(crate) name: String,
    /// The source on disk, or why there is none.
    pub(crate) source: Result<PathBuf, Text>,
}

/// A file that gets no row.
pub(crate) struct OtherFile {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(crate) why: Text,
    /// It is the student's own, and no program's part.
    pub(crate) is_unused: bool,
}

/// What became of one program.
pub(crate) struct Row<'a> {
    student: &'a Student,
    program: &'a Handed,
    state: State,
    mistakes: Vec<Named>,
    /// The first wrong step, or else what happened, or why it was not judged.
    note: String,
    /// Its saved page.
    page: Option<PathBuf>,
    json: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Judged(&'static str),
    NotJudged,
    /// Ctrl-C came first.
    NotReached,
}

/// A mistake, as the reader is to see it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Named {
    name: &'static str,
    title: String,
}

/// A class, and a row for each of its programs, in the same order.
pub(crate) struct Results<'a> {
    pub(crate) class: &'a Class,
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) lang: Lang,
}

/// How many students made a mistake.
struct Tally {
    mistake: Named,
    students: usize,
}

impl Class {
    /// Names the files that are no student's, if there are any.
    pub(crate) fn note_on_strays(&self, lang: Lang) -> Option<String> {
        if self.strays.is_empty() {
            return None;
        }
        let names: Vec<String> = self.strays.iter().map(|path| show_name(path)).collect();
        let names = names.join(", ");
        Some(say!(
            lang,
            "Not counted as a student, and not used: {names}",
            "학생으로 세지 않았고 쓰지도 않은 파일: {names}"
        ))
    }
}

impl<'a> Row<'a> {
    pub(crate) fn judged(
        student: &'a Student,
        program: &'a Handed,
        prose: Prose,
        saved: Option<Saved>,
    ) -> Self {
        let json = json(prose, saved.as_ref());
        let findings = prose.report.diagnosis.findings.all();
        let mistakes = findings.iter().filter_map(|finding| finding.mistake);
        let named = mistakes.map(|made| Named { name: made.name, title: prose.say(&made.title) });
        Self {
            student,
            program,
            state: State::Judged(prose.report.verdict()),
            mistakes: named.collect(),
            note: json["first_wrong_step"].as_str().map_or_else(|| prose.summary(), str::to_owned),
            page: saved.map(|saved| saved.page),
            json,
        }
    }

    pub(crate) fn not_judged(student: &'a Student, program: &'a Handed, reason: &str) -> Self {
        Self {
            student,
            program,
            state: State::NotJudged,
            mistakes: Vec::new(),
            note: escape(reason),
            page: None,
            json: json_of_failure_to_run(&program.path, reason),
        }
    }

    pub(crate) fn not_reached(student: &'a Student, program: &'a Handed, lang: Lang) -> Self {
        let reason =
            lang.pick("not reached before Ctrl-C", "Ctrl-C로 중단되어 채점하지 않았습니다");
        Self { state: State::NotReached, ..Self::not_judged(student, program, reason) }
    }

    pub(crate) fn verdict(&self) -> Option<&'static str> {
        if let State::Judged(verdict) = self.state { Some(verdict) } else { None }
    }

    pub(crate) fn has_passed(&self) -> bool {
        self.verdict() == Some("AC")
    }

    pub(crate) fn json(&self) -> Value {
        let others = self.student.other_files.iter().map(|file| file.path.to_string_lossy());
        let mut json = self.json.clone();
        json["student"] = json!(self.student.name);
        json["other_files"] = Value::from_iter(others);
        json["page"] = json!(self.page.as_ref().map(|page| page.to_string_lossy()));
        json
    }

    /// The line to look at first, or nothing.
    fn line(&self) -> String {
        self.json["line"].as_u64().map(|line| line.to_string()).unwrap_or_default()
    }

    /// How many of the student's files were not used. Only their first row tells.
    fn unused_files(&self) -> usize {
        if !std::ptr::eq(self.program, &self.student.programs[0]) {
            return 0;
        }
        self.student.other_files.iter().filter(|file| file.is_unused).count()
    }

    fn has_the_same_student(&self, other: &Self) -> bool {
        std::ptr::eq(self.student, other.student)
    }
}

impl<'a> Results<'a> {
    /// Each student's rows.
    fn by_student(&self) -> impl Iterator<Item = &[Row<'a>]> {
        self.rows.chunk_by(Row::has_the_same_student)
    }

    fn count_students(&self, test: impl Fn(&[Row]) -> bool) -> usize {
        self.by_student().filter(|rows| test(rows)).count()
    }

    fn is_interrupted(&self) -> bool {
        has_any(&self.rows, State::NotReached)
    }

    /// A student passes if all their programs do.
    fn totals(&self) -> String {
        let lang = self.lang;
        let all = self.class.students.len();
        let passed = self.count_students(|rows| rows.iter().all(Row::has_passed));
        let unjudged = self.count_students(|rows| has_any(rows, State::NotJudged));
        let unreached = self.count_students(|rows| has_any(rows, State::NotReached));

        let mut totals =
            say!(lang, "{passed} of {all} passed.", "{all}명 중 {passed}명이 맞았습니다.");
        if unjudged > 0 {
            totals += &say!(
                lang,
                " {unjudged} could not be judged.",
                " {unjudged}명은 채점할 수 없었습니다."
            );
        }
        if unreached > 0 {
            totals += &say!(
                lang,
                " Interrupted, with {unreached} not reached.",
                " 중단되어 {unreached}명은 채점하지 않았습니다."
            );
        }
        totals
    }

    /// The commonest mistake comes first.
    fn tallies(&self) -> Vec<Tally> {
        let mut mistakes: Vec<&Named> = self.rows.iter().flat_map(|row| &row.mistakes).collect();
        mistakes.sort();
        mistakes.dedup();
        let tally = |mistake: &Named| Tally {
            mistake: mistake.clone(),
            students: self
                .count_students(|rows| rows.iter().any(|row| row.mistakes.contains(mistake))),
        };
        let mut tallies: Vec<Tally> = mistakes.into_iter().map(tally).collect();
        tallies.sort_by_key(|tally| Reverse(tally.students));
        tallies
    }
}

fn has_any(rows: &[Row], state: State) -> bool {
    rows.iter().any(|row| row.state == state)
}
