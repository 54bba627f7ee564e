//! Messages that Discord should show, and how far each has got.

use sqlx::any::AnyRow;
use sqlx::AnyConnection;

use super::{inserted, json, Columns, Result, Store};
use crate::message::{Message, Place};

#[derive(Clone, Debug)]
pub struct OutboxRow {
    /// Names the message for good, so that asking for it twice posts it once.
    pub id: String,
    pub place: Place,
    pub message: Message,
    pub revision: i64,
    /// Whether Discord has yet to show this revision.
    pub waiting: bool,
    /// When posting was first tried, or zero.
    pub attempted_at: i64,
    pub delivery: Option<Delivery>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub channel: u64,
    pub message: u64,
}

impl OutboxRow {
    fn read(row: &AnyRow) -> Result<Self> {
        let delivery = Delivery { channel: row.number("channel_id")?, message: row.number("message_id")? };
        Ok(Self {
            id: row.text("id")?,
            place: row.json("place")?,
            message: row.json("message")?,
            revision: row.signed("revision")?,
            waiting: row.signed("waiting")? != 0,
            attempted_at: row.signed("attempted_at")?,
            delivery: (delivery.message != 0).then_some(delivery),
        })
    }
}

pub(super) async fn add(
    sql: &mut AnyConnection,
    id: &str,
    (shard, position): (u32, i64),
    place: &Place,
    message: &Message,
    keep_until: i64,
) -> Result<bool> {
    let insert = sqlx::query(
            "INSERT INTO outbox (id, shard, position, place, message, revision, waiting, attempted_at, channel_id, message_id, keep_until) \
             VALUES (?, ?, ?, ?, ?, 1, 1, 0, 0, 0, ?)",
        )
        .bind(id)
        .bind(i64::from(shard))
        .bind(position)
        .bind(json(place))
        .bind(json(message))
        .bind(keep_until);
    inserted(insert.execute(sql).await)
}

impl Store {
    /// False if `id` is already there.
    pub async fn add_message(
        &self,
        id: &str,
        (shard, position): (u32, i64),
        place: &Place,
        message: &Message,
        keep_until: i64,
    ) -> Result<bool> {
        add(&mut *self.pool.acquire().await?, id, (shard, position), place, message, keep_until).await
    }

    /// False if `id` is not there, or already says this.
    pub async fn revise_message(&self, id: &str, shard: u32, message: &Message) -> Result<bool> {
        let message = json(message);
        let update = sqlx::query("UPDATE outbox SET message = ?, shard = ?, revision = revision + 1, waiting = 1 WHERE id = ? AND message <> ?");
        Ok(update
            .bind(&message)
            .bind(i64::from(shard))
            .bind(id)
            .bind(&message)
            .execute(&self.pool)
            .await?
            .rows_affected()
            > 0)
    }

    pub async fn message(&self, id: &str) -> Result<Option<OutboxRow>> {
        let row = sqlx::query("SELECT * FROM outbox WHERE id = ?").bind(id).fetch_optional(&self.pool).await?;
        row.as_ref().map(OutboxRow::read).transpose()
    }

    /// Those whose ids are `group`, a colon and anything.
    pub(crate) async fn messages_in(&self, group: &str) -> Result<Vec<OutboxRow>> {
        let select = sqlx::query("SELECT * FROM outbox WHERE id > ? AND id < ?");
        let rows = select.bind(format!("{group}:")).bind(format!("{group};")).fetch_all(&self.pool).await?;
        rows.iter().map(OutboxRow::read).collect()
    }

    /// Remembers a message that is on Discord already, so that it can be revised.
    pub(crate) async fn add_delivered_message(
        &self,
        id: &str,
        shard: u32,
        (message, delivery): (&Message, Delivery),
        keep_until: i64,
    ) -> Result<()> {
        let mut sql = self.pool.begin().await?;
        add(&mut sql, id, (shard, 0), &Place::Channel(delivery.channel), message, keep_until).await?;
        let update = sqlx::query("UPDATE outbox SET waiting = 0, channel_id = ?, message_id = ? WHERE id = ?");
        update.bind(delivery.channel as i64).bind(delivery.message as i64).bind(id).execute(&mut *sql).await?;
        Ok(sql.commit().await?)
    }

    /// Oldest first.
    pub async fn waiting_messages(&self, shard: u32, shards: u32) -> Result<Vec<OutboxRow>> {
        let select = sqlx::query("SELECT * FROM outbox WHERE waiting = 1 AND shard % ? = ? ORDER BY position");
        select
            .bind(i64::from(shards))
            .bind(i64::from(shard))
            .fetch_all(&self.pool)
            .await?
            .iter()
            .map(OutboxRow::read)
            .collect()
    }

    pub async fn note_attempt(&self, id: &str, at: i64) -> Result<()> {
        sqlx::query("UPDATE outbox SET attempted_at = ? WHERE id = ?").bind(at).bind(id).execute(&self.pool).await?;
        Ok(())
    }

    /// Records that `revision` was delivered, or with no delivery given up. A later revision stays waiting.
    pub async fn finish_message(&self, id: &str, revision: i64, delivery: Option<Delivery>) -> Result<()> {
        let Delivery { channel, message } = delivery.unwrap_or(Delivery { channel: 0, message: 0 });
        sqlx::query("UPDATE outbox SET waiting = (revision <> ?), attempted_at = 0, channel_id = ?, message_id = ? WHERE id = ?")
            .bind(revision)
            .bind(channel as i64)
            .bind(message as i64)
            .bind(id)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// Makes a message that was deleted wait to be posted afresh, saying this.
    pub(crate) async fn reset_message(&self, id: &str, message: &Message) -> Result<()> {
        let reset = sqlx::query(
            "UPDATE outbox SET message = ?, revision = revision + 1, waiting = 1, attempted_at = 0, channel_id = 0, \
             message_id = 0 WHERE id = ?",
        );
        reset.bind(json(message)).bind(id).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn prune_messages(&self, now: i64) -> Result<()> {
        sqlx::query("DELETE FROM outbox WHERE waiting = 0 AND keep_until < ?").bind(now).execute(&self.pool).await?;
        Ok(())
    }
}
