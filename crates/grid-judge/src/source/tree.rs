//! tree-sitter's tree, copied into one list.
//!
//! tree-sitter finds a node's parent by a search from the root, and the judge asks for it all the
//! time. In the list each entry knows its parent, and is followed by all that is inside it:
//!
//! ```text
//!     0 a + b     parent -   end 4
//!     1   a       parent 0   end 2
//!     2   +       parent 0   end 3
//!     3   b       parent 0   end 4
//! ```

use std::iter;
use std::ops::Range;

use tree_sitter::{Parser, Point, TreeCursor};

use super::{Syntax, languages};

/// Every node of a source, the root first.
pub(super) struct Tree {
    pub(super) entries: Vec<Entry>,
}

/// One node.
pub(super) struct Entry {
    pub(super) kind: String,
    /// The name by which its parent's grammar knows it.
    pub(super) field: Option<String>,
    pub(super) bytes: Range<usize>,
    pub(super) start: Point,
    /// Keywords and punctuation are not.
    pub(super) is_named: bool,
    pub(super) is_a_comment: bool,
    pub(super) has_error: bool,
    pub(super) parent: Option<usize>,
    /// The index of the first entry that is not inside it.
    end: usize,
}

impl Tree {
    /// Gives `None` if the language has no parser here.
    pub(super) fn parse(bytes: &[u8], syntax: Syntax) -> Option<Self> {
        let mut parser = Parser::new();
        parser.set_language(&languages::grammar(syntax)?).ok()?;
        let parsed = parser.parse(bytes, None)?;

        let mut cursor = parsed.walk();
        let mut entries: Vec<Entry> = Vec::new();
        let mut parent = None;
        loop {
            let index = entries.len();
            entries.push(Entry::at(&cursor, index, parent));
            if cursor.goto_first_child() {
                parent = Some(index);
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = parent else { return Some(Self { entries }) };
                cursor.goto_parent();
                entries[finished].end = entries.len();
                parent = entries[finished].parent;
            }
        }
    }

    /// The entries directly inside the one at `index`.
    pub(super) fn children_of(&self, index: usize) -> impl Iterator<Item = usize> {
        let end = self.entries[index].end;
        let if_inside = move |child: usize| (child < end).then_some(child);
        iter::successors(if_inside(index + 1), move |&child| if_inside(self.entries[child].end))
    }

    /// The smallest entry that has this byte.
    pub(super) fn innermost_at(&self, byte: usize) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.bytes.contains(&byte))
    }
}

impl Entry {
    fn at(cursor: &TreeCursor, index: usize, parent: Option<usize>) -> Self {
        let node = cursor.node();
        Self {
            kind: node.kind().to_owned(),
            field: cursor.field_name().map(str::to_owned),
            bytes: node.byte_range(),
            start: node.start_position(),
            is_named: node.is_named(),
            is_a_comment: node.is_extra() && !node.is_error(),
            has_error: node.has_error(),
            parent,
            end: index + 1,
        }
    }
}
