//! What an expression does: which place it names, what it reads, whether it pushes or prints.

use super::{Call, Form, Node, Syntax};

/// The operators that give true or false.
pub(crate) const COMPARISONS: [&str; 12] =
    ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in", "is", "is not"];

/// Those of them that ask which side is larger.
pub(crate) const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];

/// The methods that put an item into a list, a set, a map or a queue.
#[rustfmt::skip]
const PUSHES: [&str; 19] = [
    "add", "addFirst", "addLast", "append", "appendleft", "emplace", "emplace_back", "enqueue",
    "insert", "offer", "offerFirst", "offerLast", "push", "push_back", "push_front", "put",
    "put_nowait", "set", "unshift",
];

/// The methods that look at the item at one end of a queue or a stack.
const PEEKS: [&str; 6] = ["back", "front", "peek", "peekFirst", "peekLast", "top"];

/// Those that take it out.
#[rustfmt::skip]
const TAKES: [&str; 11] = [
    "poll", "pollFirst", "pollLast", "pop", "pop_back", "pop_front", "popleft", "remove",
    "removeFirst", "removeLast", "shift",
];

/// The functions and methods that write to a stream.
#[rustfmt::skip]
const PRINTERS: [&str; 11] = [
    "log", "newLine", "pprint", "print", "printf", "printf_s", "println", "putchar", "puts",
    "table", "write",
];

/// A variable, a field or an element, as in `shark.size` or `far[r][c]`.
pub(crate) struct Place<'a> {
    /// Of the variable, or of the last field. A quoted key counts as a field.
    pub(crate) name: &'a str,
    /// What that field belongs to.
    pub(crate) owner: Option<Node<'a>>,
    /// Those that follow the name.
    pub(crate) indices: Vec<Node<'a>>,
}

