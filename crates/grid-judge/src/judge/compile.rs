//! From a source file to a command, the way a judge would build it.

use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::files::files_in;
use crate::process::{self, Limits, MIB, Run};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_bytes: 2048 * MIB };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

pub(super) enum Compiled {
    Command(Vec<OsString>),
    /// The compiler's message.
    Error(String),
}

impl Language {
    pub(super) fn of(source: &Path) -> Result<Self> {
        ensure!(source.is_file(), "there is no file {}", source.display());
        let extension = source.extension().and_then(OsStr::to_str).unwrap_or_default();
        Ok(match extension.to_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            _ => bail!(
                "{} is not a .c, .cpp, .rs, .java or .py file; give the command that runs it after `--`",
                source.display()
            ),
        })
    }

    /// The language whose interpreter this is.
    pub(super) fn run_by(program: &Path) -> Option<Self> {
        match program.file_stem()?.to_str()? {
            "java" => Some(Self::Java),
            name if name.starts_with("python") || name.starts_with("pypy") => Some(Self::Python),
            _ => None,
        }
    }
}

/// Builds `source` into `folder`. The command that it returns is to be run there.
pub(super) fn compile(
    language: Language,
    source: &Path,
    folder: &Path,
    limits: Limits,
) -> Result<Compiled> {
    // A name that starts with a dash, or with an at sign, would be read as options.
    let looks_like_option = source.to_string_lossy().starts_with(['-', '@']);
    let source = &Path::new(if looks_like_option { "." } else { "" }).join(source);
    let binary = folder.join("solution").with_extension(EXE_EXTENSION);
    let native = |compiler: &str, before: &[&str], after: &[&str]| {
        let mut command = Command::new(compiler);
        command.args(before).arg(source).arg("-o").arg(&binary).args(after);
        conclude(run_tool(command)?, folder, |_| Ok(vec![binary.clone().into()]))
    };
    match language {
        Language::C => {
            native("gcc", &["-O2", "-w", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ"], &["-lm"])
        }
        Language::Cpp => {
            native("g++", &["-O2", "-w", "-std=gnu++20", "-DONLINE_JUDGE", "-DBOJ", "-xc++"], &[])
        }
        Language::Rust => {
            native("rustc", &["-O", "-Awarnings", "--edition=2021", "--crate-name=solution"], &[])
        }
        Language::Java => java(source, folder, limits),
        Language::Python => python(source, folder),
    }
}

/// The temporary folder's name differs each time, and means nothing to the user.
pub(super) fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}

/// Checks the syntax, and asks for the real interpreter: a version manager's shim is slow to start.
fn python(source: &Path, folder: &Path) -> Result<Compiled> {
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                         compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
                         sys.stdout.buffer.write(sys.executable.encode())";
    let mut command = Command::new("python3");
    command.args(["-c", CHECK]).arg(source);
    conclude(run_tool(command)?, folder, |run| {
        // In a copy, no neighbouring `queue.py` can take the place of a standard module.
        fs::copy(source, folder.join("solution.py"))?;
        Ok(vec![run.stdout.into(), "solution.py".into()])
    })
}

/// Java wants a file named after its public class, so a copy gets the name that javac asks for.
fn java(source: &Path, folder: &Path, limits: Limits) -> Result<Compiled> {
    let text = fs::read(source).with_context(|| format!("cannot read {}", source.display()))?;
    let javac = |name: &str| {
        fs::write(
            folder.join(name),
            String::from_utf8_lossy(&text).trim_start_matches('\u{feff}'),
        )?;
        let mut command = Command::new("javac");
        command.args([
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-d",
            "classes",
            name,
        ]);
        command.current_dir(folder);
        run_tool(command)
    };
    let mut run = javac("Main.java")?;
    if let Some((_, rest)) = run.stderr.split_once("should be declared in a file named ") {
        run = javac(rest.lines().next().unwrap_or_default())?;
    }
    let main = main_class(&folder.join("classes"));
    if run.status.success() && main.is_none() {
        return Ok(Compiled::Error(
            "no class has a method `public static void main(String[] args)`".into(),
        ));
    }
    conclude(run, folder, |_| {
        // A heap that starts small keeps garbage from passing for memory in use.
        let heap = format!("-Xmx{}m", 2 * limits.memory_bytes / MIB + 16);
        let options = [
            "java",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xms16m",
            &heap,
            "-Xss256m",
            "-DONLINE_JUDGE=1",
        ];
        let main = main.unwrap_or_default();
        Ok(options.into_iter().chain(["-cp", "classes", &main]).map(OsString::from).collect())
    })
}

/// The full name of a class in this package, or below it, whose file mentions `main`.
fn main_class(package: &Path) -> Option<String> {
    const NAME_IN_CONSTANT_POOL: &[u8] = b"\x01\x00\x04main";
    let mut entries = files_in(package, "").ok()?;
    entries.sort_by_key(|path| !path.ends_with("Main.class"));
    entries.iter().find_map(|path| {
        let name = path.file_stem()?.to_str()?;
        if path.is_dir() {
            return Some(format!("{name}.{}", main_class(path)?));
        }
        let class = fs::read(path).ok()?;
        class
            .windows(NAME_IN_CONSTANT_POOL.len())
            .any(|bytes| bytes == NAME_IN_CONSTANT_POOL)
            .then(|| name.to_owned())
    })
}

fn run_tool(command: Command) -> Result<Run> {
    let tool = command.get_program().to_string_lossy().into_owned();
    process::run(command, "", COMPILER_LIMITS).map_err(|error| match process::is_not_found(&error) {
        true => anyhow!("this file needs {tool}, which is not on the PATH; install it, or give your own command after `--`"),
        false => error,
    })
}

fn conclude(
    run: Run,
    folder: &Path,
    command: impl FnOnce(Run) -> Result<Vec<OsString>>,
) -> Result<Compiled> {
    Ok(match run.excess {
        Some(excess) => Compiled::Error(format!("the compiler went over the limit on {excess}")),
        None if run.status.success() => Compiled::Command(command(run)?),
        None => Compiled::Error(without_folder(&(run.stderr + &run.stdout), folder)),
    })
}
