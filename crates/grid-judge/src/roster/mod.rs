//! Who is in a class, and what each student handed in.
//!
//! First every file is listed (`gather`). Then one rule for the whole class says whose each is
//! (`reading`): a student is a name in an `export`, or else an entry at one `level` of folders.
//! Only then is it decided which of a student's files to judge (`work`).

mod archive;
mod export;
mod file;
mod gather;
mod level;
mod reading;
mod words;
mod work;
mod zip_names;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use grid_io::text;

use crate::problems::Problem;
use crate::report::class::{Class, Student};
use crate::text::join;
use archive::Unpacker;
use file::{File, Kind};
use reading::{Owner, Reading};
use work::{Sorter, why_no_source};

/// Finds a class's work. What it has unpacked is removed when it is dropped.
pub(crate) struct Roster {
    problem: &'static Problem,
    /// The students' level, if the teacher gave it.
    level: Option<usize>,
    unpacker: Unpacker,
}

pub(crate) fn is_zip(path: &Path) -> bool {
    path.is_file() && file::has_zip_extension(path)
}

impl Roster {
    pub(crate) fn new(problem: &'static Problem, level: Option<usize>) -> Self {
        Self { problem, level, unpacker: Unpacker::default() }
    }

    /// The class in `paths`, less our own folder of `reports`. Fails if it has no source at all.
    pub(crate) fn read(&mut self, paths: &[PathBuf], reports: &Path) -> Result<Class> {
        let problem = self.problem;
        let mut files = gather::gather(paths, reports, &mut self.unpacker);
        if !files.iter().any(File::is_a_source) {
            let none = text!("there is no source file to judge.", "채점할 소스 파일이 없습니다.");
            bail!(join([&none, &why_no_source(&Vec::from_iter(&files))]));
        }

        let reading = Reading::of(&files, problem, self.level);
        if let Some(export) = &reading.export {
            export.restore_names(&mut files, &mut self.unpacker)?;
        }
        mark_parts_of_programs(&mut files);

        let mut owners: BTreeMap<Owner, Vec<&File>> = BTreeMap::new();
        let mut strays = Vec::new();
        for file in &files {
            let whole = if let Kind::PartOf(program) = file.kind { &files[program] } else { file };
            match reading.owner(whole, problem) {
                Some(owner) => owners.entry(owner).or_default().push(file),
                None if file.is_clutter() => {}
                None => strays.push(file.place.path.clone()),
            }
        }

        let example = owners.keys().next().expect("a source always has an owner");
        let sorter = Sorter { class: &files, reading: &reading, problem };
        let students = students(&owners, &sorter);
        Ok(Class { problem, reading: reading.describe(owners.len(), example), students, strays })
    }
}

/// A program in several files goes by the one that needs the others and is needed by none.
fn mark_parts_of_programs(files: &mut [File]) {
    let parts: Vec<Vec<PathBuf>> = files.iter().map(File::parts).collect();
    let needed: HashSet<&PathBuf> = parts.iter().flatten().collect();
    let mut programs_by_part: HashMap<&PathBuf, usize> = HashMap::new();
    for (index, file) in files.iter().enumerate() {
        if file.on_disk.as_ref().is_some_and(|path| !needed.contains(path)) {
            programs_by_part.extend(parts[index].iter().map(|part| (part, index)));
        }
    }
    for file in files {
        if let Some(&program) = file.on_disk.as_ref().and_then(|path| programs_by_part.get(path)) {
            file.kind = Kind::PartOf(program);
        }
    }
}

/// Namesakes go by their full names.
fn students(owners: &BTreeMap<Owner, Vec<&File>>, sorter: &Sorter) -> Vec<Student> {
    let student = |(owner, files): (&Owner, &Vec<&File>)| {
        let has_a_namesake = owners.keys().any(|other| other != owner && other.name == owner.name);
        let name = if has_a_namesake { &owner.full_name } else { &owner.name };
        sorter.student(name.clone(), files)
    };
    owners.iter().map(student).collect()
}
