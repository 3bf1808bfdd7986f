//! A Jupyter notebook, as the Python program that its code cells make.
//!
//! What only Jupyter can do is left out. If the program then fails for want of it, that is no fault
//! of the learner's, and the notebook is not judged.

mod magics;

use std::collections::BTreeMap;
use std::path::Path;

use grid_io::{Text, text};
use serde_json::Value;

use super::Language;

/// The names that Jupyter defines for every notebook.
const JUPYTERS_NAMES: [&str; 7] = ["display", "get_ipython", "In", "Out", "_", "__", "___"];

/// The magics that define names which their own text does not show.
const DEFINE_NAMES: [&str; 4] = ["%run", "%load ", "%pylab", "%store"];

/// Python's complaints about a file whose cells are each right by themselves.
const ONLY_IN_CELLS: [&str; 5] = [
    "'await' outside function",
    "outside async function",
    "from __future__ imports must occur",
    "before global declaration",
    "prior to global declaration",
];

/// What a notebook holds.
#[derive(Default)]
pub(super) struct Notebook {
    /// The cells that are Python, from top to bottom.
    cells: String,
    /// The files that its `%%writefile` cells write, by name.
    files: BTreeMap<String, String>,
    /// The lines and cells that only Jupyter can run.
    left_out: String,
}

/// What is to be judged.
pub(super) struct Solution {
    pub(super) text: String,
    /// Where in the notebook that text is from.
    pub(super) note: Text,
}

impl Notebook {
    /// The error says why this is no notebook in Python.
    pub(super) fn read(json: &str) -> Result<Self, Text> {
        let json: Value = serde_json::from_str(json).unwrap_or_default();
        let Some(cells) = json["cells"].as_array() else {
            return Err(text!("it is not a notebook", "노트북 형식이 아닙니다"));
        };
        let language = json["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
        if !language.to_lowercase().starts_with("python") {
            return Err(text!(
                "only notebooks in Python can be judged",
                "Python 노트북만 채점할 수 있습니다"
            ));
        }
        let mut notebook = Self::default();
        for cell in cells.iter().filter(|cell| cell["cell_type"] == "code") {
            notebook.add(&text_of(cell));
        }
        Ok(notebook)
    }

    /// The cells, unless they leave it to a file of theirs to read the input.
    pub(super) fn solution(&self) -> Result<Solution, Text> {
        match self.written_programs()[..] {
            [] if self.cells.lines().all(does_nothing) => Err(text!(
                "it has no Python code that can be run outside Jupyter",
                "주피터 밖에서 실행할 수 있는 Python 코드가 없습니다"
            )),
            [] => Ok(Solution {
                text: self.cells.clone(),
                note: text!(
                    "The code cells were run as one program, and lines are counted through them all.",
                    "코드 셀을 위에서부터 이어 붙여 실행했습니다. 줄 번호도 이어 붙인 코드 기준입니다."
                ),
            }),
            [name] if name.ends_with(".py") => Ok(Solution {
                text: self.files[name].clone(),
                note: text!(
                    "The file {name} that the notebook writes was judged, and lines are counted in that.",
                    "노트북이 만드는 {name} 파일을 채점했습니다. 줄 번호도 그 파일 기준입니다."
                ),
            }),
            ref names => {
                let names = names.join(", ");
                Err(text!(
                    "it writes its solution to a file ({names}); judge that file itself",
                    "풀이를 파일({names})로 저장하는 노트북입니다. 그 파일을 직접 채점하세요"
                ))
            }
        }
    }

    /// The text of a file that it writes.
    pub(super) fn file(&self, name: &Path) -> Option<&String> {
        self.files.iter().find(|(written, _)| Path::new(written) == name).map(|(_, text)| text)
    }

    /// What it lacked, if Python's complaint would not have come in Jupyter.
    pub(super) fn lacks(&self, complaint: &str) -> Option<Text> {
        let error = complaint.trim_end().lines().last()?;
        let name = error.split('\'').nth(1).unwrap_or_default();
        if error.starts_with("ModuleNotFoundError") {
            Some(text!(
                "it needs the module {name}, which is not installed here",
                "여기에는 설치되어 있지 않은 {name} 모듈이 필요합니다"
            ))
        } else if error.starts_with("NameError") && self.may_get_from_jupyter(name) {
            Some(text!(
                "it uses `{name}`, which is not defined outside Jupyter",
                "주피터 밖에서는 정의되지 않는 이름(`{name}`)을 씁니다"
            ))
        } else if ONLY_IN_CELLS.iter().any(|sign| error.contains(sign)) {
            Some(text!(
                "its cells cannot be run as one program ({error})",
                "셀들을 하나의 프로그램으로 이어서 실행할 수 없습니다({error})"
            ))
        } else {
            None
        }
    }

    fn add(&mut self, cell: &str) {
        let cell = without_blank_lines_above(cell);
        let Some(magic) = cell.trim_start().strip_prefix("%%") else {
            return self.add_python(cell);
        };
        let (head, body) = magic.split_once('\n').unwrap_or((magic, ""));
        let words: Vec<&str> = head.split_whitespace().collect();
        match words[..] {
            ["writefile" | "file", ref options @ .., name] => {
                let name = name.trim_matches(['"', '\'']).trim_start_matches("./");
                let file = self.files.entry(name.to_owned()).or_default();
                if !options.contains(&"-a") && !options.contains(&"--append") {
                    file.clear();
                }
                file.extend(body.lines().flat_map(|line| [line, "\n"]));
            }
            // Jupyter hides what such a cell prints. The answer itself must still be seen.
            ["capture", ..]
                if body.contains("print") && !reads_input(body) && !self.has_input() =>
            {
                self.cells += "import io, sys; sys.stdout = io.StringIO()  # %%capture\n";
                self.add(body);
                self.cells += "sys.stdout = sys.__stdout__\n";
            }
            ["capture" | "time" | "timeit" | "prun" | "python" | "python3", ..] => {
                self.cells += &format!("pass  # %%{}\n", head.trim_end());
                self.add(body);
            }
            _ => self.left_out += &format!("{cell}\n"),
        }
    }

    fn add_python(&mut self, cell: &str) {
        let magics::Plain { python, left_out } = magics::take_out(cell);
        self.cells += &python;
        self.left_out += &left_out;
    }

    fn has_input(&self) -> bool {
        reads_input(&self.cells)
    }

    /// The sources that it writes and that could be the solution. A module that is imported is none.
    fn written_programs(&self) -> Vec<&str> {
        if self.has_input() {
            return Vec::new();
        }
        let is_imported = |name: &str| {
            let module = name.trim_end_matches(".py");
            let mut lines = self.files.values().chain([&self.cells]).flat_map(|text| text.lines());
            lines.any(|line| has_word(line, "import") && has_word(line, module))
        };
        let is_a_program = |name: &&str| match name.ends_with(".py") {
            true => !is_imported(name),
            false => Language::of_file(Path::new(name)).is_some(),
        };
        let mut names: Vec<&str> = self.files.keys().map(String::as_str).collect();
        names.retain(is_a_program);
        // A script that makes test cases reads nothing.
        if names.iter().any(|&name| reads_input(&self.files[name])) {
            names.retain(|&name| reads_input(&self.files[name]));
        }
        names
    }

    fn may_get_from_jupyter(&self, name: &str) -> bool {
        JUPYTERS_NAMES.contains(&name)
            || has_word(&self.left_out, name)
            || DEFINE_NAMES.iter().any(|magic| self.left_out.contains(magic))
    }
}

/// A notebook keeps a cell's text whole, or as a list of lines.
fn text_of(cell: &Value) -> String {
    match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    }
}

