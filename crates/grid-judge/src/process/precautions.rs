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

/// With Landlock, which came with Linux 5.13, the child can write, create, move and delete files
/// only in `folder`. It can still change their permissions, and start processes.
pub(crate) fn confine(command: &mut Command, folder: &Path) {
    #[cfg(target_os = "linux")]
    {
        use std::os::fd::BorrowedFd;

        use landlock::{ABI, AccessFs, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr};

        let writes = AccessFs::from_write(ABI::V3);
        let allowed = landlock::path_beneath_rules([folder, Path::new("/dev/null")], writes);
        let ruleset = Ruleset::default().handle_access(writes);
        let mut ruleset = ruleset.and_then(|ruleset| ruleset.create()?.add_rules(allowed)).ok();
        let restrict = move || {
            let Some(mut ruleset) = ruleset.take() else { return Ok(()) };
            // `/dev/stdout` leads to another file in each process, so only the child can allow it.
            for number in [libc::STDOUT_FILENO, libc::STDERR_FILENO] {
                // SAFETY: the child's standard streams are open before this hook runs.
                let stream = unsafe { BorrowedFd::borrow_raw(number) };
                let rule = PathBeneath::new(stream, AccessFs::WriteFile | AccessFs::Truncate);
                // A pipe takes no rule, and needs none.
                let _ = (&mut ruleset).add_rule(rule);
            }
            let _ = ruleset.restrict_self();
            Ok(())
        };
        // SAFETY: the ruleset was made before the fork, and the hook makes only system calls.
        unsafe { command.pre_exec(restrict) };
    }
}

/// Hands freed memory back to the system, so that it does not show in the next child's peak.
pub fn release_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call has no preconditions.
    let _ = unsafe { libc::malloc_trim(0) };
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::process::{Limits, MIB, run};

    #[test]
    fn a_confined_child_may_open_its_own_streams() {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", "echo answer > /dev/stdout; echo trace > /dev/stderr"]);
        confine(&mut command, folder.path());
        let limits = Limits { time: Duration::from_secs(10), memory_bytes: 1024 * MIB };
        let run = run(command, "", limits).unwrap();
        assert_eq!([run.stdout, run.stderr], ["answer\n", "trace\n"]);
    }
}
