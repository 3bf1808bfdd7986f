//! The checkout: where things are, and how the solvers get built.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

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

/// Builds the solvers under a Cargo profile, and returns their binaries in the same order.
pub fn build(solvers: &[&str], profile: &str) -> Result<Vec<PathBuf>> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args([
            "build",
            "--quiet",
            "--message-format=json-render-diagnostics",
            "--profile",
            profile,
        ])
        .args(solvers.iter().flat_map(|solver| ["--package", solver]))
        .current_dir(root())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(output.status.success(), "the solvers do not build");

    let messages: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?;
    let binary = |solver: &&str| {
        let mut built = messages.iter().filter(|message| message["target"]["name"] == *solver);
        let path = built.find_map(|message| message["executable"].as_str());
        path.map(PathBuf::from).with_context(|| format!("cargo built no binary for {solver}"))
    };
    solvers.iter().map(binary).collect()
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
