//! The lines of a cell that are for Jupyter alone: `!pip list`, `%config …`, `x = !ls`, `deque?`.
//!
//! They are not Python, so no parser of Python finds them. Like Jupyter, this looks at each line on
//! which a statement begins: inside brackets, `% n` is a remainder.

/// The commands that Jupyter takes without their `%`, in a cell of one line.
#[rustfmt::skip]
const BARE_COMMANDS: [&str; 16] = [
    "cat", "cd", "clear", "conda", "cp", "env", "history", "ls", "matplotlib", "mkdir", "mv", "pip",
    "pwd", "rm", "who", "whos",
];

/// A cell, split in two.
#[derive(Default)]
pub(super) struct Plain {
    /// It has a line for each line of the cell.
    pub(super) python: String,
    pub(super) left_out: String,
}

/// What a statement has left open at the end of a line.
#[derive(Default)]
struct Open {
    brackets: usize,
    quote: Option<&'static str>,
    backslash: bool,
}

pub(super) fn take_out(cell: &str) -> Plain {
    let is_one_line = cell.trim().lines().count() == 1;
    // Jupyter forgives a cell that is indented as a whole.
    let margin = cell.lines().find(|line| !line.trim().is_empty()).map_or("", indent_of);
    let mut plain = Plain::default();
    let mut open = Open::default();
    let mut is_in_a_magic = false;

    for line in cell.lines() {
        let mut line = line.strip_prefix(margin).unwrap_or(line).to_owned();
        if open.is_nothing() {
            line = without_timing(&line);
        }
        let statement = line.trim();
        let is_a_command = is_magic(statement) || is_one_line && is_a_bare_command(statement);
        if is_in_a_magic || open.is_nothing() && is_a_command {
            let pass = if is_in_a_magic { "" } else { "pass  " };
            plain.python += &format!("{}{pass}# {statement}\n", indent_of(&line));
            plain.left_out += &format!("{statement}\n");
            is_in_a_magic = statement.ends_with('\\');
        } else {
            open.read(&line);
            plain.python += &format!("{line}\n");
        }
    }
    plain
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// `%time` only measures what follows it.
fn without_timing(line: &str) -> String {
    match line.split_once("%time ") {
        Some((before, timed)) if value_of(before).is_empty() && !timed.trim().is_empty() => {
            format!("{before}{}", timed.trim_start())
        }
        _ => line.to_owned(),
    }
}

fn is_magic(statement: &str) -> bool {
    let code = super::without_comment(statement).trim_end();
    let asks_for_help = code.strip_suffix('?').is_some_and(|name| name.chars().all(is_in_a_query));
    asks_for_help || statement.starts_with('?') || value_of(statement).starts_with(['!', '%'])
}

fn is_in_a_query(c: char) -> bool {
    c.is_alphanumeric() || "_.*?".contains(c)
}

/// `cd data` is a command, and `cd = 3` is not.
fn is_a_bare_command(statement: &str) -> bool {
    let (name, rest) = statement.split_once(' ').unwrap_or((statement, ""));
    let next_word = rest.split_whitespace().next().unwrap_or_default();
    let is_python = next_word.starts_with(['=', '(', '[', ',', ':']) || next_word.ends_with('=');
    BARE_COMMANDS.contains(&name) && !is_python
}

/// What follows `names =`, or else the whole statement.
fn value_of(statement: &str) -> &str {
    let is_in_a_target = |c: char| c.is_alphanumeric() || "_., \t".contains(c);
    match statement.split_once('=') {
        Some((target, value)) if target.chars().all(is_in_a_target) => value.trim(),
        _ => statement.trim(),
    }
}

impl Open {
    fn is_nothing(&self) -> bool {
        self.brackets == 0 && self.quote.is_none() && !self.backslash
    }

    /// Follows the brackets and the strings of one line of Python.
    fn read(&mut self, line: &str) {
        const QUOTES: [&str; 4] = ["\"\"\"", "'''", "\"", "'"];
        self.backslash = false;
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            if first == '\\' {
                let escaped = rest[length..].chars().next();
                self.backslash = escaped.is_none();
                length += escaped.map_or(0, char::len_utf8);
            } else if let Some(quote) = self.quote {
                if rest.starts_with(quote) {
                    self.quote = None;
                    length = quote.len();
                }
            } else if let Some(quote) = QUOTES.into_iter().find(|quote| rest.starts_with(quote)) {
                self.quote = Some(quote);
                length = quote.len();
            } else {
                match first {
                    '#' => break,
                    '(' | '[' | '{' => self.brackets += 1,
                    ')' | ']' | '}' => self.brackets = self.brackets.saturating_sub(1),
                    _ => {}
                }
            }
            rest = &rest[length..];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_for_jupyter_becomes_a_comment() {
        for (cell, python) in [
            ("!pip list \nn = 1", "pass  # !pip list\nn = 1\n"),
            ("!echo don't (\n%ls", "pass  # !echo don't (\npass  # %ls\n"),
            ("!pip install \\\n  numpy\nn = 1", "pass  # !pip install \\\n  # numpy\nn = 1\n"),
            ("if n:\n  a, b = !ls", "if n:\n  pass  # a, b = !ls\n"),
            ("deque?\n?deque\nnp.a*??", "pass  # deque?\npass  # ?deque\npass  # np.a*??\n"),
            ("pip install numpy", "pass  # pip install numpy\n"),
            ("%time f()\nn = %time  f()\n%time", "f()\nn = f()\npass  # %time\n"),
            ("  n = 1\n  m = 2", "n = 1\nm = 2\n"),
        ] {
            assert_eq!(take_out(cell).python, python);
        }
    }

    #[test]
    fn python_that_looks_like_it_stays() {
        for cell in [
            "k = (7\n% 2 # )\n!= 1)\n",
            "k = 7 \\\n% 2\n",
            "text = '''\\'''\n!ls\nwhy?\n'''\n",
            "print('%time ')\nn = 1  # why?\n# why?\n",
            "n %= 2\nn = m %time \n",
            "cd = 3\n",
            "ls += [1]\n",
        ] {
            assert_eq!(take_out(cell).python, cell);
        }
    }
}
