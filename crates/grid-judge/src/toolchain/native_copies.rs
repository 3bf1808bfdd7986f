//! Quick builds of the copies of a C or C++ program.

use std::sync::Arc;

use anyhow::Result;

use super::bundle::{Blame, Bundler};
use super::native::Compiler;
use super::slots::Slots;
use super::{Pool, Program};
use crate::source::Syntax;

/// What programs for these problems take from `<bits/stdc++.h>`, in a third of its time.
#[rustfmt::skip]
const USUAL_HEADERS: [&str; 18] = [
    "algorithm", "array", "cctype", "climits", "cmath", "cstdio", "cstdlib", "cstring", "deque",
    "iostream", "map", "numeric", "queue", "set", "stack", "string", "tuple", "vector",
];

/// These are added if the source has their names.
const RARE_HEADERS: [&str; 4] = ["bitset", "list", "unordered_map", "unordered_set"];

const WITH_A_LEAN_HEADER: [&str; 3] = ["-pipe", "-I", "lean"];

/// A build, and the servers that its copies share.
pub(super) struct Binary {
    program: Program,
    pool: Arc<Pool>,
}

impl Bundler for Compiler {
    type Binary = Binary;

    const SELECTOR: &str = "judge_copy";
    const PRELUDE: &str = "extern int judge_copy;\n";
    const MOST_COSTLY: usize = 4;

    fn slots<'a>(&self, base: &'a str) -> Slots<'a> {
        Slots::new(base, Syntax::C, self.is_for_cpp())
    }

    fn compile_each(&self, texts: &[String]) -> Result<Vec<Result<Binary, Blame>>> {
        texts.iter().map(|text| self.compile_quickly(text)).collect()
    }

    fn copy_in(&self, Binary { program, pool }: &Binary, number: usize) -> Program {
        let copy = program.clone().with_env("JUDGE_COPY", &number.to_string());
        copy.warm_in(Some(pool), number.to_string())
    }
}

impl Compiler {
    fn compile_quickly(&self, text: &str) -> Result<Result<Binary, Blame>> {
        let name = self.job.fresh_name();
        let file = format!("{name}.source");
        self.job.write(&file, text)?;
        Ok(match self.compile(self.quick_options(), &file, &name)? {
            Ok(program) => {
                Ok(Binary { pool: Pool::new(&self.job, program.words.clone()), program })
            }
            Err(complaint) => Err(blame(&complaint.en, &file)),
        })
    }

    /// The options for every build but the one that a judge would make.
    pub(super) fn quick_options(&self) -> &'static [&'static str] {
        let is_enough =
            *self.is_a_lean_header_enough.get_or_init(|| self.try_a_lean_header().unwrap_or(false));
        if is_enough { &WITH_A_LEAN_HEADER } else { &["-pipe"] }
    }

    fn try_a_lean_header(&self) -> Result<bool> {
        let source = &self.job.source.text;
        if !source.contains("bits/stdc++.h") {
            return Ok(false);
        }
        let rare = RARE_HEADERS.into_iter().filter(|header| source.contains(header));
        let headers = USUAL_HEADERS.into_iter().chain(rare);
        let includes: String = headers.map(|header| format!("#include <{header}>\n")).collect();
        self.job.write("lean/bits/stdc++.h", &includes)?;
        self.would_compile(&WITH_A_LEAN_HEADER)
    }
}

/// A note may point at what another copy has right.
fn blame(complaint: &str, file: &str) -> Blame {
    let messages = complaint.lines().filter(|message| !message.contains("note:"));
    let lines = messages.filter_map(|message| message.strip_prefix(file)?.split(':').nth(1));
    Blame(lines.flat_map(str::parse).collect())
}
