//! Each form of sentence, true and false, against logs that are written out here.

use super::{Doubt, Sentence};
use crate::tool::base::Problem;
use crate::tool::log::Log;
use crate::tool::rules::Case;
use crate::tool::twin::{Ending, Run};

/// The shark eats at (1, 2), (2, 1) and (1, 3), at seconds 1, 3 and 6. (3, 3) is walled off.
const SEA: &str = "3\n9 1 2\n1 0 6\n0 6 1\n";
/// a arrives at second 1 and b at 2. The boss falls at 3, and c is walled off.
const FIELD: &str = "2 4 3\nBa.X\n.bXc\na 5\nb 1\nc 7\n11\n";
/// The lake is at (1, 2), and hour 2 has just (2, 1).
const TOWN: &str = "3\n0 0 0\n0 1 1\n0 0 0\n2 1\n2\n";

struct Witness {
    case: Case,
    run: Run,
}

impl Witness {
    fn new(problem: Problem, input: &str, events: &str, output: &str) -> Self {
        let log = Log::parse(&format!("{}\n", events.replace(';', "\n")));
        let run = Run { log, output: output.into(), ending: Ending::Finished };
        Self { case: Case::parse(problem, input).unwrap(), run }
    }

    fn cut(mut self) -> Self {
        self.run.ending = Ending::Cut;
        self
    }

    fn hears(&self, text: &str) -> Result<(), Doubt> {
        Sentence::parse(text).expect(text).check(&self.case, &self.run)
    }

    /// The sentence is true with the first of each `[true|false]`, and false with any one second.
    #[track_caller]
    fn decides(&self, text: &str) {
        let pieces: Vec<&str> = text.split(['[', ']']).collect();
        let with_false_piece = |false_index: Option<usize>| {
            let choose = |(index, piece): (usize, &&'_ str)| match piece.split_once('|') {
                Some((_, wrong)) if false_index == Some(index) => wrong.to_owned(),
                Some((right, _)) => right.to_owned(),
                None => (*piece).to_owned(),
            };
            pieces.iter().enumerate().map(choose).collect::<String>()
        };
        let truth = with_false_piece(None);
        assert!(self.hears(&truth).is_ok(), "{truth} {:?}", self.hears(&truth));
        for index in (1..pieces.len()).step_by(2) {
            self.refutes(&with_false_piece(Some(index)));
        }
    }

    #[track_caller]
    fn refutes(&self, text: &str) {
        let check = self.hears(text);
        assert!(matches!(check, Err(Doubt::False(_))), "{text} {check:?}");
    }

    #[track_caller]
    fn cannot_tell(&self, text: &str) {
        let check = self.hears(text);
        assert!(matches!(check, Err(Doubt::Unchecked(_))), "{text} {check:?}");
    }
}

fn shark(events: &str) -> Witness {
    Witness::new(Problem::Shark, SEA, events, "7")
}

fn boss(events: &str) -> Witness {
    Witness::new(Problem::Boss, FIELD, events, "1")
}

fn dam(events: &str) -> Witness {
    Witness::new(Problem::Dam, TOWN, events, "2")
}

#[test]
fn an_unknown_sentence_is_not_parsed() {
    assert!(Sentence::parse("It does something else.").is_none());
    assert!(Sentence::parse("It starts at size 3, not 2. It never grows.").is_none());
}

