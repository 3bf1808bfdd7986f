//! The learner's own modules: the files beside a Python, JavaScript or Rust program that it imports.

use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use super::Source;
use crate::source::{Form, Node};

/// A neighbour of such a name, like `queue.py`, is the solution of another problem.
const PYTHONS_OWN: &str = include_str!("support/python_modules.txt");

/// A folder with more is no learner's package.
const MOST_FILES_IN_A_PACKAGE: usize = 100;

/// A place where a file names another.
struct Import {
    line: usize,
    /// The files that it may mean, from the program's folder.
    paths: Vec<PathBuf>,
}

pub(super) fn of_python(main: &Source) -> Vec<(usize, Source)> {
    follow(main, |file| python_imports(file, main.folder()))
}

pub(super) fn of_javascript(main: &Source) -> Vec<(usize, Source)> {
    follow(main, |file| javascript_imports(file, &main.name_of(file)))
}

pub(super) fn of_rust(main: &Source) -> Vec<(usize, Source)> {
    follow(main, |file| {
        let name = main.name_of(file);
        let owns_its_folder = file.path == main.path || name.ends_with("mod.rs");
        let folder =
            if owns_its_folder { name.with_file_name("") } else { name.with_extension("") };
        rust_imports(file, &folder)
    })
}

/// The files that `main` imports, directly or not, each with the line of `main` that leads there.
fn follow(main: &Source, imports_of: impl Fn(&Source) -> Vec<Import>) -> Vec<(usize, Source)> {
    let mut found: Vec<(usize, Source)> = Vec::new();
    for Import { line, paths } in imports_of(main) {
        let mut unread = paths;
        while let Some(path) = unread.pop() {
            let Some(file) = main.neighbour(&path) else { continue };
            let is_known = found.iter().any(|(_, known)| known.path == file.path);
            if !is_known && file.path != main.path {
                unread.extend(imports_of(&file).into_iter().flat_map(|import| import.paths));
                found.push((line, file));
            }
        }
    }
    found
}

/// A package is taken whole, so only the first part of `a.b` counts, and `from . import b` not at all.
fn python_imports(file: &Source, folder: &Path) -> Vec<Import> {
    let code = file.code();
    let modules = code.nodes().flat_map(|node| match node.kind() {
        "import_statement" => node.fields("name"),
        "import_from_statement" => node.fields("module_name"),
        _ => Vec::new(),
    });
    let mut imports = Vec::new();
    for module in modules {
        let name = module.text().split(['.', ' ']).next().unwrap_or_default();
        let is_pythons_own = PYTHONS_OWN.split_whitespace().any(|own| own == name);
        if !name.is_empty() && !is_pythons_own {
            let mut paths = files_of_package(folder, name);
            paths.push(format!("{name}.py").into());
            imports.push(Import { line: module.line(), paths });
        }
    }
    imports
}

fn files_of_package(folder: &Path, name: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder.join(name)).sort_by_file_name().into_iter().flatten();
    let paths =
        entries.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_owned()));
    let sources = paths.filter(|path| path.extension().is_some_and(|extension| extension == "py"));
    sources.take(MOST_FILES_IN_A_PACKAGE).collect()
}

/// `name` is that of the file itself, from the program's folder.
fn javascript_imports(file: &Source, name: &Path) -> Vec<Import> {
    let import = |quoted: Node| {
        let specifier = quoted.text().trim_matches(['"', '\'', '`']);
        if !specifier.starts_with('.') {
            return None;
        }
        let path = without_dots(&name.with_file_name("").join(specifier))?;
        let with_ending = PathBuf::from(format!("{}.js", path.display()));
        Some(Import { line: quoted.line(), paths: vec![path.join("index.js"), with_ending, path] })
    };
    let code = file.code();
    let specifiers = code.nodes().filter_map(|node| match node.form() {
        Form::Call(call) if ["require", "import"].contains(&call.name) => {
            call.arguments.first().copied()
        }
        _ => node.field("source"),
    });
    specifiers.filter_map(import).collect()
}

/// `folder` is where the modules of this file lie.
fn rust_imports(file: &Source, folder: &Path) -> Vec<Import> {
    let import = |module: Node| {
        let path = folder.join(module.field("name")?.text());
        let paths = vec![path.with_extension("rs"), path.join("mod.rs")];
        Some(Import { line: module.line(), paths })
    };
    let code = file.code();
    let is_in_a_file = |node: &Node| node.kind() == "mod_item" && node.field("body").is_none();
    code.nodes().filter(is_in_a_file).filter_map(import).collect()
}

/// The same path with no `.` or `..` in it, unless it leaves the folder in which it starts.
fn without_dots(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}
