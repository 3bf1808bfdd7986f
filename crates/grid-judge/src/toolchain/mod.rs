//! From a source file to a program, the way a judge would build it. A language is a row of
//! `LANGUAGES`, with a function that builds it and a `Syntax` for the parser.

mod bundle;
mod headers;
mod java;
mod java_text;
mod javac;
mod javascript_text;
mod job;
mod modules;
mod native;
mod native_copies;
mod notebook;
mod pool;
mod program;
mod script;
mod slots;
mod source;
mod table;
mod tool;
mod workshop;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use grid_io::Text;

use crate::problems::Problem;
use crate::process::{Limits, MIB};
use crate::source::{Splice, Syntax};
use job::Job;
use pool::Pool;
pub(crate) use program::Program;
pub use program::{Runner, Start};
pub(crate) use source::{Source, decode};
pub(crate) use table::LANGUAGES;
pub(crate) use workshop::Workshop;

pub(crate) struct Language {
    /// Of its source files. Letter case is ignored unless another row has it right.
    extensions: &'static [&'static str],
    /// The names of its interpreters, less any version, for `--with` or a command after `--`.
    interpreters: &'static [&'static str],
    /// Whether `--with` may choose what runs it.
    is_interpreted: bool,
    time: Allowance,
    memory: Allowance,
    pub(crate) syntax: Syntax,
    tool: &'static tool::Tool,
    /// Finds a program's other files, each with the line that leads to it.
    companions: fn(&Source) -> Vec<(usize, Source)>,
    build: fn(Job) -> Result<Build>,
    /// How many copies it is worth building at once.
    pub(crate) batch: usize,
    /// How many edits can be tried in a second or two.
    pub(crate) most_edits: usize,
}

/// A judge's limit, in seconds or MiB, is multiplied by `times`, and then `plus` is added.
#[derive(Clone, Copy)]
struct Allowance {
    times: u32,
    plus: u64,
}

/// The error is the compiler's message.
pub(crate) type Build = Result<Built, Text>;

pub(crate) struct Built {
    pub(crate) program: Program,
    pub(crate) builder: Arc<dyn Builder>,
    /// What it took to build it that another judge might not do.
    pub(crate) notes: Vec<Text>,
}

/// Builds other versions of one program.
pub(crate) trait Builder: Send + Sync {
    /// Builds another text just as the source was built. Gives `None` if it does not compile.
    fn exact(&self, text: &str) -> Result<Option<Program>>;

    /// Builds `base` with each of the edits, as quickly as can be: the programs may be slow. One
    /// that does not compile gives `None`, or a program that crashes.
    fn copies(&self, base: &str, edits: &[Vec<Splice>]) -> Result<Vec<Option<Program>>>;

    /// Builds a text with probes in it, and with the code in `probes/` that those call.
    fn probed(&self, _text: &str) -> Result<Option<Program>> {
        Ok(None)
    }

    /// A build that tells where it indexes outside an array, if the language does not do so anyway
    /// and the compiler can.
    fn sanitized(&self) -> Result<Option<Program>> {
        Ok(None)
    }
}

impl Language {
    pub(crate) fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| LANGUAGES.iter().find(|it| it.extensions.contains(&extension));
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }

    /// The language whose interpreter this is.
    pub(crate) fn run_by(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?.to_lowercase();
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.iter().find(|language| language.interpreters.contains(&name))
    }

    /// A problem's limits, with what Baekjoon allows on top for this language, if it is known.
    pub(crate) fn limits(language: Option<&Self>, problem: &Problem) -> Limits {
        let Self { time, memory, .. } = language.unwrap_or(&table::C);
        Limits {
            time: problem.time_limit * time.times + Duration::from_secs(time.plus),
            memory_bytes: (problem.memory_limit_mib * u64::from(memory.times) + memory.plus) * MIB,
        }
    }
}

impl Built {
    fn new(program: Program, builder: impl Builder + 'static) -> Self {
        Self { program, builder: Arc::new(builder), notes: Vec::new() }
    }

    fn with_notes(mut self, notes: impl IntoIterator<Item = Text>) -> Self {
        self.notes.extend(notes);
        self
    }
}
