//! On Unix, each program leads a session of its own, so that one signal ends all that it started.
//!
//! Linux can do more: `/proc` shows memory while it grows, and a process that has left the session
//! is handed to us when its parent ends. Elsewhere, reading `/proc` finds nothing.

#![allow(unsafe_code)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, mem, thread};

use libc::pid_t;

use super::{Limits, Usage, WATCH_INTERVAL};

/// The leaders of the sessions that are still being supervised.
static RUNNING: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());

/// Runs `command` until it ends or `must_stop`, given the time and memory so far, says so.
pub(super) fn supervise(
    command: Command,
    limits: Limits,
    mut must_stop: impl FnMut(Duration, u64) -> bool + Send,
) -> io::Result<(ExitStatus, Usage)> {
    let (pid, start) = spawn(command, limits)?;
    let (ended, has_ended) = mpsc::channel::<()>();
    let wall = thread::scope(|scope| {
        scope.spawn(move || {
            while has_ended.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if must_stop(start.elapsed(), largest_resident_in_tree(pid)) {
                    kill_with_group(pid);
                }
            }
        });
        wait_without_reaping(pid);
        drop(ended);
        start.elapsed()
    });

    // Until the leader is reaped its number cannot be reused, so this hits no stranger.
    kill_with_group(pid);
    let reaped = reap(pid);
    let mut running = running();
    running.retain(|&other| other != pid);
    end_strays(&running);

    let (status, usage) = reaped?;
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let cpu = time(usage.ru_utime) + time(usage.ru_stime);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((status, Usage { wall, cpu: Some(cpu), peak_bytes: Some(usage.ru_maxrss as u64 * unit) }))
}

/// The most that a child can have inherited from this process.
pub(super) fn own_peak_bytes() -> u64 {
    peak_resident(std::process::id() as pid_t)
}

/// Hands freed memory back to the system, so that it does not show in the next child's peak.
pub(crate) fn release_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call has no preconditions.
    unsafe {
        libc::malloc_trim(0);
    }
}

fn spawn(mut command: Command, limits: Limits) -> io::Result<(pid_t, Instant)> {
    // Having this hook also forces a real fork. Under `posix_spawn`, the child would start its
    // count of peak memory from our own peak.
    let prepare = move || {
        // Judges let the stack take all of the memory, and nobody wants a thousand core dumps.
        for (resource, wanted) in
            [(libc::RLIMIT_STACK, limits.memory_bytes), (libc::RLIMIT_CORE, 0)]
        {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: both calls get a pointer to a live `rlimit`.
            unsafe {
                libc::getrlimit(resource, &mut limit);
                limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                libc::setrlimit(resource, &limit);
            }
        }
        // SAFETY: these calls take numbers only.
        unsafe {
            libc::setsid();
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        }
        Ok(())
    };
    // SAFETY: the hook makes only system calls, which are safe between fork and exec.
    unsafe {
        command.pre_exec(prepare);
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }

    // The lock keeps other threads from taking the newborn for a stray.
    let mut running = running();
    let start = Instant::now();
    let pid = command.spawn()?.id() as pid_t;
    running.push(pid);
    Ok((pid, start))
}

/// Ends the orphans that we have adopted, and then theirs.
fn end_strays(running: &[pid_t]) {
    // SAFETY: the call takes a number only.
    let session_of = |pid| unsafe { libc::getsid(pid) };
    let is_stray =
        |&pid: &pid_t| session_of(pid) != session_of(0) && !running.contains(&session_of(pid));
    loop {
        let mut strays = children_of(std::process::id() as pid_t);
        strays.retain(|pid| !running.contains(pid) && is_stray(pid));
        strays.iter().copied().for_each(kill_with_group);
        if strays.into_iter().filter_map(|pid| reap(pid).ok()).count() == 0 {
            return;
        }
    }
}

fn kill_with_group(pid: pid_t) {
    // SAFETY: the calls take numbers only. `pid` is our own unreaped child, so if there is a group
    // of that number, the child founded it.
    unsafe {
        libc::kill(-pid, libc::SIGKILL);
        libc::kill(pid, libc::SIGKILL);
    }
}

fn wait_without_reaping(pid: pid_t) {
    // SAFETY: all zeros is a valid `siginfo_t`, and the call gets a pointer to a live one.
    let wait = || unsafe {
        let mut info = mem::zeroed();
        libc::waitid(libc::P_PID, pid as libc::id_t, &mut info, libc::WEXITED | libc::WNOWAIT)
    };
    // A failure would show again, and be reported, when reaping.
    let _ = retry_if_interrupted(wait);
}

fn reap(pid: pid_t) -> io::Result<(ExitStatus, libc::rusage)> {
    // SAFETY: all zeros is a valid `rusage`.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed() });
    // SAFETY: both pointers are to live values of the right types.
    retry_if_interrupted(|| unsafe { libc::wait4(pid, &mut status, 0, &mut usage) })?;
    Ok((ExitStatus::from_raw(status), usage))
}

fn retry_if_interrupted(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

fn running() -> MutexGuard<'static, Vec<pid_t>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A wrapper script is small, so look at what it started too.
fn largest_resident_in_tree(pid: pid_t) -> u64 {
    const MOST_PROCESSES: usize = 64;
    let (mut tree, mut largest) = (vec![pid], 0);
    for _ in 0..MOST_PROCESSES {
        let Some(pid) = tree.pop() else { break };
        largest = largest.max(peak_resident(pid));
        tree.extend(children_of(pid));
    }
    largest
}

fn peak_resident(pid: pid_t) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok())
        .map_or(0, |kib: u64| kib * 1024)
}

fn children_of(pid: pid_t) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).collect()
}
