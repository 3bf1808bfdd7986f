//! The damage in words: of one second, and of a *stretch* in which the same players hit.

use grid_io::lesson::Step;
use grid_io::page::counted;
use grid_io::say;

use super::{Story, joined, names};
use crate::Outcome;

impl Story<'_> {
    /// Who hits in `second`, and what that leaves of the boss.
    pub(super) fn hits(&self, second: u64) -> String {
        let (lang, attackers) = (self.lang, self.attackers(second));
        let (who, dps, hp) =
            (names(&attackers), total_dps(&attackers), self.hp(second - 1, second));
        let sum = joined(attackers.iter().map(|attacker| attacker.player.dps), " + ");
        let hits = match attackers.len() {
            0 => say!(lang, "Nobody hits yet.", "아직 아무도 공격하지 않습니다."),
            1 => say!(
                lang,
                "Player {who} hits for {dps}: {hp}.",
                "{who} 플레이어가 {dps}만큼 피해를 줍니다({hp})."
            ),
            _ => say!(
                lang,
                "Players {who} hit together for {sum} = {dps}: {hp}.",
                "{who} 플레이어가 동시에 {sum} = {dps}만큼 피해를 줍니다({hp})."
            ),
        };
        let falls = self.battle.defeated_at == Some(second);
        hits + if falls { lang.pick(" The boss falls.", " 보스가 쓰러집니다.") } else { "" }
    }

    /// All the seconds after `now`, in which nobody arrives, up to the boss's fall at `end`.
    pub(super) fn rest_of_the_fight(&self, now: u64, end: u64) -> Step {
        let (hp, dps) = (self.hp_left(now), total_dps(&self.attackers(end)));
        let (count, seconds) = (end - now, counted(end - now, "second"));
        let step = Step::new(say!(
            self.lang,
            "Nobody else will arrive, so we skip ahead from second {now} to second {end}. \
             At {dps} dps in all, the last {hp} HP take {seconds}: {hp} ÷ {dps}, rounded up.",
            "더 도착할 플레이어가 없으므로 {now}초에서 {end}초로 건너뜁니다. dps의 합이 \
             {dps}이므로 남은 HP를 다 깎는 데 {count}초가 걸립니다({hp} ÷ {dps}, 올림).",
        ));
        self.log_stretch(step, end)
    }

    /// Logs the stretch that ends with the hits of second `last`, if anyone hits by then.
    pub(super) fn log_stretch(&self, step: Step, last: u64) -> Step {
        let (lang, attackers) = (self.lang, self.attackers(last));
        let Some(before) = attackers.iter().filter_map(|attacker| attacker.arrival).max() else {
            return step;
        };
        let (first, count, dps) = (before + 1, last - before, total_dps(&attackers));
        let when = match count {
            1 => say!(lang, "Second {last}", "{last}초"),
            _ => say!(lang, "Seconds {first}–{last}", "{first}~{last}초"),
        };
        let (damage, hp) = (count * dps, self.hp(before, last));
        let step = step.log(say!(
            lang,
            "{when}: {count} s × {dps} dps = {damage} damage, {hp}",
            "{when}: {count}초 × dps {dps} = 피해 {damage}, {hp}"
        ));
        if self.battle.defeated_at != Some(last) {
            return step;
        }
        step.log(say!(lang, "Second {last}: the boss falls", "{last}초: 보스가 쓰러짐"))
            .milestone_named(lang.pick("boss falls", "보스 쓰러짐"))
    }

    /// Those who hit in `second`.
    fn attackers(&self, second: u64) -> Vec<Outcome> {
        self.those(|outcome| outcome.arrival.is_some_and(|arrival| arrival < second))
    }

    fn hp(&self, earlier: u64, later: u64) -> String {
        format!("HP {} → {}", self.hp_left(earlier), self.hp_left(later))
    }

    fn hp_left(&self, second: u64) -> u64 {
        self.battle.hp_left(self.puzzle.hp, second)
    }
}

fn total_dps(attackers: &[Outcome]) -> u64 {
    attackers.iter().map(|attacker| attacker.player.dps).sum()
}
