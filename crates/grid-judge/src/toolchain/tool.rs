//! Finding compilers and interpreters.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grid_io::text;

use crate::process::{self, Limits, MIB};

pub(super) const LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_bytes: 4096 * MIB };

pub(super) struct Tool {
    /// The first of these that works is used.
    names: &'static [&'static str],
    /// Arguments that any real one accepts. Windows and macOS ship stubs that only fail.
    probe: &'static [&'static str],
    /// How to get it on Windows, macOS and Linux.
    install: [&'static str; 3],
    found: OnceLock<Option<Found>>,
}

#[derive(Clone)]
pub(super) struct Found {
    pub(super) path: PathBuf,
    /// What it answered to the probe. A native compiler names its target there.
    pub(super) answer: String,
}

const GCC: [&str; 3] = [
    "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    "xcode-select --install",
    "sudo apt install g++",
];
const JDK: [&str; 3] = [
    "winget install EclipseAdoptium.Temurin.21.JDK",
    "brew install --cask temurin",
    "sudo apt install default-jdk",
];

pub(super) static C: Tool = Tool::new(&["gcc", "clang", "cc"], &["-dumpmachine"], GCC);
pub(super) static CPP: Tool = Tool::new(&["g++", "clang++", "c++"], &["-dumpmachine"], GCC);
pub(super) static RUST: Tool = Tool::new(&["rustc"], &["-vV"], ["https://rustup.rs"; 3]);
pub(super) static JAVAC: Tool = Tool::new(&["javac"], &["-J-version"], JDK);
pub(super) static JAVA: Tool = Tool::new(&["java"], &["-version"], JDK);
pub(super) static KOTLIN: Tool =
    Tool::new(&["kotlinc"], &["-version"], ["https://kotlinlang.org"; 3]);

// An interpreter tells where it really is: a version manager's shim is slow to start.
pub(super) static NODE: Tool = Tool::new(
    &["node", "nodejs"],
    &["-e", "process.stdout.write(process.execPath)"],
    ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"],
);
pub(super) static PYTHON: Tool = Tool::new(
    &["python3", "python", "py"],
    &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"],
    ["winget install Python.Python.3.13", "brew install python", "sudo apt install python3"],
);

impl Tool {
    const fn new(
        names: &'static [&'static str],
        probe: &'static [&'static str],
        install: [&'static str; 3],
    ) -> Self {
        Self { names, probe, install, found: OnceLock::new() }
    }

    /// The usual one, unless the user has chosen another.
    pub(super) fn find(&self, chosen: Option<&OsStr>) -> Result<Found> {
        let usual = || self.names.iter().find_map(|name| self.working(name.as_ref()));
        let found =
            chosen.map_or_else(|| self.found.get_or_init(usual).clone(), |it| self.working(it));
        ensure!(!process::was_interrupted(), "interrupted");
        let name = chosen.unwrap_or(self.names[0].as_ref()).display();
        let (usual, install) = (self.names[0], process::for_this_system(self.install));
        found.context(text!(
            "this file needs {name}, and none on the PATH works. To install {usual}: {install}",
            "이 파일을 채점하려면 {name} 명령이 필요한데, PATH에서 동작하는 것을 찾지 못했습니다. {usual} 설치 방법: {install}"
        ))
    }

    /// The first program of that name that works as this tool.
    fn working(&self, name: &OsStr) -> Option<Found> {
        which::which_all(name).ok()?.find_map(|path| {
            let mut command = Command::new(&path);
            command.args(self.probe);
            let answer =
                process::run(command, "", LIMITS).ok().filter(|it| it.ended_well())?.stdout;
            let real = Some(PathBuf::from(&answer)).filter(|real| real.is_file());
            Some(Found { path: real.unwrap_or(path), answer })
        })
    }
}
