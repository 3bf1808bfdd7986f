//! Java and Kotlin.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::Result;
use grid_io::{Text, text};

use super::bundle::{self, Blame, Bundler};
use super::javac::Javac;
use super::slots::Slots;
use super::{Build, Builder, Built, Job, Pool, Program, Source, java_text, tool};
use crate::process::MIB;
use crate::source::{Splice, Syntax};

const EVERY_JVM: &str = "-XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -Duser.language=en \
                         -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// A short run is over before the optimising compiler would pay off.
const QUICK_JVM: &str = "-XX:TieredStopAtLevel=1";

/// With less room, a server would spend a third of its time on garbage. A bundle's methods are huge.
const SERVER_JVM: &str =
    "-Xss16m -Xms160m -Xmn64m -XX:MetaspaceSize=64m -XX:-DontCompileHugeMethods";

/// With these, a program would read the server's requests or an old input, or print too late.
const NEEDS_A_PROCESS: [&str; 3] = ["FileDescriptor", "readln", "addShutdownHook"];

/// The package of the program's twin: the copy that runs in its place in a server, where neither
/// an endless loop nor `System.exit` could be left as it is.
const TWIN: &str = "judge_twin";

/// The folder of the first build, in which the servers and the copies find our own classes.
const CLASSES: &str = "classes";
/// Their sources, by name.
const OWN_FILES: [(&str, &str); 2] = [
    ("grid_judge/Warm.java", include_str!("support/Warm.java")),
    ("grid_judge/JudgeProbe.java", include_str!("probes/JudgeProbe.java")),
];

struct Jdk {
    job: Job,
    java: PathBuf,
    javac: Arc<Javac>,
    /// The full name of the class to start, if there is one.
    main: Option<String>,
    runners: Option<Arc<Pool>>,
}

/// A judge takes one file, so the others are brought in only if that does not compile alone.
pub(super) fn java(job: Job) -> Result<Build> {
    // The `java` on the PATH may be older than this `javac`.
    let beside = which::which(fs::canonicalize(&job.tool.path)?.with_file_name("java"));
    let java = beside.or_else(|_| tool::JAVA.find(None).map(|found| found.path))?;
    let javac = Arc::new(Javac::of(&job, &server_jvm(&java))?);

    let mut alone = job.clone();
    Arc::make_mut(&mut alone.source).companions.clear();
    let build = Jdk::new(alone, &java, &javac).build()?;
    if build.is_ok() || job.source.companions.is_empty() {
        return Ok(build);
    }
    let note = job.note_on_companions();
    Ok(Jdk::new(job, &java, &javac).build()?.map(|built| built.with_notes(note)))
}

pub(super) fn kotlin(job: Job) -> Result<Build> {
    let java = tool::JAVA.find(None)?.path;
    let job = job.with_copy("Main.kt", &job.source.text)?;
    let program = in_a_jvm(&job, &java, &["-jar".into(), job.path("Main.jar").into()]);
    let compiled = job.run_tool(&["-nowarn", "-include-runtime", &job.copy, "-d", "Main.jar"])?;
    Ok(compiled.map(|()| Built::new(program, job)))
}

/// Writes the program with this text as one that a server can stop, and gives the files' names.
/// Each copy has a package of its own, so that several can be compiled together.
fn write_copy(job: &Job, text: &str, package: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for (name, text) in java_text::files(&job.source, text) {
        let name = format!("copies/{package}/{name}");
        job.write(&name, &java_text::interruptible(&text, package))?;
        names.push(name);
    }
    Ok(names)
}

fn needs_a_process(file: &Source) -> bool {
    let code = file.code();
    code.nodes().any(|node| NEEDS_A_PROCESS.contains(&node.text()))
}

/// A heap that starts small keeps garbage from passing for memory in use.
fn in_a_jvm(job: &Job, java: &Path, start: &[OsString]) -> Program {
    let heap = 2 * job.limits.memory_bytes / MIB + 16;
    let jvm = jvm(java, &format!("-Xms16m -Xmx{heap}m -Xss512m"));
    Program::built(job, [&jvm, start].concat())
}

fn jvm(java: &Path, options: &str) -> Vec<OsString> {
    let options = EVERY_JVM.split(' ').chain(options.split(' ')).map(Into::into);
    [java.into()].into_iter().chain(options).collect()
}

fn server_jvm(java: &Path) -> Vec<OsString> {
    jvm(java, &format!("{QUICK_JVM} {SERVER_JVM}"))
}

