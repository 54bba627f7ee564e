//! What the chain does not know of a game of dice for points: its channel, secrets and moves.

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;

use super::rows::{cells, query, replace};
use super::{json, Columns, Result, SavedAnswer, Store};

/// Has no `Debug`, as it holds both hands.
#[derive(Clone)]
pub(crate) struct DealtRow {
    pub address: Pubkey,
    pub server: u64,
    pub host: u64,
    /// Rises with each change, so that of two made at once only one is saved.
    pub revision: i64,
    pub game: DealtGame,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DealtGame {
    /// Zero for a table found on chain whose row was lost.
    pub channel: u64,
    /// The only member who may join.
    pub invited: Option<u64>,
    pub stage: DealtStage,
    /// Both are drawn as the table opens, so that no join can land without its secret having been saved.
    pub secrets: [[u8; 32]; 2],
    /// Once play has begun: the players, their stakes held, and the price of a move.
    pub players: [u64; 2],
    pub held: [u8; 2],
    pub stake: u64,
    /// Each a quantity and a face.
    pub bids: Vec<(u8, u8)>,
    /// When the turn's message says that it ends; zero until it has one.
    pub turn_ends: i64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DealtStage {
    /// Its account has not been seen, and may never come to exist.
    #[default]
    Opening,
    Waiting,
    Playing,
    Challenged,
    TimedOut,
    /// The rest end in a refund.
    Cancelled,
    SeasonEnded,
    NotShown,
    RecordsLost,
}

impl DealtRow {
    fn read(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            address: row.parsed("address")?,
            server: row.number("server_id")?,
            host: row.number("host_id")?,
            revision: row.signed("revision")?,
            game: row.json("game")?,
        })
    }
}

impl Store {
    pub(crate) async fn add_dealt_table(&self, row: &DealtRow) -> Result<()> {
        let cells = cells![row.address.to_string(), row.server, row.host, row.revision, json(&row.game)];
        let table = "dealt_tables (address, server_id, host_id, revision, game)";
        replace(&mut *self.pool.acquire().await?, table, vec![cells]).await
    }

    /// False, and nothing is saved, if the table has changed since `row` was read.
    pub(crate) async fn change_dealt_table(&self, row: &DealtRow, answer: Option<SavedAnswer<'_>>) -> Result<bool> {
        let mut sql = self.pool.begin().await?;
        let update = query(
            "UPDATE dealt_tables SET game = ?, revision = revision + 1 WHERE address = ? AND revision = ?",
            cells![json(&row.game), row.address.to_string(), row.revision],
        );
        let changed = update.execute(&mut *sql).await?.rows_affected() > 0;
        if let Some(answer) = answer.filter(|_| changed) {
            answer.save(&mut sql).await?;
        }
        sql.commit().await?;
        Ok(changed)
    }

    pub(crate) async fn dealt_table(&self, address: &Pubkey) -> Result<Option<DealtRow>> {
        let select = query("SELECT * FROM dealt_tables WHERE address = ?", cells![address.to_string()]);
        select.fetch_optional(&self.pool).await?.as_ref().map(DealtRow::read).transpose()
    }

    /// In one server, or in all.
    pub(crate) async fn dealt_tables(&self, server: Option<u64>) -> Result<Vec<DealtRow>> {
        let select = match server {
            Some(server) => query("SELECT * FROM dealt_tables WHERE server_id = ?", cells![server]),
            None => sqlx::query("SELECT * FROM dealt_tables"),
        };
        select.fetch_all(&self.pool).await?.iter().map(DealtRow::read).collect()
    }

    pub(crate) async fn delete_dealt_table(&self, address: &Pubkey) -> Result<()> {
        query("DELETE FROM dealt_tables WHERE address = ?", cells![address.to_string()]).execute(&self.pool).await?;
        Ok(())
    }
}
