//! Many copies of a C or C++ program in one binary, as compiling each alone would take a second.
//!
//! Most copies differ inside one block. That block is repeated for each of them, and a variable
//! from the environment says which copy runs:
//!
//! ```text
//!     while (…) { if (judge_copy == 0) {…} else { if (judge_copy == 1) {…} else {…} } }
//! ```
//!
//! Any other copy is compiled alone.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use grid_io::Text;

use super::native::Compiler;
use super::{Pool, Program};
use crate::syntax::{Code, Splice, Syntax, apply};

const HEADER: &str = "includes.h";

struct Member<'a> {
    number: usize,
    /// The block of the base that it differs in, with the braces, if one holds all the difference.
    block: Option<Range<usize>>,
    /// Its version of that block, or else all of it.
    text: &'a str,
}

pub(super) fn copies(
    compiler: &Compiler,
    base: &str,
    texts: &[String],
) -> Result<Vec<Option<Program>>> {
    let blocks = blocks(&Code::new(base, Syntax::C));
    let members = texts.iter().enumerate().map(|(number, text)| {
        let in_a_block = blocks.iter().find_map(|block| {
            let text = text.strip_prefix(&base[..block.start])?.strip_suffix(&base[block.end..])?;
            is_one_block(text).then(|| Member { number, block: Some(block.clone()), text })
        });
        in_a_block.unwrap_or(Member { number, block: None, text })
    });
    let (in_blocks, whole): (Vec<_>, Vec<_>) = members.partition(|it| it.block.is_some());
    let mut groups = Vec::from_iter(whole.into_iter().map(|it| vec![it]).chain([in_blocks]));

    // A failure mostly names the members that caused it. If not, each half is tried by itself.
    let mut programs = vec![None; texts.len()];
    while let Some(mut members) = groups.pop() {
        let text = match &members[..] {
            [] => continue,
            [Member { block: None, text, .. }] => (*text).to_owned(),
            _ => in_branches(base, &members),
        };
        match compile(compiler, &text)? {
            Ok(program) => {
                let pool = Pool::new(&compiler.job, program.words.clone());
                for Member { number, .. } in members {
                    let copy = program.clone().with_env("JUDGE_COPY", &number.to_string());
                    programs[number] = Some(copy.warm_in(Some(&pool), number.to_string()));
                }
            }
            Err(_) if members.len() == 1 => {}
            Err(Text { en: complaint, .. }) => {
                // A note may point at what another member has right, and after a syntax error the
                // compiler has lost its place and blames everyone.
                let is_derailed = |line: &&str| {
                    line.contains("error: expected") || line.contains("without a previous")
                };
                let lines: Vec<&str> =
                    complaint.lines().filter(|it| !it.contains("note:")).collect();
                let errors = lines.split_inclusive(is_derailed).next().unwrap_or_default().concat();
                let is_blamed = |it: &mut Member| errors.contains(&format!("member{}:", it.number));
                if members.extract_if(.., is_blamed).count() == 0 {
                    groups.push(members.split_off(members.len() / 2));
                }
                groups.push(members);
            }
        }
    }
    Ok(programs)
}

/// The bytes of each block of statements, the shortest first. A label cannot be repeated.
fn blocks(code: &Code) -> Vec<Range<usize>> {
    let holds_statements = |&open: &usize| {
        let is_a_switch =
            code.opener(open.saturating_sub(1)).is_some_and(|it| code.before(it) == "switch");
        [")", "else", "do", "const"].contains(&code.before(open)) && !is_a_switch
    };
    let opens = code.find("{").filter(holds_statements);
    let blocks = opens.filter_map(|open| Some(open..code.closer(open)? + 1));
    let labels = Vec::from_iter(code.find("goto _").map(|at| code.at(at + 1)));
    let is_a_label = |at: usize| labels.contains(&code.at(at)) && code.at(at + 1) == ":";
    let has_no_label = |block: &Range<usize>| !block.clone().any(is_a_label);
    let mut blocks: Vec<_> = blocks.filter(has_no_label).map(|block| code.span(block)).collect();
    blocks.sort_by_key(Range::len);
    blocks
}

/// A statement that has moved out of a block leaves the text around that block as it was.
fn is_one_block(text: &str) -> bool {
    let code = Code::new(text, Syntax::C);
    code.at(0) == "{" && code.closer(0) == Some(code.tokens.len() - 1)
}

fn in_branches(base: &str, members: &[Member]) -> String {
    let insert = |at: usize, text: String| Splice { bytes: at..at, text };
    let around = |Member { number, block, text }: &Member| {
        let Range { start, end } = block.clone()?;
        let branch = format!("{{ if (judge_copy == {number})\n#line 1 \"member{number}\"\n{text}");
        Some([insert(start, branch + "\n#line 1 \"base\"\nelse "), insert(end, "}".into())])
    };
    let splices: Vec<Splice> = members.iter().filter_map(around).flatten().collect();
    format!("extern int judge_copy;\n{}", apply(base, &splices).unwrap_or_default())
}

fn includes(text: &str) -> String {
    let is_include = |line: &&str| line.replace([' ', '\t'], "").starts_with("#include<");
    text.lines().filter(is_include).map(|line| format!("{line}\n")).collect()
}

fn compile(compiler: &Compiler, text: &str) -> Result<Result<Program, Text>> {
    let job = &compiler.job;
    let compile_header = || {
        job.write(HEADER, &includes(&job.source.text))?;
        compiler.compile_header(HEADER)
    };
    // Compiling the library's headers ahead pays only from the second copy on.
    let has_header = compiler.has_made_a_copy.swap(true, Relaxed)
        && *compiler.has_header.get_or_init(|| matches!(compile_header(), Ok(Ok(()))));
    let options: &[&str] = if has_header { &["-pipe", "-include", HEADER] } else { &["-pipe"] };
    let name = job.fresh_name();
    job.write(&format!("{name}.source"), text)?;
    compiler.compile(options, &format!("{name}.source"), &name)
}
