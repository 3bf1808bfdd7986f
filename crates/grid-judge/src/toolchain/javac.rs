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

pub(super) struct Javac {
    /// A second server would take longer to warm up than the first takes to be free.
    server: Mutex<Arc<Pool>>,
}

impl Javac {
    /// `jvm` is the command of a JVM, without what it is to run.
    pub(super) fn start(job: &Job, jvm: &[OsString]) -> Result<Self> {
        job.write("server/Javac.java", include_str!("support/Javac.java"))?;
        let server_from = |start: &[&str]| {
            let start = start.iter().map(OsString::from);
            Pool::new(job, jvm.iter().cloned().chain(start).collect())
        };
        let mut server = server_from(&["../server/Javac.java"]);
        if !server.can_start(tool::LIMITS)? {
            // Before Java 11, only a class can be started. If this fails, so does the first build.
            let _ = job.run_tool(&["server/Javac.java"])?;
            server = server_from(&["-cp", "../server", "Javac"]);
        }
        Ok(Self { server: Mutex::new(server) })
    }

    /// Compiles files of the job as the command would, to `folder`.
    pub(super) fn compile(&self, files: &[String], folder: &str) -> Result<Run> {
        let options = "-encoding UTF-8 -nowarn -proc:none -cp ../classes";
        let mut run = self.ask(&format!("exactly {options} -d ../{folder}"), files)?;
        for file in files {
            run.stdout = run.stdout.replace(&format!("..{MAIN_SEPARATOR}{file}"), file);
        }
        Ok(run)
    }

    /// Compiles what it can of the copies, each of which is in its own package.
    pub(super) fn compile_copies(&self, files: &[String]) -> Result<Errors> {
        Ok(Errors(self.ask("copies", files)?.stdout))
    }

    fn ask(&self, command: &str, files: &[String]) -> Result<Run> {
        let paths: String = files.iter().map(|file| format!(" ../{file}")).collect();
        let run = self.server.lock().run(&format!("{command}{paths}"), "", None, tool::LIMITS)?;
        run.context(text!("Java's compiler stopped working", "자바 컴파일러가 도중에 멈췄습니다"))
    }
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
