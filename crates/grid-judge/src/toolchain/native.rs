//! C, C++ and Rust.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use grid_io::{Text, text};

use super::{Build, Builder, Job, bundle, tool};
use crate::process::{RUST_STACK_LINKER_OPTION, STACK_LINKER_OPTION};
use crate::toolchain::Program;

/// Baekjoon's default first. `cin >> char*` needs at most 17, and a global `size` at most 14.
const CPP_STANDARDS: [u32; 3] = [17, 20, 14];

/// GCC 14 made errors of these, which judges accept.
const OLD_C: [&str; 6] = [
    "-std=gnu11",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];

const VISUAL_STUDIO: [&str; 5] = ["scanf_s", "printf_s", "gets_s", "fopen_s", "freopen_s"];

/// The checks of the standard library come last, as they are all that MinGW has.
const SANITIZERS: [&[&str]; 3] = [
    &["-fsanitize=address,bounds,return", "-fsanitize-recover=all"],
    &["-fsanitize=bounds,return"],
    &[],
];

const COPY: &str = "solution.source";

/// A compiler, with the options under which it takes one source.
pub(super) struct Compiler {
    pub(super) job: Job,
    /// `c` or `c++`.
    pub(super) language: &'static str,
    options: Vec<OsString>,
    /// Whether the source's `#include` lines could be compiled ahead, once that has been tried.
    pub(super) has_header: OnceLock<bool>,
    pub(super) has_made_a_copy: AtomicBool,
    sanitized: OnceLock<Option<Program>>,
}

pub(super) fn c(job: Job) -> Result<Build> {
    let as_c = Compiler::new(job.clone(), "c", &OLD_C)?.build(Vec::new())?;
    if matches!(as_c, Build::Failed(_))
        && let Ok(tool) = tool::CPP.find()
        && let Build::Ready(mut built) = cpp(Job { tool, ..job })?
    {
        built.notes.push(text!(
            "This .c file compiles only as C++. Another judge may refuse it as C.",
            "이 .c 파일은 C++로만 컴파일됩니다. 다른 채점기에 C로 내면 컴파일 에러가 날 수 있습니다."
        ));
        return Ok(Build::Ready(built));
    }
    Ok(as_c)
}

pub(super) fn cpp(job: Job) -> Result<Build> {
    let [usual, others @ ..] = CPP_STANDARDS;
    let under = |standard| Compiler::new(job.clone(), "c++", &[&format!("-std=gnu++{standard}")]);
    let first = under(usual)?.build(Vec::new())?;
    for standard in others.into_iter().filter(|_| matches!(first, Build::Failed(_))) {
        let note = text!(
            "It does not compile as C++{usual}, so C++{standard} was used. Choose that when you submit it.",
            "C++{usual} 표준으로는 컴파일되지 않아 C++{standard} 표준을 썼습니다. 제출할 때도 언어를 같은 C++ 버전으로 고르세요."
        );
        if let ready @ Build::Ready(_) = under(standard)?.build(vec![note])? {
            return Ok(ready);
        }
    }
    Ok(first)
}

pub(super) fn rust(job: Job) -> Result<Build> {
    fs::write(job.path(COPY), &job.source.text)?;
    let binary = format!("solution{EXE_SUFFIX}");
    let stack = RUST_STACK_LINKER_OPTION.map(|option| format!("-Clink-arg={option}"));
    let words =
        ["-O", "-Awarnings", "--edition=2021", "--crate-name=solution", COPY, "-o", &binary];
    Ok(match tool::run(&job.tool, words.into_iter().chain(stack.as_deref()), job.folder.path())? {
        Some(complaint) => job.failed(COPY, &complaint),
        None => Build::ready(job.program(COPY, vec![job.path(&binary).into()]), job, Vec::new()),
    })
}

impl Compiler {
    fn new(job: Job, language: &'static str, dialect: &[&str]) -> Result<Self> {
        fs::create_dir_all(job.path("lacking/bits"))?;
        fs::write(job.path("lacking/bits/stdc++.h"), include_str!("support/stdc++.h"))?;
        fs::write(job.path("visual_studio.h"), include_str!("support/visual_studio.h"))?;
        fs::write(job.path(COPY), &job.source.text)?;

        let always = ["-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "lacking", "-iquote"];
        let mut options: Vec<OsString> = dialect.iter().chain(&always).map(Into::into).collect();
        options.push(path::absolute(&job.source.path)?.with_file_name("").into());
        fs::write(job.path("warm.c"), include_str!("support/warm.c"))?;
        tool::run(&job.tool, ["-w", "-c", "-x", "c", "warm.c"], job.folder.path())?;
        let (has_header, has_made_a_copy, sanitized) = Default::default();
        Ok(Self { job, language, options, has_header, has_made_a_copy, sanitized })
    }

    fn build(self, mut notes: Vec<Text>) -> Result<Build> {
        if let Some(name) = self.visual_studio_name() {
            notes.push(text!(
                "{name} is Visual Studio's own. It is supplied here, but another judge may refuse it.",
                "{name} 함수는 Visual Studio 전용입니다. 여기서는 채점하지만 다른 채점기에서는 컴파일 에러가 날 수 있습니다."
            ));
        }
        Ok(match self.compile(&["-O2"], COPY, "solution")? {
            Ok(program) => {
                let pool = self.job.pool(program.words.clone());
                Build::ready(program.warm_in(Some(pool), "0".to_owned()), self, notes)
            }
            Err(complaint) => self.job.failed(COPY, &complaint),
        })
    }

    /// Compiles and links `file`, or gives the compiler's complaint.
    pub(super) fn compile(
        &self,
        options: &[&str],
        file: &str,
        name: &str,
    ) -> Result<Result<Program, Text>> {
        let binary = format!("{name}{EXE_SUFFIX}");
        let shim = self.visual_studio_name().map_or(&[][..], |_| &["-include", "visual_studio.h"]);
        let link = ["-o", &binary, "-lm"];
        let words = [
            options,
            shim,
            &["-x", self.language, file, "-x", "none", "warm.o"],
            &link,
            STACK_LINKER_OPTION.as_slice(),
        ];
        let program = self.job.program(COPY, vec![self.job.path(&binary).into()]);
        Ok(self.run(&words.concat())?.map_or(Ok(program), Err))
    }

    pub(super) fn run(&self, words: &[&str]) -> Result<Option<Text>> {
        let words = self.options.iter().cloned().chain(words.iter().map(Into::into));
        tool::run(&self.job.tool, words, self.job.folder.path())
    }

    /// A program that defines such a name itself must be left to it.
    fn visual_studio_name(&self) -> Option<&'static str> {
        let code = self.job.source.code();
        VISUAL_STUDIO
            .into_iter()
            .find(|name| code.contains(name) && !code.contains(&format!("define {name}")))
    }
}

impl Builder for Compiler {
    fn batch(&self) -> usize {
        160
    }

    fn copies(&self, base: &str, texts: &[String]) -> Result<Vec<Option<Program>>> {
        bundle::copies(self, base, texts)
    }

    fn sanitized(&self) -> Result<Option<Program>> {
        let checks = [
            "-g1",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
        ];
        let build = |sanitizers: &[&str]| {
            self.compile(&[&checks[..], sanitizers].concat(), COPY, "sanitized").ok()?.ok()
        };
        let options = "detect_leaks=0:halt_on_error=0:handle_abort=1";
        let program = self.sanitized.get_or_init(|| SANITIZERS.into_iter().find_map(build));
        Ok(program.clone().map(|it| it.with_env("ASAN_OPTIONS", options)))
    }
}
