//! What the relayer knows of its own state. `/healthz` and `/metrics` report it.

use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use serde::Serialize;
use tokio::sync::{watch, Notify};

use crate::wall_clock;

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
    /// Up to when the gateway is known to have been alive. `None` while there is no connection.
    gateway: watch::Sender<Option<Instant>>,
    gateway_doubted: Notify,
    backup_fails: AtomicBool,
    disk_full: AtomicBool,
    writes_fail: AtomicBool,
    ledger_fails: AtomicBool,
    swept_slot: AtomicU64,
    swept_at: Mutex<Option<Instant>>,
    /// How often players have been cut off, however briefly, and how many of those times `last_outage` covers.
    interruptions: AtomicU64,
    interruptions_recorded: AtomicU64,
    last_outage: AtomicI64,
}

#[derive(Serialize)]
pub struct Report {
    pub ok: bool,
    discord: bool,
    chain: bool,
    /// Whether the database takes writes, and its disk has room.
    database: bool,
    /// Whether this machine's clock agrees with Discord's.
    pub clock: bool,
    /// False from a daily backup that failed until one is made.
    pub backup: bool,
    /// Each of those that is false, in words.
    problems: Vec<String>,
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

    /// Everything that Discord sent before this moment has arrived.
    pub fn gateway_was_alive(&self, at: Instant) {
        if !self.has_gateway() {
            // The outage lasted until now.
            self.interruptions.fetch_add(1, SeqCst);
        }
        self.gateway.send_replace(Some(at));
    }

    /// Returns whether it was connected until now.
    pub fn lose_gateway(&self) -> bool {
        self.gateway.send_replace(None).is_some()
    }

    /// Returns once the gateway is known to be alive now, or is known to be lost. A dead socket looks like a quiet one.
    pub async fn check_gateway(&self) {
        let asked = Instant::now();
        self.gateway_doubted.notify_one();
        let _ = self.gateway.subscribe().wait_for(|alive| alive.is_none_or(|at| at >= asked)).await;
    }

    /// Returns when someone waits in [`Health::check_gateway`].
    pub async fn gateway_doubted(&self) {
        self.gateway_doubted.notified().await;
    }

    pub fn set_backups(&self, work: bool) {
        self.backup_fails.store(!work, SeqCst);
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
        self.interruptions.fetch_add(1, SeqCst);
    }

    /// The chain was read; with a slot, everything due by then was woken.
    pub fn swept(&self, slot: Option<u64>) {
        *self.swept_at.lock().unwrap() = Some(Instant::now());
        self.swept_slot.fetch_max(slot.unwrap_or(0), SeqCst);
    }

    fn sees_chain(&self) -> bool {
        self.swept_at.lock().unwrap().is_some_and(|at| at.elapsed() < self.poll + CHAIN_PATIENCE)
    }

    pub fn interruptions(&self) -> u64 {
        self.interruptions.load(SeqCst)
    }

    /// Puts the chain's time on any outage since the last call. `interruptions` was taken before that time was read:
    /// one that came later may have outlasted it.
    pub fn record_outage(&self, now: i64, interruptions: u64) {
        self.chain_time.store(now, SeqCst);
        self.last_outage.fetch_max(self.last_outage(now), SeqCst);
        self.interruptions_recorded.store(interruptions, SeqCst);
    }

    /// The UTC day by the chain's clock, counted from 1970.
    pub fn chain_day(&self) -> i64 {
        parlor_rules::points::day(self.chain_time.load(SeqCst)).into()
    }

    /// The last time, by the chain's clock, at which players could not play through no fault of theirs.
    pub fn last_outage(&self, now: i64) -> i64 {
        let can_play = self.has_gateway() && self.chain_works() && self.database_works();
        match can_play && self.interruptions_recorded.load(SeqCst) == self.interruptions() {
            true => self.last_outage.load(SeqCst),
            false => now,
        }
    }

    fn has_gateway(&self) -> bool {
        self.gateway.borrow().is_some()
    }

    fn chain_works(&self) -> bool {
        self.sees_chain() && !self.ledger_fails.load(SeqCst)
    }

    fn database_works(&self) -> bool {
        self.database_writes() && !self.is_disk_full()
    }

    pub fn report(&self) -> Report {
        // The slot first: work found by a sweep is counted before its slot is published.
        let swept_slot = self.swept_slot.load(SeqCst);
        let (discord, chain, database) = (self.has_gateway(), self.chain_works(), self.database_works());
        let backup = !self.backup_fails.load(SeqCst);
        let parts = [
            (discord, "there is no connection to Discord's gateway"),
            (chain, "the chain cannot be read or written; run `parlor doctor`"),
            (database, "the database cannot be written, or its disk is full"),
            (backup, "the daily backup failed; run `parlor doctor`"),
        ];
        let clock_fault = wall_clock::fault();
        let clock = clock_fault.is_none();
        let failing = parts.into_iter().filter(|(works, _)| !works).map(|(_, problem)| problem.to_owned());
        let problems: Vec<_> = failing.chain(clock_fault).collect();
        let (ok, busy) = (problems.is_empty(), self.busy.load(SeqCst));
        Report { ok, discord, chain, database, clock, backup, problems, busy, swept_slot }
    }
}
