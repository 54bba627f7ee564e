//! What the relayer knows of its own state. `/healthz` and `/metrics` report it.

use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use serde::Serialize;

/// Beyond the polling interval, how long the chain may go unread before that counts as an outage.
const CHAIN_PATIENCE: Duration = Duration::from_secs(15);

/// Counts by outcome.
#[derive(Clone, Default)]
pub struct Tally(pub Family<[(&'static str, &'static str); 1], Counter>);

impl Tally {
    pub fn count(&self, outcome: &'static str) {
        self.0.get_or_create(&[("outcome", outcome)]).inc();
    }
}

#[derive(Default)]
pub struct Health {
    pub interactions: Tally,
    pub transactions: Tally,
    pub messages: Tally,
    /// How many games are in progress.
    pub followed: AtomicU64,
    /// What the relayer key holds.
    pub lamports: AtomicU64,
    /// The chain's clock, as last seen.
    chain_time: AtomicI64,
    busy: Arc<AtomicI64>,
    poll: Duration,
    discord: AtomicBool,
    disk_full: AtomicBool,
    writes_fail: AtomicBool,
    ledger_fails: AtomicBool,
    swept_slot: AtomicU64,
    swept_at: Mutex<Option<Instant>>,
    messages_failed: AtomicBool,
    last_outage: AtomicI64,
}

#[derive(Serialize)]
pub struct Report {
    pub ok: bool,
    discord: bool,
    chain: bool,
    /// Whether the database takes writes, and its disk has room.
    database: bool,
    /// Interactions, game steps and messages under way. At zero it is safe to stop.
    pub busy: i64,
    /// Everything due by this slot is done or counted in `busy`.
    swept_slot: u64,
}

/// One piece of work under way. Whoever hands work on takes the next of these before dropping their own.
pub struct Busy(Arc<AtomicI64>);

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.fetch_sub(1, SeqCst);
    }
}

impl Health {
    pub fn new(poll: Duration) -> Self {
        Self { poll, ..Self::default() }
    }

    pub fn busy(&self) -> Busy {
        self.busy.fetch_add(1, SeqCst);
        Busy(self.busy.clone())
    }

    pub fn set_discord(&self, connected: bool) {
        self.discord.store(connected, SeqCst);
    }

    pub fn set_disk_full(&self, full: bool) {
        self.disk_full.store(full, SeqCst);
    }

    pub fn is_disk_full(&self) -> bool {
        self.disk_full.load(SeqCst)
    }

    pub fn set_database_writes(&self, works: bool) {
        self.writes_fail.store(!works, SeqCst);
    }

    pub fn database_writes(&self) -> bool {
        !self.writes_fail.load(SeqCst)
    }

    /// Returns whether they worked until now.
    pub fn set_ledger_writes(&self, works: bool) -> bool {
        !self.ledger_fails.swap(!works, SeqCst)
    }

    /// Notes that players may be missing messages.
    pub fn note_failing_messages(&self) {
        self.messages_failed.store(true, SeqCst);
    }

    /// The chain was read; with a slot, everything due by then was woken.
    pub fn swept(&self, slot: Option<u64>) {
        *self.swept_at.lock().unwrap() = Some(Instant::now());
        self.swept_slot.fetch_max(slot.unwrap_or(0), SeqCst);
    }

    fn sees_chain(&self) -> bool {
        self.swept_at.lock().unwrap().is_some_and(|at| at.elapsed() < self.poll + CHAIN_PATIENCE)
    }

    /// Puts the chain's time on any outage since the last call.
    pub fn record_outage(&self, now: i64) {
        self.chain_time.store(now, SeqCst);
        self.last_outage.fetch_max(self.last_outage(now), SeqCst);
        self.messages_failed.store(false, SeqCst);
    }

    /// The UTC day by the chain's clock, counted from 1970.
    pub fn chain_day(&self) -> i64 {
        parlor_rules::points::day(self.chain_time.load(SeqCst)).into()
    }

    /// The last time, by the chain's clock, at which players could not play through no fault of theirs.
    pub fn last_outage(&self, now: i64) -> i64 {
        if self.messages_failed.load(SeqCst) || !self.report().ok {
            return now;
        }
        self.last_outage.load(SeqCst)
    }

    pub fn report(&self) -> Report {
        // The slot first: work found by a sweep is counted before its slot is published.
        let swept_slot = self.swept_slot.load(SeqCst);
        let (discord, chain) = (self.discord.load(SeqCst), self.sees_chain() && !self.ledger_fails.load(SeqCst));
        let database = self.database_writes() && !self.is_disk_full();
        Report { ok: discord && chain && database, discord, chain, database, busy: self.busy.load(SeqCst), swept_slot }
    }
}
