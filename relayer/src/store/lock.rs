//! One relayer for each database and shard. The lock dies with its process, so a crash leaves nothing to clear.

use std::fs::{File, TryLockError};
use std::time::Duration;

use sqlx::{AnyConnection, Connection};

use super::{create_private, Columns, Result, Store, StoreError};

const CHECK_EVERY: Duration = Duration::from_secs(5);
/// MySQL takes a moment to notice that the last holder was killed.
const WAIT_SECONDS: i64 = 2;

pub enum ShardLock {
    File(File),
    Session(Box<AnyConnection>),
}

/// Lock names are shared by all databases of a MySQL server, and hold 64 characters.
const NAME: &str = "CONCAT('parlor:', MD5(DATABASE()), ':', ?)";

async fn ask(session: &mut AnyConnection, test: &str, name: String) -> Result<bool> {
    let sql = format!("SELECT CAST(COALESCE({test}, 0) AS SIGNED) AS answer");
    Ok(sqlx::query(&sql).bind(name).fetch_one(session).await?.signed("answer")? != 0)
}

async fn take(session: &mut AnyConnection, name: String) -> Result<bool> {
    ask(session, &format!("GET_LOCK({NAME}, {WAIT_SECONDS})"), name).await
}

async fn is_taken(session: &mut AnyConnection, name: String) -> Result<bool> {
    ask(session, &format!("IS_USED_LOCK({NAME})"), name).await
}

impl Store {
    pub async fn lock(&self, shard: u32, shards: u32) -> Result<ShardLock> {
        let taken = StoreError::ShardTaken { shard, shards };
        if let Some(file) = &self.file {
            if shards > 1 {
                return Err(StoreError::ShardsOnSqlite);
            }
            let lock = create_private(&file.with_added_extension("lock"))?;
            return match lock.try_lock() {
                Ok(()) => Ok(ShardLock::File(lock)),
                Err(TryLockError::WouldBlock) => Err(taken),
                Err(TryLockError::Error(error)) => Err(StoreError::Lock(error)),
            };
        }

        let mut session = self.pool.acquire().await?.detach();
        if !take(&mut session, format!("{shard}/{shards}")).await? {
            return Err(taken);
        }
        // Shard 0 of 1 and shard 1 of 2 overlap, so every count that was ever used is checked for holders.
        sqlx::query("REPLACE INTO shard_counts (shards) VALUES (?)")
            .bind(i64::from(shards))
            .execute(&mut session)
            .await?;
        for row in sqlx::query("SELECT shards FROM shard_counts WHERE shards <> ?")
            .bind(i64::from(shards))
            .fetch_all(&mut session)
            .await?
        {
            let count = row.number("shards")?;
            for other in 0..count {
                if is_taken(&mut session, format!("{other}/{count}")).await? {
                    return Err(StoreError::ShardsDiffer);
                }
            }
        }
        Ok(ShardLock::Session(Box::new(session)))
    }
}

impl ShardLock {
    /// Returns when the lock is lost, after which another relayer may take it.
    pub async fn lost(&mut self) -> StoreError {
        let Self::Session(session) = self else { return std::future::pending().await };
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            if let Err(error) = session.ping().await {
                return error.into();
            }
        }
    }
}
