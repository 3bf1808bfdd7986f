//! Many drafts of a C or C++ program in one binary, as compiling each alone would take a second.
//!
//! Most drafts differ inside one block. That block is repeated for each of them, and a variable
//! from the environment says which copy runs:
//!
//! ```text
//!     while (…) { if (judge_draft == 0) {…} else { if (judge_draft == 1) {…} else {…} } }
//! ```

use std::fs;
use std::ops::Range;

use anyhow::Result;

use super::native::Compiler;
use crate::code::{Code, Splice, Syntax, apply};
use crate::program::Program;

const HEADER: &str = "includes.h";

/// A draft that differs from the base only inside one block.
struct Member<'a> {
    number: usize,
    /// In the base, with the braces.
    block: Range<usize>,
    new_block: &'a str,
}

pub(super) fn drafts(
    compiler: &Compiler,
    base: &str,
    texts: &[String],
) -> Result<Vec<Option<Program>>> {
    let blocks = blocks(&Code::new(base, Syntax::Semicolons));
    let mut programs = vec![None; texts.len()];
    let mut members = Vec::new();
    for (number, text) in texts.iter().enumerate() {
        let member = blocks.iter().find_map(|block| {
            let new_block =
                text.strip_prefix(&base[..block.start])?.strip_suffix(&base[block.end..])?;
            is_one_block(new_block).then(|| Member { number, block: block.clone(), new_block })
        });
        match member {
            Some(member) => members.push(member),
            None => programs[number] = compile(compiler, text)?.ok(),
        }
    }

    // A failure mostly names the members that caused it. If not, each half is tried by itself.
    let mut groups = vec![members];
    while let Some(mut members) = groups.pop().filter(|members| !members.is_empty()) {
        match compile(compiler, &bundle(base, &members))? {
            Ok(program) => {
                for Member { number, .. } in members {
                    let choice = number.to_string();
                    programs[number] = Some(program.clone().with_env("JUDGE_DRAFT", &choice));
                }
            }
            Err(complaint) => {
                let is_blamed =
                    |it: &mut Member| complaint.contains(&format!("member{}:", it.number));
                if members.extract_if(.., is_blamed).count() == 0 {
                    let half = members.split_off(members.len() / 2);
                    groups.extend((!members.is_empty()).then_some(half));
                }
                groups.extend((!members.is_empty()).then_some(members));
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
    let blocks = code
        .find("{")
        .filter(holds_statements)
        .filter_map(|open| Some(open..code.closer(open)? + 1));
    let has_no_label = |block: &Range<usize>| {
        !code
            .find("goto _")
            .any(|at| block.clone().any(|it| code.has_at(it, &format!("{} :", code.at(at + 1)))))
    };
    let mut blocks: Vec<_> = blocks.filter(has_no_label).map(|block| code.span(block)).collect();
    blocks.sort_by_key(Range::len);
    blocks
}

/// A statement that has moved out of a block leaves the text around that block as it was.
fn is_one_block(text: &str) -> bool {
    let code = Code::new(text, Syntax::Semicolons);
    code.at(0) == "{" && code.closer(0) == Some(code.tokens.len() - 1)
}

fn bundle(base: &str, members: &[Member]) -> String {
    let insert = |at: usize, text: String| Splice { bytes: at..at, text };
    let around = |Member { number, block, new_block }: &Member| {
        let branch =
            format!("{{ if (judge_draft == {number})\n#line 1 \"member{number}\"\n{new_block}");
        [insert(block.start, branch + "\n#line 1 \"base\"\nelse "), insert(block.end, "}".into())]
    };
    let splices: Vec<Splice> = members.iter().flat_map(around).collect();
    format!("extern int judge_draft;\n{}", apply(base, &splices).unwrap_or_default())
}

fn compile(compiler: &Compiler, text: &str) -> Result<Result<Program, String>> {
    let job = &compiler.job;
    let has_header = *compiler.has_header.get_or_init(|| prepare(compiler).unwrap_or(false));
    let (name, header) = (job.fresh_name(), ["-include", HEADER]);
    let file = format!("{name}.source");
    fs::write(job.path(&file), text)?;
    let options = [&["-pipe"][..], if has_header { &header[..] } else { &[] }];
    let files = [&file, "-x", "none", "choose.o"];
    Ok(compiler
        .compile(&options.concat(), &files, &name)?
        .map_err(|complaint| complaint.to_string()))
}

/// Compiles, once, the variable that chooses and the library's headers.
fn prepare(compiler: &Compiler) -> Result<bool> {
    let job = &compiler.job;
    fs::write(job.path("choose.source"), include_str!("support/choose.c"))?;
    compiler.run(&["-c", "-x", compiler.language, "choose.source", "-o", "choose.o"])?;

    let is_include = |line: &&str| line.replace([' ', '\t'], "").starts_with("#include<");
    let includes: Vec<&str> = job.source.text.lines().filter(is_include).collect();
    fs::write(job.path(HEADER), includes.join("\n"))?;
    let kind = format!("{}-header", compiler.language);
    Ok(compiler.run(&["-x", &kind, HEADER, "-o", &format!("{HEADER}.gch")])?.is_none())
}
