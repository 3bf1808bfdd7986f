//! Changes to a source text.

use std::ops::Range;

use super::Node;

/// New text in the place of some bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Splice {
    pub(crate) bytes: Range<usize>,
    pub(crate) text: String,
}

impl Splice {
    pub(crate) fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { bytes: at..at, text: text.into() }
    }
}

impl Node<'_> {
    pub(crate) fn replace(self, text: impl Into<String>) -> Splice {
        Splice { bytes: self.bytes(), text: text.into() }
    }

    pub(crate) fn append(self, text: impl Into<String>) -> Splice {
        Splice::insert(self.bytes().end, text)
    }
}

/// The text with all of the splices made, unless two of them collide. Insertions at one place keep
/// their order.
pub(crate) fn apply<'a>(text: &str, edit: impl IntoIterator<Item = &'a Splice>) -> Option<String> {
    let mut splices: Vec<&Splice> = edit.into_iter().collect();
    splices.sort_by_key(|splice| (splice.bytes.start, splice.bytes.end));
    let mut changed = String::new();
    let mut done = 0;
    for splice in splices {
        changed += text.get(done..splice.bytes.start)?;
        changed += &splice.text;
        done = splice.bytes.end;
    }
    Some(changed + &text[done..])
}

/// What makes an edit in a text that has had the `others` made, unless they collide.
pub(crate) fn after_others(edit: &[Splice], others: &[Splice]) -> Option<Vec<Splice>> {
    let moved = |Splice { bytes, text }: &Splice| {
        let mut start = bytes.start;
        for other in others {
            if other.bytes.end <= bytes.start {
                start = start + other.text.len() - other.bytes.len();
            } else if other.bytes.start < bytes.end {
                return None;
            }
        }
        Some(Splice { bytes: start..start + bytes.len(), text: text.clone() })
    };
    edit.iter().map(moved).collect()
}

/// As [`apply`], with blank lines in the place of deleted ones, so that the others keep their numbers.
pub(crate) fn apply_keeping_lines(text: &str, splices: &[Splice]) -> Option<String> {
    let padded = |Splice { bytes, text: new }: &Splice| {
        let lost = text[bytes.clone()].matches('\n').count();
        Splice { bytes: bytes.clone(), text: new.clone() + &"\n".repeat(lost) }
    };
    apply(text, &splices.iter().map(padded).collect::<Vec<_>>())
}
