//! Linux shows a running program in `/proc`.

use std::fs;
use std::time::Duration;

use nix::unistd::Pid;

/// Its own time, and that of the children it has waited for.
pub(super) fn cpu_time(pid: Pid) -> Duration {
    const MILLIS_PER_TICK: u64 = 10;
    const FIELDS_BEFORE_THE_TIMES: usize = 11;
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let ticks: u64 = fields.skip(FIELDS_BEFORE_THE_TIMES).take(4).flat_map(str::parse::<u64>).sum();
    Duration::from_millis(ticks * MILLIS_PER_TICK)
}

pub(super) fn peak_resident(pid: Pid) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok())
        .map_or(0, |kib: u64| kib * 1024)
}

pub(super) fn children_of(pid: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}
