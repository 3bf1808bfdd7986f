//! Dam as a learner might write it, with the mistake that the first argument names.
//! Some of the names are not mistakes about dams, but ways to misbehave.

use std::collections::VecDeque;
use std::process::Command;

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let is = |name: &str| mistake == name;
    misbehave(&mistake);
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [t, ref map @ .., x, y, k] = numbers[..] else { unreachable!() };
    assert!(t < 40 || !is("crashes-when-large"), "the array is too small");

    let lake = if is("x-y-swapped") { (x - 1) * t + y - 1 } else { (y - 1) * t + x - 1 };
    let mut hour = vec![usize::MAX; t * t];
    hour[lake] = usize::from(is("hour-off-by-one"));
    let (mut queue, mut count) = (VecDeque::from([lake]), 0_usize);
    while let Some(at) = queue.pop_front() {
        let (row, col, queued) = (at / t, at % t, queue.len());
        for (r, c) in [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)] {
            if r < t && c < t && map[r * t + c] == 0 && hour[r * t + c] == usize::MAX {
                hour[r * t + c] = hour[at] + 1;
                queue.push_back(r * t + c);
            }
        }
        let is_dam = hour[at] == k || is("counts-all-flooded") && hour[at] < k;
        count += usize::from(is_dam && !(is("dead-ends-skipped") && queue.len() == queued));
    }
    match if is("8-bit-count") { count % 256 } else { count } {
        0 if is("number-for-no-dams") => println!("0"),
        0 if is("misspelt-message") => println!("OH MY GOD"),
        0 => print!("OH, MY GOD \r\n\r\n"),
        count => print!("{count}"),
    }
}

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
        "escapes" => print!("\x1b[2J"),
        // The third argument is a folder, which tells this test's processes from all others.
        "forks" => {
            let (program, tag) = (std::env::current_exe().unwrap(), std::env::args().nth(2).unwrap());
            let mut child = Command::new(program);
            child.args(["sleeps", &tag]).spawn().unwrap();
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0).spawn().unwrap();
            std::fs::write(format!("{tag}/started"), "").unwrap();
            misbehave("sleeps");
        }
        _ => {}
    }
}
