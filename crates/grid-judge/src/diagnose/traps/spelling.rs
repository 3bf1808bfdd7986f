//! Traps in single expressions and statements.

use crate::code::{Code, Kind, Splice, Syntax};

/// Java's `==` on two strings, or two boxed numbers.
pub(super) fn compared_by_identity(code: &Code, left: usize) -> Option<Vec<Splice>> {
    let symbol = code.is_variable(left).then(|| code.end_of_value(left))?;
    let not = [("==", ""), ("!=", "!")].into_iter().find(|(it, _)| *it == code.at(symbol))?.1;
    let (right, end) = (symbol + 1, code.end_of_value(symbol + 1));
    let is_an_object = |name: usize| {
        let mut types = ["Integer", "Long", "String"].into_iter().flat_map(|it| code.find(it));
        types.any(|at| {
            let declared = code.statement_at(at).map_or(0..0, |it| at..it.tokens.end);
            let mut names = declared.take_while(|&it| !["=", ".", ")"].contains(&code.at(it)));
            code.is(name, Kind::Word) && names.any(|it| code.at(it) == code.at(name))
        })
    };
    let are_objects =
        code.at(right).starts_with('"') || code.is_variable(right) && (left..end).any(is_an_object);
    let call = format!("{not}{}.equals({})", code.text_of(left..symbol), code.text_of(right..end));
    (are_objects && code.contains("import java")).then(|| vec![code.replace(left..end, call)])
}

/// `0 <= row < n`, anywhere but in Python.
pub(super) fn chained_comparison(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let is_less = |at: usize| ["<", "<="].contains(&code.at(at));
    let is_a_constant = code.is(at, Kind::Number) || code.is(at, Kind::Quoted);
    let end = (is_a_constant && is_less(at + 1)).then(|| code.end_of_variable(at + 2))?;
    (code.syntax != Syntax::Indents && is_less(end))
        .then(|| vec![code.append(end - 1, format!(" && {}", code.variable(at + 2)))])
}

/// `if (…);`, or `for (…); { … }`.
pub(super) fn stray_semicolon(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let open = code.has_at(at.wrapping_sub(1), ") ;").then(|| code.opener(at - 1))??;
    let has_a_body = code.at(at + 1) == "{" && ["for", "while"].contains(&code.before(open));
    (code.before(open) == "if" || has_a_body).then(|| vec![code.retype(at, "")])
}

/// `cell == 0`, `seen.clear` or `sorted(list)`, as a whole statement.
pub(super) fn statement_without_effect(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let statement = code.statement_at(at).filter(|it| !it.is_head && it.tokens.start == at)?;
    let end = code.end_of_variable(at);
    let is_whole = end == statement.tokens.end || code.at(end) == ";";
    let splice = match code.at(end) {
        "(" if code.at(at) == "sorted" => code.retype(at, format!("{} = sorted", code.at(at + 2))),
        "==" | "===" if code.is_variable(at) => code.retype(end, "="),
        _ if is_whole && code.is_variable(at) && code.before(end - 1) == "." => {
            code.append(end - 1, "()")
        }
        _ => return None,
    };
    Some(vec![splice])
}

/// A second declaration hides the variable that was meant. Row and column mostly go together.
pub(super) fn variable_shadowed(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let unshadowed = |at: usize| {
        let is_first = code.statement_at(at).is_some_and(|it| it.tokens.start == at);
        let name = (is_first && code.is_declared_at(at + 1) && code.at(at + 2) == "=")
            .then(|| code.at(at + 1))?;
        code.variables_in_scope(at).find(|&it| code.at(it) == name)?;
        Some(code.replace(at..at + 2, name))
    };
    let first = unshadowed(at)?;
    Some([first].into_iter().chain(unshadowed(code.statement_at(at)?.tokens.end)).collect())
}

/// `hp / dps`, in a program that does nothing about the remainder.
pub(super) fn rounded_down(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let slash = code.is_variable(at).then(|| code.end_of_variable(at))?;
    let divides = ["/", "//"].contains(&code.at(slash)) && code.is_variable(slash + 1);
    let end = divides.then(|| code.end_of_variable(slash + 1))?;
    let minds_it =
        code.has_at(end, "+ 1") || ["%", "ceil", "divmod"].iter().any(|it| code.contains(it));
    let sum = format!("({} + {} - 1)", code.variable(at), code.variable(slash + 1));
    (!minds_it).then(|| vec![code.replace(at..slash, sum)])
}

/// `out.write(…)`, with no `flush` or `close` right after it.
pub(super) fn output_not_flushed(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let writer = code.at(at);
    let prints = ["write", "print", "println", "append"].contains(&code.at(at + 2));
    let next = (prints && is_a_writer(code, writer)).then(|| code.statement_at(at))??.tokens.end;
    (code.at(next) != writer)
        .then(|| vec![code.insert_line(next - 1, at, &format!("{writer}.flush();"))])
}

/// `out.write(count)`.
pub(super) fn number_as_character(code: &Code, at: usize) -> Option<Vec<Splice>> {
    let close = (code.has_at(at, "_ . write (") && code.is_variable(at + 4))
        .then(|| code.end_of_value(at + 4))?;
    let text = format!("String.valueOf({})", code.text_of(at + 4..close));
    (code.at(close) == ")" && is_a_writer(code, code.at(at)))
        .then(|| vec![code.replace(at + 4..close, text)])
}

fn is_a_writer(code: &Code, name: &str) -> bool {
    ["BufferedWriter", "PrintWriter"].iter().any(|it| code.contains(&format!("{it} {name}")))
}
