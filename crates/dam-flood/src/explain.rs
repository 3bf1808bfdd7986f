//! `--explain` and `--json`.

use std::io;

use grid_io::page::{Column, Label, Page, counted};
use grid_io::{Grid, Ink, JsonObject, Text, say};
use serde_json::json;

use crate::history::{self, History, MOST_ROWS, Stretch};
use crate::{Answer, Puzzle};

const CAPTION: Text = Text::new(
    "The hour at which the water would reach each cell, with no dams:\n\
     B a building, [ ] a dam, . a street that stays dry.",
    "댐이 없을 때 각 칸에 물이 닿는 시간입니다.\n\
     B는 건물, [ ] 표시는 댐, 점(.)은 물이 닿지 않는 길입니다.",
);
const DAMS_A_LINE: usize = 8;

pub(crate) fn text(puzzle: &Puzzle, page: &mut Page) -> io::Result<()> {
    let Puzzle { streets, lake, deadline } = puzzle;
    let (lang, row, col) = (page.lang(), lake.row + 1, lake.col + 1);
    page.say(say!(
        lang,
        "The lake is in row {row}, column {col}: x is the column. \
         The dams are ready at hour K = {deadline}.",
        "호수는 {row}행 {col}열에 있습니다(입력의 x가 열, y가 행). \
         댐의 완공 시간 K는 {deadline}시간입니다."
    ))?;
    page.map(CAPTION.get(lang), streets.size(), || map(puzzle))?;

    let (history, dams) = (History::of(puzzle), puzzle.dams());
    let titles = lang.pick(
        ["hour", "new cells an hour", "reached in all"],
        ["시간", "시간마다 새로 닿는 칸", "지금까지 닿은 칸"],
    );
    page.table(titles.map(Column::Right), || history.stretches.iter().map(table_row))?;
    if history.is_condensed {
        page.say(lang.pick(
            "The table is condensed: a row joins several hours, \
             and gives their fewest and most new cells.",
            "표가 길어서 여러 시간을 한 줄로 묶고, 새로 닿는 칸은 그중 최소와 최대로 적었습니다.",
        ))?;
    }

    if dams.is_empty() {
        let (last, wet) = (history.last_hour(), history.reached());
        let cells = counted(wet, "cell");
        page.say(say!(
            lang,
            "The water stopped at hour {last}, with {cells} wet. \
             At hour {deadline} it reaches nothing new.",
            "물은 {wet}칸을 덮고 {last}시간째에 멈췄습니다. \
             {deadline}시간째에 새로 닿는 칸은 없습니다."
        ))?;
    } else {
        let lines: Vec<String> = dams
            .chunks(DAMS_A_LINE)
            .take(MOST_ROWS)
            .map(|dams| dams.iter().map(|dam| format!("  {dam}")).collect())
            .collect();
        let (count, cells, lines) = (dams.len(), counted(dams.len(), "cell"), lines.join("\n"));
        page.say(say!(
            lang,
            "At hour {deadline} the water first reaches {cells}, dead ends included. As (row, \
             column):\n{lines}",
            "{deadline}시간째에 물이 처음 닿는 칸은 막다른 길까지 합쳐 {count}칸입니다. \
             위치(행, 열)는 다음과 같습니다.\n{lines}"
        ))?;
        if let more @ 1.. = count.saturating_sub(MOST_ROWS * DAMS_A_LINE) {
            page.say(say!(
                lang,
                "The list is cut short by {more}. --json has them all.",
                "나머지 {more}칸은 생략했습니다. 전부 보려면 --json을 쓰세요."
            ))?;
        }
    }
    page.answer(Answer::from_count(dams.len()))
}

pub(crate) fn json(puzzle: &Puzzle, object: &mut JsonObject) -> io::Result<()> {
    let dams = puzzle.dams();
    object.field("answer", dams.len())?;
    object
        .list("dams", dams.iter().map(|dam| json!({ "row": dam.row + 1, "col": dam.col + 1 })))?;
    object.field("flooded", History::of(puzzle).reached() - dams.len() as u64)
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

fn table_row(&Stretch { first_hour, last_hour, fewest, most, reached }: &Stretch) -> [Label; 3] {
    let range = |from: u64, to: u64| {
        if from == to { Label::plain(from) } else { Label::plain(format_args!("{from}-{to}")) }
    };
    [range(first_hour, last_hour), range(fewest, most), Label::plain(reached)]
}
