//! The languages, with Baekjoon's allowances.

use super::{Allowance, Language, java, java_text, modules, native, script, tool};
use crate::source::Syntax;

const AS_STATED: Allowance = Allowance { times: 1, plus: 0 };

pub(crate) static LANGUAGES: [Language; 8] = [
    C,
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tool: &tool::CPP,
        build: native::cpp,
        ..C
    },
    Language {
        extensions: &["rs"],
        tool: &tool::RUST,
        companions: modules::of_rust,
        build: native::rust,
        syntax: Syntax::Rust,
        batch: 1,
        most_edits: 30,
        ..C
    },
    JAVA,
    Language {
        extensions: &["kt"],
        interpreters: &["kotlin"],
        syntax: Syntax::Kotlin,
        tool: &tool::KOTLIN,
        companions: |_| Vec::new(),
        build: java::kotlin,
        batch: 1,
        most_edits: 30,
        ..JAVA
    },
    PYTHON,
    // PyPy, which only `--with` or a command after `--` can choose.
    Language {
        extensions: &[],
        interpreters: &["pypy"],
        memory: Allowance { times: 2, plus: 128 },
        ..PYTHON
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        interpreters: &["node", "nodejs"],
        memory: Allowance { times: 2, plus: 0 },
        syntax: Syntax::JavaScript,
        tool: &tool::NODE,
        companions: modules::of_javascript,
        build: script::javascript,
        ..PYTHON
    },
];

pub(super) const C: Language = Language {
    extensions: &["c"],
    interpreters: &[],
    is_interpreted: false,
    time: AS_STATED,
    memory: AS_STATED,
    syntax: Syntax::C,
    tool: &tool::C,
    // The compiler finds a header where it lies.
    companions: |_| Vec::new(),
    build: native::c,
    batch: 200,
    most_edits: 2000,
};

const JAVA: Language = Language {
    extensions: &["java"],
    interpreters: &["java"],
    is_interpreted: false,
    time: Allowance { times: 2, plus: 1 },
    memory: Allowance { times: 2, plus: 16 },
    syntax: Syntax::Java,
    tool: &tool::JAVAC,
    companions: java_text::companions,
    build: java::java,
    batch: 60,
    most_edits: 2000,
};

const PYTHON: Language = Language {
    extensions: &["py", "ipynb"],
    interpreters: &["python", "py"],
    is_interpreted: true,
    time: Allowance { times: 3, plus: 2 },
    memory: Allowance { times: 2, plus: 32 },
    syntax: Syntax::Python,
    tool: &tool::PYTHON,
    companions: modules::of_python,
    build: script::python,
    batch: 25,
    most_edits: 2000,
};
