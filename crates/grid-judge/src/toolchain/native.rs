//! C, C++ and Rust.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use grid_io::{Text, text};

use super::{Build, Builder, Built, Job, Pool, Program, bundle, tool};
use crate::process::linker_options;

/// Baekjoon's default first. `cin >> char*` needs at most 17, and a global `size` at most 14.
const CPP_STANDARDS: [u32; 3] = [17, 20, 14];

/// GCC 14 made errors of these, which judges accept.
const OLD_C: &str = "-std=gnu11 -Wno-implicit-function-declaration -Wno-implicit-int \
                     -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch";

/// GCC 15 would turn its library's assertions on in the copies, which are not optimised.
/// The warnings that are named are errors to clang, and not to a judge's GCC.
const ALWAYS: &str = "-w -Wno-parentheses -Wno-c++11-narrowing -Wno-register -DONLINE_JUDGE -DBOJ \
                      -D_GLIBCXX_NO_ASSERTIONS -idirafter lacking";

const VISUAL_STUDIO: [&str; 5] = ["scanf_s", "printf_s", "gets_s", "fopen_s", "freopen_s"];

/// Only in its debug mode does libc++ say why it stops a program.
const LIBRARY_CHECKS: &str =
    "-g1 -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

/// The first that builds is used. MinGW has none.
const SANITIZERS: [&str; 3] =
    ["-fsanitize=address,bounds,return -fsanitize-recover=all", "-fsanitize=bounds,return", ""];

/// A compiler, with the options under which it takes one source.
pub(super) struct Compiler {
    pub(super) job: Job,
    /// `c` or `c++`.
    pub(super) language: &'static str,
    dialect: String,
    /// Whether the source's `#include` lines could be compiled ahead, once that has been tried.
    pub(super) has_header: OnceLock<bool>,
    pub(super) has_made_a_copy: AtomicBool,
    sanitized: OnceLock<Option<Program>>,
}

pub(super) fn c(job: Job) -> Result<Build> {
    let as_c = Compiler::build(&job, "c", OLD_C.to_owned())?;
    if as_c.is_err()
        && let Ok(tool) = tool::CPP.find(None)
        && let Ok(built) = cpp(Job { tool, ..job })?
    {
        return Ok(Ok(built.with_notes([text!(
            "This .c file compiles only as C++. Another judge may refuse it as C.",
            "이 .c 파일은 C++로만 컴파일됩니다. 다른 채점기에 C로 내면 컴파일 에러가 날 수 있습니다."
        )])));
    }
    Ok(as_c)
}

pub(super) fn cpp(job: Job) -> Result<Build> {
    let [usual, others @ ..] = CPP_STANDARDS;
    let under = |standard| Compiler::build(&job, "c++", format!("-std=gnu++{standard}"));
    let first = under(usual)?;
    for standard in others.into_iter().filter(|_| first.is_err()) {
        if let Ok(built) = under(standard)? {
            return Ok(Ok(built.with_notes([text!(
                "It does not compile as C++{usual}, so C++{standard} was used. Choose that when you submit it.",
                "C++{usual} 표준으로는 컴파일되지 않아 C++{standard} 표준을 썼습니다. 제출할 때도 언어를 같은 C++ 버전으로 고르세요."
            )])));
        }
    }
    Ok(first)
}

pub(super) fn rust(job: Job) -> Result<Build> {
    job.write(&job.copy, &job.source.text)?;
    let binary = format!("solution{EXE_SUFFIX}");
    // Visual Studio's linker is called with no compiler in between.
    let link = linker_options(&job.tool.answer).replace("-Wl,/", "/");
    let link = format!("-Clink-args={link}");
    let words = ["-O", "-Awarnings", "--edition=2021", &link, &job.copy, "-o", &binary];
    let program = Program::built(&job, vec![job.path(&binary).into()]);
    Ok(job.run_tool(&words)?.map(|()| Built::new(program, job)))
}

impl Compiler {
    fn build(job: &Job, language: &'static str, dialect: String) -> Result<Build> {
        job.write(&job.copy, &job.source.text)?;
        job.write("lacking/bits/stdc++.h", include_str!("support/stdc++.h"))?;
        job.write("visual_studio.h", include_str!("support/visual_studio.h"))?;
        job.write("warm.c", include_str!("support/warm.c"))?;
        // A compiler that fails at this says why at the next step.
        let _ = job.run_tool(&["-w", "-c", "-x", "c", "warm.c"])?;

        let (job, (has_header, has_made_a_copy, sanitized)) = (job.clone(), Default::default());
        let compiler = Self { job, language, dialect, has_header, has_made_a_copy, sanitized };
        let note = compiler.visual_studio_name().map(|name| text!(
            "{name} is Visual Studio's own. It is supplied here, but another judge may refuse it.",
            "{name} 함수는 Visual Studio 전용입니다. 여기서는 채점하지만 다른 채점기에서는 컴파일 에러가 날 수 있습니다."
        ));
        Ok(compiler.compile("-O2", &compiler.job.copy, "solution")?.map(|program| {
            let pool = Pool::new(&compiler.job, program.words.clone());
            Built::new(program.warm_in(Some(&pool), "0".to_owned()), compiler).with_notes(note)
        }))
    }

    /// Compiles and links `file`, or gives the compiler's complaint.
    pub(super) fn compile(
        &self,
        options: &str,
        file: &str,
        name: &str,
    ) -> Result<Result<Program, Text>> {
        let (binary, language) = (format!("{name}{EXE_SUFFIX}"), self.language);
        let shim = self.visual_studio_name().map_or("", |_| "-include visual_studio.h");
        let link = linker_options(&self.job.tool.answer);
        let words =
            format!("{options} {shim} -x {language} {file} -x none warm.o -o {binary} {link}");
        let command = vec![self.job.path(&binary).into()];
        Ok(self.run(&words)?.map(|()| Program::built(&self.job, command)))
    }

    pub(super) fn run(&self, words: &str) -> Result<Result<(), Text>> {
        let beside = path::absolute(&self.job.source.path)?.with_file_name("");
        let mut all: Vec<OsString> = vec!["-iquote".into(), beside.into()];
        all.extend(format!("{} {ALWAYS} {words}", self.dialect).split_whitespace().map(Into::into));
        self.job.run_tool(&all)
    }

    /// A program that defines such a name itself must be left to it.
    fn visual_studio_name(&self) -> Option<&'static str> {
        let code = self.job.source.tokens();
        let is_defined = |name: &str| code.contains(&format!("define {name}"));
        VISUAL_STUDIO.into_iter().find(|name| code.contains(name) && !is_defined(name))
    }
}

impl Builder for Compiler {
    fn copies(&self, base: &str, texts: &[String]) -> Result<Vec<Option<Program>>> {
        bundle::copies(self, base, texts)
    }

    fn sanitized(&self) -> Result<Option<Program>> {
        let build = |sanitizers| {
            let options = format!("{LIBRARY_CHECKS} {sanitizers}");
            self.compile(&options, &self.job.copy, "sanitized").ok()?.ok()
        };
        let options = "detect_leaks=0:halt_on_error=0:handle_abort=1";
        let program = self.sanitized.get_or_init(|| SANITIZERS.into_iter().find_map(build));
        Ok(program.clone().map(|it| it.with_env("ASAN_OPTIONS", options)))
    }
}
