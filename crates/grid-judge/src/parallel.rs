//! Work on several cores, with a result that does not depend on how many there are.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;

thread_local! {
    /// The item that this thread works on, if it is a worker.
    #[allow(clippy::missing_const_for_thread_local, reason = "Clippy errs on Windows")]
    static TASK: RefCell<Option<Task>> = const { RefCell::new(None) };
}

struct Task {
    index: usize,
    /// Results from this index on will be dropped.
    end: Arc<AtomicUsize>,
}

/// Work on a thread of its own. If this is dropped, the work is abandoned.
pub(crate) struct Background<T> {
    thread: Option<JoinHandle<T>>,
    /// Nothing is sent here. The other end is dropped when the work is done.
    done: Receiver<()>,
    end: Arc<AtomicUsize>,
}

impl<T: Send + 'static> Background<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let end = Arc::new(AtomicUsize::new(1));
        let task = Task { index: 0, end: Arc::clone(&end) };
        let (at_work, done) = mpsc::channel();
        let thread = thread::spawn(move || {
            let _until_the_end = at_work;
            TASK.set(Some(task));
            work()
        });
        Self { thread: Some(thread), done, end }
    }

    /// Waits that long at most.
    pub(crate) fn ends_within(&self, time: Duration) -> bool {
        self.done.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    pub(crate) fn finish(mut self) -> T {
        let thread = self.thread.take().expect("it is joined only once");
        thread.join().expect("a worker panicked")
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.end.store(0, Relaxed);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Whether the result of this thread's item will be dropped, so that a long run may be cut short.
pub(crate) fn is_abandoned() -> bool {
    TASK.with_borrow(|task| task.as_ref().is_some_and(|task| task.index >= task.end.load(Relaxed)))
}

/// Each item's result, in order.
pub(crate) fn map<Item: Sync, T: Send>(
    jobs: usize,
    items: &[Item],
    work: impl Fn(&Item) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    map_until(jobs, items, work, |_| false)
}

/// Does what a loop over `items` would: returns each one's result, up to and including the first
/// that `is_last`. Later items may have been started, but their results are dropped.
pub(crate) fn map_until<Item: Sync, T: Send>(
    jobs: usize,
    items: &[Item],
    work: impl Fn(&Item) -> Result<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end) = (AtomicUsize::new(0), Arc::new(AtomicUsize::new(items.len())));
    let worker = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return done;
            }
            TASK.set(Some(Task { index, end: Arc::clone(&end) }));
            let result = work(&items[index]);
            if result.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, Relaxed);
            }
            done.push((index, result));
        }
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a worker panicked")).collect()
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().take(end.load(Relaxed)).map(|(_, result)| result).collect()
}
