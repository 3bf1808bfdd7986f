//! Opens pages in headless Chromium, and lets a script of ours act as their reader.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                     --disable-background-networking --disable-component-update \
                     --allow-file-access-from-files --virtual-time-budget=600000 \
                     --timeout=120000 --dump-dom";

/// Runs `body` as an async function with the helpers of `reader.js`, and gives what it returns.
/// The first of `pages` is open. A script error fails the test. Without a browser it gives `None`,
/// except in CI.
pub(crate) fn read(name: &str, pages: &[String], body: &str) -> Option<Value> {
    let Some(browser) = find() else {
        assert!(env::var_os("CI").is_none(), "CI needs Chromium on the PATH");
        // `eprintln!` would be captured, and the test would pass in silence.
        let _ = writeln!(io::stderr(), "skipped {name}: no Chromium on the PATH or in $CHROMIUM");
        return None;
    };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("page").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    for (number, page) in pages.iter().enumerate() {
        let watch = "<script>onerror = (message) => parent.errors.push(message)</script>";
        fs::write(folder.join(format!("{number}.html")), format!("{page}{watch}")).unwrap();
    }
    let (file, reader) = (folder.join("reader.html"), include_str!("reader.js"));
    let script = format!("{reader} report(async () => {{ {body} }})");
    fs::write(&file, format!("<meta charset=utf-8><body><script>{script}</script>")).unwrap();

    let output = Command::new(browser)
        .args(FLAGS.split_whitespace())
        .args(is_root().then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", folder.join("profile").display()))
        .arg(&file)
        .output()
        .unwrap();
    let dom = String::from_utf8_lossy(&output.stdout);
    let Some((_, hex)) = dom.split_once("data-report=\"") else {
        panic!("no report: {}", String::from_utf8_lossy(&output.stderr));
    };
    let hex = &hex[..hex.find('"').unwrap()];
    let bytes = hex.split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap());
    let mut report: Value = serde_json::from_slice(&bytes.collect::<Vec<_>>()).unwrap();
    assert_eq!(report["errors"], Value::Array(Vec::new()));
    Some(report["result"].take())
}

fn find() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let mut files = env::split_paths(&path).flat_map(|folder| names.map(|name| folder.join(name)));
    env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| files.find(|file| file.is_file()))
}

/// Chromium refuses to run as root with its sandbox.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}
