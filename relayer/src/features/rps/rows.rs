//! What the chain does not know of a match: its channel, invitations, round and picks.

use std::collections::HashMap;

use parlor_client::Pubkey;
use parlor_rules::rps::Pick;

use crate::db::{cells, json, replace, sql, Db, DbError, Result, Row, SavedReply, Sql};
use crate::engine::hosted::CalledOff;
use crate::engine::Progress;
use crate::ids::{ChannelId, ServerId, UserId};

pub const TABLES: &[&str] = &["matches", "picks", "rejections"];

#[derive(Clone)]
pub struct MatchRow {
    pub address: Pubkey,
    pub server: ServerId,
    /// `None` for a match found on chain whose row was lost.
    pub channel: Option<ChannelId>,
    /// Empty if anyone may join.
    pub invited: Vec<UserId>,
    /// In seat order. Until play begins, at most the host.
    pub players: Vec<UserId>,
    pub progress: Progress,
    /// The round that is open for picks: 0 in the lobby, one past the last when all are played.
    pub round: u8,
    pub round_deadline: i64,
    pub called_off: Option<CalledOff>,
}

/// What became of a pick.
#[derive(PartialEq)]
pub enum Picked {
    Now,
    /// The user's first pick in this round stands.
    Before,
    TooLate,
}

impl MatchRow {
    pub fn new(address: Pubkey, server: ServerId, channel: Option<ChannelId>) -> Self {
        let (invited, players, progress) = (Vec::new(), Vec::new(), Progress::Opening);
        Self { address, server, channel, invited, players, progress, round: 0, round_deadline: 0, called_off: None }
    }

    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            address: row.get("address")?,
            server: row.get("server_id")?,
            channel: row.get("channel_id")?,
            invited: row.json("invited")?,
            players: row.json("players")?,
            progress: row.get("progress")?,
            round: row.get("round")?,
            round_deadline: row.get("round_deadline")?,
            called_off: row.json("called_off")?,
        })
    }

    pub async fn save(&self, db: &Db) -> Result<()> {
        self.write(&mut *db.connection().await?).await
    }

    pub async fn save_with(&self, db: &Db, reply: SavedReply) -> Result<()> {
        let mut sql = db.begin().await?;
        self.write(&mut sql).await?;
        reply.save(&mut sql).await?;
        Ok(sql.commit().await?)
    }

    async fn write(&self, sql: &mut Sql) -> Result<()> {
        let Self { address, server, channel, progress, round, round_deadline, .. } = *self;
        let (invited, players, called_off) = (json(&self.invited), json(&self.players), json(&self.called_off));
        let row = cells![address, server, channel, invited, players, progress, round, round_deadline, called_off];
        let table =
            "matches (address, server_id, channel_id, invited, players, progress, round, round_deadline, called_off)";
        replace(sql, table, vec![row]).await
    }

    pub async fn find(db: &Db, address: Pubkey) -> Result<Option<Self>> {
        sql!("SELECT * FROM matches WHERE address = ?", address).find(db, Self::read).await
    }

    pub async fn all(db: &Db, server: Option<ServerId>) -> Result<Vec<Self>> {
        let select =
            server.map_or(sql!("SELECT * FROM matches"), |it| sql!("SELECT * FROM matches WHERE server_id = ?", it));
        select.all(db, Self::read).await
    }

    pub async fn delete(db: &Db, address: Pubkey) -> Result<()> {
        let mut sql = db.begin().await?;
        for table in TABLES {
            sql!("DELETE FROM {table} WHERE address = ?", address).run(&mut sql).await?;
        }
        Ok(sql.commit().await?)
    }

    /// False if the user had already rejected it.
    pub async fn reject(&self, db: &Db, user: UserId, reply: SavedReply) -> Result<bool> {
        let mut sql = db.begin().await?;
        let insert = sql!("INSERT INTO rejections (address, user_id) VALUES (?, ?)", self.address, user);
        let is_new = insert.run_unless_taken(&mut sql).await?.is_some();
        if is_new {
            reply.save(&mut sql).await?;
        }
        sql.commit().await?;
        Ok(is_new)
    }

    pub async fn rejections(&self, db: &Db) -> Result<Vec<UserId>> {
        sql!("SELECT user_id FROM rejections WHERE address = ?", self.address).all(db, |row| row.get("user_id")).await
    }

    /// Holds the match's row meanwhile, so that no pick can follow its round's closing, from any shard.
    pub async fn pick(
        &self,
        db: &Db,
        (round, user): (u8, UserId),
        pick: Pick,
        reply: Option<SavedReply>,
    ) -> Result<Picked> {
        let mut sql = db.begin().await?;
        sql!("UPDATE matches SET round = round WHERE address = ?", self.address).run(&mut sql).await?;
        let open = "SELECT address, round, ?, ? FROM matches WHERE address = ? AND round = ?";
        let insert =
            sql!("INSERT INTO picks (address, round, user_id, pick) {open}", user, pick.code(), self.address, round);
        let picked = match insert.run_unless_taken(&mut sql).await? {
            None => Picked::Before,
            Some(false) => Picked::TooLate,
            Some(true) => Picked::Now,
        };
        if let Some(reply) = reply.filter(|_| picked == Picked::Now) {
            reply.save(&mut sql).await?;
        }
        sql.commit().await?;
        Ok(picked)
    }

    /// By round and user.
    pub async fn picks(&self, db: &Db) -> Result<HashMap<(u8, UserId), Pick>> {
        let read = |row: &Row| {
            let pick = Pick::from_code(row.get("pick")?).ok_or(DbError::Unreadable("pick"))?;
            Ok(((row.get("round")?, row.get("user_id")?), pick))
        };
        Ok(sql!("SELECT * FROM picks WHERE address = ?", self.address).all(db, read).await?.into_iter().collect())
    }
}
