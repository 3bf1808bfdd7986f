//! A line of source as tokens. The bases have one statement to a line and spaces around their
//! operators, so the mutator needs no parser, and shares no blind spot with the judge's.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::tool::base::Language;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r#""(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\w+|[=!]==|[-+<>=!]=|&&|\|\||\+\+|--|=>|<<|>>|\S"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// How the lines start that are left alone: imports, comments and the heads of definitions.
const FRAME: [&str; 9] =
    ["#", "import", "from", "using", "def", "class", "public", "function", "package"];

pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    start: usize,
    /// How many brackets are open around it. A bracket is outside itself.
    pub(super) depth: i32,
}

impl Token<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn is_word(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }
}

pub(super) struct Line<'a, 'names> {
    text: &'a str,
    pub(super) language: Language,
    pub(super) tokens: Vec<Token<'a>>,
    /// The words of the lines above.
    pub(super) known_names: &'names HashSet<&'a str>,
}

impl<'a, 'names> Line<'a, 'names> {
    pub(super) fn new(
        text: &'a str,
        language: Language,
        known_names: &'names HashSet<&'a str>,
    ) -> Self {
        let mut tokens = Vec::new();
        let mut depth = 0;
        for found in TOKEN.find_iter(text) {
            if matches!(found.as_str(), ")" | "]" | "}") {
                depth -= 1;
            }
            tokens.push(Token { text: found.as_str(), start: found.start(), depth });
            if matches!(found.as_str(), "(" | "[" | "{") {
                depth += 1;
            }
        }
        Self { text, language, tokens, known_names }
    }

    /// The indices of the tokens that a fault may change.
    pub(super) fn places(&self) -> std::ops::Range<usize> {
        if FRAME.contains(&self.at(0)) || self.at(1) == "__name__" {
            return 0..0;
        }
        0..self.tokens.len()
    }

    /// The token at `index`, or nothing past the end.
    pub(super) fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub(super) fn before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |previous| self.at(previous))
    }

    /// Tells `a < b` from `vector<int>`, and `a - 1` from `-1`.
    pub(super) fn is_spaced(&self, index: usize) -> bool {
        let token = &self.tokens[index];
        self.text[..token.start].ends_with(' ') && self.text[token.end()..].starts_with(' ')
    }

    /// The bracket that closes the one at `open`.
    pub(super) fn closing(&self, open: usize) -> Option<usize> {
        (open + 1..self.tokens.len()).find(|&at| self.tokens[at].depth == self.tokens[open].depth)
    }

    pub(super) fn text_of(&self, tokens: RangeInclusive<usize>) -> &'a str {
        &self.text[self.tokens[*tokens.start()].start..self.tokens[*tokens.end()].end()]
    }

    /// The line with `new` in the place of `tokens`.
    pub(super) fn replace(&self, tokens: RangeInclusive<usize>, new: &str) -> String {
        let before = &self.text[..self.tokens[*tokens.start()].start];
        let after = &self.text[self.tokens[*tokens.end()].end()..];
        format!("{before}{new}{after}")
    }

    /// The line with just `kept` in the place of `tokens`.
    pub(super) fn narrow(
        &self,
        tokens: RangeInclusive<usize>,
        kept: RangeInclusive<usize>,
    ) -> String {
        self.replace(tokens, self.text_of(kept))
    }
}
