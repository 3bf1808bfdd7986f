//! `--svg`: the players close in, a tick a second, while the boss's HP falls.

use grid_io::page::counted;
use grid_io::picture::{FOREVER, Glyph, Look, Picture, Shape, Status};
use grid_io::{Grid, Ink};

use crate::{Battle, Puzzle};

const LOOT: Ink = Ink::Blue;
const TOO_LATE: Ink = Ink::Orange;
const WALLED_OFF: Ink = Ink::Grey;

pub(crate) fn draw(puzzle: &Puzzle) -> Picture {
    let battle = puzzle.battle();
    let clock = Clock::of(&battle);
    let players = counted(battle.outcomes.len(), "player");
    let title = format!("Boss Monster Loot: loot for {} of {players}", battle.looters());
    let walls = Grid::from_fn(puzzle.paths.size(), |pos| !puzzle.paths.contains(pos));
    let mut picture =
        Picture::new(title, walls, clock.ticks, |tick| status(puzzle, &battle, clock.second(tick)));

    let figure = |ink, label: char| Glyph::new(Shape::Figure, ink).labelled(label);
    for (outcome, route) in battle.outcomes.iter().zip(puzzle.routes()) {
        let ink = match outcome.arrival {
            None => WALLED_OFF,
            Some(_) if outcome.loot => LOOT,
            Some(_) => TOO_LATE,
        };
        picture.mark(outcome.player.start, figure(ink, outcome.player.id), 0..FOREVER);
        // A thinner line lets a looter's route show where the two run together.
        let line = Glyph::new(Shape::Line, ink).weighted(if outcome.loot { 1.0 } else { 0.5 });
        let runner = Look { glyph: Glyph::new(Shape::Dot, ink), during: 0..FOREVER };
        picture.walk(route, line, vec![runner]);
    }
    picture.mark(puzzle.boss, figure(Ink::Plain, 'B'), 0..FOREVER);

    picture.key(figure(Ink::Plain, 'B'), "the boss");
    picture.key(Glyph::new(Shape::Figure, LOOT), "gets loot");
    picture.key(Glyph::new(Shape::Figure, TOO_LATE), "comes too late");
    picture.key(Glyph::new(Shape::Figure, WALLED_OFF), "is walled off");
    picture.key(Glyph::new(Shape::Line, LOOT), "a shortest route");
    picture.key(Glyph::new(Shape::Dot, TOO_LATE), "still on the way");
    picture.key(Glyph::new(Shape::Fill, Ink::Plain), "a wall");
    picture
}

fn status(puzzle: &Puzzle, battle: &Battle, second: u64) -> Status {
    let hp = battle.hp_left(puzzle.hp, second);
    let text = match battle.defeated_at {
        None => "Nobody can reach the boss".to_owned(),
        Some(_) if hp == 0 => {
            format!("Second {second}: the boss falls, its {} HP spent", puzzle.hp)
        }
        Some(_) => format!("Second {second}: the boss has {hp} of {} HP", puzzle.hp),
    };
    Status { text, gauge: Some(hp as f64 / puzzle.hp as f64) }
}

/// A tick is a second while anyone walks. The rest of the fight, however long, takes a few more.
struct Clock {
    walking: u64,
    fighting: u64,
    ticks: u64,
}

impl Clock {
    fn of(battle: &Battle) -> Self {
        let end = battle.defeated_at.unwrap_or(0);
        let last_arrival = battle.outcomes.iter().filter_map(|outcome| outcome.arrival).max();
        let walking = last_arrival.unwrap_or(0).min(end);
        let fighting = end - walking;
        Self { walking, fighting, ticks: walking + fighting.min(walking / 4 + 5) }
    }

    fn second(&self, tick: u64) -> u64 {
        match tick.checked_sub(self.walking) {
            None | Some(0) => tick,
            Some(later) => self.walking + later * self.fighting / (self.ticks - self.walking),
        }
    }
}
