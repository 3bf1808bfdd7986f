//! The tables and the cells that a source speaks of, for writing new code in its own words.

use super::Editor;
use crate::source::{Form, Node, Variable};

/// Two expressions that stand together as a row and a column do.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub(super) row: Node<'a>,
    pub(super) column: Node<'a>,
}

impl<'a> Cell<'a> {
    /// That of `table[row][column]`.
    pub(super) fn indexed_by(node: Node<'a>) -> Option<Self> {
        let Form::Index { .. } = node.form() else { return None };
        let [row, column] = node.as_place()?.indices[..] else { return None };
        Some(Self { row, column })
    }

    pub(super) fn of(&self, table: &str) -> String {
        format!("{table}[{}][{}]", self.row.text(), self.column.text())
    }

    /// The `y` and the `x` of `now.y` and `now.x`.
    pub(super) fn fields(self) -> Option<[&'a str; 2]> {
        Some([field_of(self.row)?, field_of(self.column)?])
    }

    pub(super) fn reversed(self) -> Self {
        Self { row: self.column, column: self.row }
    }

    pub(super) fn is_written_as(&self, other: &Self) -> bool {
        self.row.text() == other.row.text() && self.column.text() == other.column.text()
    }
}

impl<'a> Editor<'a> {
    /// The variables with two indices that code in this place could use.
    pub(super) fn tables_at(&self, node: Node<'a>) -> Vec<Variable<'a>> {
        self.variables.visible_at(node).filter(|&it| self.likeness.depth(it) == 2).collect()
    }

    /// The values that cells of this table are given.
    pub(super) fn values_put_in(&self, table: &str) -> Vec<Node<'a>> {
        let value = |node: Node<'a>| {
            let Form::Assign { target, value, .. } = node.form() else { return None };
            let place = target.as_place()?;
            (place.name == table && !place.indices.is_empty()).then_some(value)
        };
        self.code.nodes().filter_map(value).collect()
    }

    /// The two parts of Python's `table[key]`.
    pub(super) fn entry_of_a_dictionary(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        let Form::Index { base, indices } = node.form() else { return None };
        // It may have been made in a function, under the same name.
        let namesakes = self.variables.all().filter(|variable| variable.text() == base.text());
        let mut values = namesakes.filter_map(|variable| variable.value);
        (self.is_python() && values.any(is_a_dictionary)).then_some((base, *indices.first()?))
    }

    /// What marks a cell of this table, if it is one of true and false.
    pub(super) fn truth_for(&self, table: Variable<'a>) -> Option<&'static str> {
        let is_typed = table.declared_type().is_some_and(|it| it.text().contains("bool"));
        let values = self.values_put_in(table.text()).into_iter().chain(table.value);
        let mut parts = values.flat_map(Node::descendants);
        let is_boolean = is_typed || parts.any(|part| matches!(part.form(), Form::Truth));
        is_boolean.then_some(if self.is_python() { "True" } else { "true" })
    }

    /// Each pair inside `node` that may be a cell, once.
    pub(super) fn cells_in(&self, node: Node<'a>) -> Vec<Cell<'a>> {
        let mut cells: Vec<Cell> = Vec::new();
        for cell in node.descendants().flat_map(pairs_in) {
            let is_new = !cells.iter().any(|known| known.is_written_as(&cell));
            if is_new && self.is_a_coordinate(cell.row) && self.is_a_coordinate(cell.column) {
                cells.push(cell);
            }
        }
        cells
    }

    fn is_a_coordinate(&self, node: Node<'a>) -> bool {
        match node.form() {
            Form::Name => self.variables.of(node).is_some_and(|it| self.likeness.is_a_number(it)),
            Form::Field { .. } | Form::Index { .. } => Cell::indexed_by(node).is_none(),
            _ => node.operands_of(&["+", "-"]).is_some() && node.is_pure(),
        }
    }
}

/// The `x` of `now.x`.
pub(super) fn field_of(node: Node<'_>) -> Option<&str> {
    if let Form::Field { name, .. } = node.form() { Some(name.text()) } else { None }
}

/// Whether this Python makes one.
pub(super) fn is_a_dictionary(value: Node) -> bool {
    value.kind() == "dictionary" || value.as_call().is_some_and(|call| call.name.ends_with("dict"))
}

/// Two indices, two neighbours in a list, or the like parts of two assignments in a row.
pub(super) fn pairs_in(node: Node<'_>) -> Vec<Cell<'_>> {
    match node.form() {
        Form::Index { .. } => Vec::from_iter(Cell::indexed_by(node)),
        Form::Group(items) | Form::New { arguments: items, .. } => neighbours_in(&items),
        Form::Call(call) => neighbours_in(&call.arguments),
        _ => {
            let copies: Vec<[Node; 2]> = node.children().into_iter().flat_map(copied_by).collect();
            let targets: Vec<Node> = copies.iter().map(|&[target, _]| target).collect();
            let values: Vec<Node> = copies.iter().map(|&[_, value]| value).collect();
            [neighbours_in(&targets), neighbours_in(&values)].concat()
        }
    }
}

fn neighbours_in<'a>(items: &[Node<'a>]) -> Vec<Cell<'a>> {
    items.windows(2).map(|pair| Cell { row: pair[0], column: pair[1] }).collect()
}

/// The target and the value of a plain assignment, or of a declaration of one variable.
pub(super) fn copied_by(statement: Node<'_>) -> Option<[Node<'_>; 2]> {
    let parts = |node| match Node::form(node) {
        Form::Assign { target, operator, value } if operator.text() == "=" => Some([target, value]),
        Form::Declare { target, value } => Some([target, value?]),
        _ => None,
    };
    let inner = || statement.children().pop().filter(|_| statement.is_statement());
    parts(statement).or_else(|| parts(inner()?))
}
