//! Who gets a row. No program here needs a compiler, as a row says as much without one.

use std::collections::BTreeSet;

use grid_judge::problems::Rng;
use serde_json::Value;

use crate::zips::zip;
use crate::{Desk, run, text};

/// A class as it was read.
pub(crate) struct Roll {
    pub(crate) rows: Vec<Value>,
    pub(crate) stderr: String,
}

impl Roll {
    #[track_caller]
    pub(crate) fn call(desk: &Desk, args: &[&str]) -> Self {
        let usual = ["dam", "--json", "--max-side", "1", "--cases", "0", "--save", "class/saved"];
        let ran = run(desk.command(&usual).args(args).env("PATH", ""));
        Self { rows: serde_json::from_str(&ran.stdout).expect(&ran.stderr), stderr: ran.stderr }
    }

    /// Each row as `student: source`, less the source's first folder.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |row: &Value| format!("{}: {}", text(row, "student"), inside(&row["source"]));
        self.rows.iter().map(line).collect()
    }

    pub(crate) fn message(&self, row: usize) -> &str {
        text(&self.rows[row], "message")
    }

    fn is_a_guess(&self) -> bool {
        self.stderr.contains("a guess")
    }
}

fn inside(path: &Value) -> String {
    let path = path.as_str().unwrap().replace('\\', "/");
    path.split_once('/').unwrap().1.to_owned()
}

/// What a file of this name holds.
fn content(name: &str) -> &'static str {
    match name.rsplit_once('.') {
        _ if name.contains("pch.") => "#include \"pch.h\"",
        Some((stem, "java")) if stem.contains("Main") => {
            "class Main { public static void main(String[] args) { new Water(); } }"
        }
        Some((_, "java")) => "class Water {}",
        Some((_, "c" | "cpp")) => "int main() {}",
        _ => "print(1)",
    }
}

/// The class with these files, in a folder and in a zip. A name that ends in `/` is a folder's.
fn desk_with(names: &[&str]) -> Desk {
    let desk = Desk::new();
    for name in names {
        if name.ends_with('/') {
            std::fs::create_dir_all(desk.path("class").join(name)).unwrap();
        } else {
            desk.write(&format!("class/{name}"), content(name));
        }
    }
    let files = Vec::from_iter(names.iter().map(|&name| (name, content(name).as_bytes())));
    desk.write("class.zip", zip(&files));
    desk
}

#[track_caller]
fn check(names: &str, options: &[&str], expected: &[&str]) -> Roll {
    let desk = desk_with(&Vec::from_iter(names.split_whitespace()));
    let roll = Roll::call(&desk, &[options, &["class"]].concat());
    assert_eq!(roll.lines(), expected);
    assert_eq!(Roll::call(&desk, &[options, &["class.zip"]].concat()).lines(), expected);
    roll
}

#[test]
fn a_student_is_a_folder_or_the_files_of_one_name() {
    let roll = check(
        "a.cs b/main.c b/input.txt c/answer.hwp c/photo.png d/.DS_Store e.py e.pdf README.md .git/x",
        &[],
        &["a: a.cs", "b: b/main.c", "c: c", "d: d/.DS_Store", "e: e.py"],
    );
    assert!(roll.stderr.contains("5 students") && roll.stderr.contains("README.md"));
    check("hw/all/kim.py hw/all/lee.py", &[], &["kim: hw/all/kim.py", "lee: hw/all/lee.py"]);
    check("kim/src/dam.py", &[], &["kim: kim/src/dam.py"]);
}

#[test]
fn a_section_with_one_program_is_not_one_student() {
    let roll = check(
        "A/kim/dam.js A/lee/dam.py B/kim/dam.js B/choi/dam.hwp B/jung/ B/han.zip",
        &[],
        &[
            "A/kim: A/kim/dam.js",
            "lee: A/lee/dam.py",
            "choi: B/choi/dam.hwp",
            "han: B/han.zip",
            "jung: B/jung",
            "B/kim: B/kim/dam.js",
        ],
    );
    assert!(!roll.is_a_guess());

    let thin = ["kim: A/kim/main.c", "lee: A/lee", "park: B/park/main.c"];
    check("A/kim/main.c A/lee/ B/park/main.c", &[], &thin);
    let numbered = ["A/1: A/1/dam.c", "A/2: A/2/main.c", "B/1: B/1/dam.c", "B/2: B/2/main.c"];
    check("A/1/dam.c A/2/main.c B/1/dam.c B/2/main.c", &[], &numbered);
}

