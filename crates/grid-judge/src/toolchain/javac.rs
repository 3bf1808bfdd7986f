//! A Java compiler that stays. Starting one takes a second, and each build after that a tenth.

use std::ffi::OsString;
use std::path::MAIN_SEPARATOR;
use std::sync::Arc;

use anyhow::{Context, Result};
use grid_io::text;
use parking_lot::Mutex;

use super::bundle::Blame;
use super::{Job, Pool, tool};
use crate::process::Run;

/// One job's use of the workshop's compilers.
pub(super) struct Javac {
    /// All jobs share the pool. The lock is this job's own, and keeps it to one request at a time, as
    /// waiting is quicker than warming up a second compiler.
    compilers: Mutex<Arc<Pool>>,
    /// The job's folder, as a compiler reaches it from its own.
    home: String,
}

impl Javac {
    /// `jvm` is the command of a JVM, without what it is to run.
    pub(super) fn of(job: &Job, jvm: &[OsString]) -> Result<Self> {
        let mut shared = job.workshop.compilers.lock();
        let compilers = match &*shared {
            Some(compilers) => compilers,
            None => shared.insert(start(job, jvm)?),
        };
        let name = job.folder.path().file_name().unwrap_or_default().display();
        let home = format!("..{MAIN_SEPARATOR}{name}{MAIN_SEPARATOR}");
        Ok(Self { compilers: Mutex::new(Arc::clone(compilers)), home })
    }

    /// Compiles files of the job as the command would, to `folder`.
    pub(super) fn compile(&self, files: &[String], folder: &str) -> Result<Run> {
        let home = &self.home;
        let options = format!("-encoding UTF-8 -nowarn -proc:none -cp {home}classes");
        let run = self.ask(&format!("exactly {options} -d {home}{folder}"), files)?;
        Ok(Run { stdout: run.stdout.replace(home, ""), ..run })
    }

    /// Compiles what it can of the copies, each of which is in its own package.
    pub(super) fn compile_copies(&self, files: &[String]) -> Result<Errors> {
        Ok(Errors(self.ask(&format!("copies {}", self.home), files)?.stdout))
    }

    fn ask(&self, command: &str, files: &[String]) -> Result<Run> {
        let paths: String = files.iter().map(|file| format!(" {}{file}", self.home)).collect();
        let request = format!("{command}{paths}");
        let run = self.compilers.lock().run(&request, "", None, tool::LIMITS)?;
        run.context(text!("Java's compiler stopped working", "자바 컴파일러가 도중에 멈췄습니다"))
    }
}

fn start(job: &Job, jvm: &[OsString]) -> Result<Arc<Pool>> {
    const SERVER: &str = "../Javac.java";
    job.write(SERVER, include_str!("support/Javac.java"))?;
    let pool_from = |start: &[&str]| {
        let start = start.iter().map(OsString::from);
        Pool::new(&job.workshop.folder, jvm.iter().cloned().chain(start).collect())
    };
    let from_the_source = pool_from(&[SERVER]);
    if from_the_source.can_start(tool::LIMITS)? {
        return Ok(from_the_source);
    }
    // Before Java 11, only a class can be started. If this fails, so does the first build.
    let _ = job.run_tool(&[SERVER])?;
    Ok(pool_from(&["-cp", "..", "Javac"]))
}

/// A package and a line number on each line.
pub(super) struct Errors(String);

impl Errors {
    pub(super) fn in_package(&self, package: &str) -> Blame {
        let places = self.0.lines().filter_map(|error| error.split_once(' '));
        let own = places.filter(|&(faulty, _)| faulty == package);
        Blame(own.filter_map(|(_, line)| line.parse().ok()).collect())
    }
}
