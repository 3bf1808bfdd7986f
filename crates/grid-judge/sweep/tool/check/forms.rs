//! Every sentence that the judge uses for a wrong step, with its check.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Check, Scene, count, hunt, path, repeat, start, unchecked};
use crate::tool::rules::Cell;

type Checker = fn(&Blanks, &Scene) -> Check;

#[rustfmt::skip]
const FORMS: &[(&str, Checker)] = &[
    ("It reads {quote} where the input goes on with {quote}.", start::reads_another_word),
    ("It reads nothing where the input goes on with {quote}.", start::reads_nothing),
    ("It reads {quote} as a part of {words}, and that belongs to {words}.", start::reads_ahead),
    ("It gives player {words} a dps of {n}. The input gives {n}.", start::wrong_dps),
    ("Its search begins at {cell}, not at {cell}.", start::wrong_cell),
    ("Its search begins at {cell}, where neither the boss nor a player is.", start::nobodys_cell),
    ("In effect its search begins at {cell}, not at {cell}.", start::wrong_cell_in_effect),
    ("It starts at size {n}, not 2.", start::wrong_size),

    ("It enters {cell}, which is beside no cell that it has reached.", path::jumps),
    ("It enters {cell}, which is {words}.", path::enters),
    ("It enters {cell}, which is {words}. By the rules its size is {n}.", path::enters_at_size),
    ("It never enters {cell}, which is {words}. That cell can be passed.", path::leaves_out),
    ("It never enters {cell}, which is {words}. That cell can be passed. By the rules its size is {n}.", path::leaves_out_at_size),
    ("It never goes on through {cell}, which is {words}. That cell can be passed.", path::leaves_out),
    ("It counts {n} step{s} to {cell}. The shortest way takes {n}.", path::miscounts),
    ("It enters {cell} again, {n} step{s} from the start, though it got there in {n}.", path::comes_back),
    ("It enters {cell} more than once, and counts it each time.", path::counts_twice),
    ("It has a player arrive at second {n}. By the rules they arrive at second{s} {list}.", path::wrong_arrival),
    ("It has a player who is walled off arrive at second {n}.", path::walled_off_arrives),
    ("Its search ends {n} step{s} from the start, and never enters {cell}, which is {words}.", path::ends_early),
    ("Its search ends {n} step{s} from the start, and never enters {cell}, which is {words}. By the rules its size is {n}.", path::ends_early_at_size),

    ("It eats at {cell}, which is {words}. By the rules its size is {n}.", hunt::eats_no_prey),
    ("It eats at {cell}, which it cannot reach. By the rules its size is {n}.", hunt::eats_out_of_reach),
    ("It eats at {cell}, at distance {n}. {cell} is nearer, at {n}.", hunt::passes_nearer),
    ("It eats at {cell}, at distance {n}. {cell} is as near, and higher up.", hunt::passes_higher),
    ("It eats at {cell}, at distance {n}. {cell} is as near, in the same row, and further left.", hunt::passes_left),
    ("Its clock goes to {n}, not {n}. The shortest way to {cell} takes {n}.", hunt::wrong_clock),
    ("After this meal it goes on with size {n}. By the rules its size is {n}.", hunt::wrong_growth),
    ("It stops, though it can eat at {cell}, at distance {n}. By the rules its size is {n}.", hunt::stops),

    ("It eats every meal in the right order, and the last is at second {n}. It prints {quote}.", count::meals),
    ("It rightly eats nothing, so the answer is {n}. It prints {quote}.", count::meals),
    ("Its search rightly finds every cell of hour {n}. The answer is {quote}, and it prints {quote}.", count::dams),
    ("No water arrives at hour {n}, and its search brings none. The answer is {quote}, and it prints {quote}.", count::no_dams),
    ("Its search rightly reaches the cell of each player who gets loot. The boss falls at second {n}, hit by {list}. It prints {quote}.", count::looters),
    ("It has every arrival right. The boss falls at second {n}, hit by {list}. It prints {quote}.", count::arrivals),
    ("It works out {n} {words} {n} and gets {n}.", count::overflow),

    ("Cell {cell} joins the queue at least {n} times in one search.", repeat::queued),
    ("Cell {cell} is visited at least {n} times in one search.", repeat::visited),
    ("It runs at least {n} searches, where {n} would do.", repeat::searches),
    ("This loop goes round and round, and what it tests never changes.", about_the_code),
    ("This statement runs at least {n} times.", about_the_code),
    ("For each cell it looks through a whole list of cells.", about_the_code),
];

