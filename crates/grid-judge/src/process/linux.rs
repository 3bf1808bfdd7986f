//! Linux shows a running program in `/proc`, and hands us the processes that leave its session.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::process::Pid;

pub(super) const MAXRSS_UNIT: u64 = 1024;

/// None is needed: the stack's limit is raised when a program starts.
pub(crate) const STACK_LINKER_OPTION: Option<&str> = None;

pub(super) fn end_with_parent() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL));
}

pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// With Landlock, which came with Linux 5.13, the child can change no file outside `folder`.
#[cfg(target_os = "linux")]
pub(crate) fn confine(command: &mut Command, folder: &Path) {
    use std::os::unix::process::CommandExt;

    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    let writes = AccessFs::from_write(ABI::V3);
    let allowed = path_beneath_rules([folder, Path::new("/dev/null")], writes);
    let rules =
        Ruleset::default().handle_access(writes).and_then(|it| it.create()?.add_rules(allowed));
    let mut rules = rules.ok();
    let restrict = move || {
        let _ = rules.take().map(|it| it.restrict_self());
        Ok(())
    };
    // SAFETY: the rules were made before the fork, and enforcing them takes only system calls.
    unsafe { command.pre_exec(restrict) };
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn confine(_: &mut Command, _: &Path) {}

/// Hands freed memory back to the system, so that it does not show in the next child's peak.
pub fn release_free_memory() {
    #[cfg(target_env = "gnu")]
    // SAFETY: the call has no preconditions.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Its own time, and that of the children it has waited for.
pub(super) fn cpu_time(pid: Pid) -> Duration {
    const FIELDS_BEFORE_THE_TIMES: usize = 11;
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let ticks: u64 = fields.skip(FIELDS_BEFORE_THE_TIMES).take(4).flat_map(str::parse::<u64>).sum();
    Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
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
    lists.split_whitespace().flat_map(str::parse).filter_map(Pid::from_raw).collect()
}
