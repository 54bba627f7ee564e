//! The relayer's heartbeat: checking the disk, and reading the clock and every followed game.

use std::sync::atomic::Ordering;
use std::sync::Arc;
use std::time::Duration;

use super::follower::Follower;
use super::search::Searches;
use super::Services;
use crate::chain::Chain;
use crate::health::Health;
use crate::outbox::Outbox;
use crate::store::{InFlight, Store};

pub struct Sweep {
    every: Duration,
    chain: Arc<dyn Chain>,
    store: Store,
    in_flight: InFlight,
    outbox: Arc<Outbox>,
    health: Arc<Health>,
    follower: Arc<Follower>,
    searches: Searches,
}

impl Sweep {
    pub fn new(services: &Services, searches: Searches) -> Self {
        Self {
            every: Duration::from_millis(services.settings.chain.poll_ms),
            chain: services.chain.clone(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            health: services.health.clone(),
            follower: services.follower.clone(),
            in_flight: services.in_flight.clone(),
            searches,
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

    async fn sweep(&mut self) -> anyhow::Result<()> {
        let health = &self.health;
        health.set_disk_full(self.store.is_out_of_space());
        if !health.database_writes() {
            self.in_flight.probe().await;
        }
        let (followed, relayer) = (self.follower.addresses(), self.chain.relayer());
        let snapshot = self.chain.read(&[&followed[..], &[relayer]].concat()).await?;
        health.lamports.store(snapshot.raw(&relayer).map_or(0, |account| account.lamports), Ordering::Relaxed);
        health.followed.store(followed.len() as u64, Ordering::Relaxed);
        health.record_outage(snapshot.now);
        self.outbox.retry_due(snapshot.now);
        let complete = self.follower.wake_due(&followed, &snapshot);
        let searched = self.searches.keep_up(&snapshot).await;
        health.swept(complete.then_some(searched));
        Ok(())
    }
}
