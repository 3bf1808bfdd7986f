//! `--html`: the water spreads, a ring an hour, and the ring of hour K gets the dams.

use grid_io::lesson::{Board, Lesson, Step};
use grid_io::page::counted;
use grid_io::picture::{Glyph, Shape, Status};
use grid_io::{Grid, Ink, Lang, Pos, say};

use crate::{Answer, Puzzle, history};

/// So many dams are named and framed. More would only clutter the words and the map.
const NAMED_DAMS: usize = 3;

pub(crate) fn teach(puzzle: &Puzzle, lang: Lang) -> Lesson {
    let (mut steps, mut wet, deadline) = (Vec::new(), 0, puzzle.deadline);
    history::watch(puzzle, deadline, |hour, flood| {
        wet += flood.front_size();
        let step = match hour {
            0 => opening(puzzle, lang),
            _ => spreading(hour, deadline, flood.front_size(), lang),
        };
        let step = step.milestone_named(say!(lang, "hour {hour}", "{hour}시간째"));
        steps.push(step.ring(hour, flood.front().collect()).status(status(hour, deadline, lang)));
    });
    let dams = puzzle.dams();
    let end = match dams[..] {
        [] => too_late(steps.len() - 1, wet, deadline, lang),
        _ => building(&dams, deadline, lang),
    };
    steps.push(end.answer(Answer::from_count(dams.len())).status(status(deadline, deadline, lang)));
    let title = lang.pick("Dam", "댐");
    Lesson::new(lang, title).showing(board(puzzle, lang), steps, lang.pick("hour", "시간"))
}

fn board(Puzzle { streets, lake, deadline }: &Puzzle, lang: Lang) -> Board {
    let mut board = Board::new(Grid::from_fn(streets.size(), |pos| !streets.contains(pos)));
    let source = Glyph::new(Shape::Figure, Ink::Blue).labelled('≈');
    board.put(*lake, source.clone());
    board.key(source, lang.pick("the lake", "호수"));
    board.key(dam(lang), lang.pick("a dam", "댐"));
    board.key(Glyph::new(Shape::Fill, Ink::Plain), lang.pick("a building", "건물"));

    let (x, y, hours) = (lake.col + 1, lake.row + 1, counted(deadline, "hour"));
    board.fact(
        lang.pick("Lake", "호수"),
        say!(lang, "row {y}, column {x} (x = {x}, y = {y})", "{y}행 {x}열 (x = {x}, y = {y})"),
    );
    board.fact(
        lang.pick("Time to build the dams", "댐을 짓는 데 걸리는 시간"),
        say!(lang, "K = {hours}", "K = {deadline}시간"),
    );
    board
}

fn status(hour: u64, deadline: u64, lang: Lang) -> Status {
    let text = match deadline - hour {
        0 => say!(lang, "Hour {hour} = K: the dams are ready", "{hour}시간째 = K: 댐 완공"),
        left => say!(
            lang,
            "Hour {hour}: {left} more until the dams are ready",
            "{hour}시간째: 댐 완공까지 {left}시간"
        ),
    };
    Status { text, gauge: None }
}

fn opening(Puzzle { streets, lake, .. }: &Puzzle, lang: Lang) -> Step {
    let mut sentence = say!(
        lang,
        "At hour 0 only the lake is wet, and the water spreads one street cell an hour. \
         A dam takes K hours to build, so it has to stand where the water will first arrive \
         at hour K. How many such cells are there?",
        "처음에는 호수에만 물이 있고, 물은 길을 따라 한 시간에 한 칸씩 퍼집니다. \
         댐을 짓는 데 K시간이 걸리므로, K시간째에 물이 처음 닿을 칸에 지어야 합니다. \
         그런 칸은 몇 개일까요?",
    );
    if !streets.contains(*lake) {
        sentence += lang.pick(
            " This lake is on a building, and floods from there all the same.",
            " 이 입력은 호수가 건물 위에 있지만, 물은 그 칸에서 똑같이 퍼집니다.",
        );
    }
    Step::new(sentence)
}

fn spreading(hour: u64, deadline: u64, count: usize, lang: Lang) -> Step {
    let cells = counted(count, "new cell");
    Step::new(if hour < deadline {
        say!(
            lang,
            "The water reaches {cells}: each dry street next to the last ring. \
             A dam here would not be ready in time.",
            "직전에 잠긴 칸과 맞닿은 길 {count}칸에 물이 새로 닿습니다. \
             여기에 댐을 지으면 완공되기 전에 잠깁니다.",
        )
    } else {
        say!(
            lang,
            "The water reaches {cells} just as the dams are ready, \
             so the search stops with this ring.",
            "댐이 완공되는 바로 그때 물이 {count}칸에 새로 닿습니다. 탐색은 여기서 멈춥니다.",
        )
    })
}

fn building(dams: &[Pos], deadline: u64, lang: Lang) -> Step {
    let (count, cells) = (dams.len(), counted(dams.len(), "cell"));
    let places = places(dams, lang);
    let mut step = Step::new(say!(
        lang,
        "At hour K = {deadline} the water first reaches {cells}, dead ends included, \
         and each gets a dam: {places}. Any nearer cell floods before a dam is ready, \
         and any further one stays dry behind the dams.",
        "K = {deadline}시간째에 물이 처음 닿는 칸은 막다른 길까지 {count}칸이고, \
         칸마다 댐을 하나씩 짓습니다({places}). 더 가까운 칸은 완공 전에 잠기고, \
         더 먼 칸은 댐에 막혀 물이 닿지 않습니다.",
    ));
    for &pos in dams {
        step = step.put(pos, dam(lang));
        if count <= NAMED_DAMS {
            step = step.mark(pos, "");
        }
    }
    step
}

/// Where the first few dams are, and how many more there are.
fn places(dams: &[Pos], lang: Lang) -> String {
    let place = |pos: &Pos| {
        let (row, col) = (pos.row + 1, pos.col + 1);
        say!(lang, "row {row}, column {col}", "{row}행 {col}열")
    };
    let named: Vec<String> = dams.iter().take(NAMED_DAMS).map(place).collect();
    let list = named.join(lang.pick("; ", ", "));
    match dams.len() - named.len() {
        0 => list,
        more => say!(lang, "{list}; and {more} more", "{list} 외 {more}칸"),
    }
}

fn too_late(last_hour: usize, wet: usize, deadline: u64, lang: Lang) -> Step {
    let cells = counted(wet, "cell");
    Step::new(say!(
        lang,
        "After hour {last_hour} the water has nowhere to go: it covers all that it can reach, \
         {cells}. The dams are ready only at hour K = {deadline}, with nothing left to stop. \
         Then the problem asks for these words, not for 0.",
        "물은 {last_hour}시간째에 이미 갈 수 있는 {wet}칸을 모두 덮었습니다. \
         댐이 완공되는 K = {deadline}시간째에는 새로 닿는 칸이 없어 막을 곳도 없습니다. \
         이럴 때는 0 대신 이 문구를 출력해야 합니다.",
    ))
}

fn dam(lang: Lang) -> Glyph {
    Glyph::new(Shape::Badge, Ink::Orange).labelled(lang.pick('D', '댐'))
}
