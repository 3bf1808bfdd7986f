//! The solvers at a real (pseudo-)terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::thread;
use std::time::Duration;

use rustix::pty::{self, OpenptFlags};

use crate::command;

/// The side that a person types into and reads from, and the side that a program gets.
fn open_terminal() -> (File, File) {
    let person = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&person).and_then(|()| pty::unlockpt(&person)).unwrap();
    let name = pty::ptsname(&person, Vec::new()).unwrap().into_string().unwrap();
    let program = File::options().read(true).write(true).custom_flags(libc::O_NOCTTY).open(name);
    (person.into(), program.unwrap())
}

#[test]
fn the_answer_comes_without_ctrl_d_however_slowly_one_types() {
    let (mut person, terminal) = open_terminal();
    let child = command("dam-flood").stdin(terminal).spawn().unwrap();
    person.write_all(b"2\n0 0\n0 0\n1 1\n").unwrap();
    thread::sleep(Duration::from_millis(200));
    person.write_all(b"1\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"2\n");
}

#[test]
fn a_short_row_does_not_leave_the_person_waiting_in_silence() {
    let (mut person, terminal) = open_terminal();
    person.write_all(b"2\n9\n1 1\n").unwrap();
    let mut child = command("simba-solver").stdin(terminal).spawn().unwrap();
    let mut stderr = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(stderr.next().unwrap().unwrap().contains("row 1 has 1 cell, expected 2; waiting"));

    person.write_all(b"1\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"3\n");
}

#[test]
fn the_rest_of_a_paste_is_not_left_for_the_shell() {
    let (mut person, mut terminal) = open_terminal();
    person.write_all(b"2\n9 1\n1 1\nOutput\n3\n").unwrap();
    let output = command("simba-solver").stdin(terminal.try_clone().unwrap()).output().unwrap();
    assert_eq!(output.stdout, b"3\n");

    person.write_all(b"next\n").unwrap();
    let mut line = [0; 64];
    let length = terminal.read(&mut line).unwrap();
    assert_eq!(&line[..length], b"next\n");
}

#[test]
fn an_explanation_is_coloured_unless_no_color_is_set() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let (mut person, terminal) = open_terminal();
        let mut command = command("simba-solver");
        command.arg("--explain").env("NO_COLOR", no_color).env("TERM", "xterm").stdout(terminal);
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"1 9").unwrap();
        assert!(child.wait().unwrap().success());

        let mut screen = Vec::new();
        while !screen.windows(7).any(|bytes| bytes == b"Answer:") {
            let mut chunk = [0; 256];
            let length = person.read(&mut chunk).unwrap();
            screen.extend(&chunk[..length]);
        }
        assert_eq!(screen.contains(&0x1b), is_coloured);
    }
}
