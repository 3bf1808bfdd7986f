//! Whether a source can write, move or delete a file outside its working folder, or start a process.
//!
//! Any change to a source can change which lines run and with which values, so the question is
//! about all of it, and doubt counts as a yes. It guards against accidents: a program that sets
//! out to hide what it calls can do so.

mod c;
mod java;
mod javascript;
mod python;
mod rust;
#[cfg(test)]
mod tests;

use super::{Code, Form, Node, Syntax};

const STANDARD_STREAMS: [&str; 4] = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null"];

impl Code<'_> {
    /// The first line that is not known to be harmless. A source with no tree has no lines to tell.
    pub(crate) fn dangerous_line(&self) -> Option<usize> {
        let root = self.root()?;
        if root.has_error() || self.is_too_long() {
            return self.doubtful_line(root);
        }
        let is_dangerous = match self.syntax {
            Syntax::C => c::is_dangerous,
            Syntax::Java | Syntax::Kotlin => java::is_dangerous,
            Syntax::JavaScript => javascript::is_dangerous,
            Syntax::Python => python::is_dangerous,
            Syntax::Rust => rust::is_dangerous,
        };
        let variables = self.variables();
        self.nodes().find(|&node| is_dangerous(node, &variables)).map(Node::line)
    }

    /// For a source that was not understood. Macros leave many a right C program so, but there
    /// nothing can be called without its name standing somewhere in the text.
    fn doubtful_line(&self, root: Node) -> Option<usize> {
        if self.syntax == Syntax::C {
            return c::line_with_a_dangerous_word(self.text);
        }
        let innermost = |node: &Node| !node.children().into_iter().any(Node::has_error);
        let error = root.descendants().filter(|node| node.has_error()).find(innermost);
        Some(error.map_or(1, Node::line))
    }
}

/// What is between the quotes of a string that is written out in one piece.
fn literal(node: Node<'_>) -> Option<&str> {
    let Form::Quoted = node.form() else { return None };
    let inside = node.text().strip_prefix(['"', '\'', '`'])?.strip_suffix(['"', '\'', '`'])?;
    (!inside.contains(['"', '\'', '`', '$', '\\'])).then_some(inside)
}

/// Whether it is the bare name of a file in the working folder, or names a standard stream.
fn is_a_work_file(name: Node) -> bool {
    literal(name).is_some_and(|name| !name.contains(['/', ':']) || STANDARD_STREAMS.contains(&name))
}

fn is_a_mode_to_read(mode: Node) -> bool {
    matches!(literal(mode), Some("r" | "rb" | "rt"))
}

/// The arguments with which this name or member is called, if it is.
fn arguments_of(callee: Node<'_>) -> Option<Vec<Node<'_>>> {
    let mut whole = callee;
    let ends_with_it = |outer: &Node| outer.bytes().end == callee.bytes().end;
    for outer in callee.ancestors().take_while(ends_with_it) {
        if !matches!(outer.form(), Form::Name | Form::Field { .. }) {
            break;
        }
        whole = outer;
    }
    let call = whole.parent().filter(|parent| parent.field("function") == Some(whole))?;
    Some(call.as_call()?.arguments)
}

/// The `name` of `owner.name`, if `owner` is used so.
fn member_of(owner: Node<'_>) -> Option<Node<'_>> {
    match owner.parent()?.form() {
        Form::Field { base, name } if base == owner => Some(name),
        _ => None,
    }
}

/// Whether the source has a function of its own with this name.
fn is_defined(name: Node) -> bool {
    name.code().functions().any(|function| function.name == Some(name.text()))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
