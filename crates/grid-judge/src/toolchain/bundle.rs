//! Many copies of a C or C++ program in one binary, as compiling each alone would take a second.
//!
//! Most copies differ in one statement or one first value. Only that is repeated for each of them,
//! and a variable from the environment says which copy runs:
//!
//! ```text
//!     int size = (judge_copy == 0 ? (3) : 2);
//!     while (…) { if (judge_copy == 1) { clock = far; } else { clock += far; } }
//! ```
//!
//! Any other copy is compiled alone.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use grid_io::Text;

use super::native::Compiler;
use super::slots::{self, Shape, Slot};
use super::{Pool, Program};
use crate::source::{Code, Splice, Syntax, apply};

const HEADER: &str = "includes.h";

/// To compile the library's headers ahead takes as long as so many builds, which most programs
/// never need.
const BUILDS_BEFORE_A_HEADER: usize = 4;

/// A copy that differs from the base in one slot.
struct Member<'a> {
    number: usize,
    slot: &'a Slot,
    /// What it has in that slot.
    filling: &'a str,
}

pub(super) fn copies(
    compiler: &Compiler,
    base: &str,
    texts: &[String],
) -> Result<Vec<Option<Program>>> {
    let slots = slots::all(&Code::new(base, Syntax::C), compiler.is_for_cpp());
    let mut programs = vec![None; texts.len()];
    let mut members = Vec::new();
    for (number, text) in texts.iter().enumerate() {
        let fits = |slot| Some(Member { number, slot, filling: slot.filling_in(base, text)? });
        match slots.iter().find_map(fits) {
            Some(member) if texts.len() > 1 => members.push(member),
            _ => {
                if let Ok(binary) = compile(compiler, text)? {
                    enter(compiler, &binary, &[number], &mut programs);
                }
            }
        }
    }

    // A failure mostly names the members that caused it. If not, each half is tried by itself.
    let mut groups = vec![members];
    while let Some(mut members) = groups.pop() {
        if members.is_empty() {
            continue;
        }
        match compile(compiler, &in_branches(base, &members))? {
            Ok(binary) => {
                let numbers: Vec<usize> = members.iter().map(|member| member.number).collect();
                enter(compiler, &binary, &numbers, &mut programs);
            }
            Err(_) if members.len() == 1 => {}
            Err(complaint) => {
                let errors = trusted_errors(&complaint.en);
                let count = members.len();
                members.retain(|member| !errors.contains(&format!("member{}:", member.number)));
                if members.len() == count {
                    groups.push(members.split_off(count / 2));
                }
                groups.push(members);
            }
        }
    }
    Ok(programs)
}

/// Gives each of the copies in a binary its program.
fn enter(
    compiler: &Compiler,
    binary: &Program,
    numbers: &[usize],
    programs: &mut [Option<Program>],
) {
    let pool = Pool::new(&compiler.job, binary.words.clone());
    for &number in numbers {
        let copy = binary.clone().with_env("JUDGE_COPY", &number.to_string());
        programs[number] = Some(copy.warm_in(Some(&pool), number.to_string()));
    }
}

/// A note may point at what another member has right, and after a syntax error the compiler has
/// lost its place and blames everyone.
fn trusted_errors(complaint: &str) -> String {
    let mut errors = String::new();
    for line in complaint.lines().filter(|line| !line.contains("note:")) {
        errors += line;
        if line.contains("error: expected") || line.contains("without a previous") {
            break;
        }
    }
    errors
}

/// A `#line` makes the compiler name the member that it complains of.
fn in_branches(base: &str, members: &[Member]) -> String {
    // Where slots meet, the inner ones end first, and then the outer ones begin first.
    let mut outermost_first: Vec<&Member> = members.iter().collect();
    outermost_first.sort_by_key(|member| Reverse(member.slot.bytes.len()));
    let mut openings = Vec::new();
    let mut closings = Vec::new();
    for Member { number, slot, filling } in outermost_first {
        let own = format!("\n#line 1 \"member{number}\"\n{filling}\n#line 1 \"base\"\n");
        let (opening, closing) = match slot.shape {
            Shape::Value => (format!("(judge_copy == {number} ? ({own}) : "), ")"),
            _ => (format!("{{ if (judge_copy == {number}) {{{own}}} else {{ "), "}}"),
        };
        openings.push(Splice::insert(slot.bytes.start, opening));
        closings.push(Splice::insert(slot.bytes.end, closing));
    }
    let branched = apply(base, closings.iter().rev().chain(&openings));
    format!("extern int judge_copy;\n{}", branched.unwrap_or_default())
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
    let has_header = compiler.copies_made.fetch_add(1, Relaxed) >= BUILDS_BEFORE_A_HEADER
        && *compiler.has_header.get_or_init(|| matches!(compile_header(), Ok(Ok(()))));
    let options: &[&str] = if has_header { &["-pipe", "-include", HEADER] } else { &["-pipe"] };
    let name = job.fresh_name();
    job.write(format!("{name}.source"), text)?;
    compiler.compile(options, &format!("{name}.source"), &name)
}
