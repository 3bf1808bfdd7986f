//! Where a class's pages are saved: its table, and beside it a folder under each student's name.
//!
//! The first class that is saved in a folder has that folder, and any other gets one inside it.
//! A hidden record says which class it is and which folders are its own, so that judging it again
//! replaces those and nothing else.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json};

use super::{Class, Handed, Results, Row, State, Student, has_any, pages};
use crate::files::{portable_name, write_all};
use crate::report::save::{REPORT_FILES, save_in};
use crate::report::{Prose, Saved};
use crate::text::readable;

const INDEX: &str = "index.html";
/// The table of a run that was interrupted, where a whole one is saved already.
const PARTIAL_INDEX: &str = "interrupted.html";
const RECORD: &str = ".class.json";
const STUDENTS_PAGE: &str = "report.html";

/// Every page of ours has this in its head.
const OUR_MARK: &str = r#"<meta name="generator" content="grid-judge">"#;

/// One class's place among the saved reports.
pub(crate) struct Shelf {
    folder: PathBuf,
    /// By the students' names.
    subfolders: HashMap<String, String>,
}

#[derive(Default)]
struct Record {
    problem: String,
    /// The full paths of the programs.
    sources: Vec<String>,
    subfolders: Vec<String>,
}

/// What a class has saved in `folder`, if one has.
pub(crate) fn saved_in(folder: &Path) -> Vec<PathBuf> {
    let Some(record) = Record::read(folder) else { return Vec::new() };
    let names = record.subfolders.iter().map(String::as_str).chain([INDEX, PARTIAL_INDEX]);
    names.map(|name| folder.join(name)).collect()
}

impl Shelf {
    /// `origin` is the folder or zip that the class came in.
    pub(crate) fn open(root: &Path, class: &Class, origin: &Path) -> Result<Self> {
        let mut record = Record::of(class);
        let folder = folder_for(&record, root, origin);
        let ours = Record::read(&folder).unwrap_or_default().subfolders;

        // In lower case, as Windows and macOS do not tell `Kim` from `kim`.
        let mut taken = HashSet::from([INDEX, PARTIAL_INDEX, RECORD].map(str::to_owned));
        let mut subfolders = HashMap::new();
        for student in &class.students {
            let is_free = |name: &String| {
                let is_anothers = !ours.contains(name) && exists(&folder.join(name));
                !is_anothers && !taken.contains(&name.to_lowercase())
            };
            let name = first_free(&student.name, is_free);
            taken.insert(name.to_lowercase());
            subfolders.insert(student.name.clone(), name);
        }

        record.subfolders = subfolders.values().cloned().chain(ours).collect();
        record.subfolders.sort();
        record.subfolders.dedup();
        record.write(&folder)?;
        Ok(Self { folder, subfolders })
    }

    /// A student's only report is their page. Several get a folder each.
    pub(crate) fn save(&self, student: &Student, program: &Handed, prose: Prose) -> Result<Saved> {
        let mut folder = self.folder_of(student);
        let mut way_up = "..";
        if student.programs.len() > 1 {
            let before = student.programs.iter().take_while(|other| !std::ptr::eq(*other, program));
            folder.push(portable_name(&format!("{}-{}", before.count() + 1, program.name)));
            way_up = "../..";
        }
        clear(&folder);
        save_in(&folder, prose, pages::student(student, way_up, prose.lang))
    }

    /// Gives a page to each student whose page is not one program's report.
    pub(crate) fn save_overviews(&self, results: &mut Results) -> Result<()> {
        for rows in results.rows.chunk_by_mut(Row::has_the_same_student) {
            let has_a_page = matches!(rows, [only] if only.state != State::NotJudged);
            if has_a_page || has_any(rows, State::NotReached) {
                continue;
            }
            let folder = self.folder_of(rows[0].student);
            clear(&folder);
            write_all(&folder, &[(STUDENTS_PAGE, pages::overview(rows, &folder, results.lang)?)])?;
            for row in rows {
                row.page.get_or_insert(folder.join(STUDENTS_PAGE));
            }
        }
        Ok(())
    }

