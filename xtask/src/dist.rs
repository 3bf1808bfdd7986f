//! `cargo xtask dist`: programs for people who have no Rust.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::text::show_path;
use crate::workspace::{self, SOLVERS};

/// With the C library inside, a program runs on older systems, and starts sooner.
const RUSTFLAGS: &str = "-C target-feature=+crt-static";

/// Makes a wheel of the judge and an archive of all four programs, and gives their folder.
pub fn run(target: Option<&str>) -> Result<String> {
    let target = target.map_or_else(host, |name| Ok(name.to_owned()))?;
    let out = workspace::root().join("target/dist");
    fs::create_dir_all(&out)?;
    let build = |tool: &str| {
        let mut command = Command::new(tool);
        command.args(["build", "--release", "--locked", "--target-dir", "target"]);
        command.args(["--target", &target]).current_dir(workspace::root());
        command.env("RUSTFLAGS", RUSTFLAGS).env("CARGO_PROFILE_RELEASE_STRIP", "true");
        command
    };
    finish(build("maturin").args(["-m", "crates/grid-judge/Cargo.toml", "--out"]).arg(&out))
        .context("cannot make the wheel, which needs `pip install maturin`")?;
    finish(build("cargo").args(SOLVERS.map(|solver| format!("--package={solver}"))))?;

    // Only Windows' own `tar` can write a zip.
    let kind = if cfg!(windows) { "zip" } else { "tar.gz" };
    let archive = out.join(format!("grid-judge-{}-{target}.{kind}", env!("CARGO_PKG_VERSION")));
    let suffix = if target.contains("windows") { ".exe" } else { "" };
    let programs = SOLVERS.into_iter().chain(["grid-judge"]).map(|name| format!("{name}{suffix}"));
    let built = workspace::root().join("target").join(&target).join("release");
    finish(Command::new("tar").arg("-acf").arg(archive).args(programs).current_dir(built))?;
    Ok(show_path(&out))
}

fn host() -> Result<String> {
    let rustc = Command::new("rustc").args(["--print", "host-tuple"]).output();
    Ok(String::from_utf8(rustc.context("cannot run rustc")?.stdout)?.trim().to_owned())
}

fn finish(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} failed");
    Ok(())
}
