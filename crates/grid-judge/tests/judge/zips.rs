//! Zips as they come: oddly named, damaged, or too large.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Desk;
use crate::roster::Roll;

const PROGRAM: &[u8] = b"int main() {}";

/// Where these are in an entry's record at the end of a zip.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const SIZE: usize = 24;
const MODE: usize = 40;

pub(crate) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zip_of_programs(names: &[impl AsRef<str>]) -> Vec<u8> {
    zip(&Vec::from_iter(names.iter().map(|name| (name.as_ref(), PROGRAM))))
}

/// `bytes` with `new` wherever they have `old`, which is as long.
fn overwrite(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(start) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[start..start + old.len()].copy_from_slice(new);
    }
    bytes
}

/// Two students' programs, with `value` in a field of the first.
fn zip_with(field: usize, value: &[u8]) -> Vec<u8> {
    let mut bytes = zip_of_programs(&["kim/a.c", "lee/a.c"]);
    let record = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bytes[record + field..][..value.len()].copy_from_slice(value);
    bytes
}

fn roll_of(zip: Vec<u8>) -> Roll {
    Roll::call(Desk::new().write("lms.ZIP", zip), &["lms.ZIP"])
}

/// With no compiler on the path, that is what a program's row speaks of.
fn was_unpacked(roll: &Roll, row: usize) -> bool {
    roll.message(row).contains("gcc")
}

#[test]
fn names_read_rightly_whether_or_not_the_zip_calls_them_utf_8() {
    let mut class = zip_of_programs(&[r"AAAA\a.c", "BBBB/a.c", "CCC/a.c", "JosDD/a.c", "ȫö/a.c"]);
    class = overwrite(class, b"AAAA", b"\xc7\xcf\xb3\xaa");
    // These bytes of CP949 are valid UTF-8 too.
    class = overwrite(class, b"BBBB", b"\xc8\xab\xc3\xb6");
    class = overwrite(class, b"CCC", "김".as_bytes());
    if cfg!(unix) {
        class = overwrite(class, b"JosDD", "José".as_bytes());
    }
    let roll = roll_of(class);
    let students = Vec::from_iter(roll.rows.iter().map(|row| &row["student"]));
    let latin = if cfg!(unix) { "José" } else { "JosDD" };
    assert_eq!(students, [latin, "ȫö", "김", "하나", "홍철"]);
}

#[test]
fn no_name_leads_elsewhere_or_costs_a_program() {
    let desk = Desk::new();
    let outside = desk.path("escaped.c").display().to_string();
    let long = format!("{}/{}.c", "김".repeat(300), "x".repeat(300));
    let from_a_mac = zip(&[("main.c", PROGRAM), ("__MACOSX/._main.c", b"")]);
    let class = zip(&[
        ("../up.c", PROGRAM),
        (&outside, PROGRAM),
        (&long, PROGRAM),
        ("con/a:b?\0.c", PROGRAM),
        ("index.html/a.c", PROGRAM),
        ("twice/a.c", PROGRAM),
        ("twice/b.c", PROGRAM),
        ("\u{110b}\u{1175}.zip", &from_a_mac),
    ]);
    desk.write("lms.zip", overwrite(class, b"twice/b", b"twice/a"));
    let roll = Roll::call(&desk, &["lms.zip"]);
    let lines = roll.lines();
    assert!(lines.len() == 8 && (0..8).all(|row| was_unpacked(&roll, row)), "{:#?}", roll.rows);
    assert!(lines.contains(&"up: up.c".into()) && lines.contains(&"이: 이.zip/main.c".into()));
    assert!(!desk.path("escaped.c").exists() && !roll.stderr.contains("warning"));
}

#[test]
fn a_bad_entry_costs_only_its_student() {
    let many = (0..5001).map(|number| format!("kim/data/{number}.c"));
    let many = Vec::from_iter(many.chain(["lee/a.c".to_owned()]));
    for (class, complaint) in [
        (zip_with(FLAGS, &[1]), "password"),
        (zip_with(METHOD, &[14]), "cannot unpack"),
        (zip_with(SIZE, &[3]), "damaged"),
        (zip_with(SIZE, &(257_u32 << 20).to_le_bytes()), "256 MiB"),
        (zip_of_programs(&many), "5,000 files"),
        (zip_of_programs(&[&format!("kim/{}a.c", "d/".repeat(1500)), "lee/a.c"]), "limit of 64"),
        (zip(&[("kim.zip", b"PK"), ("lee.c", PROGRAM)]), "damaged"),
        (zip(&[("kim.zip", &zip(&[("b.zip", &zip(&[]))])), ("lee.c", PROGRAM)]), "one level"),
        #[cfg(unix)]
        (zip_with(MODE, &0o120_777_u16.to_le_bytes()), "link"),
    ] {
        let roll = roll_of(class);
        assert!(roll.message(0).contains(complaint), "{}", roll.message(0));
        assert!(roll.rows.len() == 2 && was_unpacked(&roll, 1), "{complaint}");
    }
}

#[test]
fn deflate_64_is_unpacked() {
    // A stream this short is the same in both methods.
    assert!(was_unpacked(&roll_of(zip_with(METHOD, &[9])), 0));
}

#[test]
fn a_zip_past_the_limit_is_refused_but_what_is_ignored_does_not_count() {
    let with_many_in = |folder: &str| {
        let many = (0..5001).map(|number| format!("{folder}{number}.c"));
        zip_of_programs(&Vec::from_iter(many.chain(["kim/main.c".to_owned()])))
    };
    assert_eq!(roll_of(with_many_in("kim/.venv/")).lines(), ["kim: kim/main.c"]);
    for (bad, complaint) in [(with_many_in(""), "5,000 files"), (b"PK".to_vec(), "damaged")] {
        let ran = Desk::new().write("bad.zip", bad).judge("dam", &["bad.zip"]);
        assert!(ran.code == Some(2) && ran.stderr.contains(complaint), "{}", ran.stderr);
    }
}
