//! Java and Kotlin.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, slice};

use anyhow::Result;
use grid_io::text;

use super::{Build, Builder, Built, Job, Pool, Program, java_text, tool};
use crate::process::MIB;

const EVERY_JVM: &str = "-XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -Duser.language=en \
                         -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// A short run is over before the optimising compiler would pay off.
const QUICK_JVM: &str = "-XX:TieredStopAtLevel=1";

/// With less room, a server would spend a third of its time on garbage.
const SERVER_JVM: &str = "-Xss16m -Xms160m -Xmn64m -XX:MetaspaceSize=64m";

/// With these, a program would read the server's requests or an old input, or print too late.
const NEEDS_A_PROCESS: [&str; 3] = ["FileDescriptor", "IO . readln", "addShutdownHook"];

struct Jdk {
    job: Job,
    java: PathBuf,
    /// The full name of the class to start.
    main: String,
    compilers: Arc<Pool>,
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
    let others = job.source.companions.iter().map(|(_, it)| it.name());
    let others = others.collect::<Vec<_>>().join(", ");
    let note = text!(
        "It was built with {others}. Another judge may want all the classes in one file.",
        "{others} 파일도 함께 컴파일했습니다. 다른 채점기에 낼 때는 한 파일로 합쳐야 할 수 있습니다."
    );
    Ok(compile(job)?.map(|built| built.with_notes([note])))
}

pub(super) fn kotlin(job: Job) -> Result<Build> {
    let (java, job) = (tool::JAVA.find(None)?.path, job.with_copy("Main.kt", &job.source.text)?);
    let program = in_a_jvm(&job, &java, &["-jar".into(), job.path("Main.jar").into()]);
    let compiled = job.run_tool(&["-nowarn", "-include-runtime", &job.copy, "-d", "Main.jar"])?;
    Ok(compiled.map(|()| Built::new(program, job)))
}

fn compile(job: Job) -> Result<Build> {
    let files = java_text::files(&job.source, &job.source.text);
    let job = Job { copy: files[0].0.clone(), ..job };
    fs::create_dir_all(job.path("classes"))?;
    job.write("grid_judge/Warm.java", include_str!("support/Warm.java"))?;
    let for_its_jvm = EVERY_JVM.split(' ').chain([QUICK_JVM]).map(|it| format!("-J{it}"));
    let options = "-encoding UTF-8 -nowarn -proc:none -cp classes -d classes grid_judge/Warm.java";
    let mut words: Vec<String> = for_its_jvm.chain(options.split(' ').map(Into::into)).collect();
    for (name, text) in &files {
        job.write(name, text)?;
        words.push(name.clone());
    }
    let main = job.run_tool(&words)?.and_then(|()| {
        java_text::main_class(&files[0].1).ok_or(text!(
            "no class has a method `public static void main(String[] args)`",
            "`public static void main(String[] args)` 메서드가 있는 클래스가 없습니다"
        ))
    });
    main.map_or_else(|complaint| Ok(Err(complaint)), |main| Jdk::start(job, main).map(Ok))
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
    fn start(job: Job, main: String) -> Result<Built> {
        // The `java` on the PATH may be older than this `javac`.
        let beside = which::which(fs::canonicalize(&job.tool.path)?.with_file_name("java"));
        let java = beside.or_else(|_| tool::JAVA.find(None).map(|it| it.path))?;
        let server = format!("{QUICK_JVM} {SERVER_JVM} -cp ../classes grid_judge.Warm");
        let pool = || Pool::new(&job, jvm(&java, &server));

        let source = Arc::clone(&job.source);
        let files = || source.companions.iter().map(|(_, it)| it).chain([&*source]);
        let uses = |pattern: &str| files().any(|it| it.tokens().contains(pattern));
        let (compilers, runners) = (pool(), (!NEEDS_A_PROCESS.into_iter().any(uses)).then(pool));
        let jdk = Self { job, java, main, compilers, runners };

        let mut program = jdk.program("classes", &jdk.main);
        if uses("System . exit") {
            let twin = jdk.copies(&source.text, slice::from_ref(&source.text))?.pop().flatten();
            program.warm = twin.and_then(|twin| twin.warm);
        }
        Ok(Built::new(program, jdk))
    }

    fn program(&self, classes: &str, main: &str) -> Program {
        // A copy calls `Warm`, which is with the first build's classes.
        let path = env::join_paths([classes, "classes"].map(|it| self.job.path(it)));
        in_a_jvm(&self.job, &self.java, &["-cp".into(), path.unwrap_or_default(), main.into()])
            .warm_in(self.runners.as_ref(), format!("../{classes} {main}"))
    }
}

impl Builder for Jdk {
    /// Each copy gets a package, so that they can be compiled together.
    fn copies(&self, _: &str, texts: &[String]) -> Result<Vec<Option<Program>>> {
        let packages: Vec<String> = texts.iter().map(|_| self.job.fresh_name()).collect();
        let mut request = "compile".to_owned();
        for (text, package) in texts.iter().zip(&packages) {
            for (name, text) in java_text::files(&self.job.source, text) {
                let file = format!("copies/{package}/{name}");
                self.job.write(&file, &java_text::interruptible(&text, package))?;
                request += &format!(" ../{file}");
            }
        }
        self.compilers.run(&request, "", tool::LIMITS)?;

        let class = self.main.rsplit('.').next().unwrap_or_default();
        let program = |package: &String| {
            let is_built = self.job.path(&format!("copies/{package}/{class}.class")).exists();
            is_built.then(|| self.program("copies", &format!("{package}.{class}")))
        };
        Ok(packages.iter().map(program).collect())
    }
}
