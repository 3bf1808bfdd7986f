//! What solutions take for granted about the players.

use super::Raid;
use crate::problems::{Assumption, Mistake};

pub(super) static ALL: [Assumption; 3] = [
    Assumption {
        mistake: Mistake::general(
            "letters-from-a",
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
            "The failure goes away once the players who are walled off are taken out. Leave out \
             those whom the search never reached, and do not wait for them.",
            "벽에 막힌 플레이어가 입력에 없으면 맞는 답을 냅니다. 탐색이 닿지 못한 플레이어는 \
             계산에서 빼고, 도착을 기다리지도 마세요.",
        ),
        broken_by: "rooms",
        satisfy: |input| rewrite(input, drop_the_walled_off),
    },
];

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
