//! macOS shows a running program through libproc.

use std::mem;
use std::time::Duration;

use nix::unistd::Pid;

/// Its own time, and that of the children it has waited for.
pub(super) fn cpu_time(pid: Pid) -> Duration {
    let used = usage_of(pid);
    let own = used.ri_user_time + used.ri_system_time;
    duration_of(own + used.ri_child_user_time + used.ri_child_system_time)
}

/// Only the present size is known while it runs. The true peak comes when it is reaped.
pub(super) fn peak_resident(pid: Pid) -> u64 {
    usage_of(pid).ri_resident_size
}

pub(super) fn children_of(pid: Pid) -> Vec<Pid> {
    const MOST_CHILDREN: usize = 64;
    let mut children: [libc::pid_t; MOST_CHILDREN] = [0; MOST_CHILDREN];
    let size = size_of_val(&children) as libc::c_int;
    // SAFETY: the pointer is to a live buffer of that size.
    unsafe { libc::proc_listchildpids(pid.as_raw(), children.as_mut_ptr().cast(), size) };
    children.into_iter().filter(|&it| it > 0).map(Pid::from_raw).collect()
}

/// All zeros if the process is gone.
fn usage_of(pid: Pid) -> libc::rusage_info_v2 {
    // SAFETY: all zeros is a valid value, and its type is that of the version asked for.
    unsafe {
        let mut used: libc::rusage_info_v2 = mem::zeroed();
        libc::proc_pid_rusage(pid.as_raw(), libc::RUSAGE_INFO_V2, (&raw mut used).cast());
        used
    }
}

/// A tick is a nanosecond on Intel, but about 42 of them on Apple silicon.
#[allow(deprecated, reason = "`libc` points to the `mach2` crate, which one call is not worth")]
fn duration_of(ticks: u64) -> Duration {
    let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live value of the right type.
    unsafe { libc::mach_timebase_info(&mut tick) };
    Duration::from_nanos(ticks) * tick.numer / tick.denom
}
