//! Holds a fight against the rules: first the searches, then the arrivals, then the count.

use std::collections::BTreeSet;

use grid_io::{Pos, Text, text};

use super::fight::{self, Outcome};
use super::variants::{FightVariant, Gap, Turns};
use super::{MONSTER, Raid, WALL};
use crate::problems::account::{Account, Fault, Never, WrongStep};
use crate::problems::map::{self, Map};
use crate::problems::search::SearchRules;
use crate::problems::trail::{Cell, Trail};
use crate::problems::trail_check::{Comparison, Task};
use crate::problems::variant::setting;
use crate::problems::{Model, Player, Prediction, Section, Variant};

impl Model for Raid {
    fn predict(&self, variants: &[Variant]) -> Prediction {
        let outcomes = fight::play(self, variants);
        let seconds = Vec::from_iter(outcomes.iter().filter_map(|it| it.arrival));
        let dps = BTreeSet::from_iter(self.players.iter().map(|player| player.dps));
        // What such a program does depends on an order that a tie leaves open.
        let is_open = match setting!(variants, Variant::Fight(FightVariant::Gap(it)) => it) {
            Some(Gap::Unsorted(Turns::ByDps(_))) => dps.len() < self.players.len(),
            Some(Gap::Unsorted(_)) | None => false,
            Some(_) => BTreeSet::from_iter(&seconds).len() < seconds.len(),
        };
        if is_open { Prediction::Unknown } else { Prediction::Number(looters(&outcomes)) }
    }

    fn play(&self, variants: &[Variant]) -> Account {
        let outcomes = fight::play(self, variants);
        let mut arrivals: Vec<i64> = outcomes.iter().filter_map(|it| it.arrival).collect();
        arrivals.sort_unstable();
        let last = arrivals.last().map_or(0, |&it| it as usize);
        let trail = || (0, Trail::of(&self.search(SearchRules::RIGHT, |_| true), last));
        let trails = variants.is_empty().then(trail).into_iter().collect();
        let (arrivals, answer) = (Some(arrivals), Some(looters(&outcomes).to_string()));
        Account { trails, arrivals, answer, ..Account::default() }
    }

    fn map(&self) -> &Map {
        &self.map
    }

    fn sections(&self) -> Vec<Section> {
        let mut sections = Section::header_and_map(self.map.size());
        let list = Text::new("the list of players", "플레이어 목록");
        sections.push(Section { name: list, lines: self.players.len() });
        sections.push(Section { name: Text::new("the HP", "보스의 체력"), lines: 1 });
        sections
    }

    fn players(&self) -> &[Player] {
        &self.players
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.map[pos] == WALL
    }

    fn is_origin(&self, pos: Pos) -> bool {
        self.map[pos].is_ascii_alphabetic() && !self.is_wall(pos)
    }

    fn check(&self, account: &Account) -> Option<WrongStep> {
        let outcomes = fight::play(self, &[]);
        let with_loot = outcomes.iter().filter(|outcome| outcome.has_loot);
        let looters: Vec<Pos> = with_loot.filter_map(|it| map::find(&self.map, it.id)).collect();

        let mut measured = Vec::new();
        for (&search, trail) in &account.trails {
            let Some(origin) = self.origin_of(trail, account.trails.len()) else { continue };
            if origin == self.boss() && self.searches_from_elsewhere(account) {
                // It was meant to begin at a player, and so need not find them all.
                continue;
            }
            let (sought, goals) = self.goals_from(origin, &looters);
            let task = Task {
                size: self.map.size(),
                origin,
                can_pass: &|pos| !self.is_wall(pos),
                goals: if account.is_unfinished { &[] } else { &goals },
                counted: None,
                is_noted: &|pos| self.map[pos].is_ascii_lowercase(),
                content: &|pos| self.content(pos),
            };
            let comparison = Comparison::new(trail, &task);
            if let Some(step) = comparison.first_fault() {
                let step = self.in_the_search_from(origin, step);
                return Some(WrongStep { search, ..step });
            }
            // A search from a player may end as soon as it sees the boss.
            if comparison.measures_every_goal()
                && (origin != self.boss() || comparison.enters_every_goal())
            {
                measured.extend(sought);
            }
        }

        let right = self.play(&[]);
        let arrival = self.wrong_arrival(account, &right);
        if let Some(step) = arrival.or_else(|| self.walled_off_arrival(account, &right)) {
            return Some(step);
        }
        let answer = account.answer.as_ref().filter(|_| account.answer != right.answer)?;
        let what_is_right = if looters.iter().all(|looter| measured.contains(looter)) {
            text!(
                "its search rightly reaches the cell of each player who gets loot.",
                "전리품을 받는 플레이어의 칸에는 탐색이 모두 맞게 도달합니다."
            )
        } else if account.arrivals == right.arrivals {
            text!("it has every arrival right.", "도착 시각은 모두 맞습니다.")
        } else {
            return None;
        };
        Some(self.miscount(what_is_right, answer, &looters))
    }
}

impl Raid {
    fn boss(&self) -> Pos {
        map::find(&self.map, MONSTER).expect("a clean input has a boss")
    }

