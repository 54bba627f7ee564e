//! Discord sends every press in a DM to shard 0. Before another shard lets the time of a player in a DM run out, it asks
//! shard 0, through the database, whether their press would have arrived.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::db::{sql, Db, DbError, Row};
use crate::health::Health;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Shard 0 counts as down if it has not answered by then.
const PATIENCE: Duration = Duration::from_secs(10);

/// The numbers of the last question and of the last one answered, and that answer.
async fn checks(db: &Db) -> Result<(u64, u64, i64), DbError> {
    let read = |row: &Row| Ok((row.get("asked")?, row.get("answered")?, row.get("last_outage")?));
    sql!("SELECT * FROM dm_checks").one(db, read).await
}

/// The last time, by the chain's clock, at which a press in a DM could have been lost.
pub async fn last_dm_outage(db: &Db, now: i64) -> Result<i64, DbError> {
    sql!("UPDATE dm_checks SET asked = asked + 1").run(db).await?;
    let (number, asked) = (checks(db).await?.0, Instant::now());
    while asked.elapsed() < PATIENCE {
        tokio::time::sleep(LOOK_EVERY).await;
        let (_, answered, last_outage) = checks(db).await?;
        if answered >= number {
            return Ok(last_outage.min(now));
        }
    }
    Ok(now)
}

/// Shard 0's side.
pub(super) async fn answer_other_shards(db: Db, health: Arc<Health>) {
    let answer = || async {
        let (asked, answered, _) = checks(&db).await?;
        if answered < asked {
            health.check_gateway().await;
            // An outage that is not over lasts until whatever time the asker has.
            sql!("UPDATE dm_checks SET answered = ?, last_outage = ?", asked, health.last_outage(i64::MAX))
                .run(&db)
                .await?;
        }
        Ok::<_, DbError>(())
    };
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        if let Err(error) = answer().await {
            tracing::warn!(%error, "cannot answer the other shards");
        }
    }
}
