//! The relayer's heartbeat: reading the clock and every followed game.

use std::sync::Arc;
use std::time::Duration;

use super::search::Searches;
use super::Games;

impl Games {
    pub(super) async fn start_sweeping(self: &Arc<Self>) -> anyhow::Result<()> {
        let mut searches = Searches::default();
        self.read_spending().await?;
        self.sweep(&mut searches).await?;
        let games = self.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_millis(games.settings.chain.poll_ms)).await;
                if let Err(error) = games.sweep(&mut searches).await {
                    tracing::warn!(%error, "cannot read the chain");
                }
            }
        });
        Ok(())
    }

    async fn sweep(self: &Arc<Self>, searches: &mut Searches) -> anyhow::Result<()> {
        self.health.set_disk_full(self.store.is_out_of_space());
        if !self.health.database_writes() {
            self.in_flight.probe().await;
        }
        let followed = self.followed.addresses();
        let chain = self.reader.read(&[&followed[..], &[self.relayer]].concat()).await?;
        self.health.lamports.set(chain.raw(&self.relayer).map_or(0, |account| account.lamports) as i64);
        self.health.followed.set(followed.len() as i64);
        self.health.record_outage(chain.now);
        self.outbox.retry_due(chain.now);
        let complete = self.wake_due(&followed, &chain);
        let searched = searches.keep_up(self, &chain).await;
        self.health.swept(complete.then_some(searched));
        Ok(())
    }
}
