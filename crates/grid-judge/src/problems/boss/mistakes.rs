//! The fight as people get it wrong.

use grid_io::Text;

use super::Raid;
use super::variants::FightVariant::*;
use super::variants::{Ahead::*, Gap::*, Sum, Turns, Turns::*};
use crate::problems::Variant::{self, Fight};
use crate::problems::search::all_direction_orders;
use crate::problems::{Assumption, Evidence, Mistake, search_mistakes};

pub(super) const ALL: &[&Mistake] = &[
    &Mistake::new(
        "late-hit-counts",
        Text::new("A boss at 0 HP counts as alive", "체력이 0인 보스를 살아 있다고 봄"),
        || vec![Fight(AliveAtZero)],
        "The program lets a player hit a boss that is at exactly 0 HP. The boss falls as soon as \
         HP <= 0, so a player gets loot only if HP > 0 after the second of arrival.",
        "체력이 정확히 0인 보스를 아직 살아 있다고 봅니다. 보스는 체력이 0 이하가 되는 순간 \
         쓰러지므로, 도착한 시각의 공격까지 반영한 뒤에도 보스의 체력이 0보다 커야 전리품을 받습니다.",
    ),
    &Mistake::new(
        "same-second-split",
        Text::new("The hits of one second are split", "같은 초의 공격을 따로 처리함"),
        one_by_one,
        "Of those who hit in one second, only some are counted. Count all, then check the HP.",
        "같은 초에 공격하는 플레이어 중 일부만 셉니다. 모두 센 뒤에 보스의 체력을 확인하세요.",
    ),
    &Mistake::new(
        "arrival-counts-as-hit",
        Text::new("Arriving counts as a hit", "도착만 해도 공격한 것으로 셈"),
        || vec![Fight(ChecksAfter(-1))],
        "The program counts a player who arrives in the very second in which the boss falls. The \
         first hit comes a second after the arrival: take off that second's damage, and then count.",
        "보스가 쓰러지는 바로 그 초에 도착한 플레이어도 셉니다. 첫 공격은 도착하고 1초 뒤입니다. \
         그 시각의 피해만큼 보스의 체력을 먼저 깎고, 보스가 살아 있을 때만 세세요.",
    ),
    &Mistake::new(
        "last-hit-not-counted",
        Text::new("The last second's hit is not counted", "마지막 초의 공격을 세지 않음"),
        || vec![Fight(ChecksAfter(1))],
        "The program leaves out a player whose first hit lands as the boss falls. That hit counts.",
        "보스가 쓰러지는 초에 첫 공격을 한 플레이어를 세지 않습니다. 그 공격도 인정됩니다.",
    ),
    &Mistake::new(
        "damage-not-per-second",
        Text::new("Damage is not dealt every second", "피해를 매초 주지 않음"),
        || [OneHitEach, OneSecondPerArrival].map(Fight).into(),
        "The program deals damage when a player arrives, not in every second. Between two \
         arrivals the boss loses (the seconds between them) × (the dps of all who are there).",
        "매초가 아니라 플레이어가 도착할 때만 피해를 줍니다. 다음 플레이어가 도착할 때까지 보스는 (그 사이의 \
         시간) × (도착해 있는 플레이어의 dps 합)만큼 체력을 잃습니다.",
    ),
    &Mistake::new(
        "second-per-cell",
        Text::new("A second passes for each cell", "칸 하나마다 1초가 흐름"),
        || all_direction_orders().map(SecondPerCell).map(Fight).collect(),
        "A second passes for each cell that is taken from the queue. It should pass once for each \
         ring: note each player's distance first, and fight after the search.",
        "큐에서 칸을 하나 꺼낼 때마다 1초를 더하고 있습니다. 같은 거리의 칸을 모두 꺼내야 1초입니다. 먼저 \
         플레이어마다 거리를 구하고, 전투는 탐색이 끝난 뒤에 계산하세요.",
    ),
    &Mistake::new(
        "dps-not-summed",
        Text::new("The players' dps is not added up", "dps를 누적하지 않음"),
        || vec![Fight(OnlyNewestHits)],
        "Only the last player to arrive deals damage. All keep hitting, so add up their dps.",
        "마지막에 도착한 플레이어만 피해를 줍니다. 모두 계속 공격하므로 dps를 누적하세요.",
    ),
    &Mistake::new(
        "negative-damage",
        Text::new("Latecomers heal the boss", "도착 전의 피해가 음수로 더해짐"),
        || vec![Fight(LatecomersHeal)],
        "For a latecomer, (now - arrival) × dps is negative. Add only those who have arrived.",
        "도착 전에는 (현재 시각 - 도착 시각) × dps가 음수입니다. 도착한 플레이어만 더하세요.",
    ),
    &Mistake::new(
        "gap-not-subtracted",
        Text::new("The same seconds deal damage again", "같은 시간의 피해를 거듭 계산함"),
        || [SinceSecond(0), SinceSecond(-1), SinceFirstArrival].map(Gap).map(Fight).into(),
        "Each arrival deals damage for all the seconds so far. Count from the arrival before.",
        "도착할 때마다 처음부터의 피해를 또 계산합니다. 바로 앞 도착 시각과의 차이만 곱하세요.",
    ),
    &Mistake::new(
        "dps-added-early",
        Text::new("A player hits before arriving", "도착하기 전에 피해를 줌"),
        || vec![Fight(Gap(WithTheNewcomer))],
        "A player deals damage before arriving. Lower the HP first, then add the newcomer's dps.",
        "도착 전의 플레이어가 피해를 줍니다. 체력을 먼저 깎고 새 플레이어의 dps를 더하세요.",
    ),
    &Mistake::new(
        "not-in-arrival-order",
        Text::new("The players are not in order of arrival", "도착 순서대로 처리하지 않음"),
        || [ByLetter(1), ByPlace, ByDps(1), ByDps(-1)].map(|it| Fight(Gap(Unsorted(it)))).into(),
        "The players are not taken in order of arrival. Sort them by distance from the boss.",
        "플레이어를 도착 순서대로 처리하지 않습니다. 보스까지의 거리 순으로 먼저 정렬하세요.",
    ),
    &Mistake::new(
        "same-second-lost",
        Text::new("Players who arrive together are lost", "함께 도착한 플레이어가 빠짐"),
        || all_turns().map(OneASecond).map(Fight).collect(),
        "Of players who arrive together, only one is kept. Keep all who arrive in the same second.",
        "같은 초에 도착한 플레이어 중 한 명만 남습니다. 같은 초에 도착한 플레이어를 모두 남겨 두세요.",
    ),
    &Mistake::new(
        "dps-first-digit",
        Text::new("Only the first digit of a dps is read", "dps의 첫 자리만 읽음"),
        || vec![Fight(FirstDigitOfDps)],
        "The program reads only the first digit of each dps. Convert all that follows the space.",
        "dps의 첫 자리 숫자만 읽습니다. 공백 뒤의 문자열 전체를 수로 바꾸세요.",
    ),
    &Mistake::new(
        "players-block-paths",
        Text::new("Players block the way", "플레이어가 길을 막음"),
        || vec![Fight(PlayersBlock)],
        "The search stops at a player's cell. Only X blocks the way, so queue that cell too.",
        "플레이어가 있는 칸에서 탐색이 막힙니다. 길을 막는 것은 X뿐이니 그 칸도 큐에 넣으세요.",
    ),
    &Mistake::new(
        "overflow-32-bit",
        Text::new("The damage overflows 32 bits", "피해량이 32비트 범위를 넘음"),
        overflows,
        "Seconds × dps, or the sum of such products, overflows 32 bits when a player is far away, and \
         the boss comes back to life. Multiply and add in 64 bits (long long in C and C++, long in Java).",
        "플레이어가 멀리 있으면 (시간) × (dps)나 그 합이 int 범위를 넘어 오버플로가 나고 보스가 되살아납니다. \
         64비트 정수(C와 C++는 long long, Java는 long)로 곱하고 더하세요.",
    )
    .with(Evidence::Large("long-wait")),
    &Mistake::new(
        "unreachable-counted",
        Text::new("A walled-off player is counted", "벽에 막힌 플레이어를 셈"),
        || {
            let arrivals = [0, -1, 1, -2].map(WalledOffArriveAt).into_iter();
            arrivals.chain([WalledOffCount, WalledOffCountIfAllOthersDo]).map(Fight).collect()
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

/// What solutions take for granted about the players.
pub(super) static ASSUMPTIONS: [Assumption; 3] = [
    Assumption {
        mistake: Mistake::general(
            "letters-from-a",
            Text::new("It assumes the first P letters", "이름이 a부터 차례대로라고 가정함"),
            "The failure goes away once the players are renamed a, b, c and so on. The statement \
             does not promise the first P letters: look players up by letter, among all 26.",
            "입력의 플레이어 이름이 a, b, c, … 순이면 맞는 답을 냅니다. 알파벳이 a부터 P개만 나온다고 \
             가정한 것인데, 문제에는 그런 조건이 없습니다. 알파벳 26개를 모두 다루세요.",
        ),
        broken_by: "other-letters",
        satisfy: |input| rewrite(input, Raid::rename_from_a),
    },
    Assumption {
        mistake: Mistake::general(
            "dps-in-list-order",
            Text::new("It assumes an alphabetical list", "목록이 알파벳순이라고 가정함"),
            "The failure goes away once the list of players is sorted. The list may come in any \
             order: store each dps under the letter on its line.",
            "입력의 플레이어 목록이 알파벳순이면 맞는 답을 냅니다. 목록은 어떤 순서로든 주어질 수 \
             있습니다. dps는 그 줄에 적힌 알파벳에 맞춰 저장하세요.",
        ),
        broken_by: "shuffled-list",
        satisfy: |input| rewrite(input, |raid| raid.players.sort_by_key(|player| player.id)),
    },
    Assumption {
        mistake: Mistake::general(
            "unreachable-player",
            Text::new("It fails on a walled-off player", "벽에 막힌 플레이어를 처리하지 못함"),
            "The failure goes away once the players who are walled off are taken out. Leave out \
             those whom the search never reached, and do not wait for them.",
            "벽에 막힌 플레이어가 입력에 없으면 맞는 답을 냅니다. 탐색이 닿지 못한 플레이어는 \
             계산에서 빼고, 도착을 기다리지도 마세요.",
        ),
        broken_by: "rooms",
        satisfy: |input| rewrite(input, drop_the_walled_off),
    },
];

fn all_turns() -> impl Iterator<Item = Turns> {
    let sorted = [ByLetter(1), ByDps(1), ByLetter(-1), ByDps(-1), ByPlace];
    sorted.into_iter().chain(all_direction_orders().map(AsMet))
}

fn one_by_one() -> Vec<Variant> {
    let aheads = [VeteransAndTied, Tied, AllInTurn, VeteransOnlyInATie, Crowd];
    all_turns().flat_map(|turns| aheads.map(|ahead| Fight(OneByOne(turns, ahead)))).collect()
}

fn overflows() -> Vec<Variant> {
    let sums = [Sum::BetweenArrivals, Sum::PerPlayer, Sum::Total, Sum::HpLeft];
    [sums.map(OverflowsAndStops), sums.map(Overflows)].concat().into_iter().map(Fight).collect()
}

fn drop_the_walled_off(raid: &mut Raid) {
    let arrivals = raid.players.iter().zip(raid.arrivals());
    let arriving: Vec<u8> = arrivals.filter_map(|(player, at)| at.and(Some(player.id))).collect();
    raid.retain_players(|id| arriving.contains(&id));
}

fn rewrite(input: &str, change: fn(&mut Raid)) -> String {
    let mut raid = Raid::read(input);
    change(&mut raid);
    raid.to_string()
}
