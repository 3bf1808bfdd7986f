//! A page's player: the solver's own lesson, and beside it the program's run as far as it is known.
//!
//! The program's run gets one step for each of the lesson's, so that both show the same moment.

mod hunt;
mod wave;

use anyhow::Result;
use grid_io::lesson::{Bookmark, Lesson, Run, Step};
use grid_io::{Lang, Pos, Size};

use super::{Prose, block};
use crate::finding::Finding;
use crate::problems::Case;
use crate::problems::account::Account;
use crate::problems::trail::Trail;
use crate::text::clip;

/// The program's steps, and which of them is the wrong one.
struct Telling {
    steps: Vec<Step>,
    wrong: usize,
}

/// The right run on `case`, beside the program's if the finding has that. A large map gets none.
pub(super) fn lesson(
    prose: Prose,
    case: &Case,
    finding: Option<&Finding>,
) -> Result<Option<Lesson>> {
    let Prose { report, lang, .. } = prose;
    let Some(mut lesson) = (report.problem.solver.lesson)(case, lang)? else { return Ok(None) };
    let Some(wrong) = finding.and_then(|finding| finding.step.as_ref()) else {
        return Ok(Some(lesson));
    };
    let Some(account) = &wrong.account else { return Ok(Some(lesson)) };

    let telling = if account.meals.is_some() {
        hunt::tell(&mut lesson, case.size, account, wrong)
    } else {
        wave::tell(&lesson, report.problem, case, account, wrong)
    };
    let Some(telling) = telling else { return Ok(Some(lesson)) };
    let caption = if wrong.is_seen {
        lang.pick("Your program, as seen", "내 프로그램 (실행을 지켜본 결과)")
    } else {
        lang.pick("Your program, as inferred", "내 프로그램 (추정)")
    };
    lesson.runs.push(Run { caption: caption.to_owned(), steps: telling.steps });
    lesson.opening_step = telling.wrong;
    lesson.bookmark = Some(Bookmark {
        name: lang.pick("Wrong step", "틀린 단계").to_owned(),
        note: block::sentence(prose, wrong),
    });
    Ok(Some(lesson))
}

/// The last step of a program's run.
fn ending(account: &Account, lang: Lang) -> Step {
    match &account.answer {
        Some(answer) => {
            Step::new(lang.pick("It ends here.", "여기서 끝납니다.")).answer(clip(answer, 1))
        }
        None => Step::new(lang.pick("It comes to no answer.", "답을 내지 못합니다.")),
    }
}

/// The cells of the map that one search gave one distance.
struct Ring {
    distance: u64,
    cells: Vec<Pos>,
}

/// The rings of a search, the nearest first. A cell is in one for each distance that it was given.
fn rings(trail: &Trail, size: Size) -> Vec<Ring> {
    let mut marks = Vec::new();
    for mark in &trail.0 {
        let distance = mark.distance.and_then(|distance| u64::try_from(distance).ok());
        marks.extend(distance.zip(mark.cell.on(size)));
    }
    marks.sort_unstable();
    marks.dedup();
    let ring = |marks: &[(u64, Pos)]| Ring {
        distance: marks[0].0,
        cells: marks.iter().map(|&(_, pos)| pos).collect(),
    };
    marks.chunk_by(|a, b| a.0 == b.0).map(ring).collect()
}

/// The cells of the map that a search marked, with a distance or without.
fn marked(trail: &Trail, size: Size) -> impl Iterator<Item = Pos> {
    trail.0.iter().filter_map(move |mark| mark.cell.on(size))
}
