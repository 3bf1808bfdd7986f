//! The places where a program takes values from its input.

use super::site::Placing::{After, Around};
use super::site::{Action, Piece, Site};
use super::survey::stands_alone;
use crate::source::{Code, Form, Node, Syntax};

/// A site with the values that it got, in their order.
pub(super) fn read<'a>(node: Node<'a>, own_functions: &[&str]) -> Option<Site<'a>> {
    let site = Site::new(Action::Read, node, "");
    let targets = targets(node);
    if !targets.is_empty() {
        let success = if node.as_call().is_some() { Piece::Amount } else { Piece::Outcome };
        return Some(site.with(success, Around, [node]).with(Piece::Value, After, targets));
    }
    let call = node.as_call().filter(|_| node.syntax() != Syntax::C)?;
    let reads = node.reads_input() && !own_functions.contains(&call.name);
    reads.then(|| site.with(Piece::Value, Around, [node]))
}

/// The variables that a statement with `scanf` or `cin` fills, if they can all be looked at again.
pub(super) fn targets(node: Node) -> Vec<Node> {
    let targets = match node.as_call() {
        Some(call) if call.name == "scanf" && !node.text().contains("%*") => {
            call.arguments.into_iter().skip(1).map(without_its_address).collect()
        }
        _ => node.streamed("cin", ">>").unwrap_or_default(),
    };
    let is_plain = |target: &Node| target.is_pure() && target.as_place().is_some();
    if targets.iter().all(is_plain) && stands_alone(node) { targets } else { Vec::new() }
}

fn without_its_address(argument: Node) -> Node {
    match argument.form() {
        Form::Unary { operator: "&", operand } => operand,
        _ => argument,
    }
}

/// Whether a C or C++ source may take input at a place that is no site.
pub(crate) fn has_unseen_reads(code: &Code, sites: &[Site]) -> bool {
    #[rustfmt::skip]
    const READERS: [&str; 11] = [
        "cin", "fgetc", "fgets", "fread", "getc", "getchar", "getline", "gets", "read", "scanf", "stdin",
    ];
    let is_seen = |node: Node| {
        sites.iter().any(|site| site.action == Action::Read && site.node.contains(node))
    };
    let only_sets_up = |node: Node| {
        let statement = node.statement().text();
        statement.contains("tie(") || statement.contains("sync_with_stdio")
    };
    code.nodes().any(|node| match node.kind() {
        "identifier" => {
            READERS.contains(&node.text().trim_end_matches("_s"))
                && !is_seen(node)
                && !only_sets_up(node)
        }
        "preproc_arg" => {
            node.text().contains("scanf")
                || node.text().contains("getc")
                || node.text().contains("cin >>")
        }
        _ => false,
    })
}
