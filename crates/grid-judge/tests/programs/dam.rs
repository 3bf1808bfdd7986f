//! Dam as a learner might write it, with the faults that the first argument names.
//! Some take a number, as in `count-wraps=256`, and some are ways to misbehave.

use std::collections::VecDeque;
use std::process::Command;
use std::time::Duration;

#[allow(dead_code)]
fn main() {
    let faults = std::env::args().nth(1).unwrap_or_default();
    misbehave(&faults);
    let mut input = std::io::read_to_string(std::io::stdin()).unwrap();
    if faults == "keeps-a-work-file" {
        std::fs::write("work.txt", &input).unwrap();
        std::thread::sleep(Duration::from_millis(2));
        input = std::fs::read_to_string("work.txt").unwrap();
    }
    while faults == "slow-when-large" && input.len() > 5000 {
        std::hint::spin_loop();
    }
    print!("{}", answer(&input, &faults));
}

pub(crate) fn answer(input: &str, faults: &str) -> String {
    let is = |name: &str| faults.split(' ').any(|fault| fault == name);
    let number = |name: &str| faults.split_once('=').filter(|it| it.0 == name).map_or(usize::MAX, |it| it.1.parse().unwrap());
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [t, ref map @ .., x, y, k] = numbers[..] else { unreachable!() };
    assert!(t < 40 || !is("crashes-when-large"), "the array is too small");

    let lake = if is("x-y-swapped") { (x - 1) * t + y - 1 } else { (y - 1) * t + x - 1 };
    let (counts_all, skips_dead_ends) = (is("counts-all-flooded"), is("dead-ends-skipped"));
    let (rows, infinity, queue_length) = (t.min(number("rows")), number("infinity"), number("queue"));
    let mut hour = vec![usize::MAX; t * t];
    hour[lake] = usize::from(is("hour-off-by-one"));
    let (mut queue, mut count) = (VecDeque::from([lake]), 0_usize);
    while let Some(at) = queue.pop_front() {
        let (row, col, queued) = (at / t, at % t, queue.len());
        for (r, c) in [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)] {
            if r < rows && hour[at] + 1 < infinity && queue.len() < queue_length && c < t && map[r * t + c] == 0 && hour[r * t + c] == usize::MAX {
                hour[r * t + c] = hour[at] + 1;
                queue.push_back(r * t + c);
            }
        }
        let is_dam = hour[at] == k || counts_all && hour[at] < k;
        count += usize::from(is_dam && !(skips_dead_ends && queue.len() == queued));
    }
    match count % number("count-wraps") {
        0 if is("number-for-no-dams") => "0".into(),
        0 if is("misspelt-message") => "OH,\u{a0}MY GOD".into(),
        0 => "OH, MY GOD \r\n\r\n".into(),
        count => count.to_string(),
    }
}

#[expect(clippy::zombie_processes, reason = "ending them is the judge's job")]
fn misbehave(how: &str) {
    match how {
        "spins" => loop {
            std::hint::spin_loop();
        },
        "sleeps" => loop {
            std::thread::park();
        },
        "floods" => loop {
            println!("{:999}!", "");
        },
        "hoards" => loop {
            std::hint::black_box(vec![1_u8; 1 << 20].leak());
        },
        "naps" => std::thread::sleep(Duration::from_millis(150)),
        "guesses" => {
            println!("{}", std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0));
            std::process::exit(0);
        }
        "x-y-swapped traces" => eprintln!("my own trace"),
        "escapes" => print!("\x1b[2J"),
        // The third argument is a folder, which tells this test's processes from all others.
        "forks" => {
            let (program, tag) = (std::env::current_exe().unwrap(), std::env::args().nth(2).unwrap());
            let mut child = Command::new(program);
            child.args(["sleeps", &tag]).spawn().unwrap();
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0).spawn().unwrap();
            std::fs::write(format!("{tag}/started"), "").unwrap();
            misbehave("spins");
        }
        _ => {}
    }
}
