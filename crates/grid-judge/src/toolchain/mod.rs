//! From a source file to a program, the way a judge would build it. A language is a row of
//! [`LANGUAGES`], with a function that builds it and a [`Syntax`] for the tokeniser.

mod bundle;
mod java;
mod native;
mod pool;
mod program;
mod script;
mod source;
mod table;
mod tool;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;
use grid_io::Text;

use crate::problems::Problem;
use crate::process::{self, Limits, MIB};
use crate::syntax::Syntax;
use pool::Pool;
use program::Home;
pub(crate) use program::Program;
pub use program::{Runner, Start};
pub(crate) use source::{Source, decode};
pub(crate) use table::LANGUAGES;
use tool::Tool;

pub(crate) struct Language {
    /// Of its source files. Letter case is ignored unless another row has it right.
    extensions: &'static [&'static str],
    /// The names of its interpreters, less any version, for a command after `--`.
    interpreters: &'static [&'static str],
    time: Allowance,
    memory: Allowance,
    pub(crate) syntax: Syntax,
    /// What its runtime writes to standard error when it has run out of memory.
    pub(crate) out_of_memory: Option<&'static str>,
    /// What else helps a program in it that is too slow.
    pub(crate) advice_on_speed: Option<&'static Text>,
    tool: &'static Tool,
    build: fn(Job) -> Result<Build>,
}

/// A judge's limit, in seconds or MiB, is multiplied by `times`, and then `plus` is added.
#[derive(Clone, Copy)]
struct Allowance {
    times: u32,
    plus: u64,
}

/// One source, about to be built.
#[derive(Clone)]
struct Job {
    source: Source,
    limits: Limits,
    /// The compiler or the interpreter.
    tool: PathBuf,
    folder: Arc<tempfile::TempDir>,
}

pub(crate) enum Build {
    Ready(Box<Built>),
    /// The compiler's message.
    Failed(Text),
}

pub(crate) struct Built {
    pub(crate) program: Program,
    pub(crate) builder: Arc<dyn Builder>,
    /// What it took to build it that another judge might not do.
    pub(crate) notes: Vec<Text>,
}

/// Builds other versions of one program.
pub(crate) trait Builder: Send + Sync {
    /// How many copies it is worth asking for at once.
    fn batch(&self) -> usize;

    /// Builds each of `texts`, which differ little from `base`, as quickly as can be: the programs
    /// may be slow. One that does not compile gives `None`, or a program that crashes.
    fn copies(&self, base: &str, texts: &[String]) -> Result<Vec<Option<Program>>>;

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
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
        LANGUAGES.iter().find(|language| language.interpreters.contains(&name))
    }

    /// A problem's limits, with what Baekjoon allows on top for this language, if it is known.
    pub(crate) fn limits(language: Option<&Self>, problem: &Problem) -> Limits {
        let [time, memory] = language.map_or([table::AS_STATED; 2], |it| [it.time, it.memory]);
        Limits {
            time: problem.time_limit * time.times + Duration::from_secs(time.plus),
            memory_bytes: (problem.memory_limit_mib * u64::from(memory.times) + memory.plus) * MIB,
        }
    }
}

impl Source {
    /// Builds a copy in a folder of its own. Fails if the language's tools are missing.
    pub(crate) fn build(&self, limits: Limits) -> Result<Build> {
        let (tool, folder) = (self.language.tool.find()?, Arc::new(process::scratch_folder()?));
        (self.language.build)(Job { source: self.clone(), limits, tool, folder })
    }
}

impl Job {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Where a program lives whose source was copied to the file `copy`.
    fn home(&self, copy: &str) -> Home {
        Home::new(Arc::clone(&self.folder), copy, self.source.name())
    }

    fn failed(&self, copy: &str, complaint: &Text) -> Build {
        Build::Failed(Text::from_fn(|lang| {
            self.home(copy).as_the_user_knows_it(complaint.get(lang))
        }))
    }

    /// Servers that are started with these words.
    fn pool(&self, words: Vec<OsString>) -> Arc<Pool> {
        Arc::new(Pool::new(words, Arc::clone(&self.folder)))
    }

    /// A name in the folder that no other copy has.
    fn fresh_name(&self) -> String {
        static DRAFTS: AtomicUsize = AtomicUsize::new(0);
        format!("copy{}", DRAFTS.fetch_add(1, Ordering::Relaxed))
    }

    fn program(&self, copy: &str, words: Vec<OsString>) -> Program {
        Program::new(words, Some(self.source.language), Some(self.home(copy)))
    }
}

/// For a compiler with no quicker way, a copy is a whole build.
impl Builder for Job {
    fn batch(&self) -> usize {
        1
    }

    fn copies(&self, _: &str, texts: &[String]) -> Result<Vec<Option<Program>>> {
        let copy = |text: &String| Ok(self.source.with_text(text.clone()).build(self.limits)?.ok());
        texts.iter().map(|text| copy(text).map(|built| built.map(|it| it.program))).collect()
    }
}

impl Build {
    fn ready(program: Program, builder: impl Builder + 'static, notes: Vec<Text>) -> Self {
        Self::Ready(Box::new(Built { program, builder: Arc::new(builder), notes }))
    }

    pub(crate) fn ok(self) -> Option<Built> {
        match self {
            Self::Ready(built) => Some(*built),
            Self::Failed(_) => None,
        }
    }
}
