//! What the programs of one command share, so that a class does not pay for it with each student.

use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;
use tempfile::TempDir;

use super::Pool;
use crate::process;

/// A temporary folder, with a folder in it for each job. It is removed when nothing holds it.
pub(crate) struct Workshop {
    /// Java's compilers, once a program has needed one.
    pub(super) compilers: Mutex<Option<Arc<Pool>>>,
    pub(super) folder: Arc<TempDir>,
}

impl Workshop {
    pub(crate) fn open() -> Result<Arc<Self>> {
        let folder = Arc::new(process::scratch_folder()?);
        Ok(Arc::new(Self { compilers: Mutex::default(), folder }))
    }
}
