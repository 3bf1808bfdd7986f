//! A flood or a fight is one wave. At each step the program's has spread as far as the lesson's.

use std::ops::RangeInclusive;

use grid_io::lesson::{Lesson, Step};
use grid_io::page::counted;
use grid_io::{Lang, Pos, Size, say};

use super::{Ring, Telling, ending, marked, rings};
use crate::finding;
use crate::problems::account::Account;
use crate::problems::trail::Trail;
use crate::problems::{Case, Problem};

/// What is known of the program's wave.
struct Wave<'a> {
    /// Its search, unless it has one for each player.
    trail: Option<&'a Trail>,
    rings: Vec<Ring>,
    arrivals: &'a [i64],
    size: Size,
    lang: Lang,
}

/// Gives `None` if neither its search nor its arrivals are known.
pub(super) fn tell(
    lesson: &Lesson,
    problem: &Problem,
    case: &Case,
    account: &Account,
    wrong: &finding::Step,
) -> Option<Telling> {
    let wave = Wave::of(account, case.size, lesson.lang)?;
    let right = &lesson.runs.first()?.steps;
    let right_arrivals = (problem.model)(&case.input).play(&[]).arrivals.unwrap_or_default();

    let mut steps = vec![wave.start(wrong.fault.name() == "start")];
    let mut differences = Vec::new();
    let mut reached = 0;
    for right_step in right.get(1..right.len() - 1)? {
        let Some((distance, ring)) = right_step.frontier() else {
            steps.push(Step::new(
                lesson
                    .lang
                    .pick("No step of its is known here.", "이 단계에서 한 일은 알 수 없습니다."),
            ));
            continue;
        };
        if wave.differs_at(distance, ring, &right_arrivals) {
            differences.push(Difference { step: steps.len(), distance });
        }
        let step = Step::new(wave.sentence(distance));
        steps.push(wave.spread(step, reached + 1..=distance));
        reached = distance;
    }
    let end = wave.spread(ending(account, lesson.lang), reached + 1..=u64::MAX);
    // No ring stands out as the frontier any more.
    let end = end.ring(0, Vec::new());
    steps.push(wave.frame_counted(end, problem, case, account));

    let last = steps.len() - 1;
    let named = differences.iter().find(|difference| difference.distance == wrong.index as u64);
    let wrong = match wrong.fault.name() {
        "start" => 0,
        "path" => named.or(differences.first()).map_or(last, |difference| difference.step),
        _ => last,
    };
    Some(Telling { steps, wrong })
}

/// A step at which the two waves are not the same.
struct Difference {
    step: usize,
    distance: u64,
}

impl<'a> Wave<'a> {
    fn of(account: &'a Account, size: Size, lang: Lang) -> Option<Self> {
        let trail = if account.trails.len() == 1 { account.trails.values().next() } else { None };
        let arrivals = account.arrivals.as_deref().unwrap_or_default();
        if trail.is_none() && arrivals.is_empty() {
            return None;
        }
        let rings = trail.map(|trail| rings(trail, size)).unwrap_or_default();
        Some(Self { trail, rings, arrivals, size, lang })
    }

    fn start(&self, is_wrong: bool) -> Step {
        let lang = self.lang;
        let first_mark = self.trail.and_then(|trail| trail.0.first()?.cell.on(self.size));
        let step = match (self.ring(0), first_mark) {
            (&[pos], _) => {
                let sentence =
                    say!(lang, "Its search begins at {pos}.", "{pos} 칸에서 탐색을 시작합니다.");
                Step::new(sentence).mark(pos, "")
            }
            (_, Some(pos)) if is_wrong => {
                let sentence = say!(
                    lang,
                    "The first cell that it marks is {pos}.",
                    "가장 먼저 표시하는 칸은 {pos} 칸입니다."
                );
                Step::new(sentence).mark(pos, "")
            }
            _ => Step::new(lang.pick("It starts.", "시작합니다.")),
        };
        self.spread(step, 0..=0)
    }

    fn sentence(&self, distance: u64) -> String {
        let lang = self.lang;
        let mut sentences = Vec::new();
        if self.has_distances() {
            let count = self.ring(distance).len();
            let cells = counted(count, "cell");
            sentences.push(say!(
                lang,
                "It puts {cells} at distance {distance}.",
                "거리가 {distance}인 것으로 계산한 칸은 {count}개입니다."
            ));
        } else {
            sentences.push(say!(
                lang,
                "Its distances are not known.",
                "탐색에서 구한 거리는 알 수 없습니다."
            ));
        }
        if !self.arrivals.is_empty() {
            let count = arriving_at(self.arrivals, distance);
            let players = counted(count, "player");
            sentences.push(say!(
                lang,
                "It has {players} arrive at second {distance}.",
                "{distance}초에 도착하는 플레이어를 {count}명으로 셉니다."
            ));
        }
        sentences.join(" ")
    }

    /// Adds the rings and the arrivals at these distances. Those before second 0 go with the start.
    fn spread(&self, mut step: Step, distances: RangeInclusive<u64>) -> Step {
        for ring in self.rings.iter().filter(|ring| distances.contains(&ring.distance)) {
            step = step.ring(ring.distance, ring.cells.clone());
        }
        for together in self.arrivals.chunk_by(|a, b| a == b) {
            let second = together[0];
            if distances.contains(&u64::try_from(second).unwrap_or(0)) {
                let count = together.len();
                let arrivals = counted(count, "arrival");
                step = step.log(say!(
                    self.lang,
                    "Second {second}: {arrivals}",
                    "{second}초: {count}명 도착"
                ));
            }
        }
        step
    }

    /// Frames the cells that its answer counts. Without distances, it shows all that it marked.
    fn frame_counted(
        &self,
        mut step: Step,
        problem: &Problem,
        case: &Case,
        account: &Account,
    ) -> Step {
        let Some(trail) = self.trail else { return step };
        if !self.has_distances() {
            return step.seen(marked(trail, self.size));
        }
        let Some(hour) = (problem.counted_distance)(&case.input) else { return step };
        let follows_from_them = (problem.model)(&case.input).answer_from(trail) == account.answer;
        let label = if follows_from_them {
            self.lang.pick("counted", "답으로 센 칸")
        } else {
            self.lang.pick("its cells of hour K", "K시간째로 계산한 칸")
        };
        for &pos in self.ring(hour as u64) {
            step = step.mark(pos, label);
        }
        step
    }

    fn differs_at(&self, distance: u64, right_ring: &[Pos], right_arrivals: &[i64]) -> bool {
        let mut right_ring = right_ring.to_vec();
        right_ring.sort_unstable();
        let in_cells = self.has_distances() && self.ring(distance) != right_ring;
        let in_arrivals = !self.arrivals.is_empty()
            && arriving_at(self.arrivals, distance) != arriving_at(right_arrivals, distance);
        in_cells || in_arrivals
    }

    fn has_distances(&self) -> bool {
        !self.rings.is_empty()
    }

    fn ring(&self, distance: u64) -> &[Pos] {
        let ring = self.rings.iter().find(|ring| ring.distance == distance);
        ring.map_or(&[], |ring| &ring.cells)
    }
}

fn arriving_at(arrivals: &[i64], second: u64) -> usize {
    arrivals.iter().filter(|&&arrival| u64::try_from(arrival) == Ok(second)).count()
}
