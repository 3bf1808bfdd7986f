//! Whether a source can harm files. Any edit can change which lines run and with which values, so
//! the question is about the whole source, and doubt counts as a yes.

use super::{Code, Kind, Syntax, is_among};

/// Python's modules that cannot touch a file. Any other import may.
const HARMLESS_MODULES: &str = "__future__ array bisect collections copy dataclasses decimal enum \
    fractions functools heapq io itertools math operator os pprint queue random re string sys \
    threading time typing";

/// What may follow `os.`, as in the usual ways to read quickly.
const HARMLESS_MEMBERS: &str = "read fstat environ getenv _exit";

/// The members of node's `fs` that only read.
const READERS: &str = "readFileSync createReadStream readSync existsSync";

/// For each language, names that write, move or delete files, start processes, or run any code.
fn dangerous_names(syntax: Syntax) -> &'static str {
    match syntax {
        Syntax::C => {
            "system _wsystem popen _popen fork vfork execl execle execlp execv execve execvp \
             posix_spawn posix_spawnp _spawnl _spawnv syscall dlopen asm __asm__ chdir _chdir unlink \
             _unlink unlinkat rmdir _rmdir rename renameat truncate creat openat _open _wfopen symlink \
             chmod filesystem filebuf WinExec CreateProcess CreateProcessA ShellExecute ShellExecuteA \
             CreateFile CreateFileA DeleteFile DeleteFileA MoveFile MoveFileA CopyFile CopyFileA"
        }
        Syntax::Java | Syntax::Kotlin => {
            "Files FileChannel FileSystems RandomAccessFile ProcessBuilder exec forName reflect \
             renameTo createNewFile deleteOnExit deleteRecursively deleteIfExists deleteExisting \
             writeText writeBytes appendText copyTo moveTo bufferedWriter printWriter outputStream writer"
        }
        Syntax::JavaScript => "eval Function binding dlopen chdir mainModule getBuiltinModule",
        Syntax::Python => "exec eval __import__ __builtins__ getattr modules",
        Syntax::Rust => "Command OpenOptions extern asm",
    }
}

impl Code<'_> {
    /// The first line that can write, move or delete a file outside the working folder, or start a
    /// process.
    pub(crate) fn dangerous_line(&self) -> Option<usize> {
        (0..self.tokens.len()).find(|&at| self.is_dangerous(at)).map(|at| self.tokens[at].line)
    }

    /// Whether the token opens a file for writing, or may.
    pub(crate) fn opens_to_write(&self, at: usize) -> bool {
        match self.at(at) {
            "open" | "fopen" | "freopen" | "fopen_s" | "freopen_s" => self.has_a_mode_to_write(at),
            "ofstream" | "fstream" => self.before(at) != "<",
            "FileWriter" | "FileOutputStream" => !self.has_at(at + 1, "( FileDescriptor"),
            "PrintWriter" | "PrintStream" | "Formatter" if self.at(at + 1) == "(" => {
                let is_a_file = self.at(at + 3) == "File" || self.has_at(at + 5, "io . File");
                let is_standard = self.at(at + 2) == "System" && self.is_any(at + 4, "out err");
                !is_standard && (self.at(at + 2) != "new" || is_a_file)
            }
            _ => false,
        }
    }

    /// Whether this `open`, or the like, is given any mode but one for reading, written out.
    fn has_a_mode_to_write(&self, at: usize) -> bool {
        let Some(close) = self.closer(at + 1) else { return true };
        let arguments = self.split(at + 2..close, ",");
        let named = arguments.iter().find(|it| self.has_at(it.start, "mode ="));
        let mode = named.or(arguments.get(1 + usize::from(self.at(at).ends_with("_s"))));
        let mode = mode.filter(|it| self.at(it.start) != "encoding");
        let is_reading = |it| self.is_any(it, "\"r\" 'r' \"rb\" 'rb' \"rt\" 'rt'");
        // More tokens than `mode = 'r'` may be a choice of modes.
        mode.is_some_and(|it| it.len() > 3 || !is_reading(it.end - 1))
            || self.at(at + 2).starts_with('*')
    }

    fn is_dangerous(&self, at: usize) -> bool {
        if self.opens_to_write(at) {
            let keyword = self.at(self.statement_around(at).start);
            return keyword != "import" && !self.names_a_work_file(at);
        }
        let has = |pattern| self.has_at(at, pattern);
        let is_a_dangerous_use = match self.syntax {
            Syntax::C => self.is_dangerous_in_c(at),
            Syntax::Java | Syntax::Kotlin => has("delete ( )") || has(":: delete"),
            Syntax::JavaScript => self.is_dangerous_in_node(at),
            Syntax::Python => self.is_dangerous_in_python(at),
            Syntax::Rust => has("fs") && !has("fs :: read_to_string") || has("create"),
        };
        is_a_dangerous_use || self.is_any(at, dangerous_names(self.syntax))
    }

    fn is_dangerous_in_c(&self, at: usize) -> bool {
        match (self.at(at), self.at(at + 1)) {
            // The algorithm of that name takes three arguments.
            ("remove", _) if ![".", "->"].contains(&self.before(at)) => {
                self.closer(at + 1).is_none_or(|close| self.split(at + 2..close, ",").len() < 3)
            }
            // What a file beside the source does is unknown.
            ("include", file) if file.starts_with('"') => {
                !is_among(file.trim_matches('"'), "stdio.h stdlib.h iostream bits/stdc++.h")
            }
            _ => false,
        }
    }

    fn is_dangerous_in_python(&self, at: usize) -> bool {
        let (name, next, start) = (self.at(at), self.at(at + 1), self.statement_around(at).start);
        match self.at(start) {
            "from" if at == start => !is_among(next, HARMLESS_MODULES) || next == "os",
            "import" if ["import", ","].contains(&self.before(at)) => {
                !is_among(name, HARMLESS_MODULES) || name == "os" && next == "as"
            }
            keyword if name == "os" => {
                keyword != "import" && !self.is_any(at + 2, HARMLESS_MEMBERS)
            }
            _ => name == "FileIO",
        }
    }

    fn is_dangerous_in_node(&self, at: usize) -> bool {
        let (name, module) = (self.at(at), |it: usize| self.at(it).trim_matches(['"', '\'', '`']));
        let is_harmless = |it| is_among(module(it).trim_start_matches("node:"), "fs readline path");
        let writes = "writeFile appendFile createWriteStream open rm rmdir unlink rename truncate \
                      copyFile cp symlink link chmod promises";
        match name {
            "require" => self.at(at + 1) != "." && !is_harmless(at + 2),
            "import" | "from" if self.is(at + 1, Kind::Quoted) => !is_harmless(at + 1),
            "import" => self.at(at + 1) == "(",
            "fs" if self.at(at + 1) == "." => !is_among(self.at(at + 2), READERS),
            _ => is_among(module(at).trim_end_matches("Sync"), writes),
        }
    }

    /// Whether the call at this token is given a bare file name, written out. No edit changes that.
    fn names_a_work_file(&self, at: usize) -> bool {
        let Some(open) = (at + 1..at + 3).find(|&it| self.at(it) == "(") else { return false };
        let name = self.at(open + 1);
        self.is(open + 1, Kind::Quoted)
            && [",", ")"].contains(&self.at(open + 2))
            && !name.contains(['/', '\\', ':', '$'])
    }
}
