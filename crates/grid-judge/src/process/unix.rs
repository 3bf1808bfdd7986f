//! On Unix, each program leads a session of its own, so that one signal ends all that it started.

#![allow(unsafe_code)]

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod system;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, mem};

use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getpid, getrlimit, kill_process,
    kill_process_group, setrlimit, setsid, waitid,
};

use super::{Crash, Lifetime, Limits, Usage};
pub use system::release_free_memory;
pub(crate) use system::{
    STACK_LINKER_OPTION, STACK_LINKER_OPTION as RUST_STACK_LINKER_OPTION, confine,
};

/// Whether a program gets a large stack without having been linked for one.
pub(crate) const CAN_RAISE_STACK: bool = cfg!(target_os = "linux");

/// The leaders of the sessions that are still being supervised.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// A program and all that it starts. Dropping it ends them.
pub(super) struct Tree {
    pub(super) child: Child,
    pub(super) started: Instant,
    is_reaped: bool,
}

impl Tree {
    pub(super) fn spawn(
        mut command: Command,
        limits: Limits,
        lifetime: Lifetime,
    ) -> io::Result<Self> {
        // Having this hook also forces a real fork. Under `posix_spawn`, the child would start its
        // count of peak memory from our own peak.
        let prepare = move || {
            // Judges let the stack take all of the memory, and nobody wants a thousand core dumps.
            for (resource, wanted) in [(Resource::Stack, limits.memory_bytes), (Resource::Core, 0)]
            {
                let maximum = getrlimit(resource).maximum;
                let current = Some(maximum.map_or(wanted, |most| most.min(wanted)));
                let _ = setrlimit(resource, Rlimit { current, maximum });
            }
            if lifetime == Lifetime::OneRun {
                system::end_with_parent();
            }
            Ok(setsid().map(drop)?)
        };
        // SAFETY: the hook makes only system calls, which are safe between fork and exec.
        unsafe { command.pre_exec(prepare) };
        system::adopt_orphans();

        // The lock keeps other threads from taking the newborn for a stray.
        let mut running = running();
        let started = Instant::now();
        let child = command.spawn()?;
        running.push(Pid::from_child(&child));
        Ok(Self { child, started, is_reaped: false })
    }

    /// What it has used so far. A wrapper script is small, so what it started counts too.
    pub(super) fn usage(&self) -> Usage {
        const MOST_PROCESSES: usize = 64;
        let mut usage = Usage { wall: self.started.elapsed(), ..Usage::default() };
        let mut unseen = vec![self.pid()];
        for _ in 0..MOST_PROCESSES {
            let Some(pid) = unseen.pop() else { break };
            usage.cpu += system::cpu_time(pid);
            usage.peak_bytes = usage.peak_bytes.max(system::peak_resident(pid));
            unseen.extend(system::children_of(pid));
        }
        usage
    }

    /// Waits without reaping: until then its number cannot be reused, so no kill hits a stranger.
    pub(super) fn wait_for_end(&self) {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        // A failure would show again, and be reported, when reaping.
        let _ = retry_on_intr(|| waitid(WaitId::Pid(self.pid()), options));
    }

    pub(super) fn kill(&self) {
        kill_with_group(self.pid());
    }

    /// Ends what is left of it, and tells how it ended and what it used in all.
    pub(super) fn finish(mut self) -> io::Result<(ExitStatus, Usage)> {
        self.end()
    }

    fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.is_reaped = true;
        self.kill();
        let reaped = reap(self.pid());
        let mut running = running();
        running.retain(|&other| other != self.pid());
        end_strays(&running);
        reaped
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.end();
        }
    }
}

/// The most memory that a child can have inherited from this process.
pub(super) fn inherited_bytes() -> u64 {
    system::peak_resident(getpid())
}

pub(super) fn signal(status: ExitStatus) -> Option<Crash> {
    let number = status.signal()?;
    let name = match number {
        libc::SIGSEGV => Some("SIGSEGV"),
        libc::SIGBUS => Some("SIGBUS"),
        libc::SIGABRT => Some("SIGABRT"),
        libc::SIGFPE => Some("SIGFPE"),
        _ => None,
    };
    Some(Crash::Signal { number: number.unsigned_abs(), name })
}

/// One argument, written so that it can be pasted into a shell.
pub(crate) fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}

/// Ends the orphans that we have adopted, and then theirs.
fn end_strays(running: &[Pid]) {
    let is_stray = |&pid: &Pid| {
        let session = session_of(pid);
        session.is_some_and(|it| session != session_of(getpid()) && !running.contains(&it))
    };
    loop {
        let mut strays = system::children_of(getpid());
        strays.retain(|pid| !running.contains(pid) && is_stray(pid));
        strays.iter().copied().for_each(kill_with_group);
        if strays.into_iter().filter_map(|pid| reap(pid).ok()).count() == 0 {
            return;
        }
    }
}

/// In a container, a session's leader may be outside and have no number. `rustix` panics at that.
fn session_of(pid: Pid) -> Option<Pid> {
    // SAFETY: the call has no preconditions.
    Pid::from_raw(unsafe { libc::getsid(pid.as_raw_pid()) }.max(0))
}

/// `pid` is our own unreaped child, so if there is a group of that number, the child founded it.
fn kill_with_group(pid: Pid) {
    let _ = kill_process_group(pid, Signal::KILL);
    let _ = kill_process(pid, Signal::KILL);
}

/// `rustix` has no `wait4`, and nothing else tells what one child used.
fn reap(pid: Pid) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: all zeros is a valid `rusage`.
    let (mut status, mut used): (_, libc::rusage) = (0, unsafe { mem::zeroed() });
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut used) } == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let cpu = time(used.ru_utime) + time(used.ru_stime);
    let peak_bytes = used.ru_maxrss as u64 * system::MAXRSS_UNIT;
    Ok((ExitStatus::from_raw(status), Usage { cpu, peak_bytes, ..Usage::default() }))
}

fn running() -> MutexGuard<'static, Vec<Pid>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}
