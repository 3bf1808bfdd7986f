//! Python and JavaScript. They run from a copy, so that no neighbouring `queue.py` can take the
//! place of a standard module.

use std::ffi::OsString;
use std::sync::Arc;

use anyhow::Result;

use super::{Build, Builder, Built, Job, Pool, Program};
use crate::process;
use crate::syntax::{Code, Syntax, apply};

/// An interpreter, ready for any version of one source.
struct Interpreter {
    job: Job,
    /// All of its command but the copy.
    words: Vec<OsString>,
    extension: &'static str,
    pool: Option<Arc<Pool>>,
}

pub(super) fn python(job: Job) -> Result<Build> {
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                         compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let mut words = vec![job.tool.path.clone().into(), "-Xutf8".into()];
    let server = job.write("judge_warm.py", include_str!("support/warm.py"))?;
    let pool = Some(Pool::new(&job, [&words[..], &[server.into()]].concat()));
    if !process::can_raise_stack() {
        words.push(job.write("large_stack.py", include_str!("support/large_stack.py"))?.into());
    }
    Interpreter { job, words, extension: "py", pool }.build(&["-Xutf8", "-c", CHECK])
}

pub(super) fn javascript(job: Job) -> Result<Build> {
    let prelude = job.write("as_on_linux.cjs", include_str!("support/as_on_linux.cjs"))?;
    let mut words: Vec<OsString> = vec![job.tool.path.clone().into(), "-r".into(), prelude.into()];
    // In KiB. Node would crash if the system gave it less.
    let stack = (job.limits.memory_bytes / 2048).min(65_500);
    words.extend(process::can_raise_stack().then(|| format!("--stack-size={stack}").into()));

    let code = job.source.tokens();
    let is_module = code.find("import").any(|at| code.at(at + 1) != "(" && code.before(at) != ".");
    let server = job.write("warm.cjs", include_str!("support/warm.cjs"))?;
    let pool = (!is_module).then(|| Pool::new(&job, vec![words[0].clone(), server.into()]));
    let extension = if is_module { "mjs" } else { "cjs" };
    Interpreter { job, words, extension, pool }.build(&["--check"])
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
        let (job, program) = self.copy("solution", &self.job.source.text)?;
        Ok(job.run_tool(&[check, &[&job.copy]].concat())?.map(|()| Built::new(program, self)))
    }

    fn copy(&self, name: &str, text: &str) -> Result<(Job, Program)> {
        let job =
            self.job.with_copy(&format!("{name}.{}", self.extension), &without_coding(text))?;
        let mut warm_copy = job.copy.clone();
        // Node's server has no other way to stop a loop.
        if job.source.language.syntax == Syntax::JavaScript {
            warm_copy += ".warm";
            let ticks = Code::new(text, Syntax::JavaScript).in_every_loop("judgeTick();");
            job.write(&warm_copy, &apply(text, &ticks).unwrap_or_default())?;
        }
        let program =
            Program::built(&job, [&self.words[..], &[job.path(&job.copy).into()]].concat());
        Ok((job, program.warm_in(self.pool.as_ref(), format!("../{warm_copy}"))))
    }
}

impl Builder for Interpreter {
    fn copies(&self, _: &str, texts: &[String]) -> Result<Vec<Option<Program>>> {
        texts.iter().map(|text| Ok(Some(self.copy(&self.job.fresh_name(), text)?.1))).collect()
    }
}
