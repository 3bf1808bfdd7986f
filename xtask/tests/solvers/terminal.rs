//! The solvers at a real (pseudo-)terminal. Every wait has a deadline, so a failure cannot hang.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use crate::command;

/// Only a test that fails waits this long.
const DEADLINE: Duration = Duration::from_secs(30);

struct Terminal {
    /// The side that a person types into and reads from.
    person: File,
    /// The side that a program gets.
    program: File,
}

impl Terminal {
    fn open() -> Self {
        let person = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&person).and_then(|()| pty::unlockpt(&person)).unwrap();
        let name = pty::ptsname(&person, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let program = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        Self { person: person.into(), program: program.into() }
    }

    fn type_in(&mut self, text: &str) {
        self.person.write_all(text.as_bytes()).unwrap();
    }

    /// Pastes `text`, and once all of it is waiting to be read, starts a solver on it.
    fn paste_for(&mut self, solver: &str, text: &str) -> Solver {
        self.type_in(text);
        wait_until(|| self.unread() == text.len());
        Solver::start(command(solver).stdin(self.program.try_clone().unwrap()))
    }

    fn unread(&self) -> usize {
        rustix::io::ioctl_fionread(&self.program).unwrap() as usize
    }
}

/// A running solver, which does not outlive its test.
struct Solver(Child);

impl Solver {
    fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }

    /// All that it prints before it exits.
    fn answer(mut self) -> String {
        let stdout = self.0.stdout.take().unwrap();
        in_time(|| std::io::read_to_string(stdout).unwrap())
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < DEADLINE, "waited in vain");
        thread::sleep(Duration::from_millis(1));
    }
}

fn in_time<T: Send + 'static>(read: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    receiver.recv_timeout(DEADLINE).expect("the solver said nothing")
}

/// The lines up to the first that has `phrase`.
fn read_until(phrase: &'static str, output: impl Read + Send + 'static) -> String {
    in_time(move || {
        let (mut output, mut text) = (BufReader::new(output), String::new());
        while !text.contains(phrase) {
            assert_ne!(output.read_line(&mut text).unwrap(), 0, "no {phrase:?} in {text:?}");
        }
        text
    })
}

#[test]
fn the_answer_comes_without_ctrl_d_however_slowly_one_types() {
    let mut terminal = Terminal::open();
    let solver = terminal.paste_for("dam-flood", "2\n0 0\n0 0\n1 1\n");
    wait_until(|| terminal.unread() == 0);
    // The pause that is being tested. A busy machine can only make it longer.
    thread::sleep(Duration::from_millis(300));
    terminal.type_in("1\n");
    assert_eq!(solver.answer(), "2\n");
}

#[test]
fn a_short_row_does_not_leave_the_person_waiting_in_silence() {
    let mut terminal = Terminal::open();
    let mut solver = terminal.paste_for("simba-solver", "2\n9\n1 1\n");
    let warning = read_until("waiting", solver.0.stderr.take().unwrap());
    assert!(warning.contains("row 1 has 1 cell, expected 2; waiting"), "{warning}");

    terminal.type_in("1\n");
    assert_eq!(solver.answer(), "3\n");
}

#[test]
fn an_explanation_is_coloured_unless_no_color_is_set() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let Terminal { person, program } = Terminal::open();
        let mut command = command("simba-solver");
        command.arg("--explain").env("NO_COLOR", no_color).env("TERM", "xterm").stdout(program);
        let mut solver = Solver::start(&mut command);
        solver.0.stdin.take().unwrap().write_all(b"1 9").unwrap();

        let screen = read_until("Answer:", person.try_clone().unwrap());
        assert_eq!(screen.contains('\x1b'), is_coloured);
        wait_until(|| solver.0.try_wait().unwrap().is_some());
        assert!(solver.0.wait().unwrap().success());
    }
}
