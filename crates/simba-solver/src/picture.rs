//! `--svg`: Simba walks, a tick a second, and grows as the rabbits give way to numbered meals.

use std::iter;

use grid_io::page::counted;
use grid_io::picture::{FOREVER, Glyph, Look, Picture, Shape, Status};
use grid_io::{Grid, Ink};

use crate::hunt::FIRST_SIZE;
use crate::{EMPTY, Meal, Puzzle};

const LARGEST_RABBIT: u32 = 7;

pub(crate) fn draw(puzzle: &Puzzle) -> Picture {
    let meals: Vec<Meal> = puzzle.meals().collect();
    let end = meals.last().map_or(0, |meal| meal.second);
    let title = format!("Lion King Simba: {}", counted(end, "second"));
    let jungle = puzzle.rabbits.size();
    let mut picture =
        Picture::new(title, Grid::filled(jungle, false), end, |second| status(&meals, second));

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

    picture.key(simba(FIRST_SIZE), "Simba, with his size");
    picture.key(rabbit(3), "a rabbit, with its size");
    picture.key(badge.labelled(1), "a meal, in order");
    picture.key(start, "the start");
    picture.key(line, "his walk");
    picture
}

fn status(meals: &[Meal], second: u64) -> Status {
    let eaten = &meals[..meals.partition_point(|meal| meal.second <= second)];
    let size = eaten.last().map_or(FIRST_SIZE, |meal| meal.size);
    let text = format!("Second {second}: {} eaten, size {size}", counted(eaten.len(), "rabbit"));
    Status { text, gauge: None }
}

fn looks(meals: &[Meal]) -> Vec<Look> {
    let growths = || meals.iter().filter(|meal| meal.grew).map(|meal| meal.second);
    let periods = iter::once(0).chain(growths()).zip(growths().chain([FOREVER]));
    let look = |(size, (from, until))| Look { glyph: simba(size), during: from..until };
    (FIRST_SIZE..).zip(periods).map(look).collect()
}

fn simba(size: u32) -> Glyph {
    Glyph::new(Shape::Figure, Ink::Orange).labelled(size).weighted(weight(size))
}

fn rabbit(size: u32) -> Glyph {
    Glyph::new(Shape::Disc, Ink::Grey).labelled(size).weighted(weight(size))
}

fn weight(size: u32) -> f64 {
    f64::from(size) / f64::from(LARGEST_RABBIT)
}