/// A call that puts items into a container.
pub(crate) struct Push<'a> {
    pub(crate) container: Node<'a>,
    pub(crate) items: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    pub(crate) fn as_place(self) -> Option<Place<'a>> {
        match self.bare().form() {
            Form::Name => Some(Place { name: self.bare().text(), owner: None, indices: vec![] }),
            Form::Field { base, name } => {
                Some(Place { name: name.text(), owner: Some(base), indices: vec![] })
            }
            Form::Index { base, indices } => {
                if let [key] = indices[..]
                    && matches!(key.form(), Form::Quoted)
                {
                    return Some(Place { name: key.text(), owner: Some(base), indices: vec![] });
                }
                let mut place = base.as_place()?;
                place.indices.extend(indices);
                Some(place)
            }
            Form::Unary { operator: "*" | "&", operand } => operand.as_place(),
            _ => None,
        }
    }

    pub(crate) fn is_literal(self) -> bool {
        match self.bare().form() {
            Form::Number | Form::Quoted | Form::Truth | Form::Null => true,
            Form::Unary { operator: "-", operand } => operand.is_literal(),
            _ => false,
        }
    }

    /// Its value, if it is a whole number that is written out: `-1`, `1_000`, `5L` or `1e9`.
    pub(crate) fn as_integer(self) -> Option<i64> {
        match self.form() {
            Form::Number => {
                let digits = self.text().replace(['_', '\''], "");
                let value: f64 = digits.trim_end_matches(['l', 'L', 'u', 'U']).parse().ok()?;
                (value.fract() == 0.0).then_some(value as i64)
            }
            Form::Unary { operator: "-", operand } => operand.as_integer()?.checked_neg(),
            _ => None,
        }
    }

    /// Its two sides, if it is one of these operations.
    pub(crate) fn operands_of(self, operators: &[&str]) -> Option<[Self; 2]> {
        match self.form() {
            Form::Binary { left, operator, right } if operators.contains(&operator.text()) => {
                Some([left, right])
            }
            _ => None,
        }
    }

    /// As `[(row, col)]` or `[start]` has. A table of moves or a line of the input has none.
    pub(crate) fn has_variables_in_a_group(self) -> bool {
        self.descendants().any(|node| match node.form() {
            Form::Group(items) => {
                let is_a_variable = |item: &Node| {
                    matches!(
                        item.bare().form(),
                        Form::Name | Form::Binary { .. } | Form::Field { .. }
                    )
                };
                // `[INF] * n` is a row of a table.
                let is_repeated = node.parent().is_some_and(|it| it.operands_of(&["*"]).is_some());
                items.iter().any(is_a_variable) && !is_repeated
            }
            _ => false,
        })
    }

    /// The body of a loop of any kind.
    pub(crate) fn loop_body(self) -> Option<Self> {
        match self.form() {
            Form::Loop { body, .. } | Form::ForEach { body, .. } => Some(body),
            _ => None,
        }
    }

    pub(crate) fn is_a_loop(self) -> bool {
        self.loop_body().is_some()
    }

    /// The loops around it in its own function, the innermost first.
    pub(crate) fn loops(self) -> impl Iterator<Item = Self> {
        let around = self.ancestors().take_while(|outer| outer.as_function().is_none());
        around.filter(|outer| outer.is_a_loop())
    }

    pub(crate) fn is_in_a_loop(self) -> bool {
        self.loops().next().is_some()
    }

    /// The expression of a statement that is only that. Anything else is itself.
    pub(crate) fn expression(self) -> Self {
        if let Form::Statement(expression) = self.form() { expression } else { self }
    }

    /// Whether it can be evaluated a second time, with no effect and the same value.
    pub(crate) fn is_pure(self) -> bool {
        const ONLY_READ: [&str; 8] = ["abs", "at", "charAt", "get", "len", "length", "ord", "size"];
        self.descendants().all(|node| match node.form() {
            Form::Call(call) => ONLY_READ.contains(&call.name),
            Form::Assign { .. } | Form::Step { .. } | Form::New { .. } => false,
            _ => !matches!(node.kind(), "named_expression" | "slice" | "await"),
        })
    }

    /// The values that it writes to a stream, if it is a print or a whole `cout << a << b`.
    pub(crate) fn printed(self) -> Option<Vec<Self>> {
        // Rust's grammar leaves what a macro is given unparsed.
        if self.kind() == "macro_invocation" && self.text().starts_with("print") {
            return Some(Vec::new());
        }
        match self.form() {
            Form::Call(call) if PRINTERS.contains(&call.name) => Some(call.arguments),
            _ => self.streamed("cout", "<<"),
        }
    }

    /// Whether it is a call such as `exit(0)`, or a statement that is only that.
    pub(crate) fn ends_the_program(self) -> bool {
        self.expression().as_call().is_some_and(|call| ["exit", "quit"].contains(&call.name))
    }

    /// Whether it is one of the usual ways to take a word or a line from the input.
    pub(crate) fn reads_input(self) -> bool {
        let Some(call) = self.as_call() else { return self.streamed("cin", ">>").is_some() };
        match self.syntax() {
            Syntax::C => ["scanf", "scanf_s"].contains(&call.name),
            Syntax::Java => {
                ["next", "nextInt", "nextLine", "nextLong", "readLine"].contains(&call.name)
            }
            Syntax::Python => {
                ["input", "readline"].contains(&call.name) || call.is_short_for_readline()
            }
            _ => false,
        }
    }

    /// The operands after `stream` in a whole chain such as `cin >> a >> b`.
    pub(crate) fn streamed(self, stream: &str, symbol: &str) -> Option<Vec<Self>> {
        let operands = |node: Self| node.operands_of(&[symbol]);
        if self.parent().and_then(operands).is_some() {
            return None;
        }
        let (mut first, mut values) = (self, Vec::new());
        while let Some([left, right]) = operands(first) {
            values.insert(0, right);
            first = left;
        }
        let is_the_stream = first.text().trim_start_matches("std::") == stream;
        (is_the_stream && !values.is_empty()).then_some(values)
    }
}

impl<'a> Call<'a> {
    /// As after Python's `read = sys.stdin.readline`.
    fn is_short_for_readline(&self) -> bool {
        let names_it = |line: &str| {
            let sides = line.split_once('=').map(|(target, value)| [target.trim(), value.trim()]);
            sides == Some([self.name, "sys.stdin.readline"])
        };
        self.node.code().text.lines().any(names_it)
    }

    /// The queue or the stack whose next item it looks at.
    pub(crate) fn peeks_at(&self) -> Option<Node<'a>> {
        self.receiver.filter(|_| PEEKS.contains(&self.name))
    }

    /// The queue or the stack out of which it takes an item.
    pub(crate) fn takes_from(&self) -> Option<Node<'a>> {
        if self.name == "heappop" {
            return self.arguments.first().copied();
        }
        self.receiver.filter(|_| TAKES.contains(&self.name))
    }

    /// Whether it gives the next item of a queue or a stack, taken out or not.
    pub(crate) fn hands_out_an_item(&self) -> bool {
        self.takes_from().or(self.peeks_at()).is_some()
    }

    /// A program that has a queue in an array mostly has a function `push` or `enqueue` too.
    pub(crate) fn is_named_as_a_push(&self) -> bool {
        self.name == "heappush" || PUSHES.contains(&self.name)
    }

    pub(crate) fn as_push(&self) -> Option<Push<'a>> {
        if !self.is_named_as_a_push() {
            return None;
        }
        let (container, items) = match &self.arguments[..] {
            [heap, items @ ..] if self.name == "heappush" => (*heap, items),
            items => (self.receiver?, items),
        };
        Some(Push { container, items: items.to_vec() })
    }
}
