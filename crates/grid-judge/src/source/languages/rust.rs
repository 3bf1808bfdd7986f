//! Rust.

use super::{Form, Node, assign, function, parameter_names};

pub(super) fn form(node: Node) -> Option<Form> {
    Some(match node.kind() {
        "source_file" => Form::Block,
        "scoped_identifier" => Form::Name,
        "integer_literal" | "float_literal" => Form::Number,
        "boolean_literal" => Form::Truth,
        "index_expression" => Form::Index { base: node.child(0)?, indices: vec![node.child(1)?] },
        "field_expression" => {
            Form::Field { base: node.field("value")?, name: node.field("field")? }
        }
        "tuple_expression" | "array_expression" | "tuple_pattern" => Form::Group(node.children()),
        "type_cast_expression" | "reference_expression" => Form::Wrapped(node.field("value")?),
        "mut_pattern" | "reference_pattern" => Form::Wrapped(node.children().pop()?),
        "compound_assignment_expr" => assign(node)?,
        "let_declaration" => {
            Form::Declare { target: node.field("pattern")?, value: node.field("value") }
        }
        "loop_expression" => Form::Loop { test: None, body: node.field("body")? },
        "for_expression" => Form::ForEach {
            target: node.field("pattern")?,
            items: node.field("value")?,
            body: node.field("body")?,
        },
        "function_item" | "closure_expression" => {
            function(node, node.field("name"), parameter_names(node.field("parameters")))?
        }
        _ => return None,
    })
}
