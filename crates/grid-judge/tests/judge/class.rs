//! Several programs at once. They are in Rust, which every machine here has.

use serde_json::Value;

use crate::{DAM_JAVA, Desk, is_skipped, line_of, spoil, text};

const RIGHT: &str = include_str!("../programs/dam.rs");
const SMALL: [&str; 4] = ["--max-side", "5", "--cases", "20"];

/// A folder of submissions, and of things that are none.
pub(crate) fn classroom() -> Desk {
    let with = |fault: &str| {
        RIGHT.replace(
            "std::env::args().nth(1).unwrap_or_default()",
            &format!("String::from({fault:?})"),
        )
    };
    let desk = Desk::new();
    desk.write("class/김하나/main.rs", RIGHT)
        .write("class/이두리/src/main.rs", with("x-y-swapped"));
    desk.write("class/=SUM(A1).rs", with("x-y-swapped number-for-no-dams"))
        .write("class/broken.rs", "fn main( {");
    desk.write("class/notes.txt", "")
        .write("class/김하나/memo.txt", "")
        .write("class/.git/hook.py", "")
        .write("class/__MACOSX/._main.rs", "");
    desk.write("class/huge.py", too_large());
    desk
}

/// A page, with its slashes as they are shown.
fn page(desk: &Desk, path: &str) -> String {
    desk.read(path).replace("&#x2f;", "/")
}

/// A source that is refused at once, for tests that need no verdict.
fn too_large() -> String {
    "#".repeat(2 << 20)
}

