//! The tables of tournaments that are not over, and of their pairings.

use std::collections::BTreeMap;

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DisplayFromStr};

use super::bracket::{Bracket, Contest, Pairing};
use crate::db::{cells, json, replace, sql, Db, Effect, Result, Row, Sql, Writing};
use crate::ids::{ChannelId, RequestId, ServerId, UserId};
use crate::wall_clock::DAY;

pub const TABLES: &[&str] = &["tournaments", "pairings"];

/// That of the command which began it.
pub type TournamentId = RequestId;

#[serde_as]
#[derive(Clone, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub host: UserId,
    pub contest: Contest,
    pub entry: u64,
    pub prize: u64,
    pub seats: usize,
    pub lobby_ends: i64,
    /// Whether it starts when its lobby ends. If not, it starts when it is full, or is refunded then.
    pub is_timed: bool,
    /// The question that holds the entries, or a prize that the host staked. `None` if there is neither.
    #[serde_as(as = "Option<DisplayFromStr>")]
    pub pot: Option<Pubkey>,
    /// The spectators' question. Its answers are the entrants, in their order.
    #[serde_as(as = "Option<DisplayFromStr>")]
    pub spectators: Option<Pubkey>,
    pub entrants: Vec<Entrant>,
    /// Empty until it starts.
    pub draw: Vec<Option<UserId>>,
    pub stage: Stage,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entrant {
    pub user: UserId,
    /// Their answer in the pot.
    pub seat: u8,
    pub name: String,
    pub username: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Its pot has not been seen, and may never come to exist.
    Opening,
    Lobby,
    Playing,
    Won(UserId),
    CalledOff(Why),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    CancelledBy(UserId),
    NotStarted,
    TooFew,
    NobodyLeft,
    /// The bot was away, or could not post a game.
    Interrupted,
    SeasonEnded,
}

fn read(row: &Row) -> Result<Tournament> {
    row.json("tournament")
}

impl Tournament {
    /// From then on anyone can refund it. Six rounds of three games that each last their full hour fit before that.
    pub fn deadline(&self) -> i64 {
        self.lobby_ends + DAY
    }

    /// What the champion gets.
    pub fn winnings(&self) -> u64 {
        self.entry.saturating_mul(self.entrants.len() as u64).saturating_add(self.prize)
    }

    pub fn entrant(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.user == user)
    }

    pub fn users(&self) -> Vec<UserId> {
        self.entrants.iter().map(|entrant| entrant.user).collect()
    }

    pub fn at(&self, stage: Stage) -> Self {
        Self { stage, ..self.clone() }
    }

    /// The outbox's id for one of its messages.
    pub fn message_id(&self, part: &str) -> String {
        format!("tournament:{}:{part}", self.id)
    }

    pub async fn find(db: &Db, id: TournamentId) -> Result<Option<Self>> {
        sql!("SELECT tournament FROM tournaments WHERE id = ?", id).find(db, read).await
    }

    /// In one server, or in all.
    pub async fn all(db: &Db, server: Option<ServerId>) -> Result<Vec<Self>> {
        let select = "SELECT tournament FROM tournaments";
        server.map_or(sql!("{select}"), |it| sql!("{select} WHERE server_id = ?", it)).all(db, read).await
    }

    pub async fn save(&self, sql: &mut Sql) -> Result<()> {
        replace(sql, "tournaments (id, server_id, tournament)", vec![cells![self.id, self.server, json(self)]]).await
    }

    pub async fn bracket(&self, db: &Db) -> Result<Bracket<'_>> {
        let read = |row: &Row| Ok((row.get::<u64>("place")? as usize, row.json("pairing")?));
        let pairings = sql!("SELECT * FROM pairings WHERE tournament_id = ?", self.id).all(db, read).await?;
        Ok(Bracket { contest: self.contest, draw: &self.draw, pairings: BTreeMap::from_iter(pairings) })
    }

    pub async fn delete(&self, db: &Db) -> Result<()> {
        let mut sql = db.begin().await?;
        sql!("DELETE FROM pairings WHERE tournament_id = ?", self.id).run(&mut sql).await?;
        sql!("DELETE FROM tournaments WHERE id = ?", self.id).run(&mut sql).await?;
        Ok(sql.commit().await?)
    }
}

#[typetag::serde(name = "tournament")]
#[async_trait::async_trait]
impl Effect for Tournament {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        self.save(writing.sql).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct PairingRow {
    pub tournament: TournamentId,
    pub place: usize,
    pub pairing: Pairing,
}

impl PairingRow {
    pub async fn save(&self, sql: &mut Sql) -> Result<()> {
        let row = cells![self.tournament, self.place as u64, json(&self.pairing)];
        replace(sql, "pairings (tournament_id, place, pairing)", vec![row]).await
    }
}

#[typetag::serde(name = "pairing")]
#[async_trait::async_trait]
impl Effect for PairingRow {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        self.save(writing.sql).await
    }
}
