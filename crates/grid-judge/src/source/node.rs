//! One node of a tree, and the ways from it to others.

use std::ops::Range;
use std::{iter, ptr};

use super::tree::{Entry, Tree};
use super::{Call, Code, Form, Function, Syntax, languages};

/// A piece of a source: an expression, a statement, a function, or all of it.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    code: &'a Code<'a>,
    tree: &'a Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.entry(), other.entry())
    }
}

impl<'a> Node<'a> {
    pub(super) fn root(code: &'a Code<'a>, tree: &'a Tree) -> Self {
        Self { code, tree, index: 0 }
    }

    pub(crate) fn form(self) -> Form<'a> {
        languages::form(self).unwrap_or(Form::Other)
    }

    pub(crate) fn code(self) -> &'a Code<'a> {
        self.code
    }

    pub(crate) fn syntax(self) -> Syntax {
        self.code.syntax
    }

    /// Its name in its language's grammar, for what no [`Form`] tells.
    pub(crate) fn kind(self) -> &'a str {
        &self.entry().kind
    }

    pub(crate) fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub(crate) fn text(self) -> &'a str {
        self.code.text.get(self.bytes()).unwrap_or_default()
    }

    /// The line on which it begins, counted from 1.
    pub(crate) fn line(self) -> usize {
        self.entry().start.row + 1
    }

    /// Its bytes within that line.
    pub(crate) fn columns(self) -> Range<usize> {
        let start = self.entry().start.column;
        let first_line = self.text().split(['\r', '\n']).next().unwrap_or_default();
        start..start + first_line.len()
    }

    /// Whether the parser could not make sense of some of it.
    pub(crate) fn has_error(self) -> bool {
        self.entry().has_error
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.bytes().start <= other.bytes().start && other.bytes().end <= self.bytes().end
    }

    /// Whether this name or expression stands anywhere in it.
    pub(crate) fn mentions(self, code: &str) -> bool {
        self.descendants().any(|inner| inner.text() == code)
    }

    pub(crate) fn parent(self) -> Option<Self> {
        Some(Self { index: self.entry().parent?, ..self })
    }

    /// The nodes around it, the innermost first.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    /// The nodes directly inside it, without keywords, punctuation and comments.
    pub(crate) fn children(self) -> Vec<Self> {
        self.inside().filter(|piece| piece.entry().is_named).collect()
    }

    /// The same with keywords and punctuation.
    pub(crate) fn pieces(self) -> Vec<Self> {
        self.inside().collect()
    }

    /// Itself and all the nodes inside it, each before its children.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    /// The child that its grammar knows by this name.
    pub(crate) fn field(self, name: &str) -> Option<Self> {
        self.inside().find(|piece| piece.is_the_field(name))
    }

    pub(crate) fn fields(self, name: &str) -> Vec<Self> {
        self.inside().filter(|piece| piece.is_the_field(name)).collect()
    }

    pub(crate) fn child(self, index: usize) -> Option<Self> {
        self.children().get(index).copied()
    }

    pub(crate) fn as_call(self) -> Option<Call<'a>> {
        if let Form::Call(call) = self.form() { Some(call) } else { None }
    }

    pub(crate) fn as_function(self) -> Option<Function<'a>> {
        if let Form::Function(function) = self.form() { Some(function) } else { None }
    }

    /// The value inside any brackets and casts.
    pub(crate) fn bare(self) -> Self {
        let mut node = self;
        while let Form::Wrapped(inner) = node.form() {
            node = inner;
        }
        node
    }

    /// The innermost function around it: its scope. Outside of all functions there is none.
    pub(crate) fn function(self) -> Option<Function<'a>> {
        self.ancestors().find_map(Self::as_function)
    }

    /// Whether it is in a function other than `main`, and so may run many times.
    pub(crate) fn is_outside_main(self) -> bool {
        self.function().is_some_and(|function| function.name != Some("main"))
    }

    /// The innermost statement that it is, or is a part of.
    pub(crate) fn statement(self) -> Self {
        iter::once(self).chain(self.ancestors()).find(|node| node.is_statement()).unwrap_or(self)
    }

    /// Whether it stands in a block, or is the whole body of an `if` or a loop.
    pub(crate) fn is_statement(self) -> bool {
        self.is_in_a_block() || self.kind().ends_with("_statement")
    }

    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.index]
    }

    fn inside(self) -> impl Iterator<Item = Self> {
        let pieces = self.tree.children_of(self.index).map(move |index| Self { index, ..self });
        pieces.filter(|piece| !piece.entry().is_a_comment)
    }

    fn is_the_field(self, name: &str) -> bool {
        self.entry().field.as_deref() == Some(name)
    }
}
