//! A file in the place of standard input or output hides every other fault. A copy without the
//! redirection shows the line, and lets the judge look behind it.

use std::collections::BTreeSet;

use anyhow::Result;
use grid_io::Text;

use super::{Behind, crash};
use crate::experiment::{Comparison, Experiment};
use crate::finding::Finding;
use crate::judge::Trial;
use crate::problems::Mistake;
use crate::subject::Subject;
use crate::syntax::{Code, Splice, Syntax};

pub(super) static READS_A_FILE: Mistake = Mistake::general(
    "reads-a-file",
    Text::new("It reads its input from a file", "입력을 파일에서 읽음"),
    "The program takes its input from a file, which a judge does not have. Read standard input.",
    "입력을 파일에서 읽습니다. 채점기에는 그 파일이 없으니 표준 입력에서 읽으세요.",
);

static WRITES_A_FILE: Mistake = Mistake::general(
    "writes-a-file",
    Text::new("It writes its output to a file", "출력을 파일에 씀"),
    "The program sends its output to a file, where a judge does not look. Write to standard output.",
    "출력을 파일로 보냅니다. 채점기는 그 파일을 보지 않으니 표준 출력에 쓰세요.",
);

/// The redirections that matter, and the experiment on the program without them.
pub(crate) fn find(experiment: &Experiment) -> Result<Behind> {
    let Some(subject) = if_never_right(experiment) else { return Ok(None) };
    let code = subject.source.tokens();
    let is_silent = experiment.sample.iter().all(|it| it.actual.is_empty());
    let reads = read_standard_input(&code);
    let writes = if is_silent { write_standard_output(&code) } else { Vec::new() };
    let edit = [&reads[..], &writes].concat();
    if edit.is_empty() {
        return Ok(None);
    }

    // The copy may have other faults, so it is enough that it begins to heed its input.
    let ignores_its_input = experiment.sample.iter().all(|it| it.ends_like(&experiment.sample[0]));
    let heeds_it = |it: &Comparison| ignores_its_input && it.tally.changed > 0;
    let copy = experiment.shortened().try_safe(&[&edit], |_| false)?.pop();
    let copy = copy.filter(|it| right_answers(&it.trials) > 1 || heeds_it(it));
    let blamed = [(&READS_A_FILE, reads), (&WRITES_A_FILE, writes)];
    let blamed = blamed.into_iter().filter(|(_, fix)| !fix.is_empty());
    let findings = blamed.map(|(mistake, fix)| subject.blame(mistake, &fix)).collect();
    Ok(copy.map(|copy| (findings, experiment.after(copy))))
}

/// Where no edit is known, the crash itself may tell of a file that is missing.
pub(crate) fn missing_file(experiment: &Experiment, failure: &Trial) -> Option<Finding> {
    crash::explain(failure, experiment.source()).filter(|it| it.name() == Some(READS_A_FILE.name))
}

/// The subject, if it gets no more right than luck would.
pub(super) fn if_never_right(experiment: &Experiment) -> Option<&Subject> {
    experiment.subject.as_ref().filter(|_| right_answers(&experiment.sample) <= 1)
}

/// How many different answers it gets right. Any program gets one by luck.
pub(super) fn right_answers(trials: &[Trial]) -> usize {
    let right = trials.iter().filter(|it| it.actual.ends_with(&it.case.expected));
    BTreeSet::from_iter(right.map(|it| &it.case.expected)).len()
}

fn read_standard_input(code: &Code) -> Vec<Splice> {
    let mut splices: Vec<Splice> = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        let writes = code.statement_around(index).any(|at| code.opens_to_write(at));
        if !writes && splices.last().is_none_or(|last| last.bytes.end <= token.start) {
            splices.extend(redirect(code, index));
        }
    }
    splices
}

fn redirect(code: &Code, index: usize) -> Option<Splice> {
    // The numbers count tokens from `index`.
    let (at, name) = (|pattern| code.has_at(index, pattern), code.at(index));
    let delete = || code.statement_at(index).filter(|it| !it.is_head).map(|it| code.delete(it));
    let call = |open, text: &str| Some(code.replace(index..code.closer(index + open)? + 1, text));
    let is_a_file = |it| code.at(index + it) != "0" && !code.at(index + it).contains("dev/stdin");
    let is_a_stream = || code.contains(&format!("ifstream {name}"));
    let alias = || format!("istream& {} = std::cin", code.at(index + 1));
    let open = if at("new java . io .") { 6 } else { 2 };
    let makes = |class| code.before(index + open) == class;
    match name {
        _ if at("freopen (") || at("freopen_s (") || at("System . setIn") => delete(),
        _ if at("stdin = open") && is_a_file(4) => delete(),
        _ if at("sys . stdin = open") && is_a_file(6) => delete(),
        _ if (at("_ . open (") || at("_ . close (")) && is_a_stream() => delete(),
        _ if at("ifstream cin") => delete(),
        _ if at("ifstream _ (") => call(2, &alias()),
        _ if at("ifstream _ ;") => Some(code.replace(index..index + 2, alias())),
        _ if at("_ . is_open (") && is_a_stream() => call(3, &format!("{name}.good()")),
        _ if at("open (") && code.syntax == Syntax::Python && is_a_file(2) => call(1, "open(0)"),
        _ if at("fopen (") => call(1, "stdin"),
        "new" if makes("FileReader") => call(open, "new java.io.InputStreamReader(System.in)"),
        "new" if makes("FileInputStream") => call(open, "System.in"),
        "new" if makes("File") && code.at(index.wrapping_sub(2)) == "Scanner" => {
            call(open, "System.in")
        }
        "readFileSync" | "createReadStream" if at("_ (") && is_a_file(2) => {
            call(1, &format!("{name}('/dev/stdin', 'utf8')"))
        }
        _ => None,
    }
}

fn write_standard_output(code: &Code) -> Vec<Splice> {
    let places = ["freopen (", "freopen_s (", "sys . stdout = open", "System . setOut"];
    let places = places.iter().flat_map(|it| code.find(it));
    let statements = places.flat_map(|at| code.statement_at(at)).filter(|it| !it.is_head);
    let redirects = statements.filter(|it| code.mentions(it, "stdout setOut"));
    redirects.map(|it| code.delete(it)).collect()
}
