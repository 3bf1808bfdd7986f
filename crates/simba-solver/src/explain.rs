//! `--explain` and `--json`.

use std::io;

use grid_io::page::Column::{Left, Right};
use grid_io::page::{Label, Page};
use grid_io::{Grid, Ink, JsonObject, Lang, Pos, say};
use serde_json::json;

use crate::cast::Cast;
use crate::hunt::FIRST_SIZE;
use crate::record::{self, Choice};
use crate::{EMPTY, Meal, Puzzle};

/// The table stops here: the largest map of the judge has room for no more.
const MOST_MEALS: usize = 25 * 25 - 1;

pub(crate) fn text(puzzle: &Puzzle, cast: Cast, page: &mut Page) -> io::Result<()> {
    let Cast { lang, subject, prey, .. } = cast;
    let (row, col) = (puzzle.start.row + 1, puzzle.start.col + 1);
    page.say(say!(
        lang,
        "{subject} starts in row {row}, column {col}, with size {FIRST_SIZE}.",
        "{subject}는 {row}행 {col}열에서 출발하고, 처음 크기는 {FIRST_SIZE}입니다."
    ))?;
    let caption = say!(
        lang,
        "The order of his meals. S is the start; (n) is a {prey} of size n that survives:",
        "숫자는 먹는 순서, S는 출발 칸, (n)은 끝내 먹지 못한 크기 n의 {prey}입니다."
    );
    page.map(&caption, puzzle.rabbits.size(), || map(puzzle))?;
    page.table(
        [
            Right(lang.pick("meal", "순서")),
            Left(lang.pick("(row, col)", "(행, 열)")),
            Right(prey),
            Right(lang.pick("distance", "거리")),
            Right(lang.pick("second", "시각(초)")),
            Right(lang.pick("his size", "먹은 뒤 크기")),
            Left(""),
        ],
        || {
            (1..)
                .zip(record::choices(puzzle).take(MOST_MEALS))
                .map(|(number, choice)| table_row(number, &choice, lang))
        },
    )?;
    let (meals, last) = puzzle.meals().fold((0, None), |(count, _), meal| (count + 1, Some(meal)));
    if meals > MOST_MEALS {
        page.say(say!(
            lang,
            "The table is cut short: these are the first {MOST_MEALS} of {meals} meals. \
             --json lists them all.",
            "표가 길어서 전체 {meals}번 중 처음 {MOST_MEALS}번만 적었습니다. \
             전부 보려면 --json을 쓰세요."
        ))?;
    }
    page.say(why_he_stops(puzzle, meals, last.map_or(FIRST_SIZE, |meal| meal.size), cast))?;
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

fn table_row(number: u64, choice: &Choice, lang: Lang) -> [Label; 7] {
    let Meal { pos, rabbit, distance, second, size, grew } = choice.meal;
    let before = size - 1;
    let growth = grew.then(|| say!(lang, "grows to {size}", "크기 {before} → {size}"));
    let remarks: Vec<String> = tie(choice, lang).into_iter().chain(growth).collect();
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

fn tie(choice: &Choice, lang: Lang) -> Option<String> {
    let rule = tie_rule(choice, lang)?;
    let others: Vec<String> = choice.tied_with.iter().map(Pos::to_string).collect();
    let others = others.join(", ");
    Some(say!(lang, "tied with {others}: {rule} wins", "{others} 칸과 거리가 같아 {rule}을 고름"))
}

/// What decides among equally near prey, if there is a tie.
fn tie_rule(Choice { meal, tied_with }: &Choice, lang: Lang) -> Option<&'static str> {
    let shares_row = |other: &Pos| other.row == meal.pos.row;
    Some(match [tied_with.first()?, tied_with.last()?].map(shares_row) {
        [false, _] => lang.pick("topmost", "가장 위쪽"),
        [true, true] => lang.pick("same row, so leftmost", "같은 행에서 가장 왼쪽"),
        [true, false] => lang.pick("topmost, then leftmost", "가장 위쪽, 그중 가장 왼쪽"),
    })
}

pub(crate) fn why_he_stops(puzzle: &Puzzle, meals: usize, size: u32, cast: Cast) -> String {
    let rabbits = || puzzle.rabbits.rows().flatten().filter(|&&rabbit| rabbit != EMPTY);
    let too_large = rabbits().filter(|&&rabbit| size <= rabbit.into()).count();
    let out_of_reach = rabbits().count() - too_large - meals;

    let Cast { lang, prey, .. } = cast;
    let (large, far) = (cast.some_prey(too_large), cast.some_prey(out_of_reach));
    match (too_large, out_of_reach) {
        (0, 0) => say!(lang, "He stops: no {prey} is left.", "남은 {prey}가 없어서 멈춥니다."),
        (_, 0) => say!(
            lang,
            "He stops, and leaves {large} too large to eat at size {size}.",
            "여기서 멈춥니다. 남은 {large}는 크기가 {size} 이상이라 먹을 수 없습니다."
        ),
        _ => say!(
            lang,
            "He stops, and leaves {large} too large to eat at size {size} and {far} small \
             enough but out of reach.",
            "여기서 멈춥니다. 남은 {large}는 크기가 {size} 이상이라 먹을 수 없고, \
             {far}는 작지만 길이 막혀 갈 수 없습니다.",
        ),
    }
}
