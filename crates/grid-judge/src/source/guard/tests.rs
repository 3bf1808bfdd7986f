//! What each language's guard must stop, and what it must let through.

use crate::source::Syntax::{C, Java, JavaScript, Python, Rust};
use crate::source::{Code, Syntax};

#[track_caller]
fn check(syntax: Syntax, dangerous: &[&str], harmless: &[&str]) {
    let is_dangerous = |text: &str| Code::new(text, syntax).dangerous_line().is_some();
    let missed = Vec::from_iter(dangerous.iter().filter(|text| !is_dangerous(text)));
    let accused = Vec::from_iter(harmless.iter().filter(|text| is_dangerous(text)));
    assert!(missed.is_empty() && accused.is_empty(), "missed {missed:#?}, accused {accused:#?}");
}

#[test]
fn python() {
    let dangerous = [
        "open('/a', 'w')",
        "open(name, 'r+')",
        "open(f'{home}a', 'w')",
        "open('/a', encoding='utf8', mode='w')",
        "open('/a', 'w' if 0 else 'r')",
        "open(*both)",
        "write = open",
        "from io import open as write",
        "import io\nwrite = io.open",
        "import os\nos.remove(a)",
        "import os as o\no.remove(a)",
        "import os.path\nos.remove(a)",
        "import os\nsystem = os",
        "from os import *",
        "from os import read, unlink as u",
        "import sys, shutil",
        "import my_module",
        "from . import beside",
        "import sys\nsys.modules['os']",
        "print(f'{eval(a)}')",
        "def (:",
    ];
    let harmless = [
        "import sys\nsys.stdin = open('C:/in.txt', 'r', encoding='utf8')",
        "open('log.txt', 'w'); open(1, 'w'); open(0)",
        "open = [1]\nwhile open: open.pop()",
        "def f(self, vars): self.open = vars",
        "import io, os\nio.BytesIO(os.read(0, os.fstat(0).st_size))",
        "from os import read\nfrom collections import *",
        "fish.remove(a)  # os.remove(a)",
    ];
    check(Python, &dangerous, &harmless);
}

#[test]
fn c_and_cpp() {
    let dangerous = [
        "void f() { std::remove(\"a\"); }",
        "void f() { auto run = system; }",
        "void f() { int system; ::system(\"a\"); }",
        "void remove(int i) {} void f(char *p) { remove(p); }",
        "void f() { freopen(\"/a\", \"w\", stdout); }",
        "void f() { fopen(name, \"r+\"); }",
        "void f() { fopen(\"..\" \"/a\", \"w\"); }",
        "void f() { ofstream out(path); }",
        "void f() { std::ofstream out; out.open(\"/a\"); }",
        "void f() { ofstream{\"/a\"}; }",
        "void f() { ifstream in(\"/a\", ios::out | ios::trunc); }",
        "typedef ofstream Log;",
        "namespace fs = std::filesystem;",
        "#define WIPE unlink\n",
        "#define JOIN(a, b) a##b\n",
        "#define rep(i, n) for (;;)\nvoid f() { rep(i, system(a)) g(); }",
        "#include \"mine.h\"\n",
        "#include <windows.h>\n",
        "void f() { FAST for each remove(a) }",
    ];
    let harmless = [
        "#include <fstream>\n#include <stdio.h>\nvoid f() { freopen(\"C:/in\", \"r\", stdin); }",
        "void f() { std::ofstream out(\"out.txt\"); ifstream in; in.open(\"in.txt\"); }",
        "queue<int> open; int link[9]; void f() { open.push(link[0]); }",
        "void f() { fish.remove(a); remove(v.begin(), v.end(), 0); }",
        "void remove(int r) {} void f(int r) { remove(r + 1); } // system(\"pause\");",
        "void f() { FAST for each g(a) }",
    ];
    check(C, &dangerous, &harmless);
}

#[test]
fn java() {
    let dangerous = [
        "new File(a).delete();",
        "files.forEach(File::delete);",
        "new PrintWriter(name);",
        "new PrintWriter(new java.io.File(\"/a\"));",
        "new BufferedWriter(new FileWriter(\"/a\"));",
        "class Log extends FileWriter {}",
        "Files.write(a, b);",
        "import static java.nio.file.Files.*;",
        "import java.util.logging.*;",
        "new java.util.logging.FileHandler(a);",
        "Runtime.getRuntime().exec(a);",
        "new ProcessBuilder(a);",
        "class {",
    ];
    let harmless = [
        "import java.io.*; import java.util.Map.Entry; import java.nio.file.Files;",
        "BufferedWriter writer = f(); new PrintWriter(writer); new PrintWriter(System.out);",
        "new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out)));",
        "new FileWriter(\"out.txt\"); Files.readAllLines(a); text.delete(0, 1);",
        "class A { void exec() { exec(); java.util.Arrays.sort(a); } }",
    ];
    check(Java, &dangerous, &harmless);
}

#[test]
fn javascript() {
    let dangerous = [
        "require('fs').rmSync(a)",
        "const disk = require('node:fs'); disk.writeFileSync('/a', '')",
        "const fs = require('fs'); const other = fs",
        "const fs = require('fs'); fs[name](a)",
        "const { readFileSync, unlinkSync: wipe } = require('fs')",
        "import { rmSync as readFileSync } from 'fs'",
        "import * as fs from 'fs'; fs.promises.rm(a)",
        "const fs = await import('fs'); fs.rmSync(a)",
        "require('child_process')",
        "require('./mine')",
        "const load = require",
        "process.binding('fs')",
        "eval(a)",
        "let = = 1",
    ];
    let harmless = [
        "#!/usr/bin/env node\nrequire('fs').readFileSync(process.platform ? 0 : './a')",
        "const fs = require('fs'); fs.writeFileSync(1, fs.readFileSync('/dev/stdin'))",
        "import fs, { readFileSync } from 'fs'; fs.readFileSync(0)",
        "const { readFileSync } = await import('node:fs')",
        "const open = []; open.push(cell.link); function process() {} process()",
        "class A { constructor() {} } if (require.main === module) require('readline')",
    ];
    check(JavaScript, &dangerous, &harmless);
}

#[test]
fn rust() {
    let dangerous = [
        "fn f() { std::fs::remove_file(a); }",
        "use std::fs::File; fn f() { File::create(a); }",
        "use std::{io, fs::{self, write}};",
        "use std::fs as disk;",
        "use std::process::*;",
        "fn f() { println!(\"{:?}\", std::fs::remove_file(a)); }",
        "extern \"C\" { fn unlink(); }",
        "mod beside;",
    ];
    let harmless = [
        "use std::{fs, io::Write}; fn f() { fs::read_to_string(a); std::process::exit(0); }",
        "enum Command {} fn process() { let create = process(); println!(\"{}\", fs); }",
    ];
    check(Rust, &dangerous, &harmless);
}

#[test]
fn the_first_dangerous_line_is_named() {
    assert_eq!(Code::new("a = 1\nopen(a, 'w')\neval(a)", Python).dangerous_line(), Some(2));
    assert_eq!(Code::new("a = 1\nb = 2\nc = = 3\n", Python).dangerous_line(), Some(3));
}
