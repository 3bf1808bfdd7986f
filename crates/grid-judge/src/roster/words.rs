//! What the name of a file or a folder says.

use crate::problems::Problem;

/// What people call a piece of work, and never a person.
const WORDS_FOR_WORK: &str = "main src source code solution solve sol answer app program project \
    problem hw homework assignment week test try final old new v boj bj baekjoon readme input \
    output \
    first second doc docs data lib bin obj out build target debug release x 과제 문제 풀이 소스 코드 정답 최종 백준";

/// A longer number may be a student's.
const MOST_DIGITS_OF_A_VERSION: usize = 2;

/// Whether the problem is named in whole words: `BOJ16236_BabyShark` does so, and `adam` does not.
pub(super) fn names_the_problem(name: &str, problem: &Problem) -> bool {
    let words = words_in(name);
    let mut runs = (1..=words.len()).flat_map(|length| words.windows(length));
    let titles: Vec<String> = problem.names().map(|title| words_in(title).concat()).collect();
    runs.any(|run| titles.contains(&run.concat()))
}

/// Whether `name` can only be that of work, as `dam`, `Main` and `hw2` are. `kim_dam` is not.
pub(super) fn is_a_name_for_work(name: &str, problem: &Problem) -> bool {
    let mut words = words_in(name);
    words.pop_if(|last| last.len() <= MOST_DIGITS_OF_A_VERSION && last.parse::<u8>().is_ok());

    let mut known: Vec<String> = WORDS_FOR_WORK.split(' ').map(str::to_owned).collect();
    known.extend(problem.names().flat_map(words_in));
    known.extend(problem.names().map(|title| words_in(title).concat()));
    let is_known = |word: &String| known.contains(word);
    is_known(&words.concat()) || (!words.is_empty() && words.iter().all(is_known))
}

/// In lower case. No file system allows a longer name than these words make, though a zip may.
fn words_in(name: &str) -> Vec<String> {
    const MOST_LETTERS: usize = 255;
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in name.chars().take(MOST_LETTERS) {
        if starts_a_word(previous, letter) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        previous = letter;
    }
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn starts_a_word(previous: char, letter: char) -> bool {
    previous.is_numeric() != letter.is_numeric()
        || previous.is_ascii() != letter.is_ascii()
        || (previous.is_lowercase() && letter.is_uppercase())
}
