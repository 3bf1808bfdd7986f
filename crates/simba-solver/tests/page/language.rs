//! Which language the page and the other outputs speak, and of whom.

use grid_io::lesson::Lesson;
use grid_io::page::{Colors, Page};
use grid_io::scan::Bounds;
use grid_io::{Lang, Problem};
use simba_solver::BabyShark;

use crate::{JUNGLE, run};

#[test]
fn the_flag_decides_and_then_the_first_variable_that_is_set() {
    for (flag, [all, messages, lang], expected) in [
        (None, ["", "", "ko_KR.UTF-8"], "ko"),
        (None, ["", "ko", "en_US"], "ko"),
        (None, ["C", "ko_KR", "ko_KR"], "en"),
        (None, ["kok_IN", "", ""], "en"),
        (Some("--lang=en"), ["ko_KR", "", ""], "en"),
        (Some("--lang=ko"), ["C", "", ""], "ko"),
    ] {
        let args: Vec<&str> = ["--html"].into_iter().chain(flag).collect();
        let locale = [("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang)];
        let page = String::from_utf8(run(&args, &locale, JUNGLE).stdout).unwrap();
        assert!(page.contains(&format!(r#"<html lang="{expected}">"#)), "{flag:?} {locale:?}");
    }
}

#[test]
fn a_later_flag_also_decides_for_help_and_mistakes() {
    for (arg, code, words) in [
        ("--help", 0, "라이언 킹 심바"),
        ("--fast", 2, "오류: 없는 옵션입니다: '--fast'\n사용법: "),
        ("--strict=1", 2, "값을 붙이지 않습니다"),
        ("--lang=fr", 2, "en이나 ko"),
        ("no-such-file", 1, "그런 파일이 없습니다"),
    ] {
        let ran = run(&[arg, "--lang", "ko"], &[("LC_ALL", "C")], "");
        let said = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
        assert!(ran.status.code() == Some(code) && said.contains(words), "{said}");
    }
}

#[test]
fn the_answer_and_the_json_are_the_same_in_korean() {
    for flag in ["--strict", "--json"] {
        let [english, korean] = ["en", "ko"].map(|lang| run(&[flag, "--lang", lang], &[], JUNGLE));
        assert!(english.status.success() && english == korean);
    }
}

#[test]
fn baby_shark_never_speaks_of_simba_or_rabbits() {
    let parse = |input: &str| grid_io::parse::<BabyShark>(input.as_bytes(), Bounds::Solver).puzzle;
    for (lang, fish) in [(Lang::English, "fish"), (Lang::Korean, "물고기")] {
        let (shark, mut explained) = (parse(JUNGLE).unwrap(), Vec::new());
        shark.explain(&mut Page::new(&mut explained, Colors::None, lang)).unwrap();
        let mut words = String::from_utf8(explained).unwrap();
        words += &Lesson::of(&shark, lang).unwrap().to_string();
        words += &shark.picture(lang).to_string();
        for input in ["", "1\n8", "1\n0", "2\n9 9"] {
            words += &parse(input).unwrap_err().in_language(lang).report("");
        }
        assert!(words.contains(fish));
        for word in ["Simba", "rabbit", "jungle", "심바", "토끼", "정글"] {
            assert!(!words.contains(word), "{word}");
        }
    }
}
