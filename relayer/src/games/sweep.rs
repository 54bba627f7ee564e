//! The relayer's heartbeat: reading the clock and every followed game.

use std::sync::Arc;
use std::time::Duration;

use super::search::Searches;
use super::Games;
use crate::backoff::Backoff;

impl Games {
    pub(super) async fn start_sweeping(self: &Arc<Self>) -> anyhow::Result<()> {
        let mut searches = Searches::default();
        self.read_spending().await?;
        self.sweep(&mut searches).await?;
        let games = self.clone();
        tokio::spawn(async move {
            let mut backoff = Backoff::default();
            loop {
                tokio::time::sleep(Duration::from_millis(games.settings.chain.poll_ms)).await;
                match games.sweep(&mut searches).await {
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

    async fn sweep(self: &Arc<Self>, searches: &mut Searches) -> anyhow::Result<()> {
        let followed = self.followed.addresses();
        let chain = self.reader.read(&[&followed[..], &[self.relayer]].concat()).await?;
        self.health.lamports.set(chain.raw(&self.relayer).map_or(0, |account| account.lamports) as i64);
        self.health.followed.set(followed.len() as i64);
        self.health.last_outage(chain.now);
        let complete = self.wake_due(&followed, &chain);
        let searched = searches.keep_up(self, &chain).await;
        self.health.swept(complete.then_some(searched));
        Ok(())
    }
}
