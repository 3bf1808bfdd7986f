//! `--html`: each search ring by ring, then the choice among the prey, the meal and the growth.

use grid_io::lesson::{Board, Lesson, Step};
use grid_io::page::counted;
use grid_io::{Grid, Pos, say};

use crate::cast::Cast;
use crate::explain::{tie_rule, why_he_stops};
use crate::hunt::FIRST_SIZE;
use crate::picture::{animals, rabbit, simba, status};
use crate::record::{self, Choice, Search};
use crate::{EMPTY, Meal, Puzzle};

pub(crate) fn teach(puzzle: &Puzzle, cast: Cast) -> Lesson {
    let (mut meals, mut routes) = (Vec::<Meal>::new(), puzzle.routes());
    let (mut from, mut size, mut second, mut to_grow) = (puzzle.start, FIRST_SIZE, 0, FIRST_SIZE);
    let mut steps = vec![opening(cast).ring(0, vec![from]).status(status(&meals, 0, cast))];

    for Search { rings, choice } in record::searches(puzzle) {
        for (distance, ring) in (0..).zip(rings).skip(1) {
            let step = match &choice {
                Some(choice) if choice.meal.distance == distance => prey_found(choice, cast),
                _ => no_prey(distance, ring.len(), size, cast),
            };
            let step = if distance == 1 { step.search_from(from) } else { step };
            steps.push(step.ring(distance, ring).status(status(&meals, second, cast)));
        }
        let Some(Choice { meal, .. }) = choice else { break };
        meals.push(meal);
        to_grow = if meal.grew { meal.size } else { to_grow - 1 };
        let step = eating(meal, to_grow, cast).put(from, None).put(meal.pos, simba(meal.size));
        (from, size, second) = (meal.pos, meal.size, meal.second);
        let route = routes.next().unwrap_or_default();
        steps.push(step.route(route).milestone().status(status(&meals, second, cast)));
    }
    let end = Step::new(why_he_stops(puzzle, meals.len(), size, cast)).search_from(from);
    steps.push(end.answer(second).status(status(&meals, second, cast)));

    let milestone = cast.lang.pick("meal", "먹이");
    Lesson::new(cast.lang, cast.title).showing(board(puzzle, cast), steps, milestone)
}

fn board(Puzzle { rabbits, start }: &Puzzle, cast: Cast) -> Board {
    let mut board = Board::new(Grid::filled(rabbits.size(), false));
    for pos in rabbits.size().positions().filter(|&pos| rabbits[pos] != EMPTY) {
        board.put(pos, rabbit(rabbits[pos].into()));
    }
    board.put(*start, simba(FIRST_SIZE));
    for (glyph, meaning) in animals(cast) {
        board.key(glyph, meaning);
    }
    board
}

fn opening(Cast { lang, subject, prey, .. }: Cast) -> Step {
    Step::new(say!(
        lang,
        "{subject} has size {FIRST_SIZE}. He looks for a smaller {prey}, \
         one ring of equally distant cells at a time; a larger one blocks his way.",
        "{subject}의 처음 크기는 {FIRST_SIZE}입니다. 거리가 같은 칸을 한 겹씩 살피며 자기보다 \
         작은 {prey}를 찾습니다. 더 큰 {prey}가 있는 칸은 지나갈 수 없습니다.",
    ))
}

fn no_prey(distance: u64, count: usize, size: u32, Cast { lang, prey, .. }: Cast) -> Step {
    let cells = counted(count, "cell");
    Step::new(say!(
        lang,
        "At distance {distance} he reaches {cells}, with no {prey} smaller than {size}, \
         so he has to look further.",
        "거리가 {distance}인 칸은 {count}개입니다. \
         여기에는 크기가 {size}보다 작은 {prey}가 없으므로 더 멀리 살펴야 합니다.",
    ))
}

fn prey_found(choice: &Choice, cast: Cast) -> Step {
    let (Cast { lang, prey, .. }, Meal { pos, distance, .. }) = (cast, choice.meal);
    let (row, col, tied) = (pos.row + 1, pos.col + 1, cast.some_prey(choice.tied_with.len() + 1));
    let step = Step::new(match tie_rule(choice, lang) {
        None => say!(
            lang,
            "At distance {distance} there is one {prey} that he can eat, in row {row}, \
             column {col}. None is nearer, so the search stops.",
            "거리가 {distance}인 칸 중 {row}행 {col}열에 먹을 수 있는 {prey}가 있습니다. \
             가장 가까운 먹이이므로 탐색을 멈춥니다.",
        ),
        Some(rule) => say!(
            lang,
            "At distance {distance} there are {tied} that he can eat. \
             In a tie the {rule} wins: row {row}, column {col}.",
            "거리가 {distance}인 칸에 먹을 수 있는 {tied}가 있습니다. \
             거리가 같으므로 {rule}에 있는 {row}행 {col}열의 {prey}를 고릅니다.",
        ),
    });
    let mark_tie = |step: Step, &pos: &Pos| step.mark(pos, lang.pick("tie", "후보"));
    choice.tied_with.iter().fold(step, mark_tie).mark(pos, lang.pick("chosen", "선택"))
}

fn eating(Meal { distance, size, grew, .. }: Meal, to_grow: u32, cast: Cast) -> Step {
    let (Cast { lang, prey, .. }, seconds) = (cast, counted(distance, "second"));
    Step::new(if grew {
        say!(
            lang,
            "He walks for {seconds} and eats the {prey}. That makes as many meals as his size, \
             so he grows to {size}.",
            "{distance}초 동안 이동해 {prey}를 먹습니다. \
             자기 크기와 같은 수만큼 먹었으므로 크기가 1 커져 이제 {size}입니다.",
        )
    } else {
        say!(
            lang,
            "He walks for {seconds} and eats the {prey}. He needs {to_grow} more to grow.",
            "{distance}초 동안 이동해 {prey}를 먹습니다. {to_grow}마리를 더 먹으면 커집니다.",
        )
    })
}
