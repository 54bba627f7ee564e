//! The SQL database: text, history, message ids, wallet links, pending picks and work in progress. It holds no money.
//!
//! Every query runs unchanged on SQLite and on MySQL or MariaDB.

mod dealt;
mod dm_checks;
mod entries;
mod file;
mod history;
mod hosted;
mod ids;
mod in_flight;
mod interactions;
mod lock;
mod matches;
mod members;
mod migrations;
mod moderation;
mod outbox;
mod pairing;
mod question_details;
mod questions;
mod redating;
mod results;
mod rows;
mod seasons;
mod servers;
mod standings;
mod tables;
mod transactions;
mod wallets;

use std::path::{Path, PathBuf};
use std::str::FromStr;

pub(crate) use dealt::{DealtGame, DealtRow, DealtStage};
pub(crate) use entries::{Entry, Record};
pub(crate) use file::sqlite_file;
pub(crate) use history::{Cause, HistoryRow, Line, PurseSeen};
pub(crate) use ids::typed;
pub(crate) use in_flight::InFlight;
pub(crate) use interactions::SavedAnswer;
pub use lock::ShardLock;
pub use matches::{CalledOff, MatchRow, Picked};
pub(crate) use members::{Named, ANYWHERE};
use migrations::Migrations;
pub(crate) use moderation::Action;
pub use outbox::{Delivery, OutboxRow};
pub(crate) use pairing::Marks;
pub(crate) use question_details::{
    Agreed, CorrectionRound, Finished, HeldRuling, QuestionChange, QuestionDetails, Ruling, Wait,
};
pub use questions::QuestionRow;
pub(crate) use results::{GameKind, GameResult, Verdict};
pub(crate) use seasons::{Season, SeasonStage};
pub(crate) use servers::Spending;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions, AnyRow};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyPool, ConnectOptions, Connection, Executor, Row};
pub(crate) use standings::{Board, Period, Standing};
pub use tables::TableRow;
pub use transactions::TransactionRow;
pub use wallets::Link;

/// Room on the disk that is kept for finishing what has begun.
const SPARE_BYTES: u64 = 256 << 10;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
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
    Migration(MigrateError),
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

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;

/// How far the relayer has followed a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Its account has not been seen, and may never come to exist.
    Opening,
    Live,
    Done,
}

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    /// None for MySQL.
    file: Option<PathBuf>,
}

impl Store {
    /// Connects, and creates or migrates the tables. A relative SQLite path starts from `folder`.
    pub async fn open(url: &str, folder: &Path) -> Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", _)) => Self::open_file(&sqlite_file(url, folder).ok_or(StoreError::BadUrl)?).await,
            Some(("mysql" | "mariadb", rest)) => Self::connect(&format!("mysql:{rest}"), None).await,
            _ => Err(StoreError::BadUrl),
        }
    }

    /// [`Store::open`] for SQLite. A damaged file is refused.
    pub(crate) async fn open_file(file: &Path) -> Result<Self> {
        let file = std::path::absolute(file).map_err(|_| StoreError::BadUrl)?;
        file::check(&file)?;
        file::create_private(&file)?;
        let encoded = url::Url::from_file_path(&file).map_err(|()| StoreError::BadUrl)?;
        Self::connect(&format!("sqlite://{}", encoded.path()), Some(file.clone())).await.map_err(|error| match error {
            // The table of migrations is part of the file too.
            StoreError::Migration(cause @ MigrateError::VersionMismatch(_)) => {
                StoreError::Damaged { file, cause: cause.to_string() }
            }
            other => other,
        })
    }

    async fn connect(url: &str, file: Option<PathBuf>) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let options = AnyConnectOptions::from_str(url).map_err(|_| StoreError::BadUrl)?.disable_statement_logging();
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
            Some(file) => StoreError::Unusable { file, cause: cause.to_string() },
            None => {
                let address = options.database_url[url::Position::BeforeHost..url::Position::AfterPath].to_owned();
                StoreError::Unreachable { address, cause }
            }
        })?;
        let pool = AnyPoolOptions::new()
            // SQLite has one writer; a second connection would only wait for it in a sleeping loop.
            .max_connections(if sqlite { 1 } else { 8 })
            .test_before_acquire(!sqlite)
            .after_connect(move |connection, _| Box::pin(async move { connection.execute(setup).await.map(drop) }))
            .connect_with(options)
            .await?;
        let migrations = if sqlite { Migrations::Sqlite } else { Migrations::MySql };
        let migrator = Migrator::new(migrations).await.map_err(StoreError::Migration)?;
        migrator.run(&pool).await.map_err(StoreError::Migration)?;
        Ok(Self { pool, file })
    }

    /// Whether the disk that holds a SQLite database is all but full. MySQL watches its own.
    pub(crate) fn is_out_of_space(&self) -> bool {
        let disk = self.file.as_ref().and_then(|file| rustix::fs::statvfs(file).ok());
        // A file system that does not count its blocks reports none at all.
        disk.is_some_and(|disk| disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < SPARE_BYTES)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// Whether an insert added its row, as against finding its key taken.
fn inserted<T>(result: sqlx::Result<T>) -> Result<bool> {
    match result {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(false),
        other => Ok(other.map(|_| true)?),
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain data")
}

/// Typed reads that both databases agree on.
trait Columns {
    fn signed(&self, column: &'static str) -> Result<i64>;
    fn text(&self, column: &'static str) -> Result<String>;

    fn number(&self, column: &'static str) -> Result<u64> {
        Ok(self.signed(column)? as u64)
    }

    fn parsed<T: FromStr>(&self, column: &'static str) -> Result<T> {
        self.text(column)?.parse().map_err(|_| StoreError::Unreadable(column))
    }

    fn json<T: serde::de::DeserializeOwned>(&self, column: &'static str) -> Result<T> {
        serde_json::from_str(&self.text(column)?).map_err(|_| StoreError::Unreadable(column))
    }

    fn progress(&self) -> Result<Progress> {
        let known = [Progress::Opening, Progress::Live, Progress::Done].get(self.number("progress")? as usize).copied();
        known.ok_or(StoreError::Unreadable("progress"))
    }
}

impl Columns for AnyRow {
    fn signed(&self, column: &'static str) -> Result<i64> {
        Ok(self.try_get(column)?)
    }

    /// MySQL reports TEXT columns as bytes.
    fn text(&self, column: &'static str) -> Result<String> {
        self.try_get(column)
            .or_else(|_| String::from_utf8(self.try_get(column)?).map_err(|_| StoreError::Unreadable(column)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A search by an index costs the same in a table of any size. A scan or a sort would not.
    #[tokio::test]
    async fn pages_of_history_and_standings_come_straight_from_an_index() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open("sqlite://test.db", folder.path()).await.unwrap();
        for select in [history::PAGE.to_owned(), standings::page_query(Board::Points)] {
            let explain = format!("EXPLAIN QUERY PLAN {}", select.replace('?', "1"));
            let steps = rows::query(&explain, Vec::new()).fetch_all(&store.pool).await.unwrap();
            let steps: Vec<_> = steps.iter().map(|step| step.text("detail").unwrap()).collect();
            assert!(steps[0].starts_with("SEARCH"), "{steps:?}");
            assert!(!steps.iter().any(|step| step.contains("SCAN") || step.contains("TEMP")), "{steps:?}");
        }
    }
}