/// What may stand in each kind of blank. A group's name starts with the blank's kind.
const BLANKS: [(&str, &str); 6] = [
    ("{n}", r"(?<number#>-?\d{1,18}|-?\d{1,3}(?:,\d{3}){1,5})"),
    ("{cell}", r"\((?<row#>-?\d{1,18}), (?<col#>-?\d{1,18})\)"),
    ("{quote}", r#""(?<text#>.*)""#),
    ("{words}", r"(?<text#>[^.,]+)"),
    ("{list}", r"(?<text#>\w+(?:, \w+)*)"),
    ("{s}", "s?"),
];

static PATTERNS: LazyLock<Vec<Regex>> =
    LazyLock::new(|| FORMS.iter().map(|(form, _)| pattern(form)).collect());

static PREFIX: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?i:search|meal) (\d+): ").expect("the pattern is valid"));

static FROM_A_PLAYER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?i:from) player ([a-z]): ").expect("the pattern is valid"));

/// A text of the judge, matched to its form.
pub(crate) struct Sentence {
    /// The turn of the hunt that it names, counted from 0.
    pub(super) turn: Option<usize>,
    /// The player from whom the search that it speaks of begins.
    pub(super) player: Option<char>,
    pub(super) blanks: Blanks,
    pub(super) check: Checker,
}

/// What a sentence has in its blanks, each kind in its order.
#[derive(Default)]
pub(super) struct Blanks {
    pub(super) numbers: Vec<i64>,
    pub(super) cells: Vec<Cell>,
    pub(super) texts: Vec<String>,
    /// Whether the sentence names a turn.
    pub(super) is_of_one_turn: bool,
}

impl Sentence {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (turn, rest) = match PREFIX.captures(text) {
            Some(prefix) => {
                let number: usize = prefix[1].parse().ok()?;
                (Some(number.checked_sub(1)?), &text[prefix[0].len()..])
            }
            None => (None, text),
        };
        let (player, rest) = match FROM_A_PLAYER.captures(rest) {
            Some(prefix) => (prefix[1].chars().next(), &rest[prefix[0].len()..]),
            None => (None, rest),
        };
        let form = PATTERNS.iter().position(|pattern| pattern.is_match(rest))?;
        let mut blanks = Blanks::read(&PATTERNS[form], rest)?;
        blanks.is_of_one_turn = turn.is_some();
        Some(Self { turn, player, blanks, check: FORMS[form].1 })
    }
}

impl Blanks {
    fn read(pattern: &Regex, text: &str) -> Option<Self> {
        let groups = pattern.captures(text)?;
        let mut blanks = Self::default();
        for name in pattern.capture_names().flatten() {
            let number = || groups[name].replace(',', "").parse().ok();
            match name.trim_end_matches(char::is_numeric) {
                "number" => blanks.numbers.push(number()?),
                "row" => blanks.cells.push(Cell { row: number()?, col: 0 }),
                "col" => blanks.cells.last_mut()?.col = number()?,
                _ => blanks.texts.push(groups[name].to_owned()),
            }
        }
        Some(blanks)
    }
}

fn pattern(form: &str) -> Regex {
    let mut pattern = form.replace('.', r"\.");
    let mut groups = 0;
    for (blank, filling) in BLANKS {
        while pattern.contains(blank) {
            groups += 1;
            pattern = pattern.replacen(blank, &filling.replace('#', &groups.to_string()), 1);
        }
    }
    Regex::new(&format!("(?is)^{pattern}$")).expect("each form makes a valid pattern")
}

fn about_the_code(_: &Blanks, _: &Scene) -> Check {
    unchecked("the log does not follow single statements")
}