#[test]
fn each_student_gets_a_row_and_a_page_whatever_becomes_of_the_others() {
    let desk = classroom();
    let ran = desk.judge("dam", &[&SMALL[..], &["--json", "class"]].concat());
    let rows: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    let verdicts: Vec<_> = rows.iter().map(|row| row["verdict"].as_str()).collect();
    assert_eq!(
        (ran.code, verdicts),
        (Some(1), vec![Some("WA"), Some("CE"), None, None, Some("AC"), Some("WA")])
    );
    assert!(ran.stderr.contains("[6/6]") && rows.iter().all(|row| row["patch"].is_null()));
    let index = page(&desk, "saved/index.html");
    for row in &rows {
        let student = text(row, "student");
        assert_eq!(text(row, "page").replace('\\', "/"), format!("saved/{student}/report.html"));
        assert!(index.contains(&format!(r#"href="./{student}/report.html""#)));
        assert!(page(&desk, text(row, "page")).contains(r#"href="../index.html""#));
    }
    assert!(index.contains("1 of 6 passed") && index.contains("<small>x-y-swapped</small>"));
    assert!(desk.read("saved/김하나/report.html").contains("memo.txt"));
}

#[test]
fn a_student_with_several_programs_counts_once_and_passes_only_if_all_do() {
    let desk = Desk::new();
    let right = "fn main() { print!(\"OH, MY GOD\") }";
    desk.write("class/kim#1/main.rs", right).write("class/kim#1/old.rs", "fn main() {}");
    desk.write("class/lee/main.rs", "fn main() {}");
    let judge = || desk.judge("dam", &["--max-side=1", "--cases=0", "class"]).stdout;
    assert!(judge().contains("0 of 2 passed"));
    assert!(page(&desk, "saved/index.html").contains("./kim%231/2-old.rs/report.html"));
    assert!(page(&desk, "saved/kim#1/report.html").contains("./2-old.rs/report.html"));
    assert!(page(&desk, "saved/kim#1/2-old.rs/report.html").contains("../../index.html"));

    assert!(desk.path("saved/lee/case.in").exists());
    desk.write("class/lee/main.rs", right);
    assert!(judge().contains("1 of 2 passed") && !desk.path("saved/lee/case.in").exists());
}

#[test]
fn a_table_replaces_only_that_of_its_own_class() {
    let desk = Desk::new();
    desk.write("monday/kim.py", too_large()).judge("dam", &["monday"]);
    desk.write("monday/lee.txt", "").judge("dam", &["monday"]);
    let monday = desk.read("saved/index.html");
    assert!(monday.contains("lee.txt"));

    desk.write("friday/kim.py", too_large());
    for _ in 0..2 {
        desk.judge("dam", &["friday"]);
    }
    desk.judge("boss", &["monday"]);
    assert_eq!(desk.read("saved/index.html"), monday);
    assert!(desk.read("saved/kim/report.html").contains("monday"));
    assert!(desk.read("saved/friday/kim/report.html").contains("friday"));
    assert!(desk.path("saved/monday/index.html").exists() && !desk.path("saved/friday-2").exists());

    let ran = desk.write("saved/index.html", "mine").judge("dam", &["monday"]);
    assert!(ran.stdout.contains("monday-2") && desk.read("saved/index.html") == "mine");
}

#[test]
#[cfg(unix)]
fn an_interrupted_class_lists_everyone_and_keeps_the_whole_table() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    let desk = Desk::new();
    for student in ["a", "b", "c"] {
        desk.write(&format!("class/{student}.rs"), too_large());
    }
    desk.judge("dam", &["class"]);
    let whole = desk.read("saved/index.html");

    desk.write("class/b.rs", "fn main() { loop { std::thread::park() } }");
    let mut command = desk.command(&["dam", "--save", "saved", "-j", "1", "--tle", "99", "class"]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(judge.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap().starts_with("[2/3]")));
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();

    let output = judge.wait_with_output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(table.contains("0 of 3 passed") && table.contains("with 2 not reached"), "{table}");
    assert!(desk.read("saved/interrupted.html").contains("c.rs"));
    assert_eq!(desk.read("saved/index.html"), whole);
}

#[test]
fn the_csv_opens_in_excel_and_holds_no_formula() {
    let desk = classroom();
    desk.write("class/+1.cs", "");
    let ran = crate::run(
        desk.command(
            &[
                &["dam", "--csv", "--save", "@saved", "=SUM(A1).rs", "broken.rs", "+1.cs"],
                &SMALL[..],
            ]
            .concat(),
        )
        .current_dir(desk.path("class")),
    );
    let lines: Vec<&str> = ran.stdout.split_terminator("\r\n").collect();
    let [titles, unjudged, wrong, broken] = lines[..] else { panic!("{lines:?}") };
    assert_eq!(titles, "\u{feff}source,verdict,mistakes,line,report,note,student");
    assert!(unjudged.starts_with("./+1.cs,,,,./@saved"), "{unjudged}");
    assert!(unjudged.contains(",./+1.cs is not a source"), "{unjudged}");
    assert!(wrong.starts_with("./=SUM(A1).rs,WA,x-y-swapped number-for-no-dams,"), "{wrong}");
    assert!(wrong.ends_with(",./=SUM(A1)") && broken.starts_with("broken.rs,CE,,"), "{wrong}");
}

#[test]
#[cfg(unix)]
fn a_file_name_and_an_output_stay_text_in_the_page() {
    let desk = Desk::new();
    desk.write("<b>.rs", "fn main() { println!(\"</pre><script>alert(1)</script>\"); }");
    let page =
        desk.read(text(&desk.report("dam", &["--max-side", "3", "--no-patch", "<b>.rs"]), "page"));
    assert!(
        page.contains("&lt;b&gt;.rs")
            && page.contains("&lt;script&gt;alert")
            && !page.contains("<script>alert")
    );
}

#[test]
fn files_of_one_name_in_two_folders_keep_their_own_reports() {
    let desk = Desk::new();
    let page = |student: &str| {
        desk.write(&format!("{student}/main.rs"), format!("fn main() {{ print!(\"{student}\") }}"));
        let args =
            ["dam", "--json", "--no-patch", "--max-side", "1", "--save", "../saved", "main.rs"];
        let ran = crate::run(desk.command(&args).current_dir(desk.path(student)));
        serde_json::from_str::<Value>(&ran.stdout).unwrap()["page"].to_string()
    };
    assert_ne!(page("kim"), page("lee"));
}

/// They share one compiler, and each has a class of the same name.
#[test]
#[ignore = "it is slow, so it is left to CI"]
fn javas_programs_are_kept_apart() {
    if is_skipped("javac") {
        return;
    }
    let wrong = spoil(DAM_JAVA, &[("c < 0 ||", "c <= 0 ||")]);
    let desk = Desk::new();
    desk.write("class/a/Dam.java", DAM_JAVA)
        .write("class/b/Dam.java", spoil(DAM_JAVA, &[("c < 0 ||", "c < ||")]))
        .write("class/c/Dam.java", format!("\n\n{wrong}"));
    let ran = desk.judge("dam", &["--max-side=2", "--cases=10", "--json", "class"]);
    let rows: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    let told = Vec::from_iter(rows.iter().map(|row| (text(row, "verdict"), row["line"].as_u64())));
    let line = line_of(&wrong, "c <= 0") as u64;
    assert_eq!(told, [("AC", None), ("CE", Some(line)), ("WA", Some(line + 2))]);
}
