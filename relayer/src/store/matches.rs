//! What the chain does not know of a match: its channel, invitations, round and picks.

use std::collections::HashMap;

use parlor_client::Pubkey;
use parlor_rules::rps::Pick;
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;

use super::rows::{cells, remove};
use super::{inserted, json, Columns, Progress, Result, SavedAnswer, Store, StoreError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRow {
    pub address: Pubkey,
    pub server: u64,
    /// Zero for a match found on chain whose row was lost.
    pub channel: u64,
    /// Empty if anyone may join.
    pub invited: Vec<u64>,
    /// In seat order. Until play begins, at most the host.
    pub players: Vec<u64>,
    pub progress: Progress,
    /// The round that is open for picks: 0 in the lobby, one past the last when all are played.
    pub round: u8,
    pub round_deadline: i64,
    pub called_off: Option<CalledOff>,
}

/// Why a match is to be refunded before its deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CalledOff {
    ByHost,
    AllRejected,
    RecordsLost,
    /// A round's buttons could not be posted.
    NotShown,
}

/// What became of a pick.
pub enum Picked {
    Now,
    /// The user's first pick in this round stands.
    Before,
    TooLate,
}

impl MatchRow {
    pub fn new(address: Pubkey, server: u64, channel: u64, invited: Vec<u64>) -> Self {
        Self {
            address,
            server,
            channel,
            invited,
            players: Vec::new(),
            progress: Progress::Opening,
            round: 0,
            round_deadline: 0,
            called_off: None,
        }
    }

    fn read(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            address: row.parsed("address")?,
            server: row.number("server_id")?,
            channel: row.number("channel_id")?,
            invited: row.json("invited")?,
            players: row.json("players")?,
            progress: row.progress()?,
            round: row.number("round")? as u8,
            round_deadline: row.signed("round_deadline")?,
            called_off: row.json("called_off")?,
        })
    }
}

impl Store {
    pub async fn save_match(&self, game: &MatchRow) -> Result<()> {
        sqlx::query(
            "REPLACE INTO matches (address, server_id, channel_id, invited, players, progress, round, round_deadline, called_off) \
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(game.address.to_string())
        .bind(game.server as i64)
        .bind(game.channel as i64)
        .bind(json(&game.invited))
        .bind(json(&game.players))
        .bind(game.progress as i64)
        .bind(i64::from(game.round))
        .bind(game.round_deadline)
        .bind(json(&game.called_off))
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    pub async fn call_off_match(&self, address: &Pubkey, why: CalledOff) -> Result<()> {
        let update = sqlx::query("UPDATE matches SET called_off = ? WHERE address = ?");
        update.bind(json(&why)).bind(address.to_string()).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn rps_match(&self, address: &Pubkey) -> Result<Option<MatchRow>> {
        let row = sqlx::query("SELECT * FROM matches WHERE address = ?")
            .bind(address.to_string())
            .fetch_optional(&self.pool)
            .await?;
        row.as_ref().map(MatchRow::read).transpose()
    }

    pub async fn matches(&self) -> Result<Vec<MatchRow>> {
        sqlx::query("SELECT * FROM matches").fetch_all(&self.pool).await?.iter().map(MatchRow::read).collect()
    }

    pub async fn delete_match(&self, address: &Pubkey) -> Result<()> {
        let mut sql = self.pool.begin().await?;
        for table in ["matches", "picks", "rejections"] {
            remove(&mut sql, table, "address", cells![address.to_string()]).await?;
        }
        Ok(sql.commit().await?)
    }

    pub(crate) async fn matches_in(&self, server: u64) -> Result<Vec<MatchRow>> {
        let select = sqlx::query("SELECT * FROM matches WHERE server_id = ?").bind(server as i64);
        select.fetch_all(&self.pool).await?.iter().map(MatchRow::read).collect()
    }

    /// False if the user had already rejected it.
    pub async fn save_rejection(&self, address: &Pubkey, user: u64) -> Result<bool> {
        self.save_rejection_with(address, user, None).await
    }

    pub(crate) async fn save_rejection_with(
        &self,
        address: &Pubkey,
        user: u64,
        answer: Option<SavedAnswer<'_>>,
    ) -> Result<bool> {
        let mut sql = self.pool.begin().await?;
        let insert = sqlx::query("INSERT INTO rejections (address, user_id) VALUES (?, ?)");
        let is_new = inserted(insert.bind(address.to_string()).bind(user as i64).execute(&mut *sql).await)?;
        if let Some(answer) = answer.filter(|_| is_new) {
            answer.save(&mut sql).await?;
        }
        sql.commit().await?;
        Ok(is_new)
    }

    pub async fn rejections(&self, address: &Pubkey) -> Result<Vec<u64>> {
        let select = sqlx::query("SELECT user_id FROM rejections WHERE address = ? ORDER BY user_id");
        select.bind(address.to_string()).fetch_all(&self.pool).await?.iter().map(|row| row.number("user_id")).collect()
    }

    pub async fn save_pick(&self, address: &Pubkey, round: u8, user: u64, pick: Pick) -> Result<Picked> {
        self.save_pick_with(address, round, user, pick, None).await
    }

    /// Holds the match's row meanwhile, so that no pick can follow its round's closing, from any shard.
    pub(crate) async fn save_pick_with(
        &self,
        address: &Pubkey,
        round: u8,
        user: u64,
        pick: Pick,
        answer: Option<SavedAnswer<'_>>,
    ) -> Result<Picked> {
        let mut sql = self.pool.begin().await?;
        let hold = sqlx::query("UPDATE matches SET round = round WHERE address = ?");
        hold.bind(address.to_string()).execute(&mut *sql).await?;
        let insert = sqlx::query(
            "INSERT INTO picks (address, round, user_id, pick) \
             SELECT address, round, ?, ? FROM matches WHERE address = ? AND round = ?",
        )
        .bind(user as i64)
        .bind(i64::from(pick.code()))
        .bind(address.to_string())
        .bind(i64::from(round));
        let picked = match insert.execute(&mut *sql).await {
            Ok(done) if done.rows_affected() == 0 => Picked::TooLate,
            result => match inserted(result)? {
                true => Picked::Now,
                false => Picked::Before,
            },
        };
        if let (Picked::Now, Some(answer)) = (&picked, answer) {
            answer.save(&mut sql).await?;
        }
        sql.commit().await?;
        Ok(picked)
    }

    /// By round and user.
    pub async fn picks(&self, address: &Pubkey) -> Result<HashMap<(u8, u64), Pick>> {
        let rows = sqlx::query("SELECT * FROM picks WHERE address = ?")
            .bind(address.to_string())
            .fetch_all(&self.pool)
            .await?;
        rows.iter()
            .map(|row| {
                let pick = Pick::from_code(row.number("pick")? as u8).ok_or(StoreError::Unreadable("pick"))?;
                Ok(((row.number("round")? as u8, row.number("user_id")?), pick))
            })
            .collect()
    }
}
