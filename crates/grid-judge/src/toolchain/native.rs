//! C, C++ and Rust: the languages that compile to a binary.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use grid_io::{Text, text};
use parking_lot::Mutex;

use super::headers::{self, WITH_A_LEAN_HEADER};
use super::{Build, Builder, Built, Job, Pool, Program, Source, bundle, tool};
use crate::parallel::Background;
use crate::process::linker_options;
use crate::source::{Node, Splice};

/// Baekjoon's default.
const USUAL_STANDARD: u32 = 17;

/// `cin >> char*` needs at most 17, and a global `size` at most 14.
const OTHER_STANDARDS: [u32; 2] = [20, 14];

const ALWAYS: [&str; 6] = [
    "-w",
    "-DONLINE_JUDGE",
    "-DBOJ",
    // GCC 15 would turn its library's assertions on in the copies, which are not optimised.
    "-D_GLIBCXX_NO_ASSERTIONS",
    // Our stand-ins for headers count only where the compiler has none of its own.
    "-idirafter",
    "lacking",
];

/// What a judge's GCC accepts, and GCC 14 refuses in C unless it is told.
const FORGIVEN_IN_C: [&str; 5] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];

/// What a judge's GCC accepts, and clang refuses unless it is told.
const FORGIVEN_BY_GCC: [&str; 3] = ["-Wno-parentheses", "-Wno-c++11-narrowing", "-Wno-register"];

/// The functions that `visual_studio.h` supplies.
const VISUAL_STUDIO: [&str; 5] = ["scanf_s", "printf_s", "gets_s", "fopen_s", "freopen_s"];

