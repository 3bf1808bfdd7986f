//! The languages, with Baekjoon's allowances.

use grid_io::Text;

use super::{Allowance, Language, java, java_text, modules, native, script, tool};
use crate::syntax::Syntax;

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
        ..JAVA
    },
    PYTHON,
    // PyPy, which only `--with` or a command after `--` can choose.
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
        memory: Allowance { times: 2, plus: 0 },
        syntax: Syntax::JavaScript,
        advice_on_speed: Some(&SLOW_JAVASCRIPT),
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
    advice_on_speed: None,
    tool: &tool::C,
    // The compiler finds a header where it lies.
    companions: |_| Vec::new(),
    build: native::c,
    batch: 25,
};

const JAVA: Language = Language {
    extensions: &["java"],
    interpreters: &["java"],
    is_interpreted: false,
    time: Allowance { times: 2, plus: 1 },
    memory: Allowance { times: 2, plus: 16 },
    syntax: Syntax::Java,
    advice_on_speed: None,
    tool: &tool::JAVAC,
    companions: java_text::companions,
    build: java::java,
    batch: 25,
};

const PYTHON: Language = Language {
    extensions: &["py", "ipynb"],
    interpreters: &["python", "py"],
    is_interpreted: true,
    time: Allowance { times: 3, plus: 2 },
    memory: Allowance { times: 2, plus: 32 },
    syntax: Syntax::Python,
    advice_on_speed: Some(&SLOW_PYTHON),
    tool: &tool::PYTHON,
    companions: modules::of_python,
    build: script::python,
    batch: 25,
};

static SLOW_PYTHON: Text = Text::new(
    "In Python, use deque.popleft() rather than list.pop(0), and keep visited cells in an array or \
     a set, not a list. PyPy is often several times faster: try it with `--with pypy3`.",
    "파이썬에서는 list.pop(0) 대신 deque.popleft()를 쓰고, 방문한 칸은 리스트에 모으지 말고 방문 \
     배열이나 set에 기록하세요. PyPy가 몇 배 빠를 때도 많습니다. `--with pypy3` 옵션으로 채점해 보세요.",
);

static SLOW_JAVASCRIPT: Text = Text::new(
    "In JavaScript, shift() is slow on a long array: keep an index to the queue's front.",
    "자바스크립트에서 긴 배열의 shift()는 느립니다. 큐의 맨 앞을 가리키는 인덱스를 따로 두세요.",
);
