//! Python and JavaScript. They run from a copy, so that no neighbouring `queue.py` can take the
//! place of a standard module.

use std::ffi::OsString;
use std::fs;
use std::sync::Arc;

use anyhow::Result;

use super::{Build, Builder, Job, tool};
use crate::process::CAN_RAISE_STACK;
use crate::syntax::{Code, apply};
use crate::toolchain::{Pool, Program};

/// An interpreter, ready for any version of one source.
struct Interpreter {
    job: Job,
    options: Vec<OsString>,
    extension: &'static str,
    /// Makes the text of a copy.
    adapt: fn(&str) -> String,
    pool: Option<Arc<Pool>>,
    /// What a loop must call, if the pool's servers have no other way to stop it.
    tick: Option<&'static str>,
}

pub(super) fn python(job: Job) -> Result<Build> {
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                         compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    fs::write(job.path("judge_warm.py"), include_str!("support/warm.py"))?;
    let pool = job.pool(vec![job.tool.clone().into(), job.path("judge_warm.py").into()]);
    let options = vec!["-Xutf8".into()];
    Interpreter {
        job,
        options,
        extension: "py",
        adapt: without_coding,
        pool: Some(pool),
        tick: None,
    }
    .build(&["-c", CHECK])
}

pub(super) fn javascript(job: Job) -> Result<Build> {
    fs::write(job.path("as_on_linux.cjs"), include_str!("support/as_on_linux.cjs"))?;
    fs::write(job.path("warm.cjs"), include_str!("support/warm.cjs"))?;
    let mut options: Vec<OsString> = vec!["-r".into(), job.path("as_on_linux.cjs").into()];
    // In KiB. Node would crash if the system gave it less.
    let stack = (job.limits.memory_bytes / 2048).min(65_500);
    options.extend(CAN_RAISE_STACK.then(|| format!("--stack-size={stack}").into()));

    let code = job.source.code();
    let is_module = code.find("import").any(|at| code.at(at + 1) != "(" && code.before(at) != ".");
    let pool =
        (!is_module).then(|| job.pool(vec![job.tool.clone().into(), job.path("warm.cjs").into()]));
    let extension = if is_module { "mjs" } else { "cjs" };
    let tick = Some("judgeTick();");
    Interpreter { job, options, extension, adapt: str::to_owned, pool, tick }.build(&["--check"])
}

/// The copy is UTF-8, whatever a comment such as `# coding: cp949` says of the original.
fn without_coding(text: &str) -> String {
    let declares = |number: usize, line: &str| {
        number < 2 && line.trim_start().starts_with('#') && line.contains("coding")
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(number, line)| if declares(number, line) { "\n" } else { line }).collect()
}

impl Interpreter {
    fn build(self, check: &[&str]) -> Result<Build> {
        let copy = format!("solution.{}", self.extension);
        let program = self.program(&copy, &self.job.source.text)?;
        Ok(match tool::run(&self.job.tool, [check, &[&copy]].concat(), self.job.folder.path())? {
            Some(complaint) => self.job.failed(&copy, &complaint),
            None => Build::ready(program, self, Vec::new()),
        })
    }

    fn program(&self, copy: &str, text: &str) -> Result<Program> {
        let Self { job, options, .. } = self;
        fs::write(job.path(copy), (self.adapt)(text))?;
        let words = [&[job.tool.clone().into()], &options[..], &[job.path(copy).into()]].concat();
        let mut warm_copy = copy.to_owned();
        if let Some(tick) = self.tick {
            warm_copy += ".warm";
            let ticks = Code::new(text, job.source.language.syntax).in_every_loop(tick);
            fs::write(job.path(&warm_copy), apply(text, &ticks).unwrap_or_default())?;
        }
        Ok(job.program(copy, words).warm_in(self.pool.clone(), format!("../{warm_copy}")))
    }
}

impl Builder for Interpreter {
    fn batch(&self) -> usize {
        32
    }

    fn copies(&self, _: &str, texts: &[String]) -> Result<Vec<Option<Program>>> {
        let copy = || format!("{}.{}", self.job.fresh_name(), self.extension);
        texts.iter().map(|text| self.program(&copy(), text).map(Some)).collect()
    }
}