const LIBRARY_CHECKS: [&str; 3] = [
    "-g1",
    "-D_GLIBCXX_ASSERTIONS",
    // Only in its debug mode does libc++ say why it stops a program.
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

/// The first set that builds is used. MinGW has no sanitizers.
const SANITIZERS: [&[&str]; 3] = [
    &["-fsanitize=address,bounds,return", "-fsanitize-recover=all", "-D_GLIBCXX_SANITIZE_VECTOR"],
    &["-fsanitize=bounds,return"],
    &[],
];

/// A sanitized program goes on after a fault, so that its answer can be compared.
const ASAN_OPTIONS: &str = "detect_leaks=0:halt_on_error=0:handle_abort=1";

/// A compiler, with the options under which it takes one source.
pub(super) struct Compiler {
    pub(super) job: Job,
    dialect: Dialect,
    /// One of the functions in [`VISUAL_STUDIO`], if the source needs them.
    visual_studio_name: Option<&'static str>,
    /// Whether copies can use the headers of [`headers`], once that has been tried.
    pub(super) are_headers_ready: Arc<OnceLock<bool>>,
    /// The work on those, which is stopped if no copy is wanted after all.
    head_start: Mutex<Option<Background<()>>>,
    sanitized: OnceLock<Option<Program>>,
}

#[derive(Clone, Copy)]
enum Dialect {
    C,
    Cpp { standard: u32 },
}

/// Visual Studio's users often write C++ in a `.c` file.
pub(super) fn c(job: Job) -> Result<Build> {
    prepare(&job)?;
    let as_c = Compiler::new(&job, Dialect::C).build()?;
    if as_c.is_err()
        && let Ok(tool) = tool::CPP.find(None)
        && let Ok(as_cpp) = cpp(Job { tool, ..job })?
    {
        let note = text!(
            "This .c file compiles only as C++. Another judge may refuse it as C.",
            "이 .c 파일은 C++로만 컴파일됩니다. 다른 채점기에 C로 내면 컴파일 에러가 날 수 있습니다."
        );
        return Ok(Ok(as_cpp.with_notes([note])));
    }
    Ok(as_c)
}

/// If no standard takes it, the complaint is that of the usual one.
pub(super) fn cpp(job: Job) -> Result<Build> {
    prepare(&job)?;
    let build_under = |standard| Compiler::new(&job, Dialect::Cpp { standard }).build();
    let as_usual = build_under(USUAL_STANDARD)?;
    if as_usual.is_ok() {
        return Ok(as_usual);
    }
    let mut others = OTHER_STANDARDS;
    if as_usual.as_ref().is_err_and(|complaint| complaint.en.contains("is ambiguous")) {
        // The newer the library, the more names it takes.
        others.sort_unstable();
    }
    for standard in others {
        if let Ok(built) = build_under(standard)? {
            let note = text!(
                "It does not compile as C++{USUAL_STANDARD}, so C++{standard} was used. Choose that when you submit it.",
                "C++{USUAL_STANDARD} 표준으로는 컴파일되지 않아 C++{standard} 표준을 썼습니다. 제출할 때도 언어를 같은 C++ 버전으로 고르세요."
            );
            return Ok(Ok(built.with_notes([note])));
        }
    }
    Ok(as_usual)
}

pub(super) fn rust(job: Job) -> Result<Build> {
    job.write(&job.copy, &job.source.text)?;
    job.write_companions()?;
    let binary = format!("solution{EXE_SUFFIX}");
    // Visual Studio's linker is called with no compiler in between.
    let for_the_linker = linker_options(&job.tool.answer).replace("-Wl,/", "/");
    let link = format!("-Clink-args={for_the_linker}");

    let words = ["-O", "-Awarnings", "--edition=2021", &link, &job.copy, "-o", &binary];
    let compiled = job.run_tool(&words)?;
    let program = Program::built(&job, vec![job.path(&binary).into()]);
    let note = job.note_on_companions();
    Ok(compiled.map(|()| Built::new(program, job).with_notes(note)))
}

/// Puts the source in the job's folder, with all that a build of C or C++ may need beside it.
fn prepare(job: &Job) -> Result<()> {
    job.write(&job.copy, &job.source.text)?;
    job.write("lacking/bits/stdc++.h", include_str!("support/stdc++.h"))?;
    headers::write(job)?;
    job.write("visual_studio.h", include_str!("support/visual_studio.h"))?;
    job.write("warm.c", include_str!("support/warm.c"))?;
    // A compiler that fails at this says why at the next step.
    let _ = job.run_tool(&["-w", "-c", "-x", "c", "warm.c"])?;
    Ok(())
}

impl Compiler {
    fn new(job: &Job, dialect: Dialect) -> Self {
        Self {
            job: job.clone(),
            dialect,
            visual_studio_name: visual_studio_name(&job.source),
            are_headers_ready: Arc::default(),
            head_start: Mutex::default(),
            sanitized: OnceLock::new(),
        }
    }

    /// The build that a judge would make.
    fn build(self) -> Result<Build> {
        let is_usual = matches!(self.dialect, Dialect::Cpp { standard: USUAL_STANDARD });
        if is_usual && self.job.cores > 1 {
            self.precompile_meanwhile();
        }
        let program = match self.compile_to_serve(&["-O2"], &self.job.copy, "solution")? {
            Ok(program) => program,
            Err(complaint) => return Ok(Err(complaint)),
        };
        let note = self.visual_studio_name.map(|name| {
            text!(
                "{name} is Visual Studio's own. It is supplied here, but another judge may refuse it.",
                "{name} 함수는 Visual Studio 전용입니다. 여기서는 채점하지만 다른 채점기에서는 컴파일 에러가 날 수 있습니다."
            )
        });
        Ok(Ok(Built::new(program, self).with_notes(note)))
    }

    fn precompile_meanwhile(&self) {
        let are_headers_ready = Arc::clone(&self.are_headers_ready);
        let helper = Self { are_headers_ready, ..Self::new(&self.job, self.dialect) };
        *self.head_start.lock() = Some(Background::start(move || _ = helper.quick_options()));
    }

    /// The binary is its own server, and a request names a copy in it by number.
    fn compile_to_serve(
        &self,
        options: &[&str],
        file: &str,
        name: &str,
    ) -> Result<Result<Program, Text>> {
        Ok(self.compile(options, file, name)?.map(|program| {
            let pool = Pool::new(&self.job.folder, program.words.clone());
            program.warm_in(Some(&pool), "0".to_owned())
        }))
    }

    /// Builds a text other than the source.
    fn build_text(&self, options: &[&str], text: &str) -> Result<Option<Program>> {
        let name = self.job.fresh_name();
        let file = format!("{name}.source");
        self.job.write(&file, text)?;
        Ok(self.compile_to_serve(options, &file, &name)?.ok())
    }

    /// Compiles and links `file` to the binary `name`, or gives the compiler's complaint.
    pub(super) fn compile(
        &self,
        options: &[&str],
        file: &str,
        name: &str,
    ) -> Result<Result<Program, Text>> {
        let binary = format!("{name}{EXE_SUFFIX}");
        let mut words = options.to_vec();
        if self.visual_studio_name.is_some() {
            words.extend(["-include", "visual_studio.h"]);
        }
        words.extend(["-x", self.dialect.language(), file]);
        words.extend(["-x", "none", "warm.o"]);
        words.extend(["-o", &binary]);
        words.extend(linker_options(&self.job.tool.answer).split(' '));

        let compiled = self.run(&words)?;
        Ok(compiled.map(|()| Program::built(&self.job, vec![self.job.path(&binary).into()])))
    }

    pub(super) fn is_for_cpp(&self) -> bool {
        matches!(self.dialect, Dialect::Cpp { .. })
    }

    /// Whether the source is in order under these options. Nothing is built.
    pub(super) fn would_compile(&self, options: &[&str]) -> Result<bool> {
        let check = ["-fsyntax-only", "-x", self.dialect.language(), &self.job.copy];
        Ok(self.run(&[options, &check].concat())?.is_ok())
    }

    pub(super) fn run(&self, words: &[&str]) -> Result<Result<(), Text>> {
        // The learner's own headers lie beside the source, and not beside its copy.
        let learners_folder = path::absolute(&self.job.source.path)?.with_file_name("");
        let mut all: Vec<OsString> = vec!["-iquote".into(), learners_folder.into()];
        all.push(self.dialect.standard().into());
        if matches!(self.dialect, Dialect::C) {
            all.extend(FORGIVEN_IN_C.map(OsString::from));
        }
        all.extend(FORGIVEN_BY_GCC.map(OsString::from));
        all.extend(ALWAYS.map(OsString::from));
        all.extend(words.iter().map(OsString::from));

        let compiled = self.job.run_tool(&all)?;
        Ok(compiled.map_err(|complaint| Text::from_fn(|lang| learners_part(complaint.get(lang)))))
    }

    fn build_sanitized(&self) -> Option<Program> {
        for headers in [&WITH_A_LEAN_HEADER[..], &[]] {
            for sanitizers in SANITIZERS {
                let options = [headers, &LIBRARY_CHECKS, sanitizers].concat();
                if let Ok(Ok(program)) = self.compile(&options, &self.job.copy, "sanitized") {
                    return Some(program.with_env("ASAN_OPTIONS", ASAN_OPTIONS));
                }
            }
        }
        None
    }
}

impl Builder for Compiler {
    fn exact(&self, text: &str) -> Result<Option<Program>> {
        // No edit declares a name, so fewer headers change nothing but the time that a build takes.
        let is_lean = self.are_headers_ready.get() == Some(&true);
        let headers = if is_lean { &WITH_A_LEAN_HEADER[..] } else { &[] };
        self.build_text(&[headers, &["-O2"]].concat(), text)
    }

    fn copies(&self, base: &str, edits: &[Vec<Splice>]) -> Result<Vec<Option<Program>>> {
        bundle::copies(self, base, edits)
    }

    fn probed(&self, text: &str) -> Result<Option<Program>> {
        self.job.write("judge_probe.h", include_str!("probes/judge_probe.h"))?;
        self.job.write("judge_probe.c", include_str!("probes/judge_probe.c"))?;
        let probes = ["-x", self.dialect.language(), "judge_probe.c"];
        self.build_text(&[self.quick_options(), &probes].concat(), text)
    }

    fn sanitized(&self) -> Result<Option<Program>> {
        Ok(self.sanitized.get_or_init(|| self.build_sanitized()).clone())
    }
}

impl Dialect {
    /// As `-x` knows it.
    fn language(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp { .. } => "c++",
        }
    }

    fn standard(self) -> String {
        match self {
            Self::C => "-std=gnu11".to_owned(),
            Self::Cpp { standard } => format!("-std=gnu++{standard}"),
        }
    }
}