#[test]
fn a_students_own_folders_are_not_a_section() {
    let projects = ["kim: kim/Flooding/main.c", "lee: lee/Lake/main.c"];
    check("kim/Flooding/main.c kim/x64/a.exe kim/docs/ lee/Lake/main.c", &[], &projects);
    check("kim/a.py kim/b.py lee/c.py", &[], &["kim: kim/a.py", "kim: kim/b.py", "lee: lee/c.py"]);
}

#[test]
fn the_program_that_names_the_problem_is_preferred_and_else_all_are_judged() {
    check(
        "kim/1000/main.py kim/DamFlood/main.py lee/adam.py lee/main.py lee/test_dam.py \
         park/Dam.sln park/Dam/Dam.cpp park/Dam/pch.cpp park/Dam/pch.h",
        &[],
        &[
            "kim: kim/DamFlood/main.py",
            "lee: lee/adam.py",
            "lee: lee/main.py",
            "park: park/Dam/Dam.cpp",
        ],
    );
    check(
        "kim/bronze/1000.py kim/gold/dam.py lee/bronze/1001.py lee/gold/dam.py",
        &[],
        &["kim: kim/gold/dam.py", "lee: lee/gold/dam.py"],
    );
}

#[test]
fn where_it_is_unclear_every_program_is_judged_until_the_level_is_given() {
    let names = "A/kim_dam.py A/lee.py B/park.py";
    let deep = ["kim_dam: A/kim_dam.py", "lee: A/lee.py", "park: B/park.py"];
    assert!(check(names, &[], &deep).is_a_guess());
    assert!(!check(names, &["--level", "2"], &deep).is_a_guess());
    check(names, &["--level", "1"], &["A: A/kim_dam.py", "B: B/park.py"]);
    check(names, &["--level", "0"], &["class: A/kim_dam.py"]);

    let repository = ["1000: 1000/main.py", "댐: 댐/main.py"];
    assert!(check("1000/main.py 댐/main.py", &[], &repository).is_a_guess());

    let shallow = ["A: A/kim/dam.py", "A: A/lee/main.py", "B: B/dam.py"];
    assert!(check("A/kim/dam.py A/lee/main.py B/dam.py", &[], &shallow).is_a_guess());
}

#[test]
fn a_java_file_without_main_is_a_part_of_a_program_or_has_a_row() {
    check("Main.java Water.java lee.py", &[], &["Main: Main.java", "lee: lee.py"]);
    check("w/Kim.java w/lee.py", &[], &["Kim: w/Kim.java", "lee: w/lee.py"]);
}

#[test]
fn an_export_names_its_students() {
    check(
        "Kim_21_assignsubmission_file_/a.py Kim_21_assignsubmission_onlinetext_/onlinetext.html \
         Kim_22_assignsubmission_file_a.py late/a.py grades.csv",
        &[],
        &[
            "Kim_21: Kim_21_assignsubmission_file_/a.py",
            "Kim_22: Kim_22_assignsubmission_file_a.py",
            "late: late/a.py",
        ],
    );
    // The assignment's name is not the student's word for a file.
    check(
        "Dam_s1_attempt_2026-03-02-10-15-00.txt Dam_s1_attempt_2026-03-02-10-15-00_dam.py \
         Dam_s1_attempt_2026-03-02-10-15-00_sum.py Dam_s2_attempt_2026-03-02-10-16-00.txt",
        &[],
        &[
            "s1: Dam_s1_attempt_2026-03-02-10-15-00_dam.py",
            "s2: Dam_s2_attempt_2026-03-02-10-16-00.txt",
        ],
    );
    let roll = check(
        "lee_LATE_1002_5003_Main-1.java lee_LATE_1002_5004_Water-1.java kim_1001_text.html",
        &[],
        &["kim: kim_1001_text.html", "lee: lee_LATE_1002_5003_Main-1.java"],
    );
    assert!(roll.stderr.contains("Canvas"));
}

