//! The fight as people get it wrong.

use grid_io::Text;

use super::variants::FightVariant::*;
use super::variants::{Ahead::*, Damage::*, Gap::*, Sum, Turns::*, WalledOff::*};
use crate::problems::Variant::{self, Fight};
use crate::problems::search::all_direction_orders;
use crate::problems::{Mistake, search_mistakes};

pub(crate) const OVERFLOW: &str = "overflow-32-bit";

pub(super) const ALL: &[&Mistake] = &[
    &Mistake::new(
        "late-hit-counts",
        || vec![Fight(AliveAtZero)],
        "The program lets a player hit a boss that is at exactly 0 HP. The boss falls as soon as \
         HP <= 0, so a player gets loot only if HP > 0 after the second of arrival.",
        "체력이 정확히 0인 보스를 아직 살아 있다고 봅니다. 보스는 체력이 0 이하가 되는 순간 \
         쓰러지므로, 도착한 시각의 공격까지 반영한 뒤에도 보스의 체력이 0보다 커야 전리품을 받습니다.",
    ),
    &Mistake::new(
        "same-second-split",
        one_by_one,
        "The program checks the boss's HP between hits of the same second, and so drops players \
         who arrived in time. Let everyone who has arrived hit, and only then check.",
        "같은 초에 일어나는 공격 사이사이에 보스의 체력을 확인해서, 제때 도착한 플레이어를 \
         빠뜨립니다. 도착한 플레이어가 모두 공격한 뒤에 체력을 확인하세요.",
    ),
    &Mistake::new(
        "arrival-counts-as-hit",
        || vec![Fight(ChecksAfter(-1))],
        "The program counts a player who arrives in the very second in which the boss falls. The \
         first hit comes a second after the arrival: take off that second's damage, and then count.",
        "보스가 쓰러지는 바로 그 초에 도착한 플레이어도 셉니다. 첫 공격은 도착하고 1초 뒤입니다. \
         그 시각의 피해만큼 보스의 체력을 먼저 깎고, 보스가 살아 있을 때만 세세요.",
    ),
    &Mistake::new(
        "last-hit-not-counted",
        || vec![Fight(ChecksAfter(1))],
        "The program leaves out a player whose first hit lands in the second in which the boss \
         falls. That hit counts: a player needs only to find the boss alive on arrival.",
        "보스가 쓰러지는 초에 첫 공격을 한 플레이어를 세지 않습니다. 그 공격도 인정됩니다. \
         도착했을 때 보스가 살아 있기만 하면 됩니다.",
    ),
    &Mistake::new(
        "damage-not-per-second",
        || [OneHitEach, OneSecondPerArrival].map(Damage).map(Fight).into(),
        "The program deals damage when a player arrives, not in every second. Between two \
         arrivals the boss loses (the seconds between them) × (the dps of all who are there).",
        "매초가 아니라 플레이어가 도착할 때만 피해를 줍니다. 다음 플레이어가 도착할 때까지 보스는 (그 사이의 \
         시간) × (도착해 있는 플레이어의 dps 합)만큼 체력을 잃습니다.",
    ),
    &Mistake::new(
        "second-per-cell",
        || all_direction_orders().map(SecondPerCell).map(Fight).collect(),
        "A second passes for each cell that is taken from the queue. It should pass once for each \
         ring: note each player's distance first, and fight after the search.",
        "큐에서 칸을 하나 꺼낼 때마다 1초를 더하고 있습니다. 같은 거리의 칸을 모두 꺼내야 1초입니다. 먼저 \
         플레이어마다 거리를 구하고, 전투는 탐색이 끝난 뒤에 계산하세요.",
    ),
    &Mistake::new(
        "dps-not-summed",
        || vec![Fight(Damage(OnlyNewestHits))],
        "Only the player who arrived last deals damage. Everyone who has arrived keeps hitting, so \
         add each newcomer's dps to a running total.",
        "가장 나중에 도착한 플레이어만 피해를 줍니다. 도착한 플레이어는 모두 계속 공격하므로, 새로 \
         온 플레이어의 dps를 합계에 더하세요.",
    ),
    &Mistake::new(
        "negative-damage",
        || vec![Fight(Damage(LatecomersHeal))],
        "For a player who has not arrived yet, (now - arrival) × dps is negative, and the program \
         adds it all the same. Count only those who arrived before.",
        "아직 도착하지 않은 플레이어는 (현재 시각 - 도착 시각) × dps가 음수인데, 그 값까지 더합니다. 이미 \
         도착한 플레이어의 피해만 더하세요.",
    ),
    &Mistake::new(
        "gap-not-subtracted",
        || [SinceSecond(0), SinceSecond(-1), SinceFirstArrival].map(Gap).map(Fight).into(),
        "At each arrival the program deals damage for all the seconds so far, again. Take only the \
         seconds since the arrival before, and remember this one for the next.",
        "도착할 때마다 지금까지 흐른 시간 전체의 피해를 또 계산합니다. 바로 앞 도착 시각과의 \
         차이만 곱하고, 이번 도착 시각을 기억해 두세요.",
    )
    .vague(),
    &Mistake::new(
        "dps-added-early",
        || vec![Fight(Gap(WithTheNewcomer))],
        "A player deals damage in the seconds before arriving. First take off what those who are \
         there deal until then, and add the newcomer's dps after that.",
        "아직 도착하지 않은 플레이어가 피해를 줍니다. 이미 와 있는 플레이어가 준 피해를 보스의 체력에서 먼저 빼고, 새로 \
         온 플레이어의 dps는 그다음에 더하세요.",
    )
    .vague(),
    &Mistake::new(
        "not-in-arrival-order",
        || [ByLetter(1), ByPlace, ByDps(1), ByDps(-1)].map(|it| Fight(Gap(Unsorted(it)))).into(),
        "The players are not taken in order of arrival. Sort them by distance from the boss.",
        "플레이어를 도착 순서대로 처리하지 않습니다. 보스까지의 거리 순으로 먼저 정렬하세요.",
    )
    .vague(),
    &Mistake::new(
        "same-second-lost",
        || vec![Fight(OneASecond)],
        "Of the players who arrive in the same second, only one is kept. If you store players by \
         their arrival, store a list of them for each second.",
        "같은 초에 도착한 플레이어 중 한 명만 남습니다. 도착 시각을 키로 저장한다면 시각마다 \
         플레이어의 리스트를 두세요.",
    )
    .vague(),
    &Mistake::new(
        "dps-first-digit",
        || vec![Fight(FirstDigitOfDps)],
        "The program reads only the first digit of each dps. Convert all that follows the space.",
        "dps의 첫 자리 숫자만 읽습니다. 공백 뒤의 문자열 전체를 수로 바꾸세요.",
    ),
    &Mistake::new(
        "players-block-paths",
        || vec![Fight(PlayersBlock)],
        "The search does not go on through a player's cell. Only X blocks the way: note the \
         arrival, and still queue that cell.",
        "플레이어가 있는 칸을 만나면 그 너머로 탐색하지 못하고 있습니다. 길을 막는 것은 X뿐입니다. 도착 시간을 \
         기록하고, 그 칸도 큐에 넣으세요.",
    ),
    &Mistake::new(
        OVERFLOW,
        overflows,
        "Seconds × dps overflows 32 bits when a player is far away, and the boss comes back to \
         life. Multiply in 64 bits (long long in C and C++, long in Java).",
        "플레이어가 멀리 있으면 (시간) × (dps)가 int 범위를 넘어 오버플로가 나고 보스가 되살아납니다. 64비트 \
         정수(C와 C++는 long long, Java는 long)로 곱하세요.",
    )
    .seen_only_in("long-wait"),
    &Mistake::new(
        "unreachable-counted",
        || {
            let seems = [0, -1, 1, -2].map(SeemsToArriveAt).into_iter();
            seems.chain([Counts, CountsIfAllOthersDo]).map(WalledOff).map(Fight).collect()
        },
        "The program counts a player who is walled off. Skip everyone whom the BFS never reached; \
         a distance left at 0 or -1 looks like an early arrival.",
        "벽에 막힌 플레이어도 셉니다. BFS가 닿지 못한 플레이어는 건너뛰세요. 0이나 -1로 남은 \
         거리는 일찍 도착한 것처럼 보입니다.",
    ),
    &search_mistakes::DEPTH_FIRST,
    &search_mistakes::EDGE_SKIPPED,
    &search_mistakes::DIRECTION_MISSING,
    &search_mistakes::DIAGONAL_MOVES,
    &search_mistakes::WALLS_IGNORED,
    &search_mistakes::WRAPS_AROUND,
    &search_mistakes::small_infinity(|| {
        search_mistakes::horizons(&[99, 100, 999, 1000, 2000, 9999, 10_000, 99_999, 100_000])
    }),
];