/// A complaint without its last remarks, in which GCC names those of our options that it does not know.
fn learners_part(complaint: &str) -> String {
    let is_about_our_options = |line: &&str| {
        let mut ours = FORGIVEN_IN_C.iter().chain(&FORGIVEN_BY_GCC);
        let is_their_heading = ["At global scope:", "At top level:"].contains(line);
        is_their_heading || ours.any(|option| line.contains(option))
    };
    let lines = complaint.lines().filter(|line| !is_about_our_options(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// A program that defines such a name itself must be left to it.
fn visual_studio_name(source: &Source) -> Option<&'static str> {
    let code = source.code();
    let uses = |name: &str, node: Node| match node.kind() {
        "identifier" => node.text() == name,
        // The body of a macro is not parsed.
        "preproc_arg" => node.text().contains(name),
        _ => false,
    };
    let defines = |name: &str, node: Node| {
        let is_a_macro = matches!(node.kind(), "preproc_def" | "preproc_function_def");
        is_a_macro && node.field("name").is_some_and(|defined| defined.text() == name)
    };
    let is_needed = |name: &&str| {
        code.nodes().any(|node| uses(name, node)) && !code.nodes().any(|node| defines(name, node))
    };
    VISUAL_STUDIO.into_iter().filter(|name| source.text.contains(name)).find(is_needed)
}
