//! Each server's seasons, which results are counted in and games are refunded by.

use std::collections::BTreeSet;

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};

use super::boards::{Board, Period, RankedBy};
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
    #[serde(default)]
    pub by: RankedBy,
    /// Whether its ending leaves games and balances alone.
    #[serde(default)]
    pub keeps_points: bool,
    /// How many of the server's earlier seasons did so.
    #[serde(default)]
    pub kept_before: u32,
}

impl Season {
    pub fn is_ending(&self) -> bool {
        matches!(self.stage, SeasonStage::Refunding | SeasonStage::Resetting)
    }

    fn live_board(&self, by: RankedBy, points: Pubkey) -> Board {
        match by {
            RankedBy::Points => Board::Players(points, self.number),
            RankedBy::Gain => Board::Gain(points, Period::Season(self.number)),
            RankedBy::Right => Board::Right(points, self.number),
        }
    }

    /// Its standings by points, or by what wins it. `points` is its server's asset.
    pub fn board(&self, by: RankedBy, points: Pubkey) -> Board {
        match self.stage {
            SeasonStage::Running | SeasonStage::Refunding => self.live_board(by, points),
            SeasonStage::Resetting | SeasonStage::Over => Board::Final(self.number, by),
        }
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
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        self.save(writing.sql).await
    }
}

/// Keeps a season's standings as they are now.
#[derive(Serialize, Deserialize)]
pub struct Archive {
    pub season: Season,
    pub points: [u8; 32],
}

#[typetag::serde(name = "archive")]
#[async_trait::async_trait]
impl Effect for Archive {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let Self { season, points } = self;
        for by in BTreeSet::from([RankedBy::Points, season.by]) {
            let from = season.live_board(by, (*points).into());
            standings::archive(writing.sql, season.server, from, Board::Final(season.number, by)).await?;
        }
        Ok(())
    }
}
