//! Building and running a twin, with none of the judge's code.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::base::Language;
use super::log::Log;

/// Most endless runs fill the log long before the time is up.
const LOG_BYTES: u64 = 2 << 20;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Finished,
    Crashed,
    /// We stopped it, so its log lacks whatever it would have done next.
    Cut,
}

pub(super) struct Run {
    pub(super) log: Log,
    pub(super) output: String,
    pub(super) ending: Ending,
}

pub(super) struct Program {
    language: Language,
    folder: PathBuf,
}

impl Program {
    /// `None` if it does not compile.
    pub(super) fn build(source: &str, language: Language, folder: &Path) -> Result<Option<Self>> {
        let program = Self { language, folder: folder.to_owned() };
        fs::create_dir_all(folder)?;
        fs::write(folder.join(language.file_name()), source)?;

        let (compiler, options): (_, &[&str]) = match language {
            Language::C => ("gcc", &["-O2", "-std=gnu11", "-o", "main"]),
            Language::Cpp => ("g++", &["-O2", "-std=c++17", "-o", "main"]),
            Language::Java => ("javac", &["-J-XX:TieredStopAtLevel=1"]),
            Language::Python | Language::JavaScript => return Ok(Some(program)),
        };
        let output = Command::new(compiler)
            .args(options)
            .arg(language.file_name())
            .current_dir(folder)
            .output()
            .with_context(|| format!("cannot run {compiler}"))?;
        Ok(output.status.success().then_some(program))
    }

    /// Runs it, and leaves `NUMBER.in`, `NUMBER.out` and `NUMBER.log` in its folder.
    pub(super) fn run(&self, input: &str, number: u64) -> Result<Run> {
        let path = |extension| self.folder.join(format!("{number}.{extension}"));
        fs::write(path("in"), input)?;
        let mut child = self
            .command()
            .current_dir(&self.folder)
            .stdin(File::open(path("in"))?)
            .stdout(File::create(path("out"))?)
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run the twin in {}", self.folder.display()))?;

        let stderr = child.stderr.take().context("standard error is piped")?;
        let (done, wait) = mpsc::channel();
        let reader = thread::spawn(move || {
            let mut bytes = Vec::new();
            let result = stderr.take(LOG_BYTES).read_to_end(&mut bytes);
            let _ = done.send(bytes.len() as u64);
            result.map(|_| bytes)
        });
        let has_ended = wait.recv_timeout(PATIENCE).is_ok_and(|length| length < LOG_BYTES);
        if !has_ended {
            child.kill()?;
        }
        let ending = match (has_ended, child.wait()?.success()) {
            (false, _) => Ending::Cut,
            (true, true) => Ending::Finished,
            (true, false) => Ending::Crashed,
        };

        let log = reader.join().expect("the reader does not panic")?;
        fs::write(path("log"), &log)?;
        let output = String::from_utf8_lossy(&fs::read(path("out"))?).trim().to_owned();
        Ok(Run { log: Log::parse(&String::from_utf8_lossy(&log)), output, ending })
    }

    fn command(&self) -> Command {
        let (program, args): (PathBuf, &[&str]) = match self.language {
            Language::Python => ("python3".into(), &["main.py"]),
            Language::JavaScript => ("node".into(), &["main.js"]),
            Language::Java => ("java".into(), &["-Xmx256m", "-Xss64m", "-cp", ".", "Main"]),
            Language::C | Language::Cpp => (self.folder.join("main"), &[]),
        };
        let mut command = Command::new(program);
        command.args(args);
        command
    }
}
