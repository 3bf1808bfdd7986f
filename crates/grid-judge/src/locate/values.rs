//! For each kind of wrong value: where to pick its chain up, and which link of it is to blame.

use std::cmp::Reverse;

use grid_io::text;

use super::origin::Link;
use super::{Lead, Scene, Witness, label};
use crate::finding::Label;
use crate::problems::account::Fault;
use crate::problems::trail::Cell;
use crate::record::{Action, Piece, Recording, Site, Value};
use crate::source::Node;

/// The line that one witness blames, and the others that its value came through.
struct Blame {
    label: Label,
    chain: Vec<Label>,
}

impl Scene<'_> {
    /// The line that the most witnesses blame. Gives `None` if most blame none, as for a decision.
    pub(super) fn locate_a_value(self, witnesses: &[Witness]) -> Option<Lead> {
        let blames: Vec<Option<Blame>> =
            witnesses.iter().map(|witness| self.blame(witness)).collect();
        let line = |index: usize| blames[index].as_ref().map(|blame| blame.label.line);
        let votes =
            |index: usize| (0..blames.len()).filter(|&other| line(other) == line(index)).count();
        let witness = (0..blames.len()).max_by_key(|&index| (votes(index), Reverse(index)))?;
        let Blame { label, chain } = blames.into_iter().nth(witness)??;
        Some(Lead { witness, labels: vec![label], suspects: chain })
    }

    fn blame(self, witness: &Witness) -> Option<Blame> {
        match witness.step.fault {
            Fault::Origin => self.wrong_start(witness),
            Fault::FirstSize => self.blame_the_origin(witness.run, self.size_in_use(witness)?),
            Fault::Growth => self.wrong_growth(witness),
            Fault::Distance => self.wrong_distance(witness),
            Fault::Detour => self.wrong_turn(witness).or_else(|| self.wrong_distance(witness)),
            Fault::Clock => self.wrong_clock(witness),
            Fault::Arrival => self.wrong_arrival(witness),
            Fault::Answer => self.wrong_answer(witness),
            _ => None,
        }
    }

    /// The size, as a test in the step's round has it.
    pub(super) fn size_in_use(self, Witness { run, step, .. }: &Witness) -> Option<Link> {
        let size = self.roles.size?;
        let used = (*size.by_round(run, self.roles.hunt.as_ref()?).get(step.search)?)?;
        Some(Link { time: used.time, place: size.place, number: used.value })
    }

    fn wrong_start(self, witness @ Witness { run, step, .. }: &Witness) -> Option<Blame> {
        if let Some(meal) =
            step.search.checked_sub(1).and_then(|it| self.roles.meals(run).get(it).copied())
        {
            let (pos, start) = (meal.value, step.taken?);
            let fact = text!(
                "it eats at {pos} here, and then searches from {start}",
                "여기서 {pos} 칸의 먹이를 먹고, 다음 탐색은 {start} 칸에서 시작합니다"
            );
            return Some(Blame {
                label: label(self.site(run, meal.time).node, fact),
                chain: Vec::new(),
            });
        }
        let time = *self.mark_times(witness).first()?;
        let chain = self.follow(run, self.link(run, time, self.roles.reading()?.row.nth)?, None);
        let blame = self.blame_link(run, &chain, self.last_outside_a_loops_head(run, &chain)?)?;
        let label = self.swapped_lake(witness).unwrap_or(blame.label);
        Some(Blame { label, ..blame })
    }

    /// Any line from the read to the search could swap the two back. The read is the first.
    fn swapped_lake(self, Witness { run, step, .. }: &Witness) -> Option<Label> {
        if step.taken? != Cell::from(step.wanted?).mirrored() {
            return None;
        }
        let read = self.site(run, self.roles.read_of_the_lake(run)?);
        let fact = text!(
            "the lake is read here: first its column, then its row",
            "여기서 호수의 위치를 읽습니다. 열이 먼저, 행이 나중에 나옵니다"
        );
        Some(Label { text: Some(fact), ..Label::on(read.node.line()) })
    }

    /// The link nearest to the origin that is not in a loop's head, or else the chain's first. A
    /// loop over the map or the hours gives every value in turn, so the fault is in taking one.
    fn last_outside_a_loops_head(self, run: &Recording, chain: &[Link]) -> Option<Link> {
        let is_outside = |link: &&Link| !self.site(run, link.time).is_in_a_loops_head();
        chain.iter().rfind(is_outside).or(chain.first()).copied()
    }

    /// Growing to a wrong size is a value. Growing or not is a decision.
    fn wrong_growth(self, witness @ Witness { run, step, .. }: &Witness) -> Option<Blame> {
        let chain = self.follow(run, self.size_in_use(witness)?, None);
        let origin = *chain.last()?;
        let is_new = self.window(witness).contains(&origin.time);
        let before = witness.account.meals.as_ref()?.get(step.search.wrapping_sub(2));
        let before = before.map_or(witness.account.first_size, |meal| meal.size)? as i64;
        let is_a_plain_step = origin.number == before || origin.number == before + 1;
        if is_new && !is_a_plain_step { self.blame_link(run, &chain, origin) } else { None }
    }

    /// The size is worked out rightly, and the next search does not get it.
    pub(super) fn locate_a_lost_size(
        self,
        witness @ Witness { run, step, .. }: &Witness,
    ) -> Option<Lead> {
        let size = self.roles.size.filter(|_| step.fault == Fault::Growth)?;
        let name = self.sites()[size.site].parts[size.place].node.as_place()?.name;
        let (right, used) = (step.number?, self.size_in_use(witness)?.number);
        let grows = |&time: &usize| {
            let site = self.site(run, time);
            site.is_write() && site.name == name && run.events[time].numbers == [right]
        };
        let growth = self.site(run, self.window(witness).rfind(grows)?);
        let fact = text!(
            "gives {right}, but the next search has {used}",
            "여기서 {right}까지 커지지만, 다음 탐색에서 쓰는 값은 {used}입니다"
        );
        (used < right).then(|| Lead { labels: vec![label(growth.node, fact)], ..Lead::default() })
    }

    /// The chain ends where it leaves this cell: the neighbour's distance was right.
    fn wrong_distance(self, Witness { run, step, .. }: &Witness) -> Option<Blame> {
        let distances = self.roles.distances?;
        let searches = self.roles.searches(run).remove(&step.search)?;
        let marks =
            searches.iter().flat_map(|search| (0..search.cells.len()).map(move |it| (search, it)));
        let (search, index) = { marks }.nth(step.mark?)?;
        let first =
            self.link(run, distances.raw(run, search, index)?.time, distances.column.nth)?;

        let mut chain = self.follow(run, first, step.taken);
        let is_a_store = |link: &Link| {
            let site = self.site(run, link.time);
            site.fills_a_container() || site.action == Action::Call
        };
        let is_anothers =
            |link: &Link| is_a_store(link) && !self.is_about(run, link.time, step.taken);
        if let Some(others) = chain.iter().skip(1).position(is_anothers) {
            chain.truncate(others + 1);
            let own = chain.iter().rposition(is_a_store).unwrap_or(0);
            chain.truncate(own + 1);
        }
        self.blame_link(run, &chain, self.last_outside_a_loops_head(run, &chain)?)
    }

    /// The distance was counted rightly from the cell that was taken next, so that was the wrong one.
    fn wrong_turn(self, witness @ Witness { run, step, .. }: &Witness) -> Option<Blame> {
        // From a start that was not seen, the way may be a shortest one.
        witness.account.trails.get(&step.search)?.start()?;
        let marked = *self.mark_times(witness).get(step.mark?)?;
        let takes = |node: &Node| node.as_call().is_some_and(|call| call.hands_out_an_item());
        let mut sources = (0..marked).rev().filter_map(|time| self.site(run, time).source);
        let taker = sources.find_map(|source| source.descendants().find(takes))?;
        let cell = step.taken?;
        let fact = text!(
            "the cell that this hands out leads to {cell} by a longer way",
            "여기서 꺼낸 칸에서 {cell} 칸으로 가면 돌아가는 길입니다"
        );
        Some(Blame { label: label(taker, fact), chain: Vec::new() })
    }

    fn wrong_clock(self, witness @ Witness { run, step, .. }: &Witness) -> Option<Blame> {
        let chain = self.follow(run, self.seconds_added(witness)?, step.taken);
        match self.listed_with_anothers_distance(witness, &chain) {
            Some(listed) => self.blame_link(run, &chain, listed),
            None => self.blame_outside_the_search(run, &chain),
        }
    }

    /// The push that lists the meal with a distance which the search gave to another cell.
    fn listed_with_anothers_distance(
        self,
        Witness { run, step, .. }: &Witness,
        chain: &[Link],
    ) -> Option<Link> {
        let is_of_the_meal = |link: &Link| self.is_about(run, link.time, step.taken);
        let mark = *chain.iter().find(|link| self.is_a_mark(run, link.time))?;
        if is_of_the_meal(&mark) && !self.is_only_an_index(run, mark, step.taken) {
            return None;
        }
        let later = chain.iter().copied().filter(|link| link.time > mark.time);
        later.filter(is_of_the_meal).find(|link| self.site(run, link.time).action == Action::Push)
    }

    /// What is added to the clock for the step's meal, or else the clock's new value.
    pub(super) fn seconds_added(self, Witness { run, step, .. }: &Witness) -> Option<Link> {
        let hunt = self.roles.hunt.as_ref()?;
        let time = hunt.seconds(run).get(step.search)?.time;
        let amount = self.site(run, time).places_of(Piece::Amount).next().and_then(|place| {
            Some(Link { time, place, number: run.events[time].values[place].number()? })
        });
        amount.or(self.link(run, time, hunt.clock?.nth))
    }

    fn wrong_arrival(self, Witness { run, step, .. }: &Witness) -> Option<Blame> {
        let column = self.roles.arrivals?.column;
        let time = column.values(run).find(|arrival| Some(arrival.value) == step.number)?.time;
        let chain = self.follow(run, self.link(run, time, column.nth)?, None);
        self.blame_outside_the_search(run, &chain)
    }

    fn wrong_answer(self, Witness { run, .. }: &Witness) -> Option<Blame> {
        let number = Value::Text(run.answer()?.to_owned()).numbers().first().copied()?;
        let mut prints = (0..run.events.len()).rev().filter(|&time| self.prints(run, time));
        let link = prints.find_map(|time| {
            let nth = run.events[time].numbers.iter().position(|&printed| printed == number)?;
            self.link(run, time, nth)
        })?;
        let chain = self.follow(run, link, None);
        match chain[..] {
            [.., copy, origin] if self.is_a_tick(run, origin) => self.blame_link(run, &chain, copy),
            _ => self.blame_link(run, &chain, *chain.last()?),
        }
    }

    /// A clock that ticks with each step of a hunt's search rightly runs on after the last meal.
    /// The fault is to take it for the answer then.
    fn is_a_tick(self, run: &Recording, link: Link) -> bool {
        let site = self.site(run, link.time);
        let steps_by_one =
            site.action == Action::Update && site.source.is_none_or(Node::is_literal);
        steps_by_one && self.roles.hunt.as_ref().is_some_and(|hunt| hunt.clock.is_none())
    }

    /// Java gathers its output in a `StringBuilder`, and prints that.
    fn prints(self, run: &Recording, time: usize) -> bool {
        let site = self.site(run, time);
        let prints_it =
            |print: &Site| print.action == Action::Print && print.node.mentions(site.name);
        site.action == Action::Print
            || site.action == Action::Push && self.sites().iter().any(prints_it)
    }

    fn blame_the_origin(self, run: &Recording, link: Link) -> Option<Blame> {
        let chain = self.follow(run, link, None);
        self.blame_link(run, &chain, *chain.last()?)
    }

    /// No fault of the search explains this value. So if it is one of its distances, it was misused.
    fn blame_outside_the_search(self, run: &Recording, chain: &[Link]) -> Option<Blame> {
        let origin = *chain.last()?;
        let site = self.site(run, origin.time);
        let distance = self.roles.distances.map(|it| &self.sites()[it.column.site]);
        let is_a_distance = distance.is_some_and(|it| it.name == site.name)
            || distance.is_some() && site.fills_a_container() && self.adds_one(run, origin);
        self.blame_link(run, chain, if is_a_distance { chain[0] } else { origin })
    }

    fn adds_one(self, run: &Recording, link: Link) -> bool {
        let code = super::origin::expression(self.site(run, link.time), link);
        code.is_some_and(|code| code.text().replace(' ', "").ends_with("+1"))
    }

    fn blame_link(self, run: &Recording, chain: &[Link], blamed: Link) -> Option<Blame> {
        let chain = chain.iter().rev().map(|&link| self.value_label(run, link)).collect();
        Some(Blame { label: self.value_label(run, blamed), chain })
    }
}
