//! Java and Kotlin.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fs, slice};

use anyhow::Result;
use grid_io::text;

use super::{Build, Builder, Job, tool};
use crate::process::{Limits, MIB};
use crate::syntax::{Code, Kind, Splice, Syntax, apply};
use crate::toolchain::{Pool, Program};

const TYPES: [&str; 4] = ["class", "interface", "enum", "record"];

/// A short run is over before the optimising compiler would pay off.
const QUICK_JVM: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

/// With less room, a server would spend a third of its time on garbage.
const SERVER_JVM: [&str; 4] = ["-Xss16m", "-Xms160m", "-Xmn64m", "-XX:MetaspaceSize=64m"];

struct Jdk {
    job: Job,
    java: PathBuf,
    /// The copy's name, which is that of the public class.
    file: String,
    /// The full name of the class to start.
    main: String,
    compilers: Arc<Pool>,
    runners: Arc<Pool>,
}

pub(super) fn java(job: Job) -> Result<Build> {
    let text = with_ascii_types(&job.source.text);
    let code = Code::new(&text, Syntax::Java);
    let is_public = |&at: &usize| {
        code.opener(at).is_none()
            && code
                .statement_at(at)
                .is_some_and(|it| (it.tokens.start..at).any(|before| code.at(before) == "public"))
    };
    let public = type_names(&code).find(is_public).map(|at| code.at(at));
    let file = format!("{}.java", public.unwrap_or("Main"));
    for folder in ["classes", "copies", "grid_judge"] {
        fs::create_dir_all(job.path(folder))?;
    }
    fs::write(job.path("grid_judge/Warm.java"), include_str!("support/Warm.java"))?;
    fs::write(job.path(&file), &text)?;

    let for_its_jvm = QUICK_JVM.iter().chain(&[
        "-Duser.language=en",
        "-Dfile.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
    ]);
    let words = [
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-d",
        "classes",
        &file,
        "grid_judge/Warm.java",
    ];
    let words = for_its_jvm.map(|option| format!("-J{option}")).chain(words.map(String::from));
    if let Some(complaint) = tool::run(&job.tool, words, job.folder.path())? {
        return Ok(job.failed(&file, &complaint));
    }
    let Some(main) = main_class(&code, public) else {
        return Ok(Build::Failed(text!(
            "no class has a method `public static void main(String[] args)`",
            "`public static void main(String[] args)` 메서드가 있는 클래스가 없습니다"
        )));
    };

    // The `java` on the PATH may be older than this `javac`.
    let beside = fs::canonicalize(&job.tool)
        .ok()
        .and_then(|javac| which::which(javac.with_file_name("java")).ok());
    let java = beside.map_or_else(|| tool::JAVA.find(), Ok)?;
    let server = SERVER_JVM.into_iter().chain(["-cp", "../classes", "grid_judge.Warm"]);
    let server: Vec<OsString> = [java.clone().into()]
        .into_iter()
        .chain(QUICK_JVM.into_iter().chain(server).map(Into::into))
        .collect();
    let (compilers, runners) = (job.pool(server.clone()), job.pool(server));
    let jdk = Jdk { compilers, runners, job, java, file, main };

    let mut program = jdk.program("classes", &jdk.main);
    if code.contains("System . exit") {
        let text = &jdk.job.source.text;
        program = program.warm_as(jdk.copies(text, slice::from_ref(text))?.pop().flatten());
    }
    Ok(Build::ready(program, jdk, Vec::new()))
}

pub(super) fn kotlin(job: Job) -> Result<Build> {
    const COPY: &str = "Main.kt";
    let java = tool::JAVA.find()?;
    fs::write(job.path(COPY), &job.source.text)?;
    let words = ["-nowarn", "-include-runtime", COPY, "-d", "Main.jar"];
    Ok(match tool::run(&job.tool, words, job.folder.path())? {
        Some(complaint) => job.failed(COPY, &complaint),
        None => {
            let words = jvm(java, job.limits, ["-jar".into(), job.path("Main.jar").into()]);
            Build::ready(job.program(COPY, words), job, Vec::new())
        }
    })
}

/// A heap that starts small keeps garbage from passing for memory in use.
fn jvm<const N: usize>(java: PathBuf, limits: Limits, start: [OsString; N]) -> Vec<OsString> {
    let heap = format!("-Xmx{}m", 2 * limits.memory_bytes / MIB + 16);
    let memory = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms16m", &heap, "-Xss512m"];
    let properties = ["-DONLINE_JUDGE=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
    [java.into()]
        .into_iter()
        .chain(memory.into_iter().chain(properties).map(Into::into))
        .chain(start)
        .collect()
}

/// The tokens that name a class or the like where it is declared.
fn type_names<'a>(code: &'a Code) -> impl Iterator<Item = usize> + 'a {
    let declares = |at: usize| TYPES.contains(&code.before(at)) && code.before(at - 1) != ".";
    (1..code.tokens.len()).filter(move |&at| code.is(at, Kind::Word) && declares(at))
}

