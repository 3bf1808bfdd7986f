//! The statements that these problems call for, and that people leave out.

use super::Kind::{self, Condition, Idiom, Insertion};
use super::cells::{Cell, copied_by, field_of};
use super::resets::round_of;
use super::statements::last_step_of;
use super::{Editor, counting_loop_of, is_a_jump, is_written};
use crate::source::{Form, Node, Variable};

/// What the names of a row and of its column begin or end with, and their places in a pair.
#[rustfmt::skip]
const AXES: [[&str; 2]; 9] = [
    ["row", "col"], ["Row", "Col"], ["x", "y"], ["X", "Y"], ["r", "c"], ["R", "C"], ["i", "j"],
    ["0", "1"], ["first", "second"],
];

/// The `if` that finds the hunter on the map.
struct Start<'a> {
    /// What is tested for a 9: a cell, or in `9 in row` a whole row.
    content: Node<'a>,
    is_a_row: bool,
    body: Node<'a>,
}

impl<'a> Editor<'a> {
    pub(super) fn forgotten_statements(&mut self) {
        let start = self.code.nodes().find_map(Start::found_by);
        if let Some(start) = &start
            && !start.is_a_row
            && let Some(last) = last_step_of(start.body)
        {
            self.insert_after(Idiom, last, &format!("{} = 0", start.content.text()));
        }
        self.call_what_is_never_called();
        let mut meals: Vec<Node> = Vec::new();
        for node in self.code.nodes() {
            self.mark_what_is_queued(node);
            self.put_the_start_in_the_set(node);
            if !self.is_a_step_of_the_run(node) {
                continue;
            }
            self.same_for_the_column(node);
            self.leave_the_loop(node);
            let is_first_in_its_block = meals.iter().all(|meal| meal.parent() != node.parent());
            if counted_by(node).is_some() && is_first_in_its_block {
                meals.push(node);
            }
        }
        if let Some(start) = &start {
            for meal in meals {
                self.finish_the_meal(meal, start);
            }
        }
    }

    pub(super) fn insert_after(&mut self, kind: Kind, statement: Node, new: &str) {
        self.add(kind, [statement.put_after(&self.code.terminated(new))]);
    }

    /// Beside a count, which may be that of the meals: empties the cell, or moves to it.
    fn finish_the_meal(&mut self, count: Node<'a>, start: &Start<'a>) {
        let Some(block) = count.parent().filter(|_| count.is_in_a_block()) else { return };
        self.finish_the_meal_after(count, block, start);
        // The cell may be known only later in the block.
        if let Some(last) = last_step_of(block) {
            self.finish_the_meal_after(last, block, start);
        }
    }

    fn finish_the_meal_after(&mut self, last: Node<'a>, block: Node<'a>, start: &Start<'a>) {
        self.move_as_a_whole(last, start);
        let homes = self.cells_in(start.body);
        let is_at_hand =
            |home: &Cell<'a>| is_written(home.row) && self.is_usable_at(home.row, last);
        let homes: Vec<Cell> = homes.into_iter().filter(is_at_hand).collect();
        let maps = self.tables_at(last).into_iter().filter(|&it| self.truth_for(it).is_none());
        let maps: Vec<(Variable, Kind)> =
            maps.map(|it| (it, self.kind_of_emptying(it, start))).collect();

        for &(map, kind) in &maps {
            self.empty_the_cell_of_a_record(last, map, kind);
        }
        // The cell may stand only in the test that finds the prey.
        let is_an_if = |node: &Node| matches!(node.form(), Form::If { .. });
        let mut cells = self.cells_in(block.parent().filter(is_an_if).unwrap_or(block));
        cells.extend(&homes);
        cells.retain(|cell| {
            self.is_usable_at(cell.row, last) && self.is_usable_at(cell.column, last)
        });
        for cell in cells {
            for &(map, kind) in &maps {
                self.insert_after(kind, last, &format!("{} = 0", cell.of(map.text())));
            }
            for home in homes.iter().filter(|home| !home.is_written_as(&cell)) {
                self.insert_after(Insertion, last, &self.move_to(*home, cell));
            }
        }
    }

    /// How likely it is that a meal has to empty a cell of this table.
    fn kind_of_emptying(&self, table: Variable<'a>, start: &Start<'a>) -> Kind {
        let empties_it = |value: &Node| {
            value.text() == "0"
                && !start.body.contains(*value)
                && (value.is_in_a_loop() || value.function().is_some())
        };
        if !self.is_the_map(table, start) {
            Condition
        } else if self.values_put_in(table.text()).iter().any(empties_it) {
            Insertion
        } else {
            Idiom
        }
    }

