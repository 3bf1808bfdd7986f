//! The languages, with Baekjoon's allowances.

use grid_io::Text;

use super::{Allowance, Language, java, native, script, tool};
use crate::syntax::Syntax;

pub(super) const AS_STATED: Allowance = Allowance { times: 1, plus: 0 };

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
        build: native::rust,
        syntax: Syntax::Rust,
        ..C
    },
    JAVA,
    Language {
        extensions: &["kt"],
        interpreters: &["kotlin"],
        syntax: Syntax::Kotlin,
        tool: &tool::KOTLIN,
        build: java::kotlin,
        ..JAVA
    },
    PYTHON,
    // PyPy, which only a command after `--` can choose.
    Language {
        extensions: &[],
        interpreters: &["pypy"],
        memory: Allowance { times: 2, plus: 128 },
        advice_on_speed: None,
        ..PYTHON
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        interpreters: &["node", "nodejs"],
        time: Allowance { times: 3, plus: 2 },
        memory: Allowance { times: 2, plus: 0 },
        syntax: Syntax::JavaScript,
        out_of_memory: Some("heap out of memory"),
        advice_on_speed: Some(&SLOW_JAVASCRIPT),
        tool: &tool::NODE,
        build: script::javascript,
    },
];

const C: Language = Language {
    extensions: &["c"],
    interpreters: &[],
    time: AS_STATED,
    memory: AS_STATED,
    syntax: Syntax::C,
    out_of_memory: None,
    advice_on_speed: None,
    tool: &tool::C,
    build: native::c,
};

const JAVA: Language = Language {
    extensions: &["java"],
    interpreters: &["java"],
    time: Allowance { times: 2, plus: 1 },
    memory: Allowance { times: 2, plus: 16 },
    syntax: Syntax::Java,
    out_of_memory: Some("java.lang.OutOfMemoryError"),
    advice_on_speed: None,
    tool: &tool::JAVAC,
    build: java::java,
};

const PYTHON: Language = Language {
    extensions: &["py"],
    interpreters: &["python", "py"],
    time: Allowance { times: 3, plus: 2 },
    memory: Allowance { times: 2, plus: 32 },
    syntax: Syntax::Python,
    out_of_memory: Some("MemoryError"),
    advice_on_speed: Some(&SLOW_PYTHON),
    tool: &tool::PYTHON,
    build: script::python,
};

static SLOW_PYTHON: Text = Text::new(
    "In Python, use deque.popleft() rather than list.pop(0), and keep visited cells in an array or \
     a set, not a list. PyPy is often several times faster: try it with `-- pypy3 FILE`.",
    "파이썬에서는 list.pop(0) 대신 deque.popleft()를 쓰고, 방문한 칸은 리스트에 모으지 말고 방문 \
     배열이나 set에 기록하세요. PyPy가 몇 배 빠를 때도 많습니다. `-- pypy3 파일`로 채점해 보세요.",
);

static SLOW_JAVASCRIPT: Text = Text::new(
    "In JavaScript, shift() is slow on a long array: keep an index to the queue's front.",
    "자바스크립트에서 긴 배열의 shift()는 느립니다. 큐의 맨 앞을 가리키는 인덱스를 따로 두세요.",
);

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::problems::Problem;
    use crate::process::MIB;

    #[test]
    fn each_language_gets_its_allowance_as_a_file_or_a_command() {
        let limits = |language| {
            let limits = Language::limits(language, Problem::named("16236").unwrap());
            (limits.time.as_secs(), limits.memory_bytes / MIB)
        };
        for (file, command, expected) in [
            ("a.CPP", "./a.out", (2, 512)),
            ("Main.java", "/usr/bin/java", (5, 1040)),
            ("a.kt", "kotlin", (5, 1040)),
            ("a.py", "python3.12", (8, 1056)),
            ("a.js", "node.exe", (8, 1024)),
        ] {
            assert_eq!(limits(Language::of_file(Path::new(file))), expected, "{file}");
            assert_eq!(limits(Language::run_by(Path::new(command))), expected, "{command}");
        }
        assert_eq!(limits(Language::run_by(Path::new("pypy3"))), (8, 1152));
    }
}
