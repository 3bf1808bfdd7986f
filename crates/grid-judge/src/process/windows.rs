//! On Windows, each program runs in a job object, which counts and ends all that it starts.

#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, ptr};

use windows_sys::Win32::Foundation::{self as status, FALSE, HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, INFINITE, OpenProcess,
    PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

use super::{Crash, Lifetime, Limits, Usage};

/// The size of a program's stack is written into its file.
pub(crate) const CAN_RAISE_STACK: bool = false;

/// 256 MiB in place of 1 or 2, as MinGW's linker spells it.
pub(crate) const STACK_LINKER_OPTION: Option<&str> = Some("-Wl,--stack,268435456");

/// The same for `rustc`, which is taken to use the kind of linker that built this program.
pub(crate) const RUST_STACK_LINKER_OPTION: Option<&str> =
    if cfg!(target_env = "msvc") { Some("/STACK:268435456") } else { STACK_LINKER_OPTION };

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
    pub(super) fn spawn(mut command: Command, _: Limits, _: Lifetime) -> io::Result<Self> {
        // Children inherit this. Without it, a missing DLL opens a dialog and waits for a click.
        // SAFETY: the call has no preconditions.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let job = Job::new()?;
        // Suspended, it can start nothing before it is in the job. In a group of its own, it is
        // deaf to Ctrl-C, which would look like a crash.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let tree = Self { child, started: Instant::now(), job };
        tree.job.add(&tree.child)?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(tree.child.as_raw_handle()) } {
            0.. => Ok(tree),
            failure => Err(io::Error::other(format!("NTSTATUS {failure:#X}"))),
        }
    }

    /// What it has used so far. A launcher such as `py` is small, so what it started counts too.
    pub(super) fn usage(&self) -> Usage {
        // The job lists only the living, but a handle still tells a peak after the end.
        let peaks = self.job.members().map(|process| peak_resident(&process));
        let peak_bytes = peaks.fold(peak_resident(&self.child), u64::max);
        Usage { wall: self.started.elapsed(), cpu: self.job.cpu_time(), peak_bytes }
    }

    pub(super) fn wait_for_end(&self) {
        wait_for(&self.child, INFINITE);
    }

    pub(super) fn kill(&self) {
        self.job.terminate();
    }

    /// Ends what is left of it, and tells how it ended and what it used in all.
    pub(super) fn finish(mut self) -> io::Result<(ExitStatus, Usage)> {
        self.end();
        Ok((self.child.wait()?, self.usage()))
    }

    /// Waits too, because a folder cannot be removed while a dying process is in it.
    fn end(&self) {
        const PATIENCE_MILLIS: u32 = 1000;
        let members: Vec<_> = self.job.members().collect();
        self.kill();
        members.iter().for_each(|process| wait_for(process, PATIENCE_MILLIS));
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.end();
        // It is outside the job if adding it failed.
        let _ = self.child.kill();
    }
}

struct Job(OwnedHandle);

impl Job {
    fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the new handle has no other owner.
        let job = Self(unsafe { own(CreateJobObjectW(ptr::null(), ptr::null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer is to a live value of that class and size.
        check(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    fn add(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle()) })
    }

    fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// Of all its processes, living or not.
    fn cpu_time(&self) -> Duration {
        const NANOS_PER_TICK: u64 = 100;
        let mut used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the type is that of the class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut used) };
        Duration::from_nanos((used.TotalUserTime + used.TotalKernelTime) as u64 * NANOS_PER_TICK)
    }