    /// The 9 is looked for in the map, or in a number on its way there.
    fn is_the_map(&self, table: Variable<'a>, start: &Start<'a>) -> bool {
        let is_the_content = |value: &Node| value.text() == start.content.text();
        start.content.as_place().is_some_and(|place| place.name == table.text())
            || self.values_put_in(table.text()).iter().any(is_the_content)
    }

    /// `map[meal.y][meal.x] = 0`, where the source has `map[now.y][now.x]` and a `meal` at hand.
    fn empty_the_cell_of_a_record(&mut self, last: Node<'a>, map: Variable<'a>, kind: Kind) {
        let is_of_the_map = |node: &Node| node.as_place().is_some_and(|it| it.name == map.text());
        let cells = self.code.nodes().filter(is_of_the_map).filter_map(Cell::indexed_by);
        let Some([row, column]) = cells.filter_map(Cell::fields).next() else { return };
        for mention in self.mentions_beside(last) {
            let has_fields = mention.parent().and_then(field_of).is_some();
            if has_fields && self.is_usable_at(mention, last) {
                let (map, meal) = (map.text(), mention.text());
                self.insert_after(kind, last, &format!("{map}[{meal}.{row}][{meal}.{column}] = 0"));
            }
        }
    }

    /// Moves to the meal, where one variable holds the hunter's cell.
    fn move_as_a_whole(&mut self, last: Node<'a>, start: &Start<'a>) {
        let copies = start.body.statements().into_iter().filter_map(copied_by);
        let at_hand = self.mentions_beside(last);
        for [home, _] in copies {
            for other in self.alike_at(home, last) {
                if at_hand.iter().any(|mention| mention.text() == other.text()) {
                    self.insert_after(
                        Condition,
                        last,
                        &format!("{} = {}", home.text(), other.text()),
                    );
                }
            }
        }
    }

    fn move_to(&self, home: Cell, cell: Cell) -> String {
        let [row, column] = [home.row.text(), home.column.text()];
        let [new_row, new_column] = [cell.row.text(), cell.column.text()];
        if self.is_python() {
            format!("{row}, {column} = {new_row}, {new_column}")
        } else {
            format!("{row} = {new_row}; {column} = {new_column}")
        }
    }

    /// A cell that goes into a queue is marked in some table: the start, or a neighbour.
    fn mark_what_is_queued(&mut self, node: Node<'a>) {
        let queues = match node.form() {
            Form::Call(call) => call.is_named_as_a_push() || call.name == "deque",
            // `wave = [(row, col)]`
            Form::Group(items) => {
                matches!(items[..], [only] if matches!(only.form(), Form::Group(_)))
            }
            _ => false,
        };
        if !queues {
            return;
        }
        let statement = node.statement();
        let Some(&pushed) = self.cells_in(node).first() else { return };
        let others = self.cells_in(node).into_iter().skip(1);
        let cells: Vec<Cell> = [pushed, pushed.reversed()].into_iter().chain(others).collect();
        for table in self.tables_at(statement) {
            for (rank, cell) in cells.iter().enumerate() {
                let place = cell.of(table.text());
                let is_marked = statement.parent().is_some_and(|block| {
                    let mut copies = block.statements().into_iter().filter_map(copied_by);
                    copies.any(|[target, _]| target.text() == place)
                });
                if is_marked {
                    break;
                }
                for mark in self.marks_for(table, statement) {
                    let kind = if rank == 0 { Insertion } else { Condition };
                    self.insert_after(kind, statement, &format!("{place} = {mark}"));
                }
            }
        }
    }

    /// The same where the marks are a Python set, which begins empty.
    fn put_the_start_in_the_set(&mut self, node: Node<'a>) {
        let Form::Group(items) = node.form() else { return };
        let [start] = items[..] else { return };
        if node.is_in_a_loop() || start.is_literal() {
            return;
        }
        let is_empty = |set: &Variable| set.value.is_some_and(|value| value.text() == "set()");
        let sets: Vec<Variable> = self.variables.visible_at(node).filter(is_empty).collect();
        for set in sets {
            let mark = format!("{}.add({})", set.text(), start.text());
            self.insert_after(Insertion, node.statement(), &mark);
        }
    }

    /// True; or else a first distance, its usual mark, or one more than a cell at hand has.
    fn marks_for(&self, table: Variable<'a>, statement: Node<'a>) -> Vec<String> {
        if let Some(truth) = self.truth_for(table) {
            return vec![truth.to_owned()];
        }
        let mut marks = vec!["0".to_owned(), "1".to_owned()];
        let usual = self.values_put_in(table.text()).into_iter().filter(|it| it.is_literal());
        marks.extend(usual.map(|mark| mark.text().to_owned()));
        let search = statement.ancestors().find(|outer| outer.kind().starts_with("while"));
        let taken = search.and_then(|search| self.cells_in(search).first().copied());
        marks.extend(taken.map(|cell| format!("{} + 1", cell.of(table.text()))));
        marks
    }

