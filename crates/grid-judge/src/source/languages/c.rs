//! C and C++.

use std::iter;

use super::{Form, Node, arguments, function, last_name, parameter_names, unary};

pub(super) fn form(node: Node) -> Option<Form> {
    if is_declared_without_a_value(node) {
        return Some(Form::Declare { target: declared(node), value: None });
    }
    Some(match node.kind() {
        "translation_unit" | "compound_statement" => Form::Block,
        "qualified_identifier" | "field_identifier" => Form::Name,
        "number_literal" => Form::Number,
        "null" | "nullptr" => Form::Null,
        "subscript_expression" => Form::Index {
            base: node.field("argument")?,
            indices: node.field("indices")?.children(),
        },
        "field_expression" => {
            Form::Field { base: node.field("argument")?, name: node.field("field")? }
        }
        "initializer_list" | "structured_binding_declarator" => Form::Group(node.children()),
        "raw_string_literal" | "concatenated_string" => Form::Quoted,
        "compound_literal_expression" => Form::Group(node.field("value")?.children()),
        "new_expression" => {
            Form::New { class: last_name(node.field("type")?), arguments: arguments(node) }
        }
        "condition_clause" | "initializer_pair" => Form::Wrapped(node.field("value")?),
        "pointer_expression" => unary(node)?,
        "init_declarator" => Form::Declare { target: declared(node), value: node.field("value") },
        "for_range_loop" => Form::ForEach {
            target: declared(node.field("declarator")?),
            items: node.field("right")?,
            body: node.field("body")?,
        },
        "function_definition" => {
            let head = declarators(node).find(|it| it.kind() == "function_declarator")?;
            function(node, head.field("declarator"), parameter_names(head.field("parameters")))?
        }
        "lambda_expression" => {
            let parameters = node.field("declarator").and_then(|head| head.field("parameters"));
            function(node, None, parameter_names(parameters))?
        }
        _ => return None,
    })
}

/// `*p` or `a[9]` in `int *p, a[9];`. A bare name stays a name.
fn is_declared_without_a_value(node: Node) -> bool {
    let is_in =
        |kinds: &[&str], inner: Node| inner.parent().is_some_and(|it| kinds.contains(&it.kind()));
    match node.kind() {
        "array_declarator" | "pointer_declarator" => {
            is_in(&["declaration", "field_declaration"], node)
        }
        // In a block, `vector<int> list(n);` only looks like a function.
        "function_declarator" => {
            is_in(&["declaration"], node)
                && node.parent().is_some_and(|it| is_in(&["compound_statement"], it))
        }
        _ => false,
    }
}

/// The name or the pattern at the heart of a declarator.
fn declared(node: Node) -> Node {
    declarators(node).last().unwrap_or(node)
}

/// A declarator, and those inside it.
fn declarators(outermost: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    iter::successors(Some(outermost), |node| match node.kind() {
        "reference_declarator" | "parenthesized_declarator" => node.child(0),
        _ => node.field("declarator"),
    })
}