    /// A search may run from the boss to the players, or from one player to the boss.
    fn origin_of(&self, trail: &Trail, searches: usize) -> Option<Pos> {
        let size = self.map.size();
        let is_the_only_one = searches == 1 && self.players.len() > 1;
        if let Some(start) = trail.start() {
            let start = start.on(size).filter(|&pos| self.is_origin(pos));
            return start.or(is_the_only_one.then(|| self.boss()));
        }
        let first = trail.0.first()?.cell.on(size)?;
        let near = size.neighbours(first).chain([first]);
        let [only] = Vec::from_iter(near.filter(|&pos| self.is_origin(pos)))[..] else {
            return None;
        };
        // With no start to part them, the searches from several players look like one.
        (only == self.boss() || !is_the_only_one).then_some(only)
    }

    fn searches_from_elsewhere(&self, account: &Account) -> bool {
        let mut starts = account.trails.values().filter_map(Trail::start);
        account.trails.len() > 1 && starts.any(|start| start != self.boss().into())
    }

    /// The players whom a search from `origin` is about, and the cells that it must reach for them.
    fn goals_from(&self, origin: Pos, looters: &[Pos]) -> (Vec<Pos>, Vec<Pos>) {
        if origin == self.boss() {
            (looters.to_vec(), looters.to_vec())
        } else if looters.contains(&origin) {
            (vec![origin], vec![self.boss()])
        } else {
            (Vec::new(), Vec::new())
        }
    }

    fn in_the_search_from(&self, origin: Pos, step: WrongStep) -> WrongStep {
        // A search from a player is as good as one from the boss, so no one cell is the right start.
        if let (Fault::Origin, Some(cell)) = (step.fault, step.taken)
            && step.wanted.map(Cell::from) != Some(cell.mirrored())
        {
            let text = text!(
                "its search begins at {cell}, where neither the boss nor a player is.",
                "탐색을 {cell} 칸에서 시작합니다. 그곳에는 보스도 플레이어도 없습니다."
            );
            return WrongStep { text, ..step };
        }
        if origin == self.boss() {
            return step;
        }
        let (id, Text { en, ko }) = (char::from(self.map[origin]), &step.text);
        WrongStep {
            text: text!("from player {id}: {en}", "플레이어 {id}에서 시작한 탐색: {ko}"),
            ..step
        }
    }

    fn content(&self, pos: Pos) -> Text {
        match self.map[pos] {
            WALL => text!("a wall", "벽"),
            MONSTER => text!("the boss's cell", "보스의 칸"),
            id @ b'a'..=b'z' => {
                let id = char::from(id);
                text!("the cell of player {id}", "플레이어 {id}의 칸")
            }
            _ => text!("an open cell", "빈칸"),
        }
    }

    fn wrong_arrival(&self, account: &Account, right: &Account) -> Option<WrongStep> {
        let (theirs, ours) = (account.arrivals.as_ref()?, right.arrivals.as_ref()?);
        let &second = theirs.iter().find(|second| !ours.contains(second))?;
        let seconds = if ours.len() == 1 { "second" } else { "seconds" };
        let ours = list(ours);
        let text = text!(
            "it has a player arrive at second {second}. By the rules they arrive at {seconds} {ours}.",
            "{second}초에 도착하는 플레이어가 있다고 봅니다. 규칙대로라면 도착 시각은 {ours}초입니다."
        );
        Some(WrongStep { number: Some(second), ..Fault::Arrival.at(0, text) })
    }

    /// A 0 or a -1 is a fine mark for "never", unless the fight then takes it for a second.
    fn walled_off_arrival(&self, account: &Account, right: &Account) -> Option<WrongStep> {
        let is_one_walled_off = right.arrivals.as_ref()?.len() < self.players.len();
        let Never { written, second } = account.never.filter(|_| is_one_walled_off)?;
        let as_arrived = self.predict(&[Variant::Fight(FightVariant::WalledOffArriveAt(second))]);
        let is_counted = account.answer != right.answer && as_arrived.output() == account.answer;
        let text = text!(
            "it has a player who is walled off arrive at second {written}.",
            "벽에 막혀서 올 수 없는 플레이어가 {written}초에 도착한다고 봅니다."
        );
        is_counted.then(|| WrongStep { number: Some(written), ..Fault::Arrival.at(0, text) })
    }

    fn miscount(&self, Text { en, ko }: Text, answer: &str, looters: &[Pos]) -> WrongStep {
        let arrivals = self.arrivals();
        let falls =
            (0..).find(|&second| self.damage(&arrivals, second) >= self.hp).unwrap_or_default();
        let names = list(looters.iter().map(|&pos| char::from(self.map[pos])));
        Fault::Answer.at(falls, text!(
            "{en} The boss falls at second {falls}, hit by {names}. It prints \"{answer}\".",
            "{ko} 보스는 {falls}초에 쓰러지고, 그때까지 공격하는 플레이어는 {names}입니다. 그런데 출력은 \"{answer}\"입니다."
        ))
    }
}

fn looters(outcomes: &[Outcome]) -> i64 {
    outcomes.iter().filter(|outcome| outcome.has_loot).count() as i64
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}
