//! What is on sale, and what has been bought.

use serde::{Deserialize, Serialize};

use crate::db::{cells, json, replace, sql, Db, Effect, Result, Row, Writing};
use crate::ids::{ChannelId, RequestId, RoleId, ServerId, UserId};
use crate::outbox::RoleFault;
use crate::settings::Span;

pub const NEVER: i64 = i64::MAX;

/// It never changes, so a button that names it names its price too.
#[derive(Clone, Serialize, Deserialize)]
pub struct Item {
    pub id: RequestId,
    pub server: ServerId,
    pub name: String,
    pub price: u64,
    pub role: Option<RoleId>,
    pub lasts: Option<Span>,
    /// As it was added, or when it is read from the shop, what is left of that.
    pub stock: Option<u64>,
}

impl Item {
    /// In the order in which they were added.
    pub async fn on_sale(db: &Db, server: ServerId) -> Result<Vec<Self>> {
        let read = |row: &Row| {
            let (item, sold): (Self, u64) = (row.json("item")?, row.get("sold")?);
            Ok(Self { stock: item.stock.map(|stock| stock.saturating_sub(sold)), ..item })
        };
        sql!("SELECT * FROM shop_items WHERE server_id = ? ORDER BY id", server).all(db, read).await
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stocking {
    Add(Item),
    Remove(RequestId),
    /// Below zero for a refund.
    Sell(RequestId, i64),
}

#[typetag::serde(name = "stocking")]
#[async_trait::async_trait]
impl Effect for Stocking {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let change = match self {
            Self::Add(it) => {
                sql!(
                    "INSERT INTO shop_items (id, server_id, sold, item) VALUES (?, ?, 0, ?)",
                    it.id,
                    it.server,
                    json(it)
                )
            }
            Self::Remove(id) => sql!("DELETE FROM shop_items WHERE id = ?", *id),
            Self::Sell(id, count) => sql!("UPDATE shop_items SET sold = sold + ? WHERE id = ?", *count, *id),
        };
        change.run(&mut *writing.sql).await.map(drop)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Its role is still to be given.
    Paid,
    /// With when its role is to be taken back.
    Held(i64),
    /// Its role was given for good, or has been taken back.
    Over,
    /// It waits for a moderator until this time, or with [`NEVER`] can no longer be refunded.
    Ordered(i64),
    Done(UserId),
    Refunded(Refund),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refund {
    By(UserId),
    Overdue,
    Role(RoleFault),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Purchase {
    pub id: RequestId,
    pub buyer: UserId,
    pub item: Item,
    /// Where it was made.
    pub channel: ChannelId,
    /// How many seasons had ended with a reset by then. A refund must not carry points past the next.
    pub resets: u32,
    pub stage: Stage,
    /// When there is next something to do about it.
    pub due_at: i64,
}

impl Purchase {
    pub fn message_id(&self, part: &str) -> String {
        format!("purchase:{}:{part}", self.id)
    }

    pub fn at(&self, stage: Stage, due_at: i64) -> Self {
        Self { stage, due_at, ..self.clone() }
    }

    pub async fn find(db: &Db, server: ServerId, id: RequestId) -> Result<Option<Self>> {
        sql!("SELECT * FROM purchases WHERE id = ? AND server_id = ?", id, server).find(db, read).await
    }

    /// Those whose roles are still to be given or taken back.
    pub async fn open(db: &Db, server: ServerId, buyer: UserId) -> Result<Vec<Self>> {
        sql!("SELECT * FROM purchases WHERE server_id = ? AND user_id = ? AND is_open = 1", server, buyer)
            .all(db, read)
            .await
    }

    /// The one that is due first.
    pub async fn next(db: &Db, server: ServerId) -> Result<Option<Self>> {
        let select = "SELECT * FROM purchases WHERE server_id = ? AND due_at < ?";
        sql!("{select} ORDER BY due_at, id LIMIT 1", server, NEVER).find(db, read).await
    }

    /// Saves one that needs nothing more, unless its row is gone.
    pub async fn rest(db: &Db, it: &Self) -> Result<()> {
        let update = "UPDATE purchases SET due_at = ?, is_open = 0, purchase = ? WHERE id = ?";
        sql!("{update}", NEVER, json(it), it.id).run(db).await.map(drop)
    }

    pub async fn servers_with_work(db: &Db) -> Result<Vec<ServerId>> {
        sql!("SELECT DISTINCT server_id FROM purchases WHERE due_at < ?", NEVER)
            .all(db, |row| row.get("server_id"))
            .await
    }
}

fn read(row: &Row) -> Result<Purchase> {
    row.json("purchase")
}

#[typetag::serde(name = "purchase")]
#[async_trait::async_trait]
impl Effect for Purchase {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let is_open = matches!(self.stage, Stage::Paid | Stage::Held(_));
        let row = cells![self.id, self.item.server, self.buyer, self.due_at, is_open, json(self)];
        replace(writing.sql, "purchases (id, server_id, user_id, due_at, is_open, purchase)", vec![row]).await
    }
}
