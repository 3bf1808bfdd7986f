//! Where a source deals with files.

use std::ops::Range;

use crate::code::{Code, Kind, Splice, Syntax};

/// Names that write or delete files, or start processes, whatever their arguments.
const RISKY: [&str; 44] = [
    "system",
    "popen",
    "_popen",
    "fork",
    "execl",
    "execlp",
    "execv",
    "execvp",
    "unlink",
    "rmdir",
    "rename",
    "mkdir",
    "truncate",
    "creat",
    "ofstream",
    "fstream",
    "filesystem",
    "fwrite",
    "fputs",
    "subprocess",
    "shutil",
    "pathlib",
    "write_text",
    "write_bytes",
    "FileWriter",
    "FileOutputStream",
    "RandomAccessFile",
    "Files",
    "ProcessBuilder",
    "Runtime",
    "createNewFile",
    "deleteOnExit",
    "writeText",
    "child_process",
    "execSync",
    "spawnSync",
    "spawn",
    "writeFileSync",
    "writeFile",
    "appendFileSync",
    "createWriteStream",
    "unlinkSync",
    "rmSync",
    "Command",
];

/// Harmless names that do so when they stand like this.
const RISKY_PHRASES: [&str; 10] = [
    "os .",
    "fs ::",
    "File :: create",
    ". delete ( )",
    ". exec (",
    "renameSync",
    "rmdirSync",
    "std :: remove (",
    "PrintWriter ( new File",
    "PrintStream ( new File",
];

const OPENERS: [&str; 6] = ["open", "fopen", "freopen", "fopen_s", "freopen_s", "openSync"];

/// Whether the token at `index` begins something that writes or deletes files or starts a process.
pub(super) fn is_risky(code: &Code, index: usize) -> bool {
    let name = code.at(index);
    let is_a_method = code.before(index) == ".";
    RISKY.contains(&name)
        || RISKY_PHRASES.iter().any(|phrase| code.has_at(index, phrase))
        || name == "remove" && !is_a_method && code.at(index + 1) == "("
        || ["PrintWriter", "PrintStream"].contains(&name) && code.is(index + 2, Kind::Quoted)
        || OPENERS.contains(&name) && opens_to_write(code, index)
}

pub(super) fn writes_on(code: &Code, line: usize) -> bool {
    (0..code.tokens.len()).any(|index| code.tokens[index].line == line && is_risky(code, index))
}

fn opens_to_write(code: &Code, name: usize) -> bool {
    let is_a_mode = |index: usize| {
        let mode = code.at(index).trim_matches(['"', '\'']);
        code.is(index, Kind::Quoted) && mode.len() <= 3 && mode.contains(['w', 'a', 'x', '+'])
    };
    call(code, name).is_some_and(|call| call.skip(3).any(is_a_mode))
}

/// The tokens of a call, from its name to its closing parenthesis.
fn call(code: &Code, name: usize) -> Option<Range<usize>> {
    (code.at(name + 1) == "(").then(|| code.closer(name + 1))?.map(|close| name..close + 1)
}

/// The changes that make a program read standard input where it reads a file.
pub(super) fn read_standard_input(code: &Code) -> Vec<Splice> {
    let mut splices: Vec<Splice> = Vec::new();
    for index in 0..code.tokens.len() {
        let is_covered =
            splices.last().is_some_and(|last| last.bytes.end > code.tokens[index].start);
        if !is_covered && !writes_on(code, code.tokens[index].line) {
            splices.extend(redirect(code, index));
        }
    }
    splices
}

fn redirect(code: &Code, index: usize) -> Option<Splice> {
    let delete = || code.statement_at(index).filter(|it| !it.is_head).map(|it| code.delete(it));
    let replace = |name: usize, text: &str| Some(code.replace(index..call(code, name)?.end, text));
    let names_a_file =
        |name: usize| code.at(name + 2) != "0" && !code.at(name + 2).contains("dev/stdin");
    let (at, is_python) = (|pattern| code.has_at(index, pattern), code.syntax == Syntax::Indents);

    if ["freopen (", "freopen_s (", "System . setIn", "ifstream cin"].into_iter().any(at)
        || at("stdin = open") && names_a_file(index + 2)
        || at("sys . stdin = open") && names_a_file(index + 4)
    {
        delete()
    } else if at("open (") && is_python && names_a_file(index) {
        replace(index, "open(0)")
    } else if at("fopen (") {
        replace(index, "stdin")
    } else if at("ifstream _ (") {
        replace(index + 1, &format!("istream& {} = std::cin", code.at(index + 1)))
    } else if at("new FileReader (") {
        replace(index + 1, "new java.io.InputStreamReader(System.in)")
    } else if at("new FileInputStream (") || at("new File (") {
        replace(index + 1, "System.in")
    } else if (at("readFileSync (") || at("createReadStream (")) && names_a_file(index) {
        replace(index, &format!("{}('/dev/stdin', 'utf8')", code.at(index)))
    } else {
        None
    }
}

/// The statements that send standard output to a file, deleted.
pub(super) fn write_standard_output(code: &Code) -> Vec<Splice> {
    let places = [", stdout )", "sys . stdout = open", "System . setOut"]
        .into_iter()
        .flat_map(|it| code.find(it));
    let statements = places.filter_map(|index| code.statement_at(index));
    let redirects =
        statements.filter(|it| !it.is_head && it.tokens.clone().any(|index| is_risky(code, index)));
    redirects.filter(|it| code.at(it.tokens.start) != "fputs").map(|it| code.delete(it)).collect()
}
