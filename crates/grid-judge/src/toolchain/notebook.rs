//! A Jupyter notebook, as the Python program that its code cells make.

use serde_json::Value;

use crate::syntax::{Code, Syntax};

/// The cells from top to bottom, or `None` if this is no notebook.
pub(super) fn program(json: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(json).ok()?;
    let text_of = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    // Such a cell is in another language, or is the text of a file.
    let is_python = |cell: &String| !cell.starts_with("%%") || cell.starts_with("%%time");
    let cells = notebook["cells"].as_array()?.iter().filter(|it| it["cell_type"] == "code");
    Some(cells.map(text_of).filter(is_python).map(|it| without_magics(&it)).collect())
}

/// `%config …` and `!pip …` are for Jupyter alone, and `%time` only measures what follows it.
fn without_magics(cell: &str) -> String {
    let code = Code::new(cell, Syntax::Python);
    let magics = code.statements.iter().filter(|it| ["%", "!"].contains(&code.keyword(it)));
    let magics: Vec<usize> = magics.map(|it| code.line(it)).collect();
    let plain = |(number, line): (usize, &str)| match magics.contains(&number) {
        false => format!("{line}\n"),
        true if line.trim_start().starts_with("%time ") => line.replacen("%time ", "", 1) + "\n",
        true => line.replace(line.trim(), &format!("pass  # {}\n", line.trim())),
    };
    (1..).zip(cell.lines()).map(plain).collect()
}
