//! Who gets a row. No program here needs a compiler, as a row says as much without one.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Desk, run, text};

/// Each row's source and message.
fn rows(desk: &Desk, path: &str) -> Vec<(String, String)> {
    let args = ["dam", "--json", "--max-side", "1", "--save", "class/saved", path];
    let ran = run(desk.command(&args).env("PATH", ""));
    let list: Vec<Value> = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    list.iter()
        .map(|it| (text(it, "source").replace('\\', "/"), text(it, "message").to_owned()))
        .collect()
}

fn sources(rows: &[(String, String)]) -> Vec<&str> {
    rows.iter().map(|(source, _)| source.as_str()).collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `bytes` with `new` wherever they have `old`, which is as long.
fn overwrite(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(start) = bytes.windows(old.len()).position(|it| it == old) {
        bytes[start..start + old.len()].copy_from_slice(new);
    }
    bytes
}

/// A zip whose one file claims another size than its own.
fn zip_claiming(size: u32) -> Vec<u8> {
    const TRUE_SIZE: u32 = 123_456;
    let honest = zip(&[("a.c", &[b' '; TRUE_SIZE as usize])]);
    overwrite(honest, &TRUE_SIZE.to_le_bytes(), &size.to_le_bytes())
}

#[test]
fn every_student_has_one_row_however_often_the_class_is_judged() {
    let desk = Desk::new();
    for name in [
        "a.cs",
        "b/main.c",
        "b/input.txt",
        "c/answer.hwp",
        "c/photo.png",
        "d/.DS_Store",
        "e/1.c",
        "e/2.c",
        "e/3.txt",
        "f/src/Unused.java",
        "Lone.java",
    ] {
        desk.write(&format!("class/{name}"), "");
    }
    let main = "class Main { public static void main(String[] args) { new Water(); } }";
    desk.write("class/f/src/Main.java", main).write("class/Main.java", main);
    desk.write("class/Water.java", "class Water {}");
    let expected = [
        "Lone.java",
        "Main.java",
        "a.cs",
        "b/main.c",
        "c",
        "d",
        "e/1.c",
        "e/2.c",
        "e/3.txt",
        "f/src/Main.java",
    ];
    for _ in 0..2 {
        assert_eq!(sources(&rows(&desk, "class")), expected.map(|it| format!("class/{it}")));
    }
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_unless_it_leads_back_or_nowhere() {
    let desk = Desk::new();
    desk.write("elsewhere/main.c", "").write("class/a.c", "");
    for (name, target) in [("b", "../elsewhere"), ("c", ".."), ("d", "gone")] {
        std::os::unix::fs::symlink(target, desk.path("class").join(name)).unwrap();
    }
    let rows = rows(&desk, "class");
    assert_eq!(sources(&rows), ["class/a.c", "class/b/main.c", "class/c", "class/d"]);
    assert!(rows[2].1.contains("above it") && rows[3].1.contains("cannot read"), "{rows:?}");
}

#[test]
fn names_in_a_zip_read_rightly_and_lead_nowhere_else() {
    let desk = Desk::new();
    let escape = format!("{}", desk.path("escaped.c").display());
    let class = zip(&[
        (r"NAME\main.c", b""),
        ("\u{110b}\u{1175}.zip", &zip(&[("main.c", b""), ("__MACOSX/._main.c", b"")])),
        ("../up.c", b""),
        (&escape, b""),
    ]);
    desk.write("lms.ZIP", overwrite(class, b"NAME", b"\xc7\xcf\xb3\xaa"));
    let rows = rows(&desk, "lms.ZIP");
    for name in ["lms.ZIP/up.c", "lms.ZIP/이.zip/main.c", "lms.ZIP/하나/main.c"] {
        assert!(sources(&rows).contains(&name), "{rows:?}");
    }
    assert!(rows.len() == 4 && !desk.path("escaped.c").exists());
}

#[test]
fn a_bad_zip_is_refused_and_inside_another_costs_only_its_row() {
    let names = Vec::from_iter((0..5001).map(|number| format!("{number}.c")));
    let many = zip(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..]))));
    let desk = Desk::new();
    for (bad, complaint) in [
        (many, "5,000 files"),
        (zip_claiming(257 << 20), "256 MiB"),
        (zip_claiming(10), "damaged"),
        (b"PK".to_vec(), "damaged"),
    ] {
        let ran = desk.write("bad.zip", &bad).judge("dam", &["bad.zip"]);
        assert!(ran.code == Some(2) && ran.stderr.contains(complaint), "{}", ran.stderr);
        let rows = rows(desk.write("lms.zip", zip(&[("a.zip", &bad), ("b.c", b"")])), "lms.zip");
        assert_eq!(sources(&rows), ["lms.zip/a.zip", "lms.zip/b.c"]);
        assert!(rows[0].1.contains(complaint), "{rows:?}");
    }
    let deep = zip(&[("a.zip", &zip(&[("b.zip", &zip(&[("c.c", b"")]))])), ("d.c", b"")]);
    assert!(rows(desk.write("lms.zip", deep), "lms.zip")[0].1.contains("one level"));
}
