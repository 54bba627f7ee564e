//! One relayer for each database and shard. The lock dies with its process, so a crash leaves nothing to clear.

use std::fs::{File, TryLockError};
use std::time::Duration;

use md5::{Digest, Md5};
use sqlx::{AnyConnection, Connection};

use super::file::create_private;
use super::{sql, Db, DbError, Result};

const CHECK_EVERY: Duration = Duration::from_secs(5);
/// MySQL takes a moment to notice that the last holder was killed.
const WAIT_SECONDS: i64 = 2;

pub enum ShardLock {
    File { _held: File },
    Session(Box<AnyConnection>),
}

/// A connection of its own to MySQL, which holds locks until it closes.
struct Session {
    connection: AnyConnection,
    prefix: String,
}

impl Session {
    /// Lock names are shared by all databases of a server, and hold 64 characters, so each starts with a hash of its
    /// database's name. Every release must use the same names, or an old relayer and a new one could serve together.
    async fn new(mut connection: AnyConnection) -> Result<Self> {
        let database: String = sql!("SELECT DATABASE() AS name").one(&mut connection, |row| row.get("name")).await?;
        Ok(Self { connection, prefix: format!("parlor:{}:", hex::encode(Md5::digest(database))) })
    }

    async fn ask(&mut self, test: &str, name: &str) -> Result<bool> {
        let name = format!("{}{name}", self.prefix);
        let select = sql!("SELECT CAST(COALESCE({test}, 0) AS SIGNED) AS answer", name);
        select.one(&mut self.connection, |row| row.get("answer")).await
    }

    async fn take(&mut self, name: &str) -> Result<bool> {
        self.ask(&format!("GET_LOCK(?, {WAIT_SECONDS})"), name).await
    }

    async fn is_taken(&mut self, name: &str) -> Result<bool> {
        self.ask("IS_USED_LOCK(?)", name).await
    }
}

fn shard_name(shard: u64, shards: u64) -> String {
    format!("{shard}/{shards}")
}

impl Db {
    /// A connection to MySQL, once no other process is migrating. None will until it is dropped.
    pub(super) async fn lock_migrations(&self) -> Result<AnyConnection> {
        let mut session = Session::new(self.pool.acquire().await?.detach()).await?;
        while !session.take("migrations").await? {}
        Ok(session.connection)
    }

    pub async fn lock(&self, shard: u32, shards: u32) -> Result<ShardLock> {
        let taken = DbError::ShardTaken { shard, shards };
        if let Some(file) = &self.file {
            if shards > 1 {
                return Err(DbError::ShardsOnSqlite);
            }
            let lock = create_private(&file.with_added_extension("lock"))?;
            return match lock.try_lock() {
                Ok(()) => Ok(ShardLock::File { _held: lock }),
                Err(TryLockError::WouldBlock) => Err(taken),
                Err(TryLockError::Error(error)) => Err(DbError::Lock(error)),
            };
        }

        let mut session = Session::new(self.pool.acquire().await?.detach()).await?;
        if !session.take(&shard_name(shard.into(), shards.into())).await? {
            return Err(taken);
        }
        // Shard 0 of 1 and shard 1 of 2 overlap, so every count that was ever used is checked for holders.
        sql!("REPLACE INTO shard_counts (shards) VALUES (?)", shards).run(&mut session.connection).await?;
        let counts = sql!("SELECT shards FROM shard_counts WHERE shards <> ?", shards);
        for count in counts.all(&mut session.connection, |row| row.get("shards")).await? {
            for other in 0..count {
                if session.is_taken(&shard_name(other, count)).await? {
                    return Err(DbError::ShardsDiffer);
                }
            }
        }
        Ok(ShardLock::Session(Box::new(session.connection)))
    }
}

impl ShardLock {
    /// Returns when the lock is lost, after which another relayer may take it.
    pub async fn lost(&mut self) -> DbError {
        let Self::Session(session) = self else { return std::future::pending().await };
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            if let Err(error) = session.ping().await {
                return error.into();
            }
        }
    }
}
