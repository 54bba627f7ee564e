//! The users who have barred themselves from staking, in every server.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::actor::Actor;
use super::journal::Journal;
use crate::db::{self, sql, Db, Effect, Effects, Sql, Writing};
use crate::ids::UserId;
use crate::message::Message;
use crate::refusal::{refuse, Refusal};
use crate::settings::Settings;
use crate::text::{moment, Text};

#[derive(Serialize, Deserialize)]
struct Break {
    user: UserId,
    made_at: i64,
    ends_at: i64,
}

#[typetag::serde(name = "break")]
#[async_trait::async_trait]
impl Effect for Break {
    async fn write(&self, writing: &mut Writing<'_>) -> db::Result<()> {
        // Of two that are taken at once through different shards, the longer stands.
        let Self { user, made_at, ends_at } = *self;
        sql!("DELETE FROM breaks WHERE user_id = ? AND ends_at < ?", user, ends_at).run(&mut *writing.sql).await?;
        let insert = sql!("INSERT INTO breaks (user_id, made_at, ends_at) VALUES (?, ?, ?)", user, made_at, ends_at);
        insert.run_unless_taken(&mut *writing.sql).await.map(drop)
    }
}

pub(super) async fn move_back(sql: &mut Sql, now: i64, ahead: i64) -> db::Result<()> {
    let update = "UPDATE breaks SET ends_at = ends_at - ?, made_at = made_at - ? WHERE made_at > ?";
    sql!("{update}", ahead, ahead, now).run(sql).await.map(drop)
}

pub struct Breaks {
    db: Db,
    journal: Arc<Journal>,
    /// When each ends, which spares every stake a query. `None` if another shard could add one.
    known: Option<Mutex<HashMap<UserId, i64>>>,
}

impl Breaks {
    pub async fn new(settings: &Settings, db: Db, journal: Arc<Journal>) -> db::Result<Self> {
        let all = sql!("SELECT * FROM breaks").all(&db, |row| Ok((row.get("user_id")?, row.get("ends_at")?))).await?;
        Ok(Self { db, journal, known: (settings.discord.shards == 1).then(|| Mutex::new(all.into_iter().collect())) })
    }

    /// When a user's break ends, if they are on one.
    pub async fn ends_at(&self, user: UserId) -> Result<Option<i64>, Refusal> {
        let end = match &self.known {
            Some(known) => known.lock().unwrap().get(&user).copied(),
            None => {
                let select = sql!("SELECT ends_at FROM breaks WHERE user_id = ?", user);
                select.find(&self.db, |row| row.get("ends_at")).await?
            }
        };
        let Some(end) = end else { return Ok(None) };
        Ok((self.journal.chain.now().await? < end).then_some(end))
    }

    /// Call before a user stakes, or enters a game.
    pub async fn require_none(&self, user: UserId) -> Result<(), Refusal> {
        let Some(end) = self.ends_at(user).await? else { return Ok(()) };
        refuse!(on_break, ends = moment(end))
    }

    /// Call before a member invites someone. The refusal does not say why.
    pub async fn require_guest(&self, guest: UserId) -> Result<(), Refusal> {
        if self.ends_at(guest).await?.is_some() {
            refuse!(guest_unavailable, guest);
        }
        Ok(())
    }

    /// Call under the actor's lock, with an end that is later than any that they have.
    pub async fn begin(&self, actor: &Actor, (made_at, ends_at): (i64, i64), done: Text) -> Message {
        let effects = Effects::of(Break { user: actor.user, made_at, ends_at });
        let done = self.journal.save_wish(actor, effects, done.into()).await;
        self.known.iter().for_each(|known| known.lock().unwrap().extend([(actor.user, ends_at)]));
        done
    }

    pub async fn prune(&self, now: i64) -> db::Result<()> {
        self.known.iter().for_each(|known| known.lock().unwrap().retain(|_, end| now < *end));
        sql!("DELETE FROM breaks WHERE ends_at <= ?", now).run(&self.db).await.map(drop)
    }
}
