//! A site is a place where the program does something worth noting. Each value there has a probe.
//!
//! ```text
//!     far[r][c] = d + 1        a write, with two indices and a value
//!     queue.push({r, c})       a push, with two values
//!     sea[r][c] <= size        a test, with two indices, two operands and an outcome
//! ```

use crate::source::{Form, Node};

pub(crate) struct Site<'a> {
    pub(crate) action: Action,
    /// What a report points at.
    pub(crate) node: Node<'a>,
    /// The variable or container that gets a value, or the function that is called or returns.
    pub(crate) name: &'a str,
    /// For a write, the expression that its value comes from.
    pub(crate) source: Option<Node<'a>>,
    pub(crate) parts: Vec<Part<'a>>,
    /// How far the value that its probe sees lags behind the one that is written, as in `n++`.
    pub(super) lag: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// An assignment, a declaration, or the next item of a loop.
    Write,
    /// `+=`, `++` and the like.
    Update,
    Push,
    /// Of one of the program's own functions.
    Call,
    Return,
    Print,
    /// Of standard input.
    Read,
    /// A condition, or one of those that `&&` and `||` join.
    Test,
    /// A multiplication that may overflow.
    Product,
    /// An index into a list, on a line where the program crashes.
    Access,
}

/// One probe.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    pub(crate) piece: Piece,
    pub(crate) node: Node<'a>,
    pub(super) placing: Placing<'a>,
}

/// What a probe's value is to its site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Index,
    /// What is written, pushed, passed, returned, printed or read.
    Value,
    /// The object whose field is written.
    Owner,
    /// What an update adds, or how many values `scanf` got.
    Amount,
    Operand,
    Outcome,
}

/// Where a probe goes.
#[derive(Clone, Copy)]
pub(super) enum Placing<'a> {
    /// Around its node, whose value it passes on.
    Around,
    /// After the statement, where it evaluates its node again.
    After,
    /// The same, first in this body of a loop.
    FirstIn(Node<'a>),
    /// Nowhere: a global's first value is known from the source.
    Constant(i64),
}

impl<'a> Site<'a> {
    pub(super) fn new(action: Action, node: Node<'a>, name: &'a str) -> Self {
        Self { action, node, name, source: None, parts: Vec::new(), lag: lag_of(node) }
    }

    pub(super) fn with(
        mut self,
        piece: Piece,
        placing: Placing<'a>,
        nodes: impl IntoIterator<Item = Node<'a>>,
    ) -> Self {
        self.parts.extend(nodes.into_iter().map(|node| Part { piece, node, placing }));
        self
    }

    /// The places in `parts`, and so in each event's values, of the probes of one kind.
    pub(crate) fn places_of(&self, piece: Piece) -> impl Iterator<Item = usize> {
        (0..self.parts.len()).filter(move |&place| self.parts[place].piece == piece)
    }

    pub(crate) fn is_write(&self) -> bool {
        matches!(self.action, Action::Write | Action::Update)
    }

    /// As `eaten += 1` and `eaten = eaten + 1` do.
    pub(crate) fn adds_to_its_variable(&self) -> bool {
        let sum = self.source.and_then(|source| source.operands_of(&["+"]));
        self.action == Action::Update || sum.is_some_and(|[left, _]| left.text() == self.name)
    }

    /// Whether it gives the whole variable of this name a new value.
    pub(crate) fn makes_anew(&self, name: &str) -> bool {
        self.action == Action::Write && self.name == name && self.indices() == 0
    }

    /// Whether it adds to a list or a set, or writes to an element of a table.
    pub(crate) fn fills_a_container(&self) -> bool {
        self.action == Action::Push || self.is_write() && self.indices() > 0
    }

    /// Whether it is a push, or a write such as `queue = [(row, col)]`.
    pub(crate) fn may_fill_a_queue(&self) -> bool {
        self.node.as_call().is_some_and(|call| call.is_named_as_a_push())
            || self.source.is_some_and(Node::has_variables_in_a_group)
    }

    pub(crate) fn indices(&self) -> usize {
        self.places_of(Piece::Index).count()
    }

    /// Whether it is a part of a loop's head: its counter, its next item or its condition.
    pub(crate) fn is_in_a_loops_head(&self) -> bool {
        let mut around = [self.node].into_iter().chain(self.node.ancestors());
        let body = around.find_map(|node| match node.form() {
            Form::Loop { body, .. } | Form::ForEach { body, .. } => Some(body),
            _ => None,
        });
        body.is_some_and(|body| !body.contains(self.node))
    }
}

fn lag_of(node: Node) -> i64 {
    match node.form() {
        Form::Step { target, operator } if operator.bytes().start > target.bytes().start => {
            if operator.text() == "++" {
                1
            } else {
                -1
            }
        }
        _ => 0,
    }
}
