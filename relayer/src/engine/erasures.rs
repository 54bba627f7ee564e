//! The members who have asked to be forgotten. Each keeps a row until they play again, so that their purse is not found
//! and listed afresh, no season refills it, and their name is not stored again.

use serde::{Deserialize, Serialize};

use crate::db::{cells, json, renew_names, replace, sql, Db, Effect, On, Result, Row, Sql, Writing};
use crate::ids::{ServerId, UserId};

#[derive(Clone, Serialize, Deserialize)]
pub struct Erasure {
    pub server: ServerId,
    pub user: UserId,
    pub asked_at: i64,
    /// When to look again, for open stakes or for what could not be erased yet.
    pub due_at: i64,
    /// Those that they are known to have gone by, for as long as an open question has one.
    pub names: Vec<String>,
    pub stage: ErasureStage,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErasureStage {
    /// For their open stakes.
    Waiting,
    /// `debt` is `None` if they never had a purse.
    Erased { debt: Option<u64> },
}

fn read(row: &Row) -> Result<Erasure> {
    row.json("erasure")
}

impl Erasure {
    pub fn new(server: ServerId, user: UserId, now: i64, names: Vec<String>) -> Self {
        Self { server, user, asked_at: now, due_at: now, names, stage: ErasureStage::Waiting }
    }

    pub async fn find(db: impl Into<On<'_>>, server: ServerId, user: UserId) -> Result<Option<Self>> {
        sql!("SELECT erasure FROM erasures WHERE server_id = ? AND user_id = ?", server, user).find(db, read).await
    }

    pub async fn of_server(db: &Db, server: ServerId) -> Result<Vec<Self>> {
        sql!("SELECT erasure FROM erasures WHERE server_id = ?", server).all(db, read).await
    }

    pub async fn due(db: &Db, by: i64) -> Result<Vec<Self>> {
        sql!("SELECT erasure FROM erasures WHERE due_at <= ?", by).all(db, read).await
    }

    /// Does nothing if they have come back.
    pub async fn update(&self, sql: &mut Sql) -> Result<()> {
        let update = "UPDATE erasures SET due_at = ?, erasure = ? WHERE server_id = ? AND user_id = ?";
        sql!("{update}", self.due_at, json(self), self.server, self.user).run(sql).await.map(drop)
    }
}

#[typetag::serde(name = "erasure")]
#[async_trait::async_trait]
impl Effect for Erasure {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        // An earlier request may still have to take a name out of an open question.
        let earlier = Self::find(&mut *writing.sql, self.server, self.user).await?;
        let mut erasure = self.clone();
        erasure.names.extend(earlier.into_iter().flat_map(|it| it.names));
        let row = cells![self.server, self.user, self.due_at, json(&erasure)];
        replace(writing.sql, "erasures (server_id, user_id, due_at, erasure)", vec![row]).await
    }
}

/// A member who was forgotten has played again.
#[derive(Serialize, Deserialize)]
pub struct Comeback {
    pub server: ServerId,
    pub user: UserId,
    pub name: String,
}

#[typetag::serde(name = "comeback")]
#[async_trait::async_trait]
impl Effect for Comeback {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let Self { server, user, ref name } = *self;
        sql!("DELETE FROM erasures WHERE server_id = ? AND user_id = ?", server, user).run(&mut *writing.sql).await?;
        let named = (!name.is_empty()).then(|| (Some(server), user, name.clone()));
        renew_names(writing.sql, named.as_slice()).await
    }
}

pub(super) async fn move_back(sql: &mut Sql, now: i64, ahead: i64) -> Result<()> {
    let all = sql!("SELECT erasure FROM erasures WHERE due_at < ?", i64::MAX).all(&mut *sql, read).await?;
    for erasure in all.into_iter().filter(|it| it.asked_at > now) {
        Erasure { asked_at: erasure.asked_at - ahead, due_at: now, ..erasure }.update(sql).await?;
    }
    Ok(())
}
