//! What differs from one user's machine to the next, and must not show in a verdict.

use std::env::{self, consts::OS};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// These colour what a program prints, add to it, or change how it is run.
pub(super) const MEDDLING_VARIABLES: &str = "FORCE_COLOR CLICOLOR_FORCE PYTHON_COLORS \
    NODE_OPTIONS NODE_DEBUG PYTHONINSPECT PYTHONIOENCODING PYTHONWARNINGS PYTHONOPTIMIZE \
    PYTHONDEVMODE PYTHONVERBOSE PYTHONTRACEMALLOC PYTHONUNBUFFERED JAVA_TOOL_OPTIONS _JAVA_OPTIONS \
    JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS RUST_BACKTRACE MALLOC_PERTURB_ UBSAN_OPTIONS";

/// A folder that is removed when it is dropped. Its path has no symbolic link, which some tools
/// resolve in their messages, and on Windows no Hangul user name, over which MinGW stumbles.
pub(crate) fn scratch_folder() -> Result<TempDir> {
    let usual = env::temp_dir();
    let plain = match OS {
        "windows" => env::var_os("ProgramData").filter(|_| !usual.as_os_str().is_ascii()),
        _ => usual.canonicalize().ok().map(Into::into),
    };
    let folder = plain.and_then(|parent| TempDir::with_prefix_in("judge-", parent).ok());
    folder.map_or_else(|| TempDir::with_prefix("judge-"), Ok).context(super::NO_SCRATCH)
}

pub(crate) fn for_this_system<T>([windows, macos, linux]: [T; 3]) -> T {
    match OS {
        "windows" => windows,
        "macos" => macos,
        _ => linux,
    }
}

/// For a compiler with this target. Outside Linux, the size of the stack is written into a program,
/// and gets 256 MiB. Without `-static`, MinGW's programs would load any DLL of the right name.
pub(crate) fn linker_options(target: &str) -> &'static str {
    let windows = match target.contains("msvc") {
        true => "-Wl,/STACK:268435456",
        false => "-Wl,--stack,268435456 -static",
    };
    for_this_system([windows, "-Wl,-stack_size,0x10000000", "-lm"])
}