/// Only before a cell's magic do they go. Elsewhere they count as lines.
fn without_blank_lines_above(cell: &str) -> &str {
    if cell.trim_start().starts_with("%%") { cell.trim_start() } else { cell }
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

fn does_nothing(line: &str) -> bool {
    ["", "pass"].contains(&without_comment(line).trim())
}

fn reads_input(python: &str) -> bool {
    let reads = |code: &str| ["input(", "stdin", "open(0"].iter().any(|sign| code.contains(sign));
    python.lines().map(without_comment).any(reads)
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|other| other == word)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn notebook(cells: &[&str]) -> Notebook {
        let cell = |text| json!({ "cell_type": "code", "source": text });
        let cells = Value::from_iter(cells.iter().map(cell));
        Notebook::read(&json!({ "cells": cells }).to_string()).unwrap()
    }

    fn solution(cells: &[&str]) -> Option<String> {
        notebook(cells).solution().ok().map(|solution| solution.text)
    }

    #[test]
    fn a_written_file_is_the_solution_unless_the_cells_are() {
        let written = "%%writefile dam.py\ninput()";
        assert_eq!(solution(&[written, "!python dam.py < input.txt"]).unwrap(), "input()\n");
        assert_eq!(solution(&[written, "%%writefile make.py\nprint(1)"]).unwrap(), "input()\n");
        assert_eq!(solution(&[written, "%%writefile -a dam.py\nf()"]).unwrap(), "input()\nf()\n");
        assert_eq!(solution(&[written, "%%writefile dam.py\nf()"]).unwrap(), "f()\n");
        assert_eq!(solution(&[written, "n = input()"]).unwrap(), "n = input()\n");
        assert_eq!(solution(&[written, "import dam"]).unwrap(), "import dam\n");
    }

    #[test]
    fn there_is_no_solution_where_it_would_be_a_guess() {
        assert_eq!(solution(&["%run dam.py"]), None);
        assert_eq!(solution(&["%%writefile dam.cpp\nint main() {}", "print(1)"]), None);
        assert_eq!(solution(&["%%writefile a.py\ninput()", "%%writefile b.py\ninput()"]), None);
    }

    #[test]
    fn only_a_name_that_jupyter_would_define_excuses_a_crash() {
        let lacks = |cell, name| {
            notebook(&[cell]).lacks(&format!("NameError: name '{name}' is not defined\n")).is_some()
        };
        assert!(lacks("", "display") && lacks("files = !ls", "files") && lacks("%run a.py", "bfs"));
        assert!(!lacks("files = !ls", "file"));
    }
}
