//! What the chain does not know of a game of dice for points: its channel, secrets and moves.

use parlor_client::Pubkey;
use parlor_rules::dice::{roll_both, Hand};
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DefaultOnError};

use crate::db::{cells, json, replace, sql, Db, Result, Row, SavedReply};
use crate::engine::hosted::{CalledOff, Phase};
use crate::ids::{ChannelId, ServerId, UserId};

pub const TABLES: &[&str] = &["dealt_tables"];

/// Has no `Debug`, as it holds both hands.
#[derive(Clone)]
pub struct TableRow {
    pub address: Pubkey,
    pub server: ServerId,
    /// `None`, as is the channel, for a table found on chain whose row was lost.
    pub host: Option<UserId>,
    /// Rises with each change, so that of two made at once only one is saved.
    pub revision: i64,
    pub game: State,
}

/// Version 2 stored zeros for no channel and no players.
#[serde_as]
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    #[serde_as(as = "DefaultOnError")]
    pub channel: Option<ChannelId>,
    /// The only member who may join.
    pub invited: Option<UserId>,
    pub stage: Stage,
    /// Both are drawn as the table opens, so that no join can land without its secret having been saved.
    pub secrets: [[u8; 32]; 2],
    /// Once play has begun: the players, their stakes held, and the price of a move.
    #[serde_as(as = "DefaultOnError")]
    pub players: Option<[UserId; 2]>,
    pub held: [u8; 2],
    pub stake: u64,
    /// Each a quantity and a face.
    pub bids: Vec<(u8, u8)>,
    /// When the turn's message says that it ends; zero until it has one.
    pub turn_ends: i64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Opening,
    Waiting,
    Playing,
    Challenged,
    TimedOut,
    #[serde(untagged)]
    CalledOff(CalledOff),
}

impl State {
    pub fn hand(&self, seat: usize) -> Hand {
        roll_both(self.secrets.each_ref())[seat]
    }
}

impl Stage {
    pub fn phase(self) -> Phase {
        match self {
            Self::Opening => Phase::Opening,
            Self::Waiting => Phase::Lobby,
            Self::Playing => Phase::Playing,
            Self::Challenged | Self::TimedOut => Phase::Decided,
            Self::CalledOff(why) => Phase::CalledOff(why),
        }
    }
}

impl TableRow {
    fn read(row: &Row) -> Result<Self> {
        let (address, server, host) = (row.get("address")?, row.get("server_id")?, row.get("host_id")?);
        Ok(Self { address, server, host, revision: row.get("revision")?, game: row.json("game")? })
    }

    pub async fn add(&self, db: &Db) -> Result<()> {
        let row = cells![self.address, self.server, self.host, self.revision, json(&self.game)];
        replace(&mut *db.connection().await?, "dealt_tables (address, server_id, host_id, revision, game)", vec![row])
            .await
    }

    /// False, and nothing is saved, if the table has changed since this was read.
    pub async fn change(&mut self, db: &Db, reply: Option<SavedReply>) -> Result<bool> {
        let (mut sql, update) = (db.begin().await?, "UPDATE dealt_tables SET game = ?, revision = revision + 1");
        let update = sql!("{update} WHERE address = ? AND revision = ?", json(&self.game), self.address, self.revision);
        let changed = update.run(&mut sql).await?;
        if let Some(reply) = reply.filter(|_| changed) {
            reply.save(&mut sql).await?;
        }
        sql.commit().await?;
        self.revision += i64::from(changed);
        Ok(changed)
    }

    pub async fn find(db: &Db, address: Pubkey) -> Result<Option<Self>> {
        sql!("SELECT * FROM dealt_tables WHERE address = ?", address).find(db, Self::read).await
    }

    pub async fn all(db: &Db, server: Option<ServerId>) -> Result<Vec<Self>> {
        let select = "SELECT * FROM dealt_tables";
        server.map_or(sql!("{select}"), |it| sql!("{select} WHERE server_id = ?", it)).all(db, Self::read).await
    }

    pub async fn delete(db: &Db, address: Pubkey) -> Result<()> {
        sql!("DELETE FROM dealt_tables WHERE address = ?", address).run(db).await.map(drop)
    }
}
