//! Work that is shared among threads when the caller runs in a Rayon pool.

/// Does some work on each item, in any order.
pub(super) fn each<T: Send>(items: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
    #[cfg(not(target_family = "wasm"))]
    if rayon::current_thread_index().is_some() && rayon::current_num_threads() > 1 {
        return share(items.collect(), work);
    }
    items.for_each(work);
}

/// Taking from both ends keeps most items on the core that had them last time.
#[cfg(not(target_family = "wasm"))]
fn share<T: Send>(items: Vec<T>, work: impl Fn(T) + Sync) {
    use rayon::prelude::*;
    let threads = rayon::current_num_threads().min(items.len());
    let queue = std::sync::Mutex::new(items.into_iter());
    (0..threads).into_par_iter().with_max_len(1).for_each(|thread| {
        let take = || {
            let mut queue = queue.lock().ok()?;
            if thread % 2 == 0 { queue.next() } else { queue.next_back() }
        };
        std::iter::from_fn(take).for_each(&work);
    });
}
