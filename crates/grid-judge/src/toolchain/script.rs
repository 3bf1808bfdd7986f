//! Python and JavaScript. They run from a copy, so that no neighbouring `queue.py` can take the
//! place of a standard module.

use std::ffi::OsString;
use std::sync::Arc;

use anyhow::Result;

use super::javascript_text::{as_a_script, has_import_or_export, with_ticks};
use super::{Build, Builder, Built, Job, Pool, Program};
use crate::process;
use crate::source::{Splice, apply};

/// The name of the source's copy. A learner's own module may well be called `solution`.
const COPY: &str = "judged_program";

/// The most stack that node gets. It would crash if the system gave it less than it was told.
const NODES_STACK_KIB: u64 = 65_500;

/// An interpreter, ready for any version of one source.
struct Interpreter {
    job: Job,
    kind: Kind,
    /// All of its command but the copy.
    words: Vec<OsString>,
    pool: Option<Arc<Pool>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Python,
    /// JavaScript with `require`.
    Script,
    /// JavaScript with `import`, and with `await` outside of functions.
    Module,
}

pub(super) fn python(job: Job) -> Result<Build> {
    let mut words: Vec<OsString> = vec![job.tool.path.clone().into(), "-Xutf8".into()];
    let mut server = words.clone();
    server.push(job.write("judge_warm.py", include_str!("support/warm.py"))?.into());
    for (_, module) in &job.source.companions {
        let name = job.source.name_of(module);
        job.write(&name, &without_coding(&module.text))?;
        server.extend(name.with_extension("").iter().next().map(OsString::from));
    }
    if !process::can_raise_stack() {
        words.push(job.write("large_stack.py", include_str!("support/large_stack.py"))?.into());
    }
    let pool = Some(Pool::new(&job.folder, server));
    Interpreter { job, kind: Kind::Python, words, pool }.build()
}

/// A `.js` file may be of either kind, and node itself tells which.
pub(super) fn javascript(job: Job) -> Result<Build> {
    job.write_companions()?;
    if job.source.has_extension("mjs") {
        return node(job, Kind::Module);
    }
    let script = node(job.clone(), Kind::Script)?;
    if script.is_ok() {
        return Ok(script);
    }
    let looks_like_a_module = has_import_or_export(&job.source.text);
    let module = node(job, Kind::Module)?;
    Ok(if module.is_ok() || looks_like_a_module { module } else { script })
}

fn node(job: Job, kind: Kind) -> Result<Build> {
    let node = OsString::from(&job.tool.path);
    let prelude = job.write("as_on_linux.cjs", include_str!("support/as_on_linux.cjs"))?;
    let mut words = vec![node.clone(), "-r".into(), prelude.into()];
    if process::can_raise_stack() {
        let half_the_memory_kib = job.limits.memory_bytes / 1024 / 2;
        words.push(format!("--stack-size={}", half_the_memory_kib.min(NODES_STACK_KIB)).into());
    }
    let mut companions = job.source.companions.iter().map(|(_, file)| file);
    if companions.any(|file| file.has_extension("js") && has_import_or_export(&file.text)) {
        job.write("package.json", r#"{ "type": "module" }"#)?;
    }

    // A server could not load other files afresh for each run, and what it runs is an edited copy.
    let mut pool = None;
    if job.source.companions.is_empty() && job.source.dangerous_line().is_none() {
        let server = job.write("warm.cjs", include_str!("support/warm.cjs"))?;
        pool = Some(Pool::new(&job.folder, vec![node, server.into()]));
    }
    Interpreter { job, kind, words, pool }.build()
}

/// The copy is UTF-8, whatever a comment such as `# coding: cp949` says of the original.
fn without_coding(text: &str) -> String {
    let mut plain = String::new();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let is_a_comment = line.trim_start().starts_with('#');
        let declares_it = index < 2 && is_a_comment && line.contains("coding");
        plain += if declares_it { "\n" } else { line };
    }
    plain
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Script => "cjs",
            Self::Module => "mjs",
        }
    }

    /// The options with which the interpreter compiles a file, and does not run it.
    fn check(self) -> &'static [&'static str] {
        const COMPILE: &str = "import sys; sys.tracebacklimit = 0; \
                               compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        match self {
            Self::Python => &["-I", "-S", "-Xutf8", "-c", COMPILE],
            Self::Script | Self::Module => &["--check"],
        }
    }
}

impl Interpreter {
    fn build(self) -> Result<Build> {
        let job = self.with_copy(COPY, &self.job.source.text)?;
        let program = self.program(&job, &job.source.text)?;
        let checked = job.run_tool(&[self.kind.check(), &[&job.copy]].concat())?;
        Ok(checked.map(|()| Built::new(program, self).with_notes(job.note_on_companions())))
    }

    fn with_copy(&self, name: &str, text: &str) -> Result<Job> {
        self.job.with_copy(&format!("{name}.{}", self.kind.extension()), &without_coding(text))
    }

    fn copy(&self, text: &str) -> Result<Program> {
        self.program(&self.with_copy(&self.job.fresh_name(), text)?, text)
    }

    /// The job's copy, which has this text, as a program.
    fn program(&self, job: &Job, text: &str) -> Result<Program> {
        let mut words = self.words.clone();
        words.push(job.path(&job.copy).into());
        let program = Program::built(job, words);
        let script = match self.kind {
            Kind::Python => {
                return Ok(program.warm_in(self.pool.as_ref(), format!("../{}", job.copy)));
            }
            Kind::Script => Some(text.to_owned()),
            Kind::Module => as_a_script(text),
        };
        let Some(script) = script else { return Ok(program) };
        let warm_copy = format!("{}.warm", job.copy);
        job.write(&warm_copy, &with_ticks(&script))?;
        Ok(program.warm_in(self.pool.as_ref(), format!("../{warm_copy}")))
    }
}

impl Builder for Interpreter {
    fn exact(&self, text: &str) -> Result<Option<Program>> {
        self.copy(text).map(Some)
    }

    fn probed(&self, text: &str) -> Result<Option<Program>> {
        self.job.write("judge_probe.py", include_str!("probes/judge_probe.py"))?;
        self.job.write("judge_probe.cjs", include_str!("probes/judge_probe.cjs"))?;
        self.copy(text).map(Some)
    }

    fn copies(&self, base: &str, edits: &[Vec<Splice>]) -> Result<Vec<Option<Program>>> {
        let copy = |edit: &Vec<Splice>| apply(base, edit).map(|text| self.copy(&text)).transpose();
        edits.iter().map(copy).collect()
    }
}
