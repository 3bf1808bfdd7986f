//! `--explain` and `--json`.

use std::io;

use grid_io::page::{Column, Label, Page, counted};
use grid_io::{Grid, Ink, JsonObject};
use serde_json::json;

use crate::history::{self, History, Stretch};
use crate::{Answer, Puzzle};

const CAPTION: &str = "The hour at which the water would reach each cell, with no dams:\n\
                       B a building, [ ] a dam, . a street that stays dry.";
const DAMS_A_LINE: usize = 8;

pub(crate) fn text(puzzle: &Puzzle, page: &mut Page) -> io::Result<()> {
    let Puzzle { streets, lake, deadline } = puzzle;
    let (history, dams) = (History::of(puzzle), puzzle.dams());
    page.say(format_args!(
        "The lake is in row {}, column {}: x is the column. The dams are ready at hour K = {deadline}.",
        lake.row + 1,
        lake.col + 1,
    ))?;
    page.map(CAPTION, streets.size(), || map(puzzle))?;

    let columns = ["hour", "new cells an hour", "reached in all"].map(Column::Right);
    page.table(columns, || history.stretches.iter().map(row))?;

    if dams.is_empty() {
        page.say(format_args!(
            "The water stopped at hour {}, with {} wet. At hour {deadline} it reaches nothing new.",
            history.last_hour(),
            counted(history.wet_before(*deadline), "cell"),
        ))?;
    } else {
        let lines: Vec<String> = dams
            .chunks(DAMS_A_LINE)
            .map(|dams| dams.iter().map(|dam| format!("  {dam}")).collect())
            .collect();
        page.say(format_args!(
            "At hour {deadline} the water first reaches {}, dead ends included. As (row, column):\n{}",
            counted(dams.len(), "cell"),
            lines.join("\n"),
        ))?;
    }
    page.answer(Answer::from_count(dams.len()))
}

pub(crate) fn json(puzzle: &Puzzle, object: &mut JsonObject) -> io::Result<()> {
    let dams = puzzle.dams();
    object.field("answer", dams.len())?;
    object
        .list("dams", dams.iter().map(|dam| json!({ "row": dam.row + 1, "col": dam.col + 1 })))?;
    object.field("flooded", History::of(puzzle).wet_before(puzzle.deadline))
}

fn map(puzzle: &Puzzle) -> Grid<Label> {
    let hours = history::hours(puzzle);
    Grid::from_fn(hours.size(), |pos| match hours[pos] {
        Some(hour) if hour == puzzle.deadline => Label::new(format_args!("[{hour}]"), Ink::Orange),
        Some(hour) if hour < puzzle.deadline => Label::new(hour, Ink::Sky),
        Some(hour) => Label::new(hour, Ink::Grey),
        None if puzzle.streets.contains(pos) => Label::new('.', Ink::Grey),
        None => Label::plain('B'),
    })
}

fn row(&Stretch { first_hour, last_hour, cells_an_hour, wet_in_all }: &Stretch) -> [Label; 3] {
    let hours = if first_hour == last_hour {
        Label::plain(first_hour)
    } else {
        Label::plain(format_args!("{first_hour}-{last_hour}"))
    };
    [hours, Label::plain(cells_an_hour), Label::plain(wet_in_all)]
}
