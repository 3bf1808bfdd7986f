//! What only Linux offers, or needs, before a child starts. Elsewhere these do nothing.

#![allow(unsafe_code)]
#![cfg_attr(not(target_os = "linux"), allow(unused))]

#[cfg(target_os = "linux")]
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// What the child leaves behind becomes ours to end, and the child ends if this thread is killed.
pub(super) fn leave_no_orphans(command: &mut Command) {
    #[cfg(target_os = "linux")]
    {
        use nix::sys::{prctl, signal::SIGKILL};
        let _ = prctl::set_child_subreaper(true);
        // SAFETY: the hook makes one system call, which is safe between fork and exec.
        unsafe { command.pre_exec(|| prctl::set_pdeathsig(SIGKILL).or(Ok(()))) };
    }
}

/// With Landlock, which came with Linux 5.13, the child can change no file outside `folder`.
pub(crate) fn confine(command: &mut Command, folder: &Path) {
    #[cfg(target_os = "linux")]
    {
        use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr};
        let writes = AccessFs::from_write(ABI::V3);
        let allowed = landlock::path_beneath_rules([folder, Path::new("/dev/null")], writes);
        let rules = Ruleset::default().handle_access(writes);
        let mut rules = rules.and_then(|it| it.create()?.add_rules(allowed)).ok();
        let restrict = move || {
            let _ = rules.take().map(|it| it.restrict_self());
            Ok(())
        };
        // SAFETY: the rules were made before the fork, and enforcing them takes only system calls.
        unsafe { command.pre_exec(restrict) };
    }
}

/// Hands freed memory back to the system, so that it does not show in the next child's peak.
pub fn release_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call has no preconditions.
    let _ = unsafe { libc::malloc_trim(0) };
}
