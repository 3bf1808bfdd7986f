//! A source file as tokens and statements, without a full grammar of any language.

mod effects;
mod flow;
mod splice;
mod statements;
mod tokens;
mod variables;

use std::ops::Range;

pub(crate) use crate::source::{Splice, Syntax, apply, apply_keeping_lines};
pub(crate) use statements::Statement;
pub(crate) use tokens::{Kind, Token};

/// The methods that put an item into a list, a set or a queue.
pub(crate) const PUSHES: &str = "push push_back push_front emplace emplace_back insert append \
    appendleft heappush add addLast addFirst offer offerLast put set";

pub(crate) const ORDERINGS: &str = "< <= > >=";

/// The functions that write to standard output.
pub(crate) const PRINTERS: &str =
    "print println printf printf_s puts putchar cout write newLine log table pprint";

/// A source text, cut up. Tokens are known by their index.
pub(crate) struct Code<'a> {
    pub(crate) text: &'a str,
    pub(crate) syntax: Syntax,
    pub(crate) tokens: Vec<Token<'a>>,
    /// In the order of the source, so a head comes before its body.
    pub(crate) statements: Vec<Statement>,
}

impl<'a> Code<'a> {
    pub(crate) fn new(text: &'a str, syntax: Syntax) -> Self {
        let tokens = tokens::cut(text, syntax);
        let code = Self { text, syntax, tokens, statements: Vec::new() };
        Self { statements: statements::group(&code), ..code }
    }

    /// Whether it is ten times as long as these problems call for. To analyse it would be slow.
    pub(crate) fn is_too_long(&self) -> bool {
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

    /// Whether the token is one of these words, which are separated by spaces.
    pub(crate) fn is_any(&self, index: usize, words: &str) -> bool {
        is_among(self.at(index), words)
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

    /// If `pattern` stands at `index`, the bracket that closes the first one in it.
    pub(crate) fn closer_of(&self, index: usize, pattern: &str) -> Option<usize> {
        self.has_at(index, pattern).then_some(())?;
        self.closer(index + pattern.split(' ').position(|it| is_among(it, "( [ {"))?)
    }

    /// The bracket that closes the one at `open`.
    pub(crate) fn closer(&self, open: usize) -> Option<usize> {
        self.tokens.get(open).filter(|it| it.nesting() > 0)?.closer
    }

    /// The innermost bracket that is open at `index`. For a closing bracket, that is its own.
    pub(crate) fn opener(&self, index: usize) -> Option<usize> {
        self.tokens.get(index)?.opener
    }

    /// The pieces of some tokens between the separators that no bracket encloses.
    pub(crate) fn split(&self, tokens: Range<usize>, separators: &str) -> Vec<Range<usize>> {
        let outer = self.opener(tokens.start);
        let cuts =
            tokens.clone().filter(|&at| self.is_any(at, separators) && self.opener(at) == outer);
        let mut start = tokens.start;
        let piece = |end: usize| std::mem::replace(&mut start, end + 1)..end;
        cuts.chain([tokens.end]).map(piece).filter(|it| !it.is_empty()).collect()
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

    /// The tokens of the statement that has this token.
    pub(crate) fn statement_around(&self, index: usize) -> Range<usize> {
        self.statement_at(index).map_or(index..index + 1, |it| it.tokens.clone())
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}
