//! Each player's fate in words: in time, just too late, still on the way, or walled off.

use grid_io::lesson::Step;
use grid_io::page::counted;
use grid_io::{Pos, say};

use super::{Story, figure, joined, names};
use crate::Outcome;
use crate::picture::{LOOT, TOO_LATE};

impl Story<'_> {
    /// Whether those who arrive in `second` are in time. They all share one fate.
    pub(super) fn meeting(&self, met: &[Outcome], second: u64) -> String {
        let (who, next) = (names(met), second + 1);
        if met[0].loot {
            say!(
                self.lang,
                "At distance {second} the wave meets {who}. The boss is still standing, \
                 so that means hits from second {next} on, and loot.",
                "거리 {second}에서 {who} 플레이어를 만납니다. \
                 보스가 아직 살아 있으므로 {next}초부터 공격하고 전리품을 받습니다.",
            )
        } else {
            say!(
                self.lang,
                "At distance {second} the wave meets {who}, just too late: \
                 a first hit would come only at second {next}.",
                "거리 {second}에서 {who} 플레이어를 만나지만, \
                 공격은 {next}초부터 할 수 있으므로 한발 늦었습니다.",
            )
        }
    }

    pub(super) fn log_arrival(&self, step: Step, met: &[Outcome], second: u64) -> Step {
        let (lang, who, step) = (self.lang, names(met), settle(step, met));
        if !met[0].loot {
            return step.log(say!(
                lang,
                "No loot for {who}: arrival at second {second}, just as the boss falls",
                "{who} 못 받음: 보스가 쓰러지는 {second}초에 도착"
            ));
        }
        let dps = joined(met.iter().map(|outcome| outcome.player.dps), " + ");
        step.milestone_named(say!(lang, "arrival of {who}", "{who} 도착")).log(say!(
            lang,
            "Second {second}: arrival of {who}, adding {dps} dps",
            "{second}초: {who} 도착, dps {dps} 추가"
        ))
    }

    /// Those who arrive after `second`, the earliest first, each with the arrival and the route.
    pub(super) fn still_on_the_way(&self, second: u64) -> Vec<(u64, Outcome, Vec<Pos>)> {
        let everyone = self.battle.outcomes.iter().zip(self.puzzle.routes());
        let mut late: Vec<_> = everyone
            .filter_map(|(&outcome, route)| Some((outcome.arrival?, outcome, route)))
            .filter(|&(arrival, ..)| arrival > second)
            .collect();
        late.sort_by_key(|&(arrival, ..)| arrival);
        late
    }

    /// One who arrives after the boss's `fall`. The wave has so far `reached` that distance.
    pub(super) fn too_late(
        &self,
        outcome: &Outcome,
        arrival: u64,
        fall: u64,
        reached: u64,
    ) -> Step {
        let (lang, id, short) = (self.lang, outcome.player.id, arrival - fall);
        let cells = counted(short, "cell");
        let wave = if arrival == reached {
            say!(
                lang,
                "Player {id} is at distance {arrival} too.",
                "{id} 플레이어도 거리가 {arrival}입니다.",
            )
        } else {
            say!(
                lang,
                "The fight is over, so the wave skips ahead to {id}, at distance {arrival}.",
                "전투는 끝났으니 거리가 {arrival}인 {id} 플레이어까지 탐색을 건너뜁니다.",
            )
        };
        let step = Step::new(say!(
            lang,
            "{wave} When the boss falls at second {fall}, {id} is still on the way, \
             with {cells} to go: no hit, and no loot.",
            "{wave} 보스가 쓰러지는 {fall}초에 아직 {short}칸을 더 가야 하므로, \
             공격하지 못해 전리품도 받지 못합니다.",
        ));
        settle(step, &[*outcome]).milestone_named(say!(lang, "{id} is late", "{id} 늦음")).log(
            say!(
                lang,
                "No loot for {id}: still on the way, due at second {arrival}",
                "{id} 못 받음: 아직 가는 중 ({arrival}초에 도착)"
            ),
        )
    }

    /// The step for those whom the wave never meets, if there are any.
    pub(super) fn walled_off(&self) -> Option<Step> {
        let (lang, cut_off) = (self.lang, self.those(|outcome| outcome.arrival.is_none()));
        if cut_off.is_empty() {
            return None;
        }
        let who = names(&cut_off);
        let step = Step::new(say!(
            lang,
            "Here is the wave at its very end. It has filled every cell that has a way to the \
             boss, and never met {who}. Walls block every route, so no hit, and no loot.",
            "탐색을 끝까지 마친 모습입니다. 보스와 이어진 칸을 모두 채웠는데도 {who} 플레이어를 \
             만나지 못했습니다. 벽에 막혀 보스에게 갈 수 없으므로 전리품을 받지 못합니다.",
        ));
        let step = settle(step, &cut_off).milestone_named(lang.pick("walled off", "벽에 막힘"));
        Some(step.log(say!(lang, "No loot for {who}: walled off", "{who} 못 받음: 벽에 막힘")))
    }
}

/// Points at some players, and shows from now on whether they get loot.
fn settle(step: Step, outcomes: &[Outcome]) -> Step {
    outcomes.iter().fold(step, |step, &Outcome { player, loot, .. }| {
        let (ink, sign) = if loot { (LOOT, '+') } else { (TOO_LATE, '×') };
        let figure = figure(ink, format_args!("{}{sign}", player.id));
        step.put(player.start, figure).mark(player.start, "")
    })
}