    /// Gives the path of the class's page.
    pub(crate) fn save_index(&self, results: &Results) -> Result<PathBuf> {
        let would_replace_more = results.is_interrupted() && exists(&self.folder.join(INDEX));
        let name = if would_replace_more { PARTIAL_INDEX } else { INDEX };
        write_all(&self.folder, &[(name, pages::index(results, &self.folder)?)])?;
        if !would_replace_more {
            let _ = fs::remove_file(self.folder.join(PARTIAL_INDEX));
        }
        Ok(self.folder.join(name))
    }

    fn folder_of(&self, student: &Student) -> PathBuf {
        self.folder.join(&self.subfolders[&student.name])
    }
}

/// `root`, unless another class has it or a page there is not ours.
fn folder_for(record: &Record, root: &Path, origin: &Path) -> PathBuf {
    let is_this_class = |folder: &Path| {
        let pages = [INDEX, PARTIAL_INDEX].map(|name| folder.join(name));
        Record::read(folder).is_some_and(|old| record.is_the_same_class_as(&old))
            && pages.iter().all(|page| !exists(page) || is_our_page(page))
    };
    let is_unused = [INDEX, PARTIAL_INDEX, RECORD].iter().all(|name| !exists(&root.join(name)));
    if is_unused || is_this_class(root) {
        return root.to_owned();
    }
    let origin = readable(origin);
    let name = origin.file_stem().map_or("class".into(), |stem| stem.to_string_lossy());
    let is_free = |name: &String| !exists(&root.join(name)) || is_this_class(&root.join(name));
    root.join(first_free(&name, is_free))
}

/// The first of `kim`, `kim-2`, `kim-3` and so on that is free.
fn first_free(name: &str, is_free: impl Fn(&String) -> bool) -> String {
    let name = portable_name(name);
    let numbered = (2..).map(|number: usize| format!("{name}-{number}"));
    [name.clone()].into_iter().chain(numbered).find(is_free).expect("the numbers do not end")
}

/// Last time's counterexample must not stay beside a report that has none.
fn clear(folder: &Path) {
    for name in REPORT_FILES {
        let _ = fs::remove_file(folder.join(name));
    }
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn is_our_page(path: &Path) -> bool {
    path.is_file() && fs::read_to_string(path).is_ok_and(|page| page.contains(OUR_MARK))
}

impl Record {
    fn of(class: &Class) -> Self {
        let programs = class.students.iter().flat_map(|student| &student.programs);
        let paths = programs.filter_map(|program| path::absolute(&program.path).ok());
        Self {
            problem: class.problem.name.to_owned(),
            sources: paths.map(|path| path.to_string_lossy().into_owned()).collect(),
            subfolders: Vec::new(),
        }
    }

    /// Late work does not make it another class. Other work in a zip of the same name does.
    fn is_the_same_class_as(&self, old: &Self) -> bool {
        let kept = old.sources.iter().filter(|source| self.sources.contains(source)).count();
        self.problem == old.problem && 2 * kept > old.sources.len()
    }

    fn read(folder: &Path) -> Option<Self> {
        let path = folder.join(RECORD);
        if !path.is_file() {
            return None;
        }
        let record: Value = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        let list = |key: &str| serde_json::from_value(record[key].clone()).ok();
        Some(Self {
            problem: record["problem"].as_str()?.to_owned(),
            sources: list("sources")?,
            subfolders: list("subfolders")?,
        })
    }

    fn write(&self, folder: &Path) -> Result<()> {
        let Self { problem, sources, subfolders } = self;
        let record = json!({ "problem": problem, "sources": sources, "subfolders": subfolders });
        write_all(folder, &[(RECORD, format!("{record:#}\n"))])
    }
}
