//! Snapshot files in insta's format, compared here rather than by insta's macros, which
//! environment variables can tell to pass.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use insta::Snapshot;

/// Leaves `text` beside the snapshot, where `cargo insta review` finds it.
pub(super) fn write_pending(path: &Path, input: &Path, text: &str) -> Result<()> {
    let input = serde_json::Value::from(input.file_name().unwrap_or_default().to_string_lossy());
    let header = format!("---\nsource: fixtures/check.rs\nexpression: {input}\n---\n");
    let cannot_write = || format!("cannot write beside {}", path.display());
    // The review would take a file without a header for a legacy format, and warn.
    if is_blank(path) {
        fs::write(path, &header).with_context(cannot_write)?;
    }
    fs::write(pending(path), header + text).with_context(cannot_write)
}

/// An old pending snapshot must not be accepted by mistake.
pub(super) fn remove_pending(path: &Path) -> Result<()> {
    match fs::remove_file(pending(path)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// The text of a snapshot, with the final newline that insta trims.
pub fn read(path: &Path) -> Option<String> {
    if is_blank(path) {
        return None;
    }
    let text = Snapshot::from_file(path).ok()?.as_text()?.to_string();
    (!text.is_empty()).then(|| text + "\n")
}

fn pending(path: &Path) -> PathBuf {
    path.with_extension("snap.new")
}

/// An empty file asks for a first snapshot. A shell's `echo` adds a line end, and perhaps a BOM.
fn is_blank(path: &Path) -> bool {
    let is_filler = |byte: &u8| b"\r\n \0\xff\xfe\xef\xbb\xbf".contains(byte);
    fs::read(path).is_ok_and(|bytes| bytes.iter().all(is_filler))
}
