//! `--html`: the water spreads, a ring an hour, and the ring of hour K gets the dams.

use grid_io::lesson::{Board, Lesson, Step};
use grid_io::page::counted;
use grid_io::picture::{Glyph, Shape, Status};
use grid_io::{Grid, Ink, Lang, Pos, say};

use crate::{Answer, Puzzle, history};

pub(crate) fn teach(puzzle: &Puzzle, lang: Lang) -> Lesson {
    let (mut steps, deadline) = (Vec::new(), puzzle.deadline);
    history::watch(puzzle, deadline, |hour, flood| {
        let step = spreading(hour, deadline, flood.front_size(), lang);
        let text = say!(lang, "Hour {hour}; K = {deadline}", "{hour}시간째 (K = {deadline})");
        steps.push(step.ring(hour, flood.front().collect()).status(Status { text, gauge: None }));
    });
    steps.push(ending(&puzzle.dams(), steps.len() - 1, deadline, lang));
    let title = lang.pick("Dam", "댐");
    Lesson::new(lang, title).showing(board(puzzle, lang), steps, lang.pick("hour", "시간"))
}

fn board(Puzzle { streets, lake, .. }: &Puzzle, lang: Lang) -> Board {
    let mut board = Board::new(Grid::from_fn(streets.size(), |pos| !streets.contains(pos)));
    let source = Glyph::new(Shape::Figure, Ink::Blue).labelled('≈');
    board.put(*lake, source.clone());
    board.key(source, lang.pick("the lake", "호수"));
    board.key(dam(lang), lang.pick("a dam", "댐"));
    board.key(Glyph::new(Shape::Fill, Ink::Plain), lang.pick("a building", "건물"));
    board
}

fn spreading(hour: u64, deadline: u64, count: usize, lang: Lang) -> Step {
    let cells = counted(count, "new cell");
    Step::new(match hour {
        0 => say!(
            lang,
            "At hour 0 only the lake is wet. The water spreads one cell an hour, \
             so a cell's distance is the hour at which it gets wet.",
            "처음에는 호수에만 물이 있습니다. 물은 한 시간에 한 칸씩 퍼지므로, \
             호수에서의 거리가 곧 물이 닿는 시간입니다.",
        ),
        _ if hour < deadline => say!(
            lang,
            "The water reaches {cells}: each dry street next to the last ring. \
             No dam is ready yet.",
            "직전에 잠긴 칸과 맞닿은 길 {count}칸에 물이 새로 닿습니다. \
             댐은 아직 완공되지 않았습니다.",
        ),
        _ => say!(
            lang,
            "This is hour K, so the search stops with this ring: \
             the water is just reaching it as the dams are ready.",
            "K시간째이므로 탐색을 여기서 멈춥니다. 물이 이 칸들에 막 닿는 순간에 댐이 완공됩니다.",
        ),
    })
}

fn ending(dams: &[Pos], last_hour: usize, deadline: u64, lang: Lang) -> Step {
    let step = Step::new(match dams {
        [] => say!(
            lang,
            "After hour {last_hour} the water has nowhere to go. \
             At hour {deadline} it reaches nothing new, so there is no place for a dam.",
            "{last_hour}시간째 뒤로는 물이 갈 곳이 없습니다. \
             {deadline}시간째에 새로 닿는 칸이 없으므로 댐을 지을 곳도 없습니다.",
        ),
        _ => say!(
            lang,
            "Every cell that the water first reaches at hour {deadline} gets a dam, \
             dead ends included.",
            "{deadline}시간째에 물이 처음 닿는 칸마다 댐을 짓습니다. 막다른 길도 셉니다.",
        ),
    });
    let build = |step: Step, &pos: &Pos| step.put(pos, dam(lang));
    dams.iter().fold(step, build).answer(Answer::from_count(dams.len()))
}

fn dam(lang: Lang) -> Glyph {
    Glyph::new(Shape::Badge, Ink::Orange).labelled(lang.pick('D', '댐'))
}
