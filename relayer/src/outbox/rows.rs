//! Messages that Discord should show, and how far each has got.

use serde::{Deserialize, Serialize};

use crate::db::{json, sql, Db, Effect, On, Result, Row, Writing};
use crate::ids::{ChannelId, ServerId};
use crate::message::{Message, Place, Rendered};
use crate::text::Voice;
use crate::wall_clock::{self, DAY};

/// An id must be remembered for as long as its game could ask for it again, which for a question is a year.
pub const KEEP_CARDS: i64 = 400 * DAY;

#[derive(Clone, Debug)]
pub struct OutboxRow {
    /// Names the message for good, so that asking for it twice posts it once.
    pub id: String,
    pub place: Place,
    pub message: Rendered,
    pub revision: i64,
    /// Whether Discord has yet to show this revision.
    pub waiting: bool,
    /// When posting was first tried, or zero.
    pub attempted_at: i64,
    pub delivery: Option<Delivery>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub channel: ChannelId,
    pub message: u64,
}

impl Delivery {
    pub fn url(self, server: ServerId) -> String {
        format!("https://discord.com/channels/{server}/{}/{}", self.channel, self.message)
    }
}

/// A message for the outbox. As an effect, it is posted if and only if the change that it tells of is made.
#[derive(Clone, Serialize, Deserialize)]
pub struct Post {
    pub id: String,
    pub place: Place,
    pub message: Rendered,
}

impl Post {
    pub fn new(id: String, place: Place, message: impl Into<Message>, voice: &Voice) -> Self {
        Self { id, place, message: message.into().render(voice) }
    }

    /// Keeps it for `keep` seconds. False if its id is already there.
    pub(super) async fn add(&self, on: On<'_>, shard: u32, position: i64, keep: i64) -> Result<bool> {
        let (place, message, until) = (json(&self.place), json(&self.message), wall_clock::seconds() + keep);
        let table = "outbox (id, shard, position, place, message, keep_until, revision, waiting, attempted_at, \
                     channel_id, message_id)";
        let insert = sql!(
            "INSERT INTO {table} VALUES (?, ?, ?, ?, ?, ?, 1, 1, 0, 0, 0)",
            &*self.id,
            shard,
            position,
            place,
            message,
            until
        );
        Ok(insert.run_unless_taken(on).await?.is_some())
    }
}

#[typetag::serde(name = "post")]
#[async_trait::async_trait]
impl Effect for Post {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let position = wall_clock::since_epoch().as_micros() as i64;
        self.add(On::Connection(writing.sql), writing.shard, position, KEEP_CARDS).await.map(drop)
    }
}

pub fn read(row: &Row) -> Result<OutboxRow> {
    let (channel, message): (Option<ChannelId>, u64) = (row.get("channel_id")?, row.get("message_id")?);
    Ok(OutboxRow {
        id: row.get("id")?,
        place: row.json("place")?,
        message: row.json("message")?,
        revision: row.get("revision")?,
        waiting: row.get("waiting")?,
        attempted_at: row.get("attempted_at")?,
        delivery: channel.map(|channel| Delivery { channel, message }),
    })
}

pub async fn find(db: &Db, id: &str) -> Result<Option<OutboxRow>> {
    sql!("SELECT * FROM outbox WHERE id = ?", id).find(db, read).await
}

pub async fn find_all(db: &Db, ids: Vec<String>) -> Result<Vec<OutboxRow>> {
    sql!("SELECT * FROM outbox WHERE id").among(&mut *db.connection().await?, ids, read).await
}

/// Those whose ids are `group`, a colon and anything.
pub async fn in_group(db: &Db, group: &str) -> Result<Vec<OutboxRow>> {
    sql!("SELECT * FROM outbox WHERE id > ? AND id < ?", format!("{group}:"), format!("{group};")).all(db, read).await
}

/// Oldest first.
pub async fn waiting(db: &Db, (shard, shards): (u32, u32)) -> Result<Vec<OutboxRow>> {
    sql!("SELECT * FROM outbox WHERE waiting = 1 AND shard % ? = ? ORDER BY position", shards, shard)
        .all(db, read)
        .await
}

/// False if `id` is not there, or already says this.
pub async fn revise(db: &Db, id: &str, shard: u32, message: &Rendered) -> Result<bool> {
    let (message, changes) = (&*json(message), "message = ?, shard = ?, revision = revision + 1, waiting = 1");
    sql!("UPDATE outbox SET {changes} WHERE id = ? AND message <> ?", message, shard, id, message).run(db).await
}

pub async fn note_attempt(on: On<'_>, id: &str, at: i64, server: Option<ServerId>) -> Result<()> {
    sql!("UPDATE outbox SET attempted_at = ?, server_id = ? WHERE id = ?", at, server, id).run(on).await.map(drop)
}

/// Records that `revision` was delivered, or with no delivery given up. A later revision stays waiting.
pub async fn finish(on: On<'_>, id: &str, revision: i64, delivery: Option<Delivery>) -> Result<()> {
    let (channel, message) = (delivery.map(|it| it.channel), delivery.map_or(0, |it| it.message));
    let changes = "waiting = (revision <> ?), attempted_at = 0, channel_id = ?, message_id = ?";
    sql!("UPDATE outbox SET {changes} WHERE id = ?", revision, channel, message, id).run(on).await.map(drop)
}

/// Makes a message that was deleted wait to be posted afresh, saying this.
pub async fn reset(db: &Db, id: &str, message: &Rendered) -> Result<()> {
    let afresh = "revision = revision + 1, waiting = 1, attempted_at = 0, channel_id = 0, message_id = 0";
    sql!("UPDATE outbox SET message = ?, {afresh} WHERE id = ?", json(message), id).run(db).await.map(drop)
}

pub async fn prune(db: &Db) -> Result<()> {
    sql!("DELETE FROM outbox WHERE waiting = 0 AND keep_until < ?", wall_clock::seconds()).run(db).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::RoleId;

    #[tokio::test]
    async fn a_post_that_version_2_left_waiting_still_pings_its_role() {
        let folder = tempfile::tempdir().unwrap();
        let db = Db::open("sqlite://parlor.db", folder.path()).await.unwrap();
        for (id, content) in [("role", "<@&1234567890123456789>"), ("user", "<@1234567890123456789>")] {
            let stored =
                format!(r#"{{"content":"{content}","embed":null,"buttons":[],"pings":[1234567890123456789]}}"#);
            let (place, message) = (Place::Channel(ChannelId::of(1)), serde_json::from_str(&stored).unwrap());
            Post { id: id.into(), place, message }.add((&db).into(), 0, 0, DAY).await.unwrap();
        }
        let migration = include_str!("../../migrations/sqlite/0007_role_pings.sql");
        sql!("{migration}").run(&db).await.unwrap();
        let roles = async |id| find(&db, id).await.unwrap().unwrap().message.roles;
        assert_eq!((roles("role").await, roles("user").await), (vec![RoleId::of(1234567890123456789)], vec![]));
    }
}
