//! What a node is, whatever its language calls it.

use super::Node;

/// The parts of each form are nodes too.
pub(crate) enum Form<'a> {
    Name,
    Number,
    /// A string or a character.
    Quoted,
    /// `true` or `false`.
    Truth,
    Null,
    /// `base[index]`. Python's `base[r, c]` has two indices.
    Index {
        base: Node<'a>,
        indices: Vec<Node<'a>>,
    },
    /// `base.name` or `base->name`.
    Field {
        base: Node<'a>,
        name: Node<'a>,
    },
    Call(Call<'a>),
    /// A tuple, a list or an object, written out: its values. In a pattern, its targets.
    Group(Vec<Node<'a>>),
    /// `new Class(arguments)`.
    New {
        class: &'a str,
        arguments: Vec<Node<'a>>,
    },
    /// A value in brackets, under a cast, or after a keyword as in `key=value`.
    Wrapped(Node<'a>),
    /// `and` and `or` are operators too.
    Binary {
        left: Node<'a>,
        operator: Node<'a>,
        right: Node<'a>,
    },
    /// Python's `0 <= r < n`: its operands.
    Chain(Vec<Node<'a>>),
    Unary {
        operator: &'a str,
        operand: Node<'a>,
    },
    /// `test ? then : otherwise`.
    Choice {
        test: Node<'a>,
        then: Node<'a>,
        otherwise: Node<'a>,
    },
    /// With `=`, `+=` and the like.
    Assign {
        target: Node<'a>,
        operator: Node<'a>,
        value: Node<'a>,
    },
    /// `target++` or `--target`.
    Step {
        target: Node<'a>,
        operator: Node<'a>,
    },
    /// One variable or pattern of a declaration, without its `*`, `&` or `[]`.
    Declare {
        target: Node<'a>,
        value: Option<Node<'a>>,
    },
    /// An `if`, an `elif`, or the `if` of a comprehension, which has no body.
    If {
        test: Node<'a>,
        body: Option<Node<'a>>,
    },
    /// `while`, `do`, or C's `for`.
    Loop {
        test: Option<Node<'a>>,
        body: Node<'a>,
    },
    ForEach {
        target: Node<'a>,
        items: Node<'a>,
        body: Node<'a>,
    },
    Return(Option<Node<'a>>),
    Function(Function<'a>),
    /// A list of statements.
    Block,
    /// An expression that stands as a statement.
    Statement(Node<'a>),
    Other,
}

/// `receiver.name(arguments)`, or without a receiver. `std::sort` has the name `sort`.
#[derive(Clone)]
pub(crate) struct Call<'a> {
    pub(crate) node: Node<'a>,
    pub(crate) receiver: Option<Node<'a>>,
    pub(crate) name: &'a str,
    pub(crate) arguments: Vec<Node<'a>>,
}

/// A function, a method, a constructor or a lambda.
#[derive(Clone)]
pub(crate) struct Function<'a> {
    pub(crate) node: Node<'a>,
    /// A lambda has that of the variable that it is given to, or none.
    pub(crate) name: Option<&'a str>,
    pub(crate) parameters: Vec<Node<'a>>,
    /// A block, or for a lambda perhaps an expression.
    pub(crate) body: Node<'a>,
}
