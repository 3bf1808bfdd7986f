//! What solutions take for granted about the players' letters.

use super::Raid;
use crate::problems::Assumption;

pub(super) const ALL: &[Assumption] = &[
    Assumption {
        name: "letters-from-a",
        advice: "This failure goes away once the players are renamed a, b, c and so on, so the \
                 program assumes the first P letters. The statement does not promise them, though \
                 the original tests probably use no others. Look players up by letter, among all 26.",
        broken_by: "other-letters",
        satisfy: |input| rewrite(input, Raid::rename_from_a),
    },
    Assumption {
        name: "dps-in-list-order",
        advice: "This failure goes away once the list of players is sorted, so the program assumes \
                 alphabetical order. The list may come in any order: store each dps under the \
                 letter on its line.",
        broken_by: "shuffled-list",
        satisfy: |input| rewrite(input, |raid| raid.players.sort_by_key(|player| player.id)),
    },
];

fn rewrite(input: &str, change: fn(&mut Raid)) -> String {
    let mut raid = Raid::read(input);
    change(&mut raid);
    raid.to_string()
}
