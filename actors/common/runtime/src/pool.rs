//! Data parallelism under rayon, which never changes a result.

use std::num::NonZeroUsize;
use std::sync::Arc;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::profiling;

#[derive(Debug, thiserror::Error)]
#[error("cannot start the worker threads ({0}); try a smaller --threads")]
pub struct PoolError(#[from] rayon::ThreadPoolBuildError);

/// Workers for batches. A single batch runs on the caller's thread, since waking a worker costs
/// more than a small batch does.
#[derive(Clone)]
pub struct Pool(Option<Arc<ThreadPool>>);

impl Pool {
    /// Everything runs on the caller's thread.
    pub fn inline() -> Self {
        Self(None)
    }

    /// Threads `name-0`, `name-1` and so on; by default one for each core. With one thread asked
    /// for, the caller is that thread.
    pub fn new(name: &'static str, threads: Option<NonZeroUsize>) -> Result<Self, PoolError> {
        let threads = threads.or_else(|| std::thread::available_parallelism().ok());
        let Some(threads) = threads.filter(|threads| threads.get() > 1) else {
            return Ok(Self::inline());
        };
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.get())
            .thread_name(move |index| format!("{name}-{index}"))
            .start_handler(move |index| profiling::name_thread(&format!("{name}-{index}")))
            .build()?;
        Ok(Self(Some(Arc::new(pool))))
    }

    /// Runs `work` on each batch, and returns the results in the batches' order.
    pub fn map<Batch: Send, T: Send>(
        &self,
        batches: impl IntoIterator<Item = Batch>,
        work: impl Fn(Batch) -> T + Sync + Send,
    ) -> Vec<T> {
        let Some(pool) = &self.0 else { return batches.into_iter().map(work).collect() };
        let batches: Vec<Batch> = batches.into_iter().collect();
        if batches.len() < 2 {
            return batches.into_iter().map(work).collect();
        }
        pool.install(|| batches.into_par_iter().map(work).collect())
    }
}