impl Jdk {
    fn new(mut job: Job, java: &Path, javac: &Arc<Javac>) -> Self {
        let (name, text) = java_text::files(&job.source, &job.source.text).swap_remove(0);
        job.copy = name;

        let mut server = server_jvm(java);
        server.extend(["-cp", &format!("../{CLASSES}"), "grid_judge.Warm"].map(OsString::from));
        let companions = job.source.companions.iter().map(|(_, file)| file);
        let can_run_warm = !companions.chain([&*job.source]).any(needs_a_process);
        Self {
            runners: can_run_warm.then(|| Pool::new(&job.folder, server)),
            job,
            java: java.to_owned(),
            javac: Arc::clone(javac),
            main: java_text::main_class(&text),
        }
    }

    fn build(self) -> Result<Build> {
        for (name, text) in OWN_FILES {
            self.job.write(name, text)?;
        }
        let own = OWN_FILES.map(|(name, _)| name.to_owned());
        let compiled = self.compile(&self.job.source.text, CLASSES, &own)?;
        Ok(compiled.map(|program| Built::new(program, self)))
    }

    /// Builds a text to `folder` as a judge would, with some files of our `own`.
    fn compile(&self, text: &str, folder: &str, own: &[String]) -> Result<Result<Program, Text>> {
        fs::create_dir_all(self.job.path(folder))?;
        let mut names = own.to_vec();
        for (name, text) in java_text::files(&self.job.source, text) {
            self.job.write(&name, &text)?;
            names.push(name);
        }

        // The twin comes along. If that fails, the complaint must be about the learner's files alone.
        let mut has_twin = false;
        if self.job.source.dangerous_line().is_none() {
            let with_twin = [names.clone(), write_copy(&self.job, text, TWIN)?].concat();
            has_twin = self.javac.compile(&with_twin, folder)?.ended_well();
        }
        if !has_twin
            && let Err(complaint) = self.job.complaint_in(self.javac.compile(&names, folder)?)
        {
            return Ok(Err(complaint));
        }
        let Some(main) = &self.main else {
            return Ok(Err(text!(
                "no class has a method `public static void main(String[] args)`",
                "`public static void main(String[] args)` 메서드가 있는 클래스가 없습니다"
            )));
        };

        let mut program = self.program(folder, main, 0);
        if has_twin {
            program.warm = self.program(folder, &format!("{TWIN}.{}", self.class()), 0).warm;
        }
        Ok(Ok(program))
    }

    /// The name of the class to start, without its package.
    fn class(&self) -> &str {
        self.main.iter().flat_map(|main| main.rsplit('.')).next().unwrap_or_default()
    }

    /// In a bundle, `copy` says which one is to run.
    fn program(&self, classes: &str, main: &str, copy: usize) -> Program {
        let path = env::join_paths([classes, CLASSES].map(|it| self.job.path(it)));
        let choice = format!("-Djudge.copy={copy}");
        let start = [choice.into(), "-cp".into(), path.unwrap_or_default(), main.into()];
        in_a_jvm(&self.job, &self.java, &start)
            .warm_in(self.runners.as_ref(), format!("../{classes} {main} {copy}"))
    }
}

impl Builder for Jdk {
    fn exact(&self, text: &str) -> Result<Option<Program>> {
        Ok(self.compile(text, &self.job.fresh_name(), &[])?.ok())
    }

    fn probed(&self, text: &str) -> Result<Option<Program>> {
        let package = self.compile_each(&[text.to_owned()])?.pop().and_then(Result::ok);
        Ok(package.map(|package| self.copy_in(&package, 0)))
    }

    fn copies(&self, base: &str, edits: &[Vec<Splice>]) -> Result<Vec<Option<Program>>> {
        bundle::copies(self, base, edits)
    }
}

impl Bundler for Jdk {
    /// The name of its package.
    type Binary = String;

    const SELECTOR: &str = "grid_judge.Warm.copy";
    const PRELUDE: &str = "";
    const MOST_COSTLY: usize = 20;

    fn slots<'a>(&self, base: &'a str) -> Slots<'a> {
        Slots::new(base, Syntax::Java, true)
    }

    fn compile_each(&self, texts: &[String]) -> Result<Vec<Result<String, Blame>>> {
        let packages: Vec<String> = texts.iter().map(|_| self.job.fresh_name()).collect();
        let mut files = Vec::new();
        for (text, package) in texts.iter().zip(&packages) {
            files.extend(write_copy(&self.job, text, package)?);
        }
        let errors = self.javac.compile_copies(&files)?;

        let outcome = |package: String| {
            let blame = errors.in_package(&package);
            let class = self.job.path(format!("copies/{package}/{}.class", self.class()));
            if blame.0.is_empty() && class.exists() { Ok(package) } else { Err(blame) }
        };
        Ok(packages.into_iter().map(outcome).collect())
    }

    fn copy_in(&self, package: &String, number: usize) -> Program {
        self.program("copies", &format!("{package}.{}", self.class()), number)
    }
}
