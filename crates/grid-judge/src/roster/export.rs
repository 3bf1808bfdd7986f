//! The exports of learning platforms, which put the student into the name of each file.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use regex_lite::Regex;

use super::archive::{Unpacker, create};
use super::file::File;
use crate::process::MIB;

/// Each platform's names. `id` tells apart two students of one `name`. `file` is what the student
/// called the file, and files with the same `batch` were handed in together.
const PATTERNS: [(&str, &str); 3] = [
    // Kim_2001_assignsubmission_file_dam.py, or a folder without the `dam.py`
    ("Moodle", r"^(?<batch>(?<id>(?<name>.+)_\d+)_assignsubmission_[a-z]+)_?(?<file>.*)$"),
    // Homework_kim_attempt_2026-03-02-10-15-00_dam.py, and a receipt that ends in `-00.txt`
    (
        "Blackboard",
        r"^(?<batch>(?<id>.+_(?<name>[^_]+))_[^_]+_\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$",
    ),
    // kim_1001_5001_dam.py, kim_LATE_1001_5002_dam-1.py or kim_1001_text.html
    ("Canvas", r"^(?<name>[^_]+)(_LATE|_late)?_(?<id>\d{3,})_([1-9]\d{3,}_(?<file>.+)|\w+\.html)$"),
];

pub(super) struct Export {
    pub(super) platform: &'static str,
    pattern: Regex,
}

/// What an export's name says of a file.
pub(super) struct Label {
    /// The level of that name.
    pub(super) level: usize,
    pub(super) name: String,
    /// The name, and what tells it from a namesake's.
    pub(super) full_name: String,
    /// The student's own name for the file, or nothing.
    pub(super) file: String,
    batch: String,
}

impl Export {
    /// The platform that named most of the programs, if one did.
    pub(super) fn of(files: &[File]) -> Option<Self> {
        let programs: Vec<&File> = files.iter().filter(|file| file.may_be_a_program()).collect();
        let mut exports = PATTERNS.into_iter().map(|(platform, pattern)| Self {
            platform,
            pattern: Regex::new(pattern).expect("the patterns are valid"),
        });
        exports.find(|export| {
            let labelled = programs.iter().filter_map(|file| export.label(file));
            2 * labelled.count() > programs.len()
        })
    }

    pub(super) fn label(&self, file: &File) -> Option<Label> {
        let mut names = file.place.names.iter().enumerate();
        let (level, found) =
            names.find_map(|(level, name)| Some((level, self.pattern.captures(name)?)))?;
        let part = |group: &str| found.name(group).map_or("", |part| part.as_str()).to_owned();
        let (name, id) = (part("name"), part("id"));
        let full_name = if id.contains('_') { id } else { format!("{name}_{id}") };
        Some(Label { level, name, full_name, file: part("file"), batch: part("batch") })
    }

    /// Copies each student's loose files to a folder of their own, under the names that the student
    /// gave them, so that `Main.java` finds `Water.java` again.
    pub(super) fn restore_names(&self, files: &mut [File], unpacker: &mut Unpacker) -> Result<()> {
        let folder = unpacker.new_folder()?;
        let mut batches: HashMap<(String, String), usize> = HashMap::new();
        for (number, file) in files.iter_mut().enumerate() {
            let Some(label) = self.label(file) else { continue };
            if label.level < file.level() || label.file.is_empty() {
                continue;
            }
            let Some(bytes) = file.on_disk.as_deref().and_then(read_if_small) else { continue };

            let batch = *batches.entry((label.full_name, label.batch)).or_insert(number);
            let names = [batch.to_string(), self.own_name(label.file)];
            let (path, mut copy) = create(&folder, &names, number)?;
            copy.write_all(&bytes)?;
            file.on_disk = Some(path);
        }
        Ok(())
    }

    /// Canvas numbers a file that was handed in before: `Main.java` comes back as `Main-1.java`.
    fn own_name(&self, name: String) -> String {
        let renamed = || {
            let (stem, extension) = name.rsplit_once('.')?;
            let (own_stem, number) = stem.rsplit_once('-')?;
            number.parse::<u8>().ok()?;
            Some(format!("{own_stem}.{extension}"))
        };
        if self.platform == "Canvas" { renamed().unwrap_or(name) } else { name }
    }
}

/// No source is larger, so a video is not copied.
fn read_if_small(path: &Path) -> Option<Vec<u8>> {
    let facts = path.metadata().ok()?;
    if facts.is_file() && facts.len() <= MIB { fs::read(path).ok() } else { None }
}
