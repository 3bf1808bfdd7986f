//! `rep(i, n)` is a loop to the compiler, and nonsense to a parser that knows no macros.

use std::collections::HashMap;

use super::Node;

/// What the parser is shown in its place: the shortest text that takes a statement as its body.
const HEAD: &[u8] = b"if(1)";

/// Writes a plain head over each use of a macro that stands for the head of a loop.
pub(super) fn spell_out_loops(text: &str, bytes: &mut [u8]) {
    for name in text.lines().filter_map(loop_macro) {
        for (start, _) in text.match_indices(name) {
            let before = &text[..start];
            let is_in_a_word = before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
            let is_its_definition = before.trim_end().ends_with("define");
            if is_in_a_word || is_its_definition {
                continue;
            }
            let Some(length) = length_of_arguments(&text[start + name.len()..]) else { continue };
            let usage = &mut bytes[start..start + name.len() + length];
            if usage.len() >= HEAD.len() {
                usage.fill(b' ');
                usage[..HEAD.len()].copy_from_slice(HEAD);
            }
        }
    }
}

/// A text in which these bodies of macros keep their places, as the statements of one block.
pub(super) fn as_one_block(text: &str, bodies: &[Node]) -> Vec<u8> {
    let blank = |byte: u8| if byte == b'\n' { byte } else { b' ' };
    let mut bytes: Vec<u8> = text.bytes().map(blank).collect();
    for body in bodies {
        bytes[body.bytes()].copy_from_slice(body.text().as_bytes());
        bytes[body.bytes().start - 1] = b';';
    }
    bytes[0] = b'{';
    bytes.extend(b"\n;}");
    bytes
}

/// The macros that stand for one other name.
pub(super) fn aliases(text: &str) -> HashMap<&str, &str> {
    let is_a_name = |word: &str| word.chars().all(|c| c.is_alphabetic() || c == '_');
    let alias = |line| match Vec::from_iter(str::split_whitespace(line))[..] {
        ["#define", short, long] if is_a_name(long) => Some((short, long)),
        _ => None,
    };
    text.lines().filter_map(alias).collect()
}

/// The name in a line such as `#define rep(i, n) for (int i = 0; i < n; i++)`.
fn loop_macro(line: &str) -> Option<&str> {
    let definition = line.trim().strip_prefix('#')?.trim_start().strip_prefix("define")?.trim();
    let (name, _) = definition.split_once('(')?;
    let (_, body) = definition.split_once(')')?;
    body.trim_start().starts_with("for").then_some(name)
}

/// If `rest` begins with a list in brackets that ends on the same line.
fn length_of_arguments(rest: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in rest.lines().next()?.bytes().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(at + 1),
            b')' if depth > 1 => depth -= 1,
            b' ' => {}
            _ if depth == 0 => return None,
            _ => {}
        }
    }
    None
}