/// A class becomes a file, whose name the JVM may be unable to write in the user's locale.
fn with_ascii_types(text: &str) -> String {
    let code = Code::new(text, Syntax::Java);
    let package = code
        .find("package")
        .filter_map(|at| code.statement_at(at))
        .flat_map(|it| it.tokens.clone());
    let names =
        type_names(&code).chain(package).map(|at| code.at(at)).filter(|name| !name.is_ascii());
    let spell = |c: char| if c.is_ascii() { c.to_string() } else { format!("u{:X}", u32::from(c)) };
    let mut renames: Vec<Splice> = Vec::new();
    for name in names.collect::<std::collections::BTreeSet<_>>() {
        renames.extend(
            code.find(name).map(|at| code.retype(at, name.chars().map(spell).collect::<String>())),
        );
    }
    apply(text, &renames).unwrap_or_default()
}

/// Of the classes with a `main`: `Main`, as on a judge; else the public one; else the first.
fn main_class(code: &Code, public: Option<&str>) -> Option<String> {
    let class_around = |inside: usize| {
        let open = code.opener(inside)?;
        type_names(code).take_while(|&name| name < open).last()
    };
    let full_name = |method: usize| {
        let nest = std::iter::successors(class_around(method), |&class| class_around(class));
        let names =
            nest.map(|at| code.at(at).to_owned()).reduce(|inner, outer| format!("{outer}${inner}"));
        names.unwrap_or_else(|| "Main".to_owned())
    };
    let takes_strings = |&at: &usize| {
        (at + 3..at + 7).take_while(|&it| code.at(it) != ")").any(|it| code.at(it) == "String")
    };
    let mut methods: Vec<usize> = code.find("void main (").collect();
    if methods.iter().any(takes_strings) {
        methods.retain(takes_strings);
    }
    let class = methods
        .into_iter()
        .map(full_name)
        .min_by_key(|name| (name != "Main", Some(name.as_str()) != public, name.contains('$')))?;

    let package = code.find("package").next().and_then(|at| code.statement_at(at));
    let package: String =
        package.iter().flat_map(|it| it.tokens.clone().skip(1)).map(|at| code.at(at)).collect();
    Some(package.replace(';', ".") + &class)
}

impl Jdk {
    fn program(&self, classes: &str, main: &str) -> Program {
        let job = &self.job;
        // A copy calls `Warm`, which is with the first build's classes.
        let path = env::join_paths([job.path(classes), job.path("classes")]).unwrap_or_default();
        let words = jvm(self.java.clone(), job.limits, ["-cp".into(), path, main.into()]);
        // Such a program would read the server's requests, or print when the server ends.
        let needs_a_process =
            ["FileDescriptor", "addShutdownHook"].iter().any(|it| job.source.text.contains(it));
        let pool = (!needs_a_process).then(|| Arc::clone(&self.runners));
        job.program(&self.file, words).warm_in(pool, format!("../{classes} {main}"))
    }
}

impl Builder for Jdk {
    fn batch(&self) -> usize {
        96
    }

    /// Each copy gets a package, so that they can be compiled together.
    fn copies(&self, _: &str, texts: &[String]) -> Result<Vec<Option<Program>>> {
        let (mut packages, mut request) = (Vec::new(), "compile".to_owned());
        for text in texts {
            let package = self.job.fresh_name();
            let folder = self.job.path("copies").join(&package);
            fs::create_dir(&folder)?;
            fs::write(folder.join(&self.file), interruptible(&with_ascii_types(text), &package))?;
            request += &format!(" ../copies/{package}/{}", self.file);
            packages.push(package);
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

/// The text of a copy that neither ends its server nor keeps it busy for ever.
fn interruptible(text: &str, package: &str) -> String {
    let code = Code::new(text, Syntax::Java);
    let mut splices = code.in_every_loop("grid_judge.Warm.tick();");
    splices.extend(code.find("System . exit").map(|at| code.retype(at, "grid_judge.Warm")));
    let own_package = code.find("package").filter_map(|at| code.statement_at(at));
    splices.extend(own_package.map(|it| code.replace(it.tokens.clone(), "")));
    format!("package {package}; {}", apply(text, &splices).unwrap_or_default())
}
