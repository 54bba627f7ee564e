//! A first-come queue for each key, which exists only while someone is in it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

pub type Guard = OwnedMutexGuard<()>;

pub struct Locks<K>(Mutex<HashMap<K, Weak<Queue<()>>>>);

impl<K> Default for Locks<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

/// The lock on a key that comes from a counter, which may move on during the wait for that lock.
pub struct Claim<'a, K> {
    locks: &'a Locks<K>,
    held: Option<(K, Guard)>,
}

impl<K: Hash + Eq + Copy> Claim<'_, K> {
    /// True if `key` was locked before the counter gave it. Otherwise locks it, and the counter must be read again.
    pub async fn confirms(&mut self, key: K) -> bool {
        if self.held.as_ref().is_some_and(|(held, _)| *held == key) {
            return true;
        }
        self.held = None;
        self.held = Some((key, self.locks.lock(key).await));
        false
    }
}

impl<K: Hash + Eq> Locks<K> {
    pub fn claim(&self) -> Claim<'_, K> {
        Claim { locks: self, held: None }
    }

    /// Returns once everyone who holds a lock now, or is waiting for one, has had their turn.
    pub async fn wait_for_holders(&self) {
        let queues: Vec<_> = self.0.lock().unwrap().values().filter_map(Weak::upgrade).collect();
        for queue in queues {
            drop(queue.lock().await);
        }
    }

    pub async fn lock(&self, key: K) -> Guard {
        self.queue(key).lock_owned().await
    }

    fn queue(&self, key: K) -> Arc<Queue<()>> {
        let mut queues = self.0.lock().unwrap();
        // Clearing out only when the map is about to grow keeps the cost for each call constant.
        if queues.len() == queues.capacity() {
            queues.retain(|_, queue| queue.strong_count() > 0);
            let live = queues.len();
            queues.reserve(live);
        }
        let slot = queues.entry(key).or_default();
        let queue = slot.upgrade().unwrap_or_default();
        *slot = Arc::downgrade(&queue);
        queue
    }
}