    /// After `r = nr`, its twin `c = nc`.
    fn same_for_the_column(&mut self, statement: Node<'a>) {
        let Form::Assign { target, .. } = statement.expression().form() else { return };
        let Some(block) = statement.parent() else { return };
        let other_target = self.on_the_other_axis(target);
        let is_there = block.descendants().any(|it| it.text() == other_target && is_written(it));
        if !is_there {
            let twin = self.on_the_other_axis(statement.expression());
            let is_done_elsewhere = self.code.root().is_some_and(|root| root.mentions(&twin));
            self.insert_after(if is_done_elsewhere { Idiom } else { Insertion }, statement, &twin);
        }
    }

    /// The code with `y` for `x`, `col` for `row` and so on, where the source has such a name.
    pub(super) fn on_the_other_axis(&self, code: Node) -> String {
        let other = |word: Node| {
            let is_an_index = word
                .ancestors()
                .take(2)
                .any(|outer| outer.as_place().is_some_and(|it| it.indices.contains(&word)));
            // `best[0]` has its twin in `best[1]`, but `grid[i][j]` is the same on both axes.
            if is_an_index != word.is_literal() {
                return None;
            }
            let is_known = |name: &String| self.code.nodes().any(|node| node.text() == name);
            let text = mirrored(word.text()).into_iter().find(is_known)?;
            Some(word.replace(text))
        };
        let words = code.descendants().filter(|node| node.children().is_empty());
        code.text_with(&Vec::from_iter(words.filter_map(other)))
    }

    /// A function that nothing calls mostly sets a round up.
    fn call_what_is_never_called(&mut self) {
        let is_unused =
            |name: &&str| self.code.nodes().filter(|it| it.text() == *name).count() == 1;
        let functions = self.code.functions().filter(|function| function.parameters.is_empty());
        let names: Vec<&str> = functions.filter_map(|it| it.name).filter(is_unused).collect();
        let rounds = self.code.nodes().filter_map(round_of);
        for first in rounds.filter_map(|body| body.statements().first().copied()) {
            for name in names.iter().filter(|&&name| name != "main") {
                self.add(Idiom, [first.put_before(&self.code.terminated(&format!("{name}()")))]);
            }
        }
    }

    /// An `if` in a loop may have to end the round or the loop, or to end the loop if it fails.
    fn leave_the_loop(&mut self, statement: Node<'a>) {
        let Form::If { body: Some(body), .. } = statement.form() else { return };
        let Some(last) = body.statements().pop().filter(|&last| !is_a_jump(last)) else { return };
        let Some(round) = statement.loops().next() else { return };
        self.insert_after(Condition, last, "break");
        if statement.next_statement().is_some() {
            self.insert_after(Condition, last, "continue");
        }
        let is_a_step_of_a_while =
            round.kind().starts_with("while") && statement.parent() == round.loop_body();
        if is_a_step_of_a_while && statement.field("alternative").is_none() {
            let otherwise = if self.is_python() { "else: break" } else { "else break" };
            self.insert_after(Idiom, statement, otherwise);
        }
    }
}

impl<'a> Start<'a> {
    fn found_by(node: Node<'a>) -> Option<Self> {
        let Form::If { test, body: Some(body) } = node.form() else { return None };
        let in_a_row = test.bare().operands_of(&["in"]).map(|[nine, row]| [row, nine]);
        let [content, nine] = test.bare().operands_of(&["==", "==="]).or(in_a_row)?;
        let is_a_row = in_a_row.is_some();
        (nine.as_integer() == Some(9)).then_some(Self { content, is_a_row, body })
    }
}

/// What a name might be called on the other axis.
fn mirrored(name: &str) -> Vec<String> {
    let mut names = Vec::new();
    for [from, to] in AXES.into_iter().flat_map(|[one, other]| [[one, other], [other, one]]) {
        names.extend(name.strip_suffix(from).map(|stem| format!("{stem}{to}")));
        names.extend(name.strip_prefix(from).map(|stem| format!("{to}{stem}")));
    }
    names
}

/// What `x++`, `x += n` or `x = x + n` adds to, unless it only steps a `for`.
pub(super) fn counted_by(node: Node) -> Option<Node> {
    let target = match node.expression().form() {
        Form::Step { target, .. } => target,
        Form::Assign { target, operator, .. } if operator.text() != "=" => target,
        Form::Assign { target, value, .. } => {
            let [first, _] = value.operands_of(&["+", "-"])?;
            (first.text() == target.text()).then_some(target)?
        }
        _ => return None,
    };
    counting_loop_of(node).is_none().then_some(target)
}