    fn members(&self) -> impl Iterator<Item = OwnedHandle> {
        const MOST_PROCESSES: usize = 64;
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MOST_PROCESSES],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        // SAFETY: the layout is that of the class.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        list.ids.into_iter().take(list.listed as usize).filter_map(|id| {
            let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE;
            // SAFETY: the call takes any number, and the new handle has no other owner.
            unsafe { own(OpenProcess(access, FALSE, id as u32)) }.ok()
        })
    }

    /// Fills in as much of `answer` as it can. `T` must have the layout that `class` stands for.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, answer) = (self.0.as_raw_handle(), ptr::from_mut(answer).cast());
        // SAFETY: the pointer is to a live value of that size, and the last one may be null.
        unsafe {
            QueryInformationJobObject(job, class, answer, size_of::<T>() as u32, ptr::null_mut())
        };
    }
}

/// The job's own peak is of committed memory, which would count an array that is never touched.
fn peak_resident(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer is to a live value of that size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

fn wait_for(process: &impl AsRawHandle, most_millis: u32) {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), most_millis) };
}

/// `handle` must be open and have no other owner, or be the null of a call that has just failed.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller has seen to it.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    handle.try_into().map_err(|_| io::Error::last_os_error())
}

fn check(succeeded: windows_sys::core::BOOL) -> io::Result<()> {
    if succeeded == FALSE { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// A child's count of memory starts from nothing.
pub(super) fn inherited_bytes() -> u64 {
    0
}

/// There is no need: see `inherited_bytes`.
pub fn release_free_memory() {}

pub(crate) fn confine(_: &mut std::process::Command, _: &std::path::Path) {}

/// An exception becomes the exit code. A rare one is left as that, the form that people look up.
pub(super) fn signal(status: ExitStatus) -> Option<Crash> {
    let code = status.code()?;
    let name = match code {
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
    };
    Some(Crash::Signal { number: code.cast_unsigned(), name: Some(name) })
}

/// One argument, written so that it can be pasted into PowerShell or cmd. No spelling of `$`, `%`,
/// a backtick or a curly quote suits both: PowerShell gets it right, and cmd gets harmless text.
pub(crate) fn quote(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"_-+./\:".contains(c);
    // PowerShell cuts `-Da.b` in two.
    let would_split = word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_plain) && !would_split {
        return word.to_owned();
    }
    // A program reads backslashes as escapes only if a quotation mark follows them.
    let push_mark = |quoted: &mut String, mark| {
        let backslashes = quoted.len() - quoted.trim_end_matches('\\').len();
        *quoted += &(r"\".repeat(backslashes) + mark);
    };
    let mut quoted = String::from('"');
    for c in word.chars() {
        match c {
            '"' => push_mark(&mut quoted, r#""""#),
            '$' | '`' | '“' | '”' | '„' => quoted.extend(['`', c]),
            // `$()` is nothing to PowerShell, and spoils the name of a variable for cmd.
            '%' => quoted.push_str("%$()"),
            _ => quoted.push(c),
        }
    }
    push_mark(&mut quoted, r#"""#);
    quoted
}

#[cfg(test)]
mod tests {
    use std::os::windows::process::ExitStatusExt;

    use super::*;

    #[test]
    fn a_word_stays_one_word_and_runs_nothing() {
        for (word, quoted) in [
            (r"C:\풀이\a.exe", r"C:\풀이\a.exe"),
            ("--tle", "--tle"),
            ("", r#""""#),
            ("-Da.b", r#""-Da.b""#),
            (r"my folder\", r#""my folder\\""#),
            (r#"a\"&b"#, r#""a\\""&b""#),
            ("$(b)`”", r#""`$(b)```”""#),
            ("%PATH%", r#""%$()PATH%$()""#),
        ] {
            assert_eq!(quote(word), quoted);
        }
    }

    #[test]
    fn an_exception_is_named_and_a_negative_exit_code_is_not() {
        let crash = |code| Crash::of(ExitStatus::from_raw(code));
        let (number, name) = (0xC000_00FD, Some("STACK_OVERFLOW"));
        assert_eq!(crash(number), Some(Crash::Signal { number, name }));
        assert_eq!(crash(u32::MAX), Some(Crash::Code(-1)));
        assert_eq!(crash(0), None);
    }
}
