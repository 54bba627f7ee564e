//! The drops that can still be claimed, and who has claimed each.

use serde::{Deserialize, Serialize};

use crate::db::{cells, json, replace, sql, Db, Effect, Result, Row, Writing};
use crate::ids::{ChannelId, RequestId, RoleId, ServerId, UserId};

#[derive(Serialize, Deserialize)]
pub struct Prize {
    pub id: RequestId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub by: UserId,
    /// For each claim.
    pub amount: u64,
    pub claims: Option<u64>,
    pub role: Option<RoleId>,
    pub ends_at: i64,
}

impl Prize {
    pub async fn all(db: &Db) -> Result<Vec<Self>> {
        sql!("SELECT * FROM drops").all(db, |row| row.json("prize")).await
    }

    /// With how many have claimed it.
    pub async fn find(db: &Db, id: RequestId) -> Result<Option<(Self, u64)>> {
        let claimed = "(SELECT COUNT(*) FROM drop_claims WHERE drop_id = id) AS claimed";
        let read = |row: &Row| Ok((row.json("prize")?, row.get("claimed")?));
        sql!("SELECT prize, {claimed} FROM drops WHERE id = ?", id).find(db, read).await
    }

    pub fn is_over(&self, claimed: u64, now: i64) -> bool {
        now >= self.ends_at || self.claims.is_some_and(|most| claimed >= most)
    }

    pub async fn delete(&self, db: &Db) -> Result<()> {
        let mut sql = db.begin().await?;
        sql!("DELETE FROM drops WHERE id = ?", self.id).run(&mut sql).await?;
        sql!("DELETE FROM drop_claims WHERE drop_id = ?", self.id).run(&mut sql).await?;
        Ok(sql.commit().await?)
    }
}

#[typetag::serde(name = "drop")]
#[async_trait::async_trait]
impl Effect for Prize {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        replace(writing.sql, "drops (id, server_id, prize)", vec![cells![self.id, self.server, json(self)]]).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct Claimed {
    pub id: RequestId,
    pub user: UserId,
}

impl Claimed {
    pub async fn exists(&self, db: &Db) -> Result<bool> {
        let select = sql!("SELECT 1 FROM drop_claims WHERE drop_id = ? AND user_id = ?", self.id, self.user);
        Ok(select.find(db, |_| Ok(())).await?.is_some())
    }
}

#[typetag::serde(name = "drop_claim")]
#[async_trait::async_trait]
impl Effect for Claimed {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        replace(writing.sql, "drop_claims (drop_id, user_id)", vec![cells![self.id, self.user]]).await
    }
}
