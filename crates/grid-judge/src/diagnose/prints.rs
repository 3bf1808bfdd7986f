//! Finding the answer among other output, and the statements that print the rest.

use anyhow::Result;

use crate::code::{Code, Kind, Splice};
use crate::judge::{Contestant, Start, Trial};
use crate::problems::NO_DAMS;
use crate::process::{Limits, Run};

const PRINTERS: [&str; 12] = [
    "print", "println", "printf", "printf_s", "puts", "putchar", "cout", "write", "newLine", "log",
    "table", "pprint",
];

/// Where in its output a program has its answer.
#[derive(Clone, Copy)]
pub(crate) enum Lens {
    Last,
    First,
}

/// A contestant of whose output only the answer is heard.
pub(crate) struct Through<'a> {
    pub(crate) lens: Lens,
    pub(crate) contestant: &'a dyn Contestant,
}

/// Whether an output is one answer, right or wrong: a number, or a message.
pub(super) fn is_bare(output: &str) -> bool {
    let visible: String = output.chars().filter(|&c| c.is_ascii() || c.is_alphanumeric()).collect();
    let is_a_message = !visible.contains(|c: char| c.is_ascii_digit() || c == '\n');
    is_a_message || visible.parse::<f64>().is_ok()
}

impl Lens {
    /// The one end of the outputs, if it is just one, where a line always looks like an answer.
    pub(super) fn by_shape(trials: &[Trial]) -> Option<Self> {
        let ends_well = || trials.iter().filter(|it| it.run.ended_well());
        let fits = |lens: Self| ends_well().all(|it| is_bare(lens.line(&it.actual)));
        match (fits(Self::First), fits(Self::Last)) {
            (true, false) => Some(Self::First),
            (false, true) => Some(Self::Last),
            _ => None,
        }
    }

    /// The last number on the line that has the answer, or that whole line if it has none.
    pub(super) fn answer(self, output: &str) -> &str {
        let line = self.line(output);
        if line.ends_with(NO_DAMS) {
            return NO_DAMS;
        }
        let mut numbers = line.split(|c: char| !c.is_ascii_digit() && c != '-');
        numbers.rfind(|it| it.parse::<i64>().is_ok()).unwrap_or(line)
    }

    fn line(self, output: &str) -> &str {
        let mut lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
        match self {
            Self::Last => lines.next_back().unwrap_or_default(),
            Self::First => lines.next().unwrap_or_default(),
        }
    }
}

impl Contestant for Through<'_> {
    fn run(&self, input: &str, limits: Limits, start: Start) -> Result<Run> {
        let run = self.contestant.run(input, limits, start)?;
        Ok(Run { stdout: self.lens.answer(&run.stdout).to_owned(), ..run })
    }
}

/// Changes that could each take something out of `output`: a print deleted, or a label in one.
pub(super) fn silencers(code: &Code, output: &str) -> Vec<Splice> {
    let prints = code
        .statements
        .iter()
        .filter(|it| !it.is_head && it.tokens.clone().any(|at| PRINTERS.contains(&code.at(at))));
    let mut silencers: Vec<Splice> = prints.map(|statement| code.delete(statement)).collect();
    silencers.extend(
        (0..code.tokens.len())
            .filter(|&at| code.is(at, Kind::Quoted))
            .filter_map(|at| unlabel(code, at, output)),
    );
    silencers.retain(|splice| !super::files::writes_on(code, code.line_of(splice.bytes.start)));
    silencers
}

fn unlabel(code: &Code, index: usize, output: &str) -> Option<Splice> {
    let literal = code.at(index);
    let (quote, inside) = (&literal[..1], literal.get(1..literal.len() - 1)?);
    let (label, rest) = inside.split_at(inside.find(['%', '{', '$']).unwrap_or(inside.len()));
    let words = label.trim_end_matches("\\n").trim();
    if words.is_empty() || !output.contains(words) {
        None
    } else if !rest.is_empty() {
        Some(code.retype(index, format!("{quote}{rest}{quote}")))
    } else if [",", "+", "<<"].contains(&code.at(index + 1)) {
        Some(Splice {
            bytes: code.tokens[index].start..code.tokens.get(index + 2)?.start,
            text: String::new(),
        })
    } else {
        Some(
            code.retype(
                index,
                if code.before(index) == "(" { String::new() } else { quote.repeat(2) },
            ),
        )
    }
}
