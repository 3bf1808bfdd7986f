//! A learner's source as a tree, in one model for every language.
//!
//! tree-sitter parses it. Each language then says which [`Form`] its nodes have, so that the rest
//! of the judge can ask "is this a call?" or "what does this assign?" once for them all:
//!
//! ```text
//!     far[r][c] = d + 1     Assign { target: Index { base: Index { … }, index: c }, value: Binary { … } }
//! ```

mod form;
mod guard;
mod languages;
mod layout;
mod macros;
mod meaning;
mod node;
mod splice;
#[cfg(test)]
mod tests;
mod tree;
mod variables;

use std::collections::HashMap;

pub(crate) use form::{Call, Form, Function};
pub(crate) use meaning::{COMPARISONS, ORDERINGS};
pub(crate) use node::Node;
pub(crate) use splice::{Splice, after_others, apply, apply_keeping_lines};
use tree::Tree;
pub(crate) use variables::{Variable, Variables};

/// Ten times what these problems call for. To look into a longer source would be slow.
const MOST_NODES: usize = 12_000;

/// The language of a source, as far as reading it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    /// C++ too.
    C,
    Java,
    JavaScript,
    /// It has no parser here, so its source has no nodes.
    Kotlin,
    Python,
    Rust,
}

/// A source text and its tree.
pub(crate) struct Code<'a> {
    pub(crate) text: &'a str,
    pub(crate) syntax: Syntax,
    tree: Option<Tree>,
    /// What each macro such as `#define pb push_back` stands for.
    aliases: HashMap<&'a str, &'a str>,
}

impl Syntax {
    /// If not, the end of a line may end a statement.
    pub(crate) fn needs_semicolons(self) -> bool {
        matches!(self, Self::C | Self::Java | Self::Rust)
    }

    /// If so, a variable may be too narrow for the value that it is given.
    pub(crate) fn has_typed_variables(self) -> bool {
        !matches!(self, Self::Python | Self::JavaScript)
    }
}

impl<'a> Code<'a> {
    pub(crate) fn new(text: &'a str, syntax: Syntax) -> Self {
        let aliases = if syntax == Syntax::C { macros::aliases(text) } else { HashMap::new() };
        Self { text, syntax, tree: parse(text, syntax), aliases }
    }

    /// The same text with a tree of only the bodies of its `#define`s, which `self` leaves unread.
    pub(crate) fn macro_bodies(&self) -> Self {
        let bodies = self.nodes().filter(|node| node.kind() == "preproc_arg");
        let bodies: Vec<Node> = bodies.collect();
        let mut tree = None;
        if !bodies.is_empty() {
            tree = Tree::parse(&macros::as_one_block(self.text, &bodies), self.syntax);
        }
        Self { tree, aliases: self.aliases.clone(), ..*self }
    }

    /// The name itself, unless it is a macro for another.
    fn meaning_of(&self, name: &'a str) -> &'a str {
        self.aliases.get(name).copied().unwrap_or(name)
    }

    pub(crate) fn root(&self) -> Option<Node<'_>> {
        Some(Node::root(self, self.tree.as_ref()?))
    }

    /// Every node but the comments, each before those inside it.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().into_iter().flat_map(Node::descendants)
    }

    /// Every call, in the order of the source.
    pub(crate) fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        self.nodes().filter_map(Node::as_call)
    }

    /// Every function, method and lambda.
    pub(crate) fn functions(&self) -> impl Iterator<Item = Function<'_>> {
        self.nodes().filter_map(Node::as_function)
    }

    /// Whether this byte is known to be in no comment and no string.
    pub(crate) fn is_in_code(&self, byte: usize) -> bool {
        let innermost = self.tree.as_ref().and_then(|tree| tree.innermost_at(byte));
        let others = ["comment", "string", "char"];
        innermost.is_some_and(|entry| !others.iter().any(|other| entry.kind.contains(other)))
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.tree.as_ref().is_some_and(|tree| tree.entries.len() > MOST_NODES)
    }
}

/// The parser gets a text that is easier to read, in which every byte keeps its place.
fn parse(text: &str, syntax: Syntax) -> Option<Tree> {
    let mut bytes = Vec::from(text);
    if syntax == Syntax::C {
        macros::spell_out_loops(text, &mut bytes);
    }
    Tree::parse(&bytes, syntax)
}
