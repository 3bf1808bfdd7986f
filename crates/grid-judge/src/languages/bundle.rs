//! Many drafts of a C or C++ program in one binary, as compiling each alone would take a second.
//!
//! Most drafts differ inside one function. Its body is repeated for each of them, and a variable
//! from the environment says which body runs:
//!
//! ```text
//!     int bfs() { if (judge_draft == 0) {…} else if (judge_draft == 1) {…} else {…} }
//! ```

use std::fs;
use std::ops::Range;

use anyhow::Result;

use super::native::Compiler;
use crate::code::{Code, Splice, Syntax, apply};
use crate::program::Program;

const HEADER: &str = "includes.h";

/// A draft that differs from the base only inside one function.
struct Member<'a> {
    number: usize,
    /// In the base, with the braces.
    body: Range<usize>,
    new_body: &'a str,
}

pub(super) fn drafts(
    compiler: &Compiler,
    base: &str,
    texts: &[String],
) -> Result<Vec<Option<Program>>> {
    let bodies = function_bodies(&Code::new(base, Syntax::Semicolons));
    let mut programs = vec![None; texts.len()];
    let mut members = Vec::new();
    for (number, text) in texts.iter().enumerate() {
        let member = bodies.iter().find_map(|body| {
            let new_body =
                text.strip_prefix(&base[..body.start])?.strip_suffix(&base[body.end..])?;
            Some(Member { number, body: body.clone(), new_body })
        });
        match member {
            Some(member) => members.push(member),
            None => programs[number] = compile(compiler, text)?.ok(),
        }
    }

    // Each failure names the members that caused it, and the next try does without them.
    while !members.is_empty() {
        match compile(compiler, &bundle(base, &bodies, &members))? {
            Ok(program) => {
                for Member { number, .. } in members.drain(..) {
                    programs[number] =
                        Some(program.clone().with_env("JUDGE_DRAFT", &number.to_string()));
                }
            }
            Err(complaint) => {
                let is_blamed =
                    |member: &mut Member| complaint.contains(&format!("member{}:", member.number));
                if members.extract_if(.., is_blamed).count() == 0 {
                    members.clear();
                }
            }
        }
    }
    Ok(programs)
}

/// The bytes of each outermost block that follows a list of parameters. A label cannot be repeated.
fn function_bodies(code: &Code) -> Vec<Range<usize>> {
    let mut bodies: Vec<Range<usize>> = Vec::new();
    for open in code
        .find("{")
        .filter(|&open| code.before(open) == ")" || code.has_at(open.wrapping_sub(2), ") const"))
    {
        if let Some(close) =
            code.closer(open).filter(|_| bodies.last().is_none_or(|last| last.end <= open))
        {
            bodies.push(open..close + 1);
        }
    }
    bodies.retain(|body| !code.find("goto").any(|at| body.contains(&at)));
    bodies.into_iter().map(|body| code.span(body)).collect()
}

fn bundle(base: &str, bodies: &[Range<usize>], members: &[Member]) -> String {
    let branch = |Member { number, new_body, .. }: &Member| {
        format!("if (judge_draft == {number})\n#line 1 \"member{number}\"\n{new_body} else ")
    };
    let choice = |body: &Range<usize>| {
        let branches: String = members.iter().filter(|it| it.body == *body).map(branch).collect();
        let text = format!("{{ {branches}\n#line 1 \"base\"\n{} }}", &base[body.clone()]);
        Splice { bytes: body.clone(), text }
    };
    let choices: Vec<Splice> = bodies.iter().map(choice).collect();
    format!("extern int judge_draft;\n{}", apply(base, &choices).unwrap_or_default())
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
