//! The SQL database: its connections, migrations and queries, and the bookkeeping that every request needs. It holds no
//! money, and knows no feature: each has its own tables and SQL.
//!
//! Every query runs unchanged on SQLite and on MySQL or MariaDB.

mod dump;
mod effects;
mod file;
mod in_flight;
mod lock;
mod members;
mod migrations;
mod query;
mod requests;
mod servers;

use std::path::{Path, PathBuf};
use std::str::FromStr;

pub use dump::{Dump, Table};
pub use effects::{take_turn, Effect, Effects, Entry, Gathered, Writing};
pub use file::{describe, sqlite_file};
pub use in_flight::InFlight;
pub use lock::ShardLock;
pub use members::{erase_unused_names, renew_names, Named};
pub(crate) use query::{cells, json, replace, sql, Cell, Column, On, Query, Row};
pub use requests::{NewTransaction, SavedReply};
pub use servers::Spending;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::MigrateError;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, ConnectOptions, Connection, Executor};

/// Room on the disk that is kept for finishing what has begun.
const SPARE_BYTES: u64 = 256 << 10;

#[derive(Debug, thiserror::Error)]
pub enum DbError {
    #[error("the database URL must look like sqlite://FILE or mysql://USER:PASSWORD@HOST/DATABASE")]
    BadUrl,
    #[error("the database failed, so run `parlor doctor`: {0}")]
    Sql(sqlx::Error),
    #[error("{}: the database is damaged: {cause}", file.display())]
    Damaged { file: PathBuf, cause: String },
    #[error("{}: the database cannot be opened: {cause}. Check its owner and its disk, then run `parlor doctor`", file.display())]
    Unusable { file: PathBuf, cause: String },
    #[error("the MySQL database at {address} cannot be opened: {cause}. Check DATABASE_URL, then run `parlor doctor`")]
    Unreachable { address: String, cause: sqlx::Error },
    #[error(transparent)]
    Ledger(#[from] parlor_ledger::Error),
    #[error("the database cannot be brought to this version's layout: {0}")]
    Migration(#[from] MigrateError),
    #[error("the database holds an unreadable value in `{0}`")]
    Unreadable(&'static str),
    #[error("another relayer is already serving shard {shard} of {shards} from this database")]
    ShardTaken { shard: u32, shards: u32 },
    #[error("a relayer with a different `discord.shards` is using this database; stop them all before changing it")]
    ShardsDiffer,
    #[error("several shards need a MySQL or MariaDB database")]
    ShardsOnSqlite,
    #[error("the database cannot be locked: {0}")]
    Lock(std::io::Error),
}

impl From<sqlx::Error> for DbError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

pub type Result<T> = std::result::Result<T, DbError>;

/// A connection, which may be in a transaction.
pub type Sql = sqlx::AnyConnection;
pub type Transaction = sqlx::Transaction<'static, Any>;

#[derive(Clone)]
pub struct Db {
    pool: AnyPool,
    /// None for MySQL.
    file: Option<PathBuf>,
}

impl Db {
    /// Connects, and creates or migrates the tables. A relative SQLite path starts from `folder`.
    pub async fn open(url: &str, folder: &Path) -> Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", _)) => Self::open_file(&sqlite_file(url, folder).ok_or(DbError::BadUrl)?).await,
            Some(("mysql" | "mariadb", rest)) => Self::connect(&format!("mysql:{rest}"), None).await,
            _ => Err(DbError::BadUrl),
        }
    }

    /// Whether Parlor has made its tables there. Asking makes nothing.
    pub async fn exists(url: &str, folder: &Path) -> Result<bool> {
        let Some(("mysql" | "mariadb", rest)) = url.split_once(':') else {
            return Ok(sqlite_file(url, folder).ok_or(DbError::BadUrl)?.exists());
        };
        let db = Self::connect_as_it_is(&format!("mysql:{rest}"), None).await?;
        let select = sql!("SELECT 1 FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = '_sqlx_migrations'");
        let exists = select.find(&db, |_| Ok(())).await?.is_some();
        db.close().await;
        Ok(exists)
    }

    /// [`Db::open`] for SQLite. A damaged file is refused.
    pub async fn open_file(file: &Path) -> Result<Self> {
        let file = std::path::absolute(file).map_err(|_| DbError::BadUrl)?;
        file::check(&file)?;
        file::create_private(&file)?;
        let encoded = url::Url::from_file_path(&file).map_err(|()| DbError::BadUrl)?;
        Self::connect(&format!("sqlite://{}", encoded.path()), Some(file.clone())).await.map_err(|error| match error {
            // The table of migrations is part of the file too.
            DbError::Migration(cause @ MigrateError::VersionMismatch(_)) => {
                DbError::Damaged { file, cause: cause.to_string() }
            }
            other => other,
        })
    }

    async fn connect(url: &str, file: Option<PathBuf>) -> Result<Self> {
        let db = Self::connect_as_it_is(url, file).await?;
        db.migrate().await.map(|()| db)
    }

    async fn connect_as_it_is(url: &str, file: Option<PathBuf>) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let options = AnyConnectOptions::from_str(url).map_err(|_| DbError::BadUrl)?.disable_statement_logging();
        let sqlite = file.is_some();
        let setup = match sqlite {
            true => "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON",
            false => "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
        };
        // A pool would try again for half a minute, and then say only that it had timed out.
        let first = async {
            let mut connection = options.connect().await?;
            connection.execute(setup).await?;
            connection.close().await
        };
        first.await.map_err(|cause| match file.clone() {
            Some(file) => DbError::Unusable { file, cause: cause.to_string() },
            None => {
                let address = options.database_url[url::Position::BeforeHost..url::Position::AfterPath].to_owned();
                DbError::Unreachable { address, cause }
            }
        })?;
        let pool = AnyPoolOptions::new()
            // SQLite has one writer; a second connection would only wait for it in a sleeping loop.
            .max_connections(if sqlite { 1 } else { 8 })
            .test_before_acquire(!sqlite)
            .after_connect(move |connection, _| Box::pin(async move { connection.execute(setup).await.map(drop) }))
            .connect_with(options)
            .await?;
        Ok(Self { pool, file })
    }

    /// Whether the disk that holds a SQLite database is all but full. MySQL watches its own.
    pub fn is_out_of_space(&self) -> bool {
        let disk = self.file.as_ref().and_then(|file| rustix::fs::statvfs(file).ok());
        // A file system that does not count its blocks reports none at all.
        disk.is_some_and(|disk| disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < SPARE_BYTES)
    }

    /// Rewrites a SQLite database and empties its log, so that neither holds a trace of what was deleted.
    pub async fn compact(&self) -> Result<()> {
        if self.file.is_some() {
            self.pool.execute("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(())
    }

    pub async fn begin(&self) -> Result<Transaction> {
        Ok(self.pool.begin().await?)
    }

    pub async fn connection(&self) -> Result<PoolConnection<Any>> {
        Ok(self.pool.acquire().await?)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}