#[test]
fn reading() {
    let stored = "side 3 3; row 1 0 0 0; row 2 0 1 1; row 3 0 0 0";
    let right = dam(&format!("{stored}; lake 1 2; hours 2"));
    right.refutes(r#"It reads nothing where the input goes on with "2"."#);
    right.refutes(r#"It reads "2" as a part of K, and that belongs to the lake."#);

    let wrong = dam(&format!("{stored}; lake 1 2; hours 1"));
    wrong.decides(
        r#"It reads "[1|7]" as a part of K, and that belongs to [the lake|the first line]."#,
    );
    wrong.cannot_tell(r#"It reads "1" where the input goes on with "2"."#);
    wrong.refutes(r#"It reads "1" where the input goes on with "8"."#);

    boss("dps a 1; dps b 5")
        .decides("It gives player [a|b] a dps of [1|2]. The input gives [5|7].");
}

#[test]
fn starts() {
    dam("search 2 1").decides("Its search begins at ([2|3], 1), not at (1, [2|3]).");
    boss("search 1 3; search 1 2")
        .decides("Its search begins at (1, [3|2]), where neither the boss nor a player is.");
    shark("shark 1 1 3 0").decides("It starts at size [3|1], not 2.");
    shark("search 1 1; eat 1 2; search 1 1")
        .decides("Search [2|1]: its search begins at (1, 1), not at (1, 2).");
}

#[test]
fn cells_that_are_entered() {
    let town = dam("search 1 2; take 1 2 0; enter 2 2 1; enter 0 2 1; enter 3 3 1; take 2 2 1");
    town.decides("It enters (2, [2|3]), which is [a building|a street].");
    town.decides("It enters (0, [2|1]), which is outside the map.");
    town.decides("It enters ([3, 3|2, 2]), which is beside no cell that it has reached.");
    shark("shark 1 1 2 0; search 1 1; enter 2 3").decides(
        "Search [1|2]: it enters (2, 3), which is a fish of size [6|5]. By the rules its size is [2|3].",
    );
}

#[test]
fn cells_that_are_left_out() {
    let events = "search 1 2; take 1 2 0; enter 1 3 1; take 1 3 1";
    dam(events).decides("It never enters (1, [1|3]), which is a street. That cell can be passed.");
    dam(events).refutes("It never enters (2, 2), which is a building. That cell can be passed.");
    dam(events).decides(
        "Its search ends [1|2] steps from the start, and never enters (1, [1|3]), which is a street.",
    );
    let endless = dam(events).cut();
    endless.cannot_tell("It never enters (1, 1), which is a street. That cell can be passed.");
    endless.cannot_tell("It enters (2, 2), which is a building.");
}

#[test]
fn distances_are_relative_to_the_start() {
    let town = dam("search 1 2; take 1 2 1; enter 1 1 3; enter 1 3 2; take 1 1 3; enter 1 2 5");
    town.decides("It counts [2|3] steps to (1, [1|3]). The shortest way takes [1|3].");
    town.decides("It enters (1, [2|1]) again, 4 steps from the start, though it got there in 0.");
    dam("search 1 2; take 2 1 2; take 2 1 2; take 1 1 1; take 1 1 1; count 2 1; count 2 1")
        .decides("It enters ([2|1], 1) more than once, and counts it each time.");
}

#[test]
fn arrivals() {
    let field = boss("arrive a 1; arrive b 3; arrive c 0");
    field.decides(
        "It has a player arrive at second [3|1]. By the rules they arrive at seconds 1, [2|4].",
    );
    field.decides("It has a player who is walled off arrive at second [0|3].");
}

#[test]
fn choices() {
    shark("eat 2 1").decides(
        "Meal [1|2]: it eats at (2, 1), at distance [1|2]. (1, [2|1]) is as near, and higher up.",
    );
    shark("eat 1 3").decides(
        "Meal 1: it eats at (1, 3), which is a fish of size [2|1]. By the rules its size is [2|3].",
    );
    shark("eat 3 3").decides(
        "It eats at ([3, 3|3, 2]), which it cannot reach. By the rules its size is [2|3].",
    );
    shark("eat 1 2; eat 1 2").decides(
        "Meal [2|1]: it eats at (1, 2), which is an empty cell. By the rules its size is 2.",
    );

    let row = |events| Witness::new(Problem::Shark, "3\n1 9 1\n0 0 0\n0 1 0\n", events, "");
    row("eat 3 2").decides("It eats at (3, 2), at distance [2|3]. (1, [1|2]) is nearer, at [1|0].");
    row("eat 1 3").decides(
        "It eats at (1, 3), at distance 1. (1, [1|2]) is as near, in the same row, and further left.",
    );
}

#[test]
fn clock_growth_and_stop() {
    let sea = shark("shark 1 1 2 0; eat 1 2; fed 2 1; shark 1 2 2 1; eat 2 1; fed 2 2");
    sea.decides(
        "Meal 2: its clock goes to [2|4], not [3|5]. The shortest way to (2, 1) takes [2|3].",
    );
    sea.decides(
        "Meal [2|1]: after this meal it goes on with size [2|4]. By the rules its size is [3|4].",
    );
    sea.decides(
        "It stops, though it can eat at (1, 3), at distance [3|2]. By the rules its size is [3|2].",
    );
    sea.refutes(
        "It stops, though it can eat at (1, 2), at distance 1. By the rules its size is 2.",
    );
}

#[test]
fn right_meals_and_a_wrong_answer() {
    let text =
        r#"It eats every meal in the right order, and the last is at second 6. It prints "7"."#;
    let right = shark("eat 1 2; eat 2 1; eat 1 3");
    right.decides(&text.replace('6', "[6|5]").replace('7', "[7|8]"));
    shark("eat 2 1; eat 1 2; eat 1 3").refutes(text);
    shark("eat 1 2; eat 2 1").refutes(text);
}

#[test]
fn a_right_flood_and_a_wrong_answer() {
    let text =
        r#"Its search rightly finds every cell of hour 2. The answer is "1", and it prints "2"."#;
    dam("search 1 2; take 2 1 2").decides(&text.replace('2', "[2|3]").replace('1', "[1|4]"));
    dam("search 1 2; take 2 1 4").refutes(text);
    dam("search 1 2; take 1 1 1").refutes(text);

    let text = r#"No water arrives at hour 9, and its search brings none. The answer is "OH, MY GOD", and it prints "0"."#;
    let dry = |events| Witness::new(Problem::Dam, "2\n0 0\n0 0\n1 1\n9\n", events, "0");
    dry("search 1 1; take 2 2 2").decides(&text.replace('9', "[9|8]"));
    dry("search 1 1; take 2 2 9").refutes(text);
}

#[test]
fn right_arrivals_and_a_wrong_answer() {
    let fall = r#"The boss falls at second [3|2], hit by a[, b|]. It prints "[1|3]"."#;
    let true_fall = r#"The boss falls at second 3, hit by a, b. It prints "1"."#;

    boss("arrive a 1; arrive b 2").decides(&format!("It has every arrival right. {fall}"));
    for events in ["", "arrive a 1; arrive b 3", "arrive a 1; arrive b 2; arrive c 0"] {
        boss(events).refutes(&format!("It has every arrival right. {true_fall}"));
    }

    let reaches = "Its search rightly reaches the cell of each player who gets loot.";
    boss("search 1 1; take 1 2 1; take 2 2 2").decides(&format!("{reaches} {fall}"));
    boss("search 1 2; take 1 1 1; search 2 2; take 1 1 2").decides(&format!("{reaches} {fall}"));
    boss("search 1 1; take 1 2 1").refutes(&format!("{reaches} {true_fall}"));
}

#[test]
fn repeats() {
    let town = dam("search 1 2; enter 1 1; enter 1 1; enter 1 1; search 1 2; enter 1 1");
    town.decides("Cell (1, [1|3]) joins the queue at least [3|4] times in one search.");
    town.decides("Cell (1, 1) is visited at least [3|4] times in one search.");
    town.decides("It runs at least [2|3] searches, where [1|0] would do.");
}

#[test]
fn what_no_log_shows_is_never_true() {
    boss("").cannot_tell("This statement runs at least 1000 times.");
    boss("").cannot_tell("It works out 65536 * 65536 and gets 0.");
    boss("").refutes("It works out 2 * 3 and gets 6.");
    dam("search 1 2; take NaN 2 1").cannot_tell("It enters (2, 2), which is a building.");
}
