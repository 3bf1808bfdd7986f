//! A hunt has its start, and then two steps for each meal: the search, and the meal itself.

use std::mem;

use grid_io::lesson::{Lesson, Step};
use grid_io::picture::Glyph;
use grid_io::{Lang, Pos, Size, say};

use super::{Telling, ending, marked, rings};
use crate::finding;
use crate::problems::account::{Account, Meal};
use crate::problems::trail::Trail;

/// A run that never ends has more meals than anyone would step through.
const MOST_MEALS: usize = 1000;

/// Stands for a size that was not seen.
const UNKNOWN_SIZE: &str = "?";

/// Tells the program's hunt, and makes each search of the lesson one step to match.
pub(super) fn tell(
    lesson: &mut Lesson,
    size: Size,
    account: &Account,
    wrong: &finding::Step,
) -> Option<Telling> {
    let lang = lesson.lang;
    let meals = account.meals.as_ref().filter(|meals| meals.len() <= MOST_MEALS)?;
    let right = &mut lesson.runs.first_mut()?.steps;
    let mut here = *right.first()?.frontier()?.1.first()?;
    let hunter = lesson.board.piece_at(here)?;
    *right = with_whole_searches(mem::take(right));

    let mut steps = vec![start(hunter, here, account.first_size, lang)];
    for (before, meal) in meals.iter().enumerate() {
        steps.push(search(account.trails.get(&before), here, size, lang));
        steps.push(
            eating(meal, before + 1, lang).put(here, None).put(meal.pos, sized(hunter, meal.size)),
        );
        here = meal.pos;
    }
    steps.push(search(account.trails.get(&meals.len()), here, size, lang));
    steps.push(ending(account, lang));

    let its_meal = 2 * wrong.index;
    let wrong = match wrong.fault.name() {
        "count" => steps.len().max(right.len()) - 1,
        "path" => its_meal.saturating_sub(1),
        // A later search may begin at a wrong cell.
        "start" if wrong.fault.is_in_the_search() => its_meal.saturating_sub(1),
        _ => its_meal,
    };
    Some(Telling { steps, wrong })
}

/// The solver shows a search ring by ring, up to the meal or the end that follows it.
fn with_whole_searches(steps: Vec<Step>) -> Vec<Step> {
    let last = steps.len() - 1;
    let mut whole = Vec::new();
    let mut search: Option<Step> = None;
    for (index, step) in steps.into_iter().enumerate() {
        if index == 0 || index == last || step.is_milestone() {
            whole.extend(search.take());
            whole.push(step);
        } else {
            search = Some(search.unwrap_or_default().then(step));
        }
    }
    whole
}

fn start(hunter: &Glyph, pos: Pos, size: Option<usize>, lang: Lang) -> Step {
    let sentence = match size {
        Some(size) => say!(lang, "It starts at size {size}.", "처음 크기는 {size}입니다."),
        None => say!(lang, "Its size was not seen.", "처음 크기는 확인하지 못했습니다."),
    };
    Step::new(sentence).put(pos, sized(hunter, size))
}

fn search(trail: Option<&Trail>, here: Pos, size: Size, lang: Lang) -> Step {
    let Some(trail) = trail else {
        let unknown =
            lang.pick("This search of its is not known.", "이 탐색의 과정은 알 수 없습니다.");
        return Step::new(unknown).search_from(here);
    };
    let rings = rings(trail, size);
    if rings.is_empty() {
        let sentence = lang.pick(
            "Its search marks these cells. Its distances were not seen.",
            "탐색이 표시한 칸입니다. 거리는 확인하지 못했습니다.",
        );
        return Step::new(sentence).search_from(here).seen(marked(trail, size));
    }
    let sentence = lang.pick("Its search gives these distances.", "탐색에서 구한 거리입니다.");
    let origin = if rings[0].distance == 0 { rings[0].cells[0] } else { here };
    let mut step = Step::new(sentence).search_from(origin).seen(marked(trail, size));
    // The farthest go first, so that a cell is left with the least distance that it was given.
    for ring in rings.into_iter().rev() {
        step = step.ring(ring.distance, ring.cells);
    }
    // No ring stands out as the frontier.
    step.ring(0, Vec::new())
}

fn eating(meal: &Meal, number: usize, lang: Lang) -> Step {
    let pos = meal.pos;
    let mut line = say!(lang, "Meal {number}: {pos}", "먹이 {number}: {pos}");
    if let Some(second) = meal.second {
        line += &say!(lang, ", {second} s in all", ", 합계 {second}초");
    }
    if let Some(size) = meal.size {
        line += &say!(lang, ", size {size}", ", 크기 {size}");
    }
    let sentence = say!(lang, "It eats at {pos}.", "{pos} 칸에서 먹습니다.");
    Step::new(sentence).log(line).mark(pos, "").milestone()
}

fn sized(hunter: &Glyph, size: Option<usize>) -> Glyph {
    match size {
        Some(size) => hunter.clone().labelled(size),
        None => hunter.clone().labelled(UNKNOWN_SIZE),
    }
}
