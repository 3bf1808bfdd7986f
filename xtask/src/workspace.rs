//! The checkout: where things are, and how its packages get built.

use std::env;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The solvers' names, which are those of their crates, binaries and folders of fixtures.
pub const SOLVERS: [&str; 3] = ["simba-solver", "boss-loot", "dam-flood"];

/// A build that takes longer than this says what the wait is for.
const PATIENCE: Duration = Duration::from_secs(2);

/// The folder of the top `Cargo.toml`.
pub fn root() -> PathBuf {
    // Cargo's word at run time comes first: the checkout may have been moved since the build.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().map(Path::to_owned).unwrap_or_default()
}

/// The folder with a folder of fixtures for each solver.
pub fn fixtures() -> PathBuf {
    root().join("fixtures")
}

/// Builds packages under a Cargo profile, and returns their binaries in the same order.
pub fn build(packages: &[&str], profile: &str) -> Result<Vec<PathBuf>> {
    let selection: Vec<&str> = packages.iter().flat_map(|package| ["--package", package]).collect();
    build_targets(packages, &selection, profile)
}

/// Builds the program that measures the solvers.
pub fn build_bench() -> Result<PathBuf> {
    let selection = ["--package", "grid-judge", "--example", "bench"];
    Ok(build_targets(&["bench"], &selection, "dev")?.remove(0))
}

fn build_targets(names: &[&str], selection: &[&str], profile: &str) -> Result<Vec<PathBuf>> {
    let (is_building, has_ended) = mpsc::channel::<()>();
    let notice =
        format!("Building {}; the first time, this takes a minute or two…", names.join(", "));
    thread::spawn(move || {
        if has_ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            let _ = writeln!(io::stderr(), "{notice}");
        }
    });
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args([
            "build",
            "--quiet",
            "--message-format=json-render-diagnostics",
            "--profile",
            profile,
        ])
        .args(selection)
        .current_dir(root())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    drop(is_building);
    ensure!(output.status.success(), "cannot build {}", names.join(", "));

    let messages: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?;
    let binary = |name: &&str| {
        let mut built = messages.iter().filter(|message| message["target"]["name"] == *name);
        let path = built.find_map(|message| message["executable"].as_str());
        path.map(PathBuf::from).with_context(|| format!("cargo built no binary for {name}"))
    };
    names.iter().map(binary).collect()
}

/// The entries of `folder` whose names end in `suffix`, sorted.
pub fn files_in(folder: &Path, suffix: &str) -> Result<Vec<PathBuf>> {
    let list =
        || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths =
        list().with_context(|| format!("cannot read the folder {}", folder.display()))?;
    paths.retain(|path| path.as_os_str().as_encoded_bytes().ends_with(suffix.as_bytes()));
    paths.sort();
    Ok(paths)
}

/// Whether a fixture is one that its solver must refuse.
pub fn is_error_fixture(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"error-"))
}
