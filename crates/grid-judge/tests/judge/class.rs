//! Several programs at once. They are in Rust, which every machine here has.

use serde_json::Value;

use crate::{Desk, text};

const SMALL: [&str; 4] = ["--max-side", "5", "--cases", "20"];

/// A folder of submissions, and of things that are none.
pub(crate) fn classroom() -> Desk {
    let right = include_str!("programs/dam.rs");
    let with = |fault: &str| {
        right.replace(
            "std::env::args().nth(1).unwrap_or_default()",
            &format!("String::from({fault:?})"),
        )
    };
    let desk = Desk::new();
    desk.write("class/김하나/main.rs", right)
        .write("class/이두리/src/main.rs", with("x-y-swapped"));
    desk.write("class/=SUM(A1).rs", with("x-y-swapped number-for-no-dams"))
        .write("class/broken.rs", "fn main( {");
    desk.write("class/notes.txt", "")
        .write("class/.git/hook.py", "")
        .write("class/__MACOSX/._main.rs", "");
    desk.write("class/huge.py", "#".repeat(2 << 20));
    desk
}

#[test]
fn each_program_gets_a_row_and_a_saved_report_whatever_becomes_of_the_others() {
    let desk = classroom();
    let ran = desk.judge("dam", &[&SMALL[..], &["--json", "class"]].concat());
    let list: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    let verdicts: Vec<_> = list.iter().map(|report| report["verdict"].as_str()).collect();
    assert_eq!(
        (ran.code, verdicts),
        (Some(1), vec![Some("WA"), Some("CE"), None, None, Some("AC"), Some("WA")])
    );
    assert!(ran.stderr.contains("[6/6]") && list.iter().all(|report| report["patch"].is_null()));
    let index = desk.read("saved/index.html");
    for report in list.iter().filter(|report| !report["verdict"].is_null()) {
        let [verdict, source, page] = ["verdict", "source", "page"].map(|key| text(report, key));
        assert!(desk.read(page).replace("&#x2f;", "/").contains(&format!("{verdict}: {source}")));
        let folder = page.split(['/', '\\']).nth(1).unwrap();
        assert!(index.contains(&format!(r#"href="{folder}/report.html""#)));
    }
    assert!(index.contains("notes.txt") && index.contains("1 of 6 passed"));
}

#[test]
fn the_classs_page_replaces_only_a_page_of_ours() {
    let desk = Desk::new();
    desk.write("class/kim.py", "#".repeat(2 << 20)).judge("dam", &["class"]);
    desk.write("class/lee.txt", "").judge("dam", &["class"]);
    assert!(desk.read("saved/index.html").contains("lee.txt"));

    let ran = desk.write("saved/index.html", "mine").judge("dam", &["class"]);
    assert!(ran.stderr.contains("warning") && ran.stdout.contains("0 of 2 passed"));
    assert_eq!(desk.read("saved/index.html"), "mine");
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
    assert_eq!(lines[0], "\u{feff}source,verdict,mistakes,line,report,note");
    assert!(
        lines[1].starts_with("./=SUM(A1).rs,WA,x-y-swapped number-for-no-dams,,./@saved"),
        "{}",
        lines[1]
    );
    assert!(lines[2].starts_with("broken.rs,CE,,,") && lines.len() == 4);
    assert!(lines[3].starts_with("./+1.cs,,,,,./+1.cs is not a source"), "{}", lines[3]);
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
