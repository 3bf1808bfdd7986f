//! The program's run beside the right one, for a page's player.

use grid_io::lesson::{Lesson, Run, Step};
use grid_io::picture::{Glyph, Shape};
use grid_io::{Ink, Lang, say};

use super::Report;
use crate::problems::account::{Account, Meal};

/// The two runs on the case of the first wrong step, if the program's steps are known.
pub(super) fn two_runs(report: &Report, lang: Lang) -> Option<Lesson> {
    let finding = report.diagnosis.findings.all().iter().find(|it| it.step.is_some())?;
    let step = finding.step.as_ref()?;
    let case = finding.trial.as_ref().map(|trial| &trial.case).or(report.case())?;
    let model = (report.problem.model)(&case.input);
    let caption = match step.is_seen {
        true => lang.pick("Your program, as seen", "내 프로그램 (실행을 지켜본 결과)"),
        false => lang.pick("Your program, as inferred", "내 프로그램 (추정)"),
    };
    let mut lesson = (report.problem.solver.lesson)(case, lang).ok()??;
    lesson.runs[0].steps = model.play(&[]).steps(lang)?;
    let steps = step.account.as_ref()?.steps(lang)?;
    lesson.runs.push(Run { caption: caption.to_owned(), steps });
    lesson.opening_step = step.index;
    Some(lesson)
}

impl Account {
    /// For a page: a step for each meal, or else for each ring of its one search.
    fn steps(&self, lang: Lang) -> Option<Vec<Step>> {
        let mut steps = vec![Step::new(lang.pick("The start.", "시작합니다."))];
        if let Some(meals) = &self.meals {
            steps.extend((1..).zip(meals).map(|(number, meal)| meal.step(number, lang)));
        } else {
            let rings = self.trails.get(&0).filter(|_| self.trails.len() == 1)?.rings()?;
            steps.extend((1..).zip(rings).map(|(distance, ring)| {
                let count = ring.len();
                let sentence =
                    say!(lang, "Ring {distance}: {count} new.", "거리 {distance}: {count}칸.");
                Step::new(sentence).ring(distance, ring)
            }));
        }
        steps.push(match &self.answer {
            Some(answer) => Step::new(lang.pick("The end.", "여기서 끝납니다.")).answer(answer),
            None => Step::new(lang.pick("It comes to no answer.", "답을 내지 못합니다.")),
        });
        Some(steps)
    }
}

impl Meal {
    fn step(&self, number: usize, lang: Lang) -> Step {
        let pos = self.pos;
        let mut sentence = say!(lang, "Meal {number}: {pos}.", "{number}번째 먹이: {pos}.");
        sentence.extend(self.second.map(|it| say!(lang, " Second {it}.", " {it}초.")));
        sentence.extend(self.size.map(|it| say!(lang, " Size {it}.", " 크기 {it}.")));
        let badge = Glyph::new(Shape::Badge, Ink::Blue).labelled(number);
        Step::new(sentence).put(pos, badge).mark(pos, "")
    }
}