pub(super) static ON_SPEED: Text = Text::new(
    "One search from the boss gives every player's distance; do not search from each player. Mark \
     a cell as visited when you put it in the queue, not when you take it out.",
    "플레이어마다 탐색하지 마세요. 보스에서 한 번만 탐색하면 모든 플레이어의 거리가 나옵니다. 방문 \
     표시는 큐에서 꺼낼 때가 아니라 큐에 넣을 때 하세요.",
);

pub(super) static ON_LOOPS: Text = Text::new(
    "Check that the search marks the cells it has queued, and that the loop of the fight ends: the \
     clock must go on, and the HP may pass 0 without ever being 0.",
    "큐에 넣은 칸에 방문 표시를 하는지, 전투 반복문이 끝나는지 확인하세요. 시간은 계속 흘러야 \
     하고, 체력은 0을 거치지 않고 음수가 될 수도 있습니다.",
);

fn one_by_one() -> Vec<Variant> {
    let sorted = [ByLetter(1), ByDps(1), ByLetter(-1), ByDps(-1), ByPlace];
    let turns = sorted.into_iter().chain(all_direction_orders().map(AsMet));
    let aheads = [VeteransAndTied, Tied, AllInTurn, VeteransOnlyInATie, Crowd];
    turns.flat_map(|turns| aheads.map(|ahead| Fight(OneByOne(turns, ahead)))).collect()
}

fn overflows() -> Vec<Variant> {
    let sums = [Sum::BetweenArrivals, Sum::PerPlayer, Sum::Total, Sum::HpLeft];
    let each_sum = |(is_signed, stops)| sums.map(|sum| Fight(Overflows { sum, is_signed, stops }));
    [(true, true), (true, false), (false, true), (false, false)].map(each_sum).concat()
}
