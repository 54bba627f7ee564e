//! Each server's seasons.

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::rows::{cells, query, replace, Cell};
use super::{json, standings, Columns, Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeasonStage {
    Running,
    /// It has been ended, and its open games are being refunded.
    Refunding,
    /// Its standings are archived, and balances are being reset.
    Resetting,
    Over,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Season {
    pub server: u64,
    /// From 1 in each server.
    pub number: u32,
    pub name: String,
    /// Where its end is announced.
    pub channel: u64,
    pub started_at: i64,
    /// When it is to end, or once it has, when it did.
    pub ends_at: Option<i64>,
    pub stage: SeasonStage,
}

impl Season {
    pub fn is_ending(&self) -> bool {
        matches!(self.stage, SeasonStage::Refunding | SeasonStage::Resetting)
    }

    /// The standings are archived in the same step that lets the reset begin.
    pub(super) async fn write(&self, sql: &mut AnyConnection) -> Result<()> {
        if self.stage == SeasonStage::Resetting {
            standings::archive(sql, self.server, self.number).await?;
        }
        let row = cells![self.server, self.number, self.stage as i64, json(self)];
        replace(sql, "seasons (server_id, number, stage, season)", vec![row]).await
    }
}

impl Store {
    async fn seasons_where(&self, condition: &str, cells: Vec<Cell>) -> Result<Vec<Season>> {
        let select = format!("SELECT season FROM seasons WHERE {condition} ORDER BY number DESC");
        query(&select, cells).fetch_all(&self.pool).await?.iter().map(|row| row.json("season")).collect()
    }

    /// Newest first.
    pub(crate) async fn seasons(&self, server: u64) -> Result<Vec<Season>> {
        self.seasons_where("server_id = ?", cells![server]).await
    }

    pub(crate) async fn unfinished_seasons(&self) -> Result<Vec<Season>> {
        self.seasons_where("stage < ?", cells![SeasonStage::Over as i64]).await
    }
}
