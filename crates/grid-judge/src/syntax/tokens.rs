//! One light tokeniser for all the languages. Comments are dropped, and a string is one token.

use super::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    /// Its first byte in the source.
    pub(crate) start: usize,
    /// Counted from 1.
    pub(crate) line: usize,
    /// The innermost bracket that is open here.
    pub(super) opener: Option<usize>,
    /// For a bracket that opens, the one that closes it.
    pub(super) closer: Option<usize>,
}

const LONG_SYMBOLS: &str =
    "=== !== ... == != <= >= && || ++ -- += -= *= /= %= << >> -> => :: // **";

impl Token<'_> {
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// 1 for a bracket that opens, -1 for one that closes.
    pub(crate) fn nesting(&self) -> i32 {
        i32::from(matches!(self.text, "(" | "[" | "{"))
            - i32::from(matches!(self.text, ")" | "]" | "}"))
    }
}

pub(super) fn cut(text: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let (mut tokens, mut open, mut start, mut line) = (Vec::new(), Vec::new(), 0, 1);
    while start < text.len() {
        let (kind, length) = next(&text[start..], syntax);
        let piece = &text[start..start + length];
        if let Some(kind) = kind {
            let (index, opener) = (tokens.len(), open.last().copied());
            tokens.push(Token { kind, text: piece, start, line, opener, closer: None });
            match tokens[index].nesting() {
                1 => open.push(index),
                -1 => open.pop().into_iter().for_each(|it| tokens[it].closer = Some(index)),
                _ => {}
            }
        }
        line += piece.matches('\n').count();
        start += length;
    }
    tokens
}

/// The kind and the length of what `rest` begins with. White space and comments have no kind.
fn next(rest: &str, syntax: Syntax) -> (Option<Kind>, usize) {
    let until = |is_end: &dyn Fn(char) -> bool| rest.find(is_end).unwrap_or(rest.len());
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let first = rest.chars().next().unwrap_or_default();
    if first.is_whitespace() {
        (None, until(&|c| !c.is_whitespace()))
    } else if rest.starts_with(if syntax == Syntax::Python { "#" } else { "//" }) {
        (None, until(&|c| c == '\n'))
    } else if syntax != Syntax::Python && rest.starts_with("/*") {
        (None, rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
    } else if let Some(length) = quoted(rest) {
        (Some(Kind::Quoted), length)
    } else if first.is_ascii_digit() {
        (Some(Kind::Number), until(&|c| !is_in_word(c) && c != '.'))
    } else if is_in_word(first) {
        (Some(Kind::Word), until(&|c| !is_in_word(c)))
    } else {
        let long = LONG_SYMBOLS.split(' ').find(|symbol| rest.starts_with(symbol));
        (Some(Kind::Symbol), long.map_or(first.len_utf8(), str::len))
    }
}

/// The length of the string that `rest` begins with. A quote that is never closed begins none.
fn quoted(rest: &str) -> Option<usize> {
    let quote = ["\"\"\"", "'''", "`", "\"", "'"].into_iter().find(|it| rest.starts_with(it))?;
    let mut inside = rest.char_indices().skip(quote.len());
    while let Some((offset, c)) = inside.next() {
        match c {
            '\\' => drop(inside.next()),
            '\n' if quote == "\"" || quote == "'" => break,
            _ if rest[offset..].starts_with(quote) => return Some(offset + quote.len()),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str, syntax: Syntax) -> Vec<&str> {
        cut(text, syntax).iter().map(|token| token.text).collect()
    }

    #[test]
    fn comments_and_strings_are_not_code() {
        let c = "a<=1e9 /* b < c */ + \"d \\\" < e\" // f\n'<'";
        assert_eq!(texts(c, Syntax::C), ["a", "<=", "1e9", "+", "\"d \\\" < e\"", "'<'"]);
        let python = "크기 // 2 # a < b\n'''c\n< d'''";
        assert_eq!(texts(python, Syntax::Python), ["크기", "//", "2", "'''c\n< d'''"]);
    }
}
