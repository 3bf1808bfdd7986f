//! A file for each language, which gives the [`Form`] of its grammar's nodes.

mod c;
mod java;
mod javascript;
mod python;
mod rust;

use tree_sitter::Language;

use super::{Call, Form, Function, Node, Syntax};

pub(super) fn grammar(syntax: Syntax) -> Option<Language> {
    Some(Language::new(match syntax {
        Syntax::C => tree_sitter_cpp::LANGUAGE,
        Syntax::Java => tree_sitter_java::LANGUAGE,
        Syntax::JavaScript => tree_sitter_javascript::LANGUAGE,
        Syntax::Python => tree_sitter_python::LANGUAGE,
        Syntax::Rust => tree_sitter_rust::LANGUAGE,
        Syntax::Kotlin => return None,
    }))
}

pub(super) fn form(node: Node) -> Option<Form> {
    let own = match node.syntax() {
        Syntax::C => c::form(node),
        Syntax::Java => java::form(node),
        Syntax::JavaScript => javascript::form(node),
        Syntax::Python => python::form(node),
        Syntax::Rust => rust::form(node),
        Syntax::Kotlin => None,
    };
    own.or_else(|| shared_form(node))
}

/// The nodes that the grammars agree on.
fn shared_form(node: Node) -> Option<Form> {
    Some(match node.kind() {
        "identifier" | "this" | "self" => Form::Name,
        "true" | "false" => Form::Truth,
        "string" | "string_literal" | "char_literal" => Form::Quoted,
        "block" => Form::Block,
        "expression_statement" => Form::Statement(node.child(0)?),
        "parenthesized_expression" => Form::Wrapped(node.child(0)?),
        "cast_expression" => Form::Wrapped(node.field("value")?),
        "call_expression" => call(node, node.field("function")?),
        "binary_expression" => binary(node)?,
        "unary_expression" => unary(node)?,
        "assignment_expression" => assign(node)?,
        "update_expression" => {
            let target = node.child(0)?;
            let operator = node.pieces().into_iter().find(|&piece| piece != target)?;
            Form::Step { target, operator }
        }
        "conditional_expression" | "ternary_expression" => Form::Choice {
            test: node.field("condition")?,
            then: node.field("consequence")?,
            otherwise: node.field("alternative")?,
        },
        "if_statement" | "elif_clause" | "if_expression" => {
            Form::If { test: node.field("condition")?, body: node.field("consequence") }
        }
        "while_statement" | "do_statement" | "for_statement" | "while_expression" => {
            Form::Loop { test: node.field("condition"), body: node.field("body")? }
        }
        "return_statement" | "return_expression" => Form::Return(node.child(0)),
        "variable_declarator" => {
            Form::Declare { target: node.field("name")?, value: node.field("value") }
        }
        _ => return None,
    })
}

fn binary(node: Node) -> Option<Form> {
    let [left, operator, right] = node.pieces()[..] else { return None };
    Some(Form::Binary { left, operator, right })
}

fn unary(node: Node) -> Option<Form> {
    let pieces = node.pieces();
    Some(Form::Unary { operator: pieces.first()?.text(), operand: *pieces.last()? })
}

fn assign(node: Node) -> Option<Form> {
    let [target, .., operator, value] = node.pieces()[..] else { return None };
    Some(Form::Assign { target, operator, value })
}

fn call<'a>(node: Node<'a>, callee: Node<'a>) -> Form<'a> {
    let (receiver, name) = match callee.form() {
        Form::Field { base, name } => (Some(base), name),
        _ => (None, callee),
    };
    let name = node.code().meaning_of(last_name(name));
    Form::Call(Call { node, receiver, name, arguments: arguments(node) })
}

fn arguments(node: Node) -> Vec<Node> {
    match node.field("arguments") {
        // Python lets it share the brackets of the call.
        Some(only) if only.kind() == "generator_expression" => vec![only],
        list => list.map(Node::children).unwrap_or_default(),
    }
}

/// `max` of `std::max<int>`.
fn last_name(node: Node<'_>) -> &str {
    let path = node.text().split('<').next().unwrap_or_default();
    path.trim_end_matches("::").rsplit([':', '.']).next().unwrap_or_default().trim()
}

fn function<'a>(
    node: Node<'a>,
    name: Option<Node<'a>>,
    parameters: Vec<Node<'a>>,
) -> Option<Form<'a>> {
    let variable = || match node.parent()?.form() {
        Form::Declare { target, .. } | Form::Assign { target, .. } => Some(target),
        _ => None,
    };
    let name = name.or_else(variable).map(last_name);
    Some(Form::Function(Function { node, name, parameters, body: node.field("body")? }))
}

/// The name that each parameter in a list declares. Some lambdas have one, and no list.
fn parameter_names(list: Option<Node>) -> Vec<Node> {
    let parameters = match list {
        Some(only) if only.kind() == "identifier" => vec![only],
        list => list.map(Node::children).unwrap_or_default(),
    };
    parameters.into_iter().map(parameter_name).collect()
}

fn parameter_name(parameter: Node) -> Node {
    let declarator = parameter.field("declarator").unwrap_or(parameter);
    declarator.descendants().find(|node| node.kind() == "identifier").unwrap_or(parameter)
}
