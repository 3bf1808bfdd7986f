//! Finding and running compilers and interpreters.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grid_io::{Text, text};

use crate::process::{self, Limits, MIB};

pub(super) const LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_bytes: 4096 * MIB };

pub(super) struct Tool {
    /// The first of these that works is used.
    names: &'static [&'static str],
    /// Arguments that any real one accepts. Windows and macOS ship stubs that only fail.
    probe: &'static [&'static str],
    /// What to install.
    package: &'static str,
    found: OnceLock<Option<PathBuf>>,
}

const GCC: &str = "GCC (Windows: MSYS2, macOS: xcode-select --install)";
const JDK: &str = "JDK (https://adoptium.net)";

pub(super) static C: Tool = Tool::new(&["gcc", "clang", "cc"], &["--version"], GCC);
pub(super) static CPP: Tool = Tool::new(&["g++", "clang++", "c++"], &["--version"], GCC);
pub(super) static RUST: Tool = Tool::new(&["rustc"], &["--version"], "Rust (https://rustup.rs)");
pub(super) static JAVAC: Tool = Tool::new(&["javac"], &["-J-version"], JDK);
pub(super) static JAVA: Tool = Tool::new(&["java"], &["-version"], JDK);
pub(super) static KOTLIN: Tool =
    Tool::new(&["kotlinc"], &["-version"], "Kotlin (https://kotlinlang.org)");
pub(super) static NODE: Tool =
    Tool::new(&["node", "nodejs"], &["--version"], "Node.js (https://nodejs.org)");

/// It tells where the real interpreter is: a version manager's shim is slow to start.
pub(super) static PYTHON: Tool = Tool::new(
    &["python3", "python", "py"],
    &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"],
    "Python 3 (https://www.python.org)",
);

impl Tool {
    const fn new(
        names: &'static [&'static str],
        probe: &'static [&'static str],
        package: &'static str,
    ) -> Self {
        Self { names, probe, package, found: OnceLock::new() }
    }

    pub(super) fn find(&self) -> Result<PathBuf> {
        let candidates = || self.names.iter().flat_map(which::which_all).flatten();
        let found = self.found.get_or_init(|| candidates().find_map(|path| self.try_out(path)));
        ensure!(!process::was_interrupted(), "interrupted");
        let (name, package) = (self.names[0], self.package);
        found.clone().context(text!(
            "this file needs {name}, and none on the PATH works; install {package}",
            "이 파일을 채점하려면 {name} 명령이 필요한데, PATH에서 동작하는 것을 찾지 못했습니다. 설치할 것: {package}"
        ))
    }

    fn try_out(&self, path: PathBuf) -> Option<PathBuf> {
        let mut command = Command::new(&path);
        command.args(self.probe);
        let run = process::run(command, "", LIMITS).ok().filter(process::Run::ended_well)?;
        Some(Some(PathBuf::from(run.stdout)).filter(|real| real.is_file()).unwrap_or(path))
    }
}

/// Runs a tool in `folder`, and gives its complaint if it fails.
pub(super) fn run<Word: AsRef<OsStr>>(
    tool: &Path,
    words: impl IntoIterator<Item = Word>,
    folder: &Path,
) -> Result<Option<Text>> {
    let mut command = Command::new(tool);
    command.args(words).current_dir(folder).env("PYTHONUTF8", "1");
    let run = process::run(command, "", LIMITS)?;
    Ok(match run.excess {
        Some(_) => Some(text!(
            "the compiler went over its limits",
            "컴파일러가 시간이나 메모리 제한을 넘었습니다"
        )),
        None => run.crash.map(|_| Text::from(run.stderr + &run.stdout)),
    })
}
