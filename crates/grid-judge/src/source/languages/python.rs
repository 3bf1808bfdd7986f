//! Python.

use super::{Form, Node, assign, binary, call, function, parameter_names, unary};

pub(super) fn form(node: Node) -> Option<Form> {
    Some(match node.kind() {
        "module" => Form::Block,
        "integer" | "float" => Form::Number,
        "none" => Form::Null,
        "subscript" => {
            Form::Index { base: node.field("value")?, indices: node.fields("subscript") }
        }
        "attribute" => Form::Field { base: node.field("object")?, name: node.field("attribute")? },
        "call" => call(node, node.field("function")?),
        "tuple" | "list" | "set" | "dictionary" | "expression_list" => Form::Group(node.children()),
        "pattern_list" | "tuple_pattern" | "list_pattern" => Form::Group(node.children()),
        "keyword_argument" | "pair" => Form::Wrapped(node.field("value")?),
        "binary_operator" | "boolean_operator" => binary(node)?,
        "comparison_operator" => binary(node).unwrap_or_else(|| Form::Chain(node.children())),
        "unary_operator" | "not_operator" => unary(node)?,
        "conditional_expression" => {
            let [then, test, otherwise] = node.children()[..] else { return None };
            Form::Choice { test, then, otherwise }
        }
        "assignment" | "augmented_assignment" if node.field("right").is_some() => assign(node)?,
        "if_clause" => Form::If { test: node.child(0)?, body: None },
        "for_statement" => Form::ForEach {
            target: node.field("left")?,
            items: node.field("right")?,
            body: node.field("body")?,
        },
        "function_definition" | "lambda" => {
            function(node, node.field("name"), parameter_names(node.field("parameters")))?
        }
        _ => return None,
    })
}
