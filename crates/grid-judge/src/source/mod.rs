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
mod variables;

use tree_sitter::{Parser, Tree};

pub(crate) use form::{Call, Form, Function};
pub(crate) use meaning::{COMPARISONS, ORDERINGS};
pub(crate) use node::Node;
pub(crate) use splice::{Splice, after_others, apply, apply_keeping_lines};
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
}

impl Syntax {
    /// If not, the end of a line may end a statement.
    pub(crate) fn needs_semicolons(self) -> bool {
        matches!(self, Self::C | Self::Java | Self::Rust)
    }
}

impl<'a> Code<'a> {
    pub(crate) fn new(text: &'a str, syntax: Syntax) -> Self {
        Self { text, syntax, tree: parse(text, syntax) }
    }

    /// The same text with a tree of only the bodies of its `#define`s, which `self` leaves unread.
    pub(crate) fn macro_bodies(&self) -> Self {
        let bodies = self.nodes().filter(|node| node.kind() == "preproc_arg");
        let bodies: Vec<Node> = bodies.collect();
        let mut tree = None;
        if !bodies.is_empty() {
            tree = parse_bytes(&macros::as_one_block(self.text, &bodies), self.syntax);
        }
        Self { tree, ..*self }
    }

    pub(crate) fn root(&self) -> Option<Node<'_>> {
        Some(Node::new(self, self.tree.as_ref()?.root_node()))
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
        let root = self.tree.as_ref().map(Tree::root_node);
        let innermost = root.and_then(|root| root.descendant_for_byte_range(byte, byte + 1));
        let others = ["comment", "string", "char"];
        innermost.is_some_and(|node| !others.iter().any(|other| node.kind().contains(other)))
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.tree.as_ref().is_some_and(|tree| tree.root_node().descendant_count() > MOST_NODES)
    }
}

/// The parser gets a text that is easier to read, in which every byte keeps its place.
fn parse(text: &str, syntax: Syntax) -> Option<Tree> {
    let mut bytes = Vec::from(text);
    if syntax == Syntax::C {
        macros::spell_out_loops(text, &mut bytes);
    }
    parse_bytes(&bytes, syntax)
}

fn parse_bytes(bytes: &[u8], syntax: Syntax) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&languages::grammar(syntax)?).ok()?;
    parser.parse(bytes, None)
}
