//! The table of slates. Which questions one has is in theirs.

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DisplayFromStr};

use crate::db::{cells, json, replace, sql, Db, Effect, Result, Row, Sql, Writing};
use crate::engine::{Actor, Progress, Server};
use crate::features::prediction::buttons::Wording;
use crate::features::prediction::details::Ruling;
use crate::features::prediction::rows::{slate_message_id, SlateId};
use crate::ids::{ChannelId, RoleId, ServerId, UserId};
use crate::message::Message;
use crate::outbox::Post;
use crate::settings::{Payout, Zone};
use crate::wall_clock::DAY;

/// Drafts that have not changed for this long are deleted. Their buttons are in private answers, which don't last.
const KEEP_DRAFTS: i64 = DAY;

#[serde_as]
#[derive(Clone, Serialize, Deserialize)]
pub struct Slate {
    pub id: SlateId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub creator: UserId,
    pub name: String,
    #[serde_as(as = "DisplayFromStr")]
    pub asset: Pubkey,
    pub payout: Payout,
    pub stage: Stage,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Draft(Draft),
    /// Its questions are being opened, in this order.
    Opening {
        questions: Vec<Planned>,
        by_moderator: bool,
    },
    Posted {
        confirmed: Option<Confirmed>,
        /// The numbers of the questions that each of its summaries tells of.
        summaries: Vec<Vec<u32>>,
    },
}

/// With the time and zone that it was read in, so that **Post** opens exactly what its preview showed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draft {
    pub typed: String,
    pub read_at: i64,
    pub zone: Option<Zone>,
    /// How often its form has been sent.
    pub revision: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Planned {
    pub text: String,
    pub answers: Vec<String>,
    pub closes_at: Option<i64>,
}

/// Rulings that are still to be given, and the rights of whoever confirmed them.
#[serde_as]
#[derive(Clone, Serialize, Deserialize)]
pub struct Confirmed {
    pub by: UserId,
    channel: ChannelId,
    roles: Vec<RoleId>,
    manages_server: bool,
    is_administrator: bool,
    /// Each with its question's number, and the wording that was confirmed.
    #[serde_as(as = "Vec<(_, _, DisplayFromStr)>")]
    pub rulings: Vec<(u32, Ruling, Wording)>,
}

impl Confirmed {
    pub fn new(actor: &Actor, rulings: Vec<(u32, Ruling, Wording)>) -> Self {
        let &Actor { user: by, channel, manages_server, is_administrator, .. } = actor;
        Self { by, channel, roles: actor.roles.clone(), manages_server, is_administrator, rulings }
    }

    pub fn actor(&self, server: ServerId) -> Actor {
        let &Self { by, channel, manages_server, is_administrator, .. } = self;
        Actor { roles: self.roles.clone(), manages_server, is_administrator, ..Actor::new(by, Some(server), channel) }
    }
}

fn read(row: &Row) -> Result<Slate> {
    row.json("slate")
}

impl Slate {
    pub fn message_id(&self, part: &str) -> String {
        slate_message_id(self.id, part)
    }

    pub fn post(&self, server: &Server, part: &str, message: impl Into<Message>) -> Post {
        server.post(self.message_id(part), self.channel, message)
    }

    pub async fn find(db: &Db, id: SlateId) -> Result<Option<Self>> {
        sql!("SELECT slate FROM slates WHERE id = ?", id).find(db, read).await
    }

    /// Those that have been posted, or are being, newest first.
    pub async fn recent(db: &Db, server: ServerId, most: u32) -> Result<Vec<Self>> {
        let select = "SELECT slate FROM slates WHERE server_id = ? AND progress > ?";
        sql!("{select} ORDER BY id DESC LIMIT ?", server, Progress::Opening, most).all(db, read).await
    }

    pub async fn followed(db: &Db) -> Result<Vec<Self>> {
        sql!("SELECT slate FROM slates WHERE progress = ?", Progress::Live).all(db, read).await
    }

    pub async fn save(&self, sql: &mut Sql) -> Result<()> {
        let progress = if let Stage::Draft(_) = self.stage { Progress::Opening } else { Progress::Live };
        replace(
            sql,
            "slates (id, server_id, progress, slate)",
            vec![cells![self.id, self.server, progress, json(self)]],
        )
        .await
    }

    pub async fn stop_following(&self, db: &Db) -> Result<()> {
        sql!("UPDATE slates SET progress = ? WHERE id = ?", Progress::Done, self.id).run(db).await.map(drop)
    }

    pub async fn delete(&self, db: &Db) -> Result<()> {
        sql!("DELETE FROM slates WHERE id = ?", self.id).run(db).await.map(drop)
    }

    pub async fn delete_old_drafts(db: &Db, server: ServerId, now: i64) -> Result<()> {
        let select = sql!("SELECT slate FROM slates WHERE server_id = ? AND progress = ?", server, Progress::Opening);
        for draft in select.all(db, read).await? {
            if matches!(draft.stage, Stage::Draft(Draft { read_at, .. }) if now - read_at > KEEP_DRAFTS) {
                draft.delete(db).await?;
            }
        }
        Ok(())
    }
}

#[typetag::serde(name = "slate")]
#[async_trait::async_trait]
impl Effect for Slate {
    /// Its questions take bets from the same moment that it is posted.
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        if let Stage::Posted { .. } = self.stage {
            let update = "UPDATE questions SET progress = ? WHERE slate_id = ? AND progress = ?";
            sql!("{update}", Progress::Live, self.id, Progress::Opening).run(&mut *writing.sql).await?;
        }
        self.save(writing.sql).await
    }
}
