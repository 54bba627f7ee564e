//! The relayer's heartbeat: checking the disk, and reading the clock and every followed game unless it is
//! known that nothing has changed.

use std::sync::atomic::Ordering;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::follower::Follower;
use super::outages::Uptime;
use super::search::Searches;
use super::Services;
use crate::chain::Chain;
use crate::db::{Db, InFlight};
use crate::health::Health;
use crate::outbox::Outbox;

/// Reads go on for at least this long after a transaction, since the node that is asked may be behind the one that told of it.
const SHORTEST_ALERT: Duration = Duration::from_secs(3);
/// They begin this many seconds before a deadline, since the chain's clock does not keep pace with ours exactly.
const CLOCK_SLACK: i64 = 3;

pub struct Sweep {
    every: Duration,
    idle_every: Duration,
    /// How long reads go on after a transaction. It covers one search for new tables.
    alert: Duration,
    /// When the last read began, and the chain's time then. `None` after one that failed.
    last_read: Option<(Instant, i64)>,
    chain: Arc<dyn Chain>,
    db: Db,
    in_flight: InFlight,
    outbox: Arc<Outbox>,
    health: Arc<Health>,
    follower: Arc<Follower>,
    searches: Searches,
    uptime: Uptime,
}

impl Sweep {
    pub fn new(services: &Services, searches: Searches, uptime: Uptime) -> Self {
        Self {
            every: Duration::from_millis(services.settings.chain.poll_ms),
            idle_every: Duration::from_millis(services.settings.chain.idle_poll_ms),
            alert: Duration::from_millis(services.settings.chain.scan_ms).max(SHORTEST_ALERT),
            last_read: None,
            chain: services.chain.clone(),
            db: services.db.clone(),
            outbox: services.outbox.clone(),
            health: services.health.clone(),
            follower: services.follower.clone(),
            in_flight: services.in_flight.clone(),
            searches,
            uptime,
        }
    }

    /// Sweeps once, and from then on in the background.
    pub async fn start(mut self) -> anyhow::Result<()> {
        self.sweep().await?;
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(self.every).await;
                if let Err(error) = self.sweep().await {
                    tracing::warn!(%error, "cannot read the chain");
                }
            }
        });
        Ok(())
    }

    /// The chain's time by our own clock, if a read would show nothing that matters.
    fn time_if_idle(&self) -> Option<i64> {
        let (age, then) = self.last_read.map(|(at, time)| (at.elapsed(), time))?;
        let now = then + age.as_secs() as i64;
        let unchanged = age < self.idle_every && self.chain.quiet_for() > age + self.alert;
        (unchanged && self.follower.all_rest_past(now + CLOCK_SLACK)).then_some(now)
    }

    async fn sweep(&mut self) -> anyhow::Result<()> {
        let health = &self.health;
        health.set_disk_full(self.db.is_out_of_space());
        if !health.database_writes() {
            self.in_flight.probe().await;
        }
        let interruptions = health.interruptions();
        if let Some(now) = self.time_if_idle() {
            health.record_outage(now, interruptions);
            self.outbox.retry_due(now);
            health.swept(None);
            return Ok(());
        }
        let began = Instant::now();
        self.last_read = None;
        let (followed, relayer) = (self.follower.addresses(), self.chain.relayer());
        let snapshot = self.chain.read(&[&followed[..], &[relayer]].concat()).await?;
        self.last_read = Some((began, snapshot.now));
        health.lamports.store(snapshot.raw(&relayer).map_or(0, |account| account.lamports), Ordering::Relaxed);
        health.followed.store(followed.len() as u64, Ordering::Relaxed);
        health.record_outage(snapshot.now, interruptions);
        // Games must go on even if the database takes no writes, which is reported elsewhere.
        let _ = self.uptime.note(snapshot.now, health.last_outage(snapshot.now)).await;
        self.outbox.retry_due(snapshot.now);
        let complete = self.follower.wake_due(&followed, &snapshot);
        let searched = self.searches.keep_up(&snapshot).await;
        health.swept((complete && health.interruptions() == interruptions).then_some(searched));
        Ok(())
    }
}
