//! Work on several cores, with a result that does not depend on how many there are.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::Result;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Does what a loop over `items` would: returns each one's result, up to and including the first
/// that `is_last`. Later items may have been started, but their results are dropped.
pub(crate) fn map_until<Item: Sync, T: Send>(
    jobs: usize,
    items: &[Item],
    work: impl Fn(&Item) -> Result<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let worker = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return done;
            }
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
    done.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_jobs_stops_at_the_same_item() {
        let items: Vec<usize> = (1..500).collect();
        for jobs in [1, 2, 7] {
            let squares =
                map_until(jobs, &items, |n| Ok(n * n), |square| square % 169 == 0).unwrap();
            assert_eq!(squares, (1..=13).map(|n| n * n).collect::<Vec<_>>());
        }
    }
}
