//! Makes blocks and keeps the chain's clock.
//!
//! Surfpool's own clock adds one slot's time for each block, so it falls behind on a busy or sleeping machine.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crossbeam_channel::{Receiver, RecvTimeoutError};
use surfpool_core::surfnet::locker::SurfnetSvmLocker;
use tokio::sync::oneshot;

use super::journal::{Head, Journal};

/// Gathers transactions that arrive together, since a blockhash lasts only 150 blocks.
const EAGER_SLOT: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Pace {
    /// The time between blocks.
    pub slot: Duration,
    /// Also makes a block as soon as a transaction waits for one.
    pub eager: bool,
    /// The clock moves only by skips, so that a slow machine misses no deadline.
    pub frozen: bool,
}

pub enum Request {
    /// Makes a block now, and answers with its slot.
    Block {
        skip: Duration,
        done: oneshot::Sender<u64>,
    },
    Transaction,
    Stop,
}

pub fn produce(svm: &SurfnetSvmLocker, journal: &Mutex<Journal>, requests: &Receiver<Request>, pace: Pace) {
    let journal = || journal.lock().unwrap_or_else(PoisonError::into_inner);
    let wall_ms = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
    let frozen_ms = pace.frozen.then(wall_ms);
    let mut ahead_ms = journal().head.ahead_ms;
    let mut last = Instant::now();
    let mut due = last;
    loop {
        let done = match requests.recv_deadline(due) {
            Ok(Request::Block { skip, done }) => {
                ahead_ms += skip.as_millis() as u64;
                Some(done)
            }
            Ok(Request::Transaction) if Instant::now() < due => {
                due = due.min(last + EAGER_SLOT);
                continue;
            }
            Ok(Request::Transaction) | Err(RecvTimeoutError::Timeout) => None,
            Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return,
        };

        let mut svm = svm.0.blocking_write();
        let slot = svm.get_latest_absolute_slot();
        let now_ms = (frozen_ms.unwrap_or_else(wall_ms) + ahead_ms).max(if pace.frozen { 0 } else { svm.updated_at });
        journal().advance(Head { slot, height: svm.chain_tip.index, ahead_ms });
        svm.updated_at = now_ms - svm.slot_time;
        svm.genesis_updated_at = now_ms.saturating_sub((slot + 1).saturating_sub(svm.genesis_slot) * svm.slot_time);
        // Seeing a store, Surfpool would drop its accounts every hour and expect to read them back from it.
        let recorder = svm.inner.db.take();
        let confirmed = svm.confirm_current_block();
        svm.inner.db = recorder;
        drop(svm);
        if let Err(error) = confirmed {
            return eprintln!("the validator cannot make a block: {error}");
        }
        last = Instant::now();
        due = last + pace.slot;
        let _ = done.map(|done| done.send(slot));
    }
}