#[test]
fn paths_that_are_given_one_by_one_are_read_as_their_folder_would_be() {
    let desk = desk_with(&["kim/dam.py", "lee/dam.py"]);
    for paths in [["class/kim", "class/lee/"], ["class/kim/dam.py", "class/lee/dam.py"]] {
        assert_eq!(Roll::call(&desk, &paths).lines(), ["kim: kim/dam.py", "lee: lee/dam.py"]);
    }
}

#[test]
fn our_own_pages_are_nobodys_work() {
    let desk = desk_with(&["kim/dam.py", "kim/report.html", "lee.py"]);
    for folder in ["class/saved", "class/saved"] {
        assert_eq!(Roll::call(&desk, &["--save", folder, "class"]).rows.len(), 2);
    }
    std::fs::remove_dir_all(desk.path("class/saved")).unwrap();
    for folder in ["class", "class"] {
        assert_eq!(Roll::call(&desk, &["--save", folder, "class"]).rows.len(), 2);
    }
    assert_eq!(desk.read("class/kim/report.html"), content("report.html"));
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_unless_it_leads_back_or_nowhere() {
    let desk = Desk::new();
    desk.write("elsewhere/main.c", "").write("class/a.c", "");
    for (name, target) in [("b", "../elsewhere"), ("c", ".."), ("d", "gone")] {
        std::os::unix::fs::symlink(target, desk.path("class").join(name)).unwrap();
    }
    let roll = Roll::call(&desk, &["class"]);
    assert_eq!(roll.lines(), ["a: a.c", "b: b/main.c", "c: c", "d: d"]);
    assert!(roll.message(2).contains("above it") && roll.message(3).contains("cannot read"));
}

/// Paths of any shape, in which students, sections, work and exports are mixed up.
fn random_layout(rng: &mut Rng) -> BTreeSet<String> {
    let folders = ["A", "B", "kim", "lee", "src", "dam", "1000", "Kim_7_assignsubmission_file_"];
    let files = "dam.py main.c choi.js choi.hwp Main.java Water.java pch.cpp pch.h README.md \
                 han.zip empty/ kim_1001_5001_Main.java kim_1001_5002_Water.java";
    let files = Vec::from_iter(files.split(' '));
    let deepest = rng.within(0..=3);
    let mut layout = BTreeSet::new();
    for number in 0..rng.within(1..=14) {
        let depth = rng.within(0..=deepest);
        let folder: String = (0..depth).map(|_| format!("{}/", rng.pick(&folders))).collect();
        layout.insert(folder + if number == 0 { "park.py" } else { rng.pick(&files) });
    }
    layout
}

#[test]
fn every_file_of_a_random_layout_is_judged_or_listed() {
    for seed in 0..80 {
        let rng = &mut Rng::new(seed, 0);
        let layout = random_layout(rng);
        let desk = desk_with(&Vec::from_iter(layout.iter().map(String::as_str)));
        let class = rng.pick(&["class", "class.zip"]);
        let options = rng.pick(&[&[][..], &[], &["--level", "1"], &["--level", "3"]]);
        let roll = Roll::call(&desk, &[options, &[class]].concat());

        let mut told = Vec::new();
        let mut students = BTreeSet::new();
        for row in &roll.rows {
            let others = row["other_files"].as_array().unwrap();
            let others = Vec::from_iter(others.iter().map(inside));
            // The row of a student with no source stands for their other files.
            let source = text(row, "source").replace('\\', "/");
            if !others.iter().any(|other| format!("{class}/{other}").starts_with(&source)) {
                told.push(inside(&row["source"]));
            }
            if students.insert(text(row, "student")) {
                let page = desk.read(text(row, "page"));
                assert_eq!(page.matches("<li>").count(), others.len(), "{layout:?}");
                told.extend(others);
            }
        }
        let strays = roll.stderr.lines().find_map(|line| line.split_once("not used: "));
        for stray in strays.into_iter().flat_map(|(_, list)| list.split(", ")) {
            assert!([".hwp", ".md", ".h"].iter().any(|end| stray.ends_with(end)), "{layout:?}");
            told.push(inside(&stray.into()));
        }

        let mut expected = Vec::from_iter(layout.iter().map(|path| path.trim_end_matches('/')));
        expected.sort_unstable();
        told.sort_unstable();
        assert_eq!(told, expected, "seed {seed}");
        assert!(roll.stderr.contains(&format!("\n{} student", students.len())), "{}", roll.stderr);
    }
}
