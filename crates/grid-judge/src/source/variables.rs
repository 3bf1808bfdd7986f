//! The variables of a source: where each is declared, as what, and where it can be used.

use super::{Code, Form, Node, Syntax};

/// One declaration. In Python, that is the first assignment in a function.
#[derive(Clone, Copy)]
pub(crate) struct Variable<'a> {
    pub(crate) name: Node<'a>,
    /// Its first value, if it is given one of its own.
    pub(crate) value: Option<Node<'a>>,
    /// The block, loop, function or class that it lives in.
    pub(crate) scope: Node<'a>,
}

/// All the variables of a source, in its order.
pub(crate) struct Variables<'a>(Vec<Variable<'a>>);

impl Code<'_> {
    pub(crate) fn variables(&self) -> Variables<'_> {
        let mut all: Vec<Variable> = Vec::new();
        for new in self.nodes().flat_map(declared_by) {
            let is_the_same = |old: &Variable| old.scope == new.scope && old.text() == new.text();
            if !all.iter().any(is_the_same) {
                all.push(new);
            }
        }
        Variables(all)
    }
}

impl<'a> Variables<'a> {
    pub(crate) fn all(&self) -> impl Iterator<Item = Variable<'a>> {
        self.0.iter().copied()
    }

    /// Those that code in the place of `node` could use.
    pub(crate) fn visible_at(&self, node: Node<'a>) -> impl Iterator<Item = Variable<'a>> {
        self.all().filter(move |variable| variable.is_visible_at(node))
    }

    /// The one that `name` would mean in the place of `node`.
    pub(crate) fn named(&self, name: &str, node: Node<'a>) -> Option<Variable<'a>> {
        let namesakes = self.all().filter(|variable| variable.text() == name);
        let visible = namesakes.filter(|variable| variable.is_visible_at(node));
        visible.min_by_key(|variable| variable.scope.bytes().len())
    }

    /// The one that this node mentions, if it is a variable's name.
    pub(crate) fn of(&self, node: Node<'a>) -> Option<Variable<'a>> {
        if !matches!(node.form(), Form::Name) || node.is_a_member() {
            return None;
        }
        self.named(node.text(), node)
    }
}

impl<'a> Variable<'a> {
    pub(crate) fn text(&self) -> &'a str {
        self.name.text()
    }

    /// The type in its declaration, without the `*` or `[]` that C puts beside the name.
    pub(crate) fn declared_type(&self) -> Option<Node<'a>> {
        for node in self.name.ancestors() {
            if node.as_function().is_some() || matches!(node.form(), Form::Block) {
                break;
            }
            if let Some(declared) = node.field("type") {
                return Some(declared);
            }
        }
        None
    }

    fn is_visible_at(&self, node: Node) -> bool {
        if !self.scope.contains(node) {
            return false;
        }
        if self.name.bytes().start <= node.bytes().start || is_a_comprehension(self.scope) {
            return true;
        }
        // A function runs later than what stands below it, but C must be told first.
        let is_in_an_inner_function = |function: Node| !function.contains(self.name);
        node.syntax() != Syntax::C
            && node.function().is_some_and(|function| is_in_an_inner_function(function.node))
    }
}

impl Node<'_> {
    /// Whether it is the `name` of `base.name`, of a Java call, or of Python's `f(name=value)`.
    pub(crate) fn is_a_member(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        match parent.form() {
            Form::Field { name, .. } => name == self,
            Form::Call(_) | Form::Wrapped(_) => parent.field("name") == Some(self),
            _ => false,
        }
    }
}

fn declared_by(node: Node<'_>) -> Vec<Variable<'_>> {
    let is_python = node.syntax() == Syntax::Python;
    match node.form() {
        Form::Declare { target, value } => bind(target, value),
        Form::Assign { target, operator, value } if is_python && operator.text() == "=" => {
            bind(target, Some(value))
        }
        Form::ForEach { target, .. } => bind(target, None),
        Form::Function(function) => {
            function.parameters.into_iter().flat_map(|name| bind(name, None)).collect()
        }
        _ if node.kind() == "for_in_clause" => {
            node.field("left").map(|target| bind(target, None)).unwrap_or_default()
        }
        // C's `int a, b;`
        _ if matches!(node.kind(), "declaration" | "field_declaration") => {
            node.fields("declarator").into_iter().flat_map(|name| bind(name, None)).collect()
        }
        _ => Vec::new(),
    }
}

/// The names in a pattern, each with its part of the value.
fn bind<'a>(target: Node<'a>, value: Option<Node<'a>>) -> Vec<Variable<'a>> {
    match target.form() {
        Form::Name if !is_said_to_be_outer(target) => {
            vec![Variable { name: target, value, scope: scope_of(target) }]
        }
        Form::Wrapped(inner) => bind(inner, None),
        Form::Group(targets) => {
            let values = match value.map(Node::form) {
                Some(Form::Group(values)) => values,
                _ => Vec::new(),
            };
            let parts = targets.into_iter().enumerate();
            parts.flat_map(|(index, part)| bind(part, values.get(index).copied())).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether its function has it in one of Python's `global` or `nonlocal` statements.
fn is_said_to_be_outer(name: Node) -> bool {
    if name.syntax() != Syntax::Python {
        return false;
    }
    let statements = name.function().map(|function| function.body.children()).unwrap_or_default();
    let is_a_list = |node: &Node| matches!(node.kind(), "global_statement" | "nonlocal_statement");
    let mut listed = statements.into_iter().filter(is_a_list).flat_map(Node::children);
    listed.any(|outer| outer.text() == name.text())
}

fn scope_of(name: Node) -> Node {
    let has_block_scopes = name.syntax() != Syntax::Python;
    let is_a_scope = |node: &Node| match node.form() {
        Form::Function(_) => true,
        Form::Block | Form::Loop { .. } | Form::ForEach { .. } => has_block_scopes,
        _ => is_a_comprehension(*node) || is_a_class_body(*node),
    };
    name.ancestors().find(is_a_scope).or(name.code().root()).unwrap_or(name)
}

fn is_a_comprehension(node: Node) -> bool {
    node.kind().ends_with("_comprehension") || node.kind() == "generator_expression"
}

fn is_a_class_body(node: Node) -> bool {
    matches!(node.kind(), "class_body" | "field_declaration_list")
}
