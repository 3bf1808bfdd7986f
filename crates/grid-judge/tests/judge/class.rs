//! Several programs at once. They are in Rust, which every machine here has.

use serde_json::Value;

use crate::Desk;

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
        (Some(1), vec![Some("WA"), Some("CE"), None, Some("AC"), Some("WA")])
    );
    assert!(ran.stderr.contains("[5/5]") && list.iter().all(|report| report["patch"].is_null()));
    for report in list.iter().filter(|report| !report["verdict"].is_null()) {
        let name = crate::text(report, "source").rsplit(['/', '\\']).next().unwrap();
        assert!(
            desk.read(crate::text(report, "page"))
                .contains(&format!("{}: {name}", crate::text(report, "verdict")))
        );
    }
}

#[test]
fn the_csv_opens_in_excel_and_holds_no_formula() {
    let desk = classroom();
    let ran = crate::run(
        desk.command(
            &[&["dam", "--csv", "--save", "@saved", "=SUM(A1).rs", "broken.rs"], &SMALL[..]]
                .concat(),
        )
        .current_dir(desk.path("class")),
    );
    let lines: Vec<&str> = ran.stdout.split_terminator("\r\n").collect();
    assert_eq!(lines[0], "\u{feff}source,verdict,mistakes,line,report");
    assert!(
        lines[1].starts_with("./=SUM(A1).rs,WA,x-y-swapped number-for-no-dams,,./@saved"),
        "{}",
        lines[1]
    );
    assert!(lines[2].starts_with("broken.rs,CE,,,") && lines.len() == 3);
}

#[test]
#[cfg(unix)]
fn a_file_name_and_an_output_stay_text_in_the_page() {
    let desk = Desk::new();
    desk.write("<b>.rs", "fn main() { println!(\"</pre><script>alert(1)</script>\"); }");
    let page = desk.read(crate::text(
        &desk.report("dam", &["--max-side", "3", "--no-patch", "<b>.rs"]),
        "page",
    ));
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
