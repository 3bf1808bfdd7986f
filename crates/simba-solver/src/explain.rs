//! `--explain` and `--json`.

use std::io;

use grid_io::page::Column::{Left, Right};
use grid_io::page::{Label, Page, counted};
use grid_io::{Grid, Ink, JsonObject, Pos};
use serde_json::json;

use crate::hunt::FIRST_SIZE;
use crate::record::{self, Choice};
use crate::{EMPTY, Meal, Puzzle};

const CAPTION: &str =
    "The order of his meals. S is the start; (n) is a rabbit of size n that survives:";

pub(crate) fn text(puzzle: &Puzzle, page: &mut Page) -> io::Result<()> {
    let Pos { row, col } = puzzle.start;
    page.say(format_args!(
        "Simba starts in row {}, column {}, with size {FIRST_SIZE}.",
        row + 1,
        col + 1
    ))?;
    page.map(CAPTION, puzzle.rabbits.size(), || map(puzzle))?;
    page.table(
        [
            Right("meal"),
            Left("(row, col)"),
            Right("rabbit"),
            Right("distance"),
            Right("second"),
            Right("his size"),
            Left(""),
        ],
        || (1..).zip(record::choices(puzzle)).map(|(number, choice)| table_row(number, &choice)),
    )?;
    let (meals, last) = puzzle.meals().fold((0, None), |(count, _), meal| (count + 1, Some(meal)));
    page.say(why_he_stops(puzzle, meals, last.map_or(FIRST_SIZE, |meal| meal.size)))?;
    page.answer(last.map_or(0, |meal| meal.second))
}

pub(crate) fn json(puzzle: &Puzzle, object: &mut JsonObject) -> io::Result<()> {
    object.field("answer", puzzle.solve())?;
    object.field("start", json!({ "row": puzzle.start.row + 1, "col": puzzle.start.col + 1 }))?;
    let meals = puzzle.meals().map(|Meal { pos, rabbit, second, size, .. }| {
        let (row, col) = (pos.row + 1, pos.col + 1);
        json!({ "row": row, "col": col, "rabbit": rabbit, "second": second, "size": size })
    });
    object.list("meals", meals)
}

fn map(puzzle: &Puzzle) -> Grid<Label> {
    let mut map = Grid::from_fn(puzzle.rabbits.size(), |pos| match puzzle.rabbits[pos] {
        EMPTY => Label::new('.', Ink::Grey),
        rabbit => Label::plain(format_args!("({rabbit})")),
    });
    map[puzzle.start] = Label::new('S', Ink::Orange);
    for (number, meal) in (1..).zip(puzzle.meals()) {
        map[meal.pos] = Label::new(number, Ink::Blue);
    }
    map
}

fn table_row(number: u64, choice: &Choice) -> [Label; 7] {
    let Meal { pos, rabbit, distance, second, size, grew } = choice.meal;
    let growth = grew.then(|| format!("grows to {size}"));
    let remarks: Vec<String> = tie(choice).into_iter().chain(growth).collect();
    [
        Label::new(number, Ink::Blue),
        Label::plain(pos),
        Label::plain(rabbit),
        Label::plain(distance),
        Label::plain(second),
        Label::new(size, if grew { Ink::Orange } else { Ink::Plain }),
        Label::plain(remarks.join("; ")),
    ]
}

fn tie(Choice { meal, tied_with }: &Choice) -> Option<String> {
    let shares_row = |other: &Pos| other.row == meal.pos.row;
    let rule = match [tied_with.first()?, tied_with.last()?].map(shares_row) {
        [false, _] => "topmost",
        [true, true] => "leftmost",
        [true, false] => "topmost, then leftmost",
    };
    let others: Vec<String> = tied_with.iter().map(Pos::to_string).collect();
    Some(format!("tied with {}: {rule} wins", others.join(", ")))
}

fn why_he_stops(puzzle: &Puzzle, meals: usize, size: u32) -> String {
    let rabbits = || puzzle.rabbits.rows().flatten().filter(|&&rabbit| rabbit != EMPTY);
    let too_large = rabbits().filter(|&&rabbit| size <= rabbit.into()).count();
    let out_of_reach = rabbits().count() - too_large - meals;

    let large = || format!("{} too large to eat at size {size}", counted(too_large, "rabbit"));
    let far = || format!("{} small enough but out of reach", counted(out_of_reach, "rabbit"));
    match (too_large, out_of_reach) {
        (0, 0) => "He stops: no rabbit is left.".to_owned(),
        (_, 0) => format!("He stops, and leaves {}.", large()),
        _ => format!("He stops, and leaves {} and {}.", large(), far()),
    }
}
