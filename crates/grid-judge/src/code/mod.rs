//! A source file as the judge sees it: tokens and statements, without a grammar of any language.

mod splice;
mod statements;
mod tokens;
mod variables;

use std::ops::Range;

pub(crate) use splice::{Splice, apply};
pub(crate) use statements::Statement;
pub(crate) use tokens::{Kind, Syntax, Token};

/// A source text, cut up. Tokens are known by their index.
pub(crate) struct Code<'a> {
    pub(crate) text: &'a str,
    pub(crate) syntax: Syntax,
    pub(crate) tokens: Vec<Token<'a>>,
    pub(crate) statements: Vec<Statement>,
}

impl<'a> Code<'a> {
    pub(crate) fn new(text: &'a str, syntax: Syntax) -> Self {
        let tokens = tokens::cut(text, syntax);
        Self { text, syntax, statements: statements::group(&tokens, syntax), tokens }
    }

    /// Whether it is far longer than these problems call for. To search it for edits would be slow.
    pub(crate) fn is_vast(&self) -> bool {
        const MOST_TOKENS: usize = 6000;
        self.tokens.len() > MOST_TOKENS
    }

    /// The text of a token, which is empty beyond either end.
    pub(crate) fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub(crate) fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub(crate) fn is(&self, index: usize, kind: Kind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    /// Whether these tokens stand at `index`. They are separated by spaces, and `_` is any token.
    pub(crate) fn has_at(&self, index: usize, pattern: &str) -> bool {
        let is_there =
            |(offset, token)| token == "_" || self.at(index.saturating_add(offset)) == token;
        pattern.split(' ').enumerate().all(is_there)
    }

    /// Each place where [`Code::has_at`] holds.
    pub(crate) fn find(&self, pattern: &str) -> impl Iterator<Item = usize> {
        let first = pattern.split(' ').next().filter(|&it| it != "_");
        let may_begin = move |&index: &usize| first.is_none_or(|it| it == self.at(index));
        (0..self.tokens.len()).filter(may_begin).filter(move |&index| self.has_at(index, pattern))
    }

    pub(crate) fn contains(&self, pattern: &str) -> bool {
        self.find(pattern).next().is_some()
    }

    /// The bracket that closes the one at `open`.
    pub(crate) fn closer(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.tokens.len()).find(|&index| {
            depth += self.tokens[index].nesting();
            depth <= 0
        })
    }

    /// The innermost bracket that is open at `index`. For a closing bracket, that is its own.
    pub(crate) fn opener(&self, index: usize) -> Option<usize> {
        let mut depth = 0;
        (0..index).rev().find(|&before| {
            depth += self.tokens[before].nesting();
            depth > 0
        })
    }

    /// The bytes from the first of some tokens to the last. Those beyond the end are nothing.
    pub(crate) fn span(&self, tokens: Range<usize>) -> Range<usize> {
        let start = self.tokens.get(tokens.start).map_or(self.text.len(), |token| token.start);
        let last = self.tokens[..tokens.end.min(self.tokens.len())].last();
        start..last.map_or(start, Token::end).max(start)
    }

    pub(crate) fn text_of(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.span(tokens)]
    }

    pub(crate) fn statement_at(&self, index: usize) -> Option<&Statement> {
        let number = self.statements.partition_point(|it| it.tokens.end <= index);
        self.statements.get(number).filter(|it| it.tokens.contains(&index))
    }

    /// The line of a byte, counted from 1.
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }
}
