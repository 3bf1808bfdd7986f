//! On Windows, each program runs in a job object, which counts and ends all that it starts.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{self as status, FALSE, HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug as debug;
use windows_sys::Win32::System::JobObjects::TerminateJobObject;
use windows_sys::Win32::System::Threading as threading;

use super::{Crash, Limits, Usage};

// The documented way to resume needs the main thread's handle, which `Child` does not give.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// A program and all that it starts. Dropping it ends them, and so does the end of this process.
pub(super) struct Tree {
    pub(super) child: Child,
    pub(super) started: Instant,
    job: Job,
}

impl Tree {
    pub(super) fn spawn(command: &mut Command, _: Limits) -> io::Result<Self> {
        // Children inherit this. Without it, a crash or a missing DLL opens a dialog and waits.
        // SAFETY: the call has no preconditions.
        unsafe {
            debug::SetErrorMode(debug::SEM_FAILCRITICALERRORS | debug::SEM_NOGPFAULTERRORBOX)
        };
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // Suspended, it can start nothing before it is in the job. In a group of its own, it is
        // deaf to Ctrl-C, which would look like a crash.
        command.creation_flags(threading::CREATE_SUSPENDED | threading::CREATE_NEW_PROCESS_GROUP);
        let tree = Self { child: command.spawn()?, started: Instant::now(), job };
        tree.job.assign_process(tree.child.as_raw_handle() as isize)?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(tree.child.as_raw_handle()) } {
            0.. => Ok(tree),
            failure => Err(io::Error::other(format!("NTSTATUS {failure:#X}"))),
        }
    }

    /// What it has used so far. A launcher such as `py` is small, so what it started counts too.
    pub(super) fn usage(&self) -> Usage {
        // The job lists only the living, but a handle still tells a peak after the end.
        let peaks = self.members().map(|process| peak_resident(&process));
        let peak_bytes = peaks.fold(peak_resident(&self.child), u64::max);
        let used = self.job.query_basic_and_io_accounting_info();
        let cpu = used.map(|it| it.total_user_time + it.total_kernel_time).unwrap_or_default();
        Usage { wall: self.started.elapsed(), cpu, peak_bytes }
    }

    pub(super) fn wait_for_end(&self) {
        wait_for(&self.child, threading::INFINITE);
    }

    pub(super) fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.handle() as HANDLE, 1) };
    }

    /// Ends what is left of it, and tells how it ended and what it used in all.
    pub(super) fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        const PATIENCE_MILLIS: u32 = 1000;
        let members: Vec<_> = self.members().collect();
        self.kill();
        // It is outside the job if adding it failed.
        let _ = self.child.kill();
        // A folder cannot be removed while a dying process is in it.
        members.iter().for_each(|process| wait_for(process, PATIENCE_MILLIS));
        Ok((self.child.wait()?, self.usage()))
    }

    fn members(&self) -> impl Iterator<Item = OwnedHandle> {
        let access = threading::PROCESS_QUERY_LIMITED_INFORMATION | threading::PROCESS_SYNCHRONIZE;
        // SAFETY: the call takes any number, and gives null or a handle that has no other owner.
        let open = move |id| unsafe {
            HandleOrNull::from_raw_handle(threading::OpenProcess(access, FALSE, id))
        };
        let ids = self.job.query_process_id_list().unwrap_or_default();
        ids.into_iter().flat_map(move |id| open(id as u32).try_into())
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// The job's own peak is of committed memory, which would count an array that is never touched.
fn peak_resident(process: &impl AsRawHandle) -> u64 {
    let counters = get_process_memory_info(process.as_raw_handle() as isize);
    counters.map_or(0, |it| it.peak_working_set_size as u64)
}

fn wait_for(process: &impl AsRawHandle, most_millis: u32) {
    // SAFETY: the handle is open.
    unsafe { threading::WaitForSingleObject(process.as_raw_handle(), most_millis) };
}

/// The size of a program's stack is written into its file.
pub(crate) fn can_raise_stack() -> bool {
    false
}

/// An exception becomes the exit code. A rare one is left as that, the form that people look up.
pub(super) fn signal(status: ExitStatus) -> Option<Crash> {
    Some(Crash::Named(match status.code()? {
        status::STATUS_ACCESS_VIOLATION => "ACCESS_VIOLATION",
        status::STATUS_STACK_OVERFLOW => "STACK_OVERFLOW",
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => "INTEGER_DIVIDE_BY_ZERO",
        status::STATUS_ILLEGAL_INSTRUCTION => "ILLEGAL_INSTRUCTION",
        status::STATUS_HEAP_CORRUPTION => "HEAP_CORRUPTION",
        // Despite its name, this is how `abort` and a failed `assert` end a program.
        status::STATUS_STACK_BUFFER_OVERRUN => "FAIL_FAST (abort)",
        status::STATUS_DLL_NOT_FOUND => "DLL_NOT_FOUND",
        status::STATUS_ENTRYPOINT_NOT_FOUND => "ENTRYPOINT_NOT_FOUND",
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use std::os::windows::process::ExitStatusExt;

    use super::*;

    #[test]
    fn an_exception_is_named_and_a_negative_exit_code_is_not() {
        let crash = |code| Crash::of(ExitStatus::from_raw(code));
        assert_eq!(crash(0xC000_00FD), Some(Crash::Named("STACK_OVERFLOW")));
        assert_eq!(crash(u32::MAX), Some(Crash::Code(-1)));
        assert_eq!(crash(0), None);
    }
}
