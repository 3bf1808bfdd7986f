//! Java and Kotlin.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::Result;
use grid_io::{Text, text};
use parking_lot::Mutex;

use super::bundle::{self, Blame, Bundler};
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

struct Jdk {
    job: Job,
    java: PathBuf,
    /// The full name of the class to start.
    main: String,
    /// A second one would take longer to warm up than the first takes to be free.
    compiler: Mutex<Arc<Pool>>,
    runners: Option<Arc<Pool>>,
}

/// A judge takes one file, so the others are brought in only if that does not compile alone.
pub(super) fn java(job: Job) -> Result<Build> {
    let mut alone = job.clone();
    Arc::make_mut(&mut alone.source).companions.clear();
    let build = compile(alone)?;
    if build.is_ok() || job.source.companions.is_empty() {
        return Ok(build);
    }
    let note = job.note_on_companions();
    Ok(compile(job)?.map(|built| built.with_notes(note)))
}

pub(super) fn kotlin(job: Job) -> Result<Build> {
    let java = tool::JAVA.find(None)?.path;
    let job = job.with_copy("Main.kt", &job.source.text)?;
    let program = in_a_jvm(&job, &java, &["-jar".into(), job.path("Main.jar").into()]);
    let compiled = job.run_tool(&["-nowarn", "-include-runtime", &job.copy, "-d", "Main.jar"])?;
    Ok(compiled.map(|()| Built::new(program, job)))
}

fn compile(mut job: Job) -> Result<Build> {
    let files = java_text::files(&job.source, &job.source.text);
    let (main_name, main_text) = &files[0];
    job.copy.clone_from(main_name);
    fs::create_dir_all(job.path("classes"))?;
    let mut names = vec!["grid_judge/Warm.java".to_owned()];
    job.write(&names[0], include_str!("support/Warm.java"))?;
    for (name, text) in &files {
        job.write(name, text)?;
        names.push(name.clone());
    }

    // Starting javac takes far longer than compiling, so the twin comes along. If that fails, the
    // complaint must be about the learner's own files alone.
    let mut has_twin = false;
    if job.source.dangerous_line().is_none() {
        let twins_names = write_copy(&job, &job.source.text, TWIN)?;
        has_twin = javac(&job, &[names.clone(), twins_names].concat())?.is_ok();
    }
    if !has_twin && let Err(complaint) = javac(&job, &names)? {
        return Ok(Err(complaint));
    }
    let Some(main) = java_text::main_class(main_text) else {
        return Ok(Err(text!(
            "no class has a method `public static void main(String[] args)`",
            "`public static void main(String[] args)` 메서드가 있는 클래스가 없습니다"
        )));
    };

    let jdk = Jdk::new(job, main)?;
    let mut program = jdk.program("classes", &jdk.main, 0);
    if has_twin {
        program.warm = jdk.program("classes", &format!("{TWIN}.{}", jdk.class()), 0).warm;
    }
    Ok(Ok(Built::new(program, jdk)))
}

fn javac(job: &Job, files: &[String]) -> Result<Result<(), Text>> {
    let for_its_jvm = EVERY_JVM.split(' ').chain([QUICK_JVM]);
    let mut words: Vec<String> = for_its_jvm.map(|option| format!("-J{option}")).collect();
    words.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none"].map(String::from));
    words.extend(["-cp", "classes", "-d", "classes"].map(String::from));
    words.extend_from_slice(files);
    job.run_tool(&words)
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

impl Jdk {
    fn new(job: Job, main: String) -> Result<Self> {
        // The `java` on the PATH may be older than this `javac`.
        let beside = which::which(fs::canonicalize(&job.tool.path)?.with_file_name("java"));
        let java = beside.or_else(|_| tool::JAVA.find(None).map(|found| found.path))?;
        let server =
            jvm(&java, &format!("{QUICK_JVM} {SERVER_JVM} -cp ../classes grid_judge.Warm"));

        let companions = job.source.companions.iter().map(|(_, file)| file);
        let can_run_warm = !companions.chain([&*job.source]).any(needs_a_process);
        let runners = can_run_warm.then(|| Pool::new(&job, server.clone()));
        let compiler = Mutex::new(Pool::new(&job, server));
        Ok(Self { job, java, main, compiler, runners })
    }

    /// The name of the class to start, without its package.
    fn class(&self) -> &str {
        self.main.rsplit('.').next().unwrap_or_default()
    }

    /// In a bundle, `copy` says which one is to run.
    fn program(&self, classes: &str, main: &str, copy: usize) -> Program {
        // A copy calls `Warm`, which is with the first build's classes.
        let path = env::join_paths([classes, "classes"].map(|it| self.job.path(it)));
        let choice = format!("-Djudge.copy={copy}");
        let start = [choice.into(), "-cp".into(), path.unwrap_or_default(), main.into()];
        in_a_jvm(&self.job, &self.java, &start)
            .warm_in(self.runners.as_ref(), format!("../{classes} {main} {copy}"))
    }
}

impl Builder for Jdk {
    fn probed(&self, text: &str) -> Result<Option<Program>> {
        let whole = text.to_owned() + include_str!("probes/JudgeProbe.java");
        let package = self.compile_each(&[whole])?.pop().and_then(Result::ok);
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
        let mut request = "compile".to_owned();
        for (text, package) in texts.iter().zip(&packages) {
            for name in write_copy(&self.job, text, package)? {
                request += &format!(" ../{name}");
            }
        }
        let run = self.compiler.lock().run(&request, "", None, tool::LIMITS)?;
        let errors = run.map(|run| run.stdout).unwrap_or_default();

        let outcome = |package: String| {
            let places = errors.lines().filter_map(|error| error.split_once(' '));
            let own = places.filter(|&(faulty, _)| faulty == package);
            let lines: Vec<usize> = own.filter_map(|(_, line)| line.parse().ok()).collect();
            let class = self.job.path(format!("copies/{package}/{}.class", self.class()));
            if lines.is_empty() && class.exists() { Ok(package) } else { Err(Blame(lines)) }
        };
        Ok(packages.into_iter().map(outcome).collect())
    }

    fn copy_in(&self, package: &String, number: usize) -> Program {
        self.program("copies", &format!("{package}.{}", self.class()), number)
    }
}
