//! The relayer's heartbeat: reading the clock and every followed game, and now and then looking for others.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Games;
use crate::backoff::Backoff;
use crate::{store, wall_clock};

/// How often to look for matches and questions that the database has lost, and to tidy up.
const AUDIT: Duration = Duration::from_secs(600);

/// When each of the rarer jobs last ran.
#[derive(Default)]
struct Rota {
    scan: Option<Instant>,
    audit: Option<Instant>,
    tidy: Option<Instant>,
}

fn is_due(last: Option<Instant>, every: Duration) -> bool {
    last.is_none_or(|at| at.elapsed() >= every)
}

fn succeeded(job: &str, result: Result<(), impl std::fmt::Display>) -> bool {
    result.inspect_err(|error| tracing::warn!(%error, "cannot {job}")).is_ok()
}

impl Games {
    pub(super) async fn start_sweeping(self: &Arc<Self>) -> anyhow::Result<()> {
        let mut rota = Rota::default();
        self.sweep(&mut rota).await?;
        let games = self.clone();
        tokio::spawn(async move {
            let mut backoff = Backoff::default();
            loop {
                tokio::time::sleep(Duration::from_millis(games.settings.chain.poll_ms)).await;
                match games.sweep(&mut rota).await {
                    Ok(()) => backoff = Backoff::default(),
                    Err(error) => {
                        tracing::warn!(%error, "cannot read the chain");
                        backoff.failures = backoff.failures.min(4);
                        backoff.wait().await;
                    }
                }
            }
        });
        Ok(())
    }

    async fn sweep(self: &Arc<Self>, rota: &mut Rota) -> anyhow::Result<()> {
        let followed = self.followed.addresses();
        let chain = self.reader.read(&[&followed[..], &[self.relayer]].concat()).await?;
        self.health.lamports.set(chain.raw(&self.relayer).map_or(0, |account| account.lamports) as i64);
        self.health.followed.set(followed.len() as i64);
        self.health.last_outage(chain.now);
        let complete = self.wake_due(&followed, &chain);

        // These failures are only logged: some nodes refuse searches, and known games need none of them.
        if is_due(rota.scan, Duration::from_millis(self.settings.chain.scan_ms)) {
            rota.scan = Some(Instant::now());
            succeeded("read the day's spending", self.read_spending().await);
            succeeded("search for tables", self.find_tables(chain.now).await);
            if is_due(rota.audit, AUDIT) && succeeded("search for lost games", self.adopt_lost_games().await) {
                rota.audit = Some(Instant::now());
            }
        }
        if is_due(rota.tidy, AUDIT) {
            rota.tidy = Some(Instant::now());
            self.budget.prune();
            succeeded("forget old messages", self.outbox.prune().await);
        }
        self.health.swept(complete.then_some(chain.slot));
        Ok(())
    }

    /// Other shards spend from the same budget.
    async fn read_spending(&self) -> store::Result<()> {
        self.health.spent_today.set(self.store.spent(wall_clock::today()).await? as i64);
        Ok(())
    }
}
