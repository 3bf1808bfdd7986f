//! On Unix, each program leads a session of its own, so that one signal ends all that it started.

#![allow(unsafe_code)]

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod system;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;
use std::{io, mem};

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SIGKILL, Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpid, getsid, setsid};
use parking_lot::Mutex;
use wait4::{ResUse, Wait4};

use super::{Crash, Limits, MIB, Usage};

/// The leaders of the sessions that are still being supervised.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// A program and all that it starts. Dropping it ends them.
pub(super) struct Tree {
    pub(super) child: Child,
    pub(super) started: Instant,
    pid: Pid,
    limits: Limits,
    is_reaped: bool,
}

impl Tree {
    pub(super) fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        // Having this hook also forces a real fork. Under `posix_spawn`, the child would start its
        // count of peak memory from our own peak.
        let prepare = move || {
            // Judges let the stack take all of the memory, and nobody wants a thousand core dumps.
            let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
            let _ = setrlimit(Resource::RLIMIT_STACK, limits.memory_bytes.min(most), most);
            let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
            Ok(setsid().map(drop)?)
        };
        // SAFETY: the hook makes only system calls, which are safe between fork and exec.
        unsafe { command.pre_exec(prepare) };

        // The lock keeps other threads from taking the newborn for a stray.
        let mut running = RUNNING.lock();
        let (started, child) = (Instant::now(), command.spawn()?);
        let pid = Pid::from_raw(child.id().cast_signed());
        running.push(pid);
        Ok(Self { child, started, pid, limits, is_reaped: false })
    }

    /// What it has used so far. A wrapper script is small, so what it started counts too.
    pub(super) fn usage(&self) -> Usage {
        const MOST_PROCESSES: usize = 64;
        let mut usage = Usage { wall: self.started.elapsed(), ..Usage::default() };
        let mut unseen = vec![self.pid];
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
        let (id, options) = (self.child.id(), libc::WEXITED | libc::WNOWAIT);
        // SAFETY: all zeros is a valid `siginfo_t`. A failure would show again when reaping.
        unsafe { libc::waitid(libc::P_PID, id, &mut mem::zeroed(), options) };
    }

    pub(super) fn kill(&self) {
        kill_with_group(self.pid);
    }

    /// Ends what is left of it, and tells how it ended and what it used in all.
    pub(super) fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.is_reaped = true;
        self.kill();
        let reaped = self.child.wait4();
        let mut running = RUNNING.lock();
        running.retain(|&other| other != self.pid);
        end_strays(&running);
        let ResUse { status, rusage } = reaped?;
        let (cpu, peak) = (rusage.utime + rusage.stime, rusage.maxrss);
        // A child's count of memory may start from ours, and that must not be held against it.
        let is_ours = peak > self.limits.memory_bytes && peak <= system::peak_resident(getpid());
        let peak_bytes = if is_ours { 0 } else { peak };
        Ok((status, Usage { cpu, peak_bytes, ..Usage::default() }))
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.finish();
        }
    }
}

/// Whether a program gets a large stack without having been linked for one.
pub(crate) fn can_raise_stack() -> bool {
    let is_large = |(_, most)| most >= 128 * MIB;
    cfg!(target_os = "linux") && getrlimit(Resource::RLIMIT_STACK).is_ok_and(is_large)
}

/// A signal with no name gets the exit code that a shell would show.
pub(super) fn signal(status: ExitStatus) -> Option<Crash> {
    let number = status.signal()?;
    let name = Signal::try_from(number).map(Signal::as_str);
    Some(name.map_or(Crash::Code(128 + number), Crash::Named))
}

/// Ends the orphans that we have adopted, and then theirs.
fn end_strays(running: &[Pid]) {
    let is_astray = |session| !running.contains(&session) && getsid(None) != Ok(session);
    loop {
        let mut strays = system::children_of(getpid());
        strays.retain(|&pid| !running.contains(&pid) && getsid(Some(pid)).is_ok_and(is_astray));
        strays.iter().copied().for_each(kill_with_group);
        if strays.into_iter().flat_map(|pid| waitpid(pid, None)).count() == 0 {
            return;
        }
    }
}

/// `pid` is our own unreaped child, so if there is a group of that number, the child founded it.
fn kill_with_group(pid: Pid) {
    let _ = killpg(pid, SIGKILL);
    let _ = kill(pid, SIGKILL);
}
