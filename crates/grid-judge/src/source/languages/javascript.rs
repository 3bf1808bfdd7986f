//! JavaScript.

use super::{Form, Node, arguments, assign, function, last_name, parameter_names};

pub(super) fn form(node: Node) -> Option<Form> {
    Some(match node.kind() {
        "program" | "statement_block" => Form::Block,
        "shorthand_property_identifier" | "shorthand_property_identifier_pattern" => Form::Name,
        "number" => Form::Number,
        "template_string" => Form::Quoted,
        "null" | "undefined" => Form::Null,
        "subscript_expression" => {
            Form::Index { base: node.field("object")?, indices: node.fields("index") }
        }
        "member_expression" => {
            Form::Field { base: node.field("object")?, name: node.field("property")? }
        }
        "array" | "object" | "array_pattern" | "object_pattern" => Form::Group(node.children()),
        "pair" | "pair_pattern" => Form::Wrapped(node.field("value")?),
        "new_expression" => {
            Form::New { class: last_name(node.field("constructor")?), arguments: arguments(node) }
        }
        "augmented_assignment_expression" => assign(node)?,
        "for_statement" => Form::Loop {
            test: node.field("condition").filter(|test| test.kind() != "empty_statement"),
            body: node.field("body")?,
        },
        "for_in_statement" => Form::ForEach {
            target: node.field("left")?,
            items: node.field("right")?,
            body: node.field("body")?,
        },
        "function_declaration" | "function_expression" | "arrow_function" | "method_definition" => {
            let parameters = node.field("parameters").or(node.field("parameter"));
            function(node, node.field("name"), parameter_names(parameters))?
        }
        _ => return None,
    })
}
