//! `--svg`: Simba walks, a tick a second, and grows as the rabbits give way to numbered meals.

use std::iter;

use grid_io::page::counted;
use grid_io::picture::{FOREVER, Glyph, Look, Picture, Shape, Status};
use grid_io::{Grid, Ink, say};

use crate::cast::Cast;
use crate::hunt::FIRST_SIZE;
use crate::{EMPTY, Meal, Puzzle};

const LARGEST_RABBIT: u32 = 7;

pub(crate) fn draw(puzzle: &Puzzle, cast: Cast) -> Picture {
    let Cast { lang, title, .. } = cast;
    let meals: Vec<Meal> = puzzle.meals().collect();
    let end = meals.last().map_or(0, |meal| meal.second);
    let seconds = counted(end, "second");
    let title = say!(lang, "{title}: {seconds}", "{title}: {end}초");
    let jungle = puzzle.rabbits.size();
    let status_at = |second| status(&meals, second, cast);
    let mut picture = Picture::new(lang, title, Grid::filled(jungle, false), end, status_at);

    let badge = Glyph::new(Shape::Badge, Ink::Blue);
    let start = Glyph::new(Shape::Badge, Ink::Plain).labelled('S');
    let mut eaten_at = Grid::filled(jungle, FOREVER);
    for (number, meal) in (1..).zip(&meals) {
        eaten_at[meal.pos] = meal.second;
        // The badge waits until he has left: its corners would stick out from under him.
        if meal.second < end {
            picture.mark(meal.pos, badge.clone().labelled(number), meal.second + 1..FOREVER);
        }
    }
    for pos in jungle.positions().filter(|&pos| puzzle.rabbits[pos] != EMPTY) {
        picture.mark(pos, rabbit(puzzle.rabbits[pos].into()), 0..eaten_at[pos]);
    }
    if end > 0 {
        picture.mark(puzzle.start, start.clone(), 1..FOREVER);
    }

    let line = Glyph::new(Shape::Line, Ink::Orange);
    let steps = puzzle.routes().flat_map(|route| route.into_iter().skip(1));
    picture.walk(iter::once(puzzle.start).chain(steps).collect(), line.clone(), looks(&meals));

    for (glyph, meaning) in animals(cast) {
        picture.key(glyph, meaning);
    }
    picture.key(badge.labelled(1), lang.pick("a meal, in order", "먹은 순서"));
    picture.key(start, lang.pick("the start", "출발 칸"));
    picture.key(line, lang.pick("his walk", "지나간 길"));
    picture
}

/// The legend's keys to the hunter and the prey.
pub(crate) fn animals(Cast { lang, hunter, prey, .. }: Cast) -> [(Glyph, String); 2] {
    [
        (simba(FIRST_SIZE), say!(lang, "{hunter}, with his size", "{hunter} (숫자는 크기)")),
        (rabbit(3), say!(lang, "a {prey}, with its size", "{prey} (숫자는 크기)")),
    ]
}

pub(crate) fn status(meals: &[Meal], second: u64, cast: Cast) -> Status {
    let eaten = &meals[..meals.partition_point(|meal| meal.second <= second)];
    let size = eaten.last().map_or(FIRST_SIZE, |meal| meal.size);
    let eaten = cast.some_prey(eaten.len());
    let text = say!(
        cast.lang,
        "Second {second}: {eaten} eaten, size {size}",
        "{second}초: {eaten}를 먹음, 크기 {size}"
    );
    Status { text, gauge: None }
}

fn looks(meals: &[Meal]) -> Vec<Look> {
    let growths = || meals.iter().filter(|meal| meal.grew).map(|meal| meal.second);
    let periods = iter::once(0).chain(growths()).zip(growths().chain([FOREVER]));
    let look = |(size, (from, until))| Look { glyph: simba(size), during: from..until };
    (FIRST_SIZE..).zip(periods).map(look).collect()
}

pub(crate) fn simba(size: u32) -> Glyph {
    Glyph::new(Shape::Figure, Ink::Orange).labelled(size).weighted(weight(size))
}

pub(crate) fn rabbit(size: u32) -> Glyph {
    Glyph::new(Shape::Disc, Ink::Grey).labelled(size).weighted(weight(size))
}

fn weight(size: u32) -> f64 {
    f64::from(size) / f64::from(LARGEST_RABBIT)
}
