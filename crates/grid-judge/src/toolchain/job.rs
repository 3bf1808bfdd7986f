//! The temporary folder in which one source and its copies are built.

use std::ffi::OsStr;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use grid_io::{Text, text};
use tempfile::TempDir;

use super::tool::{self, Found};
use super::{Builder, Program, Source, Workshop};
use crate::process::{self, Limits, Run};
use crate::source::{Splice, apply};

#[derive(Clone)]
pub(super) struct Job {
    pub(super) source: Arc<Source>,
    pub(super) limits: Limits,
    /// The compiler or the interpreter.
    pub(super) tool: Found,
    pub(super) folder: Arc<TempDir>,
    pub(super) workshop: Arc<Workshop>,
    /// The name of the source's copy in the folder.
    pub(super) copy: String,
    /// How many programs may be at work at once.
    pub(super) cores: usize,
}

impl Job {
    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.with_file_name(""))?;
        Ok(fs::write(&path, text).map(|()| path)?)
    }

    /// Puts the program's other files where its copy finds them.
    pub(super) fn write_companions(&self) -> Result<()> {
        for (_, file) in &self.source.companions {
            self.write(self.source.name_of(file), &file.text)?;
        }
        Ok(())
    }

    pub(super) fn note_on_companions(&self) -> Option<Text> {
        if self.source.companions.is_empty() {
            return None;
        }
        let names: Vec<String> = self.source.companions.iter().map(|(_, it)| it.name()).collect();
        let names = names.join(", ");
        Some(text!(
            "It was built with {names}. Another judge may want it all in one file.",
            "{names} 파일도 함께 사용했습니다. 다른 채점기에 낼 때는 한 파일로 합쳐야 할 수 있습니다."
        ))
    }

    /// The same job, with `text` in the file `name` as the source's copy.
    pub(super) fn with_copy(&self, name: &str, text: &str) -> Result<Self> {
        self.write(name, text).map(|_| Self { copy: name.to_owned(), ..self.clone() })
    }

    /// A name in the folder that no other copy has.
    pub(super) fn fresh_name(&self) -> String {
        static COPIES: AtomicUsize = AtomicUsize::new(0);
        format!("copy{}", COPIES.fetch_add(1, Ordering::Relaxed))
    }

    /// Runs the tool in the folder. The inner error is its complaint.
    pub(super) fn run_tool(&self, words: &[impl AsRef<OsStr>]) -> Result<Result<(), Text>> {
        let (mut command, folder) = (Command::new(&self.tool.path), self.folder.path());
        // MinGW cannot keep its own files in a folder with Hangul in its name.
        command.args(words).current_dir(folder).env("TMP", folder).env("TEMP", folder);
        Ok(self.complaint_in(process::run(command, "", tool::LIMITS)?))
    }

    /// What a tool says of the source, unless its run ended well.
    pub(super) fn complaint_in(&self, run: Run) -> Result<(), Text> {
        match (run.excess, run.crash) {
            (None, None) => Ok(()),
            (None, _) => Err(self.as_the_user_knows_it(&(run.stderr + &run.stdout)).into()),
            _ => Err(text!(
                "the compiler went over its limits",
                "컴파일러가 시간이나 메모리 제한을 넘었습니다"
            )),
        }
    }

    /// A tool's message, with the user's file in the place of our copy.
    pub(super) fn as_the_user_knows_it(&self, message: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        message.replace(&folder, "").replace(&self.copy, &self.source.name())
    }
}

/// For a compiler with no quicker way, a copy is a whole build.
impl Builder for Job {
    fn exact(&self, text: &str) -> Result<Option<Program>> {
        let build = self.source.with_text(text.to_owned()).build(&self.workshop, self.limits, 1)?;
        Ok(build.ok().map(|built| built.program))
    }

    fn copies(&self, base: &str, edits: &[Vec<Splice>]) -> Result<Vec<Option<Program>>> {
        let copy = |edit: &Vec<Splice>| apply(base, edit).map_or(Ok(None), |it| self.exact(&it));
        edits.iter().map(copy).collect()
    }
}
