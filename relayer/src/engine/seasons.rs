//! Each server's seasons, which results are counted in and games are refunded by.

use serde::{Deserialize, Serialize};

use super::standings;
use crate::db::{cells, json, replace, sql, Db, Effect, Result, Sql, Writing};
use crate::ids::{ChannelId, ServerId};

const OVER: u8 = SeasonStage::Over as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeasonStage {
    Running,
    /// It has been ended, and its open games are being refunded.
    Refunding,
    /// Its standings are archived, and balances are being reset.
    Resetting,
    Over,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Season {
    pub server: ServerId,
    /// From 1 in each server.
    pub number: u32,
    pub name: String,
    /// Where its end is announced.
    pub channel: ChannelId,
    pub started_at: i64,
    /// When it is to end, or once it has, when it did.
    pub ends_at: Option<i64>,
    pub stage: SeasonStage,
}

impl Season {
    pub fn is_ending(&self) -> bool {
        matches!(self.stage, SeasonStage::Refunding | SeasonStage::Resetting)
    }

    /// Newest first.
    pub async fn all(db: &Db, server: ServerId) -> Result<Vec<Self>> {
        let select = sql!("SELECT season FROM seasons WHERE server_id = ? ORDER BY number DESC", server);
        select.all(db, |row| row.json("season")).await
    }

    pub async fn unfinished(db: &Db) -> Result<Vec<Self>> {
        sql!("SELECT season FROM seasons WHERE stage < {OVER}").all(db, |row| row.json("season")).await
    }

    /// The number of the season that a result now counts in, or zero.
    pub(super) async fn running(sql: &mut Sql, server: ServerId) -> Result<u32> {
        let select =
            sql!("SELECT number FROM seasons WHERE server_id = ? AND stage < ?", server, SeasonStage::Resetting as u8);
        Ok(select.find(sql, |row| row.get("number")).await?.unwrap_or(0))
    }

    async fn save(&self, sql: &mut Sql) -> Result<()> {
        let row = cells![self.server, self.number, self.stage as u8, json(self)];
        replace(sql, "seasons (server_id, number, stage, season)", vec![row]).await
    }

    pub(super) async fn move_back(sql: &mut Sql, now: i64, ahead: i64) -> Result<()> {
        let all: Vec<Self> = sql!("SELECT season FROM seasons").all(&mut *sql, |row| row.json("season")).await?;
        for season in all.into_iter().filter(|season| season.started_at > now) {
            let (started_at, ends_at) = (season.started_at - ahead, season.ends_at.map(|end| end - ahead));
            Self { started_at, ends_at, ..season }.save(sql).await?;
        }
        Ok(())
    }
}

#[typetag::serde(name = "season")]
#[async_trait::async_trait]
impl Effect for Season {
    /// The standings are archived in the same step that lets the reset begin.
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        if self.stage == SeasonStage::Resetting {
            standings::archive(writing.sql, self.server, self.number).await?;
        }
        self.save(writing.sql).await
    }
}
