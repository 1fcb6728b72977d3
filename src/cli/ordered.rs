//! Doing jobs on several threads, with the results in order and in constant memory.

use std::num::NonZeroUsize;
use std::sync::mpsc::sync_channel;
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Context, Result};

/// Runs a clone of `work` on each thread, and hands each result to `sink` as soon as those before
/// it are done.
///
/// If `sink` fails, this returns without waiting for the threads: one may be blocked on input.
pub fn run<Job, Done: Send + 'static>(
    threads: NonZeroUsize,
    jobs: impl Iterator<Item = Job> + Send + 'static,
    work: impl FnMut(Job) -> Done + Clone + Send + 'static,
    mut sink: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    if threads == NonZeroUsize::MIN {
        return jobs.map(work).try_for_each(sink);
    }
    // A thread queues a slot for its result as it takes a job, so the slots are in the jobs' order.
    let (slots, queue) = sync_channel(2 * threads.get());
    let source = Arc::new(Mutex::new((jobs.fuse(), slots)));
    for _ in 0..threads.get() {
        let (source, mut work) = (Arc::clone(&source), work.clone());
        let take = move || {
            let (jobs, slots) = &mut *source.lock().ok()?;
            let (job, (result, slot)) = (jobs.next()?, sync_channel(1));
            slots.send(slot).ok().map(|()| (job, result))
        };
        let serve =
            move || std::iter::from_fn(take).all(|(job, result)| result.send(work(job)).is_ok());
        thread::Builder::new().spawn(serve).context("cannot start a thread; try a lower -j")?;
    }
    drop(source);
    queue.into_iter().try_for_each(|slot| sink(slot.recv().context("a thread stopped early")?))
}
