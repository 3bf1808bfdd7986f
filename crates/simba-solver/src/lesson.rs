//! `--html`: each search ring by ring, then the choice among the prey, the meal and the growth.
//! The last search finds nothing, which is why he stops.

use grid_io::lesson::{Board, Lesson, Step};
use grid_io::page::counted;
use grid_io::{Grid, Pos, say};

use crate::cast::Cast;
use crate::explain::why_he_stops;
use crate::hunt::FIRST_SIZE;
use crate::picture::{animals, rabbit, simba, status};
use crate::record::{self, Choice, Search};
use crate::{EMPTY, Meal, Puzzle};

pub(crate) fn teach(puzzle: &Puzzle, cast: Cast) -> Lesson {
    let (mut meals, mut routes) = (Vec::<Meal>::new(), puzzle.routes());
    let (mut from, mut size, mut second, mut to_grow) = (puzzle.start, FIRST_SIZE, 0, FIRST_SIZE);
    let mut steps = vec![opening(cast).ring(0, vec![from]).status(status(&meals, 0, cast))];

    for Search { rings, choice } in record::searches(puzzle) {
        let now = status(&meals, second, cast);
        for (distance, ring) in (0..).zip(&rings).skip(1) {
            let step = match &choice {
                Some(choice) if choice.meal.distance == distance => prey_found(choice, cast),
                _ => no_prey(distance, ring.len(), size, cast),
            };
            let step = if distance == 1 { step.search_from(from) } else { step };
            steps.push(step.ring(distance, ring.clone()).status(now.clone()));
        }
        let Some(Choice { meal, .. }) = choice else {
            steps.push(out_of_cells(&rings, size, cast).status(now.clone()));
            steps.push(ending(puzzle, &meals, cast).status(now));
            break;
        };
        meals.push(meal);
        to_grow = if meal.grew { meal.size } else { to_grow - 1 };
        let step = eating(meal, to_grow, cast).log(log_line(meals.len(), meal, cast));
        let step = step.put(from, None).put(meal.pos, simba(meal.size));
        (from, size, second) = (meal.pos, meal.size, meal.second);
        let route = routes.next().unwrap_or_default();
        steps.push(step.route(route).milestone().status(status(&meals, second, cast)));
    }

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
         one ring of equally distant cells at a time. He can pass one of his own size, \
         but a larger one blocks his way. At which second does he eat for the last time?",
        "{subject}의 처음 크기는 {FIRST_SIZE}입니다. 거리가 같은 칸을 한 겹씩 살피며 자기보다 \
         작은 {prey}를 찾습니다. 크기가 같은 {prey}는 지나갈 수만 있고, 더 큰 {prey}는 길을 \
         막습니다. 마지막으로 먹는 때는 몇 초일까요?",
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

fn prey_found(Choice { meal, tied_with }: &Choice, cast: Cast) -> Step {
    let (Cast { lang, prey, .. }, Meal { pos, distance, .. }) = (cast, *meal);
    let (row, col, tied) = (pos.row + 1, pos.col + 1, cast.some_prey(tied_with.len() + 1));
    let step = Step::new(if tied_with.is_empty() {
        say!(
            lang,
            "At distance {distance} there is one {prey} that he can eat, in row {row}, \
             column {col}. None is nearer, so the search stops.",
            "거리가 {distance}인 칸 중 {row}행 {col}열에 먹을 수 있는 {prey}가 있습니다. \
             가장 가까운 먹이이므로 탐색을 멈춥니다.",
        )
    } else {
        let rule = tie_break(pos, tied_with, cast);
        say!(
            lang,
            "At distance {distance} there are {tied} that he can eat. {rule}",
            "거리가 {distance}인 칸에 먹을 수 있는 {tied}가 있습니다. {rule}",
        )
    });
    let mark_tie =
        |step: Step, &pos: &Pos| step.mark(pos, lang.pick("as near", "거리가 같은 후보"));
    tied_with.iter().fold(step.mark(pos, lang.pick("chosen", "고른 먹이")), mark_tie)
}

fn tie_break(chosen: Pos, others: &[Pos], Cast { lang, prey, .. }: Cast) -> String {
    let (row, col) = (chosen.row + 1, chosen.col + 1);
    match 1 + others.iter().filter(|other| other.row == chosen.row).count() {
        1 => say!(
            lang,
            "In a tie the topmost wins: row {row}, column {col}.",
            "거리가 같으면 가장 위쪽이 먼저이므로 {row}행 {col}열의 {prey}를 고릅니다.",
        ),
        as_high => say!(
            lang,
            "In a tie the topmost wins, but {as_high} are equally high, in row {row}. \
             Of those the leftmost wins: column {col}.",
            "거리가 같으면 가장 위쪽이 먼저인데, {as_high}마리가 똑같이 {row}행에 있습니다. \
             행도 같으면 가장 왼쪽이 먼저이므로 {col}열의 {prey}를 고릅니다.",
        ),
    }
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

fn log_line(number: usize, meal: Meal, Cast { lang, .. }: Cast) -> String {
    let Meal { pos, distance, second, size, grew, .. } = meal;
    let (row, col) = (pos.row + 1, pos.col + 1);
    let growth = if grew { say!(lang, ", size {size}", ", 크기 {size}") } else { String::new() };
    say!(
        lang,
        "Meal {number}: {distance} s to {pos}, {second} s in all{growth}",
        "먹이 {number}: {row}행 {col}열까지 {distance}초, 합계 {second}초{growth}",
    )
}

/// The end of the last search, whose first ring is his own cell.
fn out_of_cells(rings: &[Vec<Pos>], size: u32, Cast { lang, prey, .. }: Cast) -> Step {
    let (distance, count) = (rings.len(), rings[1..].iter().map(Vec::len).sum::<usize>());
    let cells = counted(count, "cell");
    if count == 0 {
        let sentence = say!(
            lang,
            "He cannot take one step: on every side is the map's edge or a larger {prey}.",
            "사방이 지도의 끝이거나 더 큰 {prey}여서 한 칸도 움직일 수 없습니다.",
        );
        return Step::new(sentence).search_from(rings[0][0]);
    }
    Step::new(say!(
        lang,
        "At distance {distance} there is no new cell. He has seen all that he can reach, {cells}, \
         and found no {prey} smaller than {size}.",
        "거리가 {distance}인 칸은 없습니다. 갈 수 있는 {count}칸을 모두 살폈지만 \
         크기가 {size}보다 작은 {prey}는 없었습니다.",
    ))
}

fn ending(puzzle: &Puzzle, meals: &[Meal], cast: Cast) -> Step {
    let (size, second) = meals.last().map_or((FIRST_SIZE, 0), |meal| (meal.size, meal.second));
    let (lang, reason) = (cast.lang, why_he_stops(puzzle, meals.len(), size, cast));
    let step = Step::new(match meals {
        [] => say!(
            lang,
            "{reason} He has eaten nothing, so the answer is 0.",
            "{reason} 한 마리도 먹지 못했으므로 답은 0입니다.",
        ),
        _ => say!(
            lang,
            "{reason} Searching takes no time, so the answer is the second of his last meal: \
             the sum of all his walks.",
            "{reason} 탐색에는 시간이 들지 않으므로, 답은 이동한 거리를 모두 더한 값, \
             곧 마지막으로 먹은 시각입니다.",
        ),
    });

    let mut left = puzzle.rabbits.clone();
    meals.iter().for_each(|meal| left[meal.pos] = EMPTY);
    let out_of_reach = left.size().positions().filter(|&pos| (1..size).contains(&left[pos].into()));
    let label = lang.pick("small enough, but out of reach", "작지만 갈 수 없는 먹이");
    out_of_reach.fold(step, |step, pos| step.mark(pos, label)).answer(second)
}
