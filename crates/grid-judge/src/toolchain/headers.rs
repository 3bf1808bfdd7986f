//! Most of the time of a C++ build goes to its headers. The copies get fewer, read once for all.

use anyhow::Result;

use super::Job;
use super::native::Compiler;
use crate::source::Node;

/// What programs for these problems take from `<bits/stdc++.h>`, in a third of its time.
#[rustfmt::skip]
const USUAL_HEADERS: [&str; 18] = [
    "algorithm", "array", "cctype", "climits", "cmath", "cstdio", "cstdlib", "cstring", "deque",
    "iostream", "map", "numeric", "queue", "set", "stack", "string", "tuple", "vector",
];

/// These are added if the source has their names.
const RARE_HEADERS: [&str; 4] = ["bitset", "list", "unordered_map", "unordered_set"];

pub(super) const WITH_A_LEAN_HEADER: [&str; 3] = ["-pipe", "-I", "lean"];

/// Has the source's own `#include`s. A compiler takes its precompiled form if that lies beside it.
const PREFIX: &str = "prefix.h";

const WITH_THE_PREFIX: [&str; 5] = ["-pipe", "-I", "lean", "-include", PREFIX];

/// Puts the lean header and the prefix in the job's folder.
pub(super) fn write(job: &Job) -> Result<()> {
    let source = &job.source;
    let rare = RARE_HEADERS.into_iter().filter(|header| source.text.contains(header));
    let lean = USUAL_HEADERS.into_iter().chain(rare);
    let lean: String = lean.map(|header| format!("#include <{header}>\n")).collect();
    job.write("lean/bits/stdc++.h", &lean)?;

    let code = source.code();
    let outermost = code.root().map(Node::children).unwrap_or_default();
    let includes = outermost.into_iter().filter(|node| node.kind() == "preproc_include");
    let paths = includes.filter_map(|include| include.field("path")).map(Node::text);
    let standard = paths.filter(|path| path.starts_with('<'));
    job.write(PREFIX, &String::from_iter(standard.map(|path| format!("#include {path}\n"))))?;
    Ok(())
}

impl Compiler {
    /// The options for the builds of copies.
    pub(super) fn quick_options(&self) -> &'static [&'static str] {
        let precompile = || self.is_for_cpp() && self.precompile().unwrap_or(false);
        if *self.are_headers_ready.get_or_init(precompile) { &WITH_THE_PREFIX } else { &["-pipe"] }
    }

    /// Tells whether the source compiles with the result.
    fn precompile(&self) -> Result<bool> {
        let precompiled = format!("{PREFIX}.gch");
        let words = ["-x", "c++-header", PREFIX, "-o", &precompiled];
        // If this fails, the prefix is read as any header is.
        let _ = self.run(&[&WITH_A_LEAN_HEADER[..], &words].concat())?;
        self.would_compile(&WITH_THE_PREFIX)
    }
}
