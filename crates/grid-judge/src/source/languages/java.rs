//! Java.

use super::{Call, Form, Node, arguments, function, last_name, parameter_names};

pub(super) fn form(node: Node) -> Option<Form> {
    Some(match node.kind() {
        "constructor_body" => Form::Block,
        "decimal_integer_literal" | "hex_integer_literal" => Form::Number,
        "decimal_floating_point_literal" => Form::Number,
        "character_literal" => Form::Quoted,
        "null_literal" => Form::Null,
        "array_access" => Form::Index { base: node.field("array")?, indices: node.fields("index") },
        "field_access" => Form::Field { base: node.field("object")?, name: node.field("field")? },
        "method_invocation" => Form::Call(Call {
            node,
            receiver: node.field("object"),
            name: node.field("name")?.text(),
            arguments: arguments(node),
        }),
        "array_initializer" => Form::Group(node.children()),
        "array_creation_expression" => Form::Group(node.field("value")?.children()),
        "object_creation_expression" => {
            Form::New { class: last_name(node.field("type")?), arguments: arguments(node) }
        }
        "enhanced_for_statement" => Form::ForEach {
            target: node.field("name")?,
            items: node.field("value")?,
            body: node.field("body")?,
        },
        "method_declaration" | "constructor_declaration" | "lambda_expression" => {
            function(node, node.field("name"), parameter_names(node.field("parameters")))?
        }
        _ => return None,
    })
}
