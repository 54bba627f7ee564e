//! Discord sends every press in a DM to shard 0. Before another shard lets the time of a player in a DM run out, it asks
//! shard 0, through the database, whether their press would have arrived.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::health::Health;
use crate::store::{Store, StoreError};

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Shard 0 counts as down if it has not answered by then.
const PATIENCE: Duration = Duration::from_secs(10);

/// The last time, by the chain's clock, at which a press in a DM could have been lost.
pub async fn last_dm_outage(store: &Store, now: i64) -> Result<i64, StoreError> {
    let (number, asked) = (store.ask_dm_check().await?, Instant::now());
    while asked.elapsed() < PATIENCE {
        tokio::time::sleep(LOOK_EVERY).await;
        let checks = store.dm_checks().await?;
        if checks.answered >= number {
            return Ok(checks.last_outage.min(now));
        }
    }
    Ok(now)
}

/// Shard 0's side.
pub(super) async fn answer_other_shards(store: Store, health: Arc<Health>) {
    let answer = || async {
        let checks = store.dm_checks().await?;
        if checks.answered < checks.asked {
            health.check_gateway().await;
            // An outage that is not over lasts until whatever time the asker has.
            store.answer_dm_checks(checks.asked, health.last_outage(i64::MAX)).await?;
        }
        Ok::<_, StoreError>(())
    };
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        if let Err(error) = answer().await {
            tracing::warn!(%error, "cannot answer the other shards");
        }
    }
}
